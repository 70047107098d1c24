"""An order from its controls to its dice: the sum, the odds, the defender's answer and the Roll button."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from voidnb.analysis.odds import Odds, TooLarge, odds
from voidnb.battle import sums, words
from voidnb.battle.history import times_given
from voidnb.battle.perspective import Perspective
from voidnb.battle.readable import as_name
from voidnb.battle.report import Declaration
from voidnb.battle.rolling import Rolling
from voidnb.plots.cards import escape, events_html, mark_terms
from voidnb.rules.actions.reactions import attacks_in, targets_of, with_reaction
from voidnb.rules.gm import RollDice
from voidnb.rules.orders import Order, ShipOrder
from voidnb.screens.base import Child, Handler, Node, button, column, html, note, notices, stamp_of, text

from .chances import chances_bar, degree_chances
from .dice_tray import Tray
from .live import Live
from .order_menu import Offer, OrderMenu, offer_for
from .order_words import button_label, foregone, roll_label
from .reactions import ReactionPicker

MOST_ANSWERS = 4  # a Volley with more targets than this is declared, and they answer one at a time


class Reading(NamedTuple):
    """What the controls come to."""

    order: Order | None = None  # legal or not, with the reactions that were chosen
    refusal: str | None = None
    plain: Order | None = None  # the order without them
    answers: Sequence[ReactionPicker] = ()


class OrderControls(Live):
    """The controls for an order, or for a choice of several, with the Roll button."""

    def __init__(
        self,
        battle: Perspective,
        *orders: type[Order] | Order,
        by: str | None = None,
        on_change: Handler | None = None,
        on_done: Handler | None = None,
        tray: Tray | None = None,
    ) -> None:
        super().__init__(battle)
        self.menu, self.tray = OrderMenu(battle, as_name(by)), tray or Tray(battle)
        self._on_change: Handler | None = None  # set last, so that it is not called during __init__
        self._on_done = on_done
        self.is_seated: Callable[[str], bool] = lambda unit: (
            False
        )  # its players answer and roll for themselves
        self._moment: tuple[object, ...] = None, None
        self._answers: dict[str, ReactionPicker] = {}
        # Kept, so that typing or a click elsewhere does not work them out again.
        self._odds: dict[tuple[Order | None, str | None], Odds] = {}
        self._told: Order | None = None
        self._typed_early = ""  # an attack's dice, kept while its targets answer
        self.menu.offers = list(dict.fromkeys(offer_for(order, self.battle.position) for order in orders))
        self.menu.choose(next(iter(self.menu.offers), None))
        for order in orders[::-1]:
            if isinstance(order, Order):
                self.load(order)
        self._on_change = on_change

    @property
    def by(self) -> str | None:
        return self.menu.by

    @property
    def order(self) -> Order | None:
        """What is on screen, legal or not."""
        return self.read().order

    def load(self, order: Order) -> None:
        """Fill the controls with an order."""
        offer: Offer = next(
            (each for each in self.menu.offers if each.holds(order)), offer_for(order, self.battle.position)
        )
        self.menu.offers = list(dict.fromkeys([*self.menu.offers, offer]))
        self.tray.drop()
        self.menu.choose(offer)
        assert self.menu.form
        self.menu.form.load(order)
        self._tell_owner(self.order)
        self.changed()

    def _tell_owner(self, order: Order | None) -> None:
        before, self._told = self._told, order
        if type(order) is not type(before) and not self.tray.waiting:
            self.tray.typed = ""  # dice that were typed for another kind of order
        if order != before and self._on_change:
            self._on_change()

    # Reading the controls.

    def _catch_up(self) -> None:
        battle = self.battle
        moment = (
            battle.position,
            battle.declared,
            battle.computer_sides,
            dict(getattr(battle, "captains", {})),
        )
        if moment[0] is not self._moment[0] or moment[1:] != self._moment[1:]:
            if not (battle.declared and battle.declared == self._moment[1]):  # a crewmate's order leaves it
                self._answers = {}
            if not battle.declared:
                self._typed_early = ""
            self._moment, self._odds = moment, {}

    def _answer(self, target: str, legal: Sequence[ShipOrder]) -> ReactionPicker:
        if target not in self._answers:
            self._answers[target] = ReactionPicker(self.battle, target)
        self._answers[target].legal = legal
        return self._answers[target]

    def read(self) -> Reading:
        self._catch_up()
        battle, form = self.battle, self.menu.form
        if battle.declared or form is None:
            return Reading()
        order, plain, answers = None, None, []
        try:
            order = plain = form.value
            battle.check(plain, self.by)
            answers = [self._answer(*each) for each in self._open_to(plain).items()]
            for answer in answers:
                if reaction := answer.reaction:
                    order = with_reaction(order, answer.target, reaction)
            if order is not plain:
                battle.check(order, self.by)
        except ValueError as refusal:
            return Reading(order, str(refusal), plain, answers)
        return Reading(order, None, plain, answers)

    def _open_to(self, order: Order) -> dict[str, list[ShipOrder]]:
        """The reactions to choose from here. A view may not know them, and a captain picks its own."""
        battle = self.battle
        if battle.side or any(getattr(each, "reaction", None) for each in attacks_in(order)):
            return {}
        targets = [name for name in targets_of(order) if battle[name].side not in battle.computer_sides]
        if self._must_declare(targets):
            return {}
        return {name: legal for name in targets if (legal := battle.reactions(order, self.by, name))}

    def _must_declare(self, targets: list[str]) -> bool:
        return bool(self.battle.side) or len(targets) > MOST_ANSWERS or any(map(self.is_seated, targets))

    def _odds_of(self, order: Order | None) -> Odds:
        """With no order, those of the declared attack."""
        key = order, self.by if order else None
        if key not in self._odds:
            self._odds = dict(list(self._odds.items())[-1:]) | {key: odds(self.battle, *key)}
        return self._odds[key]

    # Showing what would come of it.

    def describe(self) -> Node:
        return self.showing(self.read())

    def showing(self, reading: Reading) -> Node:
        self._tell_owner(reading.order)
        is_rolling, declared = self.tray.waiting, self.battle.declared
        if self._typed_early and declared and not declared.waiting:
            self.tray.typed, self._typed_early = "" if is_rolling else self._typed_early, ""
        if is_rolling:
            return self.tray.prompt()
        if declared:
            body, foot = self._declared()
        else:
            priced = (answer.describe(self._odds_of(reading.plain)) for answer in reading.answers)
            body, foot = [self.menu.describe(*priced)], self._foot(reading)
        return column(
            column(*body, classes="scroll"), column(notices(), *foot, classes="foot"), classes="orders"
        )

    def _roll(self, label: str, why: str | None = None, dice: bool = True, seen: object = None) -> Node:
        """A press counts only while what was `seen` with the button still holds."""
        position = self.battle.position
        stamp = stamp_of(position.round, position.active, self.by, label, seen)
        return self.tray.bar(label, self._begin, self._on_done, why, dice, stamp)

    def _times_given(self, order: Order) -> int:
        """So that two taps at once give an order only once, even one that may be repeated."""
        return times_given(order, self.battle.steps, self.battle.round)

    def _foot(self, reading: Reading) -> list[Child]:
        order, position = reading.order, self.battle.position
        if self.menu.chosen is None:
            return []
        if reading.refusal or order is None:
            refusal = html(mark_terms(escape(reading.refusal), self.battle.rulings.combat), "refusal")
            return [refusal, self._roll(button_label(self.menu.chosen.kind), why=reading.refusal)]
        answered = self.battle.as_answered(order, self.by)
        tests = sums.tests_of(position, answered, self.by) if isinstance(order, ShipOrder) else []
        if not tests:
            label = "Give the order" if (label := button_label(type(order))) == "Roll" else label
            route = self._route(order)
            return [
                text(route, "sum"),
                self._roll(
                    label, dice=isinstance(order, RollDice), seen=(order, self._times_given(order), route)
                ),
            ]
        same = foregone(position, order, self.by)
        self.tray.same_course = bool(same)
        lines = sums.explain_tests(tests)
        # A basic move through debris cannot fail, though its dice can.
        only_dodges = all(attempt.clause == "B2" for attempt, _ in tests)
        if len(lines) == 1:  # the button says what to roll
            terms, _, roll = lines[0].partition(": roll")
            lines = [f"{tests[0][0].what}: " * only_dodges + terms + "".join(roll.partition(" against ")[1:])]
        # Room is short, so a pool is not told twice, nor whose Turn it is.
        lines = [re.sub(r"( \d+): roll\1 dice", r"\1", line) for line in lines]
        lines = [line.removeprefix(f"{self.by or position.active}, ") for line in lines]
        told = "".join(f"<div>{escape(line[0].upper() + line[1:])}</div>" for line in lines)
        side = position.units[self.by or position.active].side

        def is_ours(name: str) -> bool:
            return name not in position.units or position.units[name].side == side

        own = next((test for attempt, test in tests[::-1] if is_ours(attempt.who)), tests[0][1])
        chances, degrees = self._odds_of(order), degree_chances(position, order, self.by)
        uncounted = position.rulings.game.extra_degrees  # the first, where a bare success has none
        degrees = {count - uncounted: chance for count, chance in degrees.items()}
        outcomes = [chances_bar("Degrees", degrees, failure=-uncounted)] if degrees else _outcomes(chances)
        # After the outcomes, whose sums it can then use.
        success = None if only_dodges else _success(chances)
        label = roll_label(own, success) if len(attacks_in(order)) < 2 else _plain_roll(chances)
        return [
            text(same, "sum warning"),
            *outcomes,
            html(mark_terms(told, self.battle.rulings.combat), "sum"),
            self._roll(label, seen=(order, self._times_given(order), lines, outcomes)),
        ]

    def _route(self, order: Order) -> str:
        if not hasattr(order, "course"):
            return ""
        position = self.battle.position
        told = words.route(order.course(position.units[self.by or position.active], position.rulings, 0))
        return f"{told[0].upper()}{told[1:]}."

    def _declared(self) -> tuple[list[Child], list[Child]]:
        battle = self.battle
        declared, legal = battle.declared, battle.reactions()
        assert declared
        told = note(f"{declared.announcement}." if legal else repr(declared))
        body: list[Child] = [told, html(events_html(battle.reaction_rolls))]
        if self.is_seated(due := next(iter(declared.waiting), declared.attacker)):
            body.append(text(f"{due} has been asked, on its players' phones. You can act for them.", "aside"))
        if self._typed_early:
            body.append(text("The dice that you typed are kept for your roll.", "aside"))
        if legal:
            answer = self._answer(declared.waiting[0], legal)
            body.append(answer.describe(self._odds_of(None)))
            rolls = self._rolls_both(declared)
            dice = bool(answer.chosen or (rolls and not battle.side))
            label = ("React" if answer.chosen else "Take it") + " and roll" * (rolls and dice)
            foot: list[Child] = [self._roll(label, dice=dice, seen=(declared, answer.chosen))]
        elif not declared.waiting and battle.can_roll_declared:
            chances = self._odds_of(None)
            foot = [*_outcomes(chances), self._roll(_plain_roll(chances), seen=declared)]
        else:
            foot = [
                self._roll("Waiting for the other side", why="The other side has to answer or roll first.")
            ]
        if attack := battle.own_attack:
            stamp = stamp_of(battle.round, attack.order.title, declared.targets)
            body.append(button("Call it off", battle.withdraw, "small start", stamp=stamp))
        return body, foot

    def _rolls_both(self, declared: Declaration) -> bool:
        """Whether whoever answers the attack from here also rolls it."""
        is_last = len(declared.waiting) == 1 and not self._typed_early
        return is_last and self.battle.can_roll_declared and not self.is_seated(declared.attacker)

    # Rolling.

    def _begin(self) -> Rolling | None:
        battle = self.battle
        if declared := battle.declared:
            if legal := battle.reactions():
                reaction = self._answer(declared.waiting[0], legal).reaction
                if not self._rolls_both(declared):
                    return battle.begin_reaction(reaction)
                battle.react(reaction)
        else:
            order, refusal, *_ = self.read()
            if refusal or order is None:
                raise ValueError(refusal or "Choose an order first.")
            targets = targets_of(order)
            if not (targets and self._must_declare(targets)):
                return battle.begin(order, self.by)
            self._typed_early = self.tray.typed.strip()
            battle.declare(order, self.by)
        declared = battle.declared
        return battle.begin() if declared and not declared.waiting and battle.can_roll_declared else None

    def roll(self, typed: str = "") -> None:
        """Do what the Roll button does, with the dice that were `typed` beside it."""
        self.tray.go(self._begin, self._on_done, typed)
        self.changed()

    def summary(self) -> str:
        if declared := self.battle.declared:
            return repr(declared)
        order, refusal, *_ = self.read()
        if refusal or order is None:
            return f"{order or 'No order'}: {refusal or 'there is none to give here.'}"
        return f"{order!r}: {self.battle.explain(order, self.by)}"


def _success(chances: Odds) -> float | None:
    with suppress(ValueError):  # its sentence says why there is no chance to show
        return chances.success
    return None


def _plain_roll(chances: Odds) -> str:
    return "Roll" if (chance := _success(chances)) is None else f"Roll · {words.percent(chance)}"


def _outcomes(chances: Odds) -> list[Child]:
    """What may come of an order, in words and as a bar. The button has its chance of success."""
    told = chances.sentence
    if _success(chances) is not None:
        with suppress(TooLarge):
            told = " ".join([*chances.outcomes(), chances.caveat])
    amounts = [each for each in chances.measures if each.kind != "place" and len(each.chances) > 1]
    bars = (chances_bar(each.title, each.chances, is_harm=each.kind == "taken") for each in amounts[:1])
    return [text(told.strip(), "outcomes"), *bars]
