"""Hull Integrity, Crew Population and Morale: losing them, and what follows (R6, R8 to R10)."""

from msgspec.structs import replace

from voidnb.dice.questions import Term
from voidnb.rules import limits
from voidnb.rules.events import Note
from voidnb.rules.harm import leave_play
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import note_effect
from voidnb.rules.units import Unit

from .salvos import FATAL_CRITICAL, Target

THIN_CREW, CRIPPLING_CREW = 50, 20
SHAKEN, BREAKING = 60, 40  # Morale
FULL = 100  # Crew Population or Morale
CRIPPLED: Term = ("crippled", -10, "R8")


def _at_most(number: int | None, threshold: int) -> bool:
    return number is not None and number <= threshold


def is_crippled(ship: Unit) -> bool:
    return ship.hull_integrity == 0 or _at_most(ship.crew_population, CRIPPLING_CREW)


def handling(ship: Unit) -> tuple[Term, ...]:
    terms = (
        (ship.crippled, CRIPPLED),
        (_at_most(ship.crew_population, THIN_CREW), ("thin crew", -10, "R9")),
        (_at_most(ship.morale, BREAKING), ("low Morale", -10, "R9")),
    )
    return tuple(term for applies, term in terms if applies)


def nerves(ship: Unit) -> tuple[Term, ...]:
    """What Morale takes off a ship's shots."""
    if not _at_most(ship.morale, SHAKEN):
        return ()
    return (("low Morale", -10 if _at_most(ship.morale, BREAKING) else -5, "R9"),)


def as_reckoned(ship: Unit) -> Unit:
    """A scanned enemy in a side's view, less the damage that it has been seen to take since."""
    scan = ship.scans[0] if ship.unknown and ship.scans else None
    if scan is None or not scan.numbers:
        return ship
    since, then = ship.wounds_seen - scan.wounds_seen, dict(scan.numbers)
    # It may have been mended since: it is in play, and anyone can see whether it is crippled.
    least = (0, 1, 1) if ship.crippled else (1, CRIPPLING_CREW + 1, 1)
    hull, crew, morale = (
        max(low * ship.in_play, (then.get(name) or 0) - since)
        for name, low in zip(("hull_integrity", "crew_population", "morale"), least, strict=True)
    )
    hull *= not (ship.crippled and crew > CRIPPLING_CREW)
    return replace(ship, hull_integrity=hull, crew_population=crew, morale=morale)


def as_target(position: Position, ship: Unit) -> Target:
    hull, crew, morale = ship.hull_integrity or 0, ship.crew_population or 0, ship.morale or 0
    lasts = min(crew, morale, hull) if position.rulings.crippled == "destroyed" else min(crew, morale)
    armour = max(0, (ship.armour or 0) + ship.bonus("resilience"))
    shields = max(0, ship.void_shields - ship.shields_down)
    return Target(shields, armour, max(0, min(hull, crew - CRIPPLING_CREW)), lasts)


def ending(position: Position, ship: Unit) -> tuple[str, str] | None:
    """The clause and the words with which a ship is out of play, if it is."""
    is_shattered = ship.crippled and max(ship.criticals, default=0) >= FATAL_CRITICAL
    if is_shattered or (ship.hull_integrity == 0 and position.rulings.crippled == "destroyed"):
        return "R8", "$unit is destroyed."
    if ship.crew_population == 0:
        return "R9", "$unit has no crew left, and is out of the fight."
    return ("R9", "$unit surrenders.") if ship.morale == 0 or ship.surrendered else None


def refresh(ship: Unit) -> None:
    ship.crippled = is_crippled(ship)
    if not ship.crippled:  # the GM has mended it
        ship.surrendered = ship.surrendered and ship.morale == 0
        ship.criticals = tuple(number for number in ship.criticals if number < FATAL_CRITICAL)


def settle(scene: Scene, ship: Unit) -> None:
    """Do whatever follows from a ship's numbers as they now stand."""
    was_crippled = ship.crippled
    refresh(ship)
    if ship.destroyed:
        return
    if out := ending(scene, ship):
        ship.surrendered = out[1].endswith("surrenders.")
        scene.events.append(Note(ship.name, *out, audience="all"))
        leave_play(scene, ship, destroyed=True)
        return
    if ship.crippled != was_crippled:
        words = "$unit is crippled." if ship.crippled else "$unit is crippled no longer."
        scene.events.append(Note(ship.name, "R8", words, audience="all"))


def lose_hull(ship: Unit, damage: int) -> None:
    ship.wounds += damage  # here, only a running total, for the odds and the simulator
    if ship.hull_integrity is not None:
        ship.hull_integrity = max(0, ship.hull_integrity - damage)


def suffer(ship: Unit, damage: int) -> None:
    lose_hull(ship, damage)
    ship.crew_population = max(0, (ship.crew_population or 0) - damage)
    ship.morale = max(0, (ship.morale or 0) - damage)


def take_damage(scene: Scene, ship: Unit, damage: int) -> None:
    """Damage that has passed its Armour (R6)."""
    if damage:
        suffer(ship, damage)
        facts = ship.hull_integrity or 0, ship.crew_population or 0, ship.morale or 0
        words = "$unit is down to Hull Integrity $1, Crew $2 and Morale $3."
        scene.events.append(Note(ship.name, "R6", words, facts))


def take_critical(scene: Scene, ship: Unit, number: int) -> None:
    ship.criticals = (*ship.criticals, number)[-limits.LIST :]
    condition = scene.critical_table.get(str(number))
    is_in_book = condition is None and number < FATAL_CRITICAL
    words = "$unit suffers critical hit $1" + ": look it up in the book" * is_in_book + "."
    scene.events.append(Note(ship.name, "R10", words, (number,), "all"))
    if condition and len(ship.effects) < limits.LIST:
        note_effect(scene, ship, scene.put(ship, condition), "$unit is under $effect.")
