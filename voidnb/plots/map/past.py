"""What has happened lately: tracks with their turn points, shots and Sweeps."""

from collections.abc import Iterator, Sequence

from voidnb.battle import words
from voidnb.battle.history import Step
from voidnb.plots.style import BAD, MUTED, tint
from voidnb.rules.events import Attacked, Moved, Swept
from voidnb.rules.geometry import Course
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .canvas import SHOTS, TRACKS, Canvas, Label, Pen, Pin, Tip, at, corners, range_edge
from .pieces import FEW

MOVES = 24  # about how many are drawn, however long the battle
FADES = 0.55, 0.3, 0.14  # the strength of a track, by its age in Rounds
SHOTS_DRAWN = 6  # the latest; in a melee, more would hide the ships
STEPS_A_TURN = 20


def angle(turn: float) -> str:
    return f"{words.number(abs(turn))}° {'starboard' if turn > 0 else 'port'}"


def turn_points(canvas: Canvas, course: Course, pen: Pen, size: float, whose: str = "") -> None:
    """A diamond at each turn, which tells its angle."""
    for leg in course.legs:
        if leg.turn:
            canvas.stamp(pen, Pin(leg.x, leg.y), "diamond", size)
            canvas.tips.append(Tip(leg.x, leg.y, [angle(leg.turn), whose]))


def _latest(steps: Sequence[Step], upto: int, since: int, most: int) -> Iterator[Step]:
    """The steps since a Round began, newest first."""
    for index in range(upto - 1, max(upto - most, 0) - 1, -1):
        if steps[index].round < since:
            return
        yield steps[index]


def draw_past(
    canvas: Canvas,
    position: Position,
    steps: Sequence[Step],
    upto: int,
    colours: dict[str, str],
    rounds: int | None,
) -> None:
    """The last `rounds` of each track, and the shots and Sweeps of each ship's latest Turn."""
    units, crowded = position.units, len(position.units) > MOVES
    rounds = max(1, MOVES // max(1, len(units))) if rounds is None else rounds
    lookback, shots = max(rounds, 1), 0
    for step in _latest(steps, upto, position.round - lookback, (lookback + 1) * len(units) * STEPS_A_TURN):
        giver = units.get(step.ship)
        # A ship's doings are a Round old when its next Turn starts.
        age = position.round - step.round - (giver is not None and giver.last_round < position.round)
        for event in step.events:
            if not isinstance(event, Moved | Attacked | Swept) or not (unit := units.get(event.unit)):
                continue
            if isinstance(event, Moved):
                if age <= rounds - crowded and rounds:
                    framed = len(units) <= FEW or unit.name == position.active  # or ships would be specks
                    _track(canvas, event, unit, colours[unit.side], max(age, 0), step.round, framed)
            elif age > 0:
                continue
            elif isinstance(event, Swept):
                _sweep(canvas, event, colours[unit.side], position.rulings.squares)
            elif event.how != "recoil" and (shots := shots + 1) <= SHOTS_DRAWN:
                _shot(canvas, event, units.get(event.target))


def _track(canvas: Canvas, move: Moved, unit: Unit, colour: str, age: int, round: int, framed: bool) -> None:
    course, ink = move.course, tint(colour, FADES[min(age, len(FADES) - 1)])
    if unit.kind != "ship":
        if unit.in_play and age <= 1:
            canvas.draw(
                Pen(tint(colour, FADES[0]), 1, "1px,3px", layer=TRACKS), corners(course), framed=False
            )
        return
    pen = Pen(ink, 1.6, layer=TRACKS)
    canvas.draw(pen, corners(course), framed=framed and not age)
    if move.how != "straight":
        turn_points(canvas, course, pen, 6, f"{unit.name}, Round {round}")


def _shot(canvas: Canvas, attack: Attacked, target: Unit | None) -> None:
    start, (x, y) = attack.line[:2], attack.line[2:]
    hit = Pen(tint(BAD, 0.5), 1.2, fill=tint(BAD, 0.25), layer=SHOTS)
    miss = Pen(tint(MUTED, 0.6), 1, "2px,4px", layer=SHOTS)
    canvas.draw(hit if attack.hit else miss, [start, (x, y)])
    if attack.hit:
        size = 32 * canvas.shrink if target and at(target) == (x, y) else 9
        canvas.stamp(hit, Pin(x, y), "burst", size)
    deed = {"fire": "hit", "ram": "rammed", "board": "boarded"}[attack.how]
    harm = words.harm_of(attack)
    told = f"{deed}: {harm}" if attack.hit else "boarders fail" if attack.how == "board" else "miss"
    who = f"{attack.unit} at {attack.target}"
    canvas.tips.append(Tip((start[0] + x) / 2, (start[1] + y) / 2, [told, who, attack.weapon], 44))


def _sweep(canvas: Canvas, sweep: Swept, colour: str, squares: bool) -> None:
    ring = range_edge(sweep, sweep.radius, squares)
    canvas.draw(Pen(tint(colour, 0.5), 1, "5px,4px", tint(colour, 0.05)), ring)
    canvas.labels.append(Label(*ring[9], "swept", colour, 6, 4, 11, towards=45))
