"""A battle as one side knows it (B3, B4)."""

import random
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NoReturn, Self

from msgspec.structs import replace

from voidnb.dice.live import Roll
from voidnb.rules.actions.reactions import unanswered
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.gm import GMOrder
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.turns import EndTurn

from . import captains
from .account import Account, Suggestion
from .captains import Captain
from .declaring import Pending, check_unanswered, nothing_declared, secret_reactions
from .history import Step
from .knowledge import known_step, seen_position
from .locking import locked
from .perspective import Perspective, as_order
from .readable import as_name
from .report import Declaration, Report
from .rolling import Rolling
from .words import possessive

if TYPE_CHECKING:
    from .battle import BaseBattle


class BaseView(Perspective):
    """One side's knowledge of a battle. Nothing public here gives more, unless its player is `solo`."""

    side: str
    _captains_seed: str | None = None  # set in the view that a captain function is handed

    def __init__(self, battle: "BaseBattle", side: str, solo: bool = False) -> None:
        side = battle.position.check_side(side)
        self._battle, self.side, self.solo = battle, side, solo
        self._position = battle.position, seen_position(battle.position, side)
        self._read: list[Step] = []  # the battle's steps that have been looked at
        self._steps: list[Step] = []
        self._numbers: list[int] = []  # where each of those lies in the battle's

    @property
    def title(self) -> str:
        return self._battle.title

    @property
    def briefing(self) -> str:
        return self._battle.briefing

    @property
    def position(self) -> Position:
        whole, known = self._battle.position, self._position  # read once, as another thread may change them
        if known[0] is not whole:
            known = self._position = whole, seen_position(whole, self.side)
        return known[1]

    @property
    @locked
    def steps(self) -> Sequence[Step]:
        history = self._battle.history
        kept = min(len(self._read), len(history.steps))
        while kept and self._read[kept - 1] is not history.steps[kept - 1]:
            kept -= 1
        self._read[kept:] = history.steps[kept:]
        while self._numbers and self._numbers[-1] > kept:
            del self._numbers[-1], self._steps[-1]
        for index in range(kept, len(history.steps)):
            before, after = history.positions[index : index + 2]
            if step := known_step(history.steps[index], before, after, self.side):
                self._steps.append(step)
                self._numbers.append(index + 1)
        return self._steps

    def position_at(self, step: int) -> Position:
        # Just before the next step that this side saw, so that no unseen Turn can lie half played in it.
        step = range(len(self.steps) + 1)[step]
        return self.position if step == len(self._steps) else self.position_before(step + 1)

    def position_before(self, step: int) -> Position:
        number = self._numbers[range(len(self.steps))[step - 1]]
        return seen_position(self._battle.position_before(number), self.side)

    def told(self, report: Report) -> Report:
        """The battle's report of its last step, as this side saw it."""
        before, after = self._battle.history.positions[-2:]
        unseen = Step(report.step.round, "", "News", None, None, ())
        return Report(known_step(report.step, before, after, self.side) or unseen)

    @property
    def winner(self) -> str | None:
        """Who has won, as far as this side knows. Nobody has, while it has seen no other side."""
        if self.solo:  # there is no GM to say that the game goes on
            return self._battle.winner
        position = self.position
        return position.winner() if len(position.sides()) > 1 else position.victor

    @property
    def won_by_goal(self) -> bool:
        return self._battle.won_by_goal

    def watch(self, redraw: Callable[[], object]) -> Callable[[], None]:
        return self._battle.watch(redraw)

    def check(self, order: Order, by: str | None = None) -> None:
        by = as_name(by)
        if isinstance(as_order(order), GMOrder) or (isinstance(order, EndTurn) and order.next):
            self._refuse("give that order")
        if by is None and not self.owns(self.position.active):
            raise IllegalOrder(
                f"It is not {possessive(self.side)} Turn. Wait, or name a ship to give a Reflexive Action."
            )
        if by is not None and self.position.unit(by).side != self.side:
            raise IllegalOrder(f"{by} is not on {possessive(self.side)} side. Choose one of your own ships.")
        if isinstance(order, EndTurn) and by not in (None, self.position.active):
            raise IllegalOrder(f"It is not {by}'s Turn, so it cannot end it. Wait for its Turn.")
        check_unanswered(order)
        # Asking what this side knows first means that no refusal can give a secret away.
        order.admit(self.position, by)
        self._battle.check(order, by)

    @locked
    def begin(self, order: Order | None = None, by: str | None = None) -> Rolling:
        self._check_takes_orders()
        if order is not None:
            self.check(order, by)
        elif others := [name for name in self._declared().waiting if not self.owns(name)]:
            raise IllegalOrder(f"{others[0]} has not answered the attack yet. Wait for its reaction.")
        return self._battle.begin(order, by, self.side)

    @locked
    def reopen(self, step: int = -1) -> Rolling:
        if not (self.steps and self.steps[at := self.index_of_roll(step)].rolls):
            raise IllegalOrder("Your side has not just rolled. Spend luck straight after a roll.")
        return self._battle.reopen(self._numbers[at], self.side)

    @property
    def declared(self) -> Declaration | None:
        declared = self._battle.declared
        if declared is None or not any(map(self.owns, (declared.attacker, *declared.targets))):
            return None
        targets = tuple(name for name in declared.targets if name in self)
        return replace(declared, targets=targets, waiting=tuple(n for n in declared.waiting if n in targets))

    @property
    def own_attack(self) -> Pending | None:
        pending, declared = self._battle.pending, self.declared
        if not (pending and declared and self.owns(declared.attacker)):
            return None
        return Pending(unanswered(pending.order), pending.by, declared.waiting)

    @property
    def can_roll_declared(self) -> bool:
        attacker, battle = getattr(self.declared, "attacker", None), self._battle
        return attacker is not None and (self.owns(attacker) or battle[attacker].side in battle.captains)

    def _declared(self) -> Declaration:
        if (declared := self.declared) is None:
            raise nothing_declared()
        return declared

    @locked
    def declare(self, order: Order, by: str | None = None) -> Declaration:
        self._check_takes_orders()
        self.check(order, by)
        return self._battle.declare(order, by)

    def _is_asked(self) -> bool:
        declared = self._battle.declared
        return bool(declared and declared.waiting and self.owns(declared.waiting[0]))

    def _open_reactions(self) -> list[ShipOrder]:
        return self._battle.reactions() if self._is_asked() else []

    def reactions(
        self, order: Order | None = None, by: str | None = None, target: str | None = None
    ) -> list[ShipOrder]:
        if order is not None:
            raise secret_reactions()
        return self._open_reactions()

    def _check_asked(self) -> None:
        if not self._is_asked():
            raise IllegalOrder(
                f"No attack is waiting for {possessive(self.side)} answer. Wait until one is declared."
            )

    @locked
    def react(self, reaction: ShipOrder | None = None) -> Declaration:
        self._check_asked()
        self._battle.react(reaction)
        return self._declared()

    @locked
    def begin_reaction(self, reaction: ShipOrder | None) -> Rolling:
        self._check_asked()
        return self._battle.begin_reaction(reaction)

    @property
    def reaction_rolls(self) -> list[Roll]:
        pending = self._battle.pending
        return [roll for roll in pending.rolls if self.owns(roll.unit)] if pending else []

    @locked
    def withdraw(self) -> None:
        if not self.owns(self._declared().attacker):
            raise IllegalOrder("Only the attacker can call off an attack. React to it instead.")
        self._battle.withdraw()

    # Computer captains.

    @property
    def computer_sides(self) -> list[str]:
        known = {unit.side for unit in self.position.units.values()}
        return [side for side in self._battle.computer_sides if side in known]

    @property
    def has_captain_to_play(self) -> bool:
        is_due = self._battle.has_captain_to_play
        if is_due or self.solo or self.position.active or self.declared:
            return is_due
        # Whether the computer flies the ship that is acting would tell a hidden one from the rest.
        return (
            self.winner is None
            and not self.drawn
            and any(side != self.side for side in self._battle.captains)
        )

    def _check_own_turn(self) -> None:
        if not self.owns(self.position.active):
            raise IllegalOrder(
                f"It is not {possessive(self.side)} Turn. Wait for it, or run the enemy Turns."
            )

    def suggest(self, captain: Captain | None = None) -> Suggestion:
        self._check_own_turn()
        return self._battle.suggest(captain)

    @locked
    def take_turn(self, captain: Captain | None = None) -> Account:
        self._check_own_turn()
        return captains.take_turn(self._battle, captain, self)

    @locked
    def run_enemy_turns(self) -> Account:
        return captains.run_enemy_turns(self._battle, self)

    def for_captain(self, seed: str) -> Self:
        """Make this the view that a captain function is handed: it answers questions, and takes no orders."""
        self._captains_seed = seed
        return self

    @cached_property
    def random(self) -> random.Random:
        """For a captain that mixes its choices: random numbers that follow the battle's seed."""
        return random.Random(self._captains_seed)

    def _check_takes_orders(self) -> None:
        if self._captains_seed is not None:
            raise IllegalOrder("A captain does not give its order itself. Return the order instead.")

    # What only a solo player, or only the GM, may do.

    def _refuse(self, what: str) -> NoReturn:
        raise IllegalOrder(f"A side's view cannot {what}. Ask the GM, who has the whole battle.")

    @property
    def can_undo(self) -> bool:
        return self.solo and any(step.order for step in self.steps)

    @property
    def can_redo(self) -> bool:
        return self.solo and self._battle.can_redo

    @locked
    def undo(self) -> None:
        """For a solo player: go back to before this side's last order."""
        if not self.solo:
            self._refuse("undo")
        if not self.can_undo:
            raise ValueError("There is nothing to undo. Give an order first.")
        number = next(n for n, step in zip(self._numbers[::-1], self._steps[::-1], strict=True) if step.order)
        history = self._battle.history
        last = history.steps[number - 1]
        # Luck on an earlier roll makes that step the last, and taking it back leaves as many steps as before.
        while len(history.steps) >= number:
            self._battle.undo()
            if history.undone[-1].steps[-1] is last:
                break

    @locked
    def redo(self) -> None:
        """For a solo player: give that order again, with all that followed it."""
        if not self.solo:
            self._refuse("redo")
        self._battle.redo()
        undone = self._battle.history.undone
        while undone and not self.owns(undone[-1].steps[0].ship):
            self._battle.redo()

    def battle_to_save(self) -> "BaseBattle":
        if not self.solo:
            self._refuse("save")
        return self._battle

    def keep_safe(self) -> str | None:
        return self._battle.keep_safe()

    def edit(self, *args: object, **named: object) -> NoReturn:
        self._refuse("edit the battle")

    add = remove = reveal = rule = correct = hand_over = edit
