"""Attack craft: deploying and directing squadrons (A4)."""

from itertools import count
from typing import Annotated, ClassVar, Literal

from frozendict import frozendict
from msgspec.structs import replace

from voidnb.rules import limits
from voidnb.rules.errors import IllegalOrder, remedy
from voidnb.rules.events import Note
from voidnb.rules.geometry import SLACK, Course, Spot, straight_to
from voidnb.rules.kinds import Name, OneOf, Point
from voidnb.rules.mat import check_whole
from voidnb.rules.orders import Cost, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.travel import travel
from voidnb.rules.units import Unit

from .attack import Attack, Reaction, declare
from .gunnery import check_shot, shoot

Destination = Annotated[tuple[float, float] | None, Point(help="Where it flies; with none, it stays")]


def check_room(position: Position) -> None:
    if len(position.units) >= limits.UNITS:
        raise IllegalOrder(f"A battle holds at most {limits.UNITS:,} units. Remove some wrecks first.")


def launch(scene: Scene, ship: Unit, kind: str) -> Unit:
    """Put a squadron or probe on the map, at its ship and as hidden as its ship is."""
    craft = scene.craft[kind]
    owner = ship.side if ship.hidden or ship.lurking else ship.name  # its name must not give its ship away
    names = (f"{owner[: limits.NAME - 20]} {kind} {number}" for number in count(1))
    name = next(name for name in names if name not in scene.units)
    unit = scene.units[name] = Unit(
        name,
        hull=kind,
        speed=craft.speed,
        side=ship.side,
        defence=craft.defence,
        resilience=craft.resilience,
        max_wounds=craft.max_wounds,
        crew=None if kind == "probe" else max(1, craft.pool),
        weapons=(craft.weapon,) if craft.weapon else (),
        x=ship.x,
        y=ship.y,
        heading=ship.heading,
        velocity=0,
        squadrons=0,
        probes=0,
        hidden=ship.hidden,
        seen_by=ship.seen_by,
        lurking=ship.lurking,
        kind="probe" if kind == "probe" else "squadron",
        mother=ship.name,
        reflexive=False,
    )
    clause = "A8" if kind == "probe" else "A4"
    scene.events.append(Note(ship.name, clause, "$unit launches $other.", audience="all", other=name))
    return unit


def directed(position: Position, ship: Unit, name: str, kind: Literal["squadron", "probe"]) -> Unit:
    """One of the ship's own craft, which can still be directed this Turn."""
    own = {unit.name: unit for unit in position.craft_of(ship) if unit.kind == kind}
    if name not in own:
        raise IllegalOrder(f"{ship.name} has no {kind} in flight named {name!r}. {remedy(name, own)}")
    if not own[name].movement:
        clause = "A4" if kind == "squadron" else "A8"
        raise IllegalOrder(
            f"{name} takes no more orders this Turn ({clause}). Direct it next Turn.",
            brief="has had its orders",
        )
    return own[name]


def flight(position: Position, craft: Unit, to: tuple[float, float] | None) -> Course:
    """Craft fly up to their Speed in any direction, and keep no momentum."""
    if to and position.rulings.squares:
        check_whole("A place", *to)
    course = straight_to(craft, Spot(*to) if to else craft, 0, None, position.rulings.squares)
    if course.length > craft.top_speed + SLACK:
        raise IllegalOrder(
            f"That place is {course.length:.4g} VU away, and {craft.name} flies {craft.top_speed}. "
            "Choose a nearer one."
        )
    return course


class DeployAttackCraft(ShipOrder, frozen=True):
    """Launch a squadron of interceptors or bombers."""

    title = "Deploy Attack Craft"
    clause = "A4"

    kind: Annotated[
        str, OneOf(("interceptors", "bombers"), frozendict(interceptor="interceptors", bomber="bombers"))
    ]

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and ship.hangar is not None

    def check(self, position: Position, ship: Unit) -> None:
        if ship.hangar is None:
            raise IllegalOrder(f"{ship.name} has no Hangar Bay (A4). Give it a hangar, from small to huge.")
        if "hangar bay" in ship.damaged:
            raise IllegalOrder(
                f"{ship.name}'s Hangar Bay is damaged (B1). Have it repaired first.", brief="hangar damaged"
            )
        if not ship.squadrons:
            raise IllegalOrder(
                f"{ship.name}'s hangar is empty (A4). A Respite or port refills it.", brief="hangar empty"
            )
        check_room(position)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        ship.squadrons -= 1
        launch(scene, ship, self.kind).movement = True


class DirectSquadron(Attack, frozen=True):
    """Move a squadron, then have it attack. One Simple Action covers all the ship's squadrons this Turn."""

    title = "Direct squadron"
    clause = "A4"
    cost: ClassVar[tuple[Cost, ...]] = ("simple",)

    squadron: Annotated[str, Name(of="squadron")]
    to: Destination = None
    target: Annotated[str | None, Name(of="enemy", help="With none, it only moves")] = None
    reaction: Reaction = None

    def settle(self) -> None:
        if self.reaction and not self.target:
            raise IllegalOrder(
                "Only an attack can be answered (T3). Name a target, or leave out the reaction."
            )

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and any(unit.kind == "squadron" for unit in position.craft_of(ship))

    def costs(self, position: Position, ship: Unit) -> tuple[Cost, ...]:
        return ("free", "simple") if ship.directing else self.cost

    def dice_for(self, position: Position, ship: Unit) -> tuple[str, bool] | None:
        return ("gunnery", False) if self.target else None

    def check(self, position: Position, ship: Unit) -> None:
        squadron = directed(position, ship, self.squadron, "squadron")
        end = flight(position, squadron, self.to).end
        if self.target:
            target = position.enemy(ship, self.target)
            if not squadron.weapons:
                raise IllegalOrder(f"{squadron.name} is unarmed (T9). Leave out the target.")
            there = replace(squadron, x=end.x, y=end.y, heading=end.heading)
            check_shot(position, there, squadron.weapons[0], target)
            there.pool("gunnery")
            if self.reaction:
                self.check_reaction(
                    replace(position, units=position.units | {there.name: there}), there, target
                )

    def resolve(self, scene: Scene, ship: Unit) -> None:
        squadron = scene.units[self.squadron]
        ship.directing, squadron.movement = True, False
        travel(scene, squadron, flight(scene, squadron, self.to), "straight")
        if self.target:
            scene.then(declare, squadron.name, self.target, self.reaction)
            scene.then(shoot, self, squadron.name, squadron.weapons[0], self.target)
