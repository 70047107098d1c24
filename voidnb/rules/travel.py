"""Following a course, and what a unit meets along it: debris, lookouts and goals (B2, B3)."""

from typing import Literal

from .events import Moved, Note
from .features import Debris, Goal
from .geometry import SLACK, Course, closest_approach, distance
from .goals import counts_for
from .harm import wound
from .numbers import skill_of
from .position import Position, Scene
from .sight import look_out
from .units import Unit


def touches(course: Course, circle: Debris | Goal) -> bool:
    reach = circle.radius + SLACK
    if distance(course, circle) > reach + 2 * course.length:  # a square of a mat may be 1.4 VU
        return False
    return closest_approach(course, circle)[0] <= reach


def debris_on(position: Position, course: Course) -> tuple[Debris, ...]:
    """The fields that a course touches. A ship that does not move meets none."""
    return tuple([field for field in position.debris if touches(course, field)]) if course.length else ()


def check_pilot(position: Position, ship: Unit, officer: str | None = None) -> None:
    """Refuse a ship that has no dice for debris."""
    if skill := position.rulings.game.skills.get("piloting"):
        skill_of(ship, skill, officer)
    else:
        ship.pool("piloting", officer)


def travel(
    scene: Scene,
    unit: Unit,
    course: Course,
    how: Literal["helm", "coast", "straight", "onward"] = "helm",
    early: float = 0,
    officer: str | None = None,
    cleared: tuple[Debris, ...] = (),
) -> None:
    """Move a unit. It ends with `then`, for any field not `cleared` earlier in this Turn."""
    end = course.legs[-1]
    unit.x, unit.y, unit.heading, unit.velocity = end.x, end.y, end.heading, course.velocity
    unit.moved = unit.moved or course.legs[0].length > 0 or end.length > 0
    scene.events.append(Moved(unit.name, course, how, early))
    if scene.has_unseen():
        look_out(scene, unit, course)
    for goal in scene.goals:
        if goal.kind == "reach" and not unit.arrived and counts_for(goal, unit) and touches(course, goal):
            unit.arrived = True
            scene.events.append(Note(unit.name, "T10", "$unit reaches its goal."))
    if scene.debris and unit.kind == "ship":
        for field in debris_on(scene, course):
            if field not in cleared:
                scene.then(_dodge, unit.name, field, officer)


def _dodge(scene: Scene, name: str, field: Debris, officer: str | None) -> None:
    ship = scene.units[name]
    if ship.destroyed:
        return
    game = scene.rulings.game
    if game.dodge(scene, ship, field, officer):
        scene.events.append(Note(name, "B2", "$unit threads $1 unharmed.", (field.name,)))
    else:
        words = game.say("$1 costs $unit $2 Wound(s).")
        scene.events.append(Note(name, "B2", words, (field.name, field.wounds)))
        wound(scene, ship, field.wounds)
