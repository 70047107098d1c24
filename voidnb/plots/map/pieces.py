"""What stands on the map: ships, squadrons, probes and wrecks, and debris, bodies and goals."""

import math
import random
from functools import lru_cache
from itertools import cycle

from voidnb.battle import words
from voidnb.battle.report import Status
from voidnb.plots.cards.ships import health_of, wounds_of
from voidnb.plots.style import ACCENT, FAINT, MUTED, PAPER, ROCK, Json, text, tint
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.geometry import Course, Spot, lay_course
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.turns import coasting_course
from voidnb.rules.units import Unit

from .canvas import (
    GROUND,
    TRACKS,
    TRIM,
    UNITS,
    XY,
    Canvas,
    Label,
    Pen,
    Pin,
    Tip,
    ahead,
    arc,
    at,
    corners,
    edged,
    scatter,
    solid,
)
from .outlines import LENGTHS

# Each side's ships wear a badge, so that sides can be told apart without colour.
BADGES = ("circle", "square", "cross", "diamond", "x", "star", "hourglass", "bowtie")
FEW = 3  # units, whose names have room on any map
MELEE = 9  # units, past which only the active ship's arrow is bright
CROWD = 40  # units, past which only it has one
ROCKS = 26


def shape_of(unit: Unit) -> str:
    if unit.kind != "ship":
        return "circle" if unit.kind == "probe" else "squadron"
    return unit.hull if unit.speed or unit.unknown else "station"


def size_of(canvas: Canvas, unit: Unit) -> float:
    """Its length in pixels."""
    return LENGTHS[shape_of(unit)] * (canvas.shrink if unit.kind == "ship" else 1)


def _tip(unit: Unit, status: Status, size: float) -> Tip:
    lines = [
        unit.name,
        f"{unit.hull if unit.kind == 'ship' else unit.kind}, {unit.side}",
        f"at {words.place(unit.x, unit.y)}, heading {words.number(unit.heading)}°, velocity {unit.velocity}",
        unit.fate or wounds_of(status),
        *status.effects,
    ]
    return Tip(unit.x, unit.y, lines, size + 6, unit.name)


def _drift(unit: Unit, rulings: Rulings) -> Course | None:
    if not unit.unknown:
        return coasting_course(unit, rulings)
    # An enemy's Speed and power are secret, so its arrow is the velocity that all can see.
    moving = rulings.coasting and unit.velocity and unit.kind == "ship" and unit.in_play
    return lay_course(unit, [(unit.velocity, 0)], unit.velocity, rulings.squares) if moving else None


def _hull(canvas: Canvas, unit: Unit, size: float, colour: str, badge: str) -> None:
    pin = Pin(unit.x, unit.y, unit.name, True)
    if unit.destroyed:
        pen = Pen(tint(MUTED, 0.8), 1, "3px,2px", tint(FAINT, 0.35), TRACKS)
    elif unit.hidden or unit.escaped:
        pen = Pen(colour, 1.3, "2px,2px" if unit.escaped else "solid", tint(colour, 0.15), UNITS)
    else:
        pen = edged(colour)
    canvas.stamp(pen, pin, shape_of(unit), size, unit.heading)
    canvas.obstacles.append((unit.x, unit.y, size * 0.38))
    if badge and unit.kind == "ship" and unit.in_play:
        canvas.stamp(edged(colour) if unit.hidden else solid(PAPER, TRIM), pin, badge, 1.5 + size / 14)


def _name(unit: Unit, roomy: bool) -> str:
    """Where room is short, a hull's own look must tell its state, and a craft's colour its side."""
    if not roomy:
        return unit.name.removeprefix(f"{unit.mother} ")
    fate = "wreck" if unit.fate == "destroyed" else unit.fate
    states = {fate: bool(fate), "hidden": unit.hidden, "silent": unit.silent}
    return unit.name + next((f" ({state})" for state, holds in states.items() if holds), "")


def draw_units(
    canvas: Canvas, position: Position, colours: dict[str, str], selected: str | None, steered: str | None
) -> None:
    """Every unit, with an arrow to where it will coast, except for the one being `steered`."""
    melee, crowded = len(position.units) > MELEE, len(position.units) > CROWD
    badges = dict(zip(colours, cycle(BADGES))) if len(colours) > 1 and not crowded else {}
    letters = 13 if canvas.shrink > 0.9 else 12 if canvas.shrink > 0.6 else 10
    for unit in position.units.values():
        x, y, colour, size = unit.x, unit.y, colours[unit.side], size_of(canvas, unit)
        status, active = Status(unit, position.round), unit.name == position.active and unit.in_play
        name = _name(unit, not melee and (canvas.shrink == 1 or len(position.units) <= FEW))
        ringed = active or unit.name == selected
        if ringed:
            ink = ACCENT if unit.name == selected else colour
            pen = Pen(tint(ink, 0.65), 1.2, fill=tint(ink, 0.1), layer=TRACKS)
            canvas.stamp(pen, Pin(x, y, unit.name, True), "ring", size + 16)
        _hull(canvas, unit, size, colour, badges.get(unit.side, ""))
        canvas.tips.append(_tip(unit, status, size))
        gap = size / 2 + (12 if ringed or unit.name in canvas.targets else 4)
        abeam = 90 if 45 < (unit.heading + 90) % 180 < 135 else 180
        if unit.kind == "ship" and unit.in_play:
            health = health_of(status)
            label = Label(x, y, name, colour, 1 - ringed, gap, letters, True, abeam, unit.name, health)
            canvas.labels.append(label)
        elif unit.in_play or unit.kind == "ship":
            ink, rank = (colour, 4) if unit.in_play else (tint(MUTED, 0.8), 6)
            canvas.labels.append(Label(x, y, name, ink, rank, gap, min(letters, 11), unit=unit.name))
        if unit.in_play:
            canvas.framed.append((x, y))
        coasts = unit.name != steered and (ringed or not crowded)
        if coasts and (course := _drift(unit, position.rulings)) and course.length:
            bright = ringed or not melee
            ink = tint(colour, 0.8 if bright else 0.35)
            canvas.draw(Pen(ink, 1.3, "4px,4px", layer=TRACKS), corners(course), framed=bright)
            if bright:
                canvas.stamp(edged(colour), Pin(*at(course.end)), "arrow", 11 * canvas.shrink, unit.heading)


def side_key(position: Position, colours: dict[str, str]) -> list[Json]:
    """A legend of the sides' badges, unless the ships' own labels say as much."""
    sides = position.sides()
    if not 1 < len(sides) <= len(BADGES) or all(side in position.units for side in sides):
        return []
    return [
        scatter([(None, None)], "markers", name=text(side[:30]), showlegend=True)
        | {"marker": {"symbol": badge, "color": colours[side], "size": 9}}
        for side, badge in zip(colours, cycle(BADGES))
        if side in sides
    ]


def _feature(canvas: Canvas, piece: Debris | Body | Goal, pen: Pen, name: str, ink: str, *about: str) -> None:
    canvas.draw(pen, arc(piece, piece.radius))
    canvas.labels.append(Label(piece.x, piece.y - piece.radius, name, ink, 5, 5, towards=180))
    canvas.tips.append(Tip(piece.x, piece.y, [piece.name, *about], 44, piece.name))


@lru_cache(maxsize=64)
def _rocks(field: Debris) -> list[list[XY]]:
    """The same rocks each time, wherever the field is moved."""
    luck, rocks = random.Random(field.name), []
    for index in range(ROCKS):
        out = field.radius * 0.9 * math.sqrt((index + 0.5) / ROCKS)
        centre = Spot(*ahead(field, index * 137.5 + luck.uniform(-25, 25), out))
        size = field.radius * (0.02 + 0.06 * luck.random() ** 3)
        rocks.append([ahead(centre, turn, size * luck.uniform(0.7, 1.3)) for turn in range(0, 360, 72)])
    return rocks


def _edges(canvas: Canvas, bounds: tuple[float, float, float, float], squares: bool) -> None:
    west, south, east, north = bounds
    if squares:  # round the outermost squares, and not through them
        west, south = math.ceil(west) - 0.5, math.ceil(south) - 0.5
        east, north = math.floor(east) + 0.5, math.floor(north) + 0.5
    outline = [(west, south), (west, north), (east, north), (east, south), (west, south)]
    canvas.draw(Pen(tint(MUTED, 0.8), 1.6, "10px,6px"), outline, framed=False)


def draw_features(canvas: Canvas, position: Position, colours: dict[str, str], side: str | None) -> None:
    if position.bounds:
        _edges(canvas, position.bounds, position.rulings.squares)
    for field in position.debris:
        game = position.rulings.game
        risk = f"debris: {game.tell_debris(field)}, or {game.say(words.count(field.wounds, 'Wound'))}"
        _feature(canvas, field, Pen(tint(ROCK, 0.45), 1, "2px,3px", tint(ROCK, 0.09)), field.name, ROCK, risk)
        canvas.paths[solid(tint(ROCK, 0.55), GROUND)] += _rocks(field)
    for body in position.bodies:
        # A side is not told a body's DN, and its view holds only a stand-in.
        about = f"DN {body.dn} to analyse" if side is None else "" if body.analysed_by else "not analysed"
        findings = body.findings if len(body.findings) < 90 else f"{body.findings[:89]}…"
        _feature(
            canvas, body, Pen(tint(MUTED, 0.7), 1, fill=tint(FAINT, 0.4)), body.name, MUTED, about, findings
        )
        # Its sunlit side is a crescent.
        lit = arc(body, body.radius, 225, 180)
        edge = [((x + body.x + y - body.y) / 2, (y + body.y + x - body.x) / 2) for x, y in lit]
        inner = [((x + 2 * ex) / 3, (y + 2 * ey) / 3) for (x, y), (ex, ey) in zip(lit, edge, strict=True)]
        canvas.draw(solid(tint(MUTED, 0.3), GROUND), lit + inner[::-1], framed=False)
    for goal in position.goals:
        if goal.kind == "reach":
            colour = colours.get(goal.side, MUTED)
            pen = Pen(tint(colour, 0.8), 1.3, "8px,5px", tint(colour, 0.08))
            _feature(
                canvas, goal, pen, f"Goal: {goal.side}", colour, words.tell_goal(goal, position.rulings.game)
            )
            canvas.stamp(edged(colour), Pin(*at(goal)), "star", 13)
