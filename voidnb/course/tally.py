"""Counting what many rolls of one order come to, beside its exact odds."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.plots.cards.markup import escape, tag
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.orders import Order

from .scoring import Aim

FEW = 10  # so many bars always fit
RARE = 0.002


def _flown(battle: Battle, order: Manoeuvre) -> tuple[Callable[[Any], str], list[str]]:
    """A manoeuvre's outcomes by the Degrees that they take: how to read one, and all of them in order."""
    ship = battle.active.name
    courses = order.courses(battle.position, battle[ship].unit)
    earned_by: dict[tuple[float, ...], list[int]] = {}
    for degrees, course in courses.items():
        end = course.end
        earned_by.setdefault((end.x, end.y, end.heading, course.velocity), []).append(degrees)
    labels = {}
    for place, earned in earned_by.items():
        name = words.earned(earned, max(courses)) if len(earned_by) > 1 else "always"
        labels[place] = f"{words.capital(name)}: {words.route(courses[earned[0]])}"

    def read(after: Any) -> str:
        unit = after[ship]
        return labels.get((unit.x, unit.y, unit.heading, unit.velocity), "Stopped short")

    return read, list(labels.values())


def _without_gaps(chances: dict[Any, float]) -> dict[Any, float]:
    """Give whole numbers that cannot come up a place too, or a miss would stand beside the smallest hit."""
    if any(type(value) is not int for value in chances):
        return dict(
            sorted(chances.items(), key=lambda pair: pair[0] if isinstance(pair[0], int | float) else 0)
        )
    return dict.fromkeys(range(min(chances), max(chances) + 1), 0.0) | chances


class RollCounts:
    def __init__(self, battle: Battle, order: Order, counted: Aim | None) -> None:
        odds = battle.odds(order)
        self.seen: Counter[Hashable] = Counter()
        self.exact: dict[Any, float]
        self._read: Callable[[Any], Hashable]
        if counted:
            self.title, self._read = counted.title, counted.read
            self.exact = _without_gaps(odds.chances_of(self._read))
        elif isinstance(order, Manoeuvre):
            self.title = "What the ship does"
            self._read, routes = _flown(battle, order)
            self.exact = dict.fromkeys(routes, 0.0) | odds.chances_of(self._read)
        else:
            self.title, self._read = "The test", lambda after: "Pass" if after.steps[-1].passed else "Failure"
            success = odds.success or 0.0
            self.exact = {"Failure": 1 - success, "Pass": success}

    @property
    def rolls(self) -> int:
        return self.seen.total()

    def add(self, after: Battle) -> None:
        self.seen[self._read(after)] += 1

    @property
    def gap(self) -> float:
        """The largest difference between how often something came up and its exact chance."""
        return max(abs(self.seen[value] / self.rolls - chance) for value, chance in self.exact.items())

    @property
    def verdict(self) -> str:
        if len(self.exact) == 1:
            return f"All {self.rolls:,} came out the same, as they must."
        return (
            f"After {self.rolls:,} rolls, the widest gap between your results and the exact odds is "
            f"{words.percent(self.gap)}. Roll more, and it tends to close."
        )

    def _shown(self) -> list[Any]:
        """Every outcome but the far tail of a long list, which would crowd out the rest."""
        values = list(self.exact)
        while len(values) > FEW and self.exact[values[-1]] < RARE and not self.seen[values[-1]]:
            values.pop()
        return values

    def __repr__(self) -> str:
        lines = (
            f"  {_name(value)}: {words.percent(self.exact[value])}"
            + f", came up {words.count(self.seen[value], 'time')}" * (self.rolls > 0)
            for value in self._shown()
        )
        return "\n".join([f"{self.title}:", *lines])

    def html(self) -> str:
        """A bar for each outcome's exact chance, over one for how often it came up. Long names wrap."""
        values = self._shown()
        shares = {value: self.seen[value] / (self.rolls or 1) for value in values}
        longest = max(*self.exact.values(), *shares.values())

        def bar(classes: str, share: float) -> str:
            return tag(
                "div",
                f"bar-of {classes}",
                escape(words.percent(share)),
                style=f"--share: {share / longest:.3f}",
            )

        bars = "".join(
            tag(
                "div",
                "outcome",
                tag("div", "", escape(_name(value)))
                + bar("exact", self.exact[value])
                + bar("seen", shares[value]) * (self.rolls > 0),
            )
            for value in values
        )
        key = tag("span", "exact", "Exact odds") + tag(
            "span", "seen", f"Your {words.count(self.rolls, 'roll')}"
        ) * (self.rolls > 0)
        is_wordy = any(len(_name(value)) > 4 for value in values)
        return tag("div", "tally-key", f"<b>{escape(self.title)}</b> {key}") + tag(
            "div", "tally" if is_wordy else "tally columns", bars
        )


def _name(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return words.number(value) if isinstance(value, int | float) else str(value)
