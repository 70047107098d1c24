"""The Roll button, and real dice typed in one handful at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec

from voidnb.battle import words
from voidnb.battle.choices import Choice
from voidnb.battle.rolling import Rolling
from voidnb.dice.questions import Helm
from voidnb.plots.cards import escape, events_html, note_html
from voidnb.widgets.base.elements import (
    Action,
    Button,
    Buttons,
    Column,
    Entry,
    Html,
    Row,
    is_shown,
    show,
    tree,
)
from voidnb.widgets.base.live import Live

P = ParamSpec("P")

UNFINISHED = "These dice come first, or they would be lost. Type the rest, or press Roll the rest or Cancel."
UNENTERED = "These dice have not counted yet. Press Enter to use them, or empty the box."
LAPSED = "The battle or the order changed before the last dice were in, so none of them counted."


def choice_label(choice: Choice, choices: list[Choice], same_course: bool) -> str:
    """What a choice is, whose roll it is for if there are several, and the chance that it saves a failure."""
    attempt = choice.roll.attempt
    several = any(other.roll is not choice.roll for other in choices)
    label = choice.label + f" ({attempt.who}, {attempt.what})" * several
    if same_course and isinstance(choice.roll.question, Helm):
        return f"{label} · same course"
    return f"{label} · {words.percent(chance)}" if (chance := choice.chance) else label


class Tray(Column):
    """One click rolls everything. Typed dice make it ask for each later roll instead."""

    def __init__(
        self,
        guard: Callable[[Any], Any],
        begin: Callable[[], Rolling | None] = lambda: None,
        done: Action = lambda: None,
        asking: Callable[[bool], object] = lambda _: None,
    ) -> None:
        self.rolling: Rolling | None = None
        self._guard, self._begin, self._done, self._asking = guard, begin, done, asking
        self._idle = "", False, False
        self.same_course = False  # whatever the helm rolls, so that Fate would be wasted
        self._moment: object = None
        self._warning = Html()
        self._prompt = Html(classes="vn-prompt vn-off")
        self._luck = Buttons()
        self.button = Button("", guard(lambda: self.go(self.entry.value)), "vn-primary vn-go")
        self.entry: Entry = Entry("I rolled", None, "your dice", guard(self._entered), "vn-typed")
        self._others = Buttons()
        self._bar = Row(self.button, self.entry)
        super().__init__(
            self._prompt, self._luck, self._warning, self._bar, self._others, classes="vn-rolling"
        )
        self._redraw()

    def offer(self, label: str, enabled: bool = True, dice: bool = True) -> None:
        """Set the button for when no dice are in the air. With no label there is no button."""
        self._idle = label, enabled, dice
        self._redraw()

    def _entered(self) -> None:
        if self.entry.value.strip():
            self.go(self.entry.value)
        elif self.rolling is None and self._idle[1] and (rolling := self._begin()):
            self.take(rolling)

    def go(self, typed: str = "") -> None:
        """Enter the dice that were `typed`, or with none let the kit roll all that are left."""
        if (rolling := self.rolling or self._begin()) is None:
            return
        if typed.strip() and rolling.need:
            self.take(rolling.enter(typed))
        else:
            self._finish(rolling)

    def take(self, rolling: Rolling) -> None:
        """Ask for the dice that an order still needs, or finish it if it needs none."""
        if rolling.need is None:
            self._finish(rolling)
            return
        self.rolling, self._warning.value = rolling, ""
        self.entry.put("")
        self._redraw()
        self.entry.focus()

    def _finish(self, rolling: Rolling) -> None:
        self.drop()
        rolling.finish()
        self._done()

    def drop(self) -> None:
        self.rolling, self._warning.value = None, ""
        self.entry.put("")
        self._redraw()

    def lapse(self) -> None:
        """Drop dice that can no longer count, and say so if there were any."""
        lost = self.rolling
        self.drop()
        if lost:
            self._warning.value = note_html(LAPSED, "bad")

    def keep_up(self, moment: object) -> None:
        """Let the dice lapse if the battle is no longer at the position that it was last given."""
        if moment is not self._moment:
            self._moment = moment
            self.lapse()

    def insist(self, unentered: bool = False) -> bool:
        """Whether dice are in the air here, or perhaps typed and `unentered`. If so, ask for them."""
        typed = unentered and is_shown(self.entry) and self.entry.value.strip()
        if not (self.rolling or typed):
            return False
        self._warning.value = note_html(UNFINISHED if self.rolling else UNENTERED, "bad")
        self.entry.focus()  # which also scrolls to the warning
        return True

    def _redraw(self) -> None:
        rolling = self.rolling
        label, enabled, dice = ("Roll the rest", True, True) if rolling else self._idle
        with self.button.hold_sync():
            self.button.description, self.button.disabled = label, not enabled
        show(self._bar, label)
        show(self.entry, dice and enabled)
        show(self._prompt, rolling)
        self._asking(rolling is not None)
        if rolling is None:
            self._luck.offer(())
            self._others.offer(())
            return
        self._prompt.value = f'{events_html(rolling.rolls)}<b role="status">{escape(rolling.prompt)}</b>'
        choices = rolling.choices
        self._luck.offer(
            (choice_label(each, choices, self.same_course), self._guard(partial(self._choose, rolling, each)))
            for each in choices
        )
        one = self._guard(lambda: self.take(rolling.roll()))
        self._others.offer([("Roll just these for me", one), ("Cancel", self._guard(self.drop))])

    def _choose(self, rolling: Rolling, choice: Choice) -> None:
        self.take(rolling.choose(choice))


def dice_come_first(part: Live, unentered: bool = False) -> bool:
    """Whether a tray on this part's screen is waiting for dice. That tray then says so."""
    return any(each.insist(unentered) for each in tree(part.screen) if isinstance(each, Tray))


def after_dice(part: Live, action: Callable[P, object]) -> Callable[P, None]:
    """Guard a callback that would lose any dice in the air, so that it is refused until they are in."""

    def patient(*args: P.args, **named: P.kwargs) -> None:
        if not dice_come_first(part):
            action(*args, **named)

    return part.guard(patient)
