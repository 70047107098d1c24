"""Not being hit: Evasive Manoeuvres (A6), Silent Running (A11) and the Warp Jump (A12)."""

from typing import ClassVar

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.harm import leave_play
from voidnb.rules.orders import Cost, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.rulings import Rulings
from voidnb.rules.sight import betray
from voidnb.rules.units import Unit


class EvasiveManoeuvres(ShipOrder, frozen=True):
    """Add one Defence, and one more for each Shift, at the price of the next Turn's Movement."""

    title = "Evasive Manoeuvres"
    clause = "A6"
    cost: ClassVar[tuple[Cost, ...]] = ("reflexive",)
    role = "piloting"
    reaction_only = True
    dn: ClassVar[int] = 3

    def check(self, position: Position, ship: Unit) -> None:
        if ship.silent:
            raise IllegalOrder(f"{ship.name} is running silent, so it cannot evade (A11). React another way.")
        if not ship.under_way:
            raise IllegalOrder(
                f"{ship.name} did not spend its last Turn moving at full power, so it cannot evade (A6). "
                "React another way."
            )

    def resolve(self, scene: Scene, ship: Unit) -> None:
        result = self.test(scene, ship, self.dn)
        ship.forfeits = True
        if result.passed:
            ship.evading = max(ship.evading, result.score)
            words = "$unit evades: +$1 Defence until its next Turn."
            scene.events.append(Note(ship.name, "A6", words, (ship.evading,), "all"))
        scene.events.append(Note(ship.name, "A6", "$unit forfeits its next Turn's Movement."))


def fall_silent(ship: Unit, bonus: int, rulings: Rulings) -> None:
    ship.silent = bonus
    ship.velocity = min(ship.velocity, rulings.half(ship.top_speed))


class SilentRunning(ShipOrder, frozen=True):
    """Power down, for more Defence against scans and distant attacks, at half Speed."""

    title = "Silent Running"
    clause = "A11"
    role = "tech"

    def costs(self, position: Position, ship: Unit) -> tuple[Cost, ...]:
        return ("simple", "combat") if ship.has_trait("Archeotech Drive") else self.cost

    def check(self, position: Position, ship: Unit) -> None:
        if ship.silent:
            raise IllegalOrder(
                f"{ship.name} is silent already (A11). Choose another action.", brief="silent already"
            )
        if ship.burning:
            raise IllegalOrder(
                f"{ship.name} used full power or boosted this Turn (A11). "
                "Go silent before moving, next Turn.",
                brief="used full power",
            )

    def resolve(self, scene: Scene, ship: Unit) -> None:
        result = self.test(scene, ship, dn=3)
        if not result.passed:
            scene.events.append(Note(ship.name, "A11", "$unit fails to fall silent."))
            return
        fall_silent(ship, result.score, scene.rulings)
        words = "$unit runs silent: +$1 Defence against scans and distant attacks; velocity $2."
        scene.events.append(Note(ship.name, "A11", words, (ship.silent, ship.velocity), "all"))
        if result.wrath == "complication":
            betray(scene, ship)


class EndSilentRunning(ShipOrder, frozen=True):
    """Bring the engines back up."""

    title = "End Silent Running"
    clause = "A11"
    cost: ClassVar[tuple[Cost, ...]] = ("free",)

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and ship.silent > 0

    def check(self, position: Position, ship: Unit) -> None:
        if not ship.silent:
            raise IllegalOrder(
                f"{ship.name} is not running silent (A11). Choose another action.", brief="not silent"
            )

    def resolve(self, scene: Scene, ship: Unit) -> None:
        ship.silent = 0
        scene.events.append(Note(ship.name, "A11", "$unit is silent no longer.", audience="all"))


class WarpJump(ShipOrder, frozen=True):
    """Leave the battle through the warp."""

    title = "Warp Jump"
    clause = "A12"
    role = "navigation"

    def resolve(self, scene: Scene, ship: Unit) -> None:
        if self.test(scene, ship, scene.rulings.warp_dn, reads="pass").passed:
            scene.events.append(Note(ship.name, "A12", "$unit escapes into the warp.", audience="all"))
            leave_play(scene, ship, destroyed=False)
        else:
            scene.events.append(Note(ship.name, "A12", "$unit fails to jump."))
