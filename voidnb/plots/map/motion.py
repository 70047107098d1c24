"""What moved and fired between two pictures, for the front end to play."""

from collections.abc import Sequence

from voidnb.battle.history import Step
from voidnb.plots.style import BAD, MUTED, Json
from voidnb.rules.events import Attacked, Moved
from voidnb.rules.geometry import Course, Facing

MOST = 48  # moves and shots; the eye could follow no more


def _poses(course: Course) -> list[list[float]]:
    """Where it is and how it heads, at the start and after each run."""
    stops: list[Facing] = [course, *course.legs]
    return [[round(each.x, 3), round(each.y, 3), round(each.heading, 1)] for each in stops]


def motion(steps: Sequence[Step]) -> list[Json]:
    played: list[Json] = []
    for event in (event for step in steps for event in step.events):
        if isinstance(event, Moved):
            played.append({"unit": event.unit, "poses": _poses(event.course)})
        elif isinstance(event, Attacked) and event.how != "recoil":
            line = [round(each, 3) for each in event.line]
            played.append({"line": line, "hit": event.hit, "color": BAD if event.hit else MUTED})
    return played[-MOST:]
