"""The drill on screen: its menu of topics, its question and its score."""

from random import Random

from voidnb.course.questions import Question, make_up
from voidnb.course.scoring import Verdict
from voidnb.plots.cards import clause_html, escape
from voidnb.plots.cards.markup import tag
from voidnb.rules.clauses import clauses, rule
from voidnb.widgets.base.elements import Button, Html, Row, Select, show
from voidnb.widgets.course.controls.answers import Answers
from voidnb.widgets.course.controls.frame import LessonPart

REVISIT = 0.3  # how often a question comes from a rule that was missed


class Drill(LessonPart):
    """Questions on the rules named, by code or title, or on any. A rule that you miss comes round again."""

    question: Question

    def __init__(self, *rules: object, seed: int | None = None) -> None:
        chosen = tuple(rule(each).code for each in rules)
        super().__init__("vn-drill")
        self.asked = self.right = 0
        self.missed: list[str] = []  # the rules whose last question was answered wrongly
        self.verdict: Verdict | None = None

        self.topic = Select("Questions on", self.guard(self.next))
        self.topic.offer(_topics(chosen))
        self._text, self._rule, self._score = Html(), Html(), Html()
        self.answers = Answers(self.guard(self.answer))
        self._next = Button("Next question", self.guard(self.next), "vn-primary")
        footer = Row(self._next, self._score, classes="vn-replies")
        self.hold(self.topic, self._text, self.answers, footer, self.alert, self._rule)
        # With no seed the first question is still fixed, so that a saved lesson shows a real one.
        self._rng = Random(" ".join(chosen) if seed is None else seed)
        self.next()
        if seed is None:
            self._rng = Random()

    def next(self) -> None:
        topic = self.topic.chosen
        weak = [code for code in topic if code in self.missed]
        self.question = make_up(self._rng, weak if weak and self._rng.random() < REVISIT else topic)
        self.verdict = None
        self._text.value = tag("div", "vn asked", escape(self.question.text))
        self.answers.offer(self.question.choices)
        show(self._rule, False)
        self.say()

    def answer(self, choice: object) -> Verdict:
        """Answer as a button does. Only the first try at each question counts toward the score."""
        question, said = self.question, str(choice).replace("-", "−")
        self.answers.pick(said)
        right = said == question.answer
        if self.verdict is None:
            self.asked, self.right = self.asked + 1, self.right + right
            self.missed = [code for code in self.missed if code != question.clause]
            if not right:
                self.missed.append(question.clause)
        self.verdict = Verdict(right, f"The answer is: {question.answer}. " * (not right) + question.working)
        self.say(f"Right. {self.verdict.words}" if right else self.verdict.words, "good" if right else "bad")
        self._rule.value = clause_html(question.clause, brief=True)
        show(self._rule)
        self._score.value = tag("div", "vn aside", escape(self.score))
        return self.verdict

    @property
    def score(self) -> str:
        weak = ", ".join(rule(code).title for code in self.missed)
        return f"{self.right} right of {self.asked}." + f" To revise: {weak}." * bool(weak)

    def summary(self) -> str:
        return f"Drill: {self.question.text}\nChoose from: {' | '.join(self.question.choices)}\n{self.score}"


def _topics(chosen: tuple[str, ...]) -> list[tuple[str, tuple[str, ...]]]:
    every = clauses().values()
    sections = dict.fromkeys(clause.section for clause in every)
    return [
        *([(", ".join(rule(code).title for code in chosen), chosen)] if chosen else []),
        ("Every rule", tuple(clauses())),
        *((section, tuple(c.code for c in every if c.section == section)) for section in sections),
        *((f"{clause.code} {clause.title}", (clause.code,)) for clause in every),
    ]
