"""An order with its reason. The reason is worded only if someone reads it."""

from msgspec import Struct

from voidnb.battle import words
from voidnb.rules.orders import Order
from voidnb.rules.turns import EndTurn


class Advice(Struct, frozen=True, gc=False):
    order: Order
    template: str
    facts: tuple[str | float, ...] = ()

    @property
    def reason(self) -> str:
        return self.template.format(
            *(fact if isinstance(fact, str) else words.number(round(fact, 1)) for fact in self.facts)
        )


DONE = Advice(EndTurn(), "Nothing useful is left to do in this Turn.")
