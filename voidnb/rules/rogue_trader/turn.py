"""Who may fly and who may fire, and when (R3)."""

from collections.abc import Iterable

from voidnb.rules.actions.gunnery import Fire, Volley
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.numbers import has_skill, skill_of
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .helm import Disengage
from .shooting import SKILL

_SHOTS = Fire, Volley
_CEASED = {
    "moved": "fired before it moved, and its shots are all before the move or all after it (R3)",
    "disengaging": "has tried to Disengage, so it cannot fire this Turn (R11)",
}


def crew_actions(ship: Unit) -> int:
    if ship.combat_actions is not None:
        return ship.combat_actions
    return max(0, (ship.crew_rating or 0) // 10 - 2)


def _officers_of(order: ShipOrder) -> list[str]:
    """Those who would fly or fire by this order."""
    if not (order.is_helm or isinstance(order, _SHOTS)):
        return []
    return list({each.officer: None for each in order.tests() if each.officer})


def check_turn(order: ShipOrder, position: Position, ship: Unit) -> None:
    is_shot = isinstance(order, _SHOTS)
    if is_shot and ship.ceased_fire:
        raise IllegalOrder(
            f"{ship.name} {_CEASED[ship.ceased_fire]}. Wait for its next Turn.", brief="firing is over"
        )
    for officer in _officers_of(order):
        if officer in ship.officers_acted and not (is_shot and officer in ship.gunners):
            raise IllegalOrder(
                f"{officer} has acted this Turn, and an officer does only one thing: flies, fires or takes "
                "an Extended Action (R3). Give it to another officer, or to the crew.",
                brief="has acted",
            )
    if ship.name == position.active and not ship.combat and order.costs(position, ship) == ("combat",):
        why = "Each officer has acted" if ship.officers else f"Its crew has {crew_actions(ship)} a Turn"
        raise IllegalOrder(
            f"{ship.name} has no Extended Action left (R3). {why}. Move, fire or end the Turn.",
            brief="none left",
        )


def record_order(order: ShipOrder, ship: Unit) -> None:
    for officer in _officers_of(order):
        if officer not in ship.officers_acted:
            ship.officers_acted += (officer,)
            ship.combat = max(0, ship.combat - 1)
            ship.gunners += (officer,) * (not order.is_helm)
    if isinstance(order, Disengage):
        ship.ceased_fire = "disengaging"
    elif order.is_helm and ship.fired:
        ship.ceased_fire = "moved"


def usual_officer(order: ShipOrder, ship: Unit) -> str | None:
    """The best pilot or gunner who is free, if they are better than the crew."""
    is_shot = isinstance(order, _SHOTS)
    if not (is_shot or order.is_helm):
        return None
    skill, busy = SKILL if is_shot else "pilot", set(ship.officers_acted) - set(ship.gunners * is_shot)
    names = [None, *(officer.name for officer in ship.officers if officer.name not in busy)]
    return best_at(ship, skill, names)


def best_at(ship: Unit, skill: str, names: Iterable[str | None]) -> str | None:
    """The first of the best, where None is the crew."""
    able = (name for name in names if has_skill(ship, skill, name))
    return max(able, key=lambda name: skill_of(ship, skill, name)[1], default=None)
