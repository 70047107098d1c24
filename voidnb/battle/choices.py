"""What a player may spend or choose after seeing a test's dice (D5, D6)."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.live import Roll, rerollable
from voidnb.dice.questions import Helm, Luck, Pool, icons_of
from voidnb.dice.tables import chance_of_icons
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.actions.reactions import parts_of
from voidnb.rules.actions.sensors import FACTS, DeepScan, DirectProbe
from voidnb.rules.orders import Order


class Choice(Struct, frozen=True):
    """One thing that can be done about a roll. `chance` is that of then passing a test that has failed."""

    kind: Literal["reroll", "buy", "hold", "learn"]
    label: str
    roll: Roll
    luck: Luck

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


def learning_more(order: Order) -> Order:
    """The order, with one more of its Deep Scan's Shifts spent on a fact."""
    if isinstance(order, MultiAction):
        return order.but(orders=map(learning_more, order.orders))
    return order.but(learn=order.learn + 1) if isinstance(order, DeepScan | DirectProbe) else order
