"""An attack's numbers, worked out once for play, the odds and the captain (T7, A2, A9, A10).

Nothing here changes a unit or checks that an attack is legal. So a captain can ask about a range that it has
yet to reach, or about a copy of a unit with other numbers.
"""

from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

from voidnb.dice.exact import outcomes
from voidnb.dice.questions import NO_LUCK, Damage, Dice, Helm, Luck, Pool, Term
from voidnb.dice.tables import pool_table

from .harm import Blow, damage, extra_damage, mean_hit, resilience_of, strike, wound
from .modifiers import add_up
from .orders import Cost
from .position import Position, Scene
from .ships import Weapon
from .units import Unit

SHORT, MEDIUM, LONG = range(3)
SHORT_RANGE_DICE, LONG_RANGE_DN = 1, 2
VOLLEY_DEFENCE = 2
FULL_POWER_ED = 4


class Harm(Struct, frozen=True, gc=False):
    """Which dice an attack rolls, and what they do. It holds only numbers, so its odds can be cached."""

    def test(self, terms: tuple[Term, ...], against: tuple[Term, ...], luck: Luck) -> Pool | Helm:
        raise NotImplementedError

    def roll(self, dice: Dice, test: Pool | Helm | None) -> Blow:
        raise NotImplementedError

    def mean_wounds(self, test: Pool | Helm | None = None) -> float:
        return sum(blow.wounds * chance for blow, chance in outcomes(roll_attack, test, self).items())

    def shown(self) -> tuple[int | None, int]:
        """For the log: the damage before any dice, and what the target takes off it."""
        return None, 0

    @property
    def only_wounds(self) -> bool:
        """Whether a blow just adds Wounds, which the odds can work out sooner."""
        return type(self).apply is Harm.apply

    def apply(self, scene: Scene, target: Unit, blow: Blow) -> None:
        if blow.wounds:
            wound(scene, target, blow.wounds)


class Impact(Harm, frozen=True, gc=False):
    """A pool against Defence, then damage and Extra Damage dice against Resilience (D8, D9)."""

    base: int
    ed: int
    resilience: int
    criticals: bool
    shifts: bool = True

    def test(self, terms: tuple[Term, ...], against: tuple[Term, ...], luck: Luck) -> Pool:
        return add_up(terms, against, "shifts" if self.shifts else "pass", luck)

    def roll(self, dice: Dice, test: Pool | Helm | None) -> Blow:
        assert isinstance(test, Pool)
        return strike(dice, test, self.base, self.ed, self.resilience, self.criticals)

    def mean_wounds(self, test: Pool | Helm | None = None) -> float:
        margin = self.base - self.resilience
        return sum(
            chance * mean_hit(*extra_damage(result, self.ed, self.criticals), margin)
            for result, chance in pool_table(test).items()
            if result.passed
        )

    def shown(self) -> tuple[int | None, int]:
        return self.base, self.resilience


class Melee(Harm, frozen=True, gc=False):
    """One Wound for a pass and one for each Icon above the DN, whatever the Resilience (A2)."""

    def test(self, terms: tuple[Term, ...], against: tuple[Term, ...], luck: Luck) -> Pool:
        return add_up(terms, against, "margin", luck)

    def roll(self, dice: Dice, test: Pool | Helm | None) -> Blow:
        assert isinstance(test, Pool)
        result = dice.pool(test)
        return Blow(result.passed, result.score, result.wrath)


class Numbers(Struct, frozen=True, gc=False):
    """An attack before its dice. The order's own modifier and luck are added when it is played."""

    terms: tuple[Term, ...]  # they add up to the pool
    against: tuple[Term, ...]  # they add up to the DN
    harm: Harm

    @property
    def test(self) -> Pool | Helm:
        return self.harm.test(self.terms, self.against, NO_LUCK)

    def mean_wounds(self) -> float:
        return _mean_wounds(self.test, self.harm)


def roll_attack(dice: Dice, test: Pool | Helm | None, harm: Harm) -> Blow:
    return harm.roll(dice, test)


@lru_cache(maxsize=16384)
def _mean_wounds(test: Pool | Helm | None, harm: Harm) -> float:
    return harm.mean_wounds(test)


def dice_of(attacker: Unit, role: str, officer: str | None, target: Unit) -> tuple[Term, ...]:
    """The attacker's pool, then what each effect on it or on its target adds."""
    terms = attacker.dice(role, officer if attacker.kind == "ship" else None)
    for effect in target.effects:
        if dice := effect.exposes_to(attacker.side):
            terms += ((effect.name, dice, effect.clause),)
    return terms


def defence_of(target: Unit, screened: bool, distant: bool, clause: str = "T7") -> tuple[Term, ...]:
    """The target's Defence, then each effect that counts against this attack or scan."""
    terms: tuple[Term, ...] = (("Defence", target.defence or 0, clause),)
    for effect in target.effects:
        if bonus := effect.defence + screened * effect.screen + distant * effect.stealth:
            terms += ((effect.name, bonus, effect.clause),)
    return terms


def band_at(weapon: Weapon, km: float) -> int | None:
    """The range band, if the weapon can fire so far."""
    if not isinstance(weapon.range, tuple) or weapon.damage is None:
        return None
    short, medium, long = weapon.range
    return SHORT if km <= short else MEDIUM if km <= medium else LONG if km <= long else None


class Guns:
    """How weapons fire: a pool against Defence, at three ranges (A9). Another game's guns override this."""

    target_needs: ClassVar[tuple[str, ...]] = ("defence", "resilience", "max_wounds")
    clause: ClassVar[str] = "A9"
    bands: ClassVar[tuple[str, ...]] = ("short", "medium", "long")  # a name for each of `ranges`

    def ranges(self, weapon: Weapon) -> tuple[float, ...]:
        """The ranges in km at which its numbers change. The last is its reach, and none means no shot."""
        return weapon.range if isinstance(weapon.range, tuple) and weapon.damage is not None else ()

    def costs(self, weapon: Weapon, km: float) -> tuple[Cost, ...]:
        """The actions that can pay for one shot, cheapest first."""
        band = band_at(weapon, km) if weapon.battery == "secondary" else LONG
        if band == SHORT:
            return ("free", "combat", "reflexive")
        return ("simple", "combat") if band == MEDIUM else ("combat",)

    def numbers(
        self,
        position: Position,
        ship: Unit,
        weapon: Weapon,
        target: Unit,
        km: float,
        officer: str | None,
        others: int,
    ) -> Numbers | None:
        if (band := band_at(weapon, km)) is None:
            return None
        rulings, screened = position.rulings, weapon.ordnance or ship.kind == "squadron"
        terms = dice_of(ship, "gunnery", officer, target)
        against = defence_of(target, screened, km > rulings.visual_range)
        if band == SHORT:
            terms += (("short range", SHORT_RANGE_DICE, "A9"),)
        elif band == LONG:
            against += (("long range", LONG_RANGE_DN, "A9"),)
        if others:
            against += (("Volley", VOLLEY_DEFENCE * others, "A9"),)
        if ship.strained:
            against += (("Come to New Heading (−20)", rulings.new_heading_dn, "J2"),)
        base, resilience = int(weapon.damage or 0) + ship.bonus("damage"), resilience_of(target, weapon.ap)
        harm = Impact(base, weapon.ed, resilience, rulings.criticals, not others)
        return Numbers(terms, against, harm)


def guns_for(weapon: Weapon) -> Guns:
    """The one place where a weapon's range, cost, test and damage are chosen."""
    return weapon.game.guns


def shot(
    position: Position,
    ship: Unit,
    weapon: Weapon,
    target: Unit,
    km: float | None = None,
    officer: str | None = None,
    others: int = 0,
) -> Numbers | None:
    """One shot, or None out of range. `others` counts the rest of its Volley. Arcs are not checked."""
    km = position.km(ship, target) if km is None else km
    return guns_for(weapon).numbers(position, ship, weapon, target, km, officer, others)


def point_defence_shot(
    position: Position,
    ship: Unit,
    weapon: Weapon,
    target: Unit,
    km: float | None = None,
    officer: str | None = None,
) -> Numbers | None:
    """A shot with the weapon's Point Defence rating as bonus dice (A1)."""
    if (plain := shot(position, ship, weapon, target, km, officer)) is None:
        return None
    pool, *bonuses = plain.terms
    return Numbers((pool, ("Point Defence", weapon.point_defence, "A1"), *bonuses), plain.against, plain.harm)


def shot_costs(weapon: Weapon, km: float) -> tuple[Cost, ...]:
    return guns_for(weapon).costs(weapon, km)


def ram(
    position: Position, ship: Unit, target: Unit, full_power: bool, officer: str | None = None
) -> Numbers:
    """A Ram's test, and its damage to the target."""
    rulings = position.rulings
    km = min(position.km(ship, target), rulings.ram_contact * rulings.km_per_vu)
    ed = FULL_POWER_ED * full_power
    return Numbers(
        dice_of(ship, "piloting", officer, target),
        defence_of(target, False, km > rulings.visual_range),
        Impact(ship.statistic("max_wounds"), ed, resilience_of(target), rulings.criticals),
    )


class Recoil(Harm, frozen=True, gc=False):
    """What a rammer suffers when it hits, which takes no test."""

    base: int
    ed: int
    resilience: int

    def roll(self, dice: Dice, test: Pool | Helm | None) -> Blow:
        return Blow(True, damage(dice, Damage(self.ed, "recoil"), self.base, self.resilience), "")

    def shown(self) -> tuple[int | None, int]:
        return self.base, self.resilience


def recoil(ship: Unit, target: Unit, full_power: bool) -> Recoil:
    return Recoil(target.statistic("max_wounds"), FULL_POWER_ED * full_power, resilience_of(ship))


def boarding(
    position: Position,
    ship: Unit,
    target: Unit,
    km: float | None = None,
    officer: str | None = None,
    repelled: int | None = None,
) -> Numbers:
    """The boarders' test. `repelled` is the defenders' Icons, which take the place of Defence."""
    km = position.km(ship, target) if km is None else km
    against = defence_of(target, True, km > position.rulings.visual_range)
    if repelled is not None:
        against = (("the defenders' Icons", repelled, "A2"),)
    return Numbers(dice_of(ship, "boarding", officer, target), against, Melee())


def repelling(
    position: Position, ship: Unit, target: Unit, km: float | None = None, officer: str | None = None
) -> tuple[Term, ...]:
    """The dice with which `target` repels `ship`. Each bonus to its Defence is one more."""
    km = position.km(ship, target) if km is None else km
    _, *bonuses = defence_of(target, True, km > position.rulings.visual_range)
    return *target.dice("boarding", officer), *bonuses
