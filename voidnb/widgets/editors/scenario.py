"""The scenario editor. Its map, tabs and buttons all call the methods here, as code can."""

from os import PathLike
from pathlib import Path
from typing import Any

from frozendict import frozendict

from voidnb.api import Battle
from voidnb.api.opening import load
from voidnb.battle.perspective import as_name
from voidnb.battle.report import Status
from voidnb.files.disk import FilePath
from voidnb.files.void import scenario_text
from voidnb.plots.cards import escape
from voidnb.rules.errors import remedy
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Button, Column, Html, Row, show
from voidnb.widgets.bridge import Bridge

from .draft import Draft, Piece
from .editor import Editor
from .file_bar import FileBar, OwnFiles, nearby, usual_name
from .spare import Spare
from .stage import Stage
from .tabs import Editing, Tabs

SETTABLE = ("title", "briefing", "notes", "rulings", "craft")


class ScenarioEditor(Editor[Draft]):
    """Build a scenario with the mouse. It starts empty, from a battle as it stands, or from a file."""

    def __init__(self, battle: Battle | FilePath | None = None, path: FilePath | None = None) -> None:
        self._files = OwnFiles()
        if isinstance(battle, str | PathLike):
            battle, path = None, battle
        if battle is None and path is not None:
            battle = self._files.open(path)
        draft = Draft() if battle is None else Draft.of(battle)
        self.position = draft.position()
        self.seed = None if battle is None else battle.seed
        self.selected = draft.pieces[0].name if draft.pieces else None
        super().__init__(draft, Spare(".void"))
        self._stage, self.tabs, files = Stage(self), Tabs(self), FileBar(self)
        self.map, self.file = self._stage.map, files.name
        self._heading, self.charts, self._trial = Html(), Column(), Column(classes="vn-off")
        play = Button("Play", self.guard(self.play), "vn-primary")
        bar = Row(
            self._heading, self.undo_button, self.redo_button, files, play, classes="vn-wrap vn-toolbar"
        )
        self._editing = Column(bar, Row(self._stage, self.tabs, classes="vn-desk"), self.charts)
        self.children = (self.stylesheet, self._editing, self._trial)
        self.file.put(str(path or (usual_name(battle) if battle else "")))
        self.tabs.turn_to("Edit" if self.selected else "Add")
        self._redraw()
        self.offer_unsaved("scenario", lambda spare: self.load(load(spare)))

    @property
    def draft(self) -> Draft:
        return self.work

    @property
    def piece(self) -> Piece | None:
        """The one that is selected."""
        return self.draft[self.selected] if self.selected else None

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
        self.selected = self.draft[as_name(name)].name
        self.tabs.turn_to("Edit")
        self._stage.pick_up()
        self._redraw()

    def place(self, piece: Piece) -> None:
        """Add a piece. The next click on the map places it, and the one after turns or sizes it."""
        self.add(piece)
        self.select(self.draft.pieces[-1].name)
        self._stage.pick_up(placing=True)

    def adjust(self, **changes: Any) -> None:
        """Edit the selected piece, and leave whatever is half typed in the rest of its form."""
        if (piece := self.piece) is None:
            raise ValueError("Nothing is selected. Add something first.")
        self.change(self.draft.replacing(piece.name, piece.but(**changes)), piece.name, typed=True)
        if isinstance(tab := self.tabs.opened.get("Edit"), Editing) and tab.form:
            tab.form.set(**changes)

    def load(self, source: Battle | FilePath) -> None:
        """Start again from a battle or a file. Undo brings back what was here."""
        draft = Draft.of(source if isinstance(source, Battle) else self._files.open(source))
        self._stage.start_again()
        self.change(draft, None)
        self.file.put("" if isinstance(source, Battle) else str(source))

    def save(self, path: FilePath | None = None, overwrite: bool = False) -> Path:
        """Write the scenario. Only a file that this editor opened or saved is replaced unasked."""
        battle = self.battle
        written = self._files.save(battle, path or self.file.value.strip() or usual_name(battle), overwrite)
        self.spare.drop()
        self.file.put(nearby(written))
        self.say(f"Saved {written.name}.", "good")
        return written

    def play(self) -> Battle:
        """Try the scenario on a bridge, here. Playing changes neither the draft nor its file."""
        self.check()
        battle = self.draft.battle()
        self._trial.fill(Button("← Back to the editor", self.guard(self.back), "vn-start"), Bridge(battle))
        show(self._editing, False)
        show(self._trial)
        return battle

    def back(self) -> None:
        show(self._trial, False)
        show(self._editing)
        self._trial.fill()

    def check(self) -> None:
        """Refuse to go on while the form shows something that the draft has not taken."""
        self.tabs.tab.check()

    def change(self, draft: Draft, selected: str | None, typed: bool = False) -> None:
        """Take a new draft, unless a battle would refuse it. If it was `typed`, the form shows it already."""
        if draft != self.draft:
            self.position = draft.position()
            self.record(draft)
            self._show(selected, typed)

    def restored(self, replaced: Draft) -> None:
        self.position = self.draft.position()
        changed = (piece.name for piece in self.draft.pieces if piece not in replaced.pieces)
        self._show(next(changed, self.selected))
        self._stage.pick_up()

    def changed_by_hand(self) -> None:
        if self.draft.sides:
            self.spare.keep(scenario_text(self.battle).encode())
        units = self.position.units
        if seen := [s.name for s in self.draft.all(Ship) if s.hidden and not units[s.name].lurking]:
            self.say(f"{seen[0]} starts within sight of an enemy, so it is seen at once. Move it away.")

    def _show(self, selected: str | None, typed: bool = False) -> None:
        names = [piece.name for piece in self.draft.pieces]
        self.selected = selected if selected in names else next(iter(names), None)
        self.charts.fill()
        self._redraw(typed)

    def _redraw(self, typed: bool = False) -> None:
        title = escape(self.draft.title or "A new scenario")
        self._heading.value = f'<div class="vn-title">{title}</div>'
        self._stage.redraw()
        self.tabs.redraw(typed)

    def picture(self) -> Any:
        return self.map.figure

    def summary(self) -> str:
        return f"Scenario editor: {self.draft}"
