"""Damage, Wounds and leaving the battle (D8 to D10)."""

from functools import lru_cache

from msgspec import Struct

from voidnb.dice.questions import Damage, Dice, Pool, PoolResult, Wrath, after_damage
from voidnb.dice.tables import damage_table

from .events import Note
from .position import Position, Scene
from .units import Unit

CRITICAL_ED = 3


class Blow(Struct, frozen=True, gc=False):
    hit: bool
    wounds: int
    wrath: Wrath


def strike(dice: Dice, test: Pool, base: int, ed: int, resilience: int, criticals: bool) -> Blow:
    """An attack's test and its damage."""
    result = dice.pool(test)
    if not result.passed:
        return Blow(False, 0, result.wrath)
    roll, critical = extra_damage(result, ed, criticals)
    blow: Blow = dice.run(None, after_damage, roll, _hit, base, resilience, critical, result.wrath)
    return blow


def extra_damage(result: PoolResult, ed: int, criticals: bool) -> tuple[Damage, bool]:
    """A hit's Extra Damage dice, with one more for each Shift, and whether it is a Critical."""
    critical = criticals and result.wrath == "critical"
    return Damage(ed + result.count + CRITICAL_ED * critical), critical


@lru_cache(maxsize=4096)
def mean_hit(roll: Damage, critical: bool, margin: int) -> float:
    """The mean Wounds of a hit whose damage, before its dice, is `margin` above the Resilience."""
    return sum(_hit(extra, margin, 0, critical, "").wounds * p for extra, p in damage_table(roll).items())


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
