"""What a player may spend or choose after seeing a test's dice (D5, D6)."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.live import Roll, rerollable
from voidnb.dice.questions import Helm, Luck, Pool, icons_of
from voidnb.dice.tables import chance_of_icons
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.actions.reactions import parts_of
from voidnb.rules.actions.sensors import FACTS, DeepScan, DirectProbe
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.orders import Order
from voidnb.rules.points import buying_purse, purse_for, reroll_purse, settle
from voidnb.rules.position import Position, Scene


class Choice(Struct, frozen=True):
    """One thing that can be done about a roll. `chance` is that of then passing a test that has failed."""

    kind: Literal["reroll", "buy", "hold", "learn"]
    label: str
    roll: Roll
    luck: Luck
    refusal: str = ""  # why it cannot be paid for

    @property
    def chance(self) -> float | None:
        roll, test = self.roll, self.roll.question
        if roll.passed:
            return None
        if not isinstance(test, Pool):
            return max(0, min(100, getattr(test, "target", 0))) / 100
        dice = len(rerollable(roll.faces[: test.dice])) if self.kind == "reroll" else 1
        return chance_of_icons(dice, test.dn - icons_of(roll.faces))

    def __repr__(self) -> str:
        return f"{self.label} ({self.roll.attempt.what})"


def choices_for(roll: Roll, order: Order | None) -> Iterator[Choice]:
    test = roll.question
    rerolled = any(throw.part == "reroll" for throw in roll.throws)
    if isinstance(test, Helm):
        if roll.passed:
            yield Choice("buy", "Buy a Degree with Fate", roll, replace(test.luck, buy=test.luck.buy + 1))
        elif not rerolled:
            yield Choice("reroll", "Reroll with Fate", roll, replace(test.luck, reroll="always"))
    elif isinstance(test, Pool):
        luck = test.luck
        if not rerolled and rerollable(roll.faces[: test.dice]):
            yield Choice("reroll", "Reroll with Wrath", roll, replace(luck, reroll="always"))
        if not roll.passed or test.reads != "pass":
            # More dice must not call off a reroll that has been made.
            kept = "always" if rerolled else "never"
            yield Choice("buy", "Add a die with Glory", roll, replace(luck, reroll=kept, buy=luck.buy + 1))
        if roll.shifts > luck.hold:
            yield Choice("hold", "Hold a Shift back", roll, replace(luck, hold=luck.hold + 1))
        for part in parts_of(order) if order and roll.attempt.what == DeepScan.title else ():
            if getattr(part, "learn", len(FACTS)) < min(len(FACTS), roll.shifts - luck.hold):
                yield Choice("learn", "Spend a Shift on a fact", roll, luck)


def priced(choice: Choice, before: Position, rolls: Sequence[Roll]) -> Choice:
    """A choice with its price, where that is counted, and any refusal. `rolls` are all the order's."""
    attempt, tally, unit = choice.roll.attempt, choice.roll.tally, before.units.get(choice.roll.unit)
    if not (tally and unit) or choice.kind == "learn":
        return choice
    if choice.kind == "hold":
        purse = purse_for(before, unit, None, "glory")
        earns = purse and not choice.roll.question.luck.hold  # type: ignore[union-attr]
        return (
            replace(choice, label=f"Hold a Shift · +1 {purse.kind.capitalize()}")
            if purse and earns
            else choice
        )
    is_reroll = choice.kind == "reroll"
    if not (
        purse := (reroll_purse if is_reroll else buying_purse)(before, unit, attempt.officer, tally.d100)
    ):
        return choice
    deed = "Reroll" if is_reroll else "Buy a Degree" if tally.d100 else "Add a die"
    choice = replace(choice, label=f"{deed} · 1 {purse.kind.capitalize()}")
    dearer = replace(tally, rerolled=True) if is_reroll else replace(tally, bought=tally.bought + 1)
    scene = Scene.without_dice(before)
    try:
        for roll in rolls:
            if roll.tally:
                settle(scene, roll.attempt, dearer if roll is choice.roll else roll.tally)
    except IllegalOrder:
        kind = purse.kind.capitalize()
        why = f"{purse.holder} has no {kind} left for that (P3). Ask the GM for more."
        if tally.earned and purse == purse_for(before, unit, None, "glory"):
            why = f"{purse.holder} has only the {kind} that this test earned (P3). Keep it for a later test."
        return replace(choice, refusal=why)
    return choice


def learning_more(order: Order) -> Order:
    """The order, with one more of its Deep Scan's Shifts spent on a fact."""
    if isinstance(order, MultiAction):
        return order.but(orders=map(learning_more, order.orders))
    return order.but(learn=order.learn + 1) if isinstance(order, DeepScan | DirectProbe) else order
