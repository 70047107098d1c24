"""The Add tab: stock ships, a roster, debris, bodies and goals, or a whole scenario."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from voidnb.api import Battle
from voidnb.api.opening import scenario
from voidnb.files.catalogue import scenarios
from voidnb.files.rosters import EXAMPLES, read_ships, roster_bytes, ships_from_bytes
from voidnb.files.void import loads
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Button, Entry, Row, Select
from voidnb.widgets.base.glue import Glue
from voidnb.widgets.base.upload import Upload
from voidnb.widgets.editors.draft import BLANK
from voidnb.widgets.forms.menus import stock_choices

from .tab import Tab, heading

FIRST_SIDES = ("Players", "Enemy")
GOAL_KINDS = ("reach", "survive", "escape", "destroy")


def _download_template() -> None:
    Glue.shared().download("roster.csv", roster_bytes(EXAMPLES, ".csv").decode())


class Adding(Tab):
    def build(self) -> tuple[Any, ...]:
        editor, guard = self.editor, self.editor.guard
        self.side = Select("For side")
        self.stock = Select("Ship")
        self.stock.offer([*stock_choices(), ("A blank ship", BLANK)])
        self.roster = Entry("File", None, "fleet.xlsx", guard(self._read_roster))
        self.scenario = Select("Scenario", guard(self._start_from))
        self.scenario.offer([("choose…", None), *((title, name) for name, title in scenarios().items())])
        features = (
            Button("Debris field", guard(lambda: editor.place(Debris("Debris")))),
            Button(
                "Body", guard(lambda: editor.place(Body("Moon", radius=1))), tooltip="A moon, hulk or anomaly"
            ),
            Button("Goal", guard(self._add_goal), tooltip="Another way for this side to win"),
        )
        return (
            self.side,
            self.stock,
            Row(Button("Add this ship", guard(self._add_ship), "vn-primary"), *features, classes="vn-wrap"),
            heading("Ships from your spreadsheet"),
            Row(self.roster, Button("Bring in", guard(self._read_roster))),
            Row(
                Upload(editor, "Upload a roster", ".csv,.tsv,.txt,.xlsx,.void", self._take_roster),
                Button("Download a template", guard(_download_template), "vn-download"),
                classes="vn-wrap",
            ),
            heading("Or start again from"),
            self.scenario,
            Upload(
                editor,
                "Upload a scenario",
                ".void",
                lambda data, name: editor.load(cast(Battle, loads(data, name))),
            ),
        )

    def redraw(self, typed: bool) -> None:
        sides = self.editor.draft.sides
        spare = [side for side in (*FIRST_SIDES[len(sides) :], f"Side {len(sides) + 1}") if side not in sides]
        self.side.offer((side, side) for side in (*sides, *spare[: max(1, 2 - len(sides))]))

    def _add_ship(self) -> None:
        self.editor.place(self.stock.chosen.but(side=self.side.chosen, x=0, y=0, heading=0))

    def _add_goal(self) -> None:
        draft, side = self.editor.draft, self.side.chosen
        if side not in draft.sides:
            raise ValueError(f"{side} has no ship to meet a goal. Add one first.")
        used = [goal.kind for goal in draft.all(Goal) if goal.side == side]
        if not (free := [kind for kind in GOAL_KINDS if kind not in used]):
            raise ValueError(f"{side} has a goal of every kind. Change one of those instead.")
        self.editor.place(Goal(side, free[0]))  # type: ignore[arg-type]

    def _bring(self, ships: list[Ship]) -> None:
        self.editor.add(
            *(ship if "side" in ship.given() else ship.but(side=self.side.chosen) for ship in ships)
        )
        self.editor.say(
            f"Brought in {', '.join(ship.name for ship in ships[:12])}{'…' * (len(ships) > 12)}.", "good"
        )

    def _read_roster(self) -> None:
        if not self.roster.value.strip():
            raise ValueError("Type the name of a roster that is beside this notebook, or upload one.")
        self._bring_from(partial(read_ships, self.roster.value.strip()))

    def _take_roster(self, data: bytes, name: str) -> None:
        self._bring_from(partial(ships_from_bytes, data, name))

    def _bring_from(self, read: Callable[[str | None], list[Ship]], sheet: str | None = None) -> None:
        self._bring(read(sheet))

    def _start_from(self) -> None:
        if name := self.scenario.chosen:
            self.scenario.chosen = None
            self.editor.load(scenario(name))
