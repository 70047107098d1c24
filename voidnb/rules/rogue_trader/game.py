"""Where the rest of the kit meets this game."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from voidnb.dice.questions import Attempt, Term
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.costs import Cost
from voidnb.rules.events import Note
from voidnb.rules.features import Debris
from voidnb.rules.fields import Field
from voidnb.rules.game import ROGUE_TRADER, Game
from voidnb.rules.helm import POOL_HELM_DN
from voidnb.rules.kinds import Real
from voidnb.rules.limits import DISTANCE
from voidnb.rules.modifiers import within_limit
from voidnb.rules.numbers import skill_of
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import HULLS, Officer, Ship, Weapon
from voidnb.rules.units import Scan, Unit

from . import damage, helm, shooting, turn
from .extended_actions import EXTENDED_ACTIONS

USUAL_CREW_RATING = 30
KEENEST = Officer("Lookout", skills={helm.SCRUTINY: 200})


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _difficulty(field: Debris) -> int:
    """A DN as a d100 modifier, by the same scale as J5."""
    return 10 * (POOL_HELM_DN - field.dn)


class RogueTrader(Game):
    name = ROGUE_TRADER
    title = "Rogue Trader"
    about = "d100 tests, macrobatteries and lances, void shields and Hull Integrity."
    guns = shooting.BATTERIES

    length = "VU"
    harm = "damage"
    words: ClassVar[Mapping[str, str]] = {
        "its Wounds and Max Wounds": "a scan",
        r"Wound\(s\)|Wounds?": "damage",
        "^destroyed$": "lost",
        "km": "VU",
        "Hangar, sensors": "Sensors",
        "Or d100 skill": "Skill",
        "Pilot, or an own value": "Such as command, scrutiny or tech-use",
        "pilot, or one of the ship's own values": "an officer's skill, or else the crew rating",
        "Wrath, Glory, Ruin and Fate": "Fate",
        "the twelve ship actions": "guns and other actions",
        "jumps out|jumps to the warp": "disengages",
        ", and likes to ram and board": "",
        "away through the warp": "away",
        ", whatever the Resilience": ", whatever the Armour",
        "Combat Action": "Extended Action",
        "Combat Actions": "Extended Actions",
        "Combat actions": "Extended Actions",
        "Combat": "Extended",
        "Shift|extra Degree": "Degree",
        "Shifts|extra Degrees": "Degrees",
        "Fate or Wrath": "Fate",
        "Fate, or dice with Glory": "Fate",
        "d100 points, or dice": "d100 points",
        "; in a pool, a die for each full 10": "",
        ", as a Deep Scan does": "",
        "Deep Scan": "scan",
        "one VU earlier for each Degree": "one VU earlier for a success, and one more for each Degree",
        "one more VU for each Degree": "one more VU for a success, and another for each Degree",
    }
    order_summaries: ClassVar[Mapping[str, str]] = {
        "Fire": "Fire one weapon. Each may fire once, all before the move or all after it.",
        "Volley": "Fire several weapons. Macrobatteries at one target are a salvo, which meets Armour once.",
        "Port": "Restore Hull Integrity, Crew and Morale.",
    }
    extra_degrees = True
    unused_clauses = r"A\d+|D([3-57-9]|10)|T[2-46]|J[1-35]|G2|P2|I[23]|B1|C1"
    clauses: ClassVar[Mapping[str, str]] = {"A9": "R4"}
    leaves_out: ClassVar[Mapping[str, frozenset[str]]] = {
        "Ship": _names(
            "defence resilience max_wounds crew pools wounds hangar squadrons probes scan_range shields "
            "damaged silent forfeits evading hardened screen simple reflexive"
        ),
        "Weapon": _names("ed arcs ap battery point_defence ordnance concealed"),
        "Officer": _names("pools wrath"),
        "Effect": _names("defence resilience screen stealth dice exposed"),
        "Action": _names("role dn complication facts_per_shift"),
        "Terms": _names("complications"),
        "Body": _names("dn"),
        "Side": _names("wrath glory ruin"),
        "ShipOrder": _names("hold pay"),
        "Rulings": _names(
            "helm_dice new_heading_dn criticals destroyed_at km_per_vu ram_contact warp_dn one_action_each "
            "repairs"
        ),
    }

    turn_clause = "R3"
    has_reactions = False
    points = ("fate",)
    one_action_each = True
    costs: ClassVar[Mapping[str, tuple[Cost, ...]]] = {"Fire": ("free",), "Volley": ("free",)}
    skills: ClassVar[Mapping[str, str]] = {"gunnery": shooting.SKILL, "piloting": "pilot"}
    tested = (shooting.SKILL, helm.SCRUTINY)

    statistics: ClassVar[Mapping[str, str]] = {
        "hull_integrity": "Hull Integrity",
        "crew_population": "Crew Population",
        "morale": "Morale",
        "armour": "Armour",
        "void_shields": "void shields",
        "detection": "Detection",
        "crew_rating": "crew rating",
    }
    public = ("armour", "void_shields", "shields_down", "crippled", "surrendered", "criticals")
    scanned = (
        *("hull_integrity", "max_hull_integrity", "crew_population", "morale"),
        *("crew_rating", "detection", "manoeuvrability"),
    )

    blank_ship: ClassVar[Mapping[str, int]] = {
        "armour": 15,
        "void_shields": 1,
        "hull_integrity": 30,
        "crew_rating": USUAL_CREW_RATING,
    }
    stock = "rogue-trader"
    first_rulings: ClassVar[Mapping[str, object]] = {"turn_order": "rolled"}
    first_actions = EXTENDED_ACTIONS

    def weapon_fields(self, fields: dict[str, Field]) -> dict[str, Field]:
        dice = shooting.DamageDice(help="For each hit, such as 1d10+2")
        first = "name", "kind", "mount", "strength", "damage", "crit", "range"
        return {name: fields[name] for name in (*first, *fields)} | {
            "kind": replace(fields["kind"], required=True, default=...),
            "damage": replace(fields["damage"], kind=dice),
            "range": replace(fields["range"], kind=Real(0, DISTANCE, help="In VU")),
        }

    def implied(self, ship: Ship) -> dict[str, object]:
        return {"max_hull_integrity": ship.hull_integrity, "crew_population": 100, "morale": 100}

    def crew_actions(self, ship: Unit) -> int:
        return turn.crew_actions(ship)

    def check_turn(self, order: ShipOrder, position: Position, ship: Unit) -> None:
        turn.check_turn(order, position, ship)

    def usual_officer(self, order: ShipOrder, position: Position, ship: Unit) -> str | None:
        return turn.usual_officer(order, ship)

    def turn_left(self, ship: Unit) -> list[tuple[str, int, int]]:
        shots = sum(not ship.ceased_fire and weapon.name not in ship.fired for weapon in ship.weapons)
        extended = max(ship.combat, len(ship.officers) or turn.crew_actions(ship))
        parts = (
            ("Manoeuvre", int(ship.movement), 1),
            ("Shots", shots, len(ship.weapons)),
            ("Extended", ship.combat, extended),
        )
        return [part for part in parts if part[2]]

    def tell_weapon(self, weapon: Weapon) -> list[str]:
        return [
            f"{weapon.mount or ''} {weapon.kind}".strip(),
            f"Strength {weapon.strength}",
            str(weapon.damage or ""),
            f"crit {weapon.crit}" * bool(weapon.crit),
            f"{weapon.range:g} VU" if isinstance(weapon.range, int | float) else "",
        ]

    def record_order(self, order: ShipOrder, ship: Unit) -> None:
        turn.record_order(order, ship)

    def start_turn(self, scene: Scene) -> None:
        for unit in scene.units.values():
            unit.shields_down = 0

    def handling(self, ship: Unit) -> tuple[Term, ...]:
        return damage.handling(ship)

    def skill_modifiers(self, ship: Unit, skill: str) -> tuple[Term, ...]:
        return helm.skill_modifiers(ship, skill)

    def detection(self, ship: Unit) -> int:
        return sum(term[1] for term in helm.skill_modifiers(ship, helm.SCRUTINY))

    def most(self, unit: Unit, statistic: str) -> int | None:
        full = dict.fromkeys(("crew_population", "morale"), damage.FULL)
        return unit.max_hull_integrity if statistic == "hull_integrity" else full.get(statistic)

    def fire(self, scene: Scene, ship: Unit, fires: tuple[Fire, ...]) -> None:
        scene.then(shooting.aim, ship.name, fires)

    def dodge(self, scene: Scene, ship: Unit, field: Debris, officer: str | None) -> bool:
        modifiers = (
            ("Manoeuvrability", ship.manoeuvrability, "M2"),
            ("debris", _difficulty(field), "R1"),
            *damage.handling(ship),
            *ship.points("piloting", officer),
        )
        ship.use_up(lambda effect: effect.points("piloting", officer))
        terms = skill_of(ship, "pilot", officer), *within_limit(modifiers)
        attempt = Attempt(ship.name, f"Piloting through {field.name}", "B2", terms, (), officer)
        return scene.dice.helm(scene.rulings.d100(sum(term[1] for term in terms)), attempt) > 0

    def tell_debris(self, field: Debris) -> str:
        return f"a helm test at {_difficulty(field):+}".replace("-", "−")

    def is_wrecked(self, position: Position, unit: Unit) -> bool:
        return damage.ending(position, unit) is not None

    def check_hurtable(self, unit: Unit) -> None:
        unit.statistic("hull_integrity")

    def wound(self, scene: Scene, unit: Unit, wounds: int) -> None:
        damage.lose_hull(unit, wounds)
        damage.settle(scene, unit)

    def mend(self, scene: Scene, unit: Unit, wounds: int) -> None:
        if unit.hull_integrity is not None:
            unit.hull_integrity = min(unit.max_hull_integrity or 0, unit.hull_integrity + wounds)
            words = "$unit's Hull Integrity is now $1."
            scene.events.append(Note(unit.name, "H1", words, (unit.hull_integrity,)))
            damage.settle(scene, unit)

    def refresh(self, unit: Unit) -> None:
        damage.refresh(unit)

    def restore(self, ship: Unit) -> None:
        if ship.crew_population is not None and ship.morale is not None:
            ship.hull_integrity, ship.criticals = ship.max_hull_integrity, ()
            ship.crew_population = max(ship.crew_population, damage.FULL)
            ship.morale = max(ship.morale, damage.FULL)
            damage.refresh(ship)

    def harm_kept(self, old: Ship, new: Ship) -> dict[str, object]:
        if not (old.max_hull_integrity and new.max_hull_integrity):
            return {}
        kept = {name: getattr(old, name) for name in {"crew_population", "morale"} - new.given().keys()}
        if new.hull_integrity == new.max_hull_integrity:
            lost = old.max_hull_integrity - (old.hull_integrity or 0)
            kept["hull_integrity"] = max(0, new.max_hull_integrity - lost)
            kept["max_hull_integrity"] = new.max_hull_integrity
        return kept

    def nearly_wrecked(self, ship: Ship) -> dict[str, int]:
        return {"hull_integrity": 1} if ship.hull_integrity else {}

    def guesses(self, unit: Unit) -> dict[str, int]:
        whole = 20 + 3 * HULLS[unit.hull].usual_max_wounds // 2
        return {
            "hull_integrity": 0 if unit.crippled else max(whole // 5, whole - unit.wounds_seen),
            "max_hull_integrity": whole,
            **dict.fromkeys(("crew_population", "morale"), max(30, damage.FULL - unit.wounds_seen)),
            "crew_rating": USUAL_CREW_RATING,
        }

    def extremes(self, unit: Unit) -> tuple[Unit, Unit]:
        sturdy = frail = damage.as_reckoned(unit)
        if "hull_integrity" in unit.unknown:
            vast, hull = 10**9, int(not unit.crippled)
            sturdy = replace(
                unit, hull_integrity=vast * hull, crew_population=vast, morale=vast, crew_rating=0
            )
            frail = replace(
                unit, hull_integrity=hull, crew_population=1 + damage.CRIPPLING_CREW * hull, morale=1
            )
        return sturdy, replace(frail, officers=(KEENEST,))

    def tell_scan(self, scan: Scan) -> str:
        numbers = {name: number for name, number in scan.numbers if number is not None}
        told = [f"{label} {numbers[name]}" for name, label in self.statistics.items() if name in numbers]
        weapons = ", ".join(weapon.name for weapon in scan.weapons) or "no weapons seen"
        return ", ".join([*told[:3], f"Speed {scan.speed}", weapons])

    def tell_health(self, unit: Unit) -> str:
        if "hull_integrity" in unit.unknown:
            seen = f"{unit.wounds_seen} damage seen" if unit.wounds_seen else "Hull Integrity unknown"
            return "crippled" if unit.crippled else seen
        if unit.hull_integrity is None:
            return ""
        now = damage.as_reckoned(unit)
        hull = f"{now.hull_integrity}/{now.max_hull_integrity}"
        return f"Hull {hull}, Crew {now.crew_population}, Morale {now.morale}"

    def health(self, unit: Unit) -> float | None:
        if "hull_integrity" in unit.unknown or not unit.max_hull_integrity:
            return None
        return (damage.as_reckoned(unit).hull_integrity or 0) / unit.max_hull_integrity

    def card_tiles(self, unit: Unit) -> list[tuple[str, str]]:
        up = f"{unit.void_shields - unit.shields_down} of " * (unit.shields_down > 0)
        shields = [("Void shields", f"{up}{unit.void_shields}")] * (unit.armour is not None)
        return shields + [("Critical hits", ", ".join(map(str, unit.criticals)))] * bool(unit.criticals)

    def tell_state(self, unit: Unit) -> list[str]:
        known = not unit.unknown
        helm_terms = (term for term in damage.handling(unit) if term is not damage.CRIPPLED and known)
        listed = [
            "crippled: half Speed and Strength, −10 Manoeuvrability and Detection" * unit.crippled,
            *(f"{why}: −{-points} Manoeuvrability" for why, points, _ in helm_terms),
            *(f"{why}: −{-points} to shots" for why, points, _ in damage.nerves(unit) if known),
        ]
        return list(filter(None, listed))


GAME = RogueTrader()
