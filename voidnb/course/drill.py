"""Which questions the drill asks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from random import Random

from msgspec.structs import replace

from voidnb.battle.action_card import action_clause
from voidnb.battle.perspective import Perspective
from voidnb.dice.seeds import seed_or_new
from voidnb.rules.clauses import Clause, clauses, rule

from . import OTHER_GAME
from .lessons import lesson_names, taught_by
from .progress import Progress
from .questions import MAKERS, NEEDS, DrillQuestion, Maker
from .questions.own_actions import makers_for

TAUGHT = "What I have been taught"
STATIONS = {
    name: f"{name.lower()}-briefing" for name in ("Helm", "Guns", "Sensors", "Engineering", "Captain", "GM")
} | {"Gunner, in Rogue Trader": "gunner-briefing"}
REVISIT = 0.3  # how often a question comes from a rule that was missed
TRIES = 30  # at a question not yet asked

Topic = Mapping[str, Sequence[Maker]]  # by rule


def game_of(clause: Clause) -> str:
    """The other game that a rule belongs to, if any. Its words mean other things, so it is drilled apart."""
    return OTHER_GAME if clause.section.lower() == OTHER_GAME else ""


def taught(progress: Progress) -> set[str]:
    """The rules of each lesson that was read to its end, or whose challenges were tried."""
    done = {PurePosixPath(path).stem.partition("-")[2] for path in progress.read}
    done |= {exercise.partition("/")[0] for exercise in progress.answers}
    return {code for lesson in lesson_names() if lesson in done for code in taught_by(lesson)}


def within(known: Iterable[str]) -> Topic:
    """The questions that take no other rules to answer."""
    codes = set(known)
    fair = {code: [m for m in MAKERS[code] if NEEDS[m] <= codes] for code in MAKERS if code in codes}
    return {code: makers for code, makers in fair.items() if makers}


def cards_of(subjects: Iterable[object]) -> Iterator[tuple[str, Clause, Sequence[Maker]]]:
    """The key, rule card and questions of each rule, or of each of a battle's own actions."""
    for subject in subjects:
        if isinstance(subject, Perspective):
            if not subject.actions:
                raise ValueError("That battle has no actions of its own to drill. Name some rules instead.")
            yield from ((each.name, action_clause(each), makers_for(each)) for each in subject.actions)
        elif (clause := rule(subject)).code in MAKERS:
            yield clause.code, clause, MAKERS[clause.code]
        else:
            raise ValueError(f"The drill has no questions on {clause.title}. Choose another rule.")


def topics(progress: Progress) -> dict[str, Topic]:
    every = [clause for clause in clauses().values() if clause.code in MAKERS]
    return {
        TAUGHT: within(taught(progress)),
        **{f"Station: {name}": within(taught_by(lesson)) for name, lesson in STATIONS.items()},
        "Every rule": {code: makers for code, makers in MAKERS.items() if not game_of(rule(code))},
        **{
            each.section: {c.code: MAKERS[c.code] for c in every if c.section == each.section}
            for each in every
        },
        **{f"{clause.code} {clause.title}": {clause.code: MAKERS[clause.code]} for clause in every},
    }


class Examiner:
    """It goes through a topic's rules before it returns to one, unless that one was missed."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed_or_new(seed))
        self._asked: dict[str, int] = {}  # when each rule, and each question's text, last came up
        self._count = 0

    def ask(self, topic: Topic, weak: Sequence[str] = ()) -> DrillQuestion:
        codes = sorted(self._rng.sample(list(topic), len(topic)), key=self._last)
        missed = [code for code in codes if code in weak and self._last(code) < self._count]
        if missed and self._rng.random() < REVISIT:
            codes.insert(0, missed[0])
        stale = []
        for code in codes:  # a rule may have run out of questions
            for _ in range(TRIES):
                question = replace(self._rng.choice(topic[code])(self._rng), clause=code)
                if question.text not in self._asked:
                    return self._note(question)
                stale.append(question)
        return self._note(min(stale, key=lambda question: self._last(question.text)))

    def _last(self, what: str) -> int:
        return self._asked.get(what, -1)

    def _note(self, question: DrillQuestion) -> DrillQuestion:
        self._count += 1
        self._asked[question.clause] = self._asked[question.text] = self._count
        return question
