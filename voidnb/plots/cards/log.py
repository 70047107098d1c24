"""What happened: one step with its dice, or the log."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from voidnb.battle import words
from voidnb.battle.history import Step
from voidnb.dice.live import Roll
from voidnb.rules.events import Event

from .dice import dice_html
from .markup import escape, tag


def step_html(step: Step, brief: bool = False) -> str:
    """A step's dice, and its sentences. If `brief`, they leave out what the dice show."""
    tray = tag("div", "tray", "".join(map(dice_html, step.rolls))) if step.rolls else ""
    told = " ".join(words.sentences(step, rolls=not brief)) or words.tell(step)
    return tag("div", "vn step", tray + tag("div", "told", escape(told)))


def events_html(events: Iterable[Event]) -> str:
    """An order that is still being rolled."""
    events = tuple(events)
    first = next((event.attempt for event in events if isinstance(event, Roll)), None)
    who, what = (first.who, first.what) if first else ("", "")
    return step_html(Step(0, who, what, None, None, events)) if events else ""


def _row(number: int, step: Step) -> str:
    typed = " " + tag("span", "chip quiet", "typed dice") if any(roll.typed for roll in step.rolls) else ""
    # The sums and dice are fainter, so that what came of them can be found at a glance.
    outcomes = set(words.sentences(step, rolls=False, headed=True))
    runs = groupby(words.sentences(step, sums=True, headed=True), outcomes.__contains__)
    lines = (tag("div", "" if is_outcome else "working", escape(" ".join(run))) for is_outcome, run in runs)
    told = f"<b>{escape(words.heading(step))}.</b>{typed} {' '.join(lines)}"
    return tag("div", "entry", f"{tag('span', 'number', str(number))} <div>{told}</div>")


def log_html(steps: Sequence[Step], last: int | None = 50, newest_first: bool = True) -> str:
    """The latest steps under their Rounds, numbered as in `battle.log`."""
    numbers = range(0 if last is None else max(0, len(steps) - last), len(steps))
    rounds = groupby(reversed(numbers) if newest_first else numbers, lambda index: steps[index].round)
    rows = [
        tag(
            "section",
            "",
            tag("div", "round", f"Round {round}") + "".join(_row(i + 1, steps[i]) for i in indices),
        )
        for round, indices in rounds
    ]
    if numbers.start:
        earlier = tag("div", "aside", f"{words.count(numbers.start, 'earlier step')} not shown.")
        rows.insert(len(rows) if newest_first else 0, earlier)
    return tag("div", "vn log", "".join(rows) or tag("div", "aside", "Nothing has happened yet."))
