"""The few words round an order's controls."""

from inspect import getdoc

from voidnb.battle import words
from voidnb.plots.cards import escape
from voidnb.rules.actions.reactions import parts_of
from voidnb.rules.helm import Manoeuvre, Move, speed_limit
from voidnb.rules.orders import ACTION_NAMES, Order, ShipOrder
from voidnb.rules.position import Position


def button_label(kind: type[Order] | None) -> str:
    if kind is None or not issubclass(kind, ShipOrder):
        return kind.title if kind else "Roll"
    if kind.is_helm:
        return "Roll" if getattr(kind, "difficulty", None) else "Move"
    return "Roll" if kind.role or kind.is_attack or kind.repeats else "Give the order"


def about_html(kind: type[Order], named: bool) -> str:
    """What an order does and costs, after its title unless it is `named` already."""
    told = (getdoc(kind) or "").partition("\n")[0].partition(": `")[0].replace("`", "")
    if not issubclass(kind, ShipOrder):
        return escape(told)
    cost = " or ".join(ACTION_NAMES[way] for way in kind.cost)
    title = "" if named else f"<b>{escape(kind.title)}.</b> "
    return f"{title}{escape(told)} <i>{cost}, {escape(kind.clause)}</i>"


def sum_html(line: str) -> str:
    """A sum, with what to roll in bold."""
    terms, colon, roll = line.rpartition(": roll")
    test, bracket, against = roll.partition(" (")
    return f"{escape(terms)}: <b>roll{escape(test)}</b>{escape(bracket + against)}" if colon else escape(line)


def foregone(position: Position, order: Order | None, by: str | None) -> str:
    """Say so if a legal order has a helm test whose every result gives the same course."""
    parts = (getattr(part, "manoeuvre", part) for part in (parts_of(order) if order else ()))
    helm = next((part for part in parts if isinstance(part, Manoeuvre) and part.difficulty), None)
    if helm is None:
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
