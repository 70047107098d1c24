"""Firing: one shot, a Volley (A9), and point defence (A1)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from voidnb.rules.attacks import guns_for, point_defence_shot, shot, shot_costs

from voidnb.rules.attacks import LONG, LONG_RANGE_DN, MEDIUM, SHORT, SHORT_RANGE_DICE, VOLLEY_DEFENCE, band_at  # noqa: F401  # isort: skip  # fmt: skip
from collections.abc import Iterator

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.geometry import arcs_of
from voidnb.rules.kinds import Many, Name, Nested
from voidnb.rules.numbers import skill_of
from voidnb.rules.orders import Cost, ShipOrder, gathered
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import Weapon
from voidnb.rules.units import Unit

from .attack import Attack, Reaction, Target, aim, declare, is_lost, land

PointDefenceWeapon = Annotated[str | None, Name(of="weapon", help="With none, the best rating aboard")]


def check_range(position: Position, ship: Unit, weapon: Weapon, target: Unit) -> float:
    """The range to the target, if the weapon reaches it."""
    km, ranges = position.km(ship, target), guns_for(weapon).ranges(weapon)
    if not ranges:
        lacking = "range" if weapon.range is None else "damage"
        raise IllegalOrder(f"{weapon.name} has no {lacking}, which firing needs (T9). Give it one.")
    if km > ranges[-1]:
        length = weapon.game.length
        raise IllegalOrder(
            f"{target.name} is {km:.4g} {length} away, beyond the {ranges[-1]:g} {length} of {weapon.name} "
            f"({guns_for(weapon).clause}). Move closer.",
            brief="out of range",
        )
    return km


def bears(weapon: Weapon, arcs: tuple[str, ...]) -> bool:
    """Whether it can fire at something that lies in these arcs (G4)."""
    return not weapon.arcs or arcs[0] in weapon.arcs or not set(arcs).isdisjoint(weapon.arcs)


def check_shot(position: Position, ship: Unit, weapon: Weapon, target: Unit) -> None:
    if (game := weapon.game) is not position.rulings.game and weapon.range is not None:
        raise IllegalOrder(
            f"{weapon.name} is a weapon for {game.title}, and this table plays {position.rulings.game.title} "
            "(R1). Change the weapon, or the ruling on which game is played.",
            brief="another game's",
        )
    if weapon.name in ship.fired:
        raise IllegalOrder(
            f"{ship.name} has fired {weapon.name} already (T7). Wait for its next Turn.", brief="fired"
        )
    if weapon.point_defence and target.kind == "ship":
        raise IllegalOrder(
            f"{weapon.name} can fire only at squadrons and probes (A1). Use another weapon.",
            brief="craft only",
        )
    check_range(position, ship, weapon, target)
    if not bears(weapon, arcs := arcs_of(ship, target)):
        raise IllegalOrder(
            f"{target.name} is in the {' and '.join(arcs)} arc, and {weapon.name} can fire only "
            f"{' and '.join(weapon.arcs)} (G4). Manoeuvre to bring it to bear.",
            brief="out of arc",
        )
    for name in guns_for(weapon).target_needs:
        target.statistic(name)


def shoot(
    scene: Scene, order: ShipOrder, shooter: str, weapon: Weapon, target_name: str, others: int = 0
) -> None:
    """One shot. `others` counts the rest of its Volley."""
    ship, target = scene.units[shooter], scene.units[target_name]
    hit_before = others > 0 and scene.passed
    ship.fired += (weapon.name,)
    if is_lost(scene, ship, target):
        scene.report(ship.mother or shooter, hit_before, "")
        return
    km = check_range(scene, ship, weapon, target)
    if isinstance(order, PointDefenceFire):
        numbers = point_defence_shot(scene, ship, weapon, target, km, order.officer)
    else:
        numbers = shot(scene, ship, weapon, target, km, order.officer, others)
    assert numbers
    scene.then(land, aim(scene, order, ship, target, numbers, "fire", weapon.name, hit_before))


class Fire(Attack, frozen=True):
    """Fire one weapon at one target."""

    title = "Fire"
    clause = "A9"
    game = None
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

    def costs(self, position: Position, ship: Unit) -> tuple[Cost, ...]:
        weapon = ship.weapon(self.weapon)
        if weapon.battery == "main":  # it costs the same at any range, so the target is checked later
            return shot_costs(weapon, 0)
        return shot_costs(weapon, check_range(position, ship, weapon, position.enemy(ship, self.target)))

    def dice_for(self, position: Position, ship: Unit) -> tuple[str, bool] | None:
        skill = position.rulings.game.skills.get("gunnery")
        return skill or "gunnery", bool(skill)

    def check_dice(self, position: Position, ship: Unit, role: str) -> None:
        if skill := position.rulings.game.skills.get(role):
            skill_of(ship, skill, self.officer)
        else:
            ship.pool(role, self.officer)

    def check(self, position: Position, ship: Unit) -> None:
        target = position.enemy(ship, self.target)
        check_shot(position, ship, ship.weapon(self.weapon), target)
        if self.reaction:
            self.check_reaction(position, ship, target)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        scene.then(declare, ship.name, self.target, self.reaction, True)
        scene.rulings.game.fire(scene, ship, (self,))


class Volley(ShipOrder, frozen=True):
    """Fire several batteries with one Combat Action. Every shot is harder, and nothing is Shifted."""

    title = "Volley"
    clause = "A9"
    game = None
    is_attack = True
    repeats = True

    fires: Annotated[tuple[Fire, ...], Many(Nested(Fire))]

    if TYPE_CHECKING:

        def __init__(self, *fires: Fire | Iterable[Fire], **options: Any) -> None: ...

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

    def tests(self) -> Iterator[ShipOrder]:
        return (fire.under(self) for fire in self.fires)

    def check(self, position: Position, ship: Unit) -> None:
        for fire in self.fires:
            fire.under(self).vet(position, ship)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        scene.passed = False
        for fire in self.fires:
            scene.then(declare, ship.name, fire.target, fire.reaction)
        scene.rulings.game.fire(scene, ship, tuple(fire.under(self) for fire in self.fires))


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
    cost: ClassVar[tuple[Cost, ...]] = ("simple", "reflexive")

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
    cost: ClassVar[tuple[Cost, ...]] = ("simple",)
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
        scene.then(declare, ship.name, self.target, None)
        scene.then(shoot, self, ship.name, weapon, self.target)
