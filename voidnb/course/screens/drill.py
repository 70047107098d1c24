"""The drill: its menu of topics, its question and its score."""

from voidnb.course import progress
from voidnb.course.drill import TAUGHT, Examiner, Topic, cards_of, game_of, topics
from voidnb.course.questions import DrillQuestion
from voidnb.course.scoring import Verdict
from voidnb.plots.cards import clause_html, mark_terms
from voidnb.rules.clauses import clauses
from voidnb.screens.base import Node, Screen, button, choice, html, note, notices, row, text

from .parts import answers, check_offered, panel, progress_so_far, prose, verdict_note

UNTAUGHT = "You have not finished a lesson yet. Read your station's briefing first, or choose a topic above."


class DrillScreen(Screen):
    """Questions on the rules named, or on a battle's own actions, or else on what has been taught."""

    def __init__(self, *rules: object, seed: int | None = None) -> None:
        named = list(cards_of(rules))
        self._cards = clauses() | {key: card for key, card, _ in named}
        title = ", ".join(card.title for _, card, _ in named)
        self._named = {title: {key: makers for key, _, makers in named}} if named else {}
        self._examiner, self._asked = Examiner(seed), 0
        self.topic = self._first_topic = next(iter(self._named), TAUGHT)
        self.next()

    def choose(self, topic: str) -> None:
        check_offered(topic, self._topics)
        self.topic = topic
        self.next()

    def next(self) -> None:
        kept = progress_so_far()
        self._score = kept.drill
        self._topics: dict[str, Topic] = {**self._named, **topics(kept)}
        topic = self._topics[self.topic]
        self.question: DrillQuestion | None = self._examiner.ask(topic, kept.drill.weak) if topic else None
        self.verdict: Verdict | None = None
        self._picked: str | None = None
        self._asked += 1
        self.changed()

    def answer(self, choice: object) -> Verdict:
        """Answer as a button does. Only the first try at each question counts toward the score."""
        if (question := self.question) is None:
            raise ValueError(UNTAUGHT)
        check_offered(said := str(choice).replace("-", "−"), question.choices)
        right, is_first = said == question.answer, self.verdict is None
        self._picked = said
        self.verdict = Verdict(right, f"The answer is: {question.answer}. " * (not right) + question.working)
        if is_first:
            with progress.changing() as kept:
                kept.drilled(question.clause, right)
            self._score = kept.drill
        self.changed()
        return self.verdict

    @property
    def score(self) -> str:
        weak = ", ".join(self._cards[key].title if key in self._cards else key for key in self._score.weak)
        return f"{self._score.right} right of {self._score.asked}." + f" To revise: {weak}." * bool(weak)

    def describe(self) -> Node:
        question = self.question
        menu = choice("Topic", [(name, name) for name in self._topics], self.topic, self.choose, "narrow")
        if question is None:
            return panel(menu, note(UNTAUGHT), button("Look again", self.next, "start"))
        game = game_of(cited := self._cards[question.clause])
        return panel(
            menu,
            prose(question.text, classes="lesson-question", game=game),
            answers(list(question.choices), self._picked, self.answer, str(self._asked)),
            notices(),
            verdict_note(self.verdict, game),
            row(
                button("Next question", self.next, "primary" if self.verdict else ""),
                self._score.asked > 0 and text(self.score, "aside grow"),
            ),
            self.verdict is not None and html(mark_terms(clause_html(cited, brief=True), game)),
        )

    def summary(self) -> str:
        """No question, as each visit opens on another."""
        return f"The drill. Questions on: {self._first_topic}."
