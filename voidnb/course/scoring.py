"""Scoring a decision by its exact odds. Tables, rollers and challenges all measure by an `Aim`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.rules.geometry import Spot, distance
from voidnb.rules.orders import Order

Orders = Order | Sequence[Order]  # one order, or several in turn


class Verdict(Struct, frozen=True):
    right: bool
    words: str

    def __repr__(self) -> str:
        return f"{'Right' if self.right else 'Not yet'}. {self.words}".strip()


class Score(Struct, frozen=True):
    """A chance, or else an average."""

    value: float
    is_chance: bool

    def told(self, decimals: int) -> str:
        return words.percent(self.value) if self.is_chance else f"{self.value:.{decimals}f}".replace("-", "−")


class Aim(Struct, frozen=True):
    """What a good decision gets most of (or `least` of), read from the battle that it leads to."""

    what: str
    read: Callable[[Any], Any]
    least: bool = False

    @property
    def title(self) -> str:
        return words.capital(self.what)

    def score(self, battle: Battle, orders: Orders) -> Score:
        chances: dict[Any, float] = battle.odds(orders).chances_of(self.read)
        mean = sum(value * chance for value, chance in chances.items())
        return Score(mean, all(isinstance(value, bool) for value in chances))

    def best(self, scores: Iterable[Score]) -> Score:
        return (min if self.least else max)(scores, key=lambda score: score.value)


def damage_to(name: str) -> Aim:
    return Aim(f"{name}'s total Wounds", lambda b: b[name].wounds)


def harm_to(name: str) -> Aim:
    """As `damage_to`, for a friend: the fewer the better."""
    damage = damage_to(name)
    return Aim(damage.what, damage.read, least=True)


def exchange(ours: str, theirs: str) -> Aim:
    return Aim(f"{theirs}'s Wounds less ours", lambda b: b[theirs].wounds - b[ours].wounds)


def kill_of(*names: str) -> Aim:
    what = f"the chance of destroying {' or '.join(names)}"
    return Aim(what, lambda b: any(b[name].destroyed for name in names))


def loss_of(name: str) -> Aim:
    return Aim(f"the chance that {name} is destroyed", lambda b: b[name].destroyed, least=True)


def finding(name: str) -> Aim:
    return Aim(f"the chance that {name} is found", lambda b: not b[name].hidden)


def hiding(name: str) -> Aim:
    return Aim(f"the chance that {name} stays hidden", lambda b: b[name].hidden)


def escape_of(name: str) -> Aim:
    return Aim(f"the chance that {name} escapes", lambda b: b[name].escaped)


def clear_shot(shot: Order) -> Aim:
    return Aim("the chance of a shot", lambda b: b.why_not(shot) is None)


def ending_on(name: str, mark: tuple[float, float, str, float]) -> Aim:
    """`mark` is one of a map's marks: x, y, its label and its radius."""
    x, y, _, radius = mark
    return Aim("the chance of ending on the mark", lambda b: distance(b[name], Spot(x, y)) <= radius)
