"""Rogue Trader's stat blocks: their headings, and the cells that mean something else in that game."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

SKILLS = ("ballistic", "scrutiny", "command", "tech-use")  # an officer's, that may have columns of their own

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

TELLING = {
    "hullintegrity",
    "crewrating",
    "armour",
    "strength",
    "str",
    "crit",
    "critrating",
    "kind",
}
_TWELVE_ACTIONS = {"defence", "resilience", "maxwounds"}


def is_its_sheet(words: Iterable[str]) -> bool:
    """Whether headings, in their plain spelling, are those of this game's ships.

    One such heading is not enough, as any table may keep a Hull Integrity among its own values.
    """
    said = {re.sub(r"^weapon|[0-9]+", "", word) for word in words}
    return not said & _TWELVE_ACTIONS and len(said & TELLING) > 1


def field_by_cells(word: str, cells: Sequence[Any], others: set[str]) -> str | None:
    """What a heading that could mean two things means here. `others` are the other columns' fields."""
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


def hull_parts(text: str) -> dict[str, str]:
    """The fields in "24/35". There are none in any other text."""
    both = re.fullmatch(r"\s*([0-9]{1,4})\s*/\s*([0-9]{1,4})\s*", text)
    return {"hull_integrity": both[1], "max_hull_integrity": both[2]} if both else {}


def kind_by_name(name: object) -> str:
    return "lance" if re.search(r"(?i)lance", str(name)) else "macrobattery"
