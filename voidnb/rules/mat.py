"""A battle mat's whole squares and eight headings (G5)."""

from .errors import IllegalOrder
from .geometry import nearest_multiple
from .ships import Profile

TURN_STEP = 45


def _shown(*numbers: float) -> str:
    told = ", ".join(f"{number:.10g}".replace("-", "−") for number in numbers)
    return f"({told})" if len(numbers) > 1 else told


def check_whole(what: str, *numbers: float) -> None:
    if (nearest := tuple(map(nearest_multiple, numbers))) != numbers:
        raise IllegalOrder(
            f"{what} cannot be {_shown(*numbers)}, as the mat has only whole squares (G5). "
            f"The nearest is {_shown(*nearest)}.",
            brief="off the squares",
        )


def check_angle(what: str, angle: float) -> None:
    if (nearest := nearest_multiple(angle, TURN_STEP)) != angle:
        raise IllegalOrder(
            f"{what} cannot be {_shown(angle)}°, as the mat allows only multiples of 45° (G5). "
            f"The nearest is {_shown(nearest % 360 if nearest > 0 else nearest)}°.",
            brief="not 45° steps",
        )


def check_on_mat(unit: Profile) -> None:
    check_whole(f"{unit.name}'s place", unit.x, unit.y)
    check_angle(f"{unit.name}'s heading", unit.heading)


def on_mat(unit: Profile) -> dict[str, float]:
    """The nearest legal place and heading."""
    heading = nearest_multiple(unit.heading, TURN_STEP) % 360
    return {"x": nearest_multiple(unit.x), "y": nearest_multiple(unit.y), "heading": heading}
