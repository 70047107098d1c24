"""Playing an order on every answer of the dice, one call at a time, merging equal scenes between calls.

The calls are those that a rule passes to `scene.then`.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from functools import cached_property
from itertools import chain, compress
from operator import attrgetter, ne
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from voidnb.rules.actions.attack import Aimed, land, take_effect
from voidnb.rules.effects import Effect
from voidnb.rules.points import CountingDice, affordable, counts_points, settle
from voidnb.rules.position import Position, Scene, setting_of
from voidnb.rules.units import Unit, copy_of

from .budget import MOST_WORK, BudgetedDice, Folded, TooLarge

T = TypeVar("T")
Call = tuple[Callable[..., None], tuple[Hashable, ...]]  # a function of a scene, and its other arguments

MERGE_WORK = 0.25
MOST_RUNS = MOST_WORK // 4  # of one call in one branch

# A call with too many throws to play each, and one that reaches the same ends given the walk's own dice.
SHORTCUTS: dict[Callable[..., None], Callable[..., None]] = {}

_EFFECT = "effect "


def effect_field(effect: Effect) -> str:
    """A name by which to follow one effect through the outcomes, as if it were a field of its unit."""
    return f"{_EFFECT}{effect.key}"


def _effects_of(unit: Unit) -> dict[str, Effect]:
    return {effect_field(effect): effect for effect in unit.effects}


class Context(Struct, eq=False):
    """All of a scene but its units, and the calls still to come. Equal contexts are one object."""

    setting: tuple[Any, ...]  # the rest of a position's fields
    actor: str
    passed: bool
    haste: int
    calls: tuple[Call, ...]


class Branch(Struct, gc=False):
    """One way that things can stand between two calls, or at the end."""

    changed: dict[str, Unit]  # equal units are one object
    context: Context
    chance: float
    # The Wrath die's face is only reported, so these are shares of `chance` and do not split a branch.
    no_complication: float
    no_critical: float

    def position(self, before: Position) -> Position:
        return Position(before.units | self.changed, *self.context.setting)


_Run = tuple[dict[str, Unit], Context, float, float, float]  # a Branch's fields, for one call alone


class _Postponing(Scene):
    """A scene that lists the calls passed to `then`, for the walk to make."""

    later: tuple[Call, ...] = ()
    postpones: bool = True

    def then(self, call: Callable[..., None], *args: Hashable) -> None:
        if self.postpones:
            self.later += ((call, args),)
        else:
            call(self, *args)

    def at_once(self, rule: Callable[..., None], *args: object) -> None:
        was, self.postpones = self.postpones, False
        rule(self, *args)
        self.postpones = was


class Walk:
    """Every way that a call can end, as `ends`.

    A ship named `harmless` hits or misses but causes no Wounds, which is quicker when only that matters.
    Blows on the units that are `ignored` are left out, for a question about a Volley's other target.
    """

    def __init__(
        self, position: Position, call: Call, harmless: str = "", ignored: Set[str] = frozenset()
    ) -> None:
        self.position, self._harmless, self._ignored = position, harmless, ignored
        self._dice, self._counts = BudgetedDice(), counts_points(position)
        self._settings: list[tuple[Any, ...]] = [setting_of(position)]
        self._contexts: dict[Hashable, Context] = {}
        self._states: dict[Hashable, list[Unit]] = defaultdict(list)
        self._mothers = {unit.mother for unit in position.units.values()}
        self._unwounded: dict[int, int] = {}  # for a unit that blows led to, the one they began from, by id
        self._landings: dict[Hashable, tuple[dict[str, Unit], Context]] = {}
        self._ends: dict[Hashable, Branch] = {}
        self._fates: dict[str, list[tuple[Unit, float]]] = {}
        wave = [Branch({}, Context(self._settings[0], "", True, 0, (call,)), 1.0, 1.0, 1.0)]
        while wave:
            wave = self._advance(wave)
        self.ends = list(self._ends.values())

    def _advance(self, wave: list[Branch]) -> list[Branch]:
        """Make each branch's next call, and merge the branches that come out equal."""
        following: dict[Hashable, Branch] = {}
        dice, spent = self._dice, self._dice.work
        for done, branch in enumerate(wave, 1):
            call, args = branch.context.calls[0]
            is_blow = call is land and cast(Aimed, args[0]).harm.only_wounds
            runs = self._land(branch, cast(Aimed, args[0])) if is_blow else self._run(branch)
            count = 0
            for altered, context, chance, calm, plain in runs:
                changed, count = branch.changed | altered, count + 1
                key = frozenset(map(id, changed.values())), context
                merged = following if context.calls else self._ends
                if (twin := merged.get(key)) is None:
                    twin = merged[key] = Branch(changed, context, 0.0, 0.0, 0.0)
                twin.chance += chance * branch.chance
                twin.no_complication += calm * branch.no_complication
                twin.no_critical += plain * branch.no_critical
            dice.spend(MERGE_WORK * count)
            # A fair sample of the wave shows whether the rest is hopeless.
            if done == 200 and spent + (dice.work - spent) * len(wave) / done > 3 * MOST_WORK:
                raise TooLarge
        return list(following.values())

    def _run(self, branch: Branch) -> Iterator[_Run]:
        """Make a branch's next call once for each answer of the dice."""
        dice, units, (call, args) = self._dice, self.position.units | branch.changed, branch.context.calls[0]
        if call in SHORTCUTS:
            call, args = SHORTCUTS[call], (dice, *args)
        for count, _ in enumerate(dice.branches()):
            if count > MOST_RUNS:
                raise TooLarge
            call(scene := self._scene(units, branch.context), *args)
            chance = dice.chance
            calm, plain = chance * (not scene.complication), chance * (not scene.critical)
            yield *self._result(scene, units, branch.context), chance, calm, plain

    def _land(self, branch: Branch, aimed: Aimed) -> Iterator[_Run]:
        """As `_run` for `land`, which is most of any walk.

        A blow touches only its target and that ship's craft. Blows that bring one ship to the same total
        of Wounds leave it the same, so each total is played once, whichever branch reaches it.
        """
        context, before = branch.context, self.position.units
        target = branch.changed.get(aimed.target) or before[aimed.target]
        if target.name in self._ignored:
            yield *self._result(self._scene({}, context), {}, context), 1.0, 1.0, 1.0
            return
        harmless = aimed.attempt.who == self._harmless
        if not self._counts:
            yield from self._blows(branch, aimed, self._dice.blows(aimed, harmless))
            return
        units = before | branch.changed
        test = affordable(self._scene(units, context), aimed.attempt, aimed.test)
        for tallies, blows in self._dice.tallied_blows(aimed, test, harmless).items():
            scene = self._scene(units, context)
            scene.later = context.calls[:1]  # the blow is still to land
            for tally in tallies:
                settle(scene, aimed.attempt, tally)
            paid, after = self._result(scene, units, context)
            for altered, *rest in self._blows(
                replace(branch, changed=branch.changed | paid, context=after), aimed, blows
            ):
                yield paid | altered, *rest  # type: ignore[misc]

    def _blows(self, branch: Branch, aimed: Aimed, blows: list[Folded]) -> Iterator[_Run]:
        context, before = branch.context, self.position.units
        target = branch.changed.get(aimed.target) or before[aimed.target]
        others: Iterable[Unit] = (before | branch.changed).values() if target.name in self._mothers else ()
        craft = {unit.name: unit for unit in others if unit.mother == target.name}
        units, first = {target.name: target, **craft}, self._unwounded.get(id(target), id(target))
        start, is_own = (context, first, *map(id, craft.values())), aimed.ship == context.actor
        for blow, chance, calm, plain in blows:
            key = start, blow.hit, target.wounds + blow.wounds
            if (landing := self._landings.get(key)) is None:
                take_effect(scene := self._scene(units, context), aimed, blow)
                altered, after = self._result(scene, units, context)
                if target.name in altered:
                    self._unwounded.setdefault(id(altered[target.name]), first)
                elif target.name in branch.changed:
                    altered[target.name] = target  # for a branch that reaches this total from a lower one
                landing = self._landings[key] = altered, after
            # A reaction's Wrath die is not the order's.
            yield (*landing, chance, calm, plain) if is_own else (*landing, chance, chance, chance)

    def _scene(self, units: dict[str, Unit], context: Context) -> _Postponing:
        self._dice.spend(1 + len(units) / 50)
        rest: tuple[Any, ...] = *context.setting, self._dice, [], context.actor, context.passed, context.haste
        scene = _Postponing(dict(zip(units, map(copy_of, units.values()), strict=True)), *rest)
        if self._counts:
            scene.dice = CountingDice(scene, self._dice)
        return scene

    def _result(
        self, scene: _Postponing, before: dict[str, Unit], context: Context
    ) -> tuple[dict[str, Unit], Context]:
        """The units that a call has altered, and the context that it leaves."""
        differing = map(ne, scene.units.values(), map(before.get, scene.units))
        altered = {unit.name: self._state(unit) for unit in compress(scene.units.values(), differing)}
        if (setting := setting_of(scene)) not in self._settings:
            self._settings.append(setting)
        facts = scene.actor, scene.passed, scene.haste
        key = self._settings.index(setting), facts, scene.later, context  # a setting is slow to hash
        if (after := self._contexts.get(key)) is None:
            calls = scene.later + context.calls[1:]
            after = self._contexts.setdefault((key[0], facts, calls), Context(setting, *facts, calls))
            self._contexts[key] = after
        return altered, after

    def _state(self, unit: Unit) -> Unit:
        """The one object that stands for every unit equal to this."""
        alike = self._states[unit.name, unit.wounds, unit.x, unit.y, unit.effects, unit.criticals]
        if unit not in alike:
            alike.append(unit)
            self._mothers.add(unit.mother)
        return alike[alike.index(unit)]

    def chances(self, read: Callable[[Branch], T]) -> dict[T, float]:
        """The distribution of anything that can be read from an end."""
        table: dict[T, float] = defaultdict(float)
        for end in self.ends:
            table[read(end)] += end.chance
        return dict(table)

    def _fates_of(self, name: str) -> list[tuple[Unit, float]]:
        """Each state in which a unit can end. There are far fewer of these than of ends."""
        if name not in self._fates:
            before, states, chances = self.position.units[name], {}, defaultdict[int, float](float)
            for end in self.ends:
                state = end.changed.get(name, before)
                states[key := id(state)] = state
                chances[key] += end.chance
            self._fates[name] = [*zip(states.values(), chances.values(), strict=True)]
        return self._fates[name]

    def unit_chances(self, name: str, read: Callable[[Unit], T]) -> dict[T, float]:
        """The distribution of anything that can be read from one unit that was there before."""
        table: dict[T, float] = defaultdict(float)
        for unit, chance in self._fates_of(name):
            table[read(unit)] += chance
        return dict(table)

    def field_chances(self, name: str, field: str) -> dict[Any, float]:
        """A field is one of `Unit`'s, or an effect as `effect_field` names it."""
        if field.startswith(_EFFECT):
            return self.unit_chances(name, lambda unit: _effects_of(unit).get(field))
        return self.unit_chances(name, attrgetter(field))

    @cached_property
    def changed_fields(self) -> dict[str, set[str]]:
        """For each unit that was there before, the fields that some end has changed."""
        fields: dict[str, set[str]] = {}
        for name in dict.fromkeys(chain.from_iterable(end.changed for end in self.ends)):
            if before := self.position.units.get(name):
                changes = (map(ne, astuple(unit), astuple(before)) for unit, _ in self._fates_of(name))
                fields[name] = {field for each in changes for field in compress(Unit.__struct_fields__, each)}
                were = _effects_of(before).items()
                for unit, _ in self._fates_of(name) if "effects" in fields[name] else ():
                    fields[name] |= {field for field, _ in _effects_of(unit).items() ^ were}
        return fields
