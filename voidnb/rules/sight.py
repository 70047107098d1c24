"""Finding hidden units, and the end of Silent Running (A11, B3)."""

from collections.abc import Iterable

from .events import Note
from .geometry import SLACK, Course, closest_approach, distance
from .position import Scene
from .units import Unit


def reveal(scene: Scene, unit: Unit, sides: Iterable[str]) -> bool:
    """Show a unit to some sides. Say whether that was news to any of them."""
    news = [side for side in sides if not unit.visible_to(side)]
    if news:
        unit.seen_by = tuple(sorted({*unit.seen_by, *news}))
        if all(unit.visible_to(other.side) for other in scene.units.values()):
            unit.hidden, unit.seen_by = False, ()
    return bool(news)


def break_cover(scene: Scene, attacker: Unit) -> None:
    """An attack shows a unit to everyone, and ends its silence."""
    if attacker.hidden:
        scene.events.append(Note(attacker.name, "B3", "$unit attacks from hiding, and is seen.", (), "gm"))
        attacker.hidden, attacker.seen_by = False, ()
    attacker.lurking = False
    if attacker.silent:
        attacker.silent = 0
        scene.events.append(Note(attacker.name, "A11", "$unit's attack ends its silence.", (), "all"))


def look_out(scene: Scene, mover: Unit, course: Course | None = None) -> None:
    """Make contact between a unit and each enemy that it passes, or lies, within visual range of."""
    for other in scene.units.values() if mover.hidden or mover.lurking else scene.unseen():
        secret = mover.hidden or other.hidden or mover.lurking or other.lurking
        if secret and other.side != mover.side and other.in_play:
            gap = closest_approach(course, other)[0] if course else distance(mover, other)
            if (gap - SLACK) * scene.rulings.km_per_vu <= scene.rulings.visual_range:
                for spotter, seen in (mover, other), (other, mover):
                    seen.lurking = False
                    if reveal(scene, seen, [spotter.side]):
                        scene.events.append(Note(spotter.name, "B3", "$unit sights $other.", other=seen.name))


def betray(scene: Scene, ship: Unit) -> None:
    """A surge of power shows a ship to every enemy ship in sensor range."""
    scene.events.append(Note(ship.name, "A11", "A surge of power betrays $unit to any ship in sensor range."))
    for other in scene.ships():
        if other.side != ship.side and scene.km(other, ship) <= other.scan_range:
            if reveal(scene, ship, [other.side]):
                scene.events.append(Note(other.name, "A11", "$unit detects $other.", other=ship.name))
            ship.lurking = False
            if ship.silent:
                ship.silent = 0
                scene.events.append(Note(ship.name, "A11", "$unit is silent no longer.", audience="all"))
