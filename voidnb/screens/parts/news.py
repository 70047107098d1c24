"""What has happened: the latest result, and the log."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidnb.battle import words
from voidnb.battle.choices import Choice
from voidnb.battle.history import PROMPT, Step
from voidnb.battle.perspective import Perspective
from voidnb.dice.live import Roll
from voidnb.dice.questions import Helm
from voidnb.plots import cards
from voidnb.rules.events import Attacked, Note
from voidnb.rules.turns import EndTurn
from voidnb.screens.base import Child, Handler, Node, box, button, column, html, notices, row, text

from .dice_tray import Tray, luck_buttons
from .live import Live
from .order_words import foregone

MOST_NEWS = 12
MISHAP = "What goes wrong? A fire, a jammed gun, a lost signal…"
NOTHING = "Nothing has happened yet."


def _told(steps: Sequence[Step]) -> str:
    return (
        "\n".join(f"{words.heading(step)}. {words.under_heading(step)}".rstrip() for step in steps) or NOTHING
    )


def _only_ends_a_turn(step: Step) -> bool:
    return step.title == EndTurn.title and not words.under_heading(step)


def _hits(steps: Sequence[Step]) -> list[Attacked]:
    return [event for step in steps for event in step.events if isinstance(event, Attacked) and event.wounds]


class Result(Live):
    """What has just happened, with its dice, and the luck that can still be spent on them."""

    def __init__(self, battle: Perspective, on_done: Handler | None = None, tray: Tray | None = None) -> None:
        super().__init__(battle)
        self._count, self._on_done = len(battle.steps), on_done
        self._news: Sequence[Step] = ()
        self._markup = ""
        self.tray = tray or Tray(battle)

    @property
    def news(self) -> Sequence[Step]:
        """The steps since it last looked. Captains can play many for one click."""
        steps = self.battle.steps
        if len(steps) != self._count or not (steps and self._news and steps[-1] is self._news[-1]):
            self._news = steps[max(0, min(self._count, len(steps) - 1), len(steps) - MOST_NEWS) :]
            self._count = len(steps)
            told = [step for step in self._news if not _only_ends_a_turn(step)] or self._news
            self._markup = cards.mark_terms(
                "".join(cards.step_html(step, brief=True) for step in told), self.battle.rulings.combat
            )
        return self._news

    def _is_foregone(self, roll: Roll) -> bool:
        steps = self.battle.steps
        at = next(
            at for at in range(len(steps), 0, -1) if roll.attempt in (r.attempt for r in steps[at - 1].rolls)
        )
        return bool(foregone(self.battle.position_before(at), steps[at - 1].order, steps[at - 1].by))

    def _spend(self, choice: Choice) -> None:
        self.tray.insist()
        rolling = self.battle.reopen().choose(choice)
        if choice.roll.typed:
            self.tray.take(rolling, self._on_done)
        else:
            rolling.finish()

    def latest(self, prompts: bool = False) -> Node:
        """It rests on its last lines, so those hold what must not be missed."""
        news = box(
            html(self._markup) if self.news else text(NOTHING, "aside"),
            text(self._toll(), "toll"),
            prompts and self._prompt(),
        )
        return box(news, classes="news", role="status", tabindex="0", aria_label="What has just happened")

    def _toll(self) -> str:
        """What several steps' hits come to, if the last step does not tell it all."""
        if not _hits(self.news[:-1]):
            return ""
        totals: dict[str, Attacked] = {}
        for hit in _hits(self.news):
            before = totals[hit.target].wounds if hit.target in totals else 0
            totals[hit.target] = replace(hit, wounds=before + hit.wounds)
        fates = {unit.name: unit.unit.fate for unit in self.battle if unit.destroyed}
        told = (
            f"{name}, {words.harm_of(total)}" + f" and {fates.get(name)}" * (name in fates)
            for name, total in totals.items()
        )
        return f"Hits in all: {'; '.join(told)}."

    def _prompt(self) -> Node | None:
        """For the GM, the latest Complication, with a line from the scenario's table if it has one."""
        for event in (event for step in self.news[::-1] for event in step.events[::-1]):
            if isinstance(event, Note) and event.clause == PROMPT:
                return text(f"Complication for {event.unit}: {event.facts[0]}", "complication")
            if isinstance(event, Roll) and event.wrath == "complication" and event.unit:
                return text(f"Complication for {event.unit}. {MISHAP}", "complication")
        return None

    def luck(self, *before: Child) -> Node:
        choices = [] if self.tray.waiting else self.battle.choices
        same_course = any(
            isinstance(each.roll.question, Helm) and self._is_foregone(each.roll) for each in choices[:1]
        )
        return row(*before, *luck_buttons(choices, same_course, self._spend), classes="luck")

    def describe(self) -> Node:
        return column(*[self.tray.prompt()] if self.tray.waiting else [self.latest(), self.luck()], notices())

    def summary(self) -> str:
        return _told(self.news)


class Log(Live):
    """The `last` steps of the battle, newest first, with every modifier and its clause."""

    def __init__(self, battle: Perspective, last: int = 40) -> None:
        super().__init__(battle)
        self.last = last

    def _lengthen(self) -> None:
        self.last *= 2

    def describe(self) -> Node:
        steps = self.battle.steps
        more = len(steps) > self.last and button("Show earlier steps", self._lengthen, "start")
        return column(html(cards.log_html(steps, self.last)), more)

    def summary(self) -> str:
        return _told(self.battle.steps[-self.last :])
