"""The bridge's map, with its help in choosing: clicks, reach, the planner and the captain's advice."""

from functools import partial
from typing import TYPE_CHECKING, Any

from voidnb.battle import words
from voidnb.battle.perspective import Perspective
from voidnb.rules.helm import Manoeuvre, Reposition
from voidnb.rules.orders import Order
from voidnb.rules.position import Position
from voidnb.rules.turns import EndTurn
from voidnb.screens.base import Handler, Node, button, menu, row, text
from voidnb.screens.forms.scope import scope_of
from voidnb.screens.parts import Map, degree_chances
from voidnb.screens.parts.map import tell_sighting
from voidnb.screens.parts.order_controls import Reading

from .stations import GM, GUNS, HELM, SHIP, Stations

if TYPE_CHECKING:
    from voidnb.analysis.planner.plans import Plans

STEERING = "Pick a place on the map, or drag the end of the path, to plan a course."
PICKING = "Pick a place on the map."
COVERED = 34, 26  # px at the top and bottom of the map, over which buttons lie
NARROW = 520  # px, below which they go under the map, and a shot fills it


class Tactics:
    def __init__(self, battle: Perspective, stations: Stations, compare: Handler | None = None) -> None:
        self._battle, self._stations, self._orders, self._compare = battle, stations, stations.orders, compare
        self.map = Map(battle, on_click=self.click, on_drag=self.drag)
        self.selected: str | None = None
        self._position: Position | None = None
        self._marks: list[tuple[float, float, str]] = []
        self._advice: tuple[str, Order | None] = "", None  # its words, and the order that they are about
        self.pointed: list[tuple[float, float, str]] = []  # where players are pointing
        self._shows_reach = False
        self._reach: tuple[object, object, Any] = None, None, None

    def catch_up(self) -> None:
        battle, before = self._battle, self._position
        if battle.position is before:
            return
        if before is None or battle.position.active != before.active or self.selected not in battle:
            self.selected = self._orders.menu.target = None
        self._position, self._marks, self._advice = battle.position, [], ("", None)

    @property
    def _is_steering(self) -> bool:
        ship = self._battle.active
        can_move = ship and ship.movement and ship.in_play and self._battle.owns(ship.name)
        return bool(
            can_move
            and self._stations.tab == HELM
            and not (self._battle.declared or self._orders.tray.waiting)
        )

    @property
    def _is_picking(self) -> bool:
        form = self._orders.menu.form
        return bool(form and form.fieldset.is_picking())

    def _crew(self) -> dict[str, Any]:
        """The officer and modifier on the helm's controls, which a plan keeps."""
        order = self._orders.order
        given = order.given() if isinstance(order, Manoeuvre) else {}
        return {name: given[name] for name in ("officer", "modifier", "reroll", "buy") if name in given}

    # Drawing.

    def figure(self, reading: Reading) -> Node:
        """The map with whatever is on the controls."""
        battle, by, tab, steering = self._battle, self._orders.by, self._stations.tab, self._is_steering
        order = reading.order if tab != HELM or steering or self._orders.tray.waiting else None
        options: dict[str, Any] = {"by": by, "selected": self.selected, "picking": self._is_picking}
        if not reading.refusal:
            options["chances"] = degree_chances(battle.position, order, by)
        options["marks"] = self._marks * steering + self.pointed
        if steering:
            options |= {"draggable": True, "reach": self._reach_map()}
        if (
            self.selected not in (None, by or battle.position.active)
            and tab != GM
            and not hasattr(order, "target")
        ):
            options["target"] = self.selected
        if (attack := battle.declared) and attack.attacker in battle and attack.targets:
            options |= {"by": attack.attacker, "target": attack.targets[0]}
        options["close_up"] = self.map.width < NARROW and bool(attack or tab == GUNS)
        return self.map.showing(order, height=None, covered=self._covered(), **options)

    def _covered(self) -> tuple[int, int]:
        return COVERED if self.map.width >= NARROW else (0, 0)

    def _reach_map(self) -> Any:
        if not self._shows_reach:
            return None
        from voidnb.analysis.planner import reach  # NumPy is slow to load

        position, crew = self._battle.position, self._crew()
        if self._reach[0] is not position or self._reach[1] != crew:
            self._reach = position, crew, reach(self._battle, **crew)
        return self._reach[2]

    def tools(self, reading: Reading) -> Node:
        battle, order, steering = self._battle, reading.order, self._is_steering
        is_ours = battle.owns(battle.position.active) and not (battle.declared or self._orders.tray.waiting)
        can_compare = is_ours and order is not None and not reading.refusal and self._stations.tab != GM
        return row(
            is_ours
            and "officer" not in battle.settled
            and button("Suggest", self.suggest, "quiet", hint="What would a computer captain do?"),
            steering and self._shot_button(),
            steering
            and button(
                "Reach",
                self._toggle_reach,
                "quiet",
                pressed=self._shows_reach,
                hint="Shade every place where the ship can end this Turn",
            ),
            can_compare
            and self._compare
            and button("Compare", self._compare, "quiet", hint="Set this order beside others"),
            classes="tools",
        )

    def _shot_button(self) -> Node | None:
        scope = scope_of(self._battle.position)
        guns = [gun.name for gun in scope.ship.weapons if not gun.point_defence] if scope.ship else []
        if not (guns and self._battle.rulings.actions and scope.names("enemy")):
            return None
        hint = "Find the manoeuvre that best brings it to bear on the ship you clicked, or the nearest"
        if len(guns) == 1:
            return button("Plan a shot", lambda: self.plan_shot(guns[0]), "quiet", hint=hint)
        return menu(
            "Plan a shot",
            *(button(gun, partial(self.plan_shot, gun), hint=hint) for gun in guns),
            classes="quiet",
        )

    def advice(self, reading: Reading) -> Node | None:
        told, order = self._advice
        if self._is_picking:
            told = PICKING
        elif not told or order != reading.order:
            is_new = self._is_steering and self._battle.round == 1
            told = tell_sighting(self._battle, self.selected) or STEERING * is_new
        return text(told, "advice", role="status")

    # Choosing.

    def _toggle_reach(self) -> None:
        self._shows_reach = not self._shows_reach

    def select(self, name: str) -> None:
        self.selected, self._advice = name, ("", None)
        self._orders.menu.aim(name)

    def show_ship(self, name: str) -> None:
        """Pick a ship, and turn to its card unless the order on the controls has a use for it."""
        self._orders.tray.insist()
        self.selected = name
        if not self._orders.menu.aim(name):
            self._stations.turn_to(SHIP)

    def click(self, x: float, y: float, name: str | None) -> None:
        """A click on a unit picks it. One on empty space fills in a place, or plans a course there."""
        self._orders.tray.insist()
        form = self._orders.menu.form
        if self._is_picking:
            name = None
        if name and name in self._battle:
            self.select(name)
        elif form and ((name and self._stations.tab == GM and form.aim(name)) or form.point(x, y)):
            return
        elif self._is_steering:
            self.plan(x, y)

    def drag(self, x: float, y: float) -> None:
        form = self._orders.menu.form
        if self._is_steering and form:
            form.point(x, y) if form.kind is Reposition else self.plan(x, y, form.kind)

    def _plans(self, **goal: Any) -> "Plans":
        from voidnb.analysis.planner import find_plans  # NumPy is slow to load

        return find_plans(self._battle, **goal, **self._crew())

    def _advise(self, order: Order, told: str) -> None:
        if not isinstance(order, EndTurn):
            self._stations.load(order)
        self._advice = told, self._orders.order

    def plan(self, x: float, y: float, preferred: type | None = None) -> None:
        """Fill the controls with the manoeuvre likeliest to end there, or the `preferred` one if it can."""
        plans = self._plans(to=(x, y), nearest=True)
        if not plans.rows:
            raise ValueError("No manoeuvre is open to this ship. End its Turn.")
        best = next((row for row in plans.rows if type(row["order"]) is preferred), plans.rows[0])
        self._marks = [] if preferred else [(x, y, "")]
        short = f"That is out of reach: this is the nearest, {words.number(round(plans.gap, 1))} VU off. "
        self._advise(best["order"], short * bool(plans.gap) + _tell_plan(best, "to get there"))

    def plan_shot(self, weapon: str) -> None:
        enemies = scope_of(self._battle.position).names("enemy")
        target = self.selected if self.selected in enemies else enemies[0]
        plans = self._plans(weapon=weapon, target=target)
        if not plans.rows:
            self._advice = plans.why_none, self._orders.order
            return
        self.selected = self._orders.menu.target = target
        self._marks = []
        self._advise(
            plans.rows[0]["order"], _tell_plan(plans.rows[0], f"to bring {weapon} to bear on {target}")
        )

    def suggest(self) -> None:
        advice, self._marks = self._battle.suggest(), []
        self._advise(advice.order, f"{advice.order.title}: {advice.reason}")


def _tell_plan(plan: dict[str, Any], aim: str) -> str:
    told = f"{plan['order'].title}, {words.percent(plan['chance'])} {aim}: {plan['route']}."
    return told + (f" On a failure: {plan['otherwise']}." if plan["chance"] < 1 and plan["otherwise"] else "")
