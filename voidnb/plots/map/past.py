"""What has happened lately: tracks with their turn points, shots and Sweeps."""

from collections.abc import Iterator, Sequence

from voidnb.battle import words
from voidnb.battle.history import Step
from voidnb.plots.style import BAD, MUTED, PAPER, tint
from voidnb.rules.events import Attacked, Moved, Swept
from voidnb.rules.geometry import Course
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .sheet import Label, Mark, Pen, Sheet, arc, at, corners

MOVES = 36  # about how many are drawn, however long the battle
FRESH = 3  # Rounds of track that the frame holds; older track fades
FEW = 3  # units; with more, the angles of older turns would bury their names
MELEE = 6  # units; with more, so would any but those of the ship whose Turn it is
STEPS_A_TURN = 20


def angle(turn: float) -> str:
    return f"{words.number(abs(turn))}° {'starboard' if turn > 0 else 'port'}"


def turn_points(sheet: Sheet, course: Course, colour: str, rank: int | None) -> None:
    """A diamond at each turn and, with a rank, its angle."""
    for leg in course.legs:
        if leg.turn:
            sheet.marks.append(Mark(leg.x, leg.y, "diamond", 7, colour, 0, 0, PAPER, 1))
            if rank is not None:
                gap = 15 if leg is course.end else 7  # a ship may be standing there
                sheet.labels.append(Label(leg.x, leg.y, angle(leg.turn), colour, rank, gap, 10))


def _latest(steps: Sequence[Step], upto: int, since: int, most: int) -> Iterator[Step]:
    """The steps since a Round began, newest first."""
    for index in range(upto - 1, max(upto - most, 0) - 1, -1):
        if steps[index].round < since:
            return
        yield steps[index]


def draw_past(
    sheet: Sheet,
    position: Position,
    steps: Sequence[Step],
    upto: int,
    colours: dict[str, str],
    rounds: int | None,
) -> None:
    """The last `rounds` of each track, and the shots and Sweeps of each ship's latest Turn."""
    units, crowded = position.units, len(position.units) > MOVES
    rounds = max(1, MOVES // max(1, len(units))) if rounds is None else rounds
    lookback = max(rounds, 1)
    for step in _latest(steps, upto, position.round - lookback, (lookback + 1) * len(units) * STEPS_A_TURN):
        giver = units.get(step.ship)
        # A ship's doings are a Round old when its next Turn starts.
        age = position.round - step.round - (giver is not None and giver.last_round < position.round)
        for event in step.events:
            if not isinstance(event, Moved | Attacked | Swept) or not (unit := units.get(event.unit)):
                continue
            labelled = not crowded or step.ship == position.active
            if isinstance(event, Moved):
                if age <= rounds - crowded and rounds:
                    recent = age <= 0 or len(units) <= FEW
                    wanted = len(units) <= MELEE or step.ship == position.active
                    _track(sheet, event, unit, colours[unit.side], age, recent and wanted)
            elif age > 0:
                continue
            elif isinstance(event, Swept):
                _sweep(sheet, event, colours[unit.side])
            elif event.how != "recoil":
                _shot(sheet, event, labelled)


def _track(sheet: Sheet, move: Moved, unit: Unit, colour: str, age: int, labelled: bool) -> None:
    course, fresh = move.course, age <= FRESH
    if unit.kind != "ship":
        if unit.in_play and age <= 1:
            sheet.draw(Pen(tint(colour, 0.55), 1, "dot", layer=2), corners(course), framed=False)
        return
    sheet.draw(Pen(tint(colour, 0.6 if fresh else 0.25), 2, layer=2), corners(course), framed=fresh)
    ink = colour if fresh else tint(colour, 0.55)
    if course.length:
        sheet.marks.append(Mark(*at(course), "circle", 5, PAPER, 0, 0, ink, 1.2))
    if move.how != "straight":
        turn_points(sheet, course, ink, 7 + age if labelled else None)


def _shot(sheet: Sheet, attack: Attacked, labelled: bool) -> None:
    x, y = attack.line[2:]
    pen = Pen(tint(BAD, 0.85), 1.8, layer=4) if attack.hit else Pen(MUTED, 1.2, "2px,4px", layer=4)
    sheet.draw(pen, [attack.line[:2], (x, y)])
    if attack.hit:
        sheet.marks.append(Mark(x, y, "hexagram", 30, tint(BAD, 0.2), 0, 0, BAD, 1))
    if labelled:
        deed = {"fire": "hit", "ram": "rammed", "board": "boarded"}[attack.how]
        harm = words.count(attack.wounds, "Wound") if attack.wounds else "no Wounds"
        told = f"{deed}: {harm}" if attack.hit else "boarders fail" if attack.how == "board" else "miss"
        near = (x + (attack.line[0] - x) * 0.4, y + (attack.line[1] - y) * 0.4)
        sheet.labels.append(Label(*near, told, BAD if attack.hit else MUTED, 6, 5))


def _sweep(sheet: Sheet, sweep: Swept, colour: str) -> None:
    ring = arc(sweep, sweep.radius)
    sheet.draw(Pen(tint(colour, 0.6), 1, "dash", tint(colour, 0.05), layer=0), ring)
    sheet.labels.append(Label(*ring[9], "swept", colour, 6, 4, 10))
