"""The odds of an order. Nothing is worked out until it is read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from voidnb.battle.words import percent
from voidnb.dice.live import Roll
from voidnb.display import BUNDLES, PLOTS, Bundle
from voidnb.rules.position import Position

from .budget import TooLarge
from .outcome import TURN, CannotTell, Outcome
from .scenes import Call
from .summary import Measure, measures_of, tell_outcomes, tidy, whereabouts
from .unknowns import unknown_fields
from .walk import Branch, Walk

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

    from voidnb.analysis.compare import Reactions


class OddsQuery(Struct, frozen=True):
    """What to play, and what may be said of it."""

    title: str
    verb: str  # what a success is called
    ship: str
    call: Call
    position: Position
    frail: Position | None = None  # in a side's view, the same with its guesses at their other extreme
    viewer: str | None = None
    harmless: bool = False  # success does not turn on the Wounds that the ship causes
    ignored: frozenset[str] = frozenset()  # a Volley's targets that are not asked about
    rolled: tuple[Roll, ...] = ()  # the dice of defenders who have answered a declared attack
    ends_turn: bool = False
    secret_success: str = ""  # why the viewer may not know the chance of success
    secret: str = ""  # why the viewer may know none of the odds
    caveat: str = ""
    leaves_out_reaction: bool = False


def series(chances: Mapping[Any, float]) -> "pd.Series[float]":
    import numpy as np
    import pandas as pd

    values = list(chances)
    with suppress(TypeError):
        values = sorted(values)
    index: pd.Index[Any]
    if set(map(type, values)) == {int} and -(2**63) < values[0] <= values[-1] < 2**63:
        index = pd.Index(np.array(values, dtype=np.int64), copy=False)
    elif all(isinstance(value, tuple) and len(value) == len(values[0]) > 1 for value in values):
        index = pd.MultiIndex.from_tuples(values)
    else:  # pandas would turn None into NaN
        index = pd.Index(values, dtype=object if None in chances else None, tupleize_cols=False)
    return pd.Series(np.array([*map(chances.get, values)]), index, name="chance", copy=False)


def counted(read: Callable[[Any], Hashable], outcomes: Iterable[tuple[Outcome, float]]) -> dict[Any, float]:
    if not callable(read):
        raise ValueError(f"{read!r:.80} is not a function. Give one such as: lambda b: b['Foe'].wounds")
    chances: dict[Hashable, float] = {}
    for outcome, chance in outcomes:
        value = read(outcome)
        try:
            chances[value] = chances.get(value, 0.0) + chance
        except TypeError:
            raise ValueError(
                f"{value!r:.80} cannot be counted. Return a number, text, True or False, or a tuple."
            ) from None
    return chances


class Odds:
    """The exact odds of an order. A chance that a side's view cannot tell is None."""

    def __init__(
        self, question: OddsQuery, reactions: Callable[[str | None], "Reactions"] | None = None
    ) -> None:
        self.question, self._reactions = question, reactions
        self._walks: dict[tuple[bool, bool], Walk | None] = {}

    def _walk(self, frail: bool = False, harmless: bool = False) -> Walk:
        asked, key = self.question, (frail, harmless)
        if asked.secret:
            raise CannotTell(asked.secret)
        if key not in self._walks:
            try:
                position = asked.frail if frail and asked.frail else asked.position
                ship = asked.ship if harmless else ""
                self._walks[key] = Walk(position, asked.call, ship, asked.ignored, asked.rolled)
            except TooLarge:
                self._walks[key] = None
        if (walk := self._walks[key]) is None:
            raise TooLarge
        return walk

    @property
    def walk(self) -> Walk:
        return self._walk()

    @property
    def frail(self) -> Walk | None:
        return self._walk(frail=True) if self.question.frail else None

    @property
    def caveat(self) -> str:
        """A sentence on the target's reaction, to show beside the figures, if there is one."""
        return self.question.caveat

    @property
    def leaves_out_reaction(self) -> bool:
        """Whether the target may give a reaction that the asking side cannot know."""
        return self.question.leaves_out_reaction

    @property
    def side(self) -> str:
        """The side that gives the order."""
        return self.question.position.units[self.question.ship].side

    @cached_property
    def unknowns(self) -> set[tuple[str, str]]:
        if (frail := self.frail) is None:
            return set()
        unknowns = unknown_fields(self.walk, frail)
        if self.question.ends_turn:  # a hidden ship may be next
            changed = self.walk.changed_fields.items()
            unknowns |= {
                TURN,
                *((n, field) for n, fields in changed if n != self.question.ship for field in fields),
            }
        return unknowns

    def _chance(self, share: Callable[[Walk, Branch], float], harmless: bool = False) -> float | None:
        if self.question.secret:
            return None
        chances = []
        for frail in (False, True) if self.question.frail else (False,):
            walk = self._walks.get((frail, False)) or self._walk(frail, harmless)
            # Dividing makes a certainty exactly 1.
            chances.append(sum(share(walk, end) for end in walk.ends) / sum(end.chance for end in walk.ends))
        return tidy(chances[0]) if abs(chances[0] - chances[-1]) < 1e-12 else None

    @cached_property
    def success(self) -> float | None:
        """The chance that the order's own test passes: any shot of a Volley, or all of a Multi-Action."""
        if self.question.secret_success:
            return None
        return self._chance(lambda _, end: end.chance * end.context.passed, self.question.harmless)

    @cached_property
    def complication(self) -> float | None:
        """The chance of a 1 on any of the order's own Wrath dice."""
        return self._chance(lambda _, end: end.chance - end.no_complication)

    @cached_property
    def critical(self) -> float | None:
        """The chance of a 6 on any of them or, in Rogue Trader, of causing a critical hit."""
        return self._chance(lambda _, end: end.chance - end.no_critical)

    @cached_property
    def crippled(self) -> float | None:
        """The chance of crippling a ship, in Rogue Trader."""

        def share(walk: Walk, end: Branch) -> float:
            sound = (name for name, unit in walk.position.units.items() if not unit.crippled)
            return end.chance * any(name in end.changed and end.changed[name].crippled for name in sound)

        return self._chance(share)

    def _loss(self, own: bool) -> float | None:
        def share(walk: Walk, end: Branch) -> float:
            lost = (unit for unit in end.changed.values() if unit.destroyed and (unit.side == side) == own)
            return end.chance * any(
                not walk.position.units[unit.name].destroyed
                for unit in lost
                if unit.name in walk.position.units
            )

        side = "" if self.question.secret else self.side
        return self._chance(share)

    @cached_property
    def kill(self) -> float | None:
        """The chance of destroying an enemy."""
        return self._loss(own=False)

    @cached_property
    def loss(self) -> float | None:
        """The chance of losing a unit of the order's own side."""
        return self._loss(own=True)

    def wounds(self, own: bool) -> dict[int, float]:
        """The Wounds gained in all by the order's own side, or by its enemies."""
        before, side = self.walk.position.units, self.side
        if own and any(field == "wounds" and before[name].side == side for name, field in self.unknowns):
            raise CannotTell(
                f"{side} cannot tell the Wounds that it takes without its enemy's Max Wounds (B4). "
                "A Deep Scan with learn=1 reveals them."
            )
        return self.walk.chances(
            lambda end: sum(
                max(0, unit.wounds - before[name].wounds)
                for name, unit in end.changed.items()
                if (unit.side == side) == own and name in before
            )
        )

    @property
    def dealt(self) -> "pd.Series[float]":
        """The Wounds caused to enemies. Those whose Max Wounds a view lacks are taken to last the attack."""
        return series(self.wounds(own=False))

    @property
    def taken(self) -> "pd.Series[float]":
        """The Wounds suffered by the order's own side."""
        return series(self.wounds(own=True))

    @property
    def ends(self) -> "pd.DataFrame":
        """Each place where the ship can end, likeliest first."""
        import pandas as pd

        columns, walk, name = ["x", "y", "heading", "velocity"], self.walk, self.question.ship
        if any((name, column) in self.unknowns for column in columns):
            raise CannotTell(
                f"Where {name} ends depends on whether its target survives. Scan the target first."
            )
        ends = walk.unit_chances(name, whereabouts)
        rows = [(*end, chance) for end, chance in sorted(ends.items(), key=lambda item: -round(item[1], 12))]
        return pd.DataFrame(rows, columns=[*columns, "chance"])

    def of(self, read: Callable[[Any], Hashable]) -> "pd.Series[float]":
        """The chance of each value of anything in the resulting position: `lambda b: b["Foe"].wounds`."""
        return series(self.chances_of(read))

    def chances_of(self, read: Callable[[Any], Hashable]) -> dict[Any, float]:
        """As `of`, in a plain dict, for screens that have no pandas."""
        walk, viewer, unknowns = self.walk, self.question.viewer, self.unknowns
        return counted(
            read, ((Outcome(walk.position, end, viewer, unknowns), end.chance) for end in walk.ends)
        )

    def reactions(self, target: str | None = None) -> "Reactions":
        """What each reaction open to the target would save it."""
        if self._reactions is None:
            raise ValueError("Only one attack can be answered. Ask for the odds of that attack by itself.")
        return self._reactions(target)

    @cached_property
    def measures(self) -> list[Measure]:
        """What matters for this order. It is empty if nothing can be told, or the question is too large."""
        try:
            return measures_of(self)
        except (CannotTell, TooLarge):
            return []

    @cached_property
    def sentence(self) -> str:
        asked = self.question
        if asked.secret:
            return asked.secret
        parts = []
        _ = self.measures  # first, as their walk then gives the chance of success too
        try:
            parts.append(self._tell_success())
            parts += self.outcomes()
        except TooLarge as refusal:
            parts.append(str(refusal).replace("That has", "The rest has" if parts else f"{asked.title} has"))
        return " ".join([*parts, asked.caveat]).strip()

    def outcomes(self) -> Iterator[str]:
        """A sentence for each thing that may come of the order, beyond its success."""
        return tell_outcomes(self)

    def _tell_success(self) -> str:
        asked, chance = self.question, self.success
        if chance is None:
            return (
                asked.secret_success or f"Whether {asked.title} succeeds turns on what has not been scanned."
            )
        if chance == 1:
            return f"{asked.title} cannot fail."
        return f"{asked.title} {asked.verb} {percent(chance)} of the time."

    def __repr__(self) -> str:
        return self.sentence

    def plot(self) -> "Figure":
        """A small chart of what matters for the order, as a Plotly figure."""
        return PLOTS["odds"](self)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["odds"](self)
