"""What stands on the map: ships, squadrons, probes and wrecks, and debris, bodies and goals."""

from itertools import cycle

from voidnb.battle import words
from voidnb.battle.report import Status
from voidnb.plots.cards.ships import wounds_of
from voidnb.plots.style import ACCENT, FAINT, MUTED, PAPER, WARN, Json, text, tint
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.geometry import Course, lay_course
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import HULLS
from voidnb.rules.turns import coasting_course
from voidnb.rules.units import Unit

from .sheet import Label, Mark, Pen, Piece, Sheet, arc, at, corners, scatter

# Each side's ships wear a badge, so that sides can be told apart without colour.
BADGES = ("circle", "square", "cross", "diamond", "x", "star", "hourglass", "bowtie")
CROWD = 40  # units, past which all are drawn smaller


def _hull(unit: Unit, size: float, colour: str, badge: str) -> list[Mark]:
    """A hull with a prow and fins. Plotly shifts symbols only backwards, so the triangles are turned."""
    x, y, heading = unit.x, unit.y, unit.heading

    def shape(ink: str, inset: float) -> list[Mark]:
        beam = size * 0.46 - 2 * inset
        return [
            Mark(
                x, y, "line-ns", (size * 0.7 - inset) / 1.4, ink, heading, size * 0.15 - inset / 2, ink, beam
            ),
            Mark(x, y, "arrow-down", beam, ink, heading + 180, size * 0.19 + beam),
            Mark(
                x, y, "arrow-down", size * 0.76 - 3.2 * inset, ink, heading + 180, size * 0.26 - 2.2 * inset
            ),
        ]

    hollow = shape(PAPER, 1.4) if unit.hidden else []
    return [*shape(colour, 0), *hollow, Mark(x, y, badge, size * 0.24, colour if unit.hidden else PAPER)]


def _token(unit: Unit, size: float, colour: str, badge: str) -> list[Mark]:
    x, y = at(unit)
    if unit.destroyed:
        return [Mark(x, y, "x-thin", size * 0.6, MUTED, 0, 0, MUTED, 2.5)]
    if unit.escaped:
        return [Mark(x, y, "hexagram-open", size * 0.8, colour, 0, 0, colour, 1.5)]
    fill, trim = (PAPER, colour) if unit.hidden else (colour, PAPER)
    if unit.kind == "ship" and (unit.speed or unit.unknown):
        return _hull(unit, size, colour, badge)
    symbol = (
        "circle" if unit.kind == "probe" else "star-triangle-up" if unit.kind == "squadron" else "octagon"
    )
    token = [
        Mark(x, y, symbol, size * (0.75 if unit.kind == "ship" else 1), fill, unit.heading, 0, colour, 1.5),
        Mark(x, y, badge, size * 0.3, trim),
    ]
    if unit.kind == "ship":  # a station still has a bow, for its arcs
        token.insert(0, Mark(x, y, "diamond-tall", size * 0.4, colour, unit.heading + 180, size * 0.45))
    return token


def _size(unit: Unit) -> float:
    if unit.kind != "ship":
        return 9 if unit.kind == "probe" else 11
    return 25 if HULLS[unit.hull].largest_turn < 90 else 21


def _hover(unit: Unit, round: int) -> str:
    status = Status(unit, round)
    lines = [
        f"{unit.hull}, {unit.side}",
        f"at {words.place(unit.x, unit.y)}, heading {words.number(unit.heading)}°, velocity {unit.velocity}",
        "destroyed" if unit.destroyed else "escaped" if unit.escaped else wounds_of(status),
        *status.effects,
    ]
    return "<br>".join([f"<b>{text(unit.name)}</b>", *map(text, filter(None, lines))])


def _drift(unit: Unit, rulings: Rulings) -> Course | None:
    if not unit.unknown:
        return coasting_course(unit, rulings)
    # An enemy's Speed and power are secret, so its arrow is the velocity that all can see.
    moving = rulings.coasting and unit.velocity and unit.kind == "ship" and unit.in_play
    return lay_course(unit, [(unit.velocity, 0)], unit.velocity) if moving else None


def draw_units(
    sheet: Sheet, position: Position, colours: dict[str, str], selected: str | None, steered: str | None
) -> None:
    """Every unit, with an arrow to where it will coast, except for the one being `steered`."""
    badges = dict(zip(colours, cycle(BADGES)))
    crowded = len(position.units) > CROWD
    for unit in sorted(position.units.values(), key=lambda unit: (unit.in_play, unit.kind != "ship")):
        x, y, colour, size = unit.x, unit.y, colours[unit.side], _size(unit) * (0.7 if crowded else 1)
        active = unit.name == position.active and unit.in_play
        if active:
            sheet.marks.append(Mark(x, y, "circle-open", size * 1.65, colour, 0, 0, colour, 1.2))
        if unit.name == selected:
            sheet.marks.append(Mark(x, y, "circle", size * 1.65, tint(ACCENT, 0.18), 0, 0, ACCENT, 2))
        sheet.tokens += _token(unit, size, colour, badges[unit.side])
        sheet.pieces.append(
            Piece(x, y, unit.name, _hover(unit, position.round), size * (1.2 + 0.4 * (not unit.in_play)))
        )
        states = {
            "wreck": unit.destroyed,
            "escaped": unit.escaped,
            "hidden": unit.hidden,
            "silent": unit.silent,
        }
        name = unit.name + next((f" ({state})" for state, holds in states.items() if holds), "")
        if unit.kind == "ship" and unit.in_play:
            rank = 0 if active or unit.name == selected else 1
            gap = size * (0.65 if rank else 0.8) + 3  # a ring needs more room
            sheet.labels.append(
                Label(x, y, name, colour, rank, gap, 10 if crowded else 12, True, of_ship=True)
            )
        else:
            sheet.labels.append(Label(x, y, name, colour if unit.in_play else MUTED, 4, size * 0.6 + 4, 10))
        if unit.in_play or unit.kind == "ship":
            sheet.framed.append((x, y))
        if unit.name != steered and (course := _drift(unit, position.rulings)) and course.length:
            sheet.draw(Pen(tint(colour, 0.8), 1.3, "5px,3px", layer=3), corners(course))
            sheet.marks.append(Mark(*at(course.end), "arrow", 8, colour, unit.heading))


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


def _feature(
    sheet: Sheet, piece: Debris | Body | Goal, pen: Pen, name: str, colour: str, *about: str
) -> None:
    sheet.draw(pen, arc(piece, piece.radius))
    sheet.labels.append(Label(piece.x, piece.y + piece.radius, name, colour, 5, 4, spot="top center"))
    hover = "<br>".join([f"<b>{text(piece.name)}</b>", *map(text, filter(None, about))])
    sheet.pieces.append(Piece(piece.x, piece.y, piece.name, hover, 34))  # the smaller of two takes a click


def draw_features(sheet: Sheet, position: Position, colours: dict[str, str], side: str | None) -> None:
    for field in position.debris:
        pen = Pen(tint(WARN, 0.5), 1, "dot", tint(WARN, 0.07), ".", layer=0)
        risk = f"debris: DN {field.dn}, or {words.count(field.wounds, 'Wound')}"
        _feature(sheet, field, pen, f"{field.name}, DN {field.dn}", WARN, risk)
    for body in position.bodies:
        # A side is not told a body's DN, and its view holds only a stand-in.
        about = f"DN {body.dn} to analyse" if side is None else "" if body.analysed_by else "not analysed"
        findings = body.findings if len(body.findings) < 90 else f"{body.findings[:89]}…"
        pen = Pen(MUTED, 1, "solid", tint(FAINT, 0.45), layer=0)
        _feature(sheet, body, pen, body.name, MUTED, about, findings)
        sheet.marks.append(Mark(*at(body), "circle", 5, MUTED))
    for goal in position.goals:
        if goal.kind == "reach":
            colour = colours.get(goal.side, MUTED)
            pen = Pen(colour, 1.5, "dashdot", tint(colour, 0.07), layer=0)
            _feature(sheet, goal, pen, f"Goal: {goal.side}", colour, words.tell_goal(goal))
            sheet.marks.append(Mark(*at(goal), "star-open", 11, colour, 0, 0, colour, 1.5))
