"""Damage, Wounds and leaving the battle (D8 to D10)."""

from msgspec import Struct

from voidnb.dice.questions import Damage, Dice, Pool, Wrath, after_damage

from .events import Note
from .position import Position, Scene
from .units import Unit

CRITICAL_ED = 3


class Blow(Struct, frozen=True, gc=False):
    hit: bool
    wounds: int
    wrath: Wrath


def strike(dice: Dice, test: Pool, base: int, ed: int, resilience: int, criticals: bool) -> Blow:
    """An attack's test and its damage. Each Shift is one more Extra Damage die."""
    result = dice.pool(test)
    if not result.passed:
        return Blow(False, 0, result.wrath)
    critical = criticals and result.wrath == "critical"
    roll = Damage(ed + result.count + CRITICAL_ED * critical)
    blow: Blow = dice.run(None, after_damage, roll, _hit, base, resilience, critical, result.wrath)
    return blow


def _hit(extra: int, base: int, resilience: int, critical: bool, wrath: Wrath) -> Blow:
    return Blow(True, _wounds(base + extra, resilience) or int(critical), wrath)


def damage(dice: Dice, roll: Damage, base: int, resilience: int) -> int:
    """The Wounds from damage that needs no test."""
    return _wounds(base + dice.damage(roll), resilience)


def _wounds(total: int, resilience: int) -> int:
    return total - resilience if total > resilience else 0


def resilience_of(unit: Unit, ap: int = 0) -> int:
    resilience = (unit.resilience or 0) + unit.bonus("resilience") - ap
    return resilience if resilience > 1 else 1


def is_wrecked(position: Position, unit: Unit) -> bool:
    return position.rulings.game.is_wrecked(position, unit)


def wound(scene: Scene, unit: Unit, wounds: int) -> None:
    scene.rulings.game.wound(scene, unit, wounds)


def leave_play(scene: Scene, unit: Unit, destroyed: bool) -> None:
    """Take a unit out of the battle, with its squadrons and probes (A4)."""
    launched = scene.craft_of(unit)
    for each in unit, *launched:
        each.destroyed, each.escaped = destroyed, not destroyed
    for each in launched:
        scene.events.append(Note(each.name, "A4", "$unit leaves play with its ship.", audience="all"))
