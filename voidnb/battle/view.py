"""A battle as one side knows it (B3, B4)."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, cast

from msgspec.structs import replace

from voidnb.rules.actions.reactions import unanswered
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.gm import GMOrder
from voidnb.rules.orders import Order, ShipOrder
from voidnb.rules.position import Position
from voidnb.rules.secrets import known_events, known_position
from voidnb.rules.turns import EndTurn

from .declaring import check_unanswered, nothing_declared, secret_reactions
from .history import Step
from .report import Declaration, Report
from .rolling import Rolling
from .table import Path, Table, as_name, as_order

if TYPE_CHECKING:
    from .battle import Battle


def known_step(step: Step, before: Position, after: Position, side: str) -> Step | None:
    """A step as a side saw it, or None if it saw nothing."""
    events = known_events(step.events, before, after, side)
    giver = before.units.get(step.ship)
    if giver and giver.side == side and (order := step.order):
        return replace(
            step, order=EndTurn() if isinstance(order, EndTurn) else unanswered(order), events=events
        )
    if not events:
        return None
    seen = giver and (giver.visible_to(side) or after.units.get(step.ship, giver).visible_to(side))
    title = step.title if seen and isinstance(step.order, EndTurn) else "Acts" if seen else "News"
    return Step(step.round, step.ship if seen else "", title, None, None, events)


class View(Table):
    """One side's knowledge of a battle. It follows the battle, and that side can play from it."""

    side: str

    def __init__(self, battle: "Battle", side: str, solo: bool = False) -> None:
        self._battle, self.side, self.solo = battle, side, solo
        self._position = battle.position, known_position(battle.position, side)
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
        if self._position[0] is not self._battle.position:
            self._position = self._battle.position, known_position(self._battle.position, self.side)
        return self._position[1]

    @property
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
        step = range(len(self.steps) + 1)[step]
        return known_position(self._battle.position_at(self._numbers[step - 1] if step else 0), self.side)

    def told(self, report: Report) -> Report:
        """The battle's report of its last step, as this side saw it."""
        before, after = self._battle.history.positions[-2:]
        unseen = Step(report.step.round, "", "News", None, None, ())
        return Report(known_step(report.step, before, after, self.side) or unseen)

    @property
    def winner(self) -> str | None:
        return self._battle.winner

    def watch(self, redraw: Callable[[], object]) -> Callable[[], None]:
        return self._battle.watch(redraw)

    def _owns(self, name: str) -> bool:
        return name in self.position.units and self.position.units[name].side == self.side

    def check(self, order: Order, by: str | None = None) -> None:
        by = as_name(by)
        if isinstance(as_order(order), GMOrder) or (isinstance(order, EndTurn) and order.next):
            self._refuse("give that order")
        if by is None and not self._owns(self.position.active):
            raise IllegalOrder(
                f"It is not {self.side}'s Turn. Wait, or name a ship to give a Reflexive Action."
            )
        if by is not None and self.position.unit(by).side != self.side:
            raise IllegalOrder(f"{by} is not on {self.side}'s side. Choose one of your own ships.")
        if isinstance(order, EndTurn) and by not in (None, self.position.active):
            raise IllegalOrder(f"It is not {by}'s Turn, so it cannot end it. Wait for its Turn.")
        check_unanswered(order)
        # Asking what this side knows first means that no refusal can give a secret away.
        order.admit(self.position, by)
        self._battle.check(order, by)

    def begin(self, order: Order | None = None, by: str | None = None) -> Rolling:
        if order is not None:
            self.check(order, by)
        elif others := [name for name in self._declared().waiting if not self._owns(name)]:
            raise IllegalOrder(f"{others[0]} has not answered the attack yet. Wait for its reaction.")
        return self._battle.begin(order, by, self.side)

    def reopen(self) -> Rolling:
        if not (self.steps and self._numbers[-1] == len(self._read) and self.steps[-1].rolls):
            raise IllegalOrder("Your side has not just rolled. Spend luck straight after a roll.")
        return self._battle.reopen(self.side)

    @property
    def declared(self) -> Declaration | None:
        declared = self._battle.declared
        if declared is None or not any(map(self._owns, (declared.attacker, *declared.targets))):
            return None
        targets = tuple(name for name in declared.targets if name in self)
        return replace(declared, targets=targets, waiting=tuple(n for n in declared.waiting if n in targets))

    def _declared(self) -> Declaration:
        if (declared := self.declared) is None:
            raise nothing_declared()
        return declared

    def declare(self, order: Order, by: str | None = None) -> Declaration:
        self.check(order, by)
        return self._battle.declare(order, by)

    def _is_asked(self) -> bool:
        declared = self._battle.declared
        return bool(declared and declared.waiting and self._owns(declared.waiting[0]))

    def _open_reactions(self) -> list[ShipOrder]:
        return self._battle.reactions() if self._is_asked() else []

    def reactions(
        self, order: Order | None = None, by: str | None = None, target: str | None = None
    ) -> list[ShipOrder]:
        if order is not None:
            raise secret_reactions()
        return self._open_reactions()

    def react(self, reaction: ShipOrder | None = None) -> Declaration:
        if not self._is_asked():
            raise IllegalOrder(f"No attack is waiting for {self.side}'s answer. Wait until one is declared.")
        self._battle.react(reaction)
        return self._declared()

    def withdraw(self) -> None:
        if not self._owns(self._declared().attacker):
            raise IllegalOrder("Only the attacker can call off an attack. React to it instead.")
        self._battle.withdraw()

    def _refuse(self, what: str) -> NoReturn:
        raise IllegalOrder(f"A side's view cannot {what}. Ask the GM, who has the whole battle.")

    def undo(self) -> None:
        """For a solo player: go back to before this side's last order."""
        if not self.solo:
            self._refuse("undo")
        if not any(step.order for step in self.steps):
            raise ValueError("There is nothing to undo. Give an order first.")
        number = next(n for n, step in zip(self._numbers[::-1], self._steps[::-1], strict=True) if step.order)
        while len(self._battle.steps) >= number:
            self._battle.undo()

    def redo(self) -> None:
        """For a solo player: give that order again, with all that followed it."""
        if not self.solo:
            self._refuse("redo")
        self._battle.redo()
        undone = self._battle.history.undone
        while undone and not self._owns(undone[-1].steps[0].ship):
            self._battle.redo()

    def save(self, path: Path | None = None, **options: Any) -> Any:
        if not self.solo:
            self._refuse("save")
        return self._battle.save(path, **options)

    def edit(self, *args: object, **named: object) -> NoReturn:
        self._refuse("edit the battle")

    add = remove = reveal = rule = correct = hand_over = edit

    def export(self, path: Path, view: str | None = None, **options: Any) -> Any:
        """Write a web page of the battle as this side saw it."""
        if view not in (None, self.side):
            self._refuse("export another side's view")
        return self._battle.export(path, self.side, **options)


def battle_behind(table: Table) -> "Battle":
    """The GM's battle, for captains and saves. Nothing read from it may be shown in a side's view."""
    return table._battle if isinstance(table, View) else cast("Battle", table)
