"""A challenge on screen."""

from typing import Any

from IPython.display import display

from voidnb.api import Battle
from voidnb.course.challenges import Challenge, Decide, Give
from voidnb.course.lessons import challenges_of
from voidnb.course.scoring import Verdict
from voidnb.course.wording import tell_sums
from voidnb.plots.cards import escape, note_html
from voidnb.plots.map import Chart
from voidnb.rules.orders import Order
from voidnb.widgets.base.elements import Button, Fold, Html, Row
from voidnb.widgets.base.figure_view import FigureView
from voidnb.widgets.course.controls.answers import Answers
from voidnb.widgets.course.controls.frame import LessonPart, beside, heading, lines_html
from voidnb.widgets.course.controls.order_picker import OrderPicker
from voidnb.widgets.forms.fieldset import EXTRAS

MAP_HEIGHT = 380


class ChallengeBox(LessonPart):
    """It marks each answer as it is given. The hint and the answer reach the page only when opened."""

    def __init__(self, challenge: Challenge, number: int) -> None:
        super().__init__("vn-challenge")
        self.challenge, self.title = challenge, f"Challenge {number}: {challenge.title}"
        self.verdict: Verdict | None = None
        battle = challenge.battle() if challenge.battle else None
        self._table = self._seen(battle)
        self.map = FigureView() if battle and challenge.show_map else None
        self._chart = Chart(self._table)

        self.picker: OrderPicker | None = None
        self.answers = Answers(self.guard(self.answer))
        self.answers.offer(map(challenge.label, challenge.buttons))
        self._sum = Html()
        self.hint = Fold("Hint", lambda: Html(note_html(challenge.hint)))
        self.solution = Fold("Show the answer", self._solution)
        form = self._form(challenge) if isinstance(challenge, Give) else []
        controls = [*form, self.answers, self.alert, self.hint, self.solution]
        self.hold(*([beside([self.map], controls)] if self.map else controls))
        self._changed()

    def _seen(self, battle: Battle | None) -> Any:
        return battle.view(self.challenge.side) if battle and self.challenge.side else battle

    def _form(self, challenge: Give) -> list[Any]:
        used = {
            name for order in (challenge.answer, challenge.start, *challenge.wrong) for name in order.given()
        }
        skip, changed = [name for name in EXTRAS if name not in used], self.guard(self._changed)
        kinds = [*challenge.kinds, type(challenge.answer)]
        picker = OrderPicker(self._table, challenge.start, kinds, changed, skip, "reaction" in used)
        self.picker = picker
        if self.map:
            self.map.on_click(self.guard(picker.take))
        check = Button("Check my order", self.guard(lambda: self.answer(picker.form.value)), "vn-primary")
        title = "Your order" if len(picker.menu.choices) > 1 else f"Your order: {challenge.start.title}"
        return [heading(title), picker, self._sum, Row(check, classes="vn-replies")]

    def _changed(self) -> None:
        self.verdict, order = None, self.picker.form.order if self.picker else None
        allowed = order and not self._table.why_not(order)
        self._sum.value = lines_html(tell_sums(self._table, order)) if order and allowed else ""
        self._draw(order)

    def _draw(self, order: Order | None) -> None:
        if self.map:
            figure = self._chart.figure(order, height=MAP_HEIGHT, **self.challenge.map_options)
            self.map.show(figure, repr(self._table))

    def answer(self, answer: Any) -> Verdict:
        """Give an answer: an order for a form, or else what is on the button."""
        challenge = self.challenge
        if self.picker:
            self.picker.load(answer)
            self._changed()
        else:
            answer = challenge.buttons[self.answers.pick(challenge.label(answer))]
            if isinstance(challenge, Decide) and self.map:
                option = challenge.option(answer)
                self._chart.table = self._seen((option.battle or challenge.battle)())
                self._draw(option.first)
        self.verdict = challenge.judge(answer)
        self.say(repr(self.verdict), "good" if self.verdict.right else "bad")
        return self.verdict

    def _solution(self) -> Html:
        challenge = self.challenge
        return Html(
            note_html(
                f"Answer: {challenge.label(challenge.answer)}. {challenge.judge(challenge.answer).words}"
            )
        )

    def summary(self) -> str:
        state = repr(self.verdict) if self.verdict else "Not answered yet."
        if self.picker:
            return f"On the form: {self.picker.form!r}\n{state}"
        return f"Choose from: {' | '.join(self.answers.labels)}\n{state}"

    def picture(self) -> Any:
        return self.map.figure if self.map else None

    def _ipython_display_(self) -> None:
        # The question is an output of its own, so that it can still be read where widgets cannot be drawn.
        question = self.challenge.question
        page = f"<h4>{escape(self.title)}</h4><p>{escape(question)}</p>"
        asked = {"text/plain": f"{self.title}\n{question}", "text/html": page}
        display(asked, self._repr_mimebundle_(), raw=True)  # type: ignore[no-untyped-call]


def challenge(lesson: str, number: int) -> ChallengeBox:
    """One of a lesson's challenges, counted from 1."""
    listed = challenges_of(lesson)
    if number not in range(1, len(listed) + 1):
        raise ValueError(f"{lesson} has no challenge {number!r:.40}. Give a number from 1 to {len(listed)}.")
    return ChallengeBox(listed[number - 1], number)
