"""A choice of orders, with the form for the one that is chosen."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain, product
from typing import Any, NamedTuple

from frozendict import frozendict

from voidnb.battle.action_card import action_clause
from voidnb.battle.history import times_given
from voidnb.battle.perspective import Perspective
from voidnb.plots.cards import escape, mark_terms
from voidnb.rules.actions.act import Act
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.costs import ACTION_NAMES
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.game import Game
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position
from voidnb.screens.base import Node, Option, button, choice, column, html, row
from voidnb.screens.forms import OrderForm
from voidnb.screens.forms.fieldset import EXTRAS
from voidnb.screens.forms.form import kind_of
from voidnb.screens.forms.nested import Several
from voidnb.screens.forms.pickers import Named

from .helm_icons import HELM_TILES
from .order_words import about

NEAREST = 6  # enemies tried when looking for a shot
MOST_IN_A_ROW = 4  # more orders than this are a list, which gives way to the one that is chosen
OF_ANY_CHOICE = ("", "has acted", "action spent", "needs a whole Turn")  # obstacles that no target mends
KEPT_BY_GM = ("target", "unit", "dice", "secret")  # fields that stay filled after a GM's order
KEPT_AT_THE_HELM = ("power", "turn", "change", "turn_after", "officer")


class Offer(NamedTuple):
    """An entry in a list of orders: a kind of order, with any fields that the entry settles."""

    kind: type[Order]
    title: str
    about: str
    cost: str
    fixed: frozendict[str, Any] = frozendict()

    def holds(self, order: Order) -> bool:
        return type(order) is self.kind and all(
            getattr(order, name) == each for name, each in self.fixed.items()
        )


@cache
def offer_of(kind: type[Order]) -> Offer:
    ways = kind.cost if issubclass(kind, ShipOrder) and not kind.is_helm else ()
    return Offer(kind, kind.title, about(kind), " or ".join(ACTION_NAMES[way] for way in ways))


def offer_of_action(action: Action, game: Game) -> Offer:
    return Offer(
        Act,
        action.name,
        f"{action.text} {action_clause(action, game).brief}".strip(),
        "",
        frozendict(action=action.name),
    )


def offer_for(order: type[Order] | Order, position: Position) -> Offer:
    """The entry for a kind of order, or for the scenario's own action that an order names."""
    own = (each for each in position.actions if isinstance(order, Act) and each.name == order.action)
    offers = (offer_of_action(action, position.rulings.game) for action in own)
    return next(offers, None) or offer_of(kind_of(order))


class OrderMenu:
    """Each form keeps what was entered until the Turn ends."""

    def __init__(self, battle: Perspective, by: str | None) -> None:
        self.battle, self.by = battle, by
        self.offers: Sequence[Offer] = ()
        self.chosen: Offer | None = None
        self.target: str | None = None  # a form that is opened starts aimed at this
        # Each form, with the position and the ship that it was filled in for.
        self._forms: dict[Offer, tuple[OrderForm, Position, str | None]] = {}

    @property
    def form(self) -> OrderForm | None:
        return self.chosen and self._form(self.chosen)

    def choose(self, offer: Offer | None) -> None:
        before, self.chosen = self.form, offer
        if not (form := self.form) or form is before:
            return
        if before and _is_helm(before.kind) and _is_helm(form.kind):
            # Trying another manoeuvre should not mean setting the turn again.
            shared = (name for name in KEPT_AT_THE_HELM if name in before.controls and name in form.controls)
            form.set(
                **{
                    name: before.controls[name].read()
                    for name in shared
                    if not before.controls[name].problem()
                }
            )
        self._aim(form)

    def _aim(self, form: OrderForm) -> None:
        if self.target and issubclass(form.kind, ShipOrder):
            form.aim(self.target)
        self._find_shot(form)

    def aim(self, name: str) -> bool:
        """Use a click on a unit."""
        self.target = name
        if aimed := bool((form := self.form) and form.aim(name)):
            assert form
            self._find_shot(form)
        return aimed

    def _form(self, offer: Offer) -> OrderForm:
        position = self.battle.position
        form, then, by = self._forms.get(offer, (None, position, None))
        if form and then is position and by == self.by:
            return form
        if form is None or (by or then.active, then.round) != (self.by or position.active, position.round):
            form = OrderForm(self.battle, offer.kind, by=self.by)
            form.fieldset.settled = offer.fixed
            form.set(**offer.fixed)
            self._staff(form)
            self._aim(form)
        elif issubclass(form.kind, ShipOrder):
            # A one-off modifier must not ride along to the next order.
            if not self._is_overtaken(form):
                form.forget([name for name in ("officer", "reaction", *EXTRAS) if name not in offer.fixed])
            form.catch_up()
            self._staff(form)
            self._find_shot(form)
        else:
            form.catch_up()
            form.fieldset.load(
                {name: form.controls[name].get() for name in KEPT_BY_GM if name in form.controls}
            )
        self._forms[offer] = form, position, self.by
        return form

    def _is_overtaken(self, form: OrderForm) -> bool:
        """Whether this is a seat's order that is still to be given, which others' orders must not alter."""
        battle = self.battle
        return bool(battle.settled) and not (
            form.order and times_given(form.order, battle.steps, battle.round)
        )

    def obstacle(self, order: Order) -> str:
        """Why an order cannot be given, in a word or two."""
        try:
            self.battle.check(order, self.by)
        except IllegalOrder as refusal:
            return refusal.brief
        return ""

    def _find_shot(self, form: OrderForm) -> None:
        """Move on from a weapon that has fired or does not bear, and from a target that nobody picked."""
        if isinstance(shots := form.controls.get("fires"), Several):
            self._spread(shots)
        order, weapon, target = form.order, form.controls.get("weapon"), form.controls.get("target")
        if not (isinstance(order, ShipOrder) and isinstance(target, Named) and target.value):
            return
        targets = [target.value] if target.picked else target.names()[:NEAREST]
        if isinstance(weapon, Named):
            for name, gun in product(targets, (weapon.value, *weapon.names())):
                if not self.obstacle(order.but(target=name, weapon=gun)):
                    target.value, weapon.value = name, gun
                    return
        elif not target.picked:
            units = self.battle.position.units
            legal = (name for name in targets if not self.obstacle(order.but(target=name)))
            # With none in reach, what is wrong with the nearest ship says more than "not a ship".
            ships = (name for name in target.names() if name in units and units[name].kind == "ship")
            target.value = next(chain(legal, ships), target.value)

    def _spread(self, shots: Several) -> None:
        """Give each shot of a Volley whose target nobody picked the nearest that its weapon bears on."""
        for controls in (shot.fieldset.controls for shot in shots.items if shot.fieldset):
            target, weapon = controls["target"], controls["weapon"].get()
            if isinstance(target, Named) and not target.picked:
                legal = (name for name in target.names()[:NEAREST] if not self.obstacle(Fire(name, weapon)))
                target.value = next(legal, target.value)

    def _mark_obstacles(self, form: OrderForm) -> None:
        """Beside each other target or weapon, say what would be wrong with it."""
        order = form.order
        for name in ("target", "weapon") if isinstance(order, ShipOrder) else ():
            if isinstance(control := form.controls.get(name), Named):
                # A target is out of reach only if it is so for every weapon.
                guns = form.controls.get("weapon") if name == "target" else None
                others = [{"weapon": gun} for gun in guns.names()] if isinstance(guns, Named) else []
                found = {
                    each: self._least_obstacle(order.but(**{name: each}), others)
                    for each in control.names()[:NEAREST]
                }
                control.obstacles = {each: why for each, why in found.items() if why not in OF_ANY_CHOICE}

    def _least_obstacle(self, order: Order, others: list[dict[str, str]]) -> str:
        why = self.obstacle(order)
        return why if why and all(self.obstacle(order.but(**other)) for other in others) else ""

    def _about(self, offer: Offer) -> str:
        game = self.battle.rulings.game
        return (
            offer.about
            if offer.fixed
            else game.order_summaries.get(offer.kind.__name__) or game.say(offer.about)
        )

    def _staff(self, form: OrderForm) -> None:
        """Start with the officer whose station it is, in a game that would leave it to the crew."""
        position, order = self.battle.position, form.order
        ship = position.units.get(self.by or position.active)
        if ship and ship.officers and isinstance(order, ShipOrder) and "officer" in form.controls:
            form.set(officer=order.officer or position.rulings.game.usual_officer(order, position, ship))

    def _option(self, offer: Offer) -> Option:
        order = self._form(offer).order
        why = self.obstacle(order) if isinstance(order, ShipOrder) else ""
        if isinstance(order, MultiAction) and self.battle[self.by or self.battle.position.active].combat:
            why = ""  # its parts are yet to be chosen
        short, icon = HELM_TILES.get(offer.kind, (offer.title, ""))
        hint = f"{offer.title}. {self._about(offer)}"
        return Option(short, offer, why, bool(why), icon, hint)

    def describe(self, *answers: Node) -> Node:
        chosen, form = self.chosen, self.form
        is_helm = bool(self.offers) and all(offer.kind in HELM_TILES for offer in self.offers)
        is_list = len(self.offers) > MOST_IN_A_ROW and not is_helm
        if is_list and chosen is None:
            return column(
                choice("Order", map(self._option, self.offers), None, self.choose, "listed", style="tiles")
            )
        if form is None or chosen is None:
            return column()
        self._mark_obstacles(form)
        is_paid = chosen.cost and chosen.kind.__name__ not in self.battle.rulings.game.costs
        costs = f" <i>{escape(chosen.cost)}.</i>" * bool(is_paid)
        marked = mark_terms(escape(self._about(chosen)) + costs, self.battle.rulings.combat)
        told = html(f"<b>{escape(chosen.title)}.</b> {marked}", "about grow")
        back = is_list and button("All orders", partial(self.choose, None), "small", icon="‹")
        chooser = None
        if len(self.offers) > 1 and not is_list:
            options = map(self._option, self.offers)
            chooser = choice("Order", options, chosen, self.choose, "manoeuvres" * is_helm, style="tiles")
        # Answers need the room more than a reminder of what the order is.
        heading = not (answers and chooser) and row(back, told, classes="nowrap")
        return column(chooser, heading, form.fieldset.describe(*answers))


def _is_helm(kind: type) -> bool:
    return kind in HELM_TILES
