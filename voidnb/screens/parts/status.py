"""How things stand: whose Turn it is, who has won, and a ship's card."""

from voidnb.battle.perspective import Perspective
from voidnb.battle.readable import as_name
from voidnb.battle.report import Status
from voidnb.plots import cards
from voidnb.plots.style import side_colours
from voidnb.screens.base import Child, Node, box, column, html, note, row, text

from .live import Live

OUT_OF_SIGHT = "That ship is not in sight."


def round_of(battle: Perspective) -> str:
    if battle.rounds and battle.round <= battle.rounds:
        return f"Round {battle.round} of {battle.rounds}"
    return f"After Round {battle.rounds}" if battle.round - 1 == battle.rounds else f"Round {battle.round}"


def ending(battle: Perspective, *next_steps: Child) -> Node | None:
    """A banner once the battle is won or drawn, and nothing until then."""
    winner = battle.winner
    if battle.drawn:
        why = f"Round {battle.rounds} was the last."
        told = box(text("A draw", "title"), text(why), role="status", classes="grow")
        return row(told, *next_steps, classes="ending drawn")
    if winner is None or (battle.sides == [winner] and not battle.won_by_goal):  # nobody has been beaten
        return None
    tone, lead = ("good", "★") if battle.side in (None, winner) else ("bad", "Defeat.")
    left = "in sight" if battle.side and not battle.solo else "in play"
    why = "Its goal is met." if battle.won_by_goal else f"Only {winner} has a ship {left}."
    told = box(text(f"{lead} Victory for {winner}", "title"), text(why), role="status", classes="grow")
    return row(told, *next_steps, classes=f"ending {tone}")


def card_of(battle: Perspective, ship: Status) -> Node | None:
    colour = side_colours(battle)[ship.side]
    return html(
        cards.mark_terms(cards.card(ship, colour, ship.name == battle.position.active), battle.rulings.combat)
    )


class ShipCard(Live):
    """A ship's card, kept up to date. With no name it shows the ship whose Turn it is."""

    def __init__(self, battle: Perspective, name: str | None = None) -> None:
        super().__init__(battle)
        self.name = name and battle[as_name(name)].name

    def _status(self) -> Status | None:
        name = self.name or self.battle.position.active
        return next((unit for unit in self.battle if unit.name == name), None)

    def describe(self) -> Node:
        return column(card_of(self.battle, ship) if (ship := self._status()) else note(OUT_OF_SIGHT))

    def summary(self) -> str:
        return repr(ship) if (ship := self._status()) else OUT_OF_SIGHT
