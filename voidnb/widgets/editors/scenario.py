"""The scenario editor: a map to place things on, and forms for the rest."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any, ParamSpec

from frozendict import frozendict

from voidnb.battle import words
from voidnb.battle.battle import Battle
from voidnb.battle.report import Status
from voidnb.battle.table import as_name
from voidnb.files.disk import FileInTheWay, FilePath
from voidnb.files.saves import default_path, file_name, load
from voidnb.files.void import scenario_text
from voidnb.plots.cards import escape
from voidnb.plots.map import Chart
from voidnb.rules.errors import remedy
from voidnb.rules.features import Goal
from voidnb.rules.geometry import Spot, bearing, distance
from voidnb.rules.ships import Ship

from ..base.elements import Button, Buttons, Column, Entry, Html, Row, Toggle, show
from ..base.figure_view import Click, FigureView
from ..base.glue import Glue
from ..base.part import Part
from .balance import Balance
from .draft import Draft, Piece
from .keeping import Keeper, when
from .panels import Adding, Editing, Panel, Rules, Sides, Story
from .sheets import stylesheet

P = ParamSpec("P")
PANELS = {
    "Add": Adding,
    "Edit": Editing,
    "Story": Story,
    "Sides": Sides,
    "Rulings": Rules,
    "Balance": Balance,
}
SETTABLE = ("title", "briefing", "notes", "rulings", "craft")
ROOM = 7  # VU of empty space round the pieces, to click in
DEPTH = 500  # of Undo


class ScenarioEditor(Part):
    """Build a scenario with the mouse. It starts empty, from a battle as it stands, or from a file."""

    def __init__(self, battle: Battle | FilePath | None = None, path: FilePath | None = None) -> None:
        self._keeper = Keeper()
        if isinstance(battle, str | PathLike):
            battle, path = None, battle
        if battle is None and path is not None:
            battle = self._keeper.open(path)
        self.draft = Draft() if battle is None else _draft_of(battle)
        self.position = self.draft.position()
        self.seed = None if battle is None else battle.seed
        super().__init__(classes="vn-editor")
        self.selected = self.draft.pieces[0].name if self.draft.pieces else None
        self._past: list[tuple[Draft, str | None]] = []
        self._future: list[tuple[Draft, str | None]] = []
        self._placing = False  # a new piece takes the next clicks, wherever they land
        self._panels: dict[str, Panel] = {}
        self._chart = Chart(Battle.from_position(self.position))
        self._build()
        self.file.put(str(path or (_nearby(default_path(battle, scenario=True)) if battle else "")))
        self.tabs.chosen = "Edit" if self.selected else "Add"
        self._redraw()
        self._offer_unsaved()

    def _build(self) -> None:
        guard = self.guard
        self.map = FigureView(summary="The scenario's map")
        self.map.on_click(guard(self._clicked))
        self.tool = Toggle("", guard(self._retool))
        self.tabs = Toggle("", guard(self._show_panel), "vn-tabs")
        self.tabs.offer((name, name) for name in PANELS)
        self.file = Entry("File", None, "my-scenario.void", guard(self._save))
        self._undo = Button("Undo", guard(self.undo), "vn-repeats")
        self._redo = Button("Redo", guard(self.redo), "vn-repeats")
        self._heading, self._hint, self.offers, self.charts = Html(), Html(), Buttons(), Column()
        self._holder, self._table = Column(classes="vn-scroll"), Column(classes="vn-off")
        bar = Row(
            self._heading,
            self._undo,
            self._redo,
            self.file,
            Button("Open", guard(lambda: self.load(self._named_file()))),
            Button("Save", guard(self._save)),
            Button("Download", guard(self._download), "vn-download"),
            Button("Play", guard(self.play), "vn-primary"),
            classes="vn-wrap vn-toolbar",
        )
        stage = Column(Row(self.tool, self._hint, classes="vn-tools"), self.map, classes="vn-stage")
        desk = Row(stage, Column(self.tabs, self._holder, classes="vn-panel"), classes="vn-desk")
        self._editing = Column(bar, self.alert, self.offers, desk, self.charts)
        self.children = (stylesheet(), self._editing, self._table)

    # What the mouse does, in code.

    @property
    def battle(self) -> Battle:
        """A new battle of what is on screen."""
        return self.draft.battle(self.seed)

    def add(self, *pieces: Piece | Status) -> None:
        """Add ships, debris, bodies or goals. A twin gets a number; a ship on another moves aside."""
        draft = self.draft.adding(each.as_ship() if isinstance(each, Status) else each for each in pieces)
        self.change(draft, draft.pieces[-1].name if pieces else self.selected)

    def edit(self, name: str, /, **changes: Any) -> None:
        piece = self.draft[as_name(name)].but(**changes)
        self.change(self.draft.replacing(as_name(name), piece), piece.name)

    def remove(self, name: str) -> None:
        self.change(self.draft.replacing(as_name(name), None), self.selected)

    def reorder(self, name: str, places: int) -> None:
        """Move a ship's Turn later by some places, or if negative earlier."""
        self.change(self.draft.reordering(as_name(name), places), as_name(name))

    def rename_side(self, side: str, name: str) -> None:
        self.change(self.draft.renaming_side(side, name), self.selected)

    def hand_over(self, side: str, captain: Any = "steady") -> None:
        """Have a computer captain fly a side. None takes it back."""
        battle = self.battle
        battle.hand_over(side, captain)
        self.change(self.draft.but(captains=frozendict(battle.captains)), self.selected)

    def set(self, **about: Any) -> None:
        """Change the title, briefing, notes, rulings or craft."""
        if strange := [name for name in about if name not in SETTABLE]:
            raise ValueError(f"A scenario has no {strange[0]!r:.80}. {remedy(strange[0], SETTABLE)}")
        self.change(self.draft.but(**about), self.selected)

    def select(self, name: str) -> None:
        self.selected, self._placing = self.draft[as_name(name)].name, False
        self.tabs.chosen, self.tool.chosen = "Edit", "move"
        self._redraw()

    def place(self, piece: Piece) -> None:
        """Add a piece. The next click on the map places it, and the one after turns or sizes it."""
        self.add(piece)
        self.select(self.draft.pieces[-1].name)
        self._placing = True
        self._show_tool()

    def load(self, source: Battle | FilePath) -> None:
        """Start again from a battle or a file. Undo brings back what was here."""
        battle = source if isinstance(source, Battle) else self._keeper.open(source)
        self.change(_draft_of(battle), None)
        self.file.put("" if isinstance(source, Battle) else str(source))

    def undo(self) -> None:
        self._travel(self._past, self._future, "undo")

    def redo(self) -> None:
        self._travel(self._future, self._past, "redo")

    def save(self, path: FilePath | None = None, overwrite: bool = False) -> Path:
        """Write the scenario. Only a file that this editor opened or saved is replaced unasked."""
        battle = self.battle
        path = path or self.file.value.strip() or _nearby(default_path(battle, scenario=True))
        written = self._keeper.save(battle, path, overwrite)
        self.file.put(_nearby(written))
        self.say(f"Saved {written.name}.", "good")
        return written

    def play(self) -> Battle:
        """Try the scenario on a bridge, here. Playing changes neither the draft nor its file."""
        from ..bridge.bridge import Bridge

        self._check()
        battle = self.draft.battle()
        self._table.fill(Button("← Back to the editor", self.guard(self.back), "vn-start"), Bridge(battle))
        show(self._editing, False)
        show(self._table)
        return battle

    def back(self) -> None:
        show(self._table, False)
        show(self._editing)
        self._table.fill()

    # Changing the draft.

    def change(self, draft: Draft, selected: str | None, typed: bool = False) -> None:
        """Take a new draft, unless a battle would refuse it."""
        if draft == self.draft:
            return
        position = draft.position()
        self._past = [*self._past[-DEPTH:], (self.draft, self.selected)]
        self._future.clear()
        self._take(draft, position, selected, typed)

    def _travel(self, source: list[Any], sink: list[Any], what: str) -> None:
        if not source:
            raise ValueError(f"There is nothing to {what}.")
        sink.append((self.draft, self.selected))
        draft, selected = source.pop()
        self._placing = False
        self._take(draft, draft.position(), selected, False)

    def _take(self, draft: Draft, position: Any, selected: str | None, typed: bool) -> None:
        names = [piece.name for piece in draft.pieces]
        self.draft, self.position = draft, position
        self.charts.fill()
        self.selected = selected if selected in names else next(iter(names), None)
        self._redraw(typed)

    def guard(self, action: Callable[P, object]) -> Callable[P, None]:
        """Work done by hand is kept as it goes. Work done in code can be run again."""

        def kept(*args: P.args, **named: P.kwargs) -> None:
            before = self.draft
            self.offers.offer(())
            action(*args, **named)
            if self.draft is not before and self.draft.sides:
                self._keeper.spare.keep(scenario_text(self.battle).encode())
                if seen := [s.name for s in self.draft.all(Ship) if s.hidden and not self._lurks(s.name)]:
                    self.say(
                        f"{seen[0]} starts within sight of an enemy, so it is seen at once. Move it away."
                    )

        return super().guard(kept)

    def _lurks(self, name: str) -> bool:
        return self.position.units[name].lurking

    def _check(self) -> None:
        """Refuse to go on while the form shows something that the draft has not taken."""
        self._panels[self.tabs.chosen].check()

    def _named_file(self) -> str:
        if not (name := str(self.file.value).strip()):
            raise ValueError("Type the file's name first, or upload it in the Add tab.")
        return name

    def _save(self, overwrite: bool = False) -> None:
        self._check()
        try:
            self.save(overwrite=overwrite)
        except FileInTheWay as clash:
            self.say(f"{clash.path.name} holds other work. Change the file's name, or replace it.", "bad")
            self.offers.offer([("Replace it", self.guard(lambda: self._save(overwrite=True)))])

    def _download(self) -> None:
        self._check()
        Glue.shared().download(file_name(self.battle), scenario_text(self.battle))

    def _offer_unsaved(self) -> None:
        if path := self._keeper.spare.unsaved():
            restore = self.guard(lambda: self.load(load(self._keeper.spare.adopt(path))))
            self.offers.offer([(f"Bring back the unsaved scenario of {when(path)}", restore)])

    # The map.

    def _clicked(self, click: Click) -> None:
        piece = self.draft[self.selected] if self.selected else None
        moving = self.tool.chosen == "move"
        if click.unit and click.unit != self.selected and moving and not self._placing:
            self.select(click.unit)
            return
        if piece is None or not _has_place(piece):
            raise ValueError("Nothing is chosen that has a place. Add something, or click it on the map.")
        spot = Spot(click.x, click.y)
        if moving:
            changes = {"x": round(spot.x * 2) / 2, "y": round(spot.y * 2) / 2}
        elif isinstance(piece, Ship):
            changes = {"heading": round(bearing(piece, spot) / 5) * 5 % 360}
        else:
            changes = {"radius": max(0.5, round(distance(piece, spot) * 2) / 2)}
        if self._placing:
            self.tool.chosen, self._placing = "shape" if moving else "move", moving
        self.change(self.draft.replacing(piece.name, piece.but(**changes)), piece.name, typed=True)
        if isinstance(panel := self._panels.get("Edit"), Editing) and panel.sheet:
            panel.sheet.set(**changes)
        self._show_tool()

    def _retool(self) -> None:
        self._placing = False
        self._show_tool()

    def _show_tool(self) -> None:
        piece = self.draft[self.selected] if self.selected else None
        placed, is_ship = piece is not None and _has_place(piece), isinstance(piece, Ship)
        self.tool.offer([("Move", "move"), ("Turn" if is_ship else "Size", "shape")])
        show(self.tool, placed)
        name = "the goal" if isinstance(piece, Goal) else piece and piece.name
        if piece is None or not placed:
            hint = "Click anything on the map to edit it." if piece else "Add a ship to begin."
        elif self.tool.chosen == "move":
            hint = f"Click where {name} starts." if is_ship else f"Click where {name} lies."
        else:
            hint = f"Click where {name} points." if is_ship else f"Click the edge of {name}."
        self._hint.value = f'<div class="vn" role="status">{escape(hint)}</div>'

    def _show_panel(self, typed: bool = False) -> None:
        name = self.tabs.chosen
        if name not in self._panels:
            self._panels[name] = PANELS[name](self)
            self._holder.children += (self._panels[name],)
        for title, panel in self._panels.items():
            show(panel, title == name)
        self._panels[name].redraw(typed)

    def _redraw(self, typed: bool = False) -> None:
        self._undo.disabled, self._redo.disabled = not self._past, not self._future
        title = escape(self.draft.title or "A new scenario")
        self._heading.value = f'<div class="vn"><span class="vn-title">{title}</span></div>'
        self._chart.table = Battle.from_position(self.position)
        placed = [(piece.x, piece.y) for piece in self.draft.pieces if _has_place(piece)] or [(0, 7)]
        room = [(x + side, y + side) for x, y in placed for side in (-ROOM, ROOM)]
        self.map.show(self._chart.figure(selected=self.selected, around=room, height=500, width=510))
        self._show_tool()
        self._show_panel(typed)

    def picture(self) -> Any:
        return self.map.figure

    def summary(self) -> str:
        def line(piece: Piece) -> str:
            if isinstance(piece, Goal):
                return words.tell_goal(piece)
            where = f"at {words.place(piece.x, piece.y)}"
            if not isinstance(piece, Ship):
                return f"{piece.name}: {where}, radius {words.number(piece.radius)}"
            facing = f"heading {words.number(piece.heading)}°{', hidden' * piece.hidden}"
            return f"{piece.name} ({piece.hull}, {piece.side}): {where}, {facing}"

        return "\n".join(
            [f"Scenario editor: {self.draft.title or 'untitled'}", *map(line, self.draft.pieces)]
        )


def _has_place(piece: Piece) -> bool:
    return not isinstance(piece, Goal) or piece.kind == "reach"


def _draft_of(battle: object) -> Draft:
    if not isinstance(battle, Battle):
        raise ValueError(
            f"{type(battle).__name__} is not a whole battle. Give the GM's Battle, or a file's name."
        )
    return Draft.of(battle)


def _nearby(path: Path) -> str:
    """A path as a GM would type it."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
