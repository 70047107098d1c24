"""An order with its reason. The reason is worded only if someone reads it."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from voidnb.battle import words
from voidnb.rules.orders import Order
from voidnb.rules.turns import EndTurn

T = TypeVar("T")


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


def made(kind: Callable[..., T], *fields: Hashable, **named: Hashable) -> T:
    """Making an order checks its fields, which takes longer than choosing it. So each is made once."""
    return kind(*fields, **named)


if not TYPE_CHECKING:  # mypy cannot see a function's parameters through lru_cache
    made = lru_cache(maxsize=16384)(made)
