"""Firing: one shot, a Volley (A9), and point defence (A1)."""

from typing import Annotated, ClassVar

from voidnb.dice.questions import Term
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.geometry import arcs_of
from voidnb.rules.harm import resilience_of
from voidnb.rules.kinds import Many, Name, Part
from voidnb.rules.orders import Action, ShipOrder, gathered
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import Weapon
from voidnb.rules.units import Unit

from .attack import (
    Aimed,
    Attack,
    Reaction,
    Target,
    declare,
    defence_of,
    is_lost,
    land,
    line_between,
    spend_assist,
)

SHORT, MEDIUM, LONG = range(3)
SHORT_RANGE_DICE, LONG_RANGE_DN = 1, 2
VOLLEY_DEFENCE = 2
TARGET_NEEDS = {"defence": "Defence", "resilience": "Resilience", "max_wounds": "Max Wounds"}

PointDefenceWeapon = Annotated[str | None, Name(of="weapon", help="With none, the best rating aboard")]


def band_at(weapon: Weapon, km: float) -> int | None:
    """The range band, if the weapon can fire so far."""
    if weapon.range is None or weapon.damage is None:
        return None
    short, medium, long = weapon.range
    return SHORT if km <= short else MEDIUM if km <= medium else LONG if km <= long else None


def range_band(position: Position, ship: Unit, weapon: Weapon, target: Unit) -> int:
    km = position.km(ship, target)
    if (band := band_at(weapon, km)) is not None:
        return band
    if weapon.range is None or weapon.damage is None:
        lacking = "range" if weapon.range is None else "damage"
        raise IllegalOrder(f"{weapon.name} has no {lacking}, which firing needs (T9). Give it one.")
    raise IllegalOrder(
        f"{target.name} is {km:.4g} km away, beyond the {weapon.range[LONG]:g} km of {weapon.name} (A9). "
        "Move closer."
    )


def bears(weapon: Weapon, arcs: tuple[str, ...]) -> bool:
    """Whether it can fire at something that lies in these arcs (G4)."""
    return not weapon.arcs or arcs[0] in weapon.arcs or any(arc in weapon.arcs for arc in arcs)


def check_shot(position: Position, ship: Unit, weapon: Weapon, target: Unit) -> None:
    if weapon.name in ship.fired:
        raise IllegalOrder(f"{ship.name} has fired {weapon.name} already (T7). Wait for its next Turn.")
    if weapon.point_defence and target.kind == "ship":
        raise IllegalOrder(f"{weapon.name} can fire only at squadrons and probes (A1). Use another weapon.")
    range_band(position, ship, weapon, target)
    if not bears(weapon, arcs := arcs_of(ship, target)):
        raise IllegalOrder(
            f"{target.name} is in the {' and '.join(arcs)} arc, and {weapon.name} can fire only "
            f"{' and '.join(weapon.arcs)} (G4). Manoeuvre to bring it to bear."
        )
    if target.defence is None or target.resilience is None or target.max_wounds is None:
        for name in TARGET_NEEDS:
            target.statistic(name)


def shoot(
    scene: Scene,
    order: ShipOrder,
    shooter: str,
    weapon: Weapon,
    target_name: str,
    bonus: tuple[Term, ...] = (),
    volley: int = 0,
) -> None:
    """One shot. `volley` is the Defence that firing together adds."""
    ship, target = scene.units[shooter], scene.units[target_name]
    commander, hit_before = ship.mother or shooter, volley > 0 and scene.passed
    ship.fired += (weapon.name,)
    if is_lost(scene, ship, target):
        scene.report(commander, hit_before, "")
        return
    terms: tuple[Term, ...] = (ship.pool("gunnery", order.officer if ship.kind == "ship" else None),)
    terms += bonus
    against = defence_of(scene, ship, target, screened=weapon.ordnance or ship.kind == "squadron")
    band = range_band(scene, ship, weapon, target)
    if band == SHORT:
        terms += (("short range", SHORT_RANGE_DICE, "A9"),)
    elif band == LONG:
        against += (("long range", LONG_RANGE_DN, "A9"),)
    if volley:
        against += (("Volley", volley, "A9"),)
    if ship.strained:
        against += (("Come to New Heading (−20)", scene.rulings.new_heading_dn, "J2"),)
    if target.scans:
        terms += spend_assist(scene, ship, target)
    test, attempt = order.pool_test(scene, ship, terms, against, "pass" if volley else "shifts", weapon.name)
    line, base, resilience = line_between(ship, target), weapon.damage or 0, resilience_of(target, weapon.ap)
    ed, criticals = weapon.ed, scene.rulings.criticals
    aim = Aimed(
        commander, target_name, "fire", line, attempt, test, base, ed, resilience, criticals, hit_before
    )
    scene.then(land, aim)


class Fire(Attack, frozen=True):
    """Fire one weapon at one target."""

    title = "Fire"
    clause = "A9"
    role = "gunnery"
    repeats = True

    target: Target
    weapon: Annotated[str, Name(of="weapon")]
    reaction: Reaction = None

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and any(not weapon.point_defence for weapon in ship.weapons)

    @classmethod
    def may_be_reflexive(cls, ship: Unit) -> bool:
        return any(gun.battery == "secondary" and not gun.point_defence for gun in ship.weapons)

    def costs(self, position: Position, ship: Unit) -> tuple[Action, ...]:
        weapon = ship.weapon(self.weapon)
        if weapon.battery == "main":
            return ("combat",)
        band = range_band(position, ship, weapon, position.enemy(ship, self.target))
        if band == SHORT:
            return ("free", "combat", "reflexive")
        return ("simple", "combat") if band == MEDIUM else ("combat",)

    def check(self, position: Position, ship: Unit) -> None:
        target = position.enemy(ship, self.target)
        check_shot(position, ship, ship.weapon(self.weapon), target)
        if self.reaction:
            self.check_reaction(position, ship, target)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        declare(scene, ship.name, self.target, self.reaction, True)
        scene.then(shoot, self, ship.name, ship.weapon(self.weapon), self.target)


class Volley(ShipOrder, frozen=True):
    """Fire several batteries with one Combat Action. Every shot is harder, and nothing is Shifted."""

    title = "Volley"
    clause = "A9"
    is_attack = True
    repeats = True

    fires: Annotated[tuple[Fire, ...], Many(Part(Fire))]

    arrange = staticmethod(gathered)

    def settle(self) -> None:
        weapons = [fire.weapon for fire in self.fires]
        if len(weapons) < 2:
            raise IllegalOrder("A Volley needs at least two shots (A9). For one, use Fire.")
        if twice := [weapon for weapon in weapons if weapons.count(weapon) > 1]:
            raise IllegalOrder(f"{twice[0]!r} is in the Volley twice, but fires once (T7). Remove one.")
        answering = [fire.target for fire in self.fires if fire.reaction]
        if len(set(answering)) < len(answering):
            raise IllegalOrder("A ship has one Reflexive Action (T3). Give its reaction with one shot only.")

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and sum(not weapon.point_defence for weapon in ship.weapons) > 1

    def check(self, position: Position, ship: Unit) -> None:
        for fire in self.fires:
            fire.under(self).vet(position, ship)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        scene.passed = False
        extra = VOLLEY_DEFENCE * (len(self.fires) - 1)
        shots = [(fire.under(self), ship.name, ship.weapon(fire.weapon), fire.target) for fire in self.fires]
        for fire in self.fires:
            scene.then(declare, ship.name, fire.target, fire.reaction)
        for shot in shots:
            scene.then(shoot, *shot, (), extra)


def turrets(ship: Unit, name: str | None) -> list[Weapon]:
    """The point-defence weapon named, or else all of them, best first."""
    weapons = [ship.weapon(name)] if name else ship.weapons
    rated = sorted((w for w in weapons if w.point_defence), key=lambda weapon: -weapon.point_defence)
    if not rated:
        what = f"{name} has no" if name else f"{ship.name} has no weapon with a"
        raise IllegalOrder(f"{what} Point Defence rating (A1). Choose a weapon with one, or give it one.")
    return rated


def _has_turrets(position: Position, ship: Unit) -> bool:
    return position.rulings.actions and any(weapon.point_defence for weapon in ship.weapons)


class PointDefenceScreen(ShipOrder, frozen=True):
    """Add the Point Defence rating to Defence against craft, boarders and ordnance until the next Turn."""

    title = "Point Defence screen"
    clause = "A1"
    cost: ClassVar[tuple[Action, ...]] = ("simple", "reflexive")

    weapon: PointDefenceWeapon = None

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return _has_turrets(position, ship)

    def check(self, position: Position, ship: Unit) -> None:
        turrets(ship, self.weapon)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        ship.screen = max(ship.screen, turrets(ship, self.weapon)[0].point_defence)
        words = "$unit raises a screen: +$1 Defence against craft, boarders and ordnance until its next Turn."
        scene.events.append(Note(ship.name, "A1", words, (ship.screen,), "all"))


class PointDefenceFire(ShipOrder, frozen=True):
    """Shoot at a squadron or probe, with the Point Defence rating as bonus dice."""

    title = "Point Defence fire"
    clause = "A1"
    cost: ClassVar[tuple[Action, ...]] = ("simple",)
    role = "gunnery"
    is_attack = True

    target: Target
    weapon: PointDefenceWeapon = None

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return _has_turrets(position, ship)

    def _turret(self, position: Position, ship: Unit) -> Weapon:
        """The best-rated weapon that can take the shot."""
        weapons, target = turrets(ship, self.weapon), position.enemy(ship, self.target)
        refusals = []
        for weapon in weapons:
            try:
                check_shot(position, ship, weapon, target)
            except IllegalOrder as refusal:
                refusals.append(refusal)
            else:
                return weapon
        raise refusals[0]

    def check(self, position: Position, ship: Unit) -> None:
        self._turret(position, ship)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        weapon = self._turret(scene, ship)
        bonus = (("Point Defence", weapon.point_defence, "A1"),)
        scene.then(declare, ship.name, self.target, None)
        scene.then(shoot, self, ship.name, weapon, self.target, bonus)
