"""The GM's tools that are not orders."""

from functools import partial

from voidnb.analysis.captain import TEMPERAMENTS
from voidnb.api import Battle, BattleOrView
from voidnb.battle import words
from voidnb.plots.cards import escape, step_html
from voidnb.widgets.base.elements import Button, Check, Column, Entry, Fold, Html, Select
from voidnb.widgets.base.live import Live, battle_behind
from voidnb.widgets.forms.form import Form
from voidnb.widgets.forms.menus import captain_choices, ship_orders
from voidnb.widgets.forms.scope import scope_of
from voidnb.widgets.instruments.dice_tray import Tray, after_dice, dice_come_first

MOST_STEPS = 300


class Panel(Live):
    @property
    def battle(self) -> Battle:
        return battle_behind(self.table)


class TableStyle(Panel):
    """Either half of the rules alone, or the helm with pools: one tick each."""

    title = "Which rules this table uses"
    styles = (
        ("The helm alone: no guns or other actions", "actions", False, True),
        ("Our own movement rules: no coasting, and Reposition at the helm", "coasting", False, True),
        ("Fly with dice pools, not d100", "helm_dice", "pool", "d100"),
    )

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table)
        self._boxes = [Check(label, self.guard(partial(self._flip, *rest))) for label, *rest in self.styles]
        self.children = (*self._boxes, Html("Each change is logged, and can be undone.", "vn-aside"))

    def _flip(self, name: str, on: object, off: object) -> None:
        if dice_come_first(self):
            self.redraw()
        else:
            self.battle.rule(**{name: off if getattr(self.battle.rulings, name) == on else on})

    def redraw(self) -> None:
        for box, (_, name, on, _off) in zip(self._boxes, self.styles, strict=True):
            box.put(getattr(self.battle.rulings, name) == on)


class Captains(Panel):
    title = "Hand a side to the computer"

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table)
        self.side = Select("Side", self.guard(self.redraw))
        self.captain = Select("Flown by", self.guard(self._hand_over))
        self._about = Html(classes="vn-aside")
        one = Button(
            "Let a captain play just this Turn", after_dice(self, lambda: self.battle.take_turn()), "vn-start"
        )
        self.children = (self.side, self.captain, self._about, one)

    def _hand_over(self) -> None:
        if dice_come_first(self):
            self.redraw()
        else:
            self.battle.hand_over(self.side.chosen, self.captain.chosen)

    def redraw(self) -> None:
        battle = self.battle
        listed = ((f"{side}{' (computer)' * (side in battle.captains)}", side) for side in battle.sides)
        self.side.offer(listed, self.side.chosen or battle.sides[-1])
        captain = battle.captains.get(self.side.chosen)
        self.captain.offer(captain_choices(captain), captain)
        self._about.value = escape(TEMPERAMENTS[captain].description) if isinstance(captain, str) else ""


class Correction(Panel):
    """Give an earlier step other dice, or another order. What followed is played again."""

    title = "Correct an earlier step"

    def __init__(self, table: BattleOrView) -> None:
        super().__init__(table)
        self.step = Select("Step", self.guard(self._show_step))
        self._was, self._dice, self._order = Html(), Column(), Column()
        self._shown: object = None
        self._form: Form | None = None
        self._go = Button("Correct it", after_dice(self, self._correct), "vn-primary vn-start")
        self.tray = Tray(self.guard)
        self.children = (self.step, self._was, self._dice, self._order, self.alert, self._go, self.tray)

    def redraw(self) -> None:
        steps = self.battle.steps
        numbers = range(len(steps), max(0, len(steps) - MOST_STEPS), -1)
        given = ((n, step) for n in numbers if (step := steps[n - 1]).order)
        self.step.offer((f"{n}. Round {step.round}, {words.heading(step)}", n) for n, step in given)
        self.tray.keep_up(self.battle.position)
        self._show_step()

    def _throws(self) -> list[tuple[str, str]]:
        rolls = self.battle.steps[self.step.chosen - 1].rolls
        throws = (throw for roll in rolls for throw in roll.throws)
        return [(f"{n}. {each.part.title()}", words.faces(each.faces)) for n, each in enumerate(throws, 1)]

    def _show_step(self) -> None:
        step = self.step.chosen and self.battle.steps[self.step.chosen - 1]
        self._go.disabled = not step
        self._was.value = step_html(step) if step else "Nothing has happened yet."
        if step is self._shown:
            return
        self._shown, self._form = step, None
        throws = self._throws() if step else []
        self._dice.fill(*(Entry(label) for label, _ in throws))
        for entry, (_, faces) in zip(self._dice.children, throws, strict=True):
            entry.put(faces)
        self._order.fill(*[Fold("Change the order", self._order_controls)] if step else [])

    def _order_controls(self) -> Column:
        step = self.battle.steps[self.step.chosen - 1]
        assert step.order
        scope, was = scope_of(self.battle.position_at(self.step.chosen - 1), step.by), type(step.order)
        listed = ship_orders(scope) if step.ship and scope.ship else []
        holder = Column()

        def choose() -> None:
            self._form = Form(chooser.chosen, step.order if chooser.chosen is was else None, scope=scope)
            holder.fill(self._form)

        chooser = Select("Order", self.guard(choose))
        chooser.offer(((kind.title, kind) for kind in dict.fromkeys([was, *listed])), was)
        choose()
        return Column(chooser, holder)

    def _correct(self) -> None:
        number = self.step.chosen
        typed = zip(self._dice.children, self._throws(), strict=True)
        dice = [entry.value if entry.value.strip() not in ("", old) else None for entry, (_, old) in typed]
        while dice and dice[-1] is None:
            dice.pop()
        order = self._form.value if self._form else None
        order = None if order == self.battle.steps[number - 1].order else order
        if not dice and order is None:
            raise ValueError("Nothing has been changed. Type the right dice, or change the order.")
        self.tray.take(self.battle.begin_correction(number, dice, order))
