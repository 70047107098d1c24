"""Rogue Trader's stat blocks: their headings, and the cells that mean something else in that game."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .dialect import Dialect

SKILLS = ("ballistic", "scrutiny", "command", "tech-use")

HEADINGS: dict[str, dict[str, str]] = {
    "ship": dict.fromkeys(("hi", "integrity", "hullpoints", "hullint"), "hull_integrity")
    | dict.fromkeys(("maxhull", "hullmax", "hullintegritymax"), "max_hull_integrity")
    | dict.fromkeys(("shields", "shield", "voidshield"), "void_shields")
    | dict.fromkeys(("crew", "crewquality", "crewskill", "crewskillrating", "rating"), "crew_rating")
    | dict.fromkeys(("crewpercent", "crewpopulationpercent", "population", "crewpop"), "crew_population")
    | dict.fromkeys(("moralepercent", "crewmorale"), "morale"),
    "weapon": dict.fromkeys(("location", "slot", "facing", "arc", "arcs", "mount", "mounting"), "mount")
    | dict.fromkeys(("critrating", "critical", "criticalrating"), "crit")
    | {"str": "strength"},
    "officer": {skill.replace("-", ""): skill for skill in SKILLS}
    | dict.fromkeys(("bs", "ballisticskill"), "ballistic")
    | {"skills": "skills"},
}

TELLING = {"hullintegrity", "crewrating", "armour", "strength", "str", "crit", "critrating", "kind"}
_TWELVE_ACTIONS = {"defence", "resilience", "maxwounds"}
_NOW_AND_MOST = re.compile(r"\s*([0-9]{1,4})\s*/\s*([0-9]{1,4})\s*")  # 24/35


class StatBlocks(Dialect):
    headings, telling, skills = HEADINGS, TELLING, SKILLS
    no_kind = "no column gives a weapon's kind, so it is a lance only if its name says so."

    def is_its_sheet(self, words: Iterable[str]) -> bool:
        # One such heading is not enough, as any table may keep a Hull Integrity among its own values.
        said = {re.sub(r"^weapon|[0-9]+", "", word) for word in words}
        return not said & _TWELVE_ACTIONS and len(said & TELLING) > 1

    def field_by_cells(self, word: str, cells: Sequence[Any], others: set[str]) -> str | None:
        texts = [str(cell).strip() for cell in cells]
        if not texts:
            return None
        if word == "hull" and all(re.fullmatch(r"[0-9]+(\s*/\s*[0-9]+)?", text) for text in texts):
            return "hull integrity"
        if word in ("type", "weapontype") and all(re.search("(?i)^(macro|lance)", text) for text in texts):
            return "kind"
        if word == "crew" and "crew_population" not in others:
            is_share = any(text.endswith("%") or text in ("1", "100") for text in texts)
            return "crew population" if is_share or "crew_rating" in others else None
        return None

    def parts(self, field: str, cell: object) -> dict[str, str]:
        both = field == "hull_integrity" and _NOW_AND_MOST.fullmatch(str(cell))
        return {"hull_integrity": both[1], "max_hull_integrity": both[2]} if both else {}

    def guesses(self, weapon: Mapping[str, Any]) -> dict[str, Any]:
        return {"kind": "lance" if re.search(r"(?i)lance", str(weapon["name"])) else "macrobattery"}
