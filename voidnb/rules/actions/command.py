"""Command: one officer helps another's test (I3)."""

from functools import lru_cache
from typing import ClassVar

from voidnb.rules.effects import Effect
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.units import Unit


@lru_cache(maxsize=256)
def command_effect(officer: str | None, dice: int) -> Effect:
    return Effect("Command", dice=dice, turns=1, once=True, seen_by="own", given_by=officer, clause="I3")


class Command(ShipOrder, frozen=True):
    """Give someone else's next test this Turn a die, and one more for each Shift."""

    title = "Command"
    clause = "I3"
    role = "leadership"
    dn: ClassVar[int] = 3

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        if len(ship.officers) < 2 or not super().suits(position, ship):
            return False
        pools = (ship.pools, *(officer.pools for officer in ship.officers))
        return position.rulings.one_action_each or any(cls.role in each for each in pools)

    def _given(self, position: Position, ship: Unit) -> "Command":
        """It needs an officer, to tell whose tests are someone else's."""
        if self.officer:
            return self
        return self.but(officer=self.best_officer(position, ship) or ship.officers[0].name)

    def vet(self, position: Position, ship: Unit) -> None:
        if len(ship.officers) < 2:
            raise IllegalOrder(
                f"Command takes two or more officers, and {ship.name} has {len(ship.officers) or 'none'} "
                "(I3). Choose another action.",
                brief="too few officers",
            )
        ShipOrder.vet(self._given(position, ship), position, ship)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        order = self._given(scene, ship)
        result = order.test(scene, ship, self.dn)
        if result.passed:
            ship.put(command_effect(order.officer, result.score))
        dice = "die" if result.score == 1 else "dice"
        words = f"$1 commands: +$2 {dice} for the next test by someone else this Turn."
        facts = order.officer or "", result.score
        scene.events.append(Note(ship.name, "I3", words if result.passed else "$1 goes unheeded.", facts))
