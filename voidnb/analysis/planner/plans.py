"""`battle.plan`: the manoeuvres that get somewhere, best first."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from voidnb.analysis.odds.summary import tidy
from voidnb.battle import words
from voidnb.battle.perspective import Perspective
from voidnb.battle.readable import as_name
from voidnb.rules import limits
from voidnb.rules.attacks import guns_for
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.fields import Field
from voidnb.rules.geometry import SLACK, Course, Leg, Spot, nearest_multiple
from voidnb.rules.helm import Manoeuvre, Reposition
from voidnb.rules.kinds import Flag, Point, Real
from voidnb.rules.travel import debris_on

from .firing import FiringSolution
from .helm import Helmsman
from .places import nearest_place, orders_to
from .squares import best_orders, nearest_square

COLUMNS = ("order", "chance", "x", "y", "heading", "velocity", "route", "otherwise")
SHOT_COLUMNS = ("band", "hit", "wounds")
WITHIN = Field("within", Real(0, limits.DISTANCE))

Row = dict[str, Any]


class Plans(Struct, frozen=True):
    rows: list[Row]
    columns: list[str]
    why_none: str
    to: tuple[float, float] | None = None
    gap: float = 0  # from the place that was asked for, to the nearest that can be reached


def find_plans(
    battle: Perspective,
    to: object = None,
    within: float = 0.5,
    *,
    weapon: object = None,
    target: object = None,
    nearest: bool = False,
    **options: Any,
) -> Plans:
    """Plan for a place, or for a shot. If no order will do, there are no rows, and it says why."""
    if (to is None) == (weapon is None and target is None) or (weapon is None) != (target is None):
        raise ValueError(
            "Say where to go, as in plan(to=(3, 5)), or what to shoot at, as in plan(weapon=..., target=...)."
        )
    Helmsman.check(battle, options, ("to", "within", "nearest", "weapon", "target"))
    within, nearest = WITHIN.read(within), Field("nearest", Flag()).read(nearest)
    goal = FiringSolution(battle.position, as_name(weapon), as_name(target)) if to is None else _spot(to)
    columns = [*COLUMNS, *SHOT_COLUMNS * isinstance(goal, FiringSolution)]
    try:
        helm = Helmsman(battle, options)
    except IllegalOrder as refusal:
        return Plans([], columns, str(refusal))
    name = helm.ship.name
    if isinstance(goal, FiringSolution):
        why = f"No manoeuvre brings {goal.weapon.name} to bear on {goal.target.name} this Turn."
        return Plans(_distinct(_to_fire(helm, goal)), columns, why)
    if squares := battle.rulings.squares:
        goal = Spot(nearest_multiple(goal.x), nearest_multiple(goal.y))
    spot, rows = goal, _to_place(helm, goal, within)
    if nearest and not rows:
        spot = (nearest_square if squares else nearest_place)(helm, goal)
        rows = _to_place(helm, spot, within)
    why = (
        f"{name} cannot end within {words.number(within)} VU of {words.place(goal.x, goal.y)} this Turn. "
        "Add nearest=True for the nearest place that it can reach."
    )
    return Plans(_distinct(rows), columns, why, to=(spot.x, spot.y), gap=battle.position.vu(spot, goal))


def _spot(to: object) -> Spot:
    pair = (to.x, to.y) if hasattr(to, "x") and hasattr(to, "y") else to
    return Spot(*Field("to", Point()).read(pair))


def _distinct(rows: list[Row]) -> list[Row]:
    """Rows come best first, so a later one that gets there by the same route adds nothing."""
    firsts = {row["route"]: row for row in reversed(rows)}
    return [row for row in rows if firsts[row["route"]] is row]


def _row(helm: Helmsman, order: Manoeuvre, will_do: Callable[[Course], bool]) -> Row | None:
    """An order with its likeliest good course and likeliest bad one, if it is legal and can succeed."""
    courses = helm.courses(order)
    likeliest = sorted(courses, key=lambda course: -round(courses[course], 12))
    good = [course for course in likeliest if will_do(course)]
    if not good or helm.battle.why_not(order):
        return None
    bad = [course for course in likeliest if course not in good]
    end = good[0].end
    return {
        "order": order,
        "chance": tidy(sum(courses[course] for course in good)),
        "x": round(end.x, 9) + 0.0,
        "y": round(end.y, 9) + 0.0,
        "heading": end.heading,
        "velocity": good[0].velocity,
        "route": _route(helm, good[0]),
        "otherwise": _route(helm, bad[0]) if bad else "",
        "course": good[0],
        "debris": len(debris_on(helm.battle.position, good[0])),
    }


def _route(helm: Helmsman, course: Course) -> str:
    fields = " and ".join(field.name for field in debris_on(helm.battle.position, course))
    return words.route(course) + f"; through {fields}" * bool(fields)


def _to_place(helm: Helmsman, spot: Spot, within: float) -> list[Row]:
    orders = [] if helm.battle.rulings.coasting else [Reposition(spot.x, spot.y, power=_power(helm))]
    position = helm.battle.position

    def is_near(end: Leg) -> bool:
        return position.vu(end, spot) <= within + SLACK

    flown = best_orders(helm, is_near) if position.rulings.squares else orders_to(helm, spot, within)
    found = (_row(helm, order, lambda course: is_near(course.end)) for order in (*orders, *flown))
    return sorted(filter(None, found), key=lambda row: (-round(row["chance"], 12), row["debris"]))


def _power(helm: Helmsman) -> Any:
    return "half" if helm.ship.silent else "full"


def _to_fire(helm: Helmsman, aim: FiringSolution) -> list[Row]:
    found = (_row(helm, order, lambda course: aim.band(course.end) is not None) for order in aim.orders(helm))
    rows = list(filter(None, found))
    for row in rows:
        row["band"] = guns_for(aim.weapon).bands[aim.band(row["course"].end) or 0]
        row["hit"], row["wounds"] = aim.shot(helm, row["order"])
    return sorted(
        rows, key=lambda row: (-round(row["chance"], 12), -round(row["wounds"] or 0, 9), row["debris"])
    )
