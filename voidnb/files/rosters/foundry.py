"""A starship exported as JSON from the Rogue Trader system for Foundry VTT."""

from typing import Any

import msgspec

from voidnb.files.phrases import in_our_words
from voidnb.files.words import spelling
from voidnb.rules import limits
from voidnb.rules.fields import fields_of
from voidnb.rules.ships import Ship, Weapon

from .findings import Finding

NEW_CREW_RATING = 30  # as that system gives a new ship


class _Item(msgspec.Struct):
    name: str = ""
    type: str = ""
    system: dict[str, Any] = {}


class _Actor(_Item):
    items: list[_Item] = []


def read_actors(text: str) -> tuple[list[Ship], list[Finding]]:
    """The ships in one actor or a list of them, and whatever had to be left out or assumed."""
    try:
        actors = msgspec.json.decode(text, type=_Actor | list[_Actor])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(
            f"it is not a ship from Foundry ({error!s:.120}). Right-click the ship there, and Export Data."
        ) from None
    actors = actors if isinstance(actors, list) else [actors]
    if not 0 < len(actors) <= limits.UNITS:
        raise ValueError(f"it holds {len(actors):,} ships. Give from 1 to {limits.UNITS:,}.")
    doubts: list[Finding] = []
    return [_ship(actor, doubts) for actor in actors], doubts


def _now(value: Any) -> Any:
    """A number that may be kept with its maximum."""
    return value.get("value") if isinstance(value, dict) else value


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, "")}


def _ship(actor: _Actor, doubts: list[Finding]) -> Ship:
    system = {spelling(key): value for key, value in actor.system.items()}
    hull = system.get("hulltype") or system.get("shiptype") or system.get("hullclass")
    if not hull or "speed" not in system:
        raise ValueError(
            f"{actor.name or 'its actor'!r:.80} has no hull type and Speed. "
            "Export a starship, with those filled in."
        )
    integrity = system.get("hullintegrity", system.get("hull"))
    crew = system["crew"] if isinstance(system.get("crew"), dict) else {}  # a pack has only a head count
    if "crewRating" not in crew:
        doubts.append(Finding(actor.name, f"it has no crew rating, so it is given {NEW_CREW_RATING}."))
    if any(_modifies(item) for item in actor.items):
        text = "its components' modifiers are not added to its statistics. Check those against its sheet."
        doubts.append(Finding(actor.name, text))
    fields = {
        "hull": in_our_words(fields_of(Ship)["hull"], str(hull)),
        **{name: system.get(name) for name in ("speed", "manoeuvrability", "detection", "armour")},
        "void_shields": system.get("voidshields"),
        "hull_integrity": _now(integrity),
        "max_hull_integrity": integrity.get("max") if isinstance(integrity, dict) else None,
        "crew_rating": crew.get("crewRating", NEW_CREW_RATING),
        "crew_population": _now(crew.get("population")),
        "morale": _now(crew.get("morale")),
        "weapons": _weapons(actor, doubts),
    }
    return Ship(actor.name, **_given(fields))


def _modifies(item: _Item) -> bool:
    modifiers = item.system.get("modifiers")
    return isinstance(modifiers, dict) and any(modifiers.values())


def _weapons(actor: _Actor, doubts: list[Finding]) -> list[Weapon]:
    weapons: dict[str, Weapon] = {}
    guns = [item for item in actor.items if item.type == "shipWeapon" or "weaponType" in item.system]
    if len(guns) > limits.LIST:
        raise ValueError(f"{actor.name!r:.80} has more than {limits.LIST} weapons. Remove some.")
    for item in guns:
        gun = item.system
        if spelling(kind := str(gun.get("weaponType"))) not in ("macrobattery", "lance"):
            text = f"{item.name!r:.80} is a {kind:.40}, for which there is no rule, so it is left out."
            doubts.append(Finding(actor.name, text))
            continue
        name = item.name
        if sum(each.name == name for each in guns) > 1:
            name = f"{name} ({gun.get('location')})"
            name += f" {len(weapons) + 1}" * (name in weapons)
        fields = {key: gun.get(key) for key in ("strength", "damage", "range")}
        fields |= {"crit": gun.get("crit") or None, "mount": gun.get("location")}
        weapons[name] = Weapon(name, kind=kind.casefold(), **_given(fields))  # type: ignore[arg-type]
    return list(weapons.values())
