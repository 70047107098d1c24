"""The next encounter, with a side carried into it, and what changed on the way (C2)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from voidnb.rules import limits
from voidnb.rules.carrying import LASTING, RESTS, Rest, carried
from voidnb.rules.effects import Effects
from voidnb.rules.fields import Field
from voidnb.rules.kinds import Name, OneOf
from voidnb.rules.numbers import tracks_of
from voidnb.rules.position import Position, as_spelt
from voidnb.rules.terms import terms_of
from voidnb.rules.units import Unit, copy_of

from . import words
from .battle import BaseBattle
from .history import History

JOURNEYS = {None: "with no rest", "respite": "after a Respite", "port": "by way of port"}


def carry(battle: BaseBattle, side: str, into: BaseBattle, rest: Rest | None = None) -> BaseBattle:
    """A new battle. Neither of the two that it is made from changes."""
    if not isinstance(into, BaseBattle):
        raise ValueError(
            f"into cannot be {into!r:.80}. Give the next battle, such as vn.load('second.void')."
        )
    if into.has_begun:
        raise ValueError("That battle has been played already. Choose a scenario that has not begun.")
    side = battle.position.check_side(Field("side", Name()).read(side))
    rest = None if rest is None else Field("rest", OneOf(tuple(RESTS))).read(rest)

    # A ship that the scenario hides is hidden again, since the lookouts who saw it may now be elsewhere.
    written = {
        ship.name: replace(into.position.units[ship.name], hidden=ship.hidden)
        for ship in into.history.ships_in(into.position)
    }
    laid_out = carried(battle.position, side, replace(into.position, units=written), rest)
    ships = [unit.as_ship() for unit in laid_out.units.values()]
    opened = BaseBattle(
        ships,
        into.seed,
        laid_out.rulings,
        debris=laid_out.debris,
        bodies=laid_out.bodies,
        goals=laid_out.goals,
        actions=laid_out.actions,
        craft=laid_out.craft,
        captains=into.captains,
        players=into.players,
        title=into.title,
        briefing=into.briefing,
        **terms_of(laid_out),
    )
    units = {name: _with_lasting(unit, laid_out.units[name]) for name, unit in opened.position.units.items()}
    opened.history = History(replace(opened.position, units=units, lost=laid_out.lost), ships)

    heading = f"From {battle.title or 'the last battle'}, {JOURNEYS[rest]}:"
    told = " ".join([heading, *changes(battle.position, side, opened.position)])
    opened.notes = f"{into.notes}\n\n{told}".strip()[: limits.TEXT]
    return opened


def open_with(battle: BaseBattle, conditions: Mapping[str, Effects], lost: tuple[str, ...]) -> None:
    """Give a new battle's opening what earlier battles left, and a `Ship` cannot hold."""
    opening = battle.position
    units = {name: copy_of(unit) for name, unit in opening.units.items()}
    for name in conditions.keys() & units.keys():
        for effect in conditions[name]:
            if effect.side in (None, *opening.sides()):
                units[name].put(effect)
    battle.history.positions[0] = replace(opening, units=units, lost=lost)


def _with_lasting(unit: Unit, source: Unit) -> Unit:
    unit = copy_of(unit)
    for field in LASTING:
        setattr(unit, field, getattr(source, field))
    return unit


def _state(position: Position, ship: Unit, viewer: str | None) -> list[str]:
    """Whatever about a ship can wear or be spent."""
    flying = [unit for unit in position.units.values() if unit.mother == ship.name and not unit.destroyed]
    squadrons = ship.squadrons + sum(unit.kind == "squadron" for unit in flying)
    effects = ship.effects_seen_by(viewer) if viewer else ship.effects
    return [
        *[words.count(ship.wounds, "Wound") if ship.wounds else "no Wounds"] * bool(ship.max_wounds),
        *[ship.game.tell_health(ship)] * (ship.hull_integrity is not None),
        *[f"shields {ship.shields}"] * (ship.shields != "working"),
        *(f"{system} damaged" for system in ship.damaged),
        *[words.count(squadrons, "squadron")] * bool(ship.hangar),
        *[words.count(ship.probes, "probe")] * bool(ship.probes_launched),
        *(f"{name} {now}/{most}" for name, (now, most) in tracks_of(ship).items()),
        *(effect.name for effect in effects if effect.is_condition),
    ]


def changes(here: Position, side: str, there: Position, viewer: str | None = None) -> Iterator[str]:
    """A line for each of the side's ships. A `viewer` is told only of the conditions that it can see."""
    for ship in here.fleet(side):
        if ship.destroyed:
            yield f"{ship.name} {'surrendered' if ship.surrendered else 'was lost'}."
            continue
        arrived = there.units[ship.name]
        before, now = _state(here, ship, viewer), _state(there, arrived, viewer)
        told = f"{ship.name} arrives" + f" with {', '.join(now)}" * bool(now) + "."
        if gone := [each for each in before if each not in now]:
            told += f" It left with {', '.join(gone)}."
        yield told + " Its Emergency Repairs did not last (C1)." * (arrived.wounds > ship.wounds)
    spelt = as_spelt(side, there.sides())
    for ship in there.fleet(spelt):
        if ship.name not in here.units:
            yield f"{ship.name} joins them."
    if points := there.points.get(spelt):
        yield f"They have {', '.join(f'{count} {kind.capitalize()}' for kind, count in points.items())}."
