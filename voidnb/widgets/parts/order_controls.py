"""Choosing an order, seeing its sum and its odds, and rolling it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from inspect import getdoc
from itertools import product
from time import process_time
from typing import Any

from voidnb.battle import words
from voidnb.battle.battle import Battle
from voidnb.battle.rolling import Rolling
from voidnb.battle.table import Table, as_name
from voidnb.plots.cards import escape, note_html
from voidnb.rules.actions.reactions import attacks_in, targets_of, with_reaction
from voidnb.rules.orders import ACTION_NAMES, Order, ShipOrder
from voidnb.rules.position import Position

from ..base.elements import Action, Button, Column, Html, Select, is_shown, mark, show
from ..base.part import Live
from ..forms.fieldset import EXTRAS
from ..forms.form import OrderForm, kind_of
from ..forms.pickers import Named
from .behind import battle_behind
from .chances import degree_chances, odds_html
from .reactions import Answer
from .tray import Tray

PATIENCE = 0.25  # seconds
NEAREST = 6  # enemies tried when looking for a shot
MOST_ANSWERS = 4  # a Volley with more targets than this is declared, and they answer one at a time


class OrderControls(Live):
    """The controls for an order, or for a choice of several, with the Roll button."""

    def __init__(
        self,
        table: Table,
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
        self.target: str | None = None  # a form that is opened starts aimed at this
        self._on_change: Action = lambda: None  # its owner cannot be called back until it has been made
        self._forms: dict[type[Order], OrderForm] = {}
        self._filled: dict[type[Order], tuple[object, Position]] = {}  # for whose Turn, and at what moment
        self._seen: tuple[object, object] = None, None
        self._changed = self.guard(self._update)
        self.chooser = Select("Order", self.guard(self._switch), "vn-chooser")
        self._about = Html(classes="vn-aside")
        self._stack = Column()
        self._choosing = Column(self.chooser, self._about, self._stack)
        self._declared = Html(classes="vn-off")
        self._answers = Column()
        self._sum, self._odds = Html(classes="vn-sum"), Html(classes="vn-odds")
        self._withdraw = Button("Call it off", self.guard(lambda: self.table.withdraw()), "vn-small vn-off")
        self.tray = Tray(self.guard, self._begin, on_done or (lambda: None), partial(mark, self, "vn-asking"))
        body = self._choosing, self._declared, self._answers, self._withdraw, self._odds
        self.children = (Column(*body, classes="vn-scroll"), self.alert, self._sum, self.tray)
        if orders:
            self.offer([kind_of(order) for order in orders])
            for order in orders[::-1]:
                if isinstance(order, Order):
                    self.load(order)
        self._on_change = on_change or self._on_change

    # Choosing.

    @property
    def form(self) -> OrderForm | None:
        return self._forms.get(self.chooser.chosen)

    def offer(self, kinds: Sequence[type[Order]], chosen: Any = ...) -> None:
        """Change which kinds of order can be chosen."""
        self.chooser.offer(((kind.title, kind) for kind in kinds), chosen)
        show(self.chooser, len(kinds) > 1)
        self.redraw()

    def load(self, order: Order) -> None:
        """Fill the controls with an order."""
        kind = kind_of(order)
        if kind not in self.chooser.choices:
            self.chooser.offer(
                [*zip(self.chooser.options, self.chooser.choices, strict=True), (kind.title, kind)]
            )
        self.chooser.chosen = kind
        self._show_form()
        self._forms[kind].load(order)
        self._update()

    def point(self, x: float, y: float) -> bool:
        return self._used(bool(self.form and self.form.point(x, y)))

    def aim(self, name: str) -> bool:
        return self._used(bool(self.form and self.form.aim(name)))

    def _used(self, used: bool) -> bool:
        if used:
            self._update()
        return used

    def _switch(self) -> None:
        self._show_form()
        self._update()

    def redraw(self) -> None:
        position, declared = self.table.position, self.table.declared
        if self._seen[0] is not position or self._seen[1] != declared:
            self._seen = position, declared
            self.tray.drop()
            for answer in self._answers.children:
                answer.clear()
        self._switch()

    def _show_form(self) -> None:
        kind, position = self.chooser.chosen, self.table.position
        was_shown = kind in self._forms and is_shown(self._forms[kind])
        if kind and kind not in self._forms:
            form = self._forms[kind] = OrderForm(self.table, kind, by=self.by, on_change=self._changed)
            form.unfollow()
            self._stack.children += (form,)
        for each, form in self._forms.items():
            show(form, each is kind)
        self._about.value = _about(kind, named=is_shown(self.chooser)) if kind else ""
        if not kind:
            return
        form = self._forms[kind]
        form.table, form.by = self.table, self.by
        form.redraw()
        turn = self.by or position.active, position.round
        last_turn, then = self._filled.get(kind, (turn, position))
        self._filled[kind] = turn, position
        if then is not position and not issubclass(kind, ShipOrder):
            edited = form.controls.get("target")  # the GM may have more to change in the same unit
            form.fieldset.load({"target": edited.get()} if edited and last_turn == turn else {})
        elif last_turn != turn:
            form.fieldset.load({})
        elif then is not position:
            # A one-off modifier must not ride along to the next order.
            form.fieldset.forget(("officer", "reaction", *EXTRAS))
        if self.target and not was_shown and issubclass(kind, ShipOrder):
            form.aim(self.target)
        if then is not position or not was_shown:
            self._find_shot(form)

    def _find_shot(self, form: OrderForm) -> None:
        """Move on from a weapon that has fired or does not bear, and from a target that nobody picked."""
        weapon, target, order = form.controls.get("weapon"), form.controls.get("target"), form.order
        if not (isinstance(weapon, Named) and isinstance(target, Named) and order):
            return
        targets = [order.target] if target.picked else target.widget.choices[:NEAREST]
        for name, gun in product(targets, (order.weapon, *weapon.widget.choices)):
            if not self.table.why_not(order.but(target=name, weapon=gun), self.by):
                target.widget.chosen, weapon.widget.chosen = name, gun
                return

    # Showing what would come of it.

    def _update(self) -> None:
        declared = self.table.declared
        show(self._choosing, not declared)
        show(self._declared, declared)
        before, self.order, self.refusal, self.degrees = self.order, None, None, {}
        if declared:
            self._on_change()
            self._show_declared()
            return
        show(self._withdraw, False)
        plain, asked = self._read_order()
        if self.order != before:
            self.tray.drop()  # dice that were typed for another order
        # The map comes first: it is what people are watching, and odds can take longer.
        self._on_change()
        started = process_time()
        self._show_odds()
        # Each reaction's odds cost as much again, which for a Volley at several ships could be seconds.
        cost = (process_time() - started) * sum(len(answer.toggle.choices) for answer in asked)
        for answer in asked:
            if len(asked) == 1 or cost < PATIENCE:
                answer.price(self.table, plain, self.by)
            else:
                answer.leave_unpriced()

    def _read_order(self) -> tuple[Order | None, list[Answer]]:
        table, form, plain, asked = self.table, self.form, None, []
        try:
            if form is None:
                waiting = not self._owns(table.position.active)
                if waiting and table.winner:
                    raise ValueError(f"The battle is over: victory for {table.winner}.")
                raise ValueError(
                    "It is another side's Turn." if waiting else "There is no order to give here."
                )
            plain = self.order = form.value
            table.check(plain, self.by)
            asked = self._ask(self._open_to(plain))
            for answer in asked:
                if reaction := answer.reaction:
                    self.order = with_reaction(self.order or plain, answer.target, reaction)
            if self.order is not plain:
                table.check(self.order or plain, self.by)
            self.degrees = degree_chances(table.position, plain, self.by)
        except ValueError as refusal:
            self.refusal = str(refusal)
        if not asked:
            self._ask({})
        return plain, asked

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

    def _ask(self, open_to: dict[str, list[ShipOrder]]) -> list[Answer]:
        while len(self._answers.children) < len(open_to):
            self._answers.children += (Answer(self._changed),)
        for index, answer in enumerate(self._answers.children):
            show(answer, index < len(open_to))
        for answer, (target, legal) in zip(self._answers.children, open_to.items(), strict=False):
            answer.ask(self.table, target, legal)
        return list(self._answers.children[: len(open_to)])

    def _show_odds(self) -> None:
        order = self.order
        if self.refusal or order is None:
            self._sum.value, self._odds.value = note_html(self.refusal or ""), ""
            self.tray.offer(_verb(self.chooser.chosen), enabled=False)
            return
        told = self.table.explain(order, self.by) if isinstance(order, ShipOrder) else "no test"
        if told == "no test":
            self._sum.value, self._odds.value = escape(self._route(order)), ""
            self.tray.offer(_verb(type(order)), dice=False)
            return
        self._sum.value = "".join(f"<div>{_stress(line)}</div>" for line in told.splitlines())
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
        if asked := self._ask({declared.waiting[0]: legal} if legal else {}):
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
        if table.declared:
            if table.reactions():
                table.react(self._answers.children[0].reaction)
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


def _verb(kind: type[Order] | None) -> str:
    if kind is None or not issubclass(kind, ShipOrder):
        return kind.title if kind else "Roll"
    if kind.is_helm:
        return "Roll" if getattr(kind, "difficulty", None) else "Move"
    return "Roll" if kind.role or kind.is_attack or kind.repeats else "Give the order"


def _about(kind: type[Order], named: bool) -> str:
    told = (getdoc(kind) or "").partition("\n")[0].partition(": `")[0].replace("`", "")
    if not issubclass(kind, ShipOrder):
        return escape(told)
    cost = " or ".join(ACTION_NAMES[way] for way in kind.cost)
    title = "" if named else f"<b>{escape(kind.title)}.</b> "
    return f"{title}{escape(told)} <i>{cost}, {escape(kind.clause)}</i>"


def _stress(line: str) -> str:
    """A sum, with what to roll in bold."""
    terms, colon, roll = line.rpartition(": roll")
    return f"{escape(terms)}: <b>roll{escape(roll)}</b>" if colon else escape(line)
