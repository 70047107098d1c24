"""The Roll button, and real dice typed in one handful at a time."""

from collections.abc import Callable
from functools import partial

from voidnb.battle import words
from voidnb.battle.choices import Choice
from voidnb.battle.perspective import Perspective
from voidnb.battle.rolling import Rolling
from voidnb.dice.questions import Helm
from voidnb.plots.cards import events_html
from voidnb.screens.base import (
    Handler,
    Node,
    button,
    column,
    entry,
    focus,
    html,
    menu,
    note,
    notices,
    row,
    stamp_of,
    text,
)

UNFINISHED = "These dice come first, or they would be lost. Type the rest, or press Roll the rest or Cancel."
UNENTERED = "The dice that you typed have not counted yet. Press Enter to use them, or empty the box."
LAPSED = "The battle changed before the last dice were in, so none of them counted."
TYPED = "I rolled"

Begin = Callable[[], Rolling | None]


def luck_buttons(choices: list[Choice], same_course: bool, spend: Callable[[Choice], object]) -> list[Node]:
    """Each says whose roll it is for if there are several, and the chance that it saves a failure."""
    several = any(each.roll is not choices[0].roll for each in choices)

    def label(choice: Choice) -> str:
        attempt = choice.roll.attempt
        told = choice.label + f" ({attempt.who}, {attempt.what})" * several
        if same_course and isinstance(choice.roll.question, Helm):
            return f"{told} · same course"
        return f"{told} · {words.percent(chance)}" if (chance := choice.chance) else told

    buttons = [
        button(label(each), partial(spend, each), "small", stamp=stamp_of(each.roll, each.luck))
        for each in choices
    ]
    # In a row, so many long labels would cover the battle.
    return [menu("Spend luck", *buttons, classes="small")] if several and len(buttons) > 2 else buttons


class Tray:
    """One click rolls everything. Typed dice make it ask for each later roll instead.

    A screen has one tray, and while that is `waiting` shows its `prompt` in place of any order's controls.
    """

    def __init__(self, battle: Perspective) -> None:
        self.battle, self.typed = battle, ""
        self.same_course = False  # every helm roll gives the same course, so Fate would be wasted
        self._rolling: Rolling | None = None
        self._done: Handler | None = None
        self._moment = battle.position, battle.declared
        self._has_lapsed = False
        self._stamp = ""  # of the Roll button that was last drawn
        self._set_aside = ""  # what was typed beside it when the battle moved on

    @property
    def waiting(self) -> Rolling | None:
        """The order whose dice are half in. They lapse once the battle leaves no place for them."""
        (before, attack), position, declared = self._moment, self.battle.position, self.battle.declared
        if position is not before or declared != attack:
            self._moment, rolling = (position, declared), self._rolling
            if not (rolling and attack in (None, declared) and rolling.catch_up()):
                self._has_lapsed = rolling is not None
                self._rolling, self.typed, self._set_aside = None, "", self.typed or self._set_aside
        return self._rolling

    @property
    def why_wait(self) -> str | None:
        """The reason to disable a control that would lose these dice."""
        return UNFINISHED if self.waiting else None

    def insist(self, unentered: bool = False) -> None:
        """Refuse to go on while dice are half in, or perhaps typed and `unentered`."""
        if self.waiting or (unentered and self.typed.strip()):
            focus(TYPED)
            raise ValueError(self.why_wait or UNENTERED)

    def _type(self, typed: str) -> None:
        self.typed = typed

    def bar(
        self,
        label: str,
        begin: Begin,
        done: Handler | None,
        why: str | None = None,
        dice: bool = True,
        stamp: str = "",
    ) -> Node:
        """The Roll button, and the box for real `dice`. Enter in the empty box asks what to roll first."""
        if stamp and stamp == self._stamp:  # someone else's order has left this one as it was
            self.typed = self.typed or self._set_aside
        self._stamp, self._set_aside = stamp, ""

        def ask() -> None:
            if rolling := begin():
                self.take(rolling, done)

        def enter() -> None:
            self.go(begin, done, self.typed) if self.typed.strip() else ask()

        go = button(
            label, lambda: self.go(begin, done, self.typed), "primary go", why=why, key="Roll", stamp=stamp
        )
        box = entry(
            TYPED, self.typed, self._type, "bare typed", enter=enter, placeholder="your dice", stamp=stamp
        )
        return column(
            self._has_lapsed and note(LAPSED, "bad"), row(go, dice and not why and box, classes="nowrap")
        )

    def prompt(self) -> Node:
        rolling, done = self.waiting, self._done
        assert rolling
        luck = luck_buttons(
            rolling.choices, self.same_course, lambda each: self.take(rolling.choose(each), done)
        )
        asking = column(  # one piece, which a phone keeps in sight
            notices(),
            text(rolling.prompt, "prompt", role="status"),
            self.bar("Roll the rest", lambda: rolling, done, stamp=stamp_of(rolling.rolls, rolling.need)),
            row(
                button("Roll just these for me", lambda: self.take(rolling.roll(), done), "small"),
                button("Cancel", self.drop, "small", shortcut="Escape"),
            ),
        )
        return column(
            column(html(events_html(rolling.rolls)), row(*luck), classes="scroll", key="dice"),
            column(asking, classes="foot"),
            classes="orders",
        )

    def go(self, begin: Begin, done: Handler | None, typed: str = "") -> None:
        """Enter the dice that were `typed`, or with none let the kit roll all that are left."""
        if (rolling := self.waiting or begin()) is None:
            return
        if typed.strip() and rolling.need:
            self.take(rolling.enter(typed), done)
        else:
            self._finish(rolling, done)

    def take(self, rolling: Rolling, done: Handler | None = None) -> None:
        """Ask for the dice that an order still needs, or finish it if it needs none."""
        if rolling.need is None:
            self._finish(rolling, done)
            return
        self.drop()
        self._rolling, self._done = rolling, done
        self._moment = self.battle.position, self.battle.declared
        focus(TYPED)

    def _finish(self, rolling: Rolling, done: Handler | None) -> None:
        self.drop()
        rolling.finish()
        if done:
            done()

    def drop(self) -> None:
        self._rolling, self.typed, self._has_lapsed = None, "", False
