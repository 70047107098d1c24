"""An order on its way to the log: its dice come one roll at a time, and nothing counts until `finish`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice

from msgspec.structs import replace

from voidnb.dice.live import Need, Roll, Throw, key_of
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Event
from voidnb.rules.gm import GMOrder
from voidnb.rules.orders import Order
from voidnb.rules.points import counts_points
from voidnb.rules.position import Position

from . import words
from .choices import Choice, choices_for, learning_more, priced
from .history import Entry, History, Step, play, tests_in, times_given
from .locking import locked
from .report import Report
from .scripts import Script, with_last

MOST_ROLLS = 5_000  # more than any order asks for, so the surplus is still refused


class _Waiting(Exception):
    """Stops a rule at dice that nobody has supplied."""


def entries_of(dice: object) -> list[object]:
    """The list given as `dice=`."""
    if dice is None:
        return []
    if isinstance(dice, str | bytes | Mapping) or not isinstance(dice, Iterable):
        raise ValueError(
            f"dice={dice!r:.80} is not a list of rolls. Give one entry for each: dice=[23] for a helm test, "
            "or dice=[[4, 6, 1], [5, 2]] for a pool and its damage."
        )
    return list(islice(dice, MOST_ROLLS))


class Rolling:
    """Look at `prompt`, then `enter` real dice or let the kit `roll`; `finish` puts the result in the log.

    `scripts` are played from step `at`. The kit rolls for the sides in `unasked`, whose dice stay out of
    `rolls` when `side` is given.
    """

    def __init__(
        self,
        history: History,
        seed: int,
        at: int,
        scripts: list[Script],
        commit: Callable[[Entry], Report],
        unasked: Collection[str] = (),
        side: str | None = None,
    ) -> None:
        self._history, self._seed, self._opening = history, seed, history.positions[0]
        self._commit, self._unasked, self._side = commit, unasked, side
        self._start(at, scripts)

    def _start(self, at: int, scripts: list[Script]) -> None:
        history = self._history
        self._at, self._scripts, self._latest = at, scripts, history.positions[-1]
        self._given = self._times_given()
        self._steps: list[Step] = []
        self._positions = [history.positions[at]]
        self._tests = tests_in(())  # how this changes the history's count
        self._tests.subtract(tests_in(history.steps[at:]))
        self._events: list[Event] = []
        self.need: Need | None = None
        self._advance()

    @property
    def order(self) -> Order | None:
        """The one that the dice are for. A correction has none."""
        return self._scripts[-1].order

    @property
    def prompt(self) -> str:
        """What to roll next, with its sum spelt out."""
        if self.need is None:
            return "All the dice are in."
        step = f"Step {self._at + len(self._steps) + 1}: " if self.order is None else ""
        return step + words.prompt(self.need)

    @property
    def rolls(self) -> list[Roll]:
        """The tests and damage rolled so far."""
        units = self._positions[-1].units
        return [
            event
            for event in self._events
            if isinstance(event, Roll) and self._side in (None, getattr(units.get(event.unit), "side", ""))
        ]

    @property
    def choices(self) -> list[Choice]:
        return [choice for choice in self.every_choice if not choice.refusal]

    @property
    def every_choice(self) -> list[Choice]:
        """As `choices`, with those too that cannot be paid for."""
        if (order := self.order) is None or isinstance(order, GMOrder):
            return []
        before = self._positions[len(self._scripts) - 1]
        choices = [choice for roll in self.rolls for choice in choices_for(roll, order)]
        if not counts_points(before):
            return choices
        rolls = [event for event in self._events if isinstance(event, Roll)]
        return [priced(choice, before, rolls) for choice in choices]

    def enter(self, faces: object) -> "Rolling":
        """Give the dice that `prompt` asks for: a number for a d100, or else the faces."""
        if self.need is None:
            raise ValueError(f"No roll is left for {faces!r:.80}. Give one entry for each roll, and no more.")
        self._supply(self.need.read(faces))
        return self

    def enter_all(self, dice: object) -> "Rolling":
        """Enter each roll in turn. For an entry of None, the kit rolls."""
        for faces in entries_of(dice):
            self.roll() if faces is None and self.need else self.enter(faces)
        return self

    def roll(self) -> "Rolling":
        """Let the kit roll the dice that `prompt` asks for."""
        if self.need is None:
            raise ValueError("All the dice are in. Finish the order.")
        self._supply(self._seeded(self.need))
        return self

    def choose(self, choice: Choice) -> "Rolling":
        """Take one of `choices`. The dice already rolled stay as they are."""
        if choice not in self.choices:
            refusal = getattr(choice, "refusal", "")
            raise IllegalOrder(refusal or f"{choice!r:.80} is not on offer. Pick from `choices`.")
        script, last = self._scripts[-1], len(self._scripts) - 1
        script.luck[key_of(choice.roll.attempt)] = choice.luck
        if choice.kind == "learn" and script.order:
            script.order = learning_more(script.order)
        self._tests.subtract(tests_in(self._steps[last:]))
        del self._steps[last:], self._positions[last + 1 :]
        self._advance()
        return self

    @locked
    def catch_up(self) -> bool:
        """Carry these dice over whatever else has been done this Turn. False if they can no longer count."""
        history, script = self._history, self._scripts[-1]
        if history.positions[-1] is self._latest:
            return True
        is_same_turn = history.positions[0] is self._opening and history.positions[-1].is_same_turn(
            self._latest
        )
        if not (script.order and is_same_turn) or self._times_given() != self._given:
            return False
        try:
            if was := script.was:
                at = max(at for at, step in enumerate(history.steps) if step.rolls == was.rolls)
                self._start(at, [*with_last(history, at)[:-1], script])
            else:
                self._start(len(history.steps), [script])
        except ValueError:
            return False
        return True

    def _times_given(self) -> int:
        """If this changes, the same order has come from another screen, and must not be doubled."""
        return times_given(self.order, self._history.steps, self._latest.round)

    @locked
    def finish(self) -> Report:
        """Roll whatever is left, and put the result in the log."""
        if self._history.positions[-1] is not self._latest:
            raise ValueError("The battle has moved on since these dice were picked up. Give the order again.")
        self._advance(ask=False)
        return self._commit(Entry(self._at, tuple(self._steps), tuple(self._positions[1:])))

    def __repr__(self) -> str:
        return "\n".join([*map(words.tell_roll, self.rolls), self.prompt])

    def _supply(self, throw: Throw) -> None:
        assert self.need
        throws = self._scripts[len(self._steps)].throws
        if kept := throws.get(self.need.key):
            throw = kept.plus(throw)
        throws[self.need.key] = throw
        self._advance()

    def _seeded(self, need: Need) -> Throw:
        """Dice that depend on the seed and on which test this is, so Undo cannot fish for better."""
        test = self._positions[-1].round, need.key[0]
        nth = self._history.tests[test] + self._tests[test]
        kept = self._scripts[len(self._steps)].throws.get(need.key)
        return need.roll(repr((self._seed, test, nth, need.part, len(kept.faces) if kept else 0)))

    def _throw(self, need: Need, ask: bool) -> Throw:
        script = self._scripts[len(self._steps)]
        kept = script.kept(need)
        if len(kept.faces) < need.count:
            script.throws[need.key] = kept
            missing = Need(need.attempt, need.question, need.part, need.count - len(kept.faces))
            unit = self._positions[-1].units.get(need.attempt.who)
            if ask and (unit is None or unit.side not in self._unasked):
                self.need = missing
                raise _Waiting
            kept = script.throws[need.key] = kept.plus(self._seeded(missing))
        return kept

    def _advance(self, ask: bool = True) -> None:
        self.need = None
        while len(self._steps) < len(self._scripts):
            try:
                step, position = self._play(self._scripts[len(self._steps)], self._positions[-1], ask)
            except _Waiting:
                return
            self._steps.append(step)
            self._positions.append(position)
            self._tests.update(tests_in([step]))

    def _play(self, script: Script, position: Position, ask: bool) -> tuple[Step, Position]:
        was = script.was
        if script.order is None:
            assert was
            # A new step, as views tell how much was rewritten by which steps are still the same objects.
            return replace(was, round=position.round), position
        self._events = []
        try:
            if was and was.ship and not was.by and was.ship != position.active:
                raise IllegalOrder(f"It would be {position.active}'s Turn.")
            throw = lambda need: self._throw(need, ask)  # noqa: E731
            return play(position, script.order, script.by, throw, script.luck, self._events)
        except IllegalOrder as refusal:
            if was is None:
                raise
            raise IllegalOrder(
                f"Step {self._at + len(self._steps) + 1} ({words.heading(was)}) would no longer be legal: "
                f"{refusal} Nothing has changed. Undo back to that step, or have the GM edit the result."
            ) from None
