"""What is seen: hidden units, attacks, and the end of Silent Running (A11, B3)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from .effects import Effect
from .events import Note
from .geometry import SLACK, Course, arcs_of, closest_range
from .position import Scene
from .units import Unit


def reveal(scene: Scene, unit: Unit, sides: Iterable[str]) -> bool:
    """Show a unit to some sides. Say whether that was news to any of them."""
    news = [side for side in sides if not unit.visible_to(side)]
    if news:
        seen_by = {*unit.seen_by, *news}
        unit.hidden = any(
            other.side not in seen_by and other.side != unit.side for other in scene.units.values()
        )
        unit.seen_by = tuple(sorted(seen_by)) if unit.hidden else ()
    return bool(news)


def break_cover(scene: Scene, attacker: Unit) -> None:
    """An attack shows a unit to everyone, and ends its silence."""
    if attacker.hidden:
        scene.events.append(Note(attacker.name, "B3", "$unit attacks from hiding, and is seen.", (), "gm"))
        attacker.hidden, attacker.seen_by = False, ()
    attacker.lurking = False
    _end_silence(scene, attacker, "$unit's attack ends its silence.")


def _end_silence(scene: Scene, unit: Unit, words: str) -> None:
    """End Silent Running, and every other effect that lasts until its unit gives itself away."""
    for effect in unit.end_effects("it attacks"):
        note_effect(scene, unit, effect, words if effect.clause == "A11" else "$unit is no longer under $1.")


def note_effect(scene: Scene, unit: Unit, effect: Effect, words: str) -> None:
    """Tell those who can see an effect of it. `$1` is its name, and `$effect` all that it does."""
    whole = effect if "$effect" in words else None
    note = Note(unit.name, effect.clause, words, (effect.name,), effect.seen_by, effect=whole)
    if effect.seen_by == "own" and effect.side not in (None, unit.side):
        # A note's own side is that of its unit, so one of the owner's ships tells of it.
        teller = next((each.name for each in scene.units.values() if each.side == effect.side), "")
        note = replace(note, unit=teller, other=unit.name, words=words.replace("$unit", "$other"))
    scene.events.append(note)


def witness_shot(attacker: Unit, target: Unit) -> None:
    """Let everyone remember the arc into which a ship has fired."""
    if attacker.kind == target.kind == "ship" and not target.hidden:
        arcs = arcs_of(attacker, target)
        if len(arcs) == 1 and arcs[0] not in attacker.arcs_seen:
            attacker.arcs_seen = tuple(sorted((*attacker.arcs_seen, *arcs)))


def witness_wounds(target: Unit, wounds: int) -> None:
    """Let the sides that can see a unit remember the Wounds that an attack has caused it."""
    if not target.hidden:
        target.wounds_seen += wounds
        return
    # The public count would tell of it to a side that finds the unit later.
    target.scans = tuple(
        replace(scan, wounds_seen=scan.wounds_seen - wounds) if target.visible_to(scan.side) else scan
        for scan in target.scans
    )


def _in_sight(scene: Scene, mover: Unit, course: Course | None = None) -> Iterator[Unit]:
    """Each enemy that a unit passes, or lies, within visual range of, where either is unseen."""
    for other in scene.units.values():
        secret = mover.hidden or other.hidden or mover.lurking or other.lurking
        if secret and other.side != mover.side and other.in_play:
            gap = closest_range(course, other)[0] if course else scene.vu(mover, other)
            if (gap - SLACK) * scene.rulings.km_per_vu <= scene.rulings.visual_range:
                yield other


def look_out(scene: Scene, mover: Unit, course: Course | None = None) -> None:
    """Make contact, both ways, between a unit and each enemy that comes in sight."""
    for other in _in_sight(scene, mover, course):
        for spotter, seen in (mover, other), (other, mover):
            seen.lurking = False
            if reveal(scene, seen, [spotter.side]):
                scene.events.append(Note(spotter.name, "B3", "$unit sights $other.", other=seen.name))


def look_all_round(scene: Scene) -> None:
    """Show every hidden unit to the sides that have it in sight, all at once."""
    for unit in scene.units.values():
        if unit.hidden and unit.in_play and (sides := [other.side for other in _in_sight(scene, unit)]):
            unit.lurking = False
            if reveal(scene, unit, sides):
                scene.events.append(Note(unit.name, "B3", "$unit comes in sight.", audience="all"))


def betray(scene: Scene, ship: Unit) -> None:
    """A surge of power shows a ship to every enemy ship in sensor range."""
    scene.events.append(Note(ship.name, "A11", "A surge of power betrays $unit to any ship in sensor range."))
    for other in scene.ships():
        if other.side != ship.side and scene.km(other, ship) <= other.scan_range:
            if reveal(scene, ship, [other.side]):
                scene.events.append(Note(other.name, "A11", "$unit detects $other.", other=ship.name))
            ship.lurking = False
            _end_silence(scene, ship, "$unit is silent no longer.")
