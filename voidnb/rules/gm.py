"""The GM's own orders: changing the board, the order of Turns and the rulings, and resting (T1, B1)."""

from collections.abc import Mapping
from typing import Annotated, Any

from frozendict import frozendict
from msgspec.structs import asdict, replace

from . import limits
from .actions.craft import check_room
from .actions.evasion import fall_silent
from .errors import IllegalOrder, remedy
from .events import Note
from .features import Body, Debris, Goal
from .fields import Checked, Field, Flag, Kind, Name, Part, Whole, field_named, fields_of
from .goals import judge_goals
from .harm import is_wrecked, wound
from .orders import Order
from .position import Position, Scene
from .rulings import Rulings
from .ships import Ship
from .sight import look_out, reveal
from .turns import check_next, close_turn, pass_turn, start_turn, yet_to_act
from .units import Unit, enlist

Feature = Debris | Body | Goal
PIECES: dict[str, type[Checked]] = {"ship": Ship, "debris": Debris, "body": Body, "goal": Goal}
_SHELVES = {Debris: "debris", Body: "bodies", Goal: "goals"}

# Beyond a ship's own fields, the GM can overrule what it has left and what it is under.
STATE_FIELDS = {
    **{
        name: Field(name, Flag(), False, False)
        for name in ("movement", "simple", "reflexive", "forfeits", "escaped")
    },
    **{
        name: Field(name, Whole(0, limits.POOL), False, 0)
        for name in ("combat", "evading", "hardened", "screen")
    },
}
_CRAFT_FIELDS = ("speed", "defence", "resilience", "max_wounds", "crew", "weapons", "wounds", "hidden")
_CRAFT_FIELDS += ("x", "y", "heading", "values", "notes", "movement")  # type: ignore[assignment]


class GMOrder(Order, frozen=True):
    """An order that no ship gives or pays for."""

    def check(self, position: Position) -> None:
        """Raise `IllegalOrder` if it makes no sense here."""

    def resolve(self, scene: Scene) -> None:
        raise NotImplementedError

    def admit(self, position: Position, by: str | None = None) -> None:
        if by is not None:
            raise IllegalOrder(f"{self.title} is the GM's order, not a ship's. Leave out by=.")
        self.check(position)

    def play(self, scene: Scene, by: str | None = None) -> None:
        self.admit(scene, by)
        self.resolve(scene)
        judge_goals(scene)

    def note(self, scene: Scene, words: str, *facts: str) -> None:
        scene.events.append(Note("", self.clause, words, facts, "gm"))


def features_of(position: Position) -> dict[str, Feature]:
    return {each.name: each for each in (*position.debris, *position.bodies, *position.goals)}  # type: ignore[attr-defined, misc]


def piece_named(position: Position, name: str) -> Unit | Feature:
    pieces: dict[str, Unit | Feature] = {**features_of(position), **position.units}
    if name not in pieces:
        raise IllegalOrder(f"Nothing on the map is named {name!r}. {remedy(name, pieces)}")
    return pieces[name]


def check_new(position: Position, piece: Ship | Feature) -> None:
    """Refuse a name that is taken, a full map, or a goal about ships that are not there."""
    if piece.name in position.units or piece.name in features_of(position):
        raise IllegalOrder(f"Two things are named {piece.name!r}. Rename one, say to '{piece.name} II'.")
    if isinstance(piece, Ship):
        check_room(position)
    elif len(getattr(position, _SHELVES[type(piece)])) >= limits.FEATURES:
        raise IllegalOrder(f"A battle holds at most {limits.FEATURES} of these. Remove one first.")
    if isinstance(piece, Goal):
        if piece.side not in position.sides():
            raise IllegalOrder(f"No side is named {piece.side!r}. {remedy(piece.side, position.sides())}")
        for name in piece.ships:
            position.unit(name)


def place(scene: Scene, piece: Ship | Feature) -> None:
    if not isinstance(piece, Ship):
        shelf = _SHELVES[type(piece)]
        setattr(scene, shelf, (*getattr(scene, shelf), piece))
        return
    unit = scene.units[piece.name] = enlist(piece)
    if unit.silent:
        fall_silent(unit, unit.silent, scene.rulings)
        unit.power, unit.under_way = "half", False
    unit.destroyed = is_wrecked(scene, unit)


def _swap_feature(scene: Scene, old: Feature, *new: Feature) -> None:
    shelf = _SHELVES[type(old)]
    kept = (each for feature in getattr(scene, shelf) for each in (new if feature is old else (feature,)))
    setattr(scene, shelf, tuple(kept))


class Piece(Kind, frozen=True):
    def read(self, value: object) -> Checked:
        if isinstance(value, Mapping) and len(value) == 1 and (kind := next(iter(value))) in PIECES:
            return Part(PIECES[kind]).read(value[kind])
        if not isinstance(value, Ship | Debris | Body | Goal):
            raise ValueError(f"cannot be {value!r:.80}. Give a Ship, Debris, Body or Goal.")
        return value


class Add(GMOrder, frozen=True):
    """Put a ship, debris field, body or goal into the battle. A ship acts last in this Round."""

    title = "Add"
    clause = "GM"

    piece: Annotated[Ship | Debris | Body | Goal, Piece()]

    def to_plain(self) -> dict[str, Any]:
        return {"order": "Add", "piece": {type(self.piece).__name__.lower(): self.piece.to_plain()}}

    def check(self, position: Position) -> None:
        check_new(position, self.piece)

    def resolve(self, scene: Scene) -> None:
        place(scene, self.piece)
        self.note(scene, "The GM adds $1.", self.piece.name)
        if isinstance(self.piece, Ship):
            look_out(scene, scene.units[self.piece.name])


class Remove(GMOrder, frozen=True):
    """Take something off the map, as if it had never been there. A ship takes its craft with it."""

    title = "Remove"
    clause = "GM"

    name: Annotated[str, Name(of="any")]

    def check(self, position: Position) -> None:
        piece_named(position, self.name)
        if self.name == position.active and all(ship.name == self.name for ship in position.ships()):
            raise IllegalOrder(f"No other ship is in play to take {self.name}'s Turn. Add one first.")

    def resolve(self, scene: Scene) -> None:
        piece = piece_named(scene, self.name)
        self.note(scene, "The GM removes $1.", self.name)
        if not isinstance(piece, Unit):
            _swap_feature(scene, piece)
            return
        scene.units = {
            name: unit for name, unit in scene.units.items() if self.name not in (name, unit.mother)
        }
        if scene.active == self.name:
            pass_turn(scene)


class Changes(Kind, frozen=True):
    def read(self, value: object) -> frozendict[str, Any]:
        if not isinstance(value, Mapping) or not value:
            raise ValueError(f"cannot be {value!r:.80}. Name at least one field, such as wounds=3.")
        known = {**fields_of(Goal), **fields_of(Body), **fields_of(Debris), **fields_of(Ship), **STATE_FIELDS}
        fields = [known.get(key) or field_named(Ship, key) for key in value]
        return frozendict({f.name: f.read(new) for f, new in zip(fields, value.values(), strict=True)})


class Edit(GMOrder, frozen=True):
    """Change any field of a unit, debris field, body or goal: `Edit("Gutrippa", wounds=3, x=10)`."""

    title = "Edit"
    clause = "GM"

    target: Annotated[str, Name(of="any")]
    changes: Annotated[frozendict[str, Any], Changes()]

    @classmethod
    def arrange(cls, args: tuple[Any, ...], named: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        if len(args) > 1 or "changes" in named:
            return args, named
        own = {key: value for key, value in named.items() if key == "target"}
        return args, own | {"changes": {key: value for key, value in named.items() if key not in own}}

    def _edited(self, position: Position) -> Unit | Feature:
        piece = piece_named(position, self.target)
        name = self.changes.get("name", self.target)
        if name != self.target and (name in position.units or name in features_of(position)):
            raise IllegalOrder(f"Two things would be named {name!r}. Choose another name.")
        try:
            return self._edited_unit(piece) if isinstance(piece, Unit) else piece.but(**self.changes)
        except ValueError as error:
            raise IllegalOrder(str(error)) from None

    def _edited_unit(self, unit: Unit) -> Unit:
        if unit.kind != "ship":
            if others := [name for name in self.changes if name not in _CRAFT_FIELDS]:
                raise ValueError(f"A {unit.kind} has no {others[0]!r}. {remedy(others[0], _CRAFT_FIELDS)}")
            return replace(unit, **self.changes)
        profile = {name: getattr(unit, name) for name in fields_of(Ship)}
        if self.changes.get("hangar", unit.hangar) != unit.hangar:
            profile["squadrons"] = None
        profile |= {name: value for name, value in self.changes.items() if name not in STATE_FIELDS}
        state = {name: value for name, value in self.changes.items() if name in STATE_FIELDS}
        return replace(unit, **asdict(Ship(**profile)), **state)

    def check(self, position: Position) -> None:
        self._edited(position)

    def resolve(self, scene: Scene) -> None:
        old, new = piece_named(scene, self.target), self._edited(scene)
        changes = ", ".join(f"{name} to {_shown(getattr(new, name))}" for name in self.changes)
        self.note(scene, "The GM sets $1's $2.", self.target, changes)
        if isinstance(old, Unit) and isinstance(new, Unit):
            _settle_unit(scene, old, new)
        elif not isinstance(old, Unit) and not isinstance(new, Unit):
            _swap_feature(scene, old, new)


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {item}" for key, item in value.items()) or "none"
    if isinstance(value, tuple):
        return " and ".join(str(getattr(item, "name", item)) for item in value) or "none"
    return f"{value:g}" if isinstance(value, float) else "none" if value is None else str(value)


def _settle_unit(scene: Scene, old: Unit, unit: Unit) -> None:
    """Put an edited unit on the map, with everything that follows from its new fields."""
    scene.units = {each.name: each for each in (unit if u is old else u for u in scene.units.values())}
    for craft in scene.units.values():
        if craft.mother == old.name:
            craft.mother, craft.side = unit.name, unit.side
    if unit.name != old.name:
        scene.active = unit.name if scene.active == old.name else scene.active
        scene.goals = tuple(
            goal.but(ships=[unit.name if name == old.name else name for name in goal.ships])
            for goal in scene.goals
        )
    if unit.silent:
        fall_silent(unit, unit.silent, scene.rulings)
    if (unit.power, unit.velocity) != (old.power, old.velocity):
        unit.under_way = unit.velocity > 0 and unit.power == "full"
    if unit.hidden != old.hidden:
        unit.lurking, unit.seen_by = unit.hidden, ()
    if unit.name == scene.active and unit.combat == old.combat:
        unit.combat = max(0, unit.combat + unit.combat_allowance - old.combat_allowance)
    mother = scene.units.get(unit.mother)
    if mother is None or mother.in_play:
        unit.destroyed = unit.destroyed and is_wrecked(scene, unit)
    for craft in scene.craft_of(unit) if unit.escaped else ():
        craft.escaped = True
    wound(scene, unit, 0)
    if unit.in_play:
        look_out(scene, unit)


class Reveal(GMOrder, frozen=True):
    """Show a hidden unit to one side, or to all."""

    title = "Reveal"
    clause = "B3"

    name: Annotated[str, Name(of="unit")]
    to: Annotated[str | None, Name(of="side", help="With none, every side")] = None

    def check(self, position: Position) -> None:
        unit = position.unit(self.name)
        if self.to is not None and self.to not in position.sides():
            raise IllegalOrder(f"No side is named {self.to!r}. {remedy(self.to, position.sides())}")
        if not unit.hidden or (self.to and unit.visible_to(self.to)):
            raise IllegalOrder(f"{self.name} is in plain sight already. Choose a hidden unit.")

    def resolve(self, scene: Scene) -> None:
        unit = scene.units[self.name]
        reveal(scene, unit, [self.to] if self.to else scene.sides())
        unit.lurking = unit.lurking and unit.hidden
        self.note(scene, "The GM reveals $1 to $2.", self.name, self.to or "everyone")


class GiveTurn(GMOrder, frozen=True):
    """Let another ship go first, while the present one has still done nothing."""

    title = "Give the Turn"
    clause = "T1"

    ship: Annotated[str, Name(of="ship")]

    def check(self, position: Position) -> None:
        if position.units[position.active].lapsed is None:
            raise IllegalOrder(
                f"{position.active} has begun its Turn (T1). "
                f"End it, and name who goes next: end_turn(next={self.ship!r})."
            )
        check_next(position, self.ship, yet_to_act(position))

    def resolve(self, scene: Scene) -> None:
        waiting = scene.units[scene.active]
        for name, value in asdict(waiting.lapsed).items() if waiting.lapsed else ():
            setattr(waiting, name, value)
        close_turn(waiting)
        start_turn(scene, scene.units[self.ship])
        self.note(scene, "The GM gives the Turn to $1.", self.ship)


class SetRulings(GMOrder, frozen=True):
    """Play on under other rulings."""

    title = "Change the rulings"
    clause = "GM"

    rulings: Annotated[Rulings, Part(Rulings)]

    def resolve(self, scene: Scene) -> None:
        old, scene.rulings = asdict(scene.rulings), self.rulings
        changes = [
            f"{name} is {_shown(new)}" for name, new in asdict(self.rulings).items() if new != old[name]
        ]
        facts = ("; ".join(changes) or "nothing changes",)
        scene.events.append(Note("", self.clause, "The GM rules that $1.", facts, "all"))
        for unit in scene.units.values():
            if unit.in_play:
                wound(scene, unit, 0)


class Respite(GMOrder, frozen=True):
    """Land the surviving squadrons, and replace lost ones, up to half a hangar."""

    title = "Respite"
    clause = "B1"

    ship: Annotated[str | None, Name(of="ship", help="With none, every ship")] = None

    def check(self, position: Position) -> None:
        if self.ship and ((unit := position.unit(self.ship)).kind != "ship" or unit.destroyed):
            raise IllegalOrder(f"{self.ship} is not a ship that can rest (B1). Choose one that survives.")

    def resolve(self, scene: Scene) -> None:
        self.note(scene, "The GM calls a rest: $1.", self.title)
        for ship in list(scene.units.values()):
            if ship.kind == "ship" and not ship.destroyed and self.ship in (None, ship.name):
                self.rest(scene, ship)

    def rest(self, scene: Scene, ship: Unit) -> None:
        squadrons = _recall(scene, ship, "squadron")
        survivors = sum(not squadron.destroyed for squadron in squadrons)
        ship.squadrons = min(ship.capacity, ship.squadrons + survivors + ship.capacity // 2)
        if ship.hangar:
            scene.events.append(Note(ship.name, "B1", "$unit has $1 squadron(s) aboard.", (ship.squadrons,)))


class Port(Respite, frozen=True):
    """Restore everything: Wounds, systems, shields, squadrons and probes."""

    title = "Port"

    def rest(self, scene: Scene, ship: Unit) -> None:
        _recall(scene, ship, "squadron", "probe")
        ship.wounds, ship.damaged, ship.shields, ship.squadrons = 0, (), "working", ship.capacity
        ship.probes, ship.probes_launched = min(limits.LIST, ship.probes + ship.probes_launched), 0
        scene.events.append(Note(ship.name, "B1", "$unit is fully restored in port."))


def _recall(scene: Scene, ship: Unit, *kinds: str) -> list[Unit]:
    names = [name for name, unit in scene.units.items() if unit.mother == ship.name and unit.kind in kinds]
    return [scene.units.pop(name) for name in names]
