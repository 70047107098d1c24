"""The five manoeuvres (M1 to M6), and a table's own movement (J4)."""

from typing import Annotated, ClassVar

from msgspec.structs import replace

from voidnb.dice.questions import Attempt, Helm, Pool, Term, result_of

from . import limits
from .errors import IllegalOrder
from .geometry import Course, Spot, lay_course, nearest_multiple, straight_to
from .kinds import Angle, Heading, Real, Whole
from .mat import check_angle, check_whole
from .modifiers import add_up, within_limit
from .numbers import has_skill, skill_of
from .orders import Cost, ShipOrder
from .position import Position, Scene
from .rulings import Rulings
from .ships import HULLS, POWER, Coordinate, Power
from .travel import check_pilot, debris_on, travel
from .units import Unit

POOL_HELM_DN = 3
SHORTEST_RUN = {"half": 1, "full": 2}  # VU before an early turn (M3)

PowerField = Annotated[Power, POWER]
Turn = Annotated[float, Angle(-360, 360, help="Degrees: positive to starboard, negative to port")]
TurnAfter = Annotated[
    float | None, Real(0, limits.SPEED, help="VU to run before turning; with none, as early as it may")
]
Change = Annotated[int, Whole(-limits.SPEED, limits.SPEED, help="VU faster or slower, beyond the basic move")]


def speed_limit(ship: Unit, power: Power, rulings: Rulings) -> int:
    return ship.top_speed if power == "full" else rulings.half(ship.top_speed)


def basic_velocity(ship: Unit, power: Power, rulings: Rulings) -> int:
    """The velocity moves toward the power setting's limit, and stops on reaching it (M1)."""
    velocity, limit = ship.velocity, speed_limit(ship, power, rulings)
    if velocity == limit:
        return limit
    hull = HULLS[ship.hull]
    change = hull.full_change if power == "full" else hull.half_change
    return min(limit, velocity + change) if velocity < limit else max(limit, velocity - change)


def adjusted_velocity(ship: Unit, power: Power, rulings: Rulings, change: int, degrees: int) -> int:
    """One more VU either way for each Degree, never below 0, and never pushed above the limit (M4)."""
    velocity = basic_velocity(ship, power, rulings)
    if change < 0:
        return max(0, velocity - min(-change, degrees))
    return max(velocity, min(velocity + min(change, degrees), speed_limit(ship, power, rulings)))


def turning_course(
    ship: Unit,
    rulings: Rulings,
    velocity: int,
    power: Power,
    turn: float,
    turn_after: float | None,
    degrees: int,
) -> Course:
    """Turn one VU early for each Degree, but not before the shortest run, nor before `turn_after` (M3)."""
    run = max(velocity - degrees, SHORTEST_RUN[power], turn_after or 0)
    if run >= velocity or not turn:
        return lay_course(ship, ((velocity, turn),), velocity, rulings.squares)
    return lay_course(ship, ((run, turn), (velocity - run, 0)), velocity, rulings.squares)


class Manoeuvre(ShipOrder, frozen=True):
    """A ship's Movement. `course` does as much of the order as the Degrees allow (M2)."""

    cost: ClassVar[tuple[Cost, ...]] = ("movement",)
    game: ClassVar[str | None] = None
    is_helm: ClassVar[bool] = True
    tests_course: ClassVar[bool] = True  # its test decides where it goes, and not something else
    difficulty: ClassVar[dict[str, int] | None] = None  # by power; None needs no test

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return True  # a ship with no pilot is told how to get one (J5)

    @property
    def setting(self) -> Power:
        """The power that it uses."""
        return getattr(self, "power", "full")

    @property
    def turns(self) -> tuple[float, ...]:
        return (getattr(self, "turn", 0),)

    @property
    def boosts(self) -> bool:
        return getattr(self, "change", 0) > 0

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        raise NotImplementedError

    def helm_test(self, position: Position, ship: Unit) -> tuple[Helm | Pool, Attempt] | None:
        """The test (D1, M2), or its twin for a table that flies with pools (J5)."""
        if self.difficulty is None:
            return None
        power = self.setting
        modifiers: tuple[Term, ...] = (("Manoeuvrability", ship.manoeuvrability, "M2"),)
        if difficulty := self.difficulty[power]:
            modifiers += ((f"{power} power" if self.tests_course else "difficulty", difficulty, self.clause),)
        modifiers += position.rulings.game.handling(ship)
        if self.modifier:
            modifiers += (("one-off modifier", self.modifier, "D7"),)
        if ship.effects and position.rulings.helm_dice == "d100":
            modifiers += ship.points("piloting", self.officer)
        modifiers = within_limit(modifiers)
        total = sum([term[1] for term in modifiers])
        if position.rulings.helm_dice == "pool":
            terms = ship.dice("piloting", self.officer)
            against = (("DN", POOL_HELM_DN, "J5"), (f"modifiers of {total:+}", -int(total / 10), "J5"))
            attempt = Attempt(ship.name, self.title, self.clause, terms, against, self.officer)
            return add_up(terms, against, luck=self.luck), attempt
        skill = self._skill(ship)
        test = position.rulings.d100(skill[1] + total, self.luck)
        return test, Attempt(ship.name, self.title, self.clause, (skill, *modifiers), (), self.officer)

    def _skill(self, ship: Unit) -> Term:
        if ship.pilot is None and not has_skill(ship, "pilot", self.officer):
            raise IllegalOrder(
                f"{ship.name} has no pilot skill for a helm test (T9). Give it one, name an officer who has, "
                "or change the ruling so that the helm rolls dice pools (J5)."
            )
        return skill_of(ship, "pilot", self.officer)

    def courses(self, position: Position, ship: Unit) -> dict[int, Course]:
        """The course for each number of Degrees that the dice could give. 0 is a failure, or no test."""
        asked = self.helm_test(position, ship)
        if asked is None:
            possible = [0]
        elif isinstance(test := asked[0], Helm):
            possible = sorted({test.degrees(roll) for roll in range(1, 101)})
        else:
            sixes = test.dice + test.luck.buy
            possible = list(range(result_of(test.count(2 * sixes, sixes), "").score + 1))
        return {degrees: self.course(ship, position.rulings, degrees) for degrees in possible}

    def check(self, position: Position, ship: Unit) -> None:
        largest = HULLS[ship.hull].largest_turn
        for turn in self.turns:
            if abs(turn) > largest:
                raise IllegalOrder(
                    f"{ship.name} cannot turn {abs(turn):g}°: a {ship.hull} turns at most {largest}° (M2). "
                    f"Order a turn from −{largest} to {largest}."
                )
        if position.rulings.squares:
            self.check_squares()
        if ship.silent and (self.setting == "full" or self.boosts):
            raise IllegalOrder(
                f"{ship.name} is running silent, so it cannot use full power or speed up further (A11). "
                "Use half power, or end Silent Running first.",
                brief="running silent",
            )
        if self.difficulty and (ship.pilot is None or position.rulings.helm_dice == "pool"):
            self.helm_test(position, ship)  # refuses a ship that has no dice for it
        may_lack_dice = position.debris and ship.crew is None
        if may_lack_dice and any(debris_on(position, c) for c in self.courses(position, ship).values()):
            check_pilot(position, ship, self.officer)

    def check_squares(self) -> None:
        for turn in self.turns:
            check_angle("A turn", turn)
        check_whole("The run before a turn", getattr(self, "turn_after", None) or 0)

    def dice_for(self, position: Position, ship: Unit) -> tuple[str, bool] | None:
        return ("piloting", position.rulings.helm_dice == "d100") if self.difficulty else None

    def steer(self, scene: Scene, ship: Unit) -> Course:
        """Set the power, make the test, and give the course that it earns."""
        return self.course(ship, scene.rulings, self.take_test(scene, ship))

    def take_test(self, scene: Scene, ship: Unit) -> int:
        degrees = 0
        if asked := self.helm_test(scene, ship):
            test, attempt = asked
            if isinstance(test, Helm):
                degrees = scene.dice.helm(test, attempt)
                scene.passed = degrees > 0
                ship.use_up(lambda effect: effect.points("piloting", self.officer))
            else:
                result = scene.dice.pool(test, attempt)
                degrees = result.score
                ship.use_up(lambda effect: effect.extra_dice("piloting", self.officer))
                scene.report(ship.name, result.passed, result.wrath)
        ship.power = self.setting
        ship.burning = ship.power == "full" or self.boosts
        return degrees

    def follow(self, scene: Scene, ship: Unit, course: Course) -> None:
        early = course.velocity - course.legs[0].length if len(course.legs) > 1 else 0
        travel(scene, ship, course, "helm", early, self.officer)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        self.follow(scene, ship, self.steer(scene, ship))


class Move(Manoeuvre, frozen=True):
    """Run straight, then turn. No test."""

    title = "Basic move"
    clause = "M1"

    power: PowerField
    turn: Turn = 0

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        velocity = basic_velocity(ship, self.power, rulings)
        return lay_course(ship, ((velocity, self.turn),), velocity, rulings.squares)


class AdjustBearing(Manoeuvre, frozen=True):
    """Make the turn before the move ends: one VU earlier for each Degree."""

    title = "Adjust Bearing"
    clause = "M3"
    difficulty: ClassVar[dict[str, int]] = {"half": 0, "full": -10}

    power: PowerField
    turn: Turn
    turn_after: TurnAfter = None

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        velocity = basic_velocity(ship, self.power, rulings)
        return turning_course(ship, rulings, velocity, self.power, self.turn, self.turn_after, degrees)


class AdjustSpeed(Manoeuvre, frozen=True):
    """Brake or accelerate harder: one more VU for each Degree."""

    title = "Adjust Speed"
    clause = "M4"
    difficulty: ClassVar[dict[str, int]] = {"half": 0, "full": 0}

    power: PowerField
    change: Change
    turn: Turn = 0

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        velocity = adjusted_velocity(ship, self.power, rulings, self.change, degrees)
        return lay_course(ship, ((velocity, self.turn),), velocity, rulings.squares)


class AdjustSpeedAndBearing(Manoeuvre, frozen=True):
    """Change speed and turn early at once. Every Degree counts for both."""

    title = "Adjust Speed and Bearing"
    clause = "M5"
    difficulty: ClassVar[dict[str, int]] = {"half": -10, "full": -20}

    power: PowerField
    change: Change
    turn: Turn
    turn_after: TurnAfter = None

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        velocity = adjusted_velocity(ship, self.power, rulings, self.change, degrees)
        return turning_course(ship, rulings, velocity, self.power, self.turn, self.turn_after, degrees)


class ComeToNewHeading(Manoeuvre, frozen=True):
    """Make one turn halfway through the move and, on a pass, another at its end. The guns suffer for it."""

    title = "Come to New Heading"
    clause = "M6"
    difficulty: ClassVar[dict[str, int]] = {"full": -20}

    first_turn: Turn
    second_turn: Turn = 0

    @property
    def turns(self) -> tuple[float, ...]:
        return self.first_turn, self.second_turn

    def check(self, position: Position, ship: Unit) -> None:
        if ship.fired:
            raise IllegalOrder(
                f"{ship.name} has fired this Turn, so it cannot Come to New Heading (M6). "
                "Choose another manoeuvre.",
                brief="has fired",
            )
        super().check(position, ship)

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        half = nearest_multiple(ship.velocity / 2) if rulings.squares else ship.velocity / 2
        runs = (half, self.first_turn), (ship.velocity - half, self.second_turn if degrees else 0)
        return lay_course(ship, runs, ship.velocity, rulings.squares)

    def follow(self, scene: Scene, ship: Unit, course: Course) -> None:
        ship.strained = True
        travel(scene, ship, course, officer=self.officer)


class Reposition(Manoeuvre, frozen=True):
    """Put the ship where your own movement rules say, in a straight line. Coasting must be off."""

    title = "Reposition"
    clause = "J4"

    x: Coordinate
    y: Coordinate
    heading: Annotated[float | None, Heading(-3600, 3600, help="With none, along the line moved")] = None
    power: PowerField = "full"

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return not position.rulings.coasting

    def check(self, position: Position, ship: Unit) -> None:
        if position.rulings.coasting:
            raise IllegalOrder(
                "Reposition is for tables with their own movement rules (J4). "
                "Turn the coasting ruling off, or have the GM edit the ship's place."
            )
        super().check(position, ship)

    def check_squares(self) -> None:
        check_whole("A place", self.x, self.y)
        check_angle("A heading", self.heading or 0)

    def course(self, ship: Unit, rulings: Rulings, degrees: int) -> Course:
        course = straight_to(ship, Spot(self.x, self.y), 0, self.heading, rulings.squares)
        return replace(course, velocity=min(round(course.length), limits.SPEED))

    def follow(self, scene: Scene, ship: Unit, course: Course) -> None:
        travel(scene, ship, course, "straight", officer=self.officer)
