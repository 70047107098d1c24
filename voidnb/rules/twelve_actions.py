"""The game of the twelve ship actions: pools against Defence, and Wounds."""

from collections.abc import Mapping
from typing import ClassVar

from voidnb.dice.questions import Attempt

from .actions.gunnery import Fire, shoot
from .actions.sensors import scan_report
from .attacks import Guns
from .events import Note
from .features import Debris
from .game import SHIP_FIELDS, TWELVE_ACTIONS, WEAPON_MARKS, Game
from .harm import leave_play
from .modifiers import add_up
from .position import Position, Scene
from .ships import Ship, Weapon
from .units import Scan, Unit


class TwelveActions(Game):
    name = TWELVE_ACTIONS
    title = "Wrath & Glory"
    about = "The twelve ship actions: dice pools, Defence and Wounds."
    guns = Guns()
    unused_clauses = r"R\d+"
    leaves_out: ClassVar[Mapping[str, frozenset[str]]] = {
        "Ship": frozenset(SHIP_FIELDS),
        "Weapon": frozenset(WEAPON_MARKS),
        "Officer": frozenset(("skills",)),
        "Terms": frozenset(("critical_table",)),
        "Rulings": frozenset(("crippled",)),
    }

    def turn_left(self, ship: Unit) -> list[tuple[str, int, int]]:
        combat = "Combat", ship.combat, max(ship.combat_allowance, ship.combat + len(ship.officers_acted))
        return [
            ("Movement", ship.movement, 1),
            combat,
            ("Simple", ship.simple, 1),
            ("Reflexive", ship.reflexive, 1),
        ]

    def tell_weapon(self, weapon: Weapon) -> list[str]:
        ranges = weapon.range if isinstance(weapon.range, tuple) else ()
        return [
            "" if weapon.damage is None else f"{weapon.damage}{f' + {weapon.ed} ED' * (weapon.ed > 0)}",
            f"AP {weapon.ap}" if weapon.ap else "",
            "/".join(f"{round(km, 2):.10g}" for km in ranges) + " km" * bool(ranges),
            ", ".join(weapon.arcs) or "all round",
            "secondary" * (weapon.battery == "secondary"),
            f"Point Defence {weapon.point_defence}" if weapon.point_defence else "",
            "ordnance" * weapon.ordnance,
            "concealed" * weapon.concealed,
        ]

    def fire(self, scene: Scene, ship: Unit, fires: tuple[Fire, ...]) -> None:
        for fire in fires:
            scene.then(shoot, fire, ship.name, ship.weapon(fire.weapon), fire.target, len(fires) - 1)

    def dodge(self, scene: Scene, ship: Unit, field: Debris, officer: str | None) -> bool:
        terms = ship.pick_up_dice("piloting", officer)
        if ship.screen:
            terms += (("point-defence screen", 1, "A1"),)
        against = (("DN", field.dn, "B2"),)
        attempt = Attempt(ship.name, f"Piloting through {field.name}", "B2", terms, against, officer)
        return scene.dice.pool(add_up(terms, against, "pass"), attempt).passed

    def is_wrecked(self, position: Position, unit: Unit) -> bool:
        if unit.max_wounds is None:
            return False
        return unit.wounds + (position.rulings.destroyed_at == "reaches") > unit.max_wounds

    def check_hurtable(self, unit: Unit) -> None:
        unit.statistic("max_wounds")

    def wound(self, scene: Scene, unit: Unit, wounds: int) -> None:
        unit.wounds += wounds
        if not unit.destroyed and self.is_wrecked(scene, unit):
            scene.events.append(Note(unit.name, "D10", "$unit is destroyed.", audience="all"))
            leave_play(scene, unit, destroyed=True)

    def mend(self, scene: Scene, unit: Unit, wounds: int) -> None:
        mended = min(unit.wounds, wounds)
        unit.wounds -= mended
        words = "$unit is mended by $1 Wound(s), leaving $2." if mended else "$unit has no Wounds to mend."
        scene.events.append(Note(unit.name, "H1", words, (mended, unit.wounds)))

    def nearly_wrecked(self, ship: Ship) -> dict[str, int]:
        return {"wounds": ship.max_wounds - 1} if ship.max_wounds else {}

    def tell_scan(self, scan: Scan) -> str:
        speed, wounds, weapons = scan_report(scan)
        return f"Speed {speed}, {wounds} Wound{'s' * (wounds != 1)}, {weapons}"

    def tell_health(self, unit: Unit) -> str:
        wounds = f"{unit.wounds} Wound{'s' * (unit.wounds != 1)}"
        if "wounds" in unit.unknown:
            return "Wounds unknown" if unit.resilience is not None else ""
        if "max_wounds" in unit.unknown:
            return f"{wounds} when scanned"
        if unit.max_wounds is None:
            return wounds * (unit.wounds > 0)
        return f"{unit.wounds}/{unit.max_wounds} Wounds" + " when scanned" * bool(unit.unknown)

    def health(self, unit: Unit) -> float | None:
        if not unit.max_wounds or "wounds" in unit.unknown or "max_wounds" in unit.unknown:
            return None
        return max(0.0, 1 - unit.wounds / unit.max_wounds)


GAME = TwelveActions()
