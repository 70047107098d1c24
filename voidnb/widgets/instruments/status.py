"""How things stand: the line that says whose Turn it is, and a ship's card."""

from typing import Any

from voidnb.api import BattleOrView
from voidnb.battle.perspective import as_name
from voidnb.plots import cards
from voidnb.plots.style import side_colours
from voidnb.widgets.base.elements import Html
from voidnb.widgets.base.live import Live, battle_behind


def turn_html(table: BattleOrView) -> str:
    """The Round, whose Turn it is, and what is left of that Turn."""
    ship = table.active
    whose = f"<b>{cards.escape(ship.name)}</b>" if ship else "waiting"
    whose += f" ({cards.escape(ship.side)})" if ship and ship.side != ship.name else ""
    parts = [f"<span>Round {table.round} · {whose}</span>"]
    if (
        ship
        and ship.in_play
        and table.rulings.actions
        and (ship.weapons or ship.crew or ship.pools or ship.officers)
    ):
        parts.append(cards.actions_html(ship))
    if table.side:
        parts.append(f'<span class="vn-chip vn-quiet">as {cards.escape(table.side)} sees it</span>')
    return f'<div class="vn-turn">{"".join(parts)}</div>'


def ending_html(table: BattleOrView, what_next: str = "") -> str:
    """A banner once the battle is won, and nothing until then."""
    winner, by_goal = table.winner, battle_behind(table).position.victor is not None
    if winner is None or (table.sides == [winner] and not by_goal):  # nobody has been beaten
        return ""
    tone, lead = ("good", "★") if table.side in (None, winner) else ("bad", "Defeat.")
    why = "Its goal is met." if by_goal else "No other side has a ship in play."
    return (
        f'<div class="vn-ending vn-{tone}" role="status"><b>{lead} Victory for {cards.escape(winner)}</b> '
        f"<div>{why} {cards.escape(what_next)}</div></div>"
    )


class ShipCard(Live):
    """A ship's card, kept up to date. With no name it shows the ship whose Turn it is."""

    def __init__(self, table: BattleOrView, name: str | None = None) -> None:
        if name is not None:
            table[name]
        super().__init__(table)
        self.name = as_name(name)
        self._card = Html()
        self.children = (self._card,)
        self.redraw()

    def _status(self) -> Any:
        name = self.name or self.table.position.active
        return next((unit for unit in self.table if unit.name == name), None)

    def redraw(self) -> None:
        if ship := self._status():
            active = ship.name == self.table.position.active
            self._card.value = cards.card(ship, side_colours(self.table)[ship.side], active)
        else:
            self._card.value = cards.note_html(self.summary())

    def summary(self) -> str:
        return repr(ship) if (ship := self._status()) else "That ship is not in sight."
