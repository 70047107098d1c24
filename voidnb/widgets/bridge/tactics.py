"""Help with choosing: clicks on the map, the reach map, the planner and the captain's advice."""

from typing import TYPE_CHECKING, Any

from voidnb.battle import words
from voidnb.plots.cards import escape
from voidnb.rules.gm import Edit
from voidnb.rules.helm import Manoeuvre, Reposition
from voidnb.rules.turns import EndTurn
from voidnb.widgets.base.elements import Button, Check, Column, Html, Row, Select, is_shown, show
from voidnb.widgets.forms.scope import scope_of
from voidnb.widgets.instruments.dice_tray import after_dice
from voidnb.widgets.instruments.map import tell_sighting

from .stations import GM, HELM

if TYPE_CHECKING:
    from .bridge import Bridge

STEERING = "Click empty space to plan a course there, or a ship for its range and bearing."
EDITING = "Click a unit to choose it, and empty space to say where it goes."
SIGHTING = "Click a ship for its range and bearing."


class Tactics:
    """Its `bar` goes under the map."""

    def __init__(self, bridge: "Bridge") -> None:
        self._bridge, guard = bridge, bridge.guard
        self.selected: str | None = None
        self._position: Any = None
        self._mark: list[tuple[float, float, str]] = []
        self._reach: tuple[object, Any] = None, None
        self._told, self._hint = Html(classes="vn-advice"), Html(classes="vn-aside")
        self._suggest = Button(
            "Suggest", after_dice(bridge, self.suggest), "vn-small", "What would a computer captain do?"
        )
        self._compare = Button(
            "Compare", guard(self._add_to_comparison), "vn-small", "Set this order beside others"
        )
        self.reach = Check("Show reach", guard(self.preview))
        self.weapon = Select("")
        tooltip = (
            "Find the manoeuvre that best brings this weapon to bear on the ship you clicked, or the nearest"
        )
        self._shot = Row(
            Button("Plan a shot", after_dice(bridge, self.plan_shot), "vn-small", tooltip), self.weapon
        )
        self._planning = Row(self._shot, self.reach, classes="vn-wrap")
        self.bar = Column(
            Row(self._suggest, self._compare, self._planning, classes="vn-tools"), self._told, self._hint
        )

    def _tell(self, text: str) -> None:
        self._told.value = f'<div role="status">{escape(text)}</div>' if text else ""
        show(self._hint, not text)

    def redraw(self) -> None:
        table = self._bridge.table
        if table.position is self._position:
            return
        if (
            self._position is None
            or table.position.active != self._position.active
            or self.selected not in table
        ):
            self.selected = self._bridge.orders.menu.target = None
        self._position, self._mark = table.position, []
        scope = scope_of(table.position)
        guns = [gun.name for gun in scope.ship.weapons if not gun.point_defence] if scope.ship else []
        self.weapon.offer((name, name) for name in guns)
        show(self.weapon, len(guns) > 1)
        show(self._shot, guns and table.rulings.actions and scope.names("enemy"))
        self._tell(tell_sighting(table, self.selected))

    def _can_plan(self) -> bool:
        table = self._bridge.table
        ship = table.active
        return bool(ship and ship.movement and ship.in_play and not table.declared)

    def _crew(self) -> dict[str, Any]:
        """The officer and modifier on the helm's controls, which a plan keeps."""
        order = self._bridge.orders.order
        given = order.given() if isinstance(order, Manoeuvre) else {}
        return {name: given[name] for name in ("officer", "modifier", "reroll", "buy") if name in given}

    def preview(self) -> None:
        """Draw the map with whatever is on the controls."""
        bridge = self._bridge
        table, orders, tab = bridge.table, bridge.orders, bridge.stations.tab
        steering = tab == HELM and self._can_plan()
        order = orders.order if is_shown(orders) and (steering or tab != HELM) else None
        options: dict[str, Any] = {"by": orders.by, "selected": self.selected, "chances": orders.degrees}
        if steering:
            options["marks"] = self._mark
            if self.reach.value:
                options["reach"] = self._reach_map()
        if self.selected and tab != GM and not hasattr(order, "target"):
            options["target"] = (
                None if self.selected == (orders.by or table.position.active) else self.selected
            )
        if (attack := table.declared) and attack.attacker in table and attack.targets:
            options |= {"by": attack.attacker, "target": attack.targets[0]}
        bridge.map.preview(order, **options)
        bridge.drawers.turn_to(getattr(orders.menu.kind, "clause", ""))
        show(self._planning, steering)
        editing = is_shown(orders) and orders.menu.kind is Edit
        self._hint.value = STEERING if steering else EDITING if editing else SIGHTING
        show(self._suggest, table.active and table.side in (None, table.active.side) and not table.declared)
        self._compare.disabled = tab == GM or not order or bool(orders.refusal)

    def _reach_map(self) -> Any:
        table, crew = self._bridge.table, self._crew()
        if self._reach[0] != (key := (table.position, crew)):
            self._reach = key, table.reach(**crew)
        return self._reach[1]

    def click(self, x: float, y: float, name: str | None) -> None:
        """A click on a unit picks it. One on empty space fills in a place, or plans a course there."""
        bridge = self._bridge
        table, orders, tab = bridge.table, bridge.orders, bridge.stations.tab
        if name and name in table:
            self.selected = orders.menu.target = name
            self._tell(tell_sighting(table, self.selected))
            if not (is_shown(orders) and orders.aim(name)):
                self.preview()
        elif is_shown(orders) and ((name and tab == GM and orders.aim(name)) or orders.point(x, y)):
            return
        elif tab == HELM and self._can_plan() and orders.menu.kind is not Reposition:
            self.plan(x, y)

    def plan(self, x: float, y: float) -> None:
        plans = self._bridge.table.plan(to=(x, y), nearest=True, **self._crew())
        if plans.empty:
            raise ValueError("No manoeuvre is open to this ship. End its Turn.")
        best = plans.iloc[0]
        self._mark = [(x, y, "")]
        self._bridge.load(best["order"])
        gap = plans.attrs.get("gap") or 0
        short = f"That is out of reach: this is the nearest, {words.number(round(gap, 1))} VU off. "
        self._tell((short if gap else "") + _tell_plan(best, "to get there"))

    def plan_shot(self) -> None:
        enemies, weapon = scope_of(self._bridge.table.position).names("enemy"), self.weapon.chosen
        target = self.selected if self.selected in enemies else enemies[0]
        plans = self._bridge.table.plan(weapon=weapon, target=target, **self._crew())
        if plans.empty:
            self._tell(f"No manoeuvre brings {weapon} to bear on {target} this Turn.")
            return
        self.selected = self._bridge.orders.menu.target = target
        self._mark = []
        self._bridge.load(plans.iloc[0]["order"])
        self._tell(_tell_plan(plans.iloc[0], f"to bring {weapon} to bear on {target}"))

    def suggest(self) -> None:
        advice = self._bridge.table.suggest()
        if not isinstance(advice.order, EndTurn):
            self._mark = []
            self._bridge.load(advice.order)
        self._tell(f"{advice.order.title}: {advice.reason}")

    def _add_to_comparison(self) -> None:
        orders = self._bridge.orders
        if orders.order:
            self._bridge.drawers.compare(orders.order, orders.by)


def _tell_plan(plan: Any, aim: str) -> str:
    told = f"{plan['order'].title}, {words.percent(plan['chance'])} {aim}: {plan['route']}."
    return told + (f" On a failure: {plan['otherwise']}." if plan["chance"] < 1 and plan["otherwise"] else "")
