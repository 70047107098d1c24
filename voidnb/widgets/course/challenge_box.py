"""A challenge on screen."""

from typing import Any

from IPython.display import display

from ...battle.battle import Battle
from ...plots.cards import escape, note_html
from ...plots.map import Chart
from ...rules.orders import Order
from ..base.elements import Button, Fold, Html, Row
from ..base.figure_view import FigureView
from ..forms.fieldset import EXTRAS
from .challenges import challenges_of
from .desk import Answers, LessonPart, OrderPicker, beside
from .puzzles import Challenge, Decide, Give, Verdict

MAP_HEIGHT = 380


class ChallengeBox(LessonPart):
    """It marks each answer as it is given. The hint and the answer reach the page only when opened."""

    def __init__(self, puzzle: Challenge, number: int) -> None:
        super().__init__("vn-challenge")
        self.puzzle, self.title = puzzle, f"Challenge {number}: {puzzle.title}"
        self.verdict: Verdict | None = None
        self._by = getattr(puzzle, "by", None)
        battle = puzzle.battle() if puzzle.battle else None
        self._table = self._seen(battle)
        self.map = FigureView() if battle and puzzle.show_map else None
        self._chart = Chart(self._table)

        self.picker: OrderPicker | None = None
        self.answers = Answers(map(puzzle.label, puzzle.buttons), self.guard(self._press))
        self._sum = Html()
        self.hint = Fold("Hint", lambda: Html(note_html(puzzle.hint)))
        self.solution = Fold("Show the answer", self._solution)
        controls = self._form(puzzle) if isinstance(puzzle, Give) else []
        desk = [*controls, self.answers, self.alert, self.hint, self.solution]
        self.hold(*([beside([self.map], desk)] if self.map else desk))
        self._changed()

    def _seen(self, battle: Battle | None) -> Any:
        return battle.view(self.puzzle.side) if battle and self.puzzle.side else battle

    def _form(self, puzzle: Give) -> list[Any]:
        used = {name for order in (puzzle.answer, puzzle.start, *puzzle.wrong) for name in order.given()}
        skip, changed = [name for name in EXTRAS if name not in used], self.guard(self._changed)
        kinds = dict.fromkeys([*puzzle.kinds, type(puzzle.answer)])
        picker = OrderPicker(self._table, puzzle.start, kinds, changed, self._by, skip, "reaction" in used)
        self.picker = picker
        if self.map:
            self.map.on_click(self.guard(picker.take))
        check = Button("Check my order", self.guard(lambda: self.answer(picker.form.value)), "vn-primary")
        return [picker, self._sum, Row(check, classes="vn-replies")]

    def _changed(self) -> None:
        self.verdict, order = None, self.picker.form.order if self.picker else None
        if order and not self._table.why_not(order, self._by):
            sums = self._table.explain(order, self._by)
            self._sum.value = note_html(f"{sums[0].upper()}{sums[1:]}.")
        else:
            self._sum.value = ""
        self._draw(order)

    def _draw(self, order: Order | None) -> None:
        if self.map:
            figure = self._chart.figure(order, by=self._by, height=MAP_HEIGHT, **self.puzzle.map_options)
            self.map.show(figure, repr(self._table))

    def _press(self, place: int) -> None:
        self.answer(self.puzzle.buttons[place])

    def answer(self, answer: Any) -> Verdict:
        """Give an answer: an order for a form, or else what is on the button."""
        puzzle = self.puzzle
        if self.picker:
            self.picker.load(answer)
            self._changed()
        elif answer not in puzzle.buttons:
            raise ValueError(
                f"{answer!r:.80} is not on offer. Choose from: {'; '.join(self.answers.labels)}."
            )
        else:
            self.answers.pick(puzzle.buttons.index(answer))
            if isinstance(puzzle, Decide) and self.map:
                option = puzzle.option(answer)
                self._chart.table = self._seen((option.battle or puzzle.battle)())
                self._draw(option.listed[0])
        self.verdict = puzzle.judge(answer)
        self.say(repr(self.verdict), "good" if self.verdict.right else "bad")
        return self.verdict

    def _solution(self) -> Html:
        puzzle = self.puzzle
        return Html(
            note_html(f"{puzzle.label(puzzle.answer).rstrip('.')}. {puzzle.judge(puzzle.answer).words}")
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
        question = self.puzzle.question
        page = f"<h4>{escape(self.title)}</h4><p>{escape(question)}</p>"
        asked = {"text/plain": f"{self.title}\n{question}", "text/html": page}
        display(asked, self._repr_mimebundle_(), raw=True)  # type: ignore[no-untyped-call]


def challenge(lesson: str, number: int) -> ChallengeBox:
    """One of a lesson's challenges, counted from 1."""
    listed = challenges_of(lesson)
    if number not in range(1, len(listed) + 1):
        raise ValueError(f"{lesson} has no challenge {number!r:.40}. Give a number from 1 to {len(listed)}.")
    return ChallengeBox(listed[number - 1], number)
