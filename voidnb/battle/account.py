"""What a computer captain would do, and what it did."""

from html import escape
from typing import Literal

from msgspec import Struct

from voidnb.rules.orders import Order
from voidnb.rules.turns import EndTurn

from . import words
from .history import Step


class Suggestion(Struct, frozen=True):
    """The next order that a captain would give `ship`, and why."""

    ship: str
    order: Order
    reason: str

    def __repr__(self) -> str:
        return f"{self.order!r}: {self.reason}"


class Account(Struct, frozen=True):
    """The steps that captains played, and what they stopped for."""

    steps: tuple[Step, ...]
    stopped: Literal["turn", "reaction", "won", "limit"]
    prompt: str

    def _told(self) -> list[tuple[str, str]]:
        told = ((step, words.under_heading(step)) for step in self.steps)
        # A Turn that ends with no coasting and no news needs no line of its own.
        return [(words.heading(step), text) for step, text in told if text or step.title != EndTurn.title]

    def __repr__(self) -> str:
        return "\n".join([*(f"{heading}. {told}" for heading, told in self._told()), self.prompt])

    def _repr_html_(self) -> str:
        rows = "".join(f"<li><b>{escape(head)}.</b> {escape(told)}</li>" for head, told in self._told())
        return f'<div class="mathjax_ignore tex2jax_ignore"><ul>{rows}</ul><p>{escape(self.prompt)}</p></div>'
