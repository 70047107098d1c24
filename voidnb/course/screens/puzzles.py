"""The helm puzzles: a form for each Turn, a map of the plan, and its score."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.course import progress
from voidnb.course.puzzles import MANOEUVRES, PUZZLES, puzzle_numbered
from voidnb.course.scoring import Verdict
from voidnb.course.wording import tell_order, tell_sums
from voidnb.plots.style import Json
from voidnb.rules.helm import Manoeuvre, Move
from voidnb.rules.orders import Order
from voidnb.rules.ships import Ship
from voidnb.screens.base import Node, Option, Screen, button, choice, column, notices, row, text
from voidnb.screens.forms.fieldset import EXTRAS

from .order_picker import OrderPicker
from .parts import LessonMap, Spoiler, beside, panel, progress_so_far, prose, title, verdict_note

BEST_ROLL = [1]


def _key(number: int) -> str:
    return f"puzzle/{number}"


def _tell_helm(ship: Ship) -> str:
    return f"A {ship.hull}: Speed {ship.speed}, Manoeuvrability {ship.manoeuvrability:+}, pilot {ship.pilot}."


class PuzzlesScreen(Screen):
    """It opens on the first puzzle that is not yet solved."""

    def __init__(self) -> None:
        self._kept = progress_so_far()
        self._drafts: dict[int, list[OrderPicker]] = {}
        self.open(next((n for n in range(1, len(PUZZLES) + 1) if not self._kept.solved(_key(n))), 1))

    def open(self, number: int) -> None:
        self.puzzle = puzzle = puzzle_numbered(number)
        self.number, self._turn = number, 0
        self.verdict: Verdict | None = None
        self._map = LessonMap(puzzle.battle(), marks=puzzle.marks)
        self._spoilers = Spoiler("Hint", lambda: puzzle.hint), Spoiler("Show our best plan", self._solution)
        if number not in self._drafts:
            self._drafts[number] = [
                OrderPicker(puzzle.battle(), Move("half"), MANOEUVRES, self._unmark, EXTRAS)
                for _ in puzzle.best
            ]
            if given := self._kept.answers.get(_key(number), progress.Answer()).given:
                with suppress(ValueError, msgspec.DecodeError):  # an upgrade may have changed the puzzle
                    self._mark(
                        [Order.from_plain(each) for each in msgspec.convert(given, list[dict[str, Any]])]
                    )
        self.changed()

    @property
    def _pickers(self) -> list[OrderPicker]:
        return self._drafts[self.number]

    def _unmark(self) -> None:
        self.verdict = None

    def _mark(self, plan: Sequence[Any]) -> tuple[float, Verdict]:
        chance = self.puzzle.chance(plan)
        for picker, order in zip(self._pickers, plan, strict=True):
            picker.load(order)
        self.verdict = self.puzzle.judge(chance)
        return chance, self.verdict

    def answer(self, *plan: Manoeuvre) -> Verdict:
        """Score a manoeuvre for each Turn."""
        chance, verdict = self._mark(plan)
        with progress.changing() as self._kept:
            self._kept.answer(_key(self.number), [order.to_plain() for order in plan], verdict.right, chance)
        self.changed()
        return verdict

    def _solution(self) -> str:
        told = ", then ".join(map(tell_order, self.puzzle.best))
        return f"{told}. It works {words.percent(self.puzzle.chance(self.puzzle.best))} of the time."

    def _before_this_turn(self) -> Battle:
        """The battle if each earlier order gets all that it asks for. One that is not allowed coasts."""
        battle = self.puzzle.battle()
        for picker in self._pickers[: self._turn]:
            if (order := picker.form.order) and not battle.why_not(order):
                battle.do(order, BEST_ROLL if order.difficulty else None)
            for end in self.puzzle.between_turns:
                battle.do(end)
        return battle

    def _menu(self) -> Node:
        kept = [self._kept.answers.get(_key(n), progress.Answer()) for n in range(1, len(PUZZLES) + 1)]
        options = (
            Option(f"{n}{' ✓' * each.solved}", n, hint=PUZZLES[n - 1].title) for n, each in enumerate(kept, 1)
        )
        return choice("Puzzle", options, self.number, self.open, "bare", style="buttons")

    def describe(self) -> Node:
        puzzle, picker, battle = self.puzzle, self._pickers[self._turn], self._before_this_turn()
        picker.form.battle = battle
        order = picker.form.order
        refusal = order and battle.why_not(order)
        turns = [(f"Turn {turn + 1}", turn) for turn in range(puzzle.turns)]
        best = self._kept.answers.get(_key(self.number), progress.Answer()).best
        is_done = self.verdict is not None and self.verdict.right and self.number < len(PUZZLES)
        return panel(
            self._menu(),
            row(
                title(f"Puzzle {self.number}: {puzzle.title}"),
                best is not None and text(f"Your best: {words.percent(best)}", "chip"),
            ),
            prose(puzzle.question),
            prose(_tell_helm(puzzle.ship), classes="aside"),
            beside(
                self._map.node(self._map.figure(battle, order)),
                len(turns) > 1
                and choice("Plan", turns, self._turn, self.setter("_turn"), "bare", style="tabs"),
                column(picker, key=f"{self.number}.{self._turn}"),
                prose(
                    *([refusal] if refusal else tell_sums(battle, order) if order else []), classes="aside"
                ),
                self._turn > 0
                and text("The map gives earlier Turns the best roll. The score does not.", "aside"),
                button(
                    "Score my plan",
                    lambda: self.answer(*(each.form.value for each in self._pickers)),
                    "primary",
                ),
                notices(),
                verdict_note(self.verdict),
                is_done and button("Next puzzle", lambda: self.open(self.number + 1)),
                *self._spoilers,
            ),
        )

    def picture(self) -> Json:
        return self._map.figure(self.puzzle.battle())

    def summary(self) -> str:
        return "\n".join(f"Puzzle {n}: {each.title}. {each.question}" for n, each in enumerate(PUZZLES, 1))
