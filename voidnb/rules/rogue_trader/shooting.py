"""The Shooting Action: aiming each weapon, and rolling an order's shots (R2, R4 to R7)."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.questions import Attempt, Handful, Helm, Term
from voidnb.rules.actions.attack import line_between, use_up_effects
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.attacks import Guns
from voidnb.rules.costs import Cost
from voidnb.rules.effects import POINTS_A_DIE
from voidnb.rules.events import Attacked, Note
from voidnb.rules.kinds import Kind
from voidnb.rules.modifiers import within_limit
from voidnb.rules.numbers import skill_of
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import Weapon
from voidnb.rules.sight import witness_shot, witness_wounds
from voidnb.rules.units import Unit

from . import damage
from .salvos import Gun, Target, Tolls, together, weakest_first

SKILL = "ballistic"
CRITICAL_DIE = Handful(1, 5)


def handful_of(text: str) -> Handful:
    """Damage dice such as "1d10+2"."""
    written = re.fullmatch(r"([0-9]{0,2})d([0-9]{1,3})([+-][0-9]{1,3})?", re.sub("[−–]", "-", text))
    if written and 1 <= int(written[1] or 1) <= 10 and 2 <= int(written[2]) <= 100:
        return Handful(int(written[1] or 1), int(written[2]), int(written[3] or 0))
    raise ValueError(text)


class DamageDice(Kind, frozen=True):
    def read(self, value: object) -> str:
        try:
            return str(handful_of("".join(str(value)[:40].casefold().split()))).replace("−", "-")
        except ValueError:
            raise ValueError(f"cannot be {value!r:.80}. Give up to 10 dice, such as 1d10+2.") from None


class Batteries(Guns):
    target_needs = ("armour", "hull_integrity")
    clause = "R4"
    bands = ("close", "normal", "long")

    def ranges(self, weapon: Weapon) -> tuple[float, ...]:
        if not isinstance(weapon.range, int | float) or weapon.damage is None:
            return ()
        return weapon.range / 2, weapon.range, weapon.range * 2

    def costs(self, weapon: Weapon, km: float) -> tuple[Cost, ...]:
        return ("free",)  # R3 limits shots in its own way


BATTERIES = Batteries()


@lru_cache(maxsize=1024)
def gun_of(weapon: Weapon, crippled: bool, bonus: int) -> Gun:
    dice = handful_of(str(weapon.damage))
    strength = (weapon.strength + 1) // 2 if crippled else weapon.strength
    return Gun(weapon.kind == "lance", strength, replace(dice, add=dice.add + bonus), weapon.crit)


def sum_for(
    position: Position,
    ship: Unit,
    weapon: Weapon,
    target: Unit,
    vu: float,
    officer: str | None,
    more: int = 0,
) -> tuple[Term, ...]:
    """What adds up to a shot's target number. `more` is the order's one-off modifier."""
    half, whole, _ = BATTERIES.ranges(weapon)
    terms: list[Term] = [
        ("within half range", 10 * (vu <= half), "R4"),
        ("long range", -10 * (vu > whole), "R4"),
        ("Come to New Heading", -20 * ship.strained, "M6"),
        *damage.nerves(ship),
        *ship.points("gunnery", officer),
    ]
    for effect in target.effects:
        guard = effect.defence + effect.stealth * (vu > position.rulings.visual_range)
        points = POINTS_A_DIE * (effect.exposes_to(ship.side) - guard)
        is_evasion = effect.clause == "R11"
        terms.append(
            ("target evading", effect.modifier, "R11") if is_evasion else (effect.name, points, effect.clause)
        )
    terms.append(("one-off modifier", more, "D7"))
    return skill_of(ship, SKILL, officer), *within_limit(tuple(term for term in terms if term[1]))


class Shot(Struct, frozen=True, gc=False):
    """One weapon with its sums done."""

    target: str
    attempt: Attempt
    test: Helm
    gun: Gun


def aim(scene: Scene, name: str, fires: tuple[Fire, ...]) -> None:
    ship, shots = scene.units[name], []
    for fire in fires:
        weapon, target = ship.weapon(fire.weapon), scene.units[fire.target]
        terms = sum_for(scene, ship, weapon, target, scene.km(ship, target), fire.officer, fire.modifier)
        attempt = Attempt(name, weapon.name, "R4", terms, (), fire.officer)
        test = scene.rulings.d100(sum(term[1] for term in terms), fire.luck)
        shots.append(Shot(target.name, attempt, test, gun_of(weapon, ship.crippled, ship.bonus("damage"))))
        ship.fired += (weapon.name,)
        witness_shot(ship, target)
        if ship.effects or target.effects:
            use_up_effects(ship, target, replace(attempt, against=terms), "fire")
    if ship.in_play:  # a house rule's reaction may have destroyed it
        scene.then(roll_shots, name, tuple(shots))


def by_target(shots: Sequence[Shot]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for index, shot in enumerate(shots):
        places.setdefault(shot.target, []).append(index)
    return places


def roll_shots(scene: Scene, name: str, shots: tuple[Shot, ...]) -> None:
    """Every test, then each weapon's damage, then the critical hits."""
    degrees = [scene.dice.helm(shot.test, shot.attempt) for shot in shots]
    scene.report(name, any(degrees), "")
    targets, tolls, groups = {}, {}, []
    for aimed_at, places in by_target(shots).items():
        targets[aimed_at] = damage.as_target(scene, scene.units[aimed_at])
        tolls[aimed_at] = Tolls(targets[aimed_at].shields)
        groups += [[places[at] for at in group] for group in together([shots[at].gun for at in places])]
    for group in sorted(groups):  # in the order named, whichever the target
        aimed_at = shots[group[0]].target
        if scene.units[aimed_at].in_play:
            theirs, scored = [shots[at] for at in group], [degrees[at] for at in group]
            tolls[aimed_at] = _land(scene, targets[aimed_at], tolls[aimed_at], theirs, scored)
    roll_criticals(scene, name, {aimed_at: each.to_roll for aimed_at, each in tolls.items()})


def _land(scene: Scene, target: Target, before: Tolls, shots: list[Shot], degrees: list[int]) -> Tolls:
    """A salvo, or one lance."""
    name, ship, guns = shots[0].attempt.who, scene.units[shots[0].target], [shot.gun for shot in shots]
    hits = [gun.hits(each) for gun, each in zip(guns, degrees, strict=True)]
    scored, shields = sum(hits), before.shields
    for index in weakest_first(guns, range(len(guns))):
        stopped = min(shields, hits[index])
        hits[index], shields = hits[index] - stopped, shields - stopped
    if scored:
        words = "$1 hit(s) on $other" + ", and its void shields stop $2" * (shields < before.shields) + "."
        scene.events.append(Note(name, "R5", words, (scored, before.shields - shields), "all", ship.name))

    tolls, total, is_lance = replace(before, shields=shields), None, guns[0].lance
    for shot, count in zip(shots, hits, strict=True):
        if count:
            attempt = Attempt(name, f"Damage from {shot.attempt.what}", "R6", officer=shot.attempt.officer)
            amounts = scene.dice.totals(shot.gun.damage, count, attempt)
            total = (total or 0) + sum(amounts)
            for amount in amounts if is_lance else ():
                tolls = target.after_blow(tolls, amount, True)
    if total is not None and not is_lance:
        tolls = target.after_blow(tolls, total, False)
    if any(count and gun.is_critical(each) for gun, count, each in zip(guns, hits, degrees, strict=True)):
        tolls = target.after_critical(before, tolls)

    weapons, dealt = " and ".join(shot.attempt.what for shot in shots), tolls.damage - before.damage
    line, against = line_between(scene.units[name], ship), (None, 0) if is_lance else (total, target.armour)
    scene.events.append(
        Attacked(name, ship.name, "fire", weapons, line, scored > 0, dealt, *against, "damage")
    )
    take_tolls(scene, name, ship, before, tolls)
    return tolls


def take_tolls(scene: Scene, attacker: str, ship: Unit, before: Tolls, after: Tolls) -> None:
    ship.shields_down += before.shields - after.shields
    witness_wounds(ship, after.damage - before.damage)
    damage.take_damage(scene, ship, after.damage - before.damage)
    for number in after.criticals[len(before.criticals) :]:
        damage.take_critical(scene, ship, number)
    if attacker == scene.actor and (after.criticals or after.to_roll):
        scene.critical = True
    damage.settle(scene, ship)


def roll_criticals(scene: Scene, name: str, to_roll: dict[str, int]) -> None:
    for target, count in to_roll.items():
        for nth in range(count if scene.units[target].in_play else 0):
            scene.then(_roll_critical, name, target, nth)


def _roll_critical(scene: Scene, name: str, target: str, nth: int) -> None:
    what = f"Critical hit on {target}" + f" ({nth + 1})" * (nth > 0)
    damage.take_critical(
        scene, scene.units[target], scene.dice.total(CRITICAL_DIE, Attempt(name, what, "R7"))
    )
