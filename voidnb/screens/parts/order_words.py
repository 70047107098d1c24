"""The few words round an order's controls."""

from inspect import getdoc

from voidnb.battle import words
from voidnb.dice.questions import Helm, Pool
from voidnb.rules.actions.reactions import parts_of
from voidnb.rules.helm import Manoeuvre, Move, speed_limit
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position


def roll_label(test: Helm | Pool, chance: float | None) -> str:
    dice = f"{test.target} or less" if isinstance(test, Helm) else words.count(test.dice, "die", "dice")
    return f"Roll {dice}" + ("" if chance is None else f" · {words.percent(chance)}")


def button_label(kind: type[Order] | None) -> str:
    """For an order that rolls nothing, or that cannot be given."""
    if kind is None or not issubclass(kind, ShipOrder):
        return kind.title if kind else "Roll"
    if kind.is_helm:
        return "Roll" if getattr(kind, "difficulty", None) else "Move"
    return "Roll" if kind.role or kind.is_attack or kind.repeats else "Give the order"


def about(kind: type[Order]) -> str:
    """What an order does, from the first line of its docstring."""
    return (getdoc(kind) or "").partition("\n")[0].partition(": `")[0].replace("`", "")


def foregone(position: Position, order: Order | None, by: str | None) -> str:
    """Say so if a legal order has a helm test whose every result gives the same course."""
    parts = (getattr(part, "manoeuvre", part) for part in (parts_of(order) if order else ()))
    helm = next((part for part in parts if isinstance(part, Manoeuvre) and part.difficulty), None)
    if helm is None or not helm.tests_course:
        return ""
    ship, rulings = position.units[by or position.active], position.rulings
    course, *others = set(helm.courses(position, ship).values())
    if others:
        return ""
    told = f"Every roll gives the same course: {words.route(course)}."
    if helm.boosts and course.velocity >= (limit := speed_limit(ship, helm.setting, rulings)):
        told += f" The limit at {helm.setting} power is {limit}."
    if Move(helm.setting, helm.turns[0]).course(ship, rulings, 0) == course:
        told += f" A {Move.title} does that with no test."
    return told
