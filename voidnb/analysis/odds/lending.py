"""Lending a position's units to one run of a rule, at a cost that ignores those it never looks at."""

from collections.abc import Iterator
from copy import copy
from itertools import compress, islice
from operator import ne
from typing import Any

from msgspec.structs import astuple

from ...rules.units import Unit


class Fleet:
    """The units before the order, and one object for each state that any of them has reached since."""

    def __init__(self, units: dict[str, Unit]) -> None:
        self.units = units
        self.spares: dict[str, Unit] = {}  # copies, for a rule that goes through them all
        self._states: dict[tuple[Any, ...], Unit] = {}
        self._latest: dict[str, Unit] = {}

    def state_of(self, unit: Unit) -> Unit:
        latest = self._latest.get(unit.name)
        if latest is None or latest != unit:
            latest = self._latest[unit.name] = self._states.setdefault(astuple(unit), unit)
        return latest


class Loan(dict[str, Unit]):
    """A scene's `units`. It starts empty, and copies each unit when a rule first asks for it."""

    __slots__ = ("changed", "fleet", "whole")

    def __init__(self, fleet: Fleet, changed: dict[str, Unit]) -> None:
        self.fleet, self.changed, self.whole = fleet, changed, False

    def __missing__(self, name: str) -> Unit:
        unit: Unit = (self.changed.get(name) or self.fleet.units[name]).__copy__()  # type: ignore[attr-defined]
        self[name] = unit
        return unit

    def __contains__(self, name: object) -> bool:
        return name in self.fleet.units or name in self.changed or super().__contains__(name)

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def _fill(self) -> None:
        if self.whole:
            return
        fleet = self.fleet
        fleet.spares = fleet.spares or {name: copy(unit) for name, unit in fleet.units.items()}
        units = fleet.spares | {name: copy(unit) for name, unit in self.changed.items()}
        units.update(super().items())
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

    def returned(self) -> dict[str, Unit]:
        """End the loan. Give every unit that differs from what it was before the order."""
        fleet, before = self.fleet, self.fleet.units
        if not self.whole:
            changed = self.changed.copy()
            for name, unit in dict.items(self):
                if unit != before.get(name):
                    changed[name] = fleet.state_of(unit)
                else:
                    changed.pop(name, None)
            return changed
        altered = [*compress(before, map(ne, self.values(), before.values()))]
        for name in altered:
            if self[name] is fleet.spares[name]:
                fleet.spares[name] = copy(before[name])
        launched = islice(self, len(before), None)
        return {name: fleet.state_of(self[name]) for name in (*altered, *launched)}
