"""Numbers, chances, places and courses in words."""

from voidnb.rules.geometry import Course


def number(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}".replace("-", "−")


def signed(value: float) -> str:
    return ("+" if value >= 0 else "") + number(value)


def count(value: int, one: str, many: str = "") -> str:
    return f"{value} {one if value == 1 else many or one + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def percent(chance: float) -> str:
    """A chance that reads 0% or 100% only when it is certain."""
    if 1e-12 < chance < 0.005 or 0.995 <= chance < 1 - 1e-12:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def place(x: float, y: float) -> str:
    return f"({number(x)}, {number(y)})"


def turn(angle: float) -> str:
    return f"{number(abs(angle))}° to {'starboard' if angle > 0 else 'port'}"


def route(course: Course) -> str:
    """A move as a table with miniatures needs it: "forward 5, 45° to starboard, forward 3; velocity 8"."""
    parts: list[str] = []
    run = 0.0

    def forward(length: float) -> list[str]:
        return [f"forward {count(round(length), 'square') if course.squares else number(length)}"] * (
            length > 0
        )

    for leg in course.legs:
        run += leg.length
        if leg.turn:
            parts += [*forward(run), turn(leg.turn)]
            run = 0
    parts += forward(run)
    return f"{', '.join(parts) or 'no move'}; velocity {course.velocity}"
