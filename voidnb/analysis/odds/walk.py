"""Playing an order on every answer of the dice, one call at a time, merging equal scenes between calls.

The calls are those that a rule passes to `scene.then`. Each is made once for all the branches that agree on
the units that it reads.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from functools import cached_property
from itertools import chain, compress
from operator import attrgetter, ne
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from voidnb.dice.live import Roll
from voidnb.rules.actions.attack import Aimed, land, take_effect
from voidnb.rules.effects import Effect
from voidnb.rules.goals import fate_of, judge_goals
from voidnb.rules.points import CountingDice, affordable, counts_points, settle
from voidnb.rules.position import Position, setting_of
from voidnb.rules.units import Unit

from .budget import MOST_WORK, BudgetedDice, Folded, TooLarge
from .scenes import Call, CopiedOnUse, Postponing, is_unseen

T = TypeVar("T")

MERGE_WORK = 0.25
BITS = 24  # of a code, for its context and for each unit; `MOST_WORK` runs out long before they do
MOST_RUNS = MOST_WORK // 4  # of one call in one branch

# Maps a call with too many throws to try one by one to a quicker call with the same outcomes.
SHORTCUTS: dict[Callable[..., None], Callable[..., None]] = {}

_EFFECT = "effect "


def effect_field(effect: Effect) -> str:
    """A name by which to follow one effect through the outcomes, as if it were a field of its unit."""
    return f"{_EFFECT}{effect.key}"


def _effects_of(unit: Unit) -> dict[str, Effect]:
    return {effect_field(effect): effect for effect in unit.effects}


class Context(Struct, eq=False, gc=False):
    """All of a scene but its units, and the calls still to come. Equal contexts are one object."""

    setting: tuple[Any, ...]  # the rest of a position's fields
    actor: str
    passed: bool
    multi_action_dn: int
    calls: tuple[Call, ...]
    number: int = 0


class Branch(Struct, gc=False):
    """One way that things can stand between two calls, or at the end. A `run` is one for a single call."""

    changed: dict[str, Unit]  # equal units are one object
    context: Context
    chance: float
    # The Wrath die's face is only reported, so these are shares of `chance` and do not split a branch.
    no_complication: float
    no_critical: float
    # `context` and `changed` as one number, quick to compare. Each unit has bits for its state.
    # The code of one run of a call is the amount that it adds to its branch's code.
    code: int = 0

    def position(self, before: Position) -> Position:
        return Position(before.units | self.changed, *self.context.setting)


class Walk:
    """Every way that a call can end, as `ends`.

    A ship named `harmless` hits or misses but causes no Wounds, which is quicker when only that matters.
    Blows on the units that are `ignored` are left out, for a question about a Volley's other target.
    """

    def __init__(
        self,
        position: Position,
        call: Call,
        harmless: str = "",
        ignored: Set[str] = frozenset(),
        rolled: Iterable[Roll] = (),
    ) -> None:
        self.position, self._harmless, self._ignored = position, harmless, ignored
        self._dice, self._counts = BudgetedDice(rolled), counts_points(position)
        self._settings: list[tuple[Any, ...]] = [setting_of(position)]
        self._contexts: dict[Hashable, Context] = {}
        self._resumed: dict[tuple[Context, Context], Context] = {}
        self._states: dict[Hashable, list[Unit]] = defaultdict(list)
        self._codes: dict[int, int] = {}  # of each state, by id
        self._places: dict[str, int] = {}  # of each unit's bits in a code
        self._mothers = {unit.mother for unit in position.units.values()}
        self._ships = {name for name, unit in position.units.items() if not unit.mother}
        self._has_unseen = position.has_unseen()  # in any branch so far
        self._unread: dict[Context, set[str]] = defaultdict(self._ships.copy)  # by each context's next call
        self._masks: dict[Context, int] = {}  # which clears those ships' bits
        self._unwounded: dict[int, int] = {}  # by id: each wounded copy of a unit, to its original
        self._landings: dict[Hashable, dict[Hashable, tuple[dict[str, Unit], Context]]] = defaultdict(dict)
        self._fates: dict[str, list[tuple[Unit, float]]] = {}
        self.ends: list[Branch] = []
        wave = [Branch({}, Context(self._settings[0], "", True, 0, (call,)), 1.0, 1.0, 1.0)]
        while wave:
            reached = self._advance(wave)
            wave = [branch for branch in reached if branch.context.calls]
            self.ends = [branch for branch in reached if not branch.context.calls]

    def _advance(self, wave: list[Branch]) -> Iterable[Branch]:
        """Make each branch's next call, and merge the branches that come out equal."""
        merged = {end.code: end for end in self.ends}
        known: dict[Hashable, list[Branch]] = {}
        dice, spent = self._dice, self._dice.work
        for done, branch in enumerate(wave, 1):
            if (runs := known.get(self._what_is_read(branch))) is None:
                runs = self._runs(branch)
                known[self._what_is_read(branch)] = runs  # a new key: the run may have read more units
            changed, _, chance, calm, plain, start = astuple(branch)
            for run in runs:
                if (twin := merged.get(code := start + run.code)) is None:
                    twin = merged[code] = Branch(changed | run.changed, run.context, 0.0, 0.0, 0.0, code)
                twin.chance += run.chance * chance
                twin.no_complication += run.no_complication * calm
                twin.no_critical += run.no_critical * plain
            dice.spend(MERGE_WORK * len(runs))
            # A fair sample of the wave shows whether the rest is hopeless.
            if done == 200 and spent + (dice.work - spent) * len(wave) / done > 3 * MOST_WORK:
                raise TooLarge
        return merged.values()

    def _what_is_read(self, branch: Branch) -> Hashable:
        """All that the branch's next call is known to depend on."""
        context = branch.context
        if context.calls[0][0] is judge_goals:
            return context, *branch.changed, *map(fate_of, branch.changed.values())
        if (mask := self._masks.get(context)) is None:
            unread = self._unread[context]
            places = (place for name, place in self._places.items() if name in unread)
            mask = self._masks[context] = ~sum((2**BITS - 1) << place for place in places)
        return branch.code & mask, self._has_unseen

    def _runs(self, branch: Branch) -> list[Branch]:
        call, args = branch.context.calls[0]
        aimed = cast(Aimed, args[0]) if call is land else None
        is_blow = aimed and aimed.harm.only_wounds and not self._dice.is_rolled(aimed.attempt)
        runs = list(self._land(branch, aimed) if aimed and is_blow else self._run(branch))
        self._masks.clear()
        for run in runs:
            run.code = run.context.number - branch.context.number
            for name, unit in run.changed.items():
                run.code += self._codes[id(unit)] - self._codes.get(id(branch.changed.get(name)), 0)
        return runs

    def _run(self, branch: Branch) -> Iterator[Branch]:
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
            altered, left = self._result(scene, branch.context)
            yield Branch(altered, self._resume(left, branch.context), chance, calm, plain)

    def _land(self, branch: Branch, aimed: Aimed) -> Iterable[Branch]:
        """As `_run` for `land`, which is most of any walk."""
        context = branch.context
        if aimed.target in self._ignored:
            return [Branch({}, self._resume(self._with_calls(context, ()), context), 1.0, 1.0, 1.0)]
        self._unread[context].discard(aimed.target)
        harmless = aimed.attempt.who == self._harmless
        if self._counts:
            return self._paid_blows(branch, aimed, harmless)
        return self._blows(branch, aimed, self._dice.blows(aimed, harmless))

    def _paid_blows(self, branch: Branch, aimed: Aimed, harmless: bool) -> Iterator[Branch]:
        """Where points are counted, a test is settled before its blow lands."""
        context, units = branch.context, self.position.units | branch.changed
        self._unread[context].discard(aimed.attempt.who)
        test = affordable(self._scene(units, context), aimed.attempt, aimed.test)
        for tallies, blows in self._dice.tallied_blows(aimed, test, harmless).items():
            scene = self._scene(units, context)
            for tally in tallies:
                settle(scene, aimed.attempt, tally)
            paid, left = self._result(scene, context)
            after = self._with_calls(left, context.calls)
            for run in self._blows(
                replace(branch, changed=branch.changed | paid, context=after), aimed, blows
            ):
                yield replace(run, changed=paid | run.changed)

    def _blows(self, branch: Branch, aimed: Aimed, blows: list[Folded]) -> Iterator[Branch]:
        """A blow touches only its target and that ship's craft.

        Blows that bring one ship to the same total of Wounds leave it the same, so each total is played once,
        whichever shot of whichever branch reaches it.
        """
        context, before = branch.context, self.position.units
        target = branch.changed.get(aimed.target) or before[aimed.target]
        others: Iterable[Unit] = (before | branch.changed).values() if target.name in self._mothers else ()
        craft = {unit.name: unit for unit in others if unit.mother == target.name}
        units, first = {target.name: target, **craft}, self._unwounded.get(id(target), id(target))
        start = self._with_calls(context, ()), aimed.ship, aimed.hit_before, first, *map(id, craft.values())
        landings, is_own = self._landings[start], aimed.ship == context.actor
        for blow, chance, calm, plain in blows:
            if (landing := landings.get(key := (blow.hit, target.wounds + blow.wounds))) is None:
                take_effect(scene := self._scene(units, context), aimed, blow)
                altered, _ = landing = landings[key] = self._result(scene, context)
                if target.name in altered:
                    self._unwounded.setdefault(id(altered[target.name]), first)
                elif target.name in branch.changed:
                    altered[target.name] = target  # for a branch that reaches this total from a lower one
            if not is_own:  # a reaction's Wrath die is not the order's
                calm = plain = chance
            yield Branch(landing[0], self._resume(landing[1], context), chance, calm, plain)

    def _scene(self, units: dict[str, Unit], context: Context) -> Postponing:
        rest: tuple[Any, ...] = (
            *context.setting,
            self._dice,
            [],
            context.actor,
            context.passed,
            context.multi_action_dn,
        )
        scene = Postponing(CopiedOnUse(units), *rest)
        scene.began_unseen = self._has_unseen
        if self._counts:
            scene.dice = CountingDice(scene, self._dice)
        return scene

    def _result(self, scene: Postponing, context: Context) -> tuple[dict[str, Unit], Context]:
        """The units that a call has altered, and the context that it leaves, with only the calls it added."""
        before, copies = scene.units.originals, scene.units.copies
        self._dice.spend(1 + len(copies) / 20)
        self._unread[context].difference_update(copies)
        altered = {name: self._state(unit) for name, unit in copies.items() if unit != before.get(name)}
        return altered, self._context(
            setting_of(scene), scene.actor, scene.passed, scene.multi_action_dn, scene.later
        )

    def _context(self, setting: tuple[Any, ...], *rest: Any) -> Context:
        if setting not in self._settings:
            self._settings.append(setting)
        key = self._settings.index(setting), rest  # a setting is slow to hash
        if (context := self._contexts.get(key)) is None:
            context = self._contexts[key] = Context(setting, *rest)
            context.number = len(self._contexts)
        return context

    def _with_calls(self, context: Context, calls: tuple[Call, ...]) -> Context:
        return self._context(context.setting, context.actor, context.passed, context.multi_action_dn, calls)

    def _resume(self, left: Context, context: Context) -> Context:
        """What a call has `left`, followed by the calls that were waiting behind it."""
        if (after := self._resumed.get((left, context))) is None:
            after = self._resumed[left, context] = self._with_calls(left, left.calls + context.calls[1:])
        return after

    def _state(self, unit: Unit) -> Unit:
        """The one object that stands for every unit equal to this."""
        alike = self._states[unit.name, unit.wounds, unit.x, unit.y, unit.effects, unit.criticals]
        for state in alike:
            if state == unit:
                return state
        alike.append(unit)
        place = self._places.setdefault(unit.name, BITS * (len(self._places) + 1))
        self._codes[id(unit)] = (len(self._codes) + 1) << place
        self._mothers.add(unit.mother)
        self._has_unseen |= is_unseen(unit)
        return unit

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
