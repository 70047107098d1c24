"""The few words round an order's controls."""

from inspect import getdoc

from voidnb.plots.cards import escape
from voidnb.rules.orders import ACTION_NAMES, Order, ShipOrder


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
