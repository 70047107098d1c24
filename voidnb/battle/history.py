"""What has happened, as a list that grows at one end. Undo runs no rule."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from voidnb.dice.live import LiveDice, Need, Roll, TestKey, Throw, key_of
from voidnb.dice.questions import Luck
from voidnb.rules.events import Event, Note
from voidnb.rules.gm import GMOrder
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import Ship

PROMPT = "K3"  # the clause of a note from the GM's table of Complications
UNSEEN_ORDER = "Acts"  # the title of another side's step, as a view has it


class Step(Struct, frozen=True):
    """One order and what came of it. `order` is None for a correction, and for another side's."""

    round: int
    ship: str  # who gave it; "" for the GM
    title: str
    order: Order | None
    by: str | None
    events: tuple[Event, ...]
    passed: bool = True

    @property
    def rolls(self) -> list[Roll]:
        return [event for event in self.events if isinstance(event, Roll)]


class Entry(Struct, frozen=True, dict=True):  # the dict keeps its lines in a file
    """One thing that Undo takes back: it keeps the first `at` steps, and adds its own.

    An order adds one step at the end. A correction starts earlier, and so replaces some.
    """

    at: int
    steps: tuple[Step, ...]
    positions: tuple[Position, ...]  # after each step


def play(
    position: Position,
    order: Order,
    by: str | None,
    throw: Callable[[Need], Throw],
    luck: Mapping[TestKey, Luck] | None = None,
    events: list[Event] | None = None,
) -> tuple[Step, Position]:
    """Run an order with dice that have faces. `events` fills as it goes, even if `throw` stops it."""
    events = [] if events is None else events
    scene = Scene.of(position, LiveDice(throw, events.append, luck), events)
    if position.rulings.one_action_each and isinstance(order, ShipOrder):
        order = order.staffed(position, *order.admit(position, by))  # so that the log names the officer
    order.play(scene, by)
    if position.complications:
        events += _prompts(position, events)
    ship = "" if isinstance(order, GMOrder) else by or position.active
    step = Step(position.round, ship, order.title, order, by, tuple(events), scene.passed)
    return step, scene.position(position)


def _prompts(position: Position, events: list[Event]) -> list[Note]:
    """For each Complication, a line of the GM's own table. The dice choose it, so Undo cannot fish."""
    notes = []
    for roll in events:
        if isinstance(roll, Roll) and roll.wrath == "complication":
            chooser = random.Random(repr((position.round, key_of(roll.attempt), roll.throws[0].faces)))
            line = position.complications[int(chooser.random() * len(position.complications))]
            notes.append(Note(roll.unit, PROMPT, "Complication: $1", (line,), "gm"))
    return notes


def _tests(steps: Iterable[Step]) -> list[tuple[int, TestKey]]:
    return [(step.round, key) for step in steps for key in {key_of(roll.attempt) for roll in step.rolls}]


def tests_in(steps: Iterable[Step]) -> Counter[tuple[int, TestKey]]:
    """How often each test was made in each Round."""
    return Counter(_tests(steps))


def times_given(order: Order | None, steps: Sequence[Step], round: int) -> int:
    """How often an order has been given in the latest Round."""
    return sum(step.order == order for step in takewhile(lambda step: step.round == round, reversed(steps)))


class History:
    def __init__(self, opening: Position, ships: Iterable[Ship] = ()) -> None:
        # The opening shows a hidden ship that starts in sight of an enemy, but the scenario still hides it.
        self._written_hidden = {ship.name for ship in ships if ship.hidden}
        self.entries: list[Entry] = []
        self.undone: list[Entry] = []  # the next to redo is last
        self.steps: list[Step] = []
        self.positions = [opening]  # one more than there are steps
        self.tests = tests_in(())  # numbers the seeded dice
        self._replaced: list[Entry] = []

    def ships_in(self, position: Position) -> list[Ship]:
        """A position's ships, as a scenario would list them."""
        hidden = self._written_hidden if position is self.positions[0] else ()
        ships = (unit.as_ship() for unit in position.units.values() if unit.kind == "ship")
        return [ship.but(hidden=True) if ship.name in hidden else ship for ship in ships]

    def add(self, entry: Entry) -> None:
        self.undone.clear()
        self._push(entry)

    def undo(self) -> None:
        if not self.entries:
            raise ValueError("There is nothing to undo. Give an order first.")
        self._splice(self._replaced.pop())
        self.undone.append(self.entries.pop())

    def redo(self) -> None:
        if not self.undone:
            raise ValueError("There is nothing to redo. Redo only takes back an Undo.")
        self._push(self.undone.pop())

    def _push(self, entry: Entry) -> None:
        self._replaced.append(self._splice(entry))
        self.entries.append(entry)

    def _splice(self, entry: Entry) -> Entry:
        """Put an entry's steps in place, and give the entry that would put the old ones back."""
        old = Entry(entry.at, tuple(self.steps[entry.at :]), tuple(self.positions[entry.at + 1 :]))
        self.steps[entry.at :] = entry.steps
        self.positions[entry.at + 1 :] = entry.positions
        for steps, change in (old.steps, -1), (entry.steps, 1):
            for test in _tests(steps):
                self.tests[test] += change
        return old
