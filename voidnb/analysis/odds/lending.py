"""Lending a position's units to one run of a rule, at a cost that ignores those it never looks at."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, islice
from operator import ne
from typing import Any

from msgspec.structs import astuple

from ...rules.units import Unit

copy: Callable[[Unit], Unit] = Unit.__copy__  # type: ignore[attr-defined]


class Fleet:
    """The units before the order, and one object for each state that any of them has reached since."""

    def __init__(self, units: dict[str, Unit]) -> None:
        self.units = units
        self.spares: dict[str, Unit] = {}  # copies, for a rule that goes through them all
        self.mothers = {unit.mother for unit in units.values()}
        self._states: dict[tuple[Any, ...], Unit] = {}
        self._latest: dict[str, Unit] = {}

    def state_of(self, unit: Unit) -> Unit:
        latest = self._latest.get(unit.name)
        if latest is None or latest != unit:
            latest = self._latest[unit.name] = self._states.setdefault(astuple(unit), unit)
            self.mothers.add(unit.mother)
        return latest


class Loan(dict[str, Unit]):
    """A scene's `units`. It copies each unit when a rule first asks for it, and so shows which were read."""

    __slots__ = ("changed", "fleet", "whole")

    def __init__(self, fleet: Fleet, changed: dict[str, Unit]) -> None:
        self.fleet, self.changed, self.whole = fleet, changed, False

    def __missing__(self, name: str) -> Unit:
        unit = self[name] = copy(self.changed.get(name) or self.fleet.units[name])
        return unit

    def __contains__(self, name: object) -> bool:
        return self.get(name) is not None

    def get(self, name: Any, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            self._fill()  # that a name is missing is a fact about them all
            return default

    def _fill(self) -> None:
        if self.whole:
            return
        fleet = self.fleet
        fleet.spares = fleet.spares or {name: copy(unit) for name, unit in fleet.units.items()}
        units = fleet.spares | {name: copy(unit) for name, unit in self.changed.items()}
        units.update(dict.items(self))
        self.clear()
        self.update(units)
        self.whole = True

    def __iter__(self) -> Iterator[str]:
        self._fill()
        return super().__iter__()

    def __len__(self) -> int:
        self._fill()
        return super().__len__()

    def keys(self) -> Any:
        self._fill()
        return super().keys()

    def values(self) -> Any:
        self._fill()
        return super().values()

    def items(self) -> Any:
        self._fill()
        return super().items()

    def __or__(self, other: Any) -> Any:
        return dict(self.items()) | other

    def may_have_craft(self, ship: Unit) -> bool:
        return ship.name in self.fleet.mothers or any(unit.mother for unit in dict.values(self))

    def returned(self) -> dict[str, Unit]:
        """End the loan, and give each unit that the rule has altered."""
        fleet, before, changed = self.fleet, self.fleet.units, self.changed
        lent: Iterable[tuple[str, Unit]] = dict.items(self)
        if self.whole:
            differing = [*compress(before, map(ne, self.values(), before.values()))]
            for name in differing:
                if self[name] is fleet.spares[name]:
                    fleet.spares[name] = copy(before[name])
            launched = islice(self, len(before), None) if len(self) > len(before) else ()
            lent = [(name, self[name]) for name in dict.fromkeys([*differing, *changed, *launched])]
        altered = {}
        for name, unit in lent:
            if unit != (changed.get(name) or before.get(name)):
                altered[name] = fleet.state_of(unit)
        return altered
