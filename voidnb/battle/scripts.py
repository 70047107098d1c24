"""An order with the dice that are settled, so that it can be played again, or later."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from voidnb.dice.live import Need, Roll, TestKey, Throw, ThrowKey, key_of
from voidnb.dice.questions import Helm, Luck, Pool
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.orders import Order
from voidnb.rules.position import Position

from .history import History, Step, play


class Script(Struct):
    """An order, with the dice and the choices that are already settled."""

    order: Order | None
    by: str | None = None
    throws: dict[ThrowKey, Throw] = field(default_factory=dict)
    luck: dict[TestKey, Luck] = field(default_factory=dict)
    was: Step | None = None  # the step that it replays

    @classmethod
    def of(cls, step: Step) -> "Script":
        return cls(step.order, step.by, was=step).keeping(step.rolls)

    def keeping(self, rolls: Iterable[Roll]) -> "Script":
        for roll in rolls:
            test = key_of(roll.attempt)
            self.throws |= {(test, throw.part): throw for throw in roll.throws}
            if isinstance(roll.question, Helm | Pool):
                self.luck[test] = roll.question.luck
        return self

    def kept(self, need: Need) -> Throw:
        """As many of the recorded dice as still count. None do if the helm's dice have changed since."""
        throw = self.throws.get(need.key, Throw(need.part, ()))
        if (isinstance(need.question, Helm) and throw.faces[1:]) or max(throw.faces, default=0) > need.sides:
            return Throw(need.part, ())
        return replace(throw, faces=throw.faces[: need.count])

    def padded(self, need: Need) -> Throw:
        """The recorded dice, made up with 1s: enough to see which rolls a rule asks for."""
        kept = self.kept(need)
        return replace(kept, faces=kept.faces + (1,) * (need.count - len(kept.faces)))


def replayed(step: Step, before: Position) -> tuple[list[Roll], Position]:
    """What a step's order and dice come to from this position."""
    if step.order is None:
        return [], before
    script = Script.of(step)
    again, after = play(before, step.order, step.by, script.padded, script.luck)
    return again.rolls, after


def with_last(history: History, at: int) -> list[Script]:
    """The steps from index `at` on, with that one moved to the end so that luck can be spent on it.

    It is refused unless the battle would be the same either way, so nobody else's order is changed.
    """
    first, *later = history.steps[at:]
    if later and not _lead_to(history.positions[-1], [*later, first], history.positions[at]):
        raise IllegalOrder(
            "A later step depends on that roll. Spend luck straight after a roll, or have the GM correct it."
        )
    return [Script.of(step) for step in (*later, first)]


def _lead_to(end: Position, steps: list[Step], position: Position) -> bool:
    if not (position.is_same_turn(end) and all(step.order for step in steps)):
        return False
    for step in steps:
        try:
            rolls, position = replayed(step, position)
        except IllegalOrder:
            return False
        if rolls != step.rolls:
            return False
    return _unordered(position) == _unordered(end)


def _unordered(position: Position) -> tuple[object, ...]:
    """A position, less the order in which its units did things."""
    fields = (value for unit in position.units.values() for value in astuple(unit))
    return replace(position, units={}), [set(each) if isinstance(each, tuple) else each for each in fields]
