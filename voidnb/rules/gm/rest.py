"""A Respite, and port (B1)."""

from typing import Annotated

from voidnb.rules import limits
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.kinds import Name
from voidnb.rules.position import Position, Scene
from voidnb.rules.units import Unit

from .board import GMOrder


class Respite(GMOrder, frozen=True):
    """Land the surviving squadrons, and replace lost ones, up to half a hangar."""

    title = "Respite"
    clause = "B1"

    ship: Annotated[str | None, Name(of="ship", help="With none, every ship")] = None

    def check(self, position: Position) -> None:
        if self.ship and ((unit := position.unit(self.ship)).kind != "ship" or unit.destroyed):
            raise IllegalOrder(f"{self.ship} is not a ship that can rest (B1). Choose one that survives.")

    def resolve(self, scene: Scene) -> None:
        self.note(scene, "The GM calls a rest: $1.", self.title)
        for ship in list(scene.units.values()):
            if ship.kind == "ship" and not ship.destroyed and self.ship in (None, ship.name):
                self.rest(scene, ship)

    def rest(self, scene: Scene, ship: Unit) -> None:
        land_squadrons(scene, ship)
        ship.squadrons = min(ship.capacity, ship.squadrons + ship.capacity // 2)
        if ship.hangar:
            scene.events.append(Note(ship.name, "B1", "$unit has $1 squadron(s) aboard.", (ship.squadrons,)))


class Port(Respite, frozen=True):
    """Restore everything: Wounds, systems, shields, squadrons and probes."""

    title = "Port"

    def rest(self, scene: Scene, ship: Unit) -> None:
        _recall(scene, ship, "squadron", "probe")
        ship.wounds, ship.damaged, ship.shields, ship.squadrons = 0, (), "working", ship.capacity
        ship.patched = 0
        ship.probes, ship.probes_launched = min(limits.LIST, ship.probes + ship.probes_launched), 0
        scene.rulings.game.restore(ship)
        scene.events.append(Note(ship.name, "B1", "$unit is fully restored in port."))


def land_squadrons(scene: Scene, ship: Unit) -> None:
    survivors = sum(not squadron.destroyed for squadron in _recall(scene, ship, "squadron"))
    ship.squadrons = min(ship.capacity, ship.squadrons + survivors)


def _recall(scene: Scene, ship: Unit, *kinds: str) -> list[Unit]:
    names = [name for name, unit in scene.units.items() if unit.mother == ship.name and unit.kind in kinds]
    return [scene.units.pop(name) for name in names]
