"""Fresh questions on any rule, for the drill."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from . import actions, dice, helm, house, turns  # noqa: F401  (each registers its questions)
from .asking import MAKERS, Question

__all__ = ["MAKERS", "Question", "make_up"]


def make_up(rng: Random, clauses: Sequence[str]) -> Question:
    clause = rng.choice(clauses)
    return replace(rng.choice(MAKERS[clause])(rng), clause=clause)
