"""The ships in the order of their Turns, each with what is left of it."""

from collections.abc import Callable
from functools import partial

from voidnb.battle.perspective import Perspective
from voidnb.battle.report import Status
from voidnb.plots.cards.ships import health_of, painted, wounds_of
from voidnb.plots.style import side_colours
from voidnb.rules.turn_order import round_order
from voidnb.screens.base import Node, box, button, text

MOST_SHIPS = 12


def turn_strip(battle: Perspective, select: Callable[[str], object] | None = None) -> Node:
    """With more ships than a phone has room for, it starts from the one whose Turn it is."""
    ships = [battle[ship.name] for ship in round_order(battle.position)]
    colours, active = side_colours(battle), battle.position.active
    start = (
        next((index for index, ship in enumerate(ships) if ship.name == active), 0) if len(ships) > 2 else 0
    )
    shown = sorted(ships[start:] + ships[:start], key=lambda ship: not ship.in_play)[:MOST_SHIPS]

    def chip(ship: Status) -> Node:
        left = health_of(ship)
        fate = ship.unit.fate or wounds_of(ship)
        rolled = battle.rulings.turn_order == "rolled" and ship.initiative
        hint = " · ".join(filter(None, [ship.hull, ship.side, fate, f"rolled {rolled}" * bool(rolled)]))
        name = f"{ship.name} ({rolled})" if rolled else ship.name
        states = {"now": ship.name == active, "lost": not ship.in_play, "counted": left is not None}
        return box(
            button(name, partial(select, ship.name), "quiet", hint=hint) if select else text(name),
            classes="turn" + "".join(f" {state}" for state, holds in states.items() if holds),
            tag="li",
            key=ship.name,
            style=f"{painted(colours[ship.side])};--vn-left:{left or 0:.0%}",
            aria_current="true" * (ship.name == active),
        )

    more = len(ships) - len(shown)
    rest = bool(more) and box(f"+{more}", tag="li", classes="aside")
    return box(*map(chip, shown), rest, classes="turns", tag="ol", aria_label="The order of Turns")
