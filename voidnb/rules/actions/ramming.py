"""Ramming (A10)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from voidnb.dice.questions import Attempt
from voidnb.rules.attacks import FULL_POWER_ED, ram, recoil  # noqa: F401
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.features import Debris
from voidnb.rules.geometry import SLACK, Course, closest_range, split
from voidnb.rules.helm import Manoeuvre, Move
from voidnb.rules.kinds import Nested
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.travel import debris_on, travel
from voidnb.rules.units import Unit

from .attack import Aimed, Attack, Reaction, Target, aim, declare, is_lost, land, line_between

STRAIGHT_ON = Move("full")


def contact(position: Position, course: Course, target: Unit) -> float | None:
    """How far along a course it meets the target, if it does."""
    gap, when = closest_range(course, target)
    return when if when > SLACK and gap <= position.rulings.ram_contact + SLACK else None


class Ram(Attack, frozen=True):
    """Fly into a ship. Each takes damage equal to the other's Max Wounds, and more at full power."""

    title = "Ram"
    clause = "A10"
    role = "piloting"

    target: Target
    via: Annotated[Manoeuvre | None, Nested(Manoeuvre, help="With none, straight on at full power")] = None
    reaction: Reaction = None

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return super().suits(position, ship) and ship.max_wounds is not None

    @property
    def manoeuvre(self) -> Manoeuvre:
        # A one-off modifier counts dice here, so it cannot serve a d100 test too.
        return (self.via or STRAIGHT_ON).under(
            self.but(buy=0, hold=0) if self.buy or self.hold else self, False
        )

    def tests(self) -> Iterator[ShipOrder]:
        yield self
        if self.via:
            yield self.via.but(officer=self.manoeuvre.officer)

    def check(self, position: Position, ship: Unit) -> None:
        target, manoeuvre = position.enemy(ship, self.target), self.manoeuvre
        if target.kind != "ship":
            raise IllegalOrder(
                f"{target.name} is not a ship, so it cannot be rammed (A10). Fire on it.", brief="not a ship"
            )
        if not ship.movement:
            raise IllegalOrder(
                f"A Ram includes the Turn's manoeuvre, and {ship.name} has no Movement left (A10). "
                "Ram next Turn, in place of a helm order.",
                brief="has moved",
            )
        manoeuvre.vet(position, ship)
        for unit, name in (target, "defence"), *((u, n) for u in (ship, target) for n in _HULL_STATISTICS):
            unit.statistic(name)
        courses = manoeuvre.courses(position, ship).values()
        meeting = [(course, when) for course in courses if (when := contact(position, course, target))]
        if not meeting:
            raise IllegalOrder(
                f"No roll brings that course within {position.rulings.ram_contact:g} VU of {target.name}, "
                "ahead of where it starts (A10). Choose a manoeuvre that does.",
                brief="no contact",
            )
        if self.reaction:
            # The target answers the rammer where they meet, not where it set out.
            stop = split(*meeting[0])[0].end
            there = replace(ship, x=stop.x, y=stop.y, heading=stop.heading)
            self.check_reaction(replace(position, units=position.units | {ship.name: there}), there, target)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        manoeuvre = self.manoeuvre
        manoeuvre.spend(ship, "movement")
        course = manoeuvre.steer(scene, ship)
        scene.passed = False
        when = contact(scene, course, scene.units[self.target])
        if when is None:
            manoeuvre.follow(scene, ship, course)
            scene.then(_fall_short, ship.name, self.target)
            return
        approach, rest = split(course, when)
        manoeuvre.follow(scene, ship, approach)
        scene.then(declare, ship.name, self.target, self.reaction)
        scene.then(_collide, self, ship.name, rest, debris_on(scene, approach))


_HULL_STATISTICS = ("resilience", "max_wounds")


def _fall_short(scene: Scene, name: str, target: str) -> None:
    scene.events.append(Note(name, "A10", "$unit never reaches $other, and the Ram is spent.", other=target))


def _collide(scene: Scene, order: Ram, name: str, rest: Course, cleared: tuple[Debris, ...]) -> None:
    """The test, and the damage to both ships. `rest` is the course beyond the target."""
    ship, target = scene.units[name], scene.units[order.target]
    if is_lost(scene, ship, target):
        return
    numbers = ram(scene, ship, target, ship.power == "full", order.officer)
    scene.then(land, aim(scene, order, ship, target, numbers, "ram", Ram.title))
    scene.then(_after_test, order, name, rest, cleared)


def _after_test(scene: Scene, order: Ram, name: str, rest: Course, cleared: tuple[Debris, ...]) -> None:
    if scene.passed:
        ship, target = scene.units[name], scene.units[order.target]
        harm = recoil(ship, target, ship.power == "full")
        line, attempt = line_between(target, ship), Attempt(name, Ram.title, Ram.clause)
        scene.then(land, Aimed("", target.name, name, "recoil", Ram.title, line, attempt, None, harm))
        if target.destroyed:
            scene.then(_go_on, name, order.officer, rest, cleared)


def _go_on(scene: Scene, name: str, officer: str | None, rest: Course, cleared: tuple[Debris, ...]) -> None:
    ship = scene.units[name]
    if not ship.destroyed:
        travel(scene, ship, rest, "onward", officer=officer, cleared=cleared)
