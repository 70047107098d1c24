"""Bringing a side's ships out of one battle and into the next (C1, C2)."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import Literal

from frozendict import frozendict

from . import limits
from .effects import Effects
from .game import Game
from .geometry import direction
from .gm.board import remove_unit
from .gm.rest import Port, Respite, land_squadrons
from .position import Position, Scene, as_spelt
from .units import Unit, copy_of, unit_of

Rest = Literal["respite", "port"]
RESTS = {"respite": Respite, "port": Port}
APART = 2  # VU
PLACING = ("x", "y", "heading", "velocity", "power", "hidden", "silent")  # what the next scenario decides
LASTING = ("effects", "probes_launched", "criticals")  # what a unit keeps, beyond the fields of a Ship


def lasting_conditions(ship: Unit, there: Position) -> Effects:
    open_ended = (e for e in ship.effects if e.is_condition and e.turns is None and e.until == "removed")
    return tuple(effect for effect in open_ended if effect.side in (None, *there.sides()))


def _travellers(here: Position, side: str, there: Position, rest: Rest | None) -> Iterator[Unit]:
    """The survivors, as they are at the end of the journey."""
    scene = Scene.without_dice(here)
    for ship in scene.fleet(side):
        if ship.destroyed:
            continue
        land_squadrons(scene, ship)
        ship.wounds += ship.patched
        if ship.max_wounds is not None:
            ship.wounds = min(ship.wounds, ship.max_wounds - (there.rulings.destroyed_at == "reaches"))
        if rest:
            RESTS[rest]().rest(scene, ship)
        fresh = unit_of(ship.as_ship())
        for field in LASTING:
            setattr(fresh, field, getattr(ship, field))
        fresh.effects = lasting_conditions(ship, there)
        yield fresh


def _berths(leader: Unit, there: Position) -> Iterator[Unit]:
    """Free places in line abreast, to starboard of a ship, and to port once those reach the edge."""
    east, north = direction((leader.heading + 90) % 360)
    if there.rulings.squares:
        east, north = round(east), round(north)  # a diagonal square is one VU (G5)
    taken = {(unit.x, unit.y) for unit in there.units.values()}

    def abreast(step: int) -> Iterator[Unit]:
        for apart in count(step, step):
            berth = copy_of(leader)
            berth.x, berth.y = round(leader.x + apart * east, 6), round(leader.y + apart * north, 6)
            if (berth.x, berth.y) not in taken:
                yield berth

    for step in APART, -APART:
        yield from takewhile(there.is_inside, abreast(step))
    raise ValueError(
        f"The next scenario's edges leave no room abreast of {leader.name} for every ship (C2). "
        "Widen them, or list the other ships in it by name."
    )


def _can_fight(ship: Unit, game: Game) -> bool:
    return all(getattr(ship, name) is not None for name in game.guns.target_needs)


def check_carry(here: Position, side: str, there: Position) -> None:
    survivors = [ship for ship in here.fleet(side) if not ship.destroyed]
    if not survivors:
        raise ValueError(f"No ship of {side} survives. Choose another side, or undo their loss.")
    spelt = as_spelt(side, there.sides())
    if not there.fleet(spelt):
        raise ValueError(
            f"The next scenario has no ship of {side} to show where they arrive (C2). "
            f"Give it one. Its sides are {', '.join(there.sides()[:10])}."
        )
    old, new = here.rulings.game, there.rulings.game
    for ship in survivors:
        if _can_fight(ship, old) and not _can_fight(ship, new):
            raise ValueError(
                f"The next scenario is for {new.title}, and {ship.name} has statistics only for {old.title}. "
                "Choose a scenario of the same game."
            )
        if (namesake := there.units.get(ship.name)) and namesake.side != spelt:
            raise ValueError(
                f"In the next scenario {ship.name} belongs to {namesake.side}, not {side}. "
                "Rename that ship, or change its side."
            )


def carried(here: Position, side: str, there: Position, rest: Rest | None) -> Position:
    """`there`, with the side's survivors in it and without its lost ships. No Turn has been started."""
    check_carry(here, side, there)
    scene, spelt = Scene.without_dice(there), as_spelt(side, there.sides())
    own = there.fleet(spelt)
    berths, newcomers = _berths(own[0], there), []
    for ship in _travellers(here, side, there, rest):
        if there.rulings.game.is_wrecked(there, ship):
            raise ValueError(
                f"By the next scenario's rulings, {ship.name} is too damaged to be in play. "
                "Go by way of port, or mend it first."
            )
        berth = there.units.get(ship.name) or next(berths)
        for field in PLACING:
            setattr(ship, field, getattr(berth, field))
        ship.side = spelt
        if ship.name in there.units:
            scene.units[ship.name] = ship
        else:
            ship.velocity = min(ship.velocity, ship.speed)
            newcomers.append(ship)
    units = list(scene.units.values())
    after = list(scene.units).index(own[-1].name) + 1
    scene.units = {unit.name: unit for unit in (*units[:after], *newcomers, *units[after:])}

    # A later scenario may list a ship that was lost several battles ago, so their names travel too.
    fighting = {ship.name: ship.destroyed for ship in here.fleet(side)}
    lost = [name for name in dict.fromkeys((*here.lost, *fighting)) if fighting.get(name, True)]
    for ship in own:
        if ship.name in lost:
            remove_unit(scene, ship.name)
    scene.lost = tuple(dict.fromkeys((*there.lost, *lost)))[-limits.UNITS :]
    if side in here.points:
        scene.points = there.points | {spelt: there.points.get(spelt, frozendict()) | here.points[side]}
    return scene.position()
