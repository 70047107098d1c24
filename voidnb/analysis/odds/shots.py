"""A shot that nobody answers. Most questions read only its damage, and then no outcome need be played."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import Any, cast

from msgspec.structs import replace

from voidnb.battle.report import Status
from voidnb.rules.actions.attack import Aimed, land
from voidnb.rules.points import counts_points
from voidnb.rules.position import Position, setting_of
from voidnb.rules.units import Unit

from .budget import BudgetedDice
from .outcome import Outcome
from .result import Odds, counted
from .scenes import Call, CopiedOnUse, Postponing
from .walk import SHORTCUTS

BY_DAMAGE = {"wounds", "hull_integrity", "crew_population", "morale"}


class Aiming(Postponing):
    """A scene that stops short of each attack's dice, and lists those calls in `later`."""

    def then(self, call: Callable[..., None], *args: Hashable) -> None:
        if call is land or call in SHORTCUTS:
            super().then(call, *args)
        else:
            call(self, *args)


def aimings(position: Position, call: Call, dice: BudgetedDice) -> Iterator[Aiming]:
    for _ in dice.branches():
        rest: tuple[Any, ...] = *setting_of(position), dice
        scene = Aiming(CopiedOnUse(position.units), *rest)
        scene.began_unseen = position.has_unseen()
        call[0](scene, *call[1])
        yield scene


class _ReadsMore(BaseException):  # so that the user's function does not catch it
    pass


class _Damaged(Status):
    def __getattribute__(self, name: str) -> Any:
        if name not in BY_DAMAGE:
            raise _ReadsMore
        return getattr(object.__getattribute__(self, "unit"), name)


class _OnlyDamage(Outcome):
    """An outcome that knows one ship's damage, and gives up when anything else is read."""

    def __init__(self, ship: Unit) -> None:
        self._ship = ship

    def __getitem__(self, name: str) -> Status:
        if name != self._ship.name:
            raise _ReadsMore
        return _Damaged(self._ship, 0)

    def __getattr__(self, name: str) -> Any:
        raise _ReadsMore


class ShotOdds(Odds):
    """A Fire or a Volley that nobody answers."""

    def damaged(self) -> list[tuple[Unit, float]]:
        """Its one target after each amount of damage, right only in the fields `BY_DAMAGE`; or nothing."""
        position, dice = self.question.position, BudgetedDice()
        if counts_points(position):
            return []
        shots = [args[0] for scene in aimings(position, self.question.call, dice) for _, args in scene.later]
        if len(shots) != 1 or not (aimed := cast(Aimed, shots[0])).harm.only_wounds:
            return []
        target, blows = position.units[aimed.target], dice.blows(aimed, harmless=False)
        return [(replace(target, wounds=target.wounds + blow.wounds), chance) for blow, chance, _, _ in blows]

    def chances_of(self, read: Callable[[Any], Hashable]) -> dict[Any, float]:
        if self.question.viewer is None and (damaged := self.damaged()):
            with suppress(_ReadsMore):
                return counted(read, ((_OnlyDamage(ship), chance) for ship, chance in damaged))
        return super().chances_of(read)
