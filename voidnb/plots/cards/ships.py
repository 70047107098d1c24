"""A ship's card. It shows only what the ship has, and only what the viewer knows."""

from collections.abc import Iterator

from msgspec.structs import asdict

from voidnb.battle import words
from voidnb.battle.report import Status
from voidnb.plots.style import DARK, MUTED, SERIES
from voidnb.rules.numbers import tracks_of
from voidnb.rules.ships import Officer, Ship, Weapon
from voidnb.rules.units import enlist

from .markup import escape, paragraphs, tag

STATISTICS = {
    "speed": "Speed",
    "manoeuvrability": "Manoeuvrability",
    "pilot": "Pilot",
    "detection": "Detection",
    "defence": "Defence",
    "resilience": "Resilience",
    "crew": "Crew",
    "armour": "Armour",
    "crew_rating": "Crew rating",
}
BADGES = dict(zip(SERIES, "●■✚◆✖★⧗⧓", strict=True))  # as on the map


def _status(ship: Ship | Status) -> Status:
    return ship if isinstance(ship, Status) else Status(enlist(ship), 1)


def painted(colour: str | None) -> str:
    day = colour or MUTED
    return f"--vn-side:light-dark({day},{DARK.get(day, day)})"


def _name(ship: Status, colour: str | None) -> str:
    mark = tag("span", "mark", BADGES.get(colour or "", "▲"), aria_hidden="true")
    return f"{mark} {tag('b', 'name', escape(ship.name))}"


def wounds_of(ship: Status) -> str:
    """How hurt a ship is as the viewer knows it, or nothing for one that does not count that."""
    return ship.unit.game.tell_health(ship.unit)


def health_of(ship: Status) -> float | None:
    """The share of harm that a ship can still take, if the viewer knows it."""
    return ship.unit.game.health(ship.unit)


def _wounds(ship: Status) -> str:
    told, health = escape(wounds_of(ship)), health_of(ship)
    if health is None:
        return told
    return f"{bar_html(health)} {told}"


def bar_html(share: float) -> str:
    filled = tag("span", "sound", style=f"width:{max(0, min(1, share)):.0%}")
    return tag("span", "bar", filled, aria_hidden="true")


def actions_html(ship: Status) -> str:
    """What is left of a ship's Turn: a full dot for each action unspent."""
    if ship.movement is None:
        return ""
    pips = (
        tag(
            "span",
            "action" if count else "action spent",
            f"{name} {'●' * count}{'○' * (of - count)}" if of < 7 else f"{name} {count}/{of}",
            title=f"{name}: {int(count)} of {of} left",
        )
        for name, count, of in ship.unit.game.turn_left(ship.unit)
    )
    return tag("span", "vn actions", " ".join(pips))


def _tiles(ship: Status, tracks: bool) -> Iterator[str]:
    for field, label in STATISTICS.items():
        if (value := getattr(ship, field)) is None or (
            field == "manoeuvrability" and not (value or ship.pilot)
        ):
            continue
        yield _tile(label, words.signed(value) if field == "manoeuvrability" else str(value))
    yield from (_tile(*each) for each in ship.unit.game.card_tiles(ship.unit))
    for role, dice in (ship.pools or {}).items():
        yield _tile(role.title(), str(dice))
    for name, own in (ship.values or {}).items():
        if name not in (levels := tracks_of(ship.unit)):
            yield _tile(name, ("yes" if own else "no") if isinstance(own, bool) else str(own), "own")
        elif tracks:
            yield _tile(name, own, "own", bar_html(levels[name][0] / (levels[name][1] or 1)))


def _tile(label: str, value: str, classes: str = "", bar: str = "") -> str:
    return tag("span", f"tile {classes}", f"<small>{escape(label)}</small> <b>{escape(value)}</b>{bar}")


def _weapon(weapon: Weapon, fired: bool) -> str:
    return _row(weapon.name, " · ".join(filter(None, weapon.game.tell_weapon(weapon))), "fired" * fired)


def _officer(officer: Officer, acted: bool) -> str:
    skills = {"pilot": officer.pilot, **officer.pools, **officer.skills}
    listed = " · ".join(f"{role} {value}" for role, value in skills.items() if value is not None)
    listed = " · ".join(filter(None, [listed, words.tell_points(asdict(officer))]))
    return _row(officer.name, listed, "has acted" * acted)


def _row(name: str, facts: str, state: str = "") -> str:
    chip = " " + tag("span", "chip quiet", state) if state else ""
    return f"<li><b>{escape(name)}</b> {escape(facts)}{chip}</li>"


def _systems(ship: Status) -> Iterator[str]:
    if ship.hangar:
        yield _row("Hangar", f"{ship.hangar}, {ship.squadrons} of {ship.unit.capacity} squadrons aboard")
    if ship.kind == "ship" and ship.probes is not None and ship.unit.has_pool("sensors"):
        yield _row("Sensors", f"{words.number(ship.scan_range)} km, {words.count(ship.probes, 'probe')}")
    if ship.traits:
        yield _row("Traits", ", ".join(ship.traits))


def card(ship: Ship | Status, colour: str | None = None, active: bool = False, tracks: bool = True) -> str:
    """A ship, squadron or probe in full. A screen with buttons for its `tracks` leaves those out."""
    s = _status(ship)
    about = [
        "station" if s.speed == 0 else s.hull,
        s.side * (s.side != s.name),
        s.unit.fate,
        "its Turn" * active,
    ]
    head = f"{_name(s, colour)} {tag('span', 'aside', escape(' · '.join(filter(None, about))))}"
    motion = f"At {words.place(s.x, s.y)}, heading {words.number(s.heading)}°, velocity {s.velocity}"
    if s.power and s.kind == "ship" and s.velocity:
        motion += f", {s.power} power"
    parts = [tag("div", "head", head), tag("div", "aside", motion)]
    parts += [tag("div", "health", told)] if (told := _wounds(s)) else []
    parts.append(tag("div", "tiles", " ".join(_tiles(s, tracks))))
    lists = {
        "Weapons": [_weapon(each, each.name in (s.fired or ())) for each in s.weapons or ()],
        "Officers": [_officer(each, each.name in (s.officers_acted or ())) for each in s.officers or ()],
        "Systems": list(_systems(s)),
        "Effects": [f"<li>{escape(effect)}</li>" for effect in s.effects],
    }
    for title, rows in lists.items():
        if rows:
            parts += [tag("div", "heading", title), tag("ul", "list", "".join(rows))]
    if s.notes:
        parts += [tag("div", "heading", "GM's notes"), paragraphs(s.notes)]
    if s.unit.unknown and s.kind == "ship" and (s.defence, s.armour) != (None, None) and s.in_play:
        scanned = (
            f"As scanned in Round {s.scans[0].round}."
            if s.scans
            else s.unit.game.say("The rest takes a Deep Scan.")
        )
        scanned += " Damage seen since is taken off." * bool(s.scans and s.scans[0].numbers)
        parts.append(tag("div", "aside unknown", scanned))
    return tag("div", f"vn card{' active' * active}", "".join(parts), style=painted(colour))
