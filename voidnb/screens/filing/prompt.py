"""A question that waits in one line until it is answered."""

from math import inf
from typing import NamedTuple

from voidnb.screens.base import Handler, Node, button, row, text


class Prompt(NamedTuple):
    words: str
    answers: tuple[tuple[str, Handler], ...] = ()  # the first is the one suggested
    refusal: str = "No thanks"
    last_round: float = inf  # playing on past it is taken for a refusal

    def strip(self, dismiss: Handler) -> Node:
        answers = (button(*answer, "small" + " primary" * (n == 0)) for n, answer in enumerate(self.answers))
        words = text(self.words, "grow", role="status")
        return row(words, *answers, button(self.refusal, dismiss, "small"), classes="offer")
