"""One way that an order can end, to be read like a battle."""

from collections.abc import Iterator, Set
from typing import Any, NoReturn

from voidnb.battle.perspective import Perspective, as_order
from voidnb.battle.readable import as_name
from voidnb.battle.report import Status
from voidnb.rules.effects import STOCK_EFFECTS
from voidnb.rules.orders import Order
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings

from .walk import Branch, effect_field

TURN = ("", "turn")  # listed as an unknown field when the next Turn, and so the Round, is secret


class CannotTell(ValueError):
    """A question whose answer depends on what the asking side does not know."""


def _untold(side: str | None, what: str) -> CannotTell:
    return CannotTell(
        f"{side} cannot tell {what}: that depends on what it has not seen or scanned (B4). "
        "Read .dealt for the Wounds caused, make a Deep Scan, or ask the GM."
    )


class _Known(Status):
    """A unit in a side's view. What is unknown is refused, as None would pass for an answer."""

    viewer: str
    unknowns: Set[tuple[str, str]]

    def __getattr__(self, name: str) -> Any:
        field = "destroyed" if name == "in_play" else name
        if name in STOCK_EFFECTS:
            field = effect_field(STOCK_EFFECTS[name])
        if field in self.unit.unknown or (self.unit.name, field) in self.unknowns:
            raise _untold(self.viewer, f"{self.unit.name}'s {name!r}")
        return getattr(self.unit, name)


class Outcome(Perspective):
    """What `Odds.of` hands to its function. It has no history, and takes no orders."""

    def __init__(
        self, before: Position, end: Branch, side: str | None, unknowns: Set[tuple[str, str]]
    ) -> None:
        self._before, self._end, self.side, self._unknowns = before, end, side, unknowns

    @property
    def position(self) -> Position:
        if any(field in ("x", "y", "heading") for _, field in self._unknowns):
            raise _untold(self.side, "where every ship ends")
        return self._end.position(self._before)

    def __getitem__(self, name: str) -> Status:
        name, end = name if isinstance(name, str) else as_name(name), self._end
        unit = end.changed.get(name) or self._before.units.get(name) or end.position(self._before).unit(name)
        if self.side is None:
            return Status(unit, end.context.setting[0])
        return _Known(unit, end.context.setting[0], self.side, self._unknowns)

    def __iter__(self) -> Iterator[Status]:
        return (self[name] for name in self._before.units | self._end.changed)

    def __contains__(self, name: object) -> bool:
        return as_name(name) in self._before.units or as_name(name) in self._end.changed

    @property
    def round(self) -> int:
        if TURN in self._unknowns:
            raise _untold(self.side, "whose Turn is next, nor in which Round")
        return self._end.position(self._before).round

    @property
    def active(self) -> Status | None:
        if TURN in self._unknowns:
            raise _untold(self.side, "whose Turn is next")
        name = self._end.position(self._before).active
        return self[name] if name else None

    @property
    def rulings(self) -> Rulings:
        return self._end.position(self._before).rulings

    @property
    def sides(self) -> list[str]:
        return self._end.position(self._before).sides()

    @property
    def winner(self) -> str | None:
        if self.side is not None:
            raise _untold(self.side, "who wins")
        return self.position.winner()

    def check(self, order: Order, by: str | None = None) -> None:
        if self.side is not None:
            ship = self[by] if by else self.active
            if ship is None or ship.side != self.side or any(f == "destroyed" for _, f in self._unknowns):
                raise _untold(self.side, "whether that order could follow")
        as_order(order).admit(self.position, as_name(by))

    def _read_only(self, *args: object, **named: object) -> NoReturn:
        raise ValueError(
            "An outcome can only be read, as in b['Foe'].wounds. "
            "For one order after another, give a list: battle.odds([first, second])."
        )

    begin = reopen = declare = react = withdraw = watch = position_at = _open_reactions = _read_only
    position_before = undo = redo = suggest = take_turn = run_enemy_turns = _read_only
    begin_reaction = keep_safe = battle_to_save = odds = compare = _read_only
    steps = won_by_goal = computer_sides = property(_read_only)
    declared = own_attack = None
    can_roll_declared = can_undo = can_redo = has_captain_to_play = False
