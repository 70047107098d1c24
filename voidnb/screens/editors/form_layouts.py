"""How each form is laid out. Its controls come from its fields' kinds, so a new field needs no line here."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec import Struct

from voidnb.rules.features import Goal
from voidnb.rules.game import SHIP_FIELDS
from voidnb.rules.own_actions import Action
from voidnb.rules.ships import Ship

from .pieces import Side, Story, Terms

REST = "Everything else"
ROLL, PASS = "The roll", "What a pass does"


class Layout(Struct, frozen=True):
    sections: Mapping[str, Collection[str]] = {}  # "" is always open
    labels: Mapping[str, str] = {}
    examples: Mapping[str, str] = {}  # for an empty box
    needs: Mapping[str, Callable[[Any], object]] = {}  # whether a field is of use, given the others

    def sections_of(self, fields: Collection[str]) -> dict[str, Collection[str]]:
        rest = [name for name in fields if not any(name in each for each in self.sections.values())]
        kept = {title: [name for name in names if name in fields] for title, names in self.sections.items()}
        return {**kept, REST if self.sections else "": rest}


def _is_rolled(action: Any) -> object:
    return action.role or action.skill


LAYOUTS: dict[type, Layout] = {
    Story: Layout(labels={"notes": "GM's notes"}),
    Side: Layout(labels={"name": "Side"}),
    Terms: Layout(
        labels={"rounds": "Last Round"},
        examples={"rounds": "No limit", "bounds": "West, south, east, north"},
    ),
    Ship: Layout(
        {
            "": ("name", "side", "hull", "speed", "velocity", "hidden"),
            "Helm": ("manoeuvrability", "pilot"),
            "Defences and crew": ("defence", "resilience", "max_wounds", "crew", "pools", *SHIP_FIELDS),
            "Weapons": ("weapons",),
            "Officers": ("officers", "combat_actions"),
            "Hangar, sensors and traits": (
                "hangar",
                "squadrons",
                "probes",
                "scan_range",
                "detection",
                "traits",
            ),
            "How it starts": ("x", "y", "heading", "power", "wounds", "silent", "shields", "damaged"),
            "Your own values and notes": ("values", "notes"),
        }
    ),
    Goal: Layout(
        labels={"kind": "Must", "count": "How many"},
        needs={
            **dict.fromkeys(("x", "y", "radius"), lambda goal: goal.kind == "reach"),
            "rounds": lambda goal: goal.kind == "survive",
        },
    ),
    Action: Layout(
        {
            "": ("name", "text", "target", "range"),
            ROLL: ("role", "dn", "skill", "modifier"),
            PASS: ("wounds", "repairs", "change", "effect", "scan", "reveal", "removes_one", "removes"),
            "What each Shift adds": (
                "wounds_per_shift",
                "repairs_per_shift",
                "change_per_shift",
                "facts_per_shift",
                "effect_per_shift",
                "shifts_needed",
            ),
            "On a Complication": ("complication",),
            "Cost and uses": ("cost", "uses"),
            "Who has it (if none is named, all)": ("ships", "sides", "traits"),
        },
        labels={
            "text": "Description",
            "target": "Aimed at",
            "role": "Dice pool",
            "skill": "Or d100 skill",
            "wounds": "Causes Wounds",
            "repairs": "Repairs Wounds",
            "change": "Changes numbers",
            "effect": "Leaves",
            "scan": "Scans, as a Deep Scan does",
            "reveal": "Finds hidden enemies in range",
            "removes_one": "Ends one condition, of the player's choice",
            "removes": "Ends effects",
            "wounds_per_shift": "More Wounds",
            "repairs_per_shift": "More repairs",
            "change_per_shift": "More change",
            "facts_per_shift": "More facts",
            "effect_per_shift": "A stronger effect",
            "shifts_needed": "Shifts for each",
            "complication": "It suffers",
            "cost": "Paid with any of",
            "uses": "Uses a battle",
        },
        examples={
            "text": "Scorch a ship that has come too close.",
            "skill": "Pilot, or an own value",
            "change": "One to a line, such as\nMorale: -5",
            "change_per_shift": "Such as Morale: -2",
            "uses": "No limit",
        },
        needs={
            "range": lambda action: action.target != "self" or action.scan or action.reveal,
            "dn": lambda action: action.role,
            "skill": lambda action: not action.role,
            "modifier": lambda action: action.skill and not action.role,
            **dict.fromkeys(
                ("wounds_per_shift", "repairs_per_shift", "change_per_shift", "shifts_needed"), _is_rolled
            ),
            "facts_per_shift": lambda action: _is_rolled(action) and action.scan,
            "effect_per_shift": lambda action: _is_rolled(action) and action.effect,
            "complication": lambda action: action.role,
        },
    ),
}
