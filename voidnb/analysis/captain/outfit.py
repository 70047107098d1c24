"""What a captain works out once about its own ship. Sister ships share it, and so share every cache."""

from functools import lru_cache
from typing import Any

from frozendict import frozendict

from voidnb.rules.actions.boarding import Repel
from voidnb.rules.actions.engineering import EmergencyRepairs, HardenShields, RepairShields
from voidnb.rules.actions.evasion import EvasiveManoeuvres, SilentRunning, WarpJump
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import ROLES, Craft
from voidnb.rules.units import Unit

from .temperaments import Temperament

_LASTING = (
    *("hull", "speed", "manoeuvrability", "pilot", "defence", "resilience", "max_wounds"),
    *("crew", "pools", "weapons", "officers", "combat_actions", "hangar", "scan_range"),
)


class Outfit:
    def __init__(
        self, model: Unit, temperament: Temperament, rulings: Rulings, craft: frozendict[str, Craft]
    ) -> None:
        self.model = model  # at the origin, heading north
        self.temperament, self.rulings, self.craft = temperament, rulings, craft
        self.dice: dict[str, int] = {}  # the best pool aboard for each role, or 0
        self.officer: dict[str, str | None] = {}  # whose it is
        for role in ROLES:
            own = [(model.pools.get(role) or model.crew or 0, None)]
            officers = [(each.pools.get(role, 0), each.name) for each in model.officers]
            self.dice[role], self.officer[role] = max([*own, *officers], key=lambda pair: pair[0])
        pilots = [(each.pilot, each.name) for each in model.officers if each.pilot is not None]
        own_pilot = (-1 if model.pilot is None else model.pilot, None)
        self.helmsman = max([own_pilot, *pilots], key=lambda pair: pair[0])[1]
        if rulings.helm_dice == "pool":
            self.helmsman = self.officer["piloting"]

        armed = rulings.actions and self.dice["gunnery"] > 0
        usable = [w for w in model.weapons if armed and w.range and w.damage is not None]
        self.guns = tuple(weapon for weapon in usable if not weapon.point_defence)
        self.turrets = tuple(weapon for weapon in usable if weapon.point_defence)
        self.screen = max((weapon.point_defence for weapon in model.weapons), default=0)
        self.secondaries = tuple(weapon for weapon in self.guns if weapon.battery == "secondary")
        # Between two of these ranges, no gun changes its band.
        self.zones = sorted({km for weapon in self.guns for km in weapon.range or ()})
        self.has_sidelines = bool(self.secondaries or self.screen or model.hangar)
        self.steers = model.speed > 0 or any(weapon.arcs for weapon in self.guns)

        tech = self.officer["tech"]
        self.repair, self.mend = EmergencyRepairs(officer=tech), RepairShields(officer=tech)
        self.harden, self.hush = HardenShields(officer=tech), SilentRunning(officer=tech)
        self.brace = HardenShields(officer=tech, pay="combat")  # leaves the Reflexive Action free
        self.evade = EvasiveManoeuvres(officer=self.officer["piloting"])
        self.repel = Repel(officer=self.officer["boarding"])
        self.jump = WarpJump(officer=self.officer["navigation"])


def outfit_of(position: Position, ship: Unit, temperament: Temperament) -> Outfit:
    lasting = tuple(getattr(ship, field) for field in _LASTING)
    return _outfit(lasting, temperament, position.rulings, position.craft)


@lru_cache(maxsize=512)
def _outfit(
    lasting: tuple[Any, ...], temperament: Temperament, rulings: Rulings, craft: frozendict[str, Craft]
) -> Outfit:
    model = Unit("", **dict(zip(_LASTING, lasting, strict=True)))
    return Outfit(model, temperament, rulings, craft)
