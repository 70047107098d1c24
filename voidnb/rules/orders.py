"""What every order has, and its one gate: whose order it is, and what pays for it (T2 to T4)."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal, Self

from frozendict import frozendict

from voidnb.dice.questions import MOST_DICE, NO_LUCK, Attempt, Luck, Pool, PoolResult, Reroll, Term

from .costs import ACTION_NAMES
from .costs import Cost as Cost
from .errors import IllegalOrder, remedy
from .fields import Arguments, Checked
from .game import TWELVE_ACTIONS
from .goals import judge_goals
from .harm import wound
from .kinds import Name, OneOf, Whole
from .modifiers import add_up
from .numbers import has_skill, skill_of
from .paying import payment
from .points import check_luck
from .position import Position, Scene
from .ships import Officer
from .units import Unit

ORDERS: dict[str, type["Order"]] = {}  # every class that sets a `title`, by name


class Order(Checked, frozen=True, cache_hash=True):
    """Anything that changes a battle."""

    title: ClassVar[str]
    clause: ClassVar[str]
    is_attack: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if "title" in vars(cls):
            ORDERS[cls.__name__] = cls

    def admit(self, position: Position, by: str | None = None) -> object:
        """Raise `IllegalOrder` unless this may be given now."""
        raise NotImplementedError

    def is_legal(self, position: Position, by: str | None = None) -> bool:
        try:
            self.admit(position, by)
        except IllegalOrder:
            return False
        return True

    def play(self, scene: Scene, by: str | None = None) -> None:
        """Admit it, then carry it out."""
        raise NotImplementedError

    @classmethod
    def is_house_rule(cls) -> bool:
        """Whether a user wrote it in Python."""
        return not cls.__module__.startswith("voidnb.")

    def carry_out(self, scene: Scene, rule: Callable[..., None], *args: object) -> None:
        """Call `rule(scene, *args)`, which is this order's own code.

        A house rule need not know two things that the kit's rules do. Its calls are never postponed, so it
        can read what they did; and a unit that it leaves with too many Wounds is destroyed.
        """
        if not self.is_house_rule():
            rule(scene, *args)
            return
        scene.at_once(rule, *args)
        for unit in scene.units.values():
            if unit.in_play:
                wound(scene, unit, 0 if unit.wounds >= 0 else -unit.wounds)

    def to_plain(self) -> dict[str, Any]:
        return {"order": type(self).__name__, **super().to_plain()}

    @classmethod
    def from_plain(cls, fields: Mapping[str, Any]) -> "Order":
        name = fields.get("order", cls.__name__)
        if not isinstance(name, str) or name not in ORDERS:
            raise ValueError(f"There is no order named {name!r:.80}. {remedy(name, ORDERS)}")
        return ORDERS[name](**{str(key): value for key, value in fields.items() if key != "order"})


def gathered(args: tuple[Any, ...], named: dict[str, Any]) -> Arguments:
    """The parts of an order as its one field, whether they were given one by one or in a list."""
    is_listed = len(args) == 1 and isinstance(args[0], list | tuple)
    return args if is_listed or not args else (args,), named


class ShipOrder(Order, frozen=True, kw_only=True):
    """An order that a ship gives. A new one sets the class variables, and writes `check` and `resolve`."""

    cost: ClassVar[tuple[Cost, ...]] = ("combat",)  # the ways to pay, cheapest first
    game: ClassVar[str | None] = TWELVE_ACTIONS  # None is every game's, and so is a user's own order
    role: ClassVar[str | None] = None  # the pool that it rolls
    is_helm: ClassVar[bool] = False
    is_opposed: ClassVar[bool] = False  # one half of an opposed test: boarding, or repelling it
    reaction_only: ClassVar[bool] = False
    repeats: ClassVar[bool] = False  # a second Combat Action may go to it in one Turn
    one_station: ClassVar[bool] = False  # a Full-Round Action that I2 leaves to one officer

    officer: Annotated[str | None, Name(of="officer", help="Who gives the order")] = None
    modifier: Annotated[int, Whole(-100, 100, help="A one-off modifier: d100 points, or dice")] = 0
    reroll: Annotated[
        Reroll,
        OneOf(
            ("never", "failure", "always"),
            frozendict(true="failure", false="never"),
            help="When to spend Fate or Wrath on a reroll",
        ),
    ] = "never"
    buy: Annotated[int, Whole(0, 20, help="Degrees bought with Fate, or dice with Glory")] = 0
    hold: Annotated[int, Whole(0, MOST_DICE, help="Shifts held back for Glory or a favour")] = 0
    pay: Annotated[Cost | None, OneOf(tuple(ACTION_NAMES), help="Which action pays for it")] = None

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        """Whether the ship has the statistics and gear for this kind of order, so that a form offers it."""
        return position.rulings.actions and (cls.role is None or ship.has_pool(cls.role))

    @classmethod
    def may_be_reflexive(cls, ship: Unit) -> bool:
        """Whether the ship's Reflexive Action could ever pay for this kind of order."""
        return "reflexive" in cls.cost

    def costs(self, position: Position, ship: Unit) -> tuple[Cost, ...]:
        if self.one_station and ship.has_stations(position.rulings):
            return ("combat",)
        return position.rulings.game.costs.get(type(self).__name__, self.cost)

    def tests(self) -> Iterator["ShipOrder"]:
        """The orders that may roll for this one, each with the officer and luck that it shares."""
        yield self

    def dice_for(self, position: Position, ship: Unit) -> tuple[str, bool] | None:
        """The role or skill that it tests, if any, and whether with a d100."""
        return (self.role, False) if self.role else None

    def rating(self, position: Position, ship: Unit, officer: Officer) -> int:
        """How good an officer is at this order's own test."""
        role, d100 = self.dice_for(position, ship) or ("", False)
        if d100:
            skill = "pilot" if role == "piloting" else role
            return skill_of(ship, skill, officer.name)[1] if has_skill(ship, skill, officer.name) else 0
        return (role and (officer.pools.get(role) or ship.pools.get(role) or ship.crew)) or 0

    def best_officer(self, position: Position, ship: Unit) -> str | None:
        """The best for it of those who have not acted. Among equals, whoever has the least else to offer."""
        tests = list(self.tests())

        def merit(officer: Officer) -> tuple[int, int]:
            skill = sum([each.rating(position, ship, officer) for each in tests])
            skills = sum(officer.skills.values()) + (officer.pilot or 0) * bool(ship.crew_rating)
            return skill, -sum(officer.pools.values()) - skills

        free = [officer for officer in ship.officers if officer.name not in ship.officers_acted]
        return max(free, key=merit).name if free else None

    def staffed(self, position: Position, ship: Unit, action: Cost) -> Self:
        """This order with the officer whose Combat Action pays for it, where each has their own (I2)."""
        if action != "combat" or not ship.has_stations(position.rulings):
            return self
        named = {each.officer for each in self.tests() if each.officer} | {self.officer} - {None}
        if len(named) > 1:
            raise IllegalOrder(f"A {self.title} is one officer's (I2). Name the same one throughout.")
        officer = named.pop() if named else self.best_officer(position, ship)
        if officer is None or officer in ship.officers_acted:
            free = [each.name for each in ship.officers if each.name not in ship.officers_acted]
            raise IllegalOrder(
                f"{officer or 'Every officer'} has acted this Turn ({position.rulings.game.turn_clause}). "
                + (f"Give it to {' or '.join(free)}." if free else "Wait for the next."),
                brief="has acted",
            )
        return self if self.officer else _changed(self, officer=officer)

    def check_luck(self, position: Position, ship: Unit) -> None:
        """Refuse any luck that cannot be paid for (P3)."""
        tests = []
        for each in self.tests():
            if (each.buy or each.reroll != "never") and (dice := each.dice_for(position, ship)):
                tests.append((each.officer, dice[1], each.luck))
        if tests:
            check_luck(position, ship, tests)

    def attacks(self, position: Position, ship: Unit) -> bool:
        """As `is_attack`, for an order whose position decides it."""
        return self.is_attack

    def check(self, position: Position, ship: Unit) -> None:
        """Raise `IllegalOrder` if the action's own clause forbids it."""

    def resolve(self, scene: Scene, ship: Unit) -> None:
        """Carry out the action, which has been checked and paid for."""
        raise NotImplementedError

    def admit(self, position: Position, by: str | None = None) -> tuple[Unit, Cost]:
        ship = commander(position, by)
        self.check_game(position)
        position.rulings.game.check_turn(self, position, ship)
        if self.reaction_only:
            raise IllegalOrder(
                f"{self.title} is only ever a reaction (T3). "
                "Give it as the reaction of the attack that it answers."
            )
        action = payment(self, position, ship, off_turn=ship.name != position.active)
        order = self.staffed(position, ship, action) if ship.officers else self
        order.vet(position, ship)
        if position.points or ship.officers:
            order.check_luck(position, ship)
        return ship, action

    def play(self, scene: Scene, by: str | None = None) -> None:
        ship, action = self.admit(scene, by)
        scene.actor, scene.passed = ship.name, True
        order = self.staffed(scene, ship, action) if ship.officers else self
        order.spend(ship, action)
        scene.rulings.game.record_order(order, ship)
        order.carry_out(scene, order.resolve, ship)
        if scene.goals:
            scene.then(judge_goals)

    def vet(self, position: Position, ship: Unit) -> None:
        """Every check but the payment."""
        if not (position.rulings.actions or self.is_helm):
            raise IllegalOrder("This table uses the helm alone (J4). Turn on the actions ruling to do more.")
        if self.officer:
            ship.officer(self.officer)
        self.check(position, ship)
        if self.role:
            self.check_dice(position, ship, self.role)

    def check_dice(self, position: Position, ship: Unit, role: str) -> None:
        ship.pool(role, self.officer)

    def check_game(self, position: Position) -> None:
        game = position.rulings.game
        if not game.has_order(type(self)):
            twins = (k for k in ORDERS.values() if issubclass(k, ShipOrder) and game.has_order(k))
            twin = next((kind.__name__ for kind in twins if kind.title == self.title), None)
            advice = f"Give {twin} instead." if twin else "Choose another, or add it as a house action."
            raise IllegalOrder(
                f"This table plays {game.title}, which has no such order as this {self.title} (R1). {advice}",
                brief="another game's",
            )

    def spend(self, ship: Unit, action: Cost) -> None:
        ship.lapsed = None
        if action == "movement":
            ship.movement = False
        elif action == "combat":
            ship.combat -= 1
            ship.done += (self.title,)
            if self.one_station:
                ship.simple = False
        elif action == "simple":
            ship.simple = False
        elif action == "reflexive":
            ship.reflexive = False
        elif action == "full-round":
            ship.movement = ship.simple = ship.reflexive = False
            ship.combat = 0
        if self.officer and action in ("combat", "full-round") and self.officer not in ship.officers_acted:
            ship.officers_acted += (self.officer,)

    @property
    def luck(self) -> Luck:
        if self.reroll == "never" and not (self.buy or self.hold):
            return NO_LUCK
        return Luck(self.reroll, self.buy, self.hold)

    def under(self, whole: "ShipOrder", modifier: bool = True) -> Self:
        """This order as one part of `whole`, whose officer, modifier and luck it shares."""
        if not (whole.officer or whole.modifier or whole.luck is not NO_LUCK):
            return self
        part: Self = _changed(
            self,
            officer=self.officer or whole.officer,
            modifier=max(-100, min(100, self.modifier + whole.modifier * modifier)),
            reroll=whole.reroll if self.reroll == "never" else self.reroll,
            buy=self.buy or whole.buy,
            hold=self.hold or whole.hold,
        )
        return part

    def attempt(
        self, scene: Scene, who: Unit, terms: tuple[Term, ...], against: tuple[Term, ...], what: str = ""
    ) -> Attempt:
        """The sums of this order's test, with its one-off modifier and any Multi-Action's DN."""
        if self.modifier:
            terms += (("one-off modifier", self.modifier, "D7"),)
        if scene.multi_action_dn and who.name == scene.actor:
            against += (("Multi-Action", scene.multi_action_dn, "T6"),)
        return Attempt(who.name, what or self.title, self.clause, terms, against, self.officer)

    def pool_test(
        self,
        scene: Scene,
        who: Unit,
        terms: tuple[Term, ...],
        against: tuple[Term, ...],
        reads: Literal["shifts", "margin", "pass", "icons"] = "shifts",
        what: str = "",
    ) -> tuple[Pool, Attempt]:
        attempt = self.attempt(scene, who, terms, against, what)
        return add_up(attempt.terms, attempt.against, reads, self.luck), attempt

    def test(
        self, scene: Scene, ship: Unit, dn: int, reads: Literal["shifts", "pass"] = "shifts"
    ) -> PoolResult:
        """Roll the ship's pool for this order's `role` against a fixed DN."""
        terms = ship.pick_up_dice(self.role or "", self.officer)
        test, attempt = self.pool_test(scene, ship, terms, (("DN", dn, self.clause),), reads)
        result = scene.dice.pool(test, attempt)
        scene.report(ship.name, result.passed, result.wrath)
        return result


@lru_cache(maxsize=1024)  # a copy checks every field, and each order is asked about more than once
def _changed(order: Any, **changes: Any) -> Any:
    return order.but(**changes)


def commander(position: Position, by: str | None) -> Unit:
    """The ship that gives an order: the one named, or else the one whose Turn it is."""
    ship = position.unit(position.active if by is None else by)
    if ship.kind != "ship":
        order = "DirectSquadron" if ship.kind == "squadron" else "DirectProbe"
        raise IllegalOrder(f"{ship.name} gives no orders. Its ship directs it, with {order}.")
    if ship.destroyed or ship.escaped:
        fate = "been destroyed" if ship.fate == "destroyed" else ship.fate
        advice = "End the Turn." if ship.name == position.active else "Choose another ship."
        raise IllegalOrder(f"{ship.name} has {fate}, and takes no more orders. {advice}")
    return ship
