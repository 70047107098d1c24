"""The battle itself, which is the GM's view of it."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self, cast

from msgspec.structs import replace

from voidnb.rules import gm
from voidnb.rules.actions.reactions import targets_of, with_reaction
from voidnb.rules.effects import Effect
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import Field
from voidnb.rules.gm.table import Condition
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position
from voidnb.rules.ships import Ship
from voidnb.rules.turns import EndTurn

from . import captains as computer_play
from .account import Account, Suggestion
from .captains import Captain
from .corrections import corrected_scripts
from .declaring import Pending, may_react, nothing_declared, upsets_an_attack
from .history import Entry, Step
from .locking import locked
from .perspective import as_order
from .readable import as_name
from .report import Declaration, Report, Status
from .rolling import Rolling
from .scripts import Script, with_last
from .state import BattleState
from .view import BaseView


class BaseBattle(BattleState):
    """A battle's play. `api.Battle` adds what needs a higher layer, such as odds and saving.

    As with `pathlib.Path`, making one gives that subclass, so a battle from any layer is fit for a user.
    """

    public_class: ClassVar[type["BaseBattle"]]

    def __new__(cls, *args: object, **named: object) -> Self:
        return cast(Self, super().__new__(cls.public_class if cls is BaseBattle else cls))

    def view(self, side: str, solo: bool = False) -> BaseView:
        """The battle as one side knows it. A `solo` player, against the computer, may undo and save."""
        return BaseView(self, side, solo)

    def battle_to_save(self) -> Self:
        return self

    def keep_safe(self) -> str | None:
        raise NotImplementedError  # the public class supplies it

    # Orders.

    def check(self, order: Order, by: str | None = None) -> None:
        as_order(order).admit(self.position, as_name(by))
        # Not in the order's own check, which a side makes too: it may know of no ship but its own.
        if isinstance(order, EndTurn) and not self.position.ships():
            raise IllegalOrder("No ship is left in play. Add one, or undo.")

    @locked
    def begin(self, order: Order | None = None, by: str | None = None, side: str | None = None) -> Rolling:
        if order is None:
            pending = self._pending()
            script, unasked = Script(pending.order, pending.by).keeping(pending.rolls), set(self.captains)
        else:
            self.check(order, by := as_name(by))
            script = Script(self.as_answered(order, by), by)
            own = self.position.units[by or self.position.active].side
            unasked = set() if script.order is order else set(self.captains) - {own}
        return self._rolling(len(self.steps), [script], self.record, unasked, side)

    @locked
    def reopen(self, step: int = -1, side: str | None = None) -> Rolling:
        at = self.index_of_roll(step) if self.steps else 0
        was = self.steps[at] if self.steps else None
        if not (was and was.order and was.rolls and was.ship):
            raise IllegalOrder("That step rolled no dice. Spend luck straight after a roll, or correct() it.")
        if self.pending and upsets_an_attack(was.order):
            raise IllegalOrder("An attack has been declared since that roll. Roll it, or call it off.")
        return self._rolling(at, with_last(self.history, at), self._amend, (), side)

    def _rolling(
        self,
        at: int,
        scripts: list[Script],
        commit: Callable[[Entry], Report],
        unasked: Iterable[str],
        side: str | None,
    ) -> Rolling:
        if side is None:
            return Rolling(self.history, self.seed, at, scripts, commit, set(unasked))
        view = BaseView(self, side)
        others = set(self.sides) - {side}
        return Rolling(
            self.history, self.seed, at, scripts, lambda entry: view.told(commit(entry)), others, side
        )

    def _amend(self, entry: Entry) -> Report:
        """One Undo takes back an order and the luck that was spent straight after it."""
        if len(entry.steps) == 1 and self.history.entries[-1].at == entry.at:
            self.history.undo()
        self.record(entry)
        return Report(entry.steps[-1])

    # Reactions.

    def _pending(self) -> Pending:
        if self.pending is None:
            raise nothing_declared()
        return self.pending

    @property
    def declared(self) -> Declaration | None:
        return self.pending.declaration(self.position) if self.pending else None

    @property
    def own_attack(self) -> Pending | None:
        return self.pending

    @property
    def can_roll_declared(self) -> bool:
        return self.pending is not None

    def as_answered(self, order: Order, by: str | None, position: Position | None = None) -> Order:
        if position is not None and self.captains and targets_of(order):
            later = self.from_position(position, self.seed, captains=None)
            later.captains = self.captains
            return later.as_answered(order, by)
        for target, legal in may_react(self.position, order, by).items() if self.captains else ():
            if (side := self.position.units[target].side) in self.captains:
                captain = self.captains[side]
                if reaction := self._computer.choose_reaction(self, captain, order, by, target, legal):
                    order = with_reaction(order, target, reaction)
        return order

    @locked
    def declare(self, order: Order, by: str | None = None) -> Declaration:
        self.check(order, by := as_name(by))
        if not targets_of(order):
            raise IllegalOrder(f"{order.title} attacks nobody who could react (T3). Give it with do().")
        order = self.as_answered(order, by)
        people = [
            name for name in may_react(self.position, order, by) if self[name].side not in self.captains
        ]
        return self._announce(Pending(order, by, tuple(people)))

    def _announce(self, pending: Pending) -> Declaration:
        self._changed(pending)
        return pending.declaration(self.position)

    def _open_reactions(self) -> list[ShipOrder]:
        return self.pending.reactions(self.position) if self.pending else []

    def _answered(self, reaction: ShipOrder | None) -> Pending:
        pending = self._pending()
        if not pending.waiting:
            raise IllegalOrder("Every target has answered. Roll the attack with do().")
        order = with_reaction(pending.order, pending.waiting[0], reaction)
        self.check(order, pending.by)
        return replace(pending, order=order, waiting=pending.waiting[1:])

    @locked
    def react(self, reaction: ShipOrder | None = None) -> Declaration:
        return self._announce(self._answered(reaction))

    @locked
    def begin_reaction(self, reaction: ShipOrder | None) -> Rolling:
        answered, target = self._answered(reaction), self._pending().waiting[0]
        asked, side = self.declared, self[target].side

        def keep(entry: Entry) -> Report:
            """Only the defender's dice are kept. The kit's, for the attack, were there to reach them."""
            if self.declared != asked:
                raise ValueError("That attack has been answered or called off. Look at the battle again.")
            own = tuple(roll for roll in entry.steps[0].rolls if roll.unit == target)
            self._announce(replace(answered, rolls=answered.rolls + own))
            return Report(Step(self.round, target, "Reaction", reaction, target, own))

        script = Script(answered.order, answered.by).keeping(answered.rolls)
        others = set(self.sides) - {side}
        return Rolling(self.history, self.seed, len(self.steps), [script], keep, others, side)

    @locked
    def withdraw(self) -> None:
        self._pending()
        self._changed()

    # Computer captains.

    @property
    def has_captain_to_play(self) -> bool:
        return computer_play.has_captain_to_play(self)

    @locked
    def suggest(self, captain: Captain | None = None) -> Suggestion:
        return self._computer.next_order(self, captain)

    @locked
    def take_turn(self, captain: Captain | None = None) -> Account:
        return computer_play.take_turn(self, captain, self)

    @locked
    def run_enemy_turns(self) -> Account:
        return computer_play.run_enemy_turns(self, self)

    # The GM.

    def add(self, piece: Ship | Status | Debris | Body | Goal | Action) -> Report:
        return self.do(gm.Add(piece.as_ship() if isinstance(piece, Status) else piece))

    def remove(self, name: str) -> Report:
        return self.do(gm.Remove(name))

    def edit(self, target: str, /, **changes: Any) -> Report:
        """Change any field of a unit, debris field, body or goal."""
        return self.do(gm.Edit(target, changes))

    def reveal(self, name: str, to: str | None = None) -> Report:
        return self.do(gm.Reveal(name, to))

    def set_points(self, side: str, officer: str | None = None, **counts: int | None) -> Report:
        """Set `wrath`, `glory`, `ruin` or `fate`, for a side or its officer. None stops counting one."""
        stop = [kind for kind, count in counts.items() if count is None]
        return self.do(gm.SetPoints(side, officer).but(stop=stop, **counts))

    def adjust(self, unit: str, track: str, amount: int) -> Report:
        """Add to one of a unit's own values, such as Morale 80/100."""
        return self.do(gm.AdjustTrack(unit, track, amount))

    def add_condition(self, unit: str, condition: str | Effect, **fields: Any) -> Report:
        """Put a condition on a unit, or renew it. `fields` are those of an `Effect`, such as `turns`."""
        effect = Field("condition", Condition(Effect)).read(condition)
        return self.do(gm.AddCondition(unit, effect.but(**fields)))

    def remove_condition(self, unit: str, condition: str) -> Report:
        return self.do(gm.RemoveCondition(unit, condition))

    def roll(self, what: str, label: str = "", secret: bool = False, dice: object = None) -> Report:
        """Roll any dice into the log, such as "2d10+3" or "d100 45". `dice` is as for `do`."""
        return self.do(gm.RollDice(what, label, secret), dice)

    @locked
    def rule(self, **rulings: Any) -> Report:
        """Change some rulings from now on."""
        return self.do(gm.SetRulings(self.rulings.but(**rulings)))

    @locked
    def correct(self, step: int, dice: object = None, order: Order | None = None) -> Report:
        """Give an earlier step of the log other dice or another order, and replay what followed."""
        return self.begin_correction(step, dice, order).finish()

    @locked
    def begin_correction(self, step: int, dice: object = None, order: Order | None = None) -> Rolling:
        """As `correct`, but ask for any dice that the later orders now lack."""
        at = self.index_of(step)
        scripts = corrected_scripts(self.history, at, order if order is None else as_order(order), dice)
        return self._rolling(at, scripts, self.record, (), None)
