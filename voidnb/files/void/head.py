"""The YAML part of a `.void` file: what a battle is about, and how it opens."""

import re
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from voidnb.battle.battle import BaseBattle
from voidnb.battle.history import History
from voidnb.files.words import spelling
from voidnb.rules import limits
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import fields_of
from voidnb.rules.game import GAMES, SHIP_MARKS, TWELVE_ACTIONS
from voidnb.rules.gm import Feature
from voidnb.rules.kinds import Keyed, Name, Nested, OneOf, Text, Whole
from voidnb.rules.opening import opening, with_order_rolled, with_order_unrolled
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import STOCK_CRAFT, Craft, Ship
from voidnb.rules.terms import TERMS, terms_of
from voidnb.rules.units import unit_of

from . import format_1, outline
from .changes import FORMAT, Changes, apply, between, encode
from .outline import Mistake, Node, Row
from .typed import items_of, keys_of, make, read_as, read_fields, read_part, read_value

LARGEST = 5_000_000  # characters of YAML

WORDS = {"title": Text(200), "briefing": Text(), "notes": Text()}
FEATURES: dict[str, type[Feature]] = {"debris": Debris, "bodies": Body, "goals": Goal, "actions": Action}
OPENING = ("rulings", "craft", *TERMS, "ships", *FEATURES, "state")
KEYS = (*WORDS, "format", "seed", "players", "captains", *OPENING, "history")

Head = dict[str, Node]


def read_head(text: str) -> Head:
    if len(text) > LARGEST:
        raise ValueError(f"its YAML passes the limit of {LARGEST:,} characters. Split it into scenarios.")
    root = outline.parse(text)
    # A newer format may have keys that this one would call misspelt, so its number comes first.
    for key, node in root.value.items() if isinstance(root.value, dict) else ():
        if spelling(key) == "format" and (version := read_as("format", Whole(1, 10**9), node)) > FORMAT:
            raise Mistake(
                node.line,
                f"this file is in format {version}, from a newer voidnb than this one, which reads up to "
                f"format {FORMAT}. Upgrade voidnb (install it again, with pip's --upgrade) to open it.",
            )
    head = keys_of(root, KEYS, "a scenario")
    if "history" in head:
        raise Mistake(head["history"].line, "only voidnb writes a history. Put your own words under 'notes'.")
    return head


def read_format(head: Head) -> int:
    return int(read_as("format", Whole(1, FORMAT), head["format"])) if "format" in head else FORMAT


def check_of(head: Head) -> int:
    """A checksum of the opening as typed, which comments, layout and later defaults leave alone."""
    typed = {key: head[key].plain() for key in OPENING if key in head}
    return zlib.crc32(msgspec.json.encode(typed, order="sorted"))


def read_words(head: Head) -> dict[str, str]:
    return {name: read_as(name, kind, head[name]) for name, kind in WORDS.items() if name in head}


def read_seed(head: Head) -> int | None:
    if "seed" not in head:
        return None
    seed = head["seed"].plain()
    if not (isinstance(seed, str) and re.fullmatch(r"[+-]?[0-9]{1,20}", seed) and abs(int(seed)) < 2**64):
        raise Mistake(head["seed"].line, f"seed cannot be {seed!r:.80}. Give a whole number, or remove it.")
    return int(seed)


def read_players(head: Head) -> str:
    return read_as("players", Name(), head["players"]) if "players" in head else ""


def read_captains(head: Head) -> dict[str, str]:
    captains = head.get("captains", Node(1, {}))
    if not isinstance(captains.value, dict):
        raise Mistake(captains.line, "give each side with its captain, such as captains: {Orks: steady}.")
    return {side: read_as(side, Name(), node) for side, node in captains.value.items() if not node.is_blank}


def read_ship(node: Node) -> Ship:
    nodes = keys_of(node, (*fields_of(Ship), "stock"), "a ship")
    if "morale" in nodes and not nodes.keys() & SHIP_MARKS:
        keys_of(node, (*GAMES[TWELVE_ACTIONS].fields_of(Ship), "stock"), "a ship")  # says where it belongs
    given: dict[str, Any] = {}
    if stock := nodes.pop("stock", None):
        from voidnb.files.catalogue import stock_ship

        name = read_as("stock", Name(), stock)
        try:
            given = stock_ship(name).given()
        except ValueError as error:
            raise Mistake(stock.line, error) from None
    return make(Ship, given | read_fields(Ship, nodes), node.line)


def ship_nodes(head: Head) -> list[Node]:
    if "ships" not in head or not (nodes := items_of(head["ships"], "ships", limits.UNITS)):
        raise ValueError("it lists no ships. Add 'ships:', and under it each one's name, hull and speed.")
    return nodes


def read_opening(head: Head) -> History:
    """A history with nothing in it yet."""
    ships = list(map(read_ship, ship_nodes(head)))
    return History(_read_position(head, ships), ships)


def _read_position(head: Head, ships: list[Ship]) -> Position:
    nodes = ship_nodes(head)
    pieces: list[tuple[Ship | Feature, int]] = [(s, node.line) for s, node in zip(ships, nodes, strict=True)]
    for key, cls in FEATURES.items():
        nodes = items_of(head[key], key, limits.FEATURES) if key in head else []
        pieces += [(read_part(cls, node), node.line) for node in nodes]
    rulings = read_part(Rulings, head["rulings"]) if "rulings" in head else Rulings()
    kinds = Keyed(OneOf(tuple(STOCK_CRAFT)), Nested(Craft))
    craft = read_as("craft", kinds, head["craft"]) if "craft" in head else {}
    terms = {key: read_value(field, head[key]) for key, field in TERMS.items() if key in head}
    if "state" in head:
        return _read_state(_laid_out([piece for piece, _ in pieces], rulings, craft, terms), head)
    line = head["ships"].line

    def in_turn() -> Iterable[Ship | Feature]:
        nonlocal line
        for piece, line in pieces:  # noqa: B007  (the line of whichever piece is refused)
            yield piece
        line = head["points" if "points" in head else "ships"].line

    try:
        return opening(in_turn(), rulings, craft, **terms)
    except ValueError as error:
        raise Mistake(line, error) from None


def _read_state(laid_out: Position, head: Head) -> Position:
    node, change = head["state"], format_1.apply if read_format(head) == 1 else apply
    try:
        return change(laid_out, msgspec.json.decode(str(node.value), type=Changes))
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Mistake(
            node.line,
            f"the state does not fit these ships: {str(error).rstrip('.'):.200}. "
            "Undo your edit, or delete this line to start afresh from Round 1.",
        ) from None


def _laid_out(
    pieces: list[Ship | Feature], rulings: Rulings, craft: Mapping[str, Craft], terms: Mapping[str, Any]
) -> Position:
    """The pieces just as they are written, with no rule applied."""
    units = {piece.name: unit_of(piece) for piece in pieces if isinstance(piece, Ship)}
    shelves: dict[str, Any] = {
        key: tuple(piece for piece in pieces if isinstance(piece, cls)) for key, cls in FEATURES.items()
    }
    return Position(units, 1, "", rulings, STOCK_CRAFT | craft, victor=None, **shelves, **terms)


def captain_names(battle: BaseBattle) -> dict[str, str]:
    """A file holds no code, so the usual captain stands in for one written as a function."""
    sides = battle.sides if battle.captains else ()
    return {
        side: captain if isinstance(captain, str) else "steady"
        for side, captain in battle.captains.items()
        if side in sides
    }


def write_head(battle: BaseBattle, position: Position, seed: int | None) -> str:
    ships, terms = battle.history.ships_in(position), terms_of(position)
    before_roll = with_order_unrolled(position)
    if seed is None or with_order_rolled(before_roll, seed) == position:
        position = before_roll  # each game of a scenario rolls its own Turn order
    pieces: list[Ship | Feature] = [
        *ships,
        *position.debris,
        *position.bodies,
        *position.goals,
        *position.actions,
    ]
    craft = {kind: each for kind, each in position.craft.items() if each != STOCK_CRAFT[kind]}
    head = {
        "format": FORMAT,
        **battle.about,
        "seed": seed,
        "captains": captain_names(battle),
        "rulings": position.rulings.to_plain(),
        "craft": {kind: _written(each.to_plain()) for kind, each in craft.items()},
        "points": {side: Row(own) for side, own in terms.get("points", {}).items()},
        "rounds": position.rounds,
        "bounds": [int(edge) if edge % 1 == 0 else edge for edge in position.bounds or ()],
        "complications": list(position.complications),
        "critical_table": {int(n): Row(each.to_plain()) for n, each in position.critical_table.items()},
    }
    tail: dict[str, Any] = {
        key: [Row(each.to_plain()) for each in getattr(position, key)] for key in FEATURES
    }
    tail["actions"] = [_written(action.to_plain()) for action in position.actions]  # too long for a line
    if not _opens_as(position, pieces, craft):
        tail["state"] = encode(between(_laid_out(pieces, position.rulings, craft, terms), position)).decode()
    return "".join(
        [_yaml(head), "ships:\n", *(_ship_yaml(encode(ship.to_plain())) for ship in ships), _yaml(tail)]
    )


def _yaml(keys: dict[str, Any]) -> str:
    given = {key: value for key, value in keys.items() if value or value == 0}
    return outline.write(given) if given else ""


@lru_cache(maxsize=2 * limits.UNITS)
def _ship_yaml(ship: bytes) -> str:
    """YAML is slow to write, and an editor writes every ship after each change to one.

    The ship comes as JSON, since two ships are equal when one has a value of True and the other of 1.
    """
    return outline.write({"ships": [_written(msgspec.json.decode(ship))]}).removeprefix("ships:\n")


def _opens_as(position: Position, pieces: list[Ship | Feature], craft: Mapping[str, Craft]) -> bool:
    try:
        return opening(pieces, position.rulings, craft, **terms_of(position)) == position
    except ValueError:
        return False


def _written(part: dict[str, Any]) -> dict[str, Any]:
    """A ship or craft, with each weapon, officer and table of values on a line of its own."""
    return {
        name: [_row(item) for item in value] if isinstance(value, list) else _row(value)
        for name, value in part.items()
    }


def _row(value: Any) -> Any:
    return Row(value) if isinstance(value, dict) else value
