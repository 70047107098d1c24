"""The scenario editor. Its map, tabs and buttons all call the methods here, as code can."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

from frozendict import frozendict

from voidnb.battle.battle import BaseBattle
from voidnb.battle.readable import as_name
from voidnb.battle.report import Status
from voidnb.files import saves
from voidnb.files.disk import FilePath
from voidnb.plots.map.chart import HEIGHT
from voidnb.plots.style import Json
from voidnb.rules.errors import remedy
from voidnb.rules.features import Goal
from voidnb.rules.fields import Checked, fields_of
from voidnb.rules.own_actions import Action
from voidnb.rules.rulings import Rulings
from voidnb.rules.terms import TERMS
from voidnb.screens.base import Node, Screen, button, column, say
from voidnb.screens.bridge import Bridge
from voidnb.screens.forms.scope import Scope

from .draft import Draft
from .editor import Editor
from .layout import EditorLayout
from .pieces import MapPiece, Piece, Story, Terms
from .scenario_file import ScenarioFile, nearby, origin_of

SETTABLE = (*fields_of(Story), *fields_of(Terms), "rulings", "craft", "players", "points")


class ScenarioEditor(Editor[Draft, ScenarioFile]):
    """It starts empty, from a battle as it stands, or from a file.

    Play shows a bridge in its place, unless a host that has somewhere better for one gives `play`.
    """

    noun = "scenario"

    def __init__(
        self,
        battle: BaseBattle | FilePath | None = None,
        path: FilePath | None = None,
        *,
        play: Callable[[BaseBattle], object] | None = None,
    ) -> None:
        if isinstance(battle, str | PathLike):
            battle, path = None, battle
        if battle is None and path is not None:
            battle, file = ScenarioFile.open(path)
        else:
            file = ScenarioFile(Draft() if battle is None else Draft.of(battle), str(path or ""))
            if (
                battle is not None
                and not path
                and (own := saves.default_path(battle, scenario=True)).exists()
            ):
                file.name = nearby(own)
        super().__init__((Draft() if battle is None else Draft.of(battle)).checked(), file)
        self.seed = None if battle is None else battle.seed
        self.selected = _follow(None, [], self.draft.all(MapPiece))
        self.action = _follow(None, [], self.draft.all(Action))  # the one whose form is shown
        self._play = play
        self._trial: Screen | None = None
        self.layout = EditorLayout(self)

    def describe(self) -> Node:
        if self._trial is None:
            return self.layout.describe()
        return column(
            button("← Back to the editor", self.back, "small start"), self._trial, classes="editor-trial"
        )

    @property
    def draft(self) -> Draft:
        return self.work

    @property
    def piece(self) -> Piece | None:
        """The one that is selected."""
        return self.draft[self.selected] if self.selected else None

    @property
    def battle(self) -> BaseBattle:
        """A new battle of what is on screen."""
        return self.draft.battle(self.seed)

    def change(self, draft: Draft) -> None:
        """Take a new draft, unless a battle would refuse it."""
        self.record(draft.checked())

    def add(self, *pieces: Piece | Status) -> None:
        """Add ships, debris, bodies, goals or actions. A twin gets a number, and a place of its own."""
        self.change(
            self.draft.adding(each.as_ship() if isinstance(each, Status) else each for each in pieces)
        )

    def place(self, piece: Piece) -> None:
        """Add a piece. The next click on the map places it, and the one after turns or sizes it."""
        self.add(piece)
        self.show(self.draft.pieces[-1])
        self.layout.map.pick_up(placing=True)
        self.changed()

    def select(self, name: str) -> None:
        self.show(self.draft[as_name(name)])
        self.changed()

    def edit(self, name: str, /, **changes: Any) -> None:
        piece = self.draft[as_name(name)].but(**changes)
        self.change(self.draft.replacing(as_name(name), piece))

    def needing(self, name: str) -> list[Piece]:
        """The goals and actions that would have no ship without this one."""
        left = {*self.draft.without(name).names, name}
        return [piece for piece in self.draft.pieces if piece.name not in left]

    def remove(self, name: str, force: bool = False) -> None:
        """Remove a piece. If a goal or an action cannot do without it, `force` removes that too."""
        name = as_name(name)
        if (needing := self.needing(name)) and not force:
            raise ValueError(
                f"{needing[0].name!r} needs {name}. Change that first, or add force=True to remove both."
            )
        naming = [
            each.name for each in self.draft.all(Goal | Action) if name in each.ships and each not in needing
        ]
        self.change(self.draft.without(name))
        if naming:
            say(f"{name} is gone, and so is its place in {' and '.join(map(repr, naming))}.")

    def end_condition(self, ship: str, name: str) -> None:
        """Take off a condition that a ship was carried in with."""
        self.change(self.draft.ending(as_name(ship), name))

    def reorder(self, name: str, places: int) -> None:
        """Move a ship's Turn later by some places, or if negative earlier."""
        self.change(self.draft.reordering(as_name(name), places))

    def rename_side(self, side: str, name: str) -> None:
        self.change(self.draft.renaming_side(side, name))

    def hand_over(self, side: str, captain: Any = "steady") -> None:
        """Have a computer captain fly a side. None takes it back."""
        battle = self.battle
        battle.hand_over(side, captain)
        self.change(self.draft.but(captains=frozendict(battle.captains)))

    def set(self, **about: Any) -> None:
        """Change the story, rulings, craft, players, points, rounds, bounds or complications."""
        if strange := [name for name in about if name not in SETTABLE]:
            raise ValueError(f"A scenario has no {strange[0]!r:.80}. {remedy(strange[0], SETTABLE)}")
        story = self.draft.story.but(**{name: about.pop(name) for name in about.keys() & fields_of(Story)})
        terms = self.draft.terms.but(**{name: about.pop(name) for name in about.keys() & fields_of(Terms)})
        draft = self.draft
        if "points" in about:
            points = TERMS["points"].read(about.pop("points") or {})
            draft = draft.counting({draft.position.check_side(side): own for side, own in points.items()})
        draft = draft.but(story=story, terms=terms, **about)
        # The battle reads each setting, as from a dict or another spelling, and the draft keeps what it read.
        read = draft.position
        players = draft.players and read.check_side(draft.players)
        self.change(draft.but(rulings=read.rulings, craft=read.craft, players=players))

    def choose_game(self, name: str) -> None:
        """Say which game the table plays, and take what a new scenario of that game starts with."""
        self.change(self.draft.playing(Rulings(combat=name).combat))

    def load(self, source: BaseBattle | FilePath) -> None:
        """Start again from a battle or a file. Undo brings back what was here."""
        if isinstance(source, str | PathLike):
            battle, file = ScenarioFile.open(source)
        else:
            battle, file = source, ScenarioFile(Draft.of(source))
        self.record(Draft.of(battle).checked(), file)

    def save(self, path: FilePath | None = None, overwrite: bool = False) -> Path:
        """Write the scenario. Only a file that this editor opened or saved is replaced unasked."""
        self.check("Nothing was saved")
        written = self.document.save(self.draft, path, overwrite)
        self.mark_saved()
        say(f"Saved {written.name}.", "good")
        self.changed()
        return written

    def renamed(self, path: FilePath) -> None:
        """Learn that the file that Save writes has been renamed or moved."""
        self.document.renamed(self.draft, path)
        self.changed()

    def play(self) -> BaseBattle:
        """Try the scenario on a bridge. Playing changes neither the draft nor its file."""
        self.check("The battle has not begun")
        battle = self.document.game_of(self.draft)
        if self._play:
            self._play(battle)
        else:
            self.close()
            self._trial = Bridge(battle, edit=self.back)
            self.changed()
        return battle

    def back(self) -> None:
        """Leave the bridge that Play showed."""
        self.close()
        self.changed()

    def close(self) -> None:
        if self._trial:
            self._trial.close()
        self._trial = None

    def parts(self) -> list[Checked]:
        return self.draft.parts()

    def swapped(self, work: Draft, old: Checked, new: Checked) -> Draft:
        return work.swapping(old, new).checked()

    def scope(self) -> Scope:
        return Scope(self.draft.position)

    def show(self, part: Checked) -> None:
        self.layout.show(part)
        if isinstance(part, Action):
            self.action = part.name
        elif isinstance(part, MapPiece):
            self.selected = part.name
            self.layout.map.pick_up()

    def took(self, before: Draft) -> None:
        self.action = _follow(self.action, before.all(Action), self.draft.all(Action))
        selected = _follow(self.selected, before.all(MapPiece), self.draft.all(MapPiece))
        if selected != self.selected:
            self.selected = selected
            self.layout.map.pick_up()

    def copy_of_work(self) -> bytes:
        return self.document.copy_of(self.draft)

    def bring_back(self, copy: Path) -> None:
        draft, file = ScenarioFile.bring_back(copy)
        self.record(draft.checked(), file)

    def other_copies(self) -> list[Path]:
        """Those of the file that is open come first, as a crash may have cut several editors short."""
        own = {str(path) for path in self.document.seen}
        return sorted(super().other_copies(), key=lambda copy: origin_of(copy).file not in own)

    def title_in(self, copy: Path) -> str:
        return origin_of(copy).title

    def picture(self) -> Json:
        return self.layout.map.figure(HEIGHT)

    def summary(self) -> str:
        return f"Scenario editor: {self.draft}"


def _follow(chosen: str | None, before: list[Piece], now: list[Piece]) -> str | None:
    """Choose whatever changed, which after a rename or an Undo is what the GM is looking for."""
    old = {piece.name: piece for piece in before}
    changed = [piece.name for piece in now if piece != old.get(piece.name)]
    names = [name for name in changed if name not in old] or changed or [piece.name for piece in now]
    return chosen if chosen in names else next(iter(names), None)
