"""What one side knows of a position, and of what happened (B3, B4)."""

from collections.abc import Iterable
from typing import Any

from frozendict import frozendict
from msgspec.structs import replace

from voidnb.dice.live import Roll

from .actions.sensors import FACTS
from .events import OPEN_ROLL, Attacked, Event, Moved, Note
from .own_actions import actions_among
from .position import Position
from .ships import HULLS
from .units import Unit

PUBLIC = (
    *("name", "hull", "side", "kind", "x", "y", "heading", "velocity", "defence", "resilience"),
    *("destroyed", "escaped", "last_round", "initiative", "wounds_seen", "arcs_seen"),
)
SECRET = tuple(f for f in Unit.__struct_fields__ if f not in (*PUBLIC, "effects", "scans", "unknown"))


def known_unit(position: Position, unit: Unit, side: str) -> Unit:
    """A unit as `side` knows it. The fields named in `unknown` hold only what its hull suggests."""
    effects = unit.effects and unit.effects_seen_by(side)
    if unit.side == side:
        if unit.lapsed and unit.lapsed.effects:
            ended = tuple(effect for effect in unit.lapsed.effects if effect.is_seen(side, side))
            unit = replace(unit, lapsed=replace(unit.lapsed, effects=ended))
        return replace(unit, hidden=unit.lurking, seen_by=(), scans=(), effects=effects, notes="")
    if unit.kind == "ship":
        speed, max_wounds = HULLS[unit.hull].usual_speed, HULLS[unit.hull].usual_max_wounds
    else:
        speed, max_wounds = position.craft[unit.hull].speed, position.craft[unit.hull].max_wounds
    game = position.rulings.game
    facts: dict[str, Any] = {name: getattr(unit, name) for name in PUBLIC + game.public} | {
        "effects": effects
    }
    if scan := unit.scan_by(side):
        learnt = [field for fact in scan.learnt for field in FACTS[fact]]
        facts |= {name: getattr(scan, name) for name in ("speed", "wounds", "weapons", *learnt)}
        facts |= dict(scan.numbers, scans=(scan,))
    guesses: dict[str, Any] = {"speed": speed, "max_wounds": max_wounds, "squadrons": 0, "probes": 0}
    guesses |= game.guesses(unit) if unit.kind == "ship" else {}
    return Unit(**guesses | facts, unknown=tuple(name for name in SECRET if name not in facts))


def known_position(position: Position, side: str) -> Position:
    """The position with nothing in it that `side` has not observed."""
    seen = [unit for unit in position.units.values() if unit.visible_to(side)]
    units = {unit.name: known_unit(position, unit, side) for unit in seen}
    bodies = tuple(
        body.but(analysed_by=[side])
        if side in body.analysed_by
        else body.but(findings="", dn=3, analysed_by=())
        for body in position.bodies
    )
    goals = tuple(
        replace(goal, ships=named, count=min(goal.count, len(named)) if goal.ships else goal.count)
        for goal in position.goals
        if goal.side == side and ((named := tuple(n for n in goal.ships if n in units)) or not goal.ships)
    )
    active = position.active if position.active in units else ""
    own = (unit for unit in seen if unit.side == side and unit.kind == "ship")
    p, actions = position, actions_among(position.actions, own) if position.actions else ()
    points = frozendict({side: p.points[side]} if side in p.points else {})
    table = frozendict({n: each for n, each in p.critical_table.items() if each.seen_by == "all"})
    setting = p.rulings, p.craft, p.debris, bodies, goals, p.victor, actions
    return Position(units, p.round, active, *setting, points, p.rounds, p.bounds, (), table, p.drawn)


def known_events(events: Iterable[Event], before: Position, after: Position, side: str) -> tuple[Event, ...]:
    """The events that `side` saw, with what it could not see taken out of them."""

    def is_own(name: str) -> bool:
        unit = after.units.get(name) or before.units.get(name)
        return unit is not None and unit.side == side

    def is_seen(name: str, *positions: Position) -> bool:
        return not name or any(name in p.units and p.units[name].visible_to(side) for p in positions)

    known: list[Event] = []
    for event in events:
        if isinstance(event, Note):
            told = event.audience == "all" or (event.audience == "own" and is_own(event.unit))
            if told and is_seen(event.unit, before, after) and is_seen(event.other, before, after):
                known.append(event)
        elif isinstance(event, Roll) and not event.unit:
            known += [event] * (event.attempt.clause == OPEN_ROLL)
        elif is_own(event.unit) and not (isinstance(event, Attacked) and event.how == "recoil"):
            known.append(event)
        elif isinstance(event, Moved) and is_seen(event.unit, before):
            known.append(Moved(event.unit, event.course, "straight" if event.how == "straight" else "helm"))
        elif isinstance(event, Attacked) and is_seen(event.unit, after) and is_seen(event.target, after):
            # The other side rolled this damage, and the Resilience that it met would show the gun's AP.
            known.append(replace(event, weapon="", base=None, resilience=0))
    return tuple(known)
