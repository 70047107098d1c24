"""The mean Wounds of each kind of attack, from the rules' own calculation of its numbers."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from voidnb.dice.exact import outcomes
from voidnb.dice.questions import Dice, Helm, Pool
from voidnb.dice.tables import chance_to_pass
from voidnb.rules import attacks
from voidnb.rules.actions.boarding import BOARDING_KM
from voidnb.rules.actions.multi import DN_EACH
from voidnb.rules.modifiers import add_up
from voidnb.rules.ships import Weapon

from .models import Model


def _score(dice: Dice, test: Helm | Pool) -> int:
    if isinstance(test, Helm):
        return dice.helm(test)
    result = dice.pool(test)
    return result.count if test.reads == "icons" else result.score


def scores(test: Helm | Pool) -> Mapping[int, float]:
    """The chance of each number of Degrees, of Icons, or of one plus the Shifts. A failure is 0."""
    return outcomes(_score, test)


def _can_be_hurt(target: Model) -> bool:
    return None not in (target.unit.defence, target.unit.resilience, target.unit.max_wounds)


@lru_cache(maxsize=65536)
def shot(
    attacker: Model, target: Model, weapon: Weapon, km: float, others: int = 0, hasty: bool = False
) -> float:
    """`others` counts the rest of its Volley. A `hasty` shot shares a Multi-Action with one other order."""
    if not _can_be_hurt(target):
        return 0
    officer = attacker.officer["gunnery"]
    numbers = attacks.shot(attacker.rules.position, attacker.unit, weapon, target.unit, km, officer, others)
    if numbers and hasty:
        numbers = replace(numbers, against=(*numbers.against, ("Multi-Action", DN_EACH, "T6")))
    return round(numbers.mean_wounds(), 9) if numbers else 0


@lru_cache(maxsize=16384)
def best_shot(attacker: Model, target: Model, km: float) -> float:
    return max((shot(attacker, target, weapon, km) for weapon in attacker.guns), default=0)


@lru_cache(maxsize=16384)
def boarders(attacker: Model, target: Model, repelled: bool = False) -> float:
    if not (attacker.can["boarding"] and _can_be_hurt(target)):
        return 0
    sides = attacker.rules.position, attacker.unit, target.unit, BOARDING_KM
    defenders: Mapping[int, float] | dict[None, float] = {None: 1.0}
    if repelled and target.can["boarding"]:
        defenders = scores(add_up(attacks.repelling(*sides, target.officer["boarding"]), (), "icons"))
    officer = attacker.officer["boarding"]
    return round(sum(p * attacks.boarding(*sides, officer, n).mean_wounds() for n, p in defenders.items()), 9)


@lru_cache(maxsize=16384)
def boarding(attacker: Model, target: Model) -> float:
    """Against a crew that repels boarders if that pays, and if it has its Reflexive Action."""
    unopposed = boarders(attacker, target)
    return (unopposed + 3 * min(unopposed, boarders(attacker, target, True))) / 4


@lru_cache(maxsize=16384)
def best_attack(attacker: Model, target: Model, km: float) -> float:
    return max(best_shot(attacker, target, km), boarding(attacker, target) if km <= BOARDING_KM else 0)


@lru_cache(maxsize=16384)
def ram(attacker: Model, target: Model, full_power: bool = True) -> tuple[float, float, float]:
    """The chance of a hit, and then the Wounds on the target and on the rammer."""
    if not (attacker.can["piloting"] and _can_be_hurt(attacker) and _can_be_hurt(target)):
        return 0, 0, 0
    officer = attacker.officer["piloting"]
    numbers = attacks.ram(attacker.rules.position, attacker.unit, target.unit, full_power, officer)
    hit = chance_to_pass(numbers.test)
    recoil = attacks.recoil(attacker.unit, target.unit, full_power).mean_wounds()
    return round(hit, 9), round(hit and numbers.mean_wounds() / hit, 9), round(recoil, 9)
