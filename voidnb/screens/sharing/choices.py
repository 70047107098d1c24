"""What goes to the players: from where, as which side, and with which secrets."""

from typing import Literal, NamedTuple

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of
from voidnb.files import saves
from voidnb.files.sharing import for_players
from voidnb.files.sharing.secrets import (
    Hidden,
    HouseRules,
    Start,
    hidden_from,
    is_over_for,
    python_rules,
    starting_position,
)
from voidnb.screens.base import Child, Node, Screen, check, choice, column, note, text

From = Literal["now", "opening", "saved"]

MOST_NAMED = 6
HIDDEN = [("Choose…", None), ("Put them in, still hidden", "include"), ("Leave them out", "omit")]


class GameToSend(NamedTuple):
    """What would be sent if the GM asked now."""

    battle: BaseBattle
    start: Start
    side: str | None
    unseen: list[str]


class Choices(Screen):
    def __init__(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._side: str | None = None
        self._from: From | None = None
        self.hidden: Hidden = None
        self._omitted: list[str] = []  # the house rules that the GM has agreed to leave out

    def summary(self) -> str:
        side = self._side or players_of(self._battle)
        return f"Share the battle, to play as {side}" if side else "Share the battle"

    def _starts(self) -> dict[From, str]:
        """Where players could start, with the likeliest first."""
        battle, starts = self._battle, dict[From, str]()
        if path := saves.changed_source(battle):
            starts["saved"] = f"{path.name}, as it is saved now"
        if not (battle.has_begun and is_over_for(battle.position, self._side or players_of(battle))):
            starts["now"] = "This battle, as it stands"
        if battle.has_begun:
            starts["opening"] = "This battle's opening"
        return starts

    def _start(self) -> From:
        starts = self._starts()
        return self._from if self._from and self._from in starts else next(iter(starts))

    def game(self) -> GameToSend:
        chosen = self._start()
        path = saves.changed_source(self._battle) if chosen == "saved" else None
        battle = saves.load(path) if path else self._battle
        start: Start = "opening" if chosen == "opening" else "now"
        position = starting_position(battle, start)
        side = next((each for each in (self._side, players_of(battle)) if each in position.sides()), None)
        return GameToSend(battle, start, side, hidden_from(position, side) if side else [])

    def why_not(self, game: GameToSend) -> str | None:
        if game.side is None:
            return "First choose the side that the players fly."
        if is_over_for(starting_position(game.battle, game.start), game.side):
            return f"The battle is over for {game.side}. Choose another side."
        if game.unseen and self.hidden is None:
            return "First choose whether the hidden units go in."
        if python_rules() and self.house_rules is None:
            return "First agree to leave your house rules out."
        return None

    @property
    def house_rules(self) -> HouseRules:
        return "omit" if self._omitted == python_rules() else None

    def shared(self) -> BaseBattle:
        """The players' battle at this moment, since its file may have changed after the screen was drawn."""
        game = self.game()
        if why := self.why_not(game):
            raise ValueError(why)
        return for_players(game.battle, game.side, self.hidden, game.start, self.house_rules)

    def _choices(self, game: GameToSend) -> list[Child]:
        sides = starting_position(game.battle, game.start).sides()
        unseen = ", ".join(game.unseen[:MOST_NAMED]) + " and more" * (len(game.unseen) > MOST_NAMED)
        rules = python_rules()

        def omit(ticked: bool) -> None:
            self._omitted = rules * ticked

        return [
            choice("Players fly", sides, game.side, self.setter("_side"), blank="Choose…"),
            unseen and choice("Hidden", HIDDEN, self.hidden, self.setter("hidden")),
            unseen and text(f"{game.side} has not found {unseen}.", "aside under"),
            bool(rules) and check(f"Leave out {', '.join(rules)}", bool(self.house_rules), omit),
            bool(rules) and text("House rules written in Python cannot be sent to players.", "aside"),
        ]

    def describe(self) -> Node:
        starts = [(label, start) for start, label in self._starts().items()]
        start = len(starts) > 1 and choice("From", starts, self._start(), self.setter("_from"))
        try:
            return column(start, *self._choices(self.game()))
        except ValueError as error:
            return column(start, note(str(error), "bad"))
