"""Lending a position's units to a rule, at a cost that ignores those it never looks at."""

from collections.abc import Iterator
from itertools import compress, islice
from operator import ne
from typing import Any

from msgspec.structs import astuple

from voidnb.rules.units import Unit, copy_of


class Fleet:
    """The units before the order, and one object for each state that any of them has reached since."""

    def __init__(self, units: dict[str, Unit]) -> None:
        self.units = units
        self.spares: dict[str, Unit] = {}  # copies, for a rule that goes through them all
        self.mothers = {unit.mother for unit in units.values()}
        self.has_unseen = any(unit.hidden or unit.lurking for unit in units.values())
        self._firsts: dict[tuple[str, int], Unit] = {}
        self._states: dict[tuple[Any, ...], Unit] = {}

    def state_of(self, unit: Unit) -> Unit:
        # Most states differ in their Wounds, which spares hashing every field.
        state = self._firsts.setdefault((unit.name, unit.wounds), unit)
        if state is not unit and state != unit:
            state = self._states.setdefault(astuple(unit), unit)
        if unit.mother:
            self.mothers.add(unit.mother)
        if unit.hidden or unit.lurking:
            self.has_unseen = True
        return state


class Loan(dict[str, Unit]):
    """A scene's `units`, for run after run of one stage. Each is copied when the rule first asks for it."""

    __slots__ = ("changed", "fleet", "read", "read_all", "whole")

    def __init__(self, fleet: Fleet, changed: dict[str, Unit]) -> None:
        self.fleet, self.changed = fleet, changed
        self.whole = False  # this run has been lent them all
        self.read: dict[str, Unit] = {}  # by any run, as they were before it
        self.read_all = False

    def __missing__(self, name: str) -> Unit:
        before = self.read[name] = self.changed.get(name) or self.fleet.units[name]
        unit = self[name] = copy_of(before)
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
        fleet.spares = fleet.spares or {name: copy_of(unit) for name, unit in fleet.units.items()}
        units = fleet.spares | {name: copy_of(unit) for name, unit in self.changed.items()}
        units.update(dict.items(self))
        self.clear()
        self.update(units)
        self.whole = self.read_all = True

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
        return self.whole or ship.name in self.fleet.mothers  # a launch looks at every name

    def may_have_unseen(self) -> bool:
        return self.fleet.has_unseen or any(unit.hidden or unit.lurking for unit in dict.values(self))

    def returned(self) -> dict[str, Unit]:
        """End a run, and give each unit that it has altered."""
        altered = {}
        if self.whole:
            altered = {unit.name: self.fleet.state_of(unit) for unit in self._altered_of_all()}
            self.whole = False
        else:
            for name, unit in dict.items(self):
                if unit != self.read.get(name):
                    altered[name] = self.fleet.state_of(unit)
        self.clear()
        return altered

    def _altered_of_all(self) -> list[Unit]:
        fleet, before, changed = self.fleet, self.fleet.units, self.changed
        differing = [*compress(before, map(ne, self.values(), before.values()))]
        for name in differing:
            if self[name] is fleet.spares[name]:
                fleet.spares[name] = copy_of(before[name])
        launched = islice(self, len(before), None) if len(self) > len(before) else ()
        names = dict.fromkeys([*differing, *changed, *launched])
        return [self[name] for name in names if self[name] != (changed.get(name) or before.get(name))]
