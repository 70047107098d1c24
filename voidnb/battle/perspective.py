"""What the GM's battle and a side's view of it have in common, for giving orders."""

from abc import abstractmethod
from collections.abc import Callable
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal

from frozendict import frozendict

from voidnb.dice.live import Roll
from voidnb.rules.actions.act import Act, open_acts
from voidnb.rules.actions.reactions import legal_reactions, targets_of
from voidnb.rules.errors import IllegalOrder, remedy
from voidnb.rules.events import Note
from voidnb.rules.gm import SetPoints
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position
from voidnb.rules.turns import EndTurn

from . import sums
from .account import Account, Suggestion
from .captains import Captain
from .choices import Choice
from .declaring import Pending
from .history import Step
from .locking import locked
from .readable import Readable, as_name
from .report import Declaration, Report
from .rolling import Rolling

if TYPE_CHECKING:
    from .battle import BaseBattle


def as_order(order: object) -> Order:
    if isinstance(order, type) and issubclass(order, Order):
        raise ValueError(
            f"{order.__name__} is a kind of order. Add brackets to make one: {order.__name__}()."
        )
    if not isinstance(order, Order):
        raise ValueError(f"{order!r:.80} is not an order. Give one such as vn.Move('full').")
    return order


def _only_sets_points(step: Step) -> bool:
    """A side's view has no order for the GM's steps, so this goes by what it was told."""
    return {event.clause if isinstance(event, Note) else "" for event in step.events} == {SetPoints.clause}


class Perspective(Readable):
    """A battle, as the GM or one side sees it."""

    solo: bool = False  # a view whose player is alone against the computer
    settled: frozendict[str, Any] = frozendict()  # fields of a ship's orders that are not chosen from here

    # What a battle and a view each answer for themselves.

    @property
    @abstractmethod
    def declared(self) -> Declaration | None:
        """The attack that is waiting for reactions or for its dice."""

    @abstractmethod
    def check(self, order: Order, by: str | None = None) -> None:
        """Raise `IllegalOrder` unless the order may be given now."""

    @abstractmethod
    def begin(self, order: Order | None = None, by: str | None = None) -> Rolling:
        """Start an order whose dice come one roll at a time. With no order, start the declared attack."""

    @abstractmethod
    def reopen(self, step: int = -1) -> Rolling:
        """Pick a step's dice up again, to spend luck on them. No later step may depend on it."""

    @abstractmethod
    def declare(self, order: Order, by: str | None = None) -> Declaration:
        """Announce an attack, so that its targets can `react`. Then `do()` rolls it."""

    @abstractmethod
    def react(self, reaction: ShipOrder | None = None) -> Declaration:
        """Answer the declared attack for the next target that is waiting. None takes the blow."""

    @abstractmethod
    def begin_reaction(self, reaction: ShipOrder | None) -> Rolling:
        """As `react`, for a defender who rolls their own dice before the attacker does."""

    @abstractmethod
    def withdraw(self) -> None:
        """Call off the declared attack."""

    @abstractmethod
    def watch(self, redraw: Callable[[], object]) -> Callable[[], None]:
        """Call `redraw` after every change. Call what this returns to stop."""

    @property
    @abstractmethod
    def own_attack(self) -> Pending | None:
        """The declared attack's order, for the GM or the side that gave it."""

    @property
    @abstractmethod
    def can_roll_declared(self) -> bool:
        """The attacker rolls a declared attack, and so does a person whom a computer captain attacks."""

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @property
    @abstractmethod
    def can_redo(self) -> bool: ...

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def redo(self) -> None: ...

    @property
    @abstractmethod
    def computer_sides(self) -> list[str]:
        """The sides that have a computer captain."""

    @property
    @abstractmethod
    def has_captain_to_play(self) -> bool:
        """Whether `run_enemy_turns` has anything to do."""

    @abstractmethod
    def suggest(self, captain: Captain | None = None) -> Suggestion:
        """What a computer captain would do next, and why."""

    @abstractmethod
    def take_turn(self, captain: Captain | None = None) -> Account:
        """Let a computer captain play the rest of this Turn."""

    @abstractmethod
    def run_enemy_turns(self) -> Account:
        """Play the captains' Turns until a person has something to decide, and say what happened."""

    @abstractmethod
    def keep_safe(self) -> str | None:
        """Autosave the battle from now on. Gives the reason if that is failing."""

    @abstractmethod
    def battle_to_save(self) -> "BaseBattle":
        """The whole battle, which a save holds. It is refused unless `can_save`."""

    @abstractmethod
    def _open_reactions(self) -> list[ShipOrder]: ...

    # What follows from those.

    @property
    def can_save(self) -> bool:
        """Whether this is the GM or a solo player, who may save and undo."""
        return self.side is None or self.solo

    def as_answered(self, order: Order, by: str | None, position: Position | None = None) -> Order:
        """A legal order with the reactions that computer captains would give it, now or at a later position.

        A side's view cannot know them.
        """
        return order

    @property
    def reaction_rolls(self) -> list[Roll]:
        """What this side has rolled against the declared attack. The attacker sees it with the result."""
        return []

    def index_of(self, step: int) -> int:
        """Where a step of the log lies in `steps`. The first is 1, and the last is also -1."""
        last = len(self.steps)
        if not isinstance(step, Integral) or not 1 <= abs(step) <= last:
            raise ValueError(f"There is no step {step!r:.40}. The log's `step` column runs from 1 to {last}.")
        return step - 1 if step > 0 else last + step

    def index_of_roll(self, step: int) -> int:
        """As `index_of`, but -1 looks past points that the GM has since given, to pay for luck."""
        at = self.index_of(step)
        while step == -1 and at and _only_sets_points(self.steps[at]):
            at -= 1
        return at

    @property
    def actions(self) -> list[Action]:
        """The scenario's own actions. A side's view has only those of its own ships."""
        return list(self.position.actions)

    def acts(self, by: str | None = None) -> list[Act]:
        """Each of the scenario's own actions that the active ship, or the one named, could take now."""
        name = as_name(by) or self.position.active
        ship = self.position.unit(name) if name else None
        return open_acts(self.position, ship) if ship and self.side in (None, ship.side) else []

    def why_not(self, order: Order, by: str | None = None) -> str | None:
        """None if the order may be given now, or else the reason in words."""
        try:
            self.check(order, by)
        except IllegalOrder as refusal:
            return str(refusal)
        return None

    def explain(self, order: Order, by: str | None = None) -> str:
        """The sum behind each of an order's tests, one to a line."""
        self.check(order, by)
        return sums.explain(self.position, self.as_answered(order, as_name(by)), as_name(by))

    @locked
    def do(self, order: Order | None = None, dice: object = None, by: str | None = None) -> Report:
        """Give an order. `dice` lists physical rolls in the order rolled, and the kit rolls the rest."""
        return self.begin(order, by).enter_all(dice).finish()

    def end_turn(self, dice: object = None, next: str | None = None) -> Report:
        """End the Turn. The GM may name the ship to go `next`."""
        return self.do(EndTurn(next), dice)

    def reactions(
        self, order: Order | None = None, by: str | None = None, target: str | None = None
    ) -> list[ShipOrder]:
        """The reactions open to an order's target or, with no order, against the declared attack."""
        if order is None:
            return self._open_reactions()
        self.check(order, by)
        targets = targets_of(order)
        if target is not None and as_name(target) not in targets:
            raise ValueError(f"That order does not attack {target!r:.130}. {remedy(target, targets)}")
        return (
            legal_reactions(self.position, order, as_name(by), as_name(target) or targets[0])
            if targets
            else []
        )

    @property
    def choices(self) -> list[Choice]:
        """What can still be spent on the last order's dice."""
        try:
            return self.reopen().choices
        except ValueError:
            return []

    @locked
    def choose(self, choice: Choice, dice: object = None) -> Report:
        """Take one of `choices`. `dice` lists any new rolls that it brings."""
        return self.reopen().choose(choice).enter_all(dice).finish()

    @locked
    def _spend(self, kind: Literal["reroll", "buy", "hold"], dice: object) -> Report:
        rolling = self.reopen()
        choices = rolling.choices
        offered = [choice for choice in choices if choice.kind == kind]
        if not offered:
            for choice in rolling.every_choice:
                if choice.kind == kind and choice.refusal:
                    raise IllegalOrder(choice.refusal)
            rest = ", ".join(sorted({choice.kind for choice in choices})) or "nothing"
            raise IllegalOrder(f"The last roll leaves nothing to {kind} (D5, D6). It offers: {rest}.")
        # The order's own test comes before a reaction to it, and a failure before a pass.
        own = self.steps[self.index_of_roll(-1)].ship
        return self.choose(min(offered, key=lambda each: (each.roll.unit != own, each.roll.passed)), dice)

    def reroll(self, dice: object = None) -> Report:
        """Spend Fate or Wrath to reroll the last test."""
        return self._spend("reroll", dice)

    def buy(self, dice: object = None) -> Report:
        """Spend Fate on one more Degree, or Glory on one more die, for the last test."""
        return self._spend("buy", dice)

    def hold(self, dice: object = None) -> Report:
        """Hold back one of the last test's Shifts, for Glory or a favour."""
        return self._spend("hold", dice)
