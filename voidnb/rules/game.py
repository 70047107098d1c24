"""What one game's combat has that another's has not. The helm, the map and house rules serve them all."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

if TYPE_CHECKING:
    from voidnb.dice.questions import Term

    from .actions.gunnery import Fire
    from .attacks import Guns
    from .costs import Cost
    from .features import Debris
    from .fields import Checked, Field
    from .orders import ShipOrder
    from .own_actions import Action
    from .position import Position, Scene
    from .ships import Ship, Weapon
    from .units import Scan, Unit

TWELVE_ACTIONS, ROGUE_TRADER = "wrath & glory", "rogue trader"


class Game:
    """`rulings.game` is the one in play. Each module in `_MODULES` has its own, as `GAME`."""

    name: ClassVar[str]
    title: ClassVar[str]
    about: ClassVar[str]  # one line, for a GM who is choosing
    guns: ClassVar["Guns"]

    # How it reads.
    length: ClassVar[str] = "km"  # the unit of a weapon's range
    harm: ClassVar[str] = ""  # what a blow is counted in, if not Wounds
    words: ClassVar[Mapping[str, str]] = {}  # a regular expression in the kit's text, and its replacement
    extra_degrees: ClassVar[bool] = False  # a test is told by its Degrees after the first
    leaves_out: ClassVar[Mapping[str, frozenset[str]]] = {}  # by class, the fields that it has no use for
    unused_clauses: ClassVar[str]  # a regular expression for the codes of the other game's clauses
    clauses: ClassVar[Mapping[str, str]] = {}  # the clause to show, by the one that a shared order cites

    order_summaries: ClassVar[Mapping[str, str]] = {}  # by class, what a shared order does in this game

    # A Turn.
    turn_clause: ClassVar[str] = "I2"
    has_reactions: ClassVar[bool] = True  # leaving house actions aside
    one_action_each: ClassVar[bool] = False  # whatever the ruling of that name says
    points: ClassVar[tuple[str, ...]] = ("wrath", "glory", "ruin", "fate")
    costs: ClassVar[Mapping[str, tuple["Cost", ...]]] = {}  # by class, for orders that games share
    skills: ClassVar[Mapping[str, str]] = {}  # the d100 skill that takes the place of a role's pool
    tested: ClassVar[tuple[str, ...]] = ()  # the skills that its rules look for among a ship's own values

    # A ship's numbers, beyond those of the twelve actions.
    statistics: ClassVar[Mapping[str, str]] = {}  # the label of each field
    public: ClassVar[tuple[str, ...]] = ()  # the fields that every side sees
    scanned: ClassVar[tuple[str, ...]] = ()  # the fields that a scan shows

    # What a new scenario starts with.
    blank_ship: ClassVar[Mapping[str, int]] = {}
    stock: ClassVar[str] = "ships"  # the stock file whose ships its menus offer
    first_rulings: ClassVar[Mapping[str, object]] = {}
    first_actions: ClassVar[tuple["Action", ...]] = ()

    def __reduce__(self) -> tuple[object, ...]:
        return _game_named, (self.name,)

    @lru_cache(maxsize=1024)  # noqa: B019  (a game lasts as long as the program)
    def say(self, text: str) -> str:
        """One of the kit's own phrases in this game's words. Never give it what a user wrote."""
        said = text
        for pattern, own in self.words.items():
            said = re.sub(rf"(?:(?<!\w)|(?=\W))(?:{pattern})(?!\w)", own, said)
        return said[:1].upper() + said[1:] if text[:1].isupper() else said

    @cache  # noqa: B019
    def fields_of(self, cls: type["Checked"]) -> dict[str, "Field"]:
        """The fields that a form or a roster offers."""
        unused = {name for each in cls.__mro__ for name in self.leaves_out.get(each.__name__, ())}
        return {
            name: replace(field, kind=replace(field.kind, help=self.say(field.kind.help)))
            if self.words
            else field
            for name, field in cls.fields_in(self.name).items()
            if name not in unused
        }

    def weapon_fields(self, fields: dict[str, "Field"]) -> dict[str, "Field"]:
        """A weapon's fields as this game reads them."""
        return fields

    def implied(self, ship: "Ship") -> dict[str, object]:
        """What a ship has in those of this game's fields that it is not given."""
        return {}

    def has_clause(self, code: str) -> bool:
        return not re.fullmatch(self.unused_clauses, code)

    def has_order(self, kind: type["ShipOrder"]) -> bool:
        return kind.game in (None, self.name) or kind.is_house_rule()

    def crew_actions(self, ship: "Unit") -> int:
        """The Combat Actions of a ship whose officers do not have one each."""
        return ship.combat_allowance

    def check_turn(self, order: "ShipOrder", position: "Position", ship: "Unit") -> None:
        """Refuse an order for what the Turn has held so far, in any way that its cost does not cover."""

    def usual_officer(self, order: "ShipOrder", position: "Position", ship: "Unit") -> str | None:
        """Whom a form starts with, in a game where an order that names nobody goes to the crew."""
        return None

    def turn_left(self, ship: "Unit") -> list[tuple[str, int, int]]:
        """Each part of a Turn, with how many are left, and of how many."""
        raise NotImplementedError

    def tell_weapon(self, weapon: "Weapon") -> list[str]:
        raise NotImplementedError

    def record_order(self, order: "ShipOrder", ship: "Unit") -> None:
        """Keep whatever `check_turn` will need to know of an order that has been paid for."""

    def start_turn(self, scene: "Scene") -> None:
        """Whatever happens between any two Turns."""

    def handling(self, ship: "Unit") -> tuple["Term", ...]:
        """What a ship's state adds to its helm tests."""
        return ()

    def skill_modifiers(self, ship: "Unit", skill: str) -> tuple["Term", ...]:
        """What a ship adds to a house action's d100 test."""
        return ()

    def detection(self, ship: "Unit") -> int:
        return ship.detection or 0

    def most(self, unit: "Unit", statistic: str) -> int | None:
        """The most that a house action can raise one of this game's `statistics` to, if it has a limit."""
        return None

    def fire(self, scene: "Scene", ship: "Unit", fires: tuple["Fire", ...]) -> None:
        """Roll the shots of one order, which has been declared."""
        raise NotImplementedError

    def dodge(self, scene: "Scene", ship: "Unit", field: "Debris", officer: str | None) -> bool:
        """Make the test to pass through debris."""
        raise NotImplementedError

    def tell_debris(self, field: "Debris") -> str:
        """That test, in a few words."""
        return f"DN {field.dn}"

    def is_wrecked(self, position: "Position", unit: "Unit") -> bool:
        raise NotImplementedError

    def check_hurtable(self, unit: "Unit") -> None:
        """Refuse a target that has nothing to count damage against (T9)."""
        raise NotImplementedError

    def wound(self, scene: "Scene", unit: "Unit", wounds: int) -> None:
        """Harm a unit, and do whatever follows from the state that it is then in."""
        raise NotImplementedError

    def mend(self, scene: "Scene", unit: "Unit", wounds: int) -> None:
        raise NotImplementedError

    def refresh(self, unit: "Unit") -> None:
        """Work out whatever follows from a unit's numbers, with no word in the log."""

    def restore(self, ship: "Unit") -> None:
        """What port does, beyond B1."""

    def harm_kept(self, old: "Ship", new: "Ship") -> dict[str, object]:
        """This game's fields that keep a ship as hurt as it was, when a roster gives it new statistics."""
        return {}

    def nearly_wrecked(self, ship: "Ship") -> dict[str, int]:
        """The edit that leaves a ship with the most to mend, if it counts harm."""
        raise NotImplementedError

    def guesses(self, unit: "Unit") -> dict[str, int]:
        """What a side assumes of those `scanned` numbers that it has not learnt."""
        return {}

    def extremes(self, unit: "Unit") -> tuple["Unit", "Unit"]:
        """An enemy in a side's view, with its `scanned` numbers at their sturdiest and at their frailest."""
        return unit, unit

    def tell_scan(self, scan: "Scan") -> str:
        raise NotImplementedError

    def tell_health(self, unit: "Unit") -> str:
        """How hurt a unit is, as far as its viewer knows."""
        raise NotImplementedError

    def health(self, unit: "Unit") -> float | None:
        """The share of its Wounds or the like that it can still take, if its viewer knows that."""
        raise NotImplementedError

    def card_tiles(self, unit: "Unit") -> list[tuple[str, str]]:
        """The label and value of each further tile on a unit's card, as any side may see them."""
        return []

    def tell_state(self, unit: "Unit") -> list[str]:
        """Whatever is upon a unit that is not an effect."""
        return []


_MODULES = {TWELVE_ACTIONS: "twelve_actions", ROGUE_TRADER: "rogue_trader.game"}
GAME_NAMES = tuple(_MODULES)
# The game that each added field belongs to, listed here so that asking imports no game.
# A ship or weapon that is given any one of the MARKS belongs to that game.
SHIP_FIELDS = dict.fromkeys(
    ("armour", "void_shields", "hull_integrity", "max_hull_integrity"), ROGUE_TRADER
) | dict.fromkeys(("crew_rating", "crew_population", "morale"), ROGUE_TRADER)
SHIP_MARKS = {name: SHIP_FIELDS[name] for name in ("armour", "hull_integrity", "crew_rating")}
WEAPON_MARKS = dict.fromkeys(("kind", "strength", "crit", "mount"), ROGUE_TRADER)


class _Games(dict[str, Game]):
    """A game is built from orders, which ask for the game, so each is imported when it is first wanted."""

    def __missing__(self, name: str) -> Game:
        return self.setdefault(name, import_module(f"{__package__}.{_MODULES[name]}").GAME)


GAMES = _Games()


def _game_named(name: str) -> Game:
    return GAMES[name]
