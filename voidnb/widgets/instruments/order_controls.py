"""An order from its controls to its dice: the sum, the odds, the defender's answer and the Roll button."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from voidnb.api import Battle, BattleOrView
from voidnb.battle import words
from voidnb.battle.perspective import as_name
from voidnb.battle.rolling import Rolling
from voidnb.plots.cards import escape, note_html
from voidnb.rules.actions.reactions import attacks_in, targets_of, with_reaction
from voidnb.rules.orders import Order, ShipOrder
from voidnb.widgets.base.elements import Action, Button, Column, Html, mark, show
from voidnb.widgets.base.live import Live, battle_behind
from voidnb.widgets.forms.form import kind_of

from .dice_tray import Tray, dice_come_first
from .odds_bars import degree_chances, odds_html
from .order_menu import OrderMenu
from .order_words import button_label, foregone, sum_html
from .reactions import Answer, Answers

MOST_ANSWERS = 4  # a Volley with more targets than this is declared, and they answer one at a time


class OrderControls(Live):
    """The controls for an order, or for a choice of several, with the Roll button."""

    def __init__(
        self,
        table: BattleOrView,
        *orders: type[Order] | Order,
        by: str | None = None,
        on_change: Action | None = None,
        on_done: Action | None = None,
    ) -> None:
        super().__init__(table, "vn-orders")
        self.by = as_name(by)
        self.order: Order | None = None  # what is on screen, legal or not
        self.refusal: str | None = None
        self.degrees: dict[int, float] = {}
        self._on_change: Action = lambda: None  # its owner cannot be called back until it has been made
        self._seen: tuple[object, object] = None, None
        self.menu = OrderMenu(self.guard(self._switch), self.guard(self._update))
        self._declared = Html(classes="vn-off")
        self._answers = Answers(self.guard(self._update))
        self._sum, self._odds = Html(classes="vn-sum"), Html(classes="vn-odds")
        self._foregone = Html()
        self._withdraw = Button("Call it off", self.guard(lambda: self.table.withdraw()), "vn-small vn-off")
        self.tray = Tray(self.guard, self._begin, on_done or (lambda: None), partial(mark, self, "vn-asking"))
        body = self.menu, self._declared, self._answers, self._withdraw, self._odds
        self.children = (Column(*body, classes="vn-scroll"), self.alert, self._sum, self._foregone, self.tray)
        if orders:
            self.offer([kind_of(order) for order in orders])
            for order in orders[::-1]:
                if isinstance(order, Order):
                    self.load(order)
        self._on_change = on_change or self._on_change

    # Choosing.

    def offer(self, kinds: Sequence[type[Order]], chosen: Any = ...) -> None:
        """Change which kinds of order can be chosen."""
        self.menu.offer(kinds, chosen)
        self.redraw()

    def load(self, order: Order) -> None:
        """Fill the controls with an order."""
        self.menu.choose(kind_of(order))
        self.menu.redraw(self.table, self.by)
        assert self.menu.form
        self.menu.form.load(order)
        self._update()

    def point(self, x: float, y: float) -> bool:
        return self._used(bool(self.menu.form and self.menu.form.point(x, y)))

    def aim(self, name: str) -> bool:
        return self._used(bool(self.menu.form and self.menu.form.aim(name)))

    def _used(self, used: bool) -> bool:
        if used:
            self._update()
        return used

    def _switch(self) -> None:
        self.menu.redraw(self.table, self.by)
        self._update()

    def redraw(self) -> None:
        position, declared = self.table.position, self.table.declared
        if self._seen[0] is not position or self._seen[1] != declared:
            self._seen = position, declared
            self.tray.lapse()
            self._answers.clear()
        self._switch()

    # Showing what would come of it.

    def _update(self) -> None:
        declared = self.table.declared
        show(self.menu, not declared)
        show(self._declared, declared)
        before, self.order, self.refusal, self.degrees = self.order, None, None, {}
        if declared:
            self._foregone.value = ""
            self._on_change()
            self._show_declared()
            return
        show(self._withdraw, False)
        plain, asked = self._read_order()
        if self.order != before and self.tray.rolling:
            self.tray.lapse()
        elif type(self.order) is not type(before):
            self.tray.entry.put("")  # dice that were typed for another kind of order
        # The map comes first: it is what people are watching, and odds can take longer.
        self._on_change()
        self._show_odds()
        for answer in asked:
            answer.price(self.table, plain, self.by)

    def _read_order(self) -> tuple[Order | None, list[Answer]]:
        table, form, plain, asked = self.table, self.menu.form, None, []
        try:
            if form is None:
                raise ValueError(self._why_no_order())
            plain = self.order = form.value
            table.check(plain, self.by)
            asked = self._answers.ask(table, self._open_to(plain))
            for answer in asked:
                if reaction := answer.reaction:
                    self.order = with_reaction(self.order or plain, answer.target, reaction)
            if self.order is not plain:
                table.check(self.order or plain, self.by)
            self.degrees = degree_chances(table.position, plain, self.by)
        except ValueError as refusal:
            self.refusal = str(refusal)
        if not asked:
            self._answers.ask(table, {})
        return plain, asked

    def _why_no_order(self) -> str:
        if self._owns(self.table.position.active):
            return "There is no order to give here."
        if self.table.has_captain_to_play:
            return "It is the computer's Turn. Press Run enemy Turns, above."
        winner = self.table.winner
        return f"The battle is over: victory for {winner}." if winner else "It is another side's Turn."

    def _open_to(self, order: Order) -> dict[str, list[ShipOrder]]:
        """The reactions to choose from here. A view may not know them, and a captain picks its own."""
        table = self.table
        if not isinstance(table, Battle) or any(
            getattr(each, "reaction", None) for each in attacks_in(order)
        ):
            return {}
        targets = [name for name in targets_of(order) if table[name].side not in table.captains]
        if len(targets) > MOST_ANSWERS:
            return {}
        return {name: legal for name in targets if (legal := table.reactions(order, self.by, name))}

    def _show_odds(self) -> None:
        order = self.order
        same = "" if self.refusal else foregone(self.table.position, order, self.by)
        self._foregone.value, self.tray.same_course = same and note_html(same), bool(same)
        if self.refusal or order is None:
            self._sum.value, self._odds.value = note_html(self.refusal or ""), ""
            self.tray.offer(button_label(self.menu.kind), enabled=False)
            return
        told = self.table.explain(order, self.by) if isinstance(order, ShipOrder) else "no test"
        if told == "no test":
            self._sum.value, self._odds.value = escape(self._route(order)), ""
            self.tray.offer(button_label(type(order)), dice=False)
            return
        self._sum.value = "".join(f"<div>{sum_html(line)}</div>" for line in told.splitlines())
        self._price("Roll", order)

    def _route(self, order: Order) -> str:
        if not hasattr(order, "course"):
            return ""
        position = self.table.position
        return words.route(order.course(position.units[self.by or position.active], position.rulings, 0))

    def _price(self, label: str, order: Order | None) -> None:
        odds, chance = self.table.odds(order, self.by if order else None), None
        with suppress(ValueError):  # its sentence says why there is no chance to show
            chance = odds.success
        self.tray.offer(label if chance is None else f"{label} · {words.percent(chance)}")
        self._odds.value = odds_html(odds, self.degrees)

    # A declared attack.

    def _owns(self, name: str) -> bool:
        return self.table.side is None or (name in self.table and self.table[name].side == self.table.side)

    def _may_roll(self) -> bool:
        """The attacker rolls, and so does a person whom a computer captain attacks."""
        battle = battle_behind(self.table)
        declared = battle.declared
        return bool(
            declared and (self._owns(declared.attacker) or battle[declared.attacker].side in battle.captains)
        )

    def _show_declared(self) -> None:
        table = self.table
        declared, legal = table.declared, table.reactions()
        assert declared
        told = f"{declared.announcement}."
        self._declared.value = note_html(told if legal else repr(declared))
        self._sum.value = self._odds.value = ""
        show(self._withdraw, self._owns(declared.attacker))
        if asked := self._answers.ask(table, {declared.waiting[0]: legal} if legal else {}):
            rolls = len(declared.waiting) == 1 and self._may_roll()
            answer = "React" if asked[0].toggle.chosen else "Take it"
            own_dice = table.side is None or asked[0].toggle.chosen is not None
            self.tray.offer(answer + " and roll" * rolls, dice=rolls and own_dice)
            asked[0].price(table, None, None)
        elif not declared.waiting and self._may_roll():
            self._price("Roll", None)
        else:
            self.tray.offer("Waiting for the other side", enabled=False)

    # Rolling.

    def _begin(self) -> Rolling | None:
        table = self.table
        if dice_come_first(self):
            return None
        if table.declared:
            if table.reactions():
                table.react(self._answers.asked[0].reaction)
        elif self.refusal or self.order is None:
            raise ValueError(self.refusal or "Choose an order first.")
        elif (targets := targets_of(self.order)) and (table.side or len(targets) > MOST_ANSWERS):
            table.declare(self.order, self.by)
        else:
            return table.begin(self.order, self.by)
        declared = table.declared
        self._seen = table.position, declared  # so that the redraw to come leaves these dice in the air
        return table.begin() if declared and not declared.waiting and self._may_roll() else None

    def roll(self, typed: str = "") -> None:
        """Do what the Roll button does, with the dice that were `typed` beside it."""
        self.tray.go(typed)

    def summary(self) -> str:
        if declared := self.table.declared:
            return repr(declared)
        if self.refusal or self.order is None:
            return f"{self.order or 'No order'}: {self.refusal}"
        return f"{self.order!r}: {self.table.explain(self.order, self.by)} [{self.tray.button.description}]"
