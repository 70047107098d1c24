"""The scenario editor's tabs. Each sends changes to the editor, and redraws from its draft."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets as ipw

from voidnb.analysis.captain import TEMPERAMENTS
from voidnb.battle.words import tell_goal
from voidnb.files.catalogue import scenario, scenarios
from voidnb.files.rosters import EXAMPLES, SeveralRosters, read_ships, roster_bytes, ships_from_bytes
from voidnb.files.void import loads
from voidnb.plots.cards import escape
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import Ship

from ..base.elements import Button, Column, Entry, Html, Lines, Row, Select, show
from ..base.glue import Glue
from ..forms.fieldset import fieldset_for
from ..forms.menus import stock_choices
from ..forms.scope import Scope
from .sheets import PieceSheet
from .ship import BLANK

if TYPE_CHECKING:
    from .scenario import ScenarioEditor

FIRST_SIDES = ("Players", "Enemy")
GOAL_KINDS = ("reach", "survive", "escape", "destroy")


def _heading(words: str) -> Html:
    return Html(f'<div class="vn"><div class="vn-heading">{escape(words)}</div></div>')


def _download_template() -> None:
    Glue.shared().download("roster.csv", roster_bytes(EXAMPLES, ".csv").decode())


class Panel(Column):
    def __init__(self, editor: "ScenarioEditor") -> None:
        super().__init__(classes="vn-form")
        self.editor = editor
        self.children = self.build()

    def build(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def redraw(self, typed: bool) -> None:
        """`typed` says that the change came from this panel's own controls, which already show it."""

    def check(self) -> None:
        """Raise a ValueError if something on screen has not been accepted."""


class Adding(Panel):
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
            _heading("Ships from your spreadsheet"),
            Row(self.roster, Button("Bring in", guard(self._read_roster))),
            Row(
                self._upload("Upload a roster", ".csv,.tsv,.txt,.xlsx,.void", self._take_roster),
                Button("Download a template", guard(_download_template), "vn-download"),
                classes="vn-wrap",
            ),
            _heading("Or start again from"),
            self.scenario,
            self._upload("Upload a scenario", ".void", lambda data, name: editor.load(loads(data, name))),
        )

    def _upload(self, label: str, accept: str, take: Any) -> Any:
        upload = ipw.FileUpload(description=label, accept=accept, icon="", _dom_classes=["vn-upload"])

        def arrived(change: Any) -> None:
            for file in change.new:
                self.editor.guard(take)(bytes(file.content), file.name)
            upload.value = ()  # or the same file could not be brought in twice

        upload.observe(arrived, "value")
        return upload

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
        try:
            self._bring(read(sheet))
        except SeveralRosters as several:
            self.editor.say("That workbook has several sheets of ships. Which one shall come in?")
            self.editor.offers.offer(
                (name, self.editor.guard(partial(self._bring_from, read, name))) for name in several.sheets
            )

    def _start_from(self) -> None:
        if name := self.scenario.chosen:
            self.scenario.chosen = None
            self.editor.load(scenario(name))


class Editing(Panel):
    sheet: PieceSheet | None = None

    def build(self) -> tuple[Any, ...]:
        editor, guard = self.editor, self.editor.guard
        self.which: Select = Select("Edit", guard(self._chosen))
        self._order = [
            Button(label, guard(partial(self._reorder, by)), "vn-small vn-repeats")
            for label, by in (("Act earlier", -1), ("Act later", 1))
        ]
        self._copy = Button("Copy", guard(self._copied), "vn-small")
        remove = Button("Remove", guard(lambda: editor.remove(self.which.chosen)), "vn-small")
        self._tools = Row(self._copy, remove, *self._order, classes="vn-wrap")
        self._holder, self._told = Column(), Html()
        return self.which, self._tools, self._told, self._holder

    def redraw(self, typed: bool) -> None:
        editor = self.editor
        ships = editor.draft.all(Ship)
        listed = [(f"{turn}. {ship.name} ({ship.side})", ship.name) for turn, ship in enumerate(ships, 1)]
        listed += [(each.name, each.name) for each in editor.draft.pieces if not isinstance(each, Ship)]
        self.which.offer(listed or [("nothing yet: use the Add tab", None)], editor.selected)
        piece = editor.draft[editor.selected] if editor.selected else None
        self._told.value = escape(tell_goal(piece)) if isinstance(piece, Goal) else ""
        show(self._tools, piece)
        show(self._copy, not isinstance(piece, Goal))
        for button in self._order:
            show(button, isinstance(piece, Ship) and len(ships) > 1)
        if typed:
            return
        scope = Scope(editor.position)
        if piece is None:
            self.sheet = None
        elif self.sheet is None or self.sheet.kind is not type(piece):
            self.sheet = PieceSheet(type(piece), editor.guard(self._typed), scope)
        if self.sheet:
            self.sheet.load(piece, scope)
        self._holder.fill(*filter(None, [self.sheet]))

    def _chosen(self) -> None:
        self.editor.select(self.which.chosen)

    def _copied(self) -> None:
        self.editor.place(self.editor.draft[self.which.chosen])

    def _reorder(self, places: int) -> None:
        self.editor.reorder(self.which.chosen, places)

    def _typed(self) -> None:
        if self.sheet and (name := self.editor.selected):
            piece = self.sheet.value
            self.editor.change(self.editor.draft.replacing(name, piece), piece.name, typed=True)

    def check(self) -> None:
        self._typed()


class Story(Panel):
    def build(self) -> tuple[Any, ...]:
        typed = self.editor.guard(self.check)
        self.entries: dict[str, Any] = {
            "title": Entry("Title", typed, "Ambush at the Shoals"),
            "briefing": Lines("Briefing", typed, "What the players are told"),
            "notes": Lines("GM's notes", typed, "No player's view, link or handout holds these"),
        }
        for name in "briefing", "notes":
            self.entries[name].rows = 9
        self.add_class("vn-story")
        return tuple(self.entries.values())

    def redraw(self, typed: bool) -> None:
        for name, entry in self.entries.items():
            entry.put(getattr(self.editor.draft, name))

    def check(self) -> None:
        self.editor.set(**{name: entry.value for name, entry in self.entries.items()})


class Sides(Panel):
    _shown: object = None

    def build(self) -> tuple[Any, ...]:
        return ()

    def redraw(self, typed: bool) -> None:
        draft = self.editor.draft
        if self._shown != (shown := (draft.sides, draft.captains)):
            self._shown = shown
            self.fill(
                *map(self._side, draft.sides) if draft.sides else [_heading("Add a ship to make a side")]
            )

    def _side(self, side: str) -> Column:
        editor, own = self.editor, self.editor.draft.captains.get(side)
        name: Entry = Entry("Side", editor.guard(lambda: editor.rename_side(side, name.value)))
        name.put(side)
        flown: Select = Select("Flown by", editor.guard(lambda: editor.hand_over(side, flown.chosen)))
        choices: list[tuple[str, Any]] = [
            (f"Computer: {each.label}", key) for key, each in TEMPERAMENTS.items()
        ]
        custom = [("Your own function", own)] * (own is not None and own not in TEMPERAMENTS)
        flown.offer([("A person", None), *choices, *custom], own)
        return Column(name, flown, classes="vn-one-side")


class Rules(Panel):
    def build(self) -> tuple[Any, ...]:
        self.fieldset = fieldset_for(Rulings, self.editor.guard(self.check), Scope())
        return (self.fieldset.widget,)

    def redraw(self, typed: bool) -> None:
        self.fieldset.load(self.editor.draft.rulings.given())

    def check(self) -> None:
        self.editor.set(rulings=Rulings(**self.fieldset.get()))
