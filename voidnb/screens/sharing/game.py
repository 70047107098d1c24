"""Sending players a game of their own: as a link, or as a folder to upload."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of
from voidnb.files import saves, sharing
from voidnb.files.sharing.folders import UPLOAD_STEPS, FolderInUse, SharedFolder
from voidnb.files.sharing.repository import Repository
from voidnb.files.sharing.secrets import (
    Hidden,
    HouseRules,
    Start,
    hidden_from,
    is_over_for,
    python_rules,
    starting_position,
)
from voidnb.screens.base import (
    Child,
    Node,
    Screen,
    box,
    button,
    check,
    choice,
    column,
    entry,
    fold,
    note,
    notices,
    progress,
    request,
    row,
    text,
)
from voidnb.screens.base.nodes import node

From = Literal["now", "opening", "saved"]

MOST_NAMED = 6
HIDDEN = [("Choose…", None), ("Put them in, still hidden", "include"), ("Leave them out", "omit")]
NO_REPOSITORY = (
    "A link runs on a public repository that has voidnb. Paste the address of the one that you got voidnb "
    "from, or of a folder that you have made here and uploaded. You are asked only once."
)


class Game(NamedTuple):
    """What would be sent if the GM asked now."""

    battle: BaseBattle
    start: Start
    side: str | None
    unseen: list[str]


def _copyable(label: str, address: str) -> Node:
    done = {"copied": f"Copied {len(address):,} characters.", "failure": "Now press Ctrl+C to copy it."}
    return node("copy", id=label, label=label, text=address, **done)


class SendGame(Screen):
    def __init__(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._side: str | None = None
        self._from: From | None = None
        self._hidden: Hidden = None
        self._omitted: list[str] = []  # the house rules that the GM has agreed to leave out
        self._typed: str | None = None
        self._link = ""
        self._shows_folder = self._may_overwrite = False
        self._folder, self._address = f"{Path(saves.file_name(battle)).stem}-binder", ""
        self._made: SharedFolder | None = None

    def summary(self) -> str:
        side = self._side or players_of(self._battle)
        return f"Share the battle, to play as {side}" if side else "Share the battle"

    # What goes.

    def _starts(self) -> dict[From, str]:
        """Where players could start, with the likeliest first."""
        battle, starts = self._battle, dict[From, str]()
        if path := saves.changed_source(battle):
            starts["saved"] = f"{path.name}, as it is saved now"
        has_begun = any(step.ship for step in battle.steps)
        if not (has_begun and is_over_for(battle.position, self._side or players_of(battle))):
            starts["now"] = "This battle, as it stands"
        if has_begun:
            starts["opening"] = "This battle's opening"
        return starts

    def _start(self) -> From:
        starts = self._starts()
        return self._from if self._from and self._from in starts else next(iter(starts))

    def _game(self) -> Game:
        chosen = self._start()
        path = saves.changed_source(self._battle) if chosen == "saved" else None
        battle = saves.load(path) if path else self._battle
        start: Start = "opening" if chosen == "opening" else "now"
        position = starting_position(battle, start)
        side = next((each for each in (self._side, players_of(battle)) if each in position.sides()), None)
        return Game(battle, start, side, hidden_from(position, side) if side else [])

    def _why_not(self, game: Game) -> str | None:
        if game.side is None:
            return "First choose the side that the players fly."
        if is_over_for(starting_position(game.battle, game.start), game.side):
            return f"The battle is over for {game.side}. Choose another side."
        if game.unseen and self._hidden is None:
            return "First choose whether the hidden units go in."
        if python_rules() and self._house_rules is None:
            return "First agree to leave your house rules out."
        return None

    @property
    def _house_rules(self) -> HouseRules:
        return "omit" if self._omitted == python_rules() else None

    def _ready(self) -> Game:
        """The game as it is at this moment, since its file may have changed after the screen was drawn."""
        game = self._game()
        if why := self._why_not(game):
            raise ValueError(why)
        return game

    def _choices(self, game: Game) -> list[Child]:
        sides: list[tuple[str, str | None]] = [("Choose…", None)] * (game.side is None)
        sides += [(side, side) for side in starting_position(game.battle, game.start).sides()]
        unseen = ", ".join(game.unseen[:MOST_NAMED]) + " and more" * (len(game.unseen) > MOST_NAMED)
        rules = python_rules()

        def omit(ticked: bool) -> None:
            self._omitted = rules * ticked

        return [
            choice("Players fly", sides, game.side, self.setter("_side")),
            unseen and choice("Hidden", HIDDEN, self._hidden, self.setter("_hidden")),
            unseen and text(f"{game.side} has not found {unseen}.", "aside under"),
            bool(rules) and check(f"Leave out {', '.join(rules)}", bool(self._house_rules), omit),
            bool(rules) and text("House rules written in Python cannot be sent to players.", "aside"),
        ]

    # As a link.

    @cached_property
    def _known(self) -> Repository | None:
        return sharing.known_repository()  # which asks git, so it waits until the panel is seen

    @property
    def _repository(self) -> str:
        return self._typed if self._typed is not None else self._known.url if self._known else ""

    def _type_repository(self, typed: str) -> None:
        self._typed = typed
        if not typed.strip():
            with suppress(OSError):
                sharing.remember_repository(None)

    def _pack(self, game: Game) -> str:
        if not (typed := self._repository.strip()):
            raise ValueError("First say which repository the link runs on.")
        home = self._known if self._known and typed == self._known.url else typed
        return sharing.link(
            game.battle,
            game.side,
            hidden=self._hidden,
            start=game.start,
            house_rules=self._house_rules,
            repository=home,
        )

    def _copy_link(self) -> None:
        self._link = self._pack(self._ready())
        if self._typed is not None:
            self._known, typed, self._typed = Repository.parse(self._typed), self._typed, None  # no password
            with suppress(ValueError, OSError):  # the link works even if this cannot be remembered
                sharing.remember_repository(typed)
        request("copy", control="Player link")

    def _current_link(self, game: Game) -> str:
        """The link that was made, unless the battle or a choice has changed since."""
        with suppress(ValueError):
            if self._link and self._link == self._pack(game):
                return self._link
        self._link = ""
        return ""

    # As a folder.

    def _make_folder(self, overwrite: bool = False) -> None:
        self._made, self._may_overwrite = None, False
        if not (name := self._folder.strip()):
            raise ValueError("The folder has no name. Type one.")
        game = self._ready()
        progress("Making the folder…")
        try:
            self._made = sharing.folder(
                game.battle,
                name,
                game.side,
                hidden=self._hidden,
                start=game.start,
                house_rules=self._house_rules,
                repository=self._address.strip(),
                overwrite=overwrite,
            )
        except FolderInUse:
            self._may_overwrite = True
            raise

    def _name_folder(self, name: str) -> None:
        self._folder, self._may_overwrite = name, False

    def _folder_form(self, why: str | None) -> Node:
        waiting = "Its repository, if you have one yet"
        return column(
            text("For a large scenario, or when you have no repository to run links on.", "aside"),
            entry("Folder", self._folder, self._name_folder),
            entry("Upload to", self._address, self.setter("_address"), placeholder=waiting),
            row(
                button("Make Binder folder", self._make_folder, why=why),
                self._may_overwrite and button("Overwrite them", lambda: self._make_folder(True), why=why),
            ),
            notices(),
            self._next_steps(self._made) if self._made else None,
        )

    @staticmethod
    def _next_steps(made: SharedFolder) -> Node:
        if made.link:
            steps = [*UPLOAD_STEPS, "Try this link yourself, as the first start is slow. Then send it."]
        else:
            steps = ["Create a public repository, paste its address above, and make the folder again."]
        return column(
            note(f"Made the folder {made.path}.", "good"),
            box(*(box(step, tag="li") for step in steps), tag="ol", classes="steps"),
            made.link and _copyable("Folder's link", made.link),
        )

    def describe(self) -> Node:
        starts = [(label, start) for start, label in self._starts().items()]
        start = len(starts) > 1 and choice("From", starts, self._start(), self.setter("_from"))
        try:
            game = self._game()
        except ValueError as error:
            return column(start, note(str(error), "bad"))
        why, link = self._why_not(game), self._current_link(game)
        return column(
            start,
            *self._choices(game),
            entry(
                "Runs on",
                self._repository,
                self._type_repository,
                enter=self._copy_link,
                placeholder="A repository that has voidnb",
            ),
            self._known is None and text(NO_REPOSITORY, "aside under"),
            row(button("Copy player link", self._copy_link, "primary", why=why), why and text(why, "aside")),
            link and _copyable("Player link", link),
            notices(),
            text(sharing.WHAT_PLAYERS_GET, "aside"),
            fold(
                "Or make a folder to upload",
                self._shows_folder,
                self.setter("_shows_folder"),
                lambda: self._folder_form(why),
            ),
        )
