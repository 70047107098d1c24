"""Keeping a ship alive: repairs (A5) and shields (A7)."""

from typing import ClassVar

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.orders import Cost, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.units import Unit


class EmergencyRepairs(ShipOrder, frozen=True):
    """Remove one Wound, and one more for each Shift."""

    title = "Emergency Repairs"
    clause = "A5"
    role = "tech"
    dn: ClassVar[int] = 2

    def check(self, position: Position, ship: Unit) -> None:
        if not ship.wounds:
            raise IllegalOrder(
                f"{ship.name} has no Wounds to repair (A5). Choose another action.", brief="no Wounds"
            )

    def resolve(self, scene: Scene, ship: Unit) -> None:
        result = self.test(scene, ship, self.dn)
        mended = min(ship.wounds, result.score)
        ship.wounds -= mended
        if scene.rulings.repairs == "temporary":
            ship.patched += mended
        words = "$unit repairs $1 Wound(s), leaving $2." if mended else "$unit repairs nothing."
        scene.events.append(Note(ship.name, "A5", words, (mended, ship.wounds)))


def _check_operable(ship: Unit) -> None:
    if ship.shields == "inoperable":
        raise IllegalOrder(
            f"{ship.name}'s shields are inoperable (A7). Only port can restore them.",
            brief="shields inoperable",
        )


class HardenShields(ShipOrder, frozen=True):
    """Add one Resilience, and one more for each Shift, until the next Turn."""

    title = "Harden Shields"
    clause = "A7"
    cost: ClassVar[tuple[Cost, ...]] = ("combat", "reflexive")
    role = "tech"
    dn: ClassVar[int] = 4

    def check(self, position: Position, ship: Unit) -> None:
        _check_operable(ship)
        if ship.shields == "damaged":
            raise IllegalOrder(
                f"{ship.name}'s shields are damaged (A7). Use Repair Shields first.", brief="shields damaged"
            )
        ship.statistic("resilience")

    def resolve(self, scene: Scene, ship: Unit) -> None:
        result = self.test(scene, ship, self.dn)
        if result.passed:
            ship.hardened = max(ship.hardened, result.score)
            words = "$unit hardens its shields: +$1 Resilience until its next Turn."
            scene.events.append(Note(ship.name, "A7", words, (ship.hardened,), "all"))
        else:
            scene.events.append(Note(ship.name, "A7", "$unit's shields do not harden."))
        if result.wrath == "complication":
            ship.shields, ship.shields_just_damaged = "damaged", True
            scene.events.append(Note(ship.name, "A7", "The strain damages $unit's shields."))


class RepairShields(ShipOrder, frozen=True):
    """Mend damaged shields. A Complication leaves them dead until port."""

    title = "Repair Shields"
    clause = "A7"
    cost: ClassVar[tuple[Cost, ...]] = ("simple",)
    role = "tech"

    def check(self, position: Position, ship: Unit) -> None:
        _check_operable(ship)
        if ship.shields == "working":
            raise IllegalOrder(
                f"{ship.name}'s shields are not damaged (A7). Choose another action.", brief="not damaged"
            )
        if ship.shields_just_damaged:
            raise IllegalOrder(
                f"{ship.name}'s shields failed only this Turn (A7). Repair them next Turn.", brief="next Turn"
            )

    def resolve(self, scene: Scene, ship: Unit) -> None:
        result = self.test(scene, ship, dn=2, reads="pass")
        if result.wrath == "complication":
            ship.shields = "inoperable"
        elif result.passed:
            ship.shields = "working"
        scene.events.append(Note(ship.name, "A7", "$unit's shields are $1.", (ship.shields,)))
