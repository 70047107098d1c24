"""A side's view, narrowed to what one seat may do."""

from collections.abc import Sequence

from frozendict import frozendict

from voidnb.battle.choices import Choice
from voidnb.battle.declaring import Pending
from voidnb.battle.history import Step
from voidnb.battle.report import Declaration
from voidnb.battle.rolling import Rolling
from voidnb.battle.view import BaseView
from voidnb.dice.live import Roll
from voidnb.rules.actions.reactions import attacks_in, parts_of, with_reaction
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.screens.table import Seat, Table


class SeatView(BaseView):
    _announced: Order | None = None
    _luck: tuple[Position | None, Pending | None, list[Choice]] = None, None, []

    def __init__(self, table: Table, seat: Seat) -> None:
        # A side's seats share one record of what it has seen.
        self._side_view = table.view(seat.side)
        vars(self).update(vars(self._side_view))
        self._table, self.seat = table, seat
        self.settled = frozendict(modifier=0, **{"officer": seat.officer} if seat.officer else {})

    @property
    def position(self) -> Position:
        return self._side_view.position

    @property
    def steps(self) -> Sequence[Step]:
        return self._side_view.steps

    def owns(self, name: str) -> bool:
        return self.seat.commands(self.position.units.get(name))

    def _is_mine(self, order: Order | None) -> bool:
        return not self.seat.officer or getattr(order, "officer", None) in (None, self.seat.officer)

    def check(self, order: Order, by: str | None = None) -> None:
        if by is not None and not self.owns(by):
            raise IllegalOrder(f"{by} takes no orders from this seat. Choose your own ship.")
        for part in parts_of(order):
            if getattr(part, "modifier", 0):
                raise IllegalOrder("A one-off modifier is the GM's to give. Ask for it.")
            if not self._is_mine(part):
                raise IllegalOrder(f"This seat is {self.seat.officer}'s. Give the order as that officer.")
        try:
            super().check(order, by)
        except IllegalOrder as refusal:
            if self._has_acted(order, refusal):  # and, unlike the GM, cannot hand the order to another
                told = f"You have acted this Turn ({self.rulings.game.turn_clause})."
                raise IllegalOrder(f"{told} Finish with the button at the top.", brief="has acted") from None
            raise

    def _has_acted(self, order: Order, refusal: IllegalOrder) -> bool:
        ship = self.position.units.get(self.seat.ship)
        if not (ship and ship.has_stations(self.rulings) and self.seat.officer in ship.officers_acted):
            return False
        return refusal.brief in ("has acted", "action spent") and "combat" in getattr(order, "cost", ())

    def _check_floor(self) -> None:
        """A new order could upset another side's declared attack, or the dice that it is typing."""
        is_theirs = self._battle.pending and not self._side_view.own_attack
        if is_theirs or any(each.seat.side != self.side for each in self._table.mid_order()):
            raise IllegalOrder("Someone is in the middle of an order. Try again in a moment.")

    def begin(self, order: Order | None = None, by: str | None = None) -> Rolling:
        if order is not None:
            self._check_floor()
        return super().begin(order, by)

    def declare(self, order: Order, by: str | None = None) -> Declaration:
        self._check_floor()
        self._announced = order
        return super().declare(order, by)

    @property
    def is_attacking(self) -> bool:
        """Whether the declared attack came from this very screen."""
        return bool((attack := self.own_attack) and attack.order == self._announced)

    @property
    def declared(self) -> Declaration | None:
        """Another officer's attack is not this seat's to roll, or to call off."""
        declared, pending = super().declared, self._battle.pending
        if declared and pending and self.owns(declared.attacker) and not self._is_mine(pending.order):
            return None
        return declared

    @property
    def crewmates_attack(self) -> Pending | None:
        return None if self.declared else self._side_view.own_attack

    def _open_reactions(self) -> list[ShipOrder]:
        legal, pending = super()._open_reactions(), self._battle.pending
        if not (pending and self.seat.officer):
            return legal
        mine = (reaction.but(officer=self.seat.officer) for reaction in legal)
        position, target = self._battle.position, pending.waiting[0] if legal else ""
        return [
            each for each in mine if with_reaction(pending.order, target, each).is_legal(position, pending.by)
        ]

    def _rolled(self, roll: Roll, step: Step) -> bool:
        if not self.owns(roll.unit):
            return False
        if self.seat.officer and roll.attempt.officer:
            return roll.attempt.officer == self.seat.officer
        if self.owns(step.ship):
            return self._is_mine(step.order)
        assert step.order
        return all(self._is_mine(each.reaction) for each in attacks_in(step.order) if self.owns(each.target))

    def last_rolled(self) -> tuple[int, Step] | None:
        """This seat's last step with dice in this Turn: its number in the view, and the whole of it."""
        history = self._battle.history
        for number in range(len(self.steps), 0, -1):
            at = self._numbers[number - 1] - 1
            if not history.positions[at].is_same_turn(history.positions[-1]):
                break
            if (step := history.steps[at]).order and any(self._rolled(roll, step) for roll in step.rolls):
                return number, step
        return None

    def reopen(self, step: int = -1) -> Rolling:
        """Its own last roll, which a crewmate's order since then need not have closed."""
        if not (last := self.last_rolled()):
            raise IllegalOrder("This seat has not rolled in this Turn. Spend luck straight after a roll.")
        return super().reopen(last[0])

    @property
    def choices(self) -> list[Choice]:
        """Luck is spent by whoever rolled. A drawing asks several times."""
        position, pending = self._battle.position, self._battle.pending
        if self._luck[0] is not position or self._luck[1] is not pending:
            last = self.last_rolled()
            own = [each for each in super().choices if self._rolled(each.roll, last[1])] if last else []
            self._luck = position, pending, own
        return self._luck[2]
