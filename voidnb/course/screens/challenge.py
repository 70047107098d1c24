"""A challenge, which marks each answer as it is given and keeps the last."""

from contextlib import suppress
from typing import Any

from voidnb.course import progress
from voidnb.course.challenges import Decide, Give
from voidnb.course.lessons import challenges_of
from voidnb.course.scoring import Verdict
from voidnb.course.wording import tell_order, tell_sums
from voidnb.plots.style import Json
from voidnb.rules.orders import Order
from voidnb.screens.base import Child, Node, Screen, button, notices, row, text
from voidnb.screens.forms.fieldset import EXTRAS

from .order_picker import OrderPicker
from .parts import (
    LessonMap,
    Spoiler,
    answers,
    beside,
    check_offered,
    panel,
    progress_so_far,
    prose,
    title,
    verdict_note,
)


class ChallengeScreen(Screen):
    def __init__(self, lesson: str, number: int) -> None:
        listed = challenges_of(lesson)
        if number not in range(1, len(listed) + 1):
            raise ValueError(
                f"{lesson} has no challenge {number!r:.40}. Give a number from 1 to {len(listed)}."
            )
        self.challenge = challenge = listed[number - 1]
        self.title, self._key = f"Challenge {number}: {challenge.title}", f"{lesson}/{number}"
        self.verdict: Verdict | None = None
        self._labels = [challenge.label(each) for each in challenge.buttons]
        self._picked: str | None = None
        self._battle = self._seen(challenge.battle)
        self._map = (
            LessonMap(self._battle, **challenge.map_options)
            if challenge.battle and challenge.show_map
            else None
        )
        self._picker = self._order_picker(challenge) if isinstance(challenge, Give) else None
        self._game = game = self._battle.rulings.combat if challenge.battle else ""
        self._spoilers = (
            Spoiler("Hint", lambda: challenge.hint, game),
            Spoiler("Show the answer", self._solution, game),
        )

        kept = progress_so_far().answers.get(self._key, progress.Answer())
        self._is_solved = kept.solved
        if kept.given is not None:
            with suppress(ValueError):  # an upgrade may have changed the challenge
                self._mark(Order.from_plain(kept.given) if isinstance(kept.given, dict) else kept.given)

    def _seen(self, make: Any) -> Any:
        battle = make and make()
        return battle.view(self.challenge.side) if battle and self.challenge.side else battle

    def _order_picker(self, challenge: Give) -> OrderPicker:
        used = {
            name for order in (challenge.answer, challenge.start, *challenge.wrong) for name in order.given()
        }
        skip = [name for name in EXTRAS if name not in used]
        kinds = [*challenge.kinds, type(challenge.answer)]
        return OrderPicker(self._battle, challenge.start, kinds, self._unmark, skip, "reaction" in used)

    def _unmark(self) -> None:
        self.verdict = None

    def _mark(self, answer: Any) -> Verdict:
        challenge = self.challenge
        if self._picker:
            self._picker.load(answer)
        else:
            check_offered(label := challenge.label(answer), self._labels)
            self._picked, answer = label, challenge.buttons[self._labels.index(label)]
        self.verdict = challenge.judge(answer)
        return self.verdict

    def answer(self, answer: Any) -> Verdict:
        """Give an answer: an order for a form, or else what is on the button."""
        verdict = self._mark(answer)
        self._is_solved |= verdict.right
        self.changed()
        with progress.changing() as kept:
            kept.answer(self._key, answer.to_plain() if self._picker else self._picked, verdict.right)
        return verdict

    def _solution(self) -> str:
        challenge = self.challenge
        return f"Answer: {challenge.label(challenge.answer)}. {challenge.judge(challenge.answer).words}"

    def describe(self) -> Node:
        picker, drawn = self._picker, self.picture()
        return panel(
            row(title(self.title), self._is_solved and text("✓ Done", "chip good")),
            prose(self.challenge.question, game=self._game),
            beside(
                self._map.node(drawn, picker.click if picker else None) if self._map and drawn else None,
                *(self._form(picker) if picker else [answers(self._labels, self._picked, self.answer)]),
                notices(),
                verdict_note(self.verdict, self._game),
                *self._spoilers,
            ),
        )

    def _form(self, picker: OrderPicker) -> list[Child]:
        order = picker.form.order
        sums = tell_sums(self._battle, order) if order and not self._battle.why_not(order) else []
        return [
            len(picker.kinds) == 1 and text(picker.kinds[0].title, "heading"),
            picker,
            prose(*sums, classes="aside", game=self._game),
            button("Check my order", lambda: self.answer(picker.form.value), "primary"),
        ]

    def picture(self) -> Json | None:
        if not self._map:
            return None
        if isinstance(self.challenge, Decide) and self._picked:
            option = self.challenge.option(self._picked)
            return self._map.figure(self._seen(option.battle or self.challenge.battle), option.first)
        if picker := self._picker:
            return self._map.figure(self._battle, picker.form.order, picking=picker.is_picking)
        return self._map.figure(self._battle)

    def summary(self) -> str:
        """The question alone: a saved lesson must read the same whoever has answered it."""
        challenge = self.challenge
        offer = f"Choose from: {' | '.join(self._labels)}"
        if isinstance(challenge, Give):
            offer = f"Start from: {tell_order(challenge.start)}"
        return "\n".join([self.title, challenge.question, offer])
