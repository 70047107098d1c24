"""The GM's tab. Most of its tools are orders like any other; the rest have a panel here."""

from functools import partial
from itertools import count
from typing import Any

from voidnb.analysis.captain import TEMPERAMENTS
from voidnb.battle import words
from voidnb.battle.battle import Battle
from voidnb.battle.table import Table
from voidnb.files.catalogue import stock_ships
from voidnb.plots.cards import escape, step_html
from voidnb.rules.gm import Add, Edit, GiveTurn, GMOrder, SetRulings, features_of
from voidnb.rules.orders import ORDERS, Order, ShipOrder
from voidnb.rules.ships import Ship
from voidnb.rules.turns import EndTurn

from ..base.elements import Action, Button, Check, Column, Entry, Fold, Html, Select, show
from ..base.live import Live
from ..forms.form import Form
from ..forms.scope import scope_of
from ..instruments.behind import battle_behind
from ..instruments.dice_tray import Tray
from ..instruments.order_controls import OrderControls

MOST_STEPS = 300
TITLES: dict[Any, str] = {
    Edit: "Edit or move",
    Add: "Add a ship, debris, body or goal",
    GiveTurn: "Choose who acts now",
    EndTurn: "End the Turn, and choose who is next",
    SetRulings: "Rulings",
}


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

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._boxes = [Check(label, self.guard(partial(self._flip, *rest))) for label, *rest in self.styles]
        self.children = (*self._boxes, Html("Each change is logged, and can be undone.", "vn-aside"))

    def _flip(self, name: str, on: object, off: object) -> None:
        self.battle.rule(**{name: off if getattr(self.battle.rulings, name) == on else on})

    def redraw(self) -> None:
        for box, (_, name, on, _off) in zip(self._boxes, self.styles, strict=True):
            box.put(getattr(self.battle.rulings, name) == on)


class Captains(Panel):
    title = "Hand a side to the computer"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.side = Select("Side", self.guard(self.redraw))
        self.captain = Select("Flown by", self.guard(self._hand_over))
        self._about = Html(classes="vn-aside")
        one = Button(
            "Let a captain play just this Turn", self.guard(lambda: self.battle.take_turn()), "vn-start"
        )
        self.children = (self.side, self.captain, self._about, one)

    def _hand_over(self) -> None:
        self.battle.hand_over(self.side.chosen, self.captain.chosen)

    def redraw(self) -> None:
        battle = self.battle
        listed = ((f"{side}{' (computer)' * (side in battle.captains)}", side) for side in battle.sides)
        self.side.offer(listed, self.side.chosen or battle.sides[-1])
        captain = battle.captains.get(self.side.chosen)
        options: list[tuple[str, Any]] = [
            ("A person", None),
            *((t.label, t.name) for t in TEMPERAMENTS.values()),
        ]
        own = captain is not None and not isinstance(captain, str)
        self.captain.offer(options + [("Your own function", captain)] * own, captain)
        self._about.value = escape(TEMPERAMENTS[captain].description) if isinstance(captain, str) else ""


class Correction(Panel):
    """Give an earlier step other dice, or another order. What followed is played again."""

    title = "Correct an earlier step"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.step = Select("Step", self.guard(self._show_step))
        self._was, self._dice, self._order = Html(), Column(), Column()
        self._shown: object = None
        self._form: Form | None = None
        self._go = Button("Correct it", self.guard(self._correct), "vn-primary vn-start")
        self.tray = Tray(self.guard)
        self.children = (self.step, self._was, self._dice, self._order, self.alert, self._go, self.tray)

    def redraw(self) -> None:
        steps = self.battle.steps
        numbers = range(len(steps), max(0, len(steps) - MOST_STEPS), -1)
        self.step.offer((f"{n}. {words.heading(steps[n - 1])}", n) for n in numbers if steps[n - 1].order)
        self.tray.drop()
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
        self._dice.fill(*(Entry(label) for label, _ in (self._throws() if step else ())))
        for entry, (_, faces) in zip(self._dice.children, self._throws() if step else (), strict=True):
            entry.put(faces)
        self._order.fill(*[Fold("Change the order", self._order_controls)] if step else [])

    def _order_controls(self) -> Column:
        step = self.battle.steps[self.step.chosen - 1]
        assert step.order
        scope, was = scope_of(self.battle.position_at(self.step.chosen - 1), step.by), type(step.order)
        kinds = [k for k in ORDERS.values() if issubclass(k, ShipOrder) and not k.reaction_only and step.ship]
        listed = [k for k in kinds if scope.position and scope.ship and k.suits(scope.position, scope.ship)]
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


PANELS: tuple[Any, ...] = Correction, TableStyle, Captains


class GMTools(Live):
    def __init__(self, table: Table, orders: OrderControls, on_change: Action) -> None:
        super().__init__(table, "vn-scroll")
        self._orders, self._on_change = orders, on_change
        self._panels: dict[Any, Panel] = {}
        self.chooser = Select("Tool", self.guard(lambda: self.turn(True)), "vn-chooser")
        kinds: Any = dict.fromkeys([Edit, *(k for k in ORDERS.values() if issubclass(k, GMOrder)), EndTurn])
        self.chooser.offer((TITLES.get(tool, tool.title), tool) for tool in (*kinds, *PANELS))
        self.stock = Select("Start from", self.guard(self._copy_stock))

    def choose(self, tool: type[Order]) -> None:
        self.chooser.chosen = tool
        self.turn(True)

    def turn(self, on: bool) -> None:
        """Show the chosen tool, or put them all away."""
        tool: Any = self.chooser.chosen if on else None
        show(self.chooser, on)
        show(self.stock, tool is Add)
        show(self, tool in PANELS)
        if tool in PANELS and tool not in self._panels:
            self._panels[tool] = self.lead(tool(self.table))
            self.children += (self._panels[tool],)
        for each, panel in self._panels.items():
            show(panel, each is tool)
        if tool is None:
            return
        show(self._orders, tool not in PANELS)
        if tool in PANELS:
            self._on_change()
            self._panels[tool].redraw()
            return
        if tool is Add and not self.stock.choices:
            self.stock.offer([("a blank ship", None), *((f"{s.name} ({s.hull})", s) for s in stock_ships())])
        self._orders.offer([tool])

    def _copy_stock(self) -> None:
        ship: Ship | None = self.stock.chosen
        if ship is None:
            return
        position = self.table.position
        names = (ship.name if number == 1 else f"{ship.name} {number}" for number in count(1))
        taken = {*position.units, *features_of(position)}
        self.stock.chosen = None
        self._orders.load(Add(ship.but(name=next(name for name in names if name not in taken))))
