"""Dice with faces, whether typed from the table or rolled from a seed, and the record that they leave."""

import random
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from .questions import (
    Attempt,
    Damage,
    Handful,
    Helm,
    Luck,
    Pool,
    PoolResult,
    Question,
    Tally,
    Wrath,
    helm_tally,
    icons_of,
    may_reroll,
    pool_tally,
    result_of,
    wrath_of,
)

T = TypeVar("T")

Purpose = Literal["test", "reroll", "glory", "damage", "recoil", "total"]
TestKey = tuple[str, str, str]
ThrowKey = tuple[TestKey, Purpose]


def key_of(attempt: Attempt) -> TestKey:
    """What makes a test the same test when its order is played again."""
    return attempt.who, attempt.what, attempt.clause


class Throw(Struct, frozen=True, omit_defaults=True):
    """One handful of dice."""

    part: Purpose
    faces: tuple[int, ...]
    typed: bool = False
    mixed: bool = False  # a replay needed more dice, and only some of them were typed

    def plus(self, more: "Throw") -> "Throw":
        mixed = self.mixed or (bool(self.faces) and self.typed != more.typed)
        return Throw(self.part, self.faces + more.faces, self.typed or more.typed, mixed)


class Roll(Struct, frozen=True, tag=True, omit_defaults=True):
    """One answered question, with its score kept so that no later rule can read it differently."""

    attempt: Attempt
    question: Question
    throws: tuple[Throw, ...]
    faces: tuple[int, ...]  # as they lie after any reroll and Glory dice
    score: int  # Degrees, Icons, extra damage or a total
    passed: bool = True
    shifts: int = 0  # earned, including those held back
    wrath: Wrath = ""

    @property
    def unit(self) -> str:
        return self.attempt.who

    @property
    def typed(self) -> bool:
        return any(throw.typed for throw in self.throws)

    @property
    def tally(self) -> Tally | None:
        """The luck that it used and earned, if it is a test."""
        test, rerolled = self.question, any(throw.part == "reroll" for throw in self.throws)
        if isinstance(test, Helm):
            return helm_tally(test, self.score, rerolled)
        return pool_tally(test, self.shifts, self.wrath, rerolled) if isinstance(test, Pool) else None


class Need(Struct, frozen=True):
    """A handful of dice that a rule is waiting for."""

    attempt: Attempt
    question: Question
    part: Purpose
    count: int

    @property
    def key(self) -> ThrowKey:
        return key_of(self.attempt), self.part

    @property
    def sides(self) -> int:
        return sides_of(self.question)

    def roll(self, seed: str) -> Throw:
        generator = random.Random(seed)
        return Throw(self.part, tuple(1 + int(generator.random() * self.sides) for _ in range(self.count)))

    def read(self, entry: object) -> Throw:
        """Check what a player typed for these dice."""
        what = f"{self.attempt.who}'s {self.attempt.what}"
        if isinstance(self.question, Handful):
            return Throw(self.part, read_handful(entry, self.count, self.sides), typed=True)
        if self.sides == 100:
            return Throw(self.part, (read_d100(entry),), typed=True)
        faces = read_faces(entry)
        if len(faces) != self.count:
            dice = "Extra Damage dice" if isinstance(self.question, Damage) else "dice"
            raise ValueError(
                f"{what} needs {self.count} {dice}, but {entry!r:.80} has {len(faces)}. "
                "Give one face for each die."
            )
        return Throw(self.part, faces, typed=True)


def sides_of(question: Question) -> int:
    return question.sides if isinstance(question, Handful) else 100 if isinstance(question, Helm) else 6


def read_handful(entry: object, count: int, sides: int) -> tuple[int, ...]:
    """The faces of any dice, from a list or from text. A d10's 0 is 10, and a d100's 00 is 100."""
    if isinstance(entry, str):
        typed = re.findall(r"[^\s,;\[\]()]+", entry)
    else:
        listed = entry if isinstance(entry, Iterable) and not isinstance(entry, Mapping | bytes) else [entry]
        typed = [face.strip() if isinstance(face, str) else _digits(face) for face in islice(listed, 1000)]
    zero = sides * (sides in (10, 100))
    faces = tuple((int(face) or zero) if re.fullmatch(r"[0-9]{1,4}", face) else 0 for face in typed)
    if len(faces) != count or not all(1 <= face <= sides for face in faces):
        raise ValueError(
            f"{entry!r:.80} is not a roll of {count}d{sides}. Give one face for each die, from 1 to {sides}."
        )
    return faces


def read_d100(entry: object) -> int:
    """A d100 roll from a number or its text. Dice showing 00 are 100 (D1)."""
    text = entry.strip() if isinstance(entry, str) else _digits(entry)
    if not re.fullmatch(r"[0-9]{1,3}", text) or int(text) > 100:
        raise ValueError(
            f"{entry!r:.80} is not a d100 roll. Give one number from 1 to 100 (00 counts as 100)."
        )
    return int(text) or 100


def read_faces(entry: object) -> tuple[int, ...]:
    """The faces of d6s from a list, or from text such as "4 6 1", "4,6,1" or "461"."""
    if isinstance(entry, str):
        faces = list(re.sub(r"[\s,;.\[\]()]", "", entry))
    elif isinstance(entry, Iterable) and not isinstance(entry, Mapping | bytes):
        faces = [face.strip() if isinstance(face, str) else _digits(face) for face in islice(entry, 1000)]
    else:
        faces = ["?"]
    if not all(face in ("1", "2", "3", "4", "5", "6") for face in faces):
        example = "4 6 1" if isinstance(entry, str) else "dice=[[4, 6, 1]]"
        raise ValueError(
            f"{entry!r:.80} is not a roll of d6s. "
            f"List each die's face, from 1 to 6, with the Wrath die first: {example}."
        )
    return tuple(map(int, faces))


def _digits(number: object) -> str:
    whole = isinstance(number, Integral) and not isinstance(number, bool) and abs(int(number)) <= 1000
    return str(number) if whole else "?"


class LiveDice:
    """Answers each question from the faces that `throw` supplies, and hands each `Roll` to `record`.

    `luck` holds what players chose after seeing a test's dice; it replaces what their order said.
    """

    def __init__(
        self,
        throw: Callable[[Need], Throw],
        record: Callable[[Roll], object],
        luck: Mapping[TestKey, Luck] | None = None,
    ) -> None:
        self._throw, self._on_roll, self._luck = throw, record, luck or {}
        self._attempt = Attempt("The table", "roll")

    def _record(self, roll: Roll) -> None:
        self._last = roll
        self._on_roll(roll)

    def tallied(self, test: Helm | Pool, attempt: Attempt | None = None) -> tuple[Any, Tally]:
        answer = self.helm(test, attempt) if isinstance(test, Helm) else self.pool(test, attempt)
        assert self._last.tally
        return answer, self._last.tally

    def total(self, roll: Handful, attempt: Attempt | None = None) -> int:
        attempt = attempt or self._attempt
        throw = self._throw(Need(attempt, roll, "total", roll.dice))
        self._record(Roll(attempt, roll, (throw,), throw.faces, sum(throw.faces) + roll.add))
        return self._last.score

    def totals(self, roll: Handful, times: int, attempt: Attempt | None = None) -> tuple[int, ...]:
        self.total(Handful(times * roll.dice, roll.sides, times * roll.add), attempt)
        faces = self._last.faces
        return tuple(sum(faces[at : at + roll.dice]) + roll.add for at in range(0, len(faces), roll.dice))

    def run(self, attempt: Attempt | None, rule: Callable[..., T], *numbers: Hashable) -> T:
        self._attempt = attempt or self._attempt
        return rule(self, *numbers)

    def helm(self, test: Helm, attempt: Attempt | None = None) -> int:
        attempt = attempt or self._attempt
        test = replace(test, luck=self._luck.get(key_of(attempt), test.luck))
        throws = [self._throw(Need(attempt, test, "test", 1))]
        if test.rerolls(throws[0].faces[0]):
            throws.append(self._throw(Need(attempt, test, "reroll", 1)))
        degrees = test.degrees(throws[-1].faces[0])
        self._record(Roll(attempt, test, tuple(throws), throws[-1].faces, degrees, degrees > 0))
        return degrees

    def pool(self, test: Pool, attempt: Attempt | None = None) -> PoolResult:
        attempt = attempt or self._attempt
        test = replace(test, luck=self._luck.get(key_of(attempt), test.luck))
        throws = [self._throw(Need(attempt, test, "test", test.dice))]
        faces = list(throws[0].faces)
        if test.rerolls(icons_of(faces)) and (misses := rerollable(faces)):
            throws.append(self._throw(Need(attempt, test, "reroll", len(misses))))
            for place, face in zip(misses, throws[-1].faces, strict=True):
                faces[place] = face
        if test.luck.buy:
            throws.append(self._throw(Need(attempt, test, "glory", test.luck.buy)))
            faces += throws[-1].faces
        icons, sixes = icons_of(faces), faces.count(6)
        result = result_of(test.count(icons, sixes), wrath_of(faces[0]))
        shifts = test.shifts(icons, sixes)
        self._record(
            Roll(attempt, test, tuple(throws), tuple(faces), icons, result.passed, shifts, result.wrath)
        )
        return result

    def damage(self, roll: Damage, attempt: Attempt | None = None) -> int:
        if not roll.dice:
            return 0
        attempt = attempt or self._attempt
        throw = self._throw(Need(attempt, roll, roll.part, roll.dice))
        extra = icons_of(throw.faces)
        self._record(Roll(attempt, roll, (throw,), throw.faces, extra))
        return extra


def rerollable(faces: Sequence[int]) -> list[int]:
    """The places of the dice that a Wrath point picks up again."""
    return [place for place, face in enumerate(faces) if may_reroll(face, place == 0)]
