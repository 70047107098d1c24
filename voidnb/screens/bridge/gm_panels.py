"""The GM's tools that are not orders."""

from functools import partial
from typing import Any, ClassVar

from voidnb.analysis.captain import TEMPERAMENTS
from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.battle.history import Step
from voidnb.plots.cards import step_html
from voidnb.rules.orders import Order
from voidnb.rules.rulings import Rulings
from voidnb.screens.base import Node, Screen, button, check, choice, column, entry, fold, html, text
from voidnb.screens.forms import Form
from voidnb.screens.forms.menus import captain_choices, ship_orders
from voidnb.screens.forms.scope import Scope, scope_of
from voidnb.screens.parts.dice_tray import Tray
from voidnb.screens.parts.points import points_controls

MOST_STEPS = 300


class Panel(Screen):
    title: ClassVar[str]

    def __init__(self, battle: BaseBattle, tray: Tray) -> None:
        self.battle, self.tray = battle, tray


class TableStylePanel(Panel):
    """Either half of the rules alone, or the helm with pools: one tick each."""

    title = "Which rules this table uses"
    styles = (
        ("The helm alone: no guns or other actions", "actions", False, True),
        ("Our own movement rules: no coasting, and Reposition at the helm", "coasting", False, True),
        ("Fly with dice pools, not d100", "helm_dice", "pool", "d100"),
    )

    def _rule(self, name: str, on: object, off: object, is_on: bool) -> None:
        self.battle.rule(**{name: on if is_on else off})

    def describe(self) -> Node:
        boxes = (
            check(label, getattr(self.battle.rulings, name) == on, partial(self._rule, name, on, off))
            for label, name, on, off in self.styles
            if name in self.battle.rulings.game.fields_of(Rulings)
        )
        return column(*boxes, text("Each change is logged, and can be undone.", "aside"))


class PointsPanel(Panel):
    title = "Wrath, Glory, Ruin and Fate"

    def describe(self) -> Node:
        return column(points_controls(self.battle), text("Whatever is not counted is spent freely.", "aside"))


class CaptainsPanel(Panel):
    title = "Hand a side to the computer"

    def _side(self, side: str) -> Node:
        captain = self.battle.captains.get(side)
        return column(
            choice(side, captain_choices(captain), captain, partial(self.battle.hand_over, side)),
            isinstance(captain, str)
            and text(self.battle.rulings.game.say(TEMPERAMENTS[captain].description), "aside"),
        )

    def describe(self) -> Node:
        one = button("Let a captain play just this Turn", self.battle.take_turn, "start")
        return column(*map(self._side, self.battle.sides), one)


class CorrectionPanel(Panel):
    """Give an earlier step other dice, or another order. What followed is played again."""

    title = "Correct an earlier step"
    _number = 0
    _step: Step | None = None
    _form: Form | None = None
    _typed: list[str]

    def _choose(self, number: int) -> None:
        self._number, self._step, self._form = number, self.battle.steps[number - 1], None
        self._typed = [faces for _, faces in self._throws()]

    def _throws(self) -> list[tuple[str, str]]:
        throws = (throw for roll in self._step.rolls for throw in roll.throws) if self._step else ()
        return [(f"{n}. {each.part.title()}", words.faces(each.faces)) for n, each in enumerate(throws, 1)]

    def describe(self) -> Node:
        steps = self.battle.steps
        numbers = [n for n in range(len(steps), max(0, len(steps) - MOST_STEPS), -1) if steps[n - 1].order]
        if not numbers:
            return column(text("Nothing has happened yet.", "aside"))
        if self._number not in numbers or steps[self._number - 1] is not self._step:
            self._choose(self._number if self._number in numbers else numbers[0])
        listed = ((f"{n}. Round {steps[n - 1].round}, {words.heading(steps[n - 1])}", n) for n in numbers)
        dice = enumerate(self._throws())
        return column(
            choice("Step", listed, self._number, self._choose),
            html(step_html(steps[self._number - 1])),
            *(entry(label, self._typed[n], partial(self._typed.__setitem__, n)) for n, (label, _) in dice),
            fold("Change the order", bool(self._form), self._unfold, self._order_controls),
            button("Correct it", self._correct, "primary start"),
        )

    @property
    def _order(self) -> Order:
        assert self._step and self._step.order
        return self._step.order

    def _scope(self) -> Scope:
        return scope_of(self.battle.position_before(self._number), self._step.by if self._step else None)

    def _unfold(self, is_open: bool) -> None:
        self._form = None
        if is_open:
            self._choose_kind(type(self._order))

    def _choose_kind(self, kind: Any) -> None:
        self._form = Form(kind, self._order if type(self._order) is kind else None, scope=self._scope())

    def _order_controls(self) -> Node:
        assert self._form and self._step
        scope = self._scope()
        kinds = dict.fromkeys(
            [type(self._order), *(ship_orders(scope) if self._step.ship and scope.ship else [])]
        )
        return column(
            choice("Order", ((kind.title, kind) for kind in kinds), self._form.kind, self._choose_kind),
            self._form,
        )

    def _correct(self) -> None:
        typed = zip(self._typed, self._throws(), strict=True)
        dice = [new if new.strip() not in ("", old) else None for new, (_, old) in typed]
        while dice and dice[-1] is None:
            dice.pop()
        order = self._form.value if self._form and self._form.value != self._order else None
        if not dice and order is None:
            raise ValueError("Nothing has been changed. Type the right dice, or change the order.")
        self.tray.take(self.battle.begin_correction(self._number, dice, order))
