"""Changing any field of anything on the map."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

from frozendict import frozendict
from msgspec.structs import replace

from voidnb.rules import limits
from voidnb.rules.actions.evasion import fall_silent
from voidnb.rules.effects import STOCK_EFFECTS, Effect, in_order
from voidnb.rules.errors import IllegalOrder, remedy
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import Arguments, Field, field_named, fields_of
from voidnb.rules.harm import is_wrecked, wound
from voidnb.rules.kinds import Flag, Keyed, Kind, Many, Name, Nested, Whole
from voidnb.rules.mat import check_on_mat
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position, Scene
from voidnb.rules.ships import Profile, Ship
from voidnb.rules.sight import look_out
from voidnb.rules.turns import reorder
from voidnb.rules.units import Unit

from .board import (
    Feature,
    GMOrder,
    check_action,
    check_goal,
    features_of,
    piece_named,
    swap_feature,
    with_sides_spelt,
)
from .edit_words import tell_edit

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
    "initiative": Field("initiative", Whole(0, limits.POOL), False, 0),
    "effects": Field("effects", Many(Nested(Effect)), False, ()),
}
_CRAFT_FIELDS = ["speed", "defence", "resilience", "max_wounds", "crew", "weapons", "wounds", "hidden"]
_CRAFT_FIELDS += ["x", "y", "heading", "values", "notes", "movement", "effects"]


class Changes(Kind, frozen=True):
    def read(self, value: object) -> frozendict[str, Any]:
        if not isinstance(value, Mapping) or not value:
            raise ValueError(f"cannot be {value!r:.80}. Name at least one field, such as wounds=3.")
        known = {
            **fields_of(Action),
            **fields_of(Goal),
            **fields_of(Body),
            **fields_of(Debris),
            **fields_of(Ship),
            **STATE_FIELDS,
        }
        fields = [known.get(key) or field_named(Ship, key) for key in value]
        return frozendict(
            {f.name: _read_change(f, new) for f, new in zip(fields, value.values(), strict=True)}
        )


def _read_change(field: Field, new: object) -> Any:
    """A change to a table names only the entries that change, and None removes one."""
    if not (isinstance(field.kind, Keyed) and isinstance(new, Mapping)):
        return field.read(new)
    if not new:
        raise ValueError(f"cannot be an empty {field.name}. To remove an entry, give it as None.")
    keys = Field(field.name, field.kind.keys)
    gone = {keys.read(key): None for key, item in new.items() if item is None}
    return frozendict(gone) | field.read({key: item for key, item in new.items() if item is not None})


def _merged(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    spelling = {key.casefold(): key for key in old}
    named = {key if key in old else spelling.get(key.casefold(), key): new for key, new in changes.items()}
    return {key: item for key, item in {**old, **named}.items() if item is not None}


def changes_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The changes for an `Edit` that turns these fields into those, for a form that shows whole tables."""
    return {
        name: dict.fromkeys(old[name]) | dict(value) if isinstance(old.get(name), Mapping) else value
        for name, value in new.items()
        if name not in old or value != old[name]
    }


class Edit(GMOrder, frozen=True):
    """Change any field of a unit, debris field, body, goal or action: `Edit("Gutrippa", wounds=3, x=10)`.

    In `values` and `pools`, only the entries named change, and None removes one.
    """

    title = "Edit"
    clause = "GM"

    target: Annotated[str, Name(of="any")]
    changes: Annotated[frozendict[str, Any], Changes()]

    if TYPE_CHECKING:

        def __init__(self, target: str, *whole: Mapping[str, Any], **changes: Any) -> None: ...

    @staticmethod
    def arrange(args: tuple[Any, ...], named: dict[str, Any]) -> Arguments:
        if len(args) > 1 or "changes" in named:
            return args, named
        own = {key: value for key, value in named.items() if key == "target"}
        return args, own | {"changes": {key: value for key, value in named.items() if key not in own}}

    def _edited(self, position: Position) -> Unit | Feature:
        piece = piece_named(position, self.target)
        name = self.changes.get("name", self.target)
        if name != self.target and (name in position.units or name in features_of(position)):
            raise IllegalOrder(f"Two things would be named {name!r}. Choose another name.")
        # The ship's own spelling does not count, so that a side of one ship can be respelt.
        sides = [u.side for u in position.units.values() if self.target not in (u.name, u.mother)]
        try:
            if isinstance(piece, Unit):
                return self._edited_unit(piece, sides)
            return with_sides_spelt(piece.but(**self._applied_to(piece)), sides)
        except ValueError as error:
            raise IllegalOrder(str(error)) from None

    def _applied_to(self, piece: Unit | Feature) -> dict[str, Any]:
        return {
            name: frozendict(_merged(getattr(piece, name, {}), new)) if isinstance(new, Mapping) else new
            for name, new in self.changes.items()
        }

    def _edited_unit(self, unit: Unit, sides: list[str]) -> Unit:
        changes = self._applied_to(unit)
        if "effects" in changes:
            unit = replace(unit, effects=in_order(changes.pop("effects")))
        if unit.kind != "ship":
            if others := [name for name in self.changes if name not in _CRAFT_FIELDS]:
                raise ValueError(f"A {unit.kind} has no {others[0]!r}. {remedy(others[0], _CRAFT_FIELDS)}")
            return replace(unit, **changes)
        profile = {name: getattr(unit, name) for name in fields_of(Ship)}
        if self.changes.get("hangar", unit.hangar) != unit.hangar:
            profile["squadrons"] = None
        profile |= {name: value for name, value in changes.items() if name not in STATE_FIELDS}
        ship = with_sides_spelt(Ship(**profile), sides if "side" in changes else ())
        edited = replace(unit, **{name: getattr(ship, name) for name in Profile.__struct_fields__})
        for name in changes.keys() & {*STATE_FIELDS, *STOCK_EFFECTS}:
            setattr(edited, name, changes[name])
        return edited

    def check(self, position: Position) -> None:
        new = self._edited(position)
        if isinstance(new, Unit) and new.in_play and position.rulings.squares:
            check_on_mat(new)
        if isinstance(new, Goal):
            check_goal(position, new, replacing=self.target)
        elif isinstance(new, Action):
            check_action(position, new)
        elif isinstance(new, Unit) and new.hangar is None:
            flying = position.craft_of(position.units[self.target])
            if any(craft.kind == "squadron" for craft in flying):
                raise IllegalOrder(
                    f"{self.target} has squadrons in flight, and needs a hangar to direct them (A4). "
                    "Remove them first, or mark its hangar bay as damaged."
                )

    def resolve(self, scene: Scene) -> None:
        old, new = piece_named(scene, self.target), self._edited(scene)
        self.note(scene, "The GM edits $1: $2.", self.target, tell_edit(new, self.changes))
        if isinstance(old, Unit) and isinstance(new, Unit):
            _settle_unit(scene, old, new)
        elif not isinstance(old, Unit) and not isinstance(new, Unit):
            swap_feature(scene, old, new)
        if isinstance(old, Action):
            for ship in scene.units.values():
                ship.used = tuple(
                    replace(use, action=new.name) if use.action == old.name else use for use in ship.used
                )


def _rename_side(scene: Scene, old: str, new: str) -> None:
    """A side of one ship keeps all that it has when that ship is given a side that is new."""

    def renamed(side: str) -> str:
        return new if side == old else side

    scene.points = frozendict({renamed(side): counts for side, counts in scene.points.items()})
    scene.goals = tuple(goal.but(side=renamed(goal.side)) for goal in scene.goals)
    scene.actions = tuple(action.but(sides=list(map(renamed, action.sides))) for action in scene.actions)
    scene.bodies = tuple(body.but(analysed_by=list(map(renamed, body.analysed_by))) for body in scene.bodies)
    scene.victor = scene.victor and renamed(scene.victor)
    for unit in scene.units.values():
        unit.seen_by = tuple(map(renamed, unit.seen_by))
        unit.scans = tuple(replace(scan, side=renamed(scan.side)) for scan in unit.scans)
        unit.effects = in_order(replace(e, side=e.side and renamed(e.side)) for e in unit.effects)


def _settle_unit(scene: Scene, old: Unit, unit: Unit) -> None:
    """Put an edited unit on the map, with everything that follows from its new fields."""
    others = {each.side for each in scene.units.values() if old.name not in (each.name, each.mother)}
    is_renaming = unit.side != old.side and others.isdisjoint((old.side, unit.side))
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
        scene.actions = tuple(
            action.but(ships=[unit.name if name == old.name else name for name in action.ships])
            for action in scene.actions
        )
    for effect in unit.effects:
        if old.effect(effect.name, effect.side) is None:
            scene.put(unit, effect)  # a new one does not count the Turn that is under way
    if unit.silent:
        fall_silent(unit, unit.silent, scene.rulings)
    if (unit.power, unit.velocity) != (old.power, old.velocity):
        unit.under_way = unit.velocity > 0 and unit.power == "full"
    if unit.hidden != old.hidden:
        unit.lurking, unit.seen_by = unit.hidden, ()
    if unit.name == scene.active and unit.combat == old.combat:
        more = unit.combat_actions_under(scene.rulings) - old.combat_actions_under(scene.rulings)
        unit.combat = max(0, unit.combat + more)
    if is_renaming:
        _rename_side(scene, old.side, unit.side)
    if unit.destroyed:
        scene.rulings.game.refresh(unit)
    mother = scene.units.get(unit.mother)
    if mother is None or mother.in_play:
        unit.destroyed = unit.destroyed and is_wrecked(scene, unit)
    for craft in scene.craft_of(unit) if unit.escaped else ():
        craft.escaped = True
    wound(scene, unit, 0)
    if unit.in_play:
        look_out(scene, unit)
    if unit.initiative != old.initiative:
        reorder(scene)
