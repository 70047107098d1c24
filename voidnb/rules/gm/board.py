"""Adding things to the map, and taking them off it."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, TypeVar, cast

from voidnb.rules import limits
from voidnb.rules.actions.craft import check_room
from voidnb.rules.actions.evasion import fall_silent
from voidnb.rules.errors import IllegalOrder, plain, remedy
from voidnb.rules.events import Note
from voidnb.rules.features import Body, Debris, Goal
from voidnb.rules.fields import Checked
from voidnb.rules.goals import judge_goals
from voidnb.rules.harm import is_wrecked
from voidnb.rules.kinds import Kind, Name, Nested
from voidnb.rules.mat import check_on_mat
from voidnb.rules.numbers import STATISTICS, statistic_named, value_named
from voidnb.rules.orders import ORDERS, Order, ShipOrder
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position, Scene, as_spelt
from voidnb.rules.ships import Ship
from voidnb.rules.sight import look_out
from voidnb.rules.turn_order import roll_initiative
from voidnb.rules.turns import pass_turn
from voidnb.rules.units import Unit, enlist

Feature = Debris | Body | Goal | Action
PIECES: dict[str, type[Checked]] = {
    "ship": Ship,
    "debris": Debris,
    "body": Body,
    "goal": Goal,
    "action": Action,
}
_SHELVES = {Debris: "debris", Body: "bodies", Goal: "goals", Action: "actions"}
P = TypeVar("P", bound=Checked)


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
        self.carry_out(scene, self.resolve)
        judge_goals(scene)

    def note(self, scene: Scene, words: str, *facts: str) -> None:
        scene.events.append(Note("", self.clause, words, facts, "gm"))


def features_of(position: Position) -> dict[str, Feature]:
    features: list[Feature] = [*position.debris, *position.bodies, *position.goals, *position.actions]
    return {each.name: each for each in features}


def piece_named(position: Position, name: str) -> Unit | Feature:
    pieces: dict[str, Unit | Feature] = {**features_of(position), **position.units}
    if name not in pieces:
        raise IllegalOrder(f"Nothing on the map is named {name!r}. {remedy(name, pieces)}")
    return pieces[name]


def with_sides_spelt(piece: P, sides: Collection[str]) -> P:
    """The piece, with each side that it names spelt as in `sides`. A ship with no side stays its own."""
    if isinstance(piece, Body) and piece.analysed_by:
        return piece.but(analysed_by=[as_spelt(side, sides) for side in piece.analysed_by])
    if isinstance(piece, Action) and piece.sides:
        return piece.but(sides=[as_spelt(side, sides) for side in piece.sides])
    if isinstance(piece, Ship | Goal) and piece.side != piece.name:
        side = as_spelt(piece.side, sides)
        return cast(P, piece if side == piece.side else piece.but(side=side))
    return piece


def check_new(position: Position, piece: Ship | Feature) -> None:
    """Refuse a name that is taken, a full map, or a goal about ships that are not there."""
    piece = with_sides_spelt(piece, position.sides())
    if isinstance(piece, Goal):
        check_goal(position, piece)
    if isinstance(piece, Action):
        check_action(position, piece)
    if piece.name in position.units or piece.name in features_of(position):
        raise IllegalOrder(f"Two things are named {piece.name!r}. Rename one, say to '{piece.name} II'.")
    if isinstance(piece, Ship):
        check_room(position)
        if position.rulings.squares:
            check_on_mat(piece)
    elif len(getattr(position, _SHELVES[type(piece)])) >= limits.FEATURES:
        raise IllegalOrder(f"A battle holds at most {limits.FEATURES} of these. Remove one first.")


def check_goal(position: Position, goal: Goal, replacing: str = "") -> None:
    position.check_side(goal.side)
    for name in goal.ships:
        position.unit(name)
    if goal.name != replacing and any(other.name == goal.name for other in position.goals):
        raise IllegalOrder(
            f"{goal.side} has a {goal.kind!r} goal already, and a side has one of each kind. "
            "Name all the ships in that one, and set its count."
        )


def check_action(position: Position, action: Action) -> None:
    """Refuse an action with a slip that would leave it with nobody, or doing nothing."""
    game = position.rulings.game
    kinds = (kind for kind in ORDERS.values() if not issubclass(kind, ShipOrder) or game.has_order(kind))
    if any(plain(action.name) == plain(kind.title) for kind in kinds if not kind.is_house_rule()):
        raise IllegalOrder(f"{action.name!r} is one of the kit's own orders. Give the action another name.")
    for name in action.ships:
        position.unit(name)
    for side in action.sides:
        position.check_side(side)
    units = position.units.values()
    for name in action.numbers_changed:
        is_statistic = statistic_named(name) or plain(name) in map(plain, game.statistics)
        if not (is_statistic or any(value_named(unit, name) for unit in units)):
            known = dict.fromkeys(
                [*STATISTICS, *game.statistics, *(value for unit in units for value in unit.values)]
            )
            raise IllegalOrder(
                f"{action.name} changes {name!r}, but no ship has a number of that name. "
                f"{remedy(name, known)} Or give it to a ship, as one of its own values."
            )


def place(scene: Scene, piece: Ship | Feature) -> None:
    piece = with_sides_spelt(piece, scene.sides())
    if not isinstance(piece, Ship):
        shelf = _SHELVES[type(piece)]
        setattr(scene, shelf, (*getattr(scene, shelf), piece))
        return
    unit = scene.units[piece.name] = enlist(piece)
    if unit.silent:
        fall_silent(unit, unit.silent, scene.rulings)
        unit.power, unit.under_way = "half", False
    unit.destroyed = is_wrecked(scene, unit)


def swap_feature(scene: Scene, old: Feature, *new: Feature) -> None:
    shelf = _SHELVES[type(old)]
    kept = (each for feature in getattr(scene, shelf) for each in (new if feature is old else (feature,)))
    setattr(scene, shelf, tuple(kept))


def remove_unit(scene: Scene, gone: str) -> None:
    """Take a unit and its craft off the map, and its name out of every goal and action."""
    scene.units = {name: unit for name, unit in scene.units.items() if gone not in (name, unit.mother)}
    for goal in scene.goals:
        if (kept := goal.among(scene.units)) is not goal:
            swap_feature(scene, goal, *filter(None, [kept]))
    for action in scene.actions:
        if gone in action.ships:
            left = [name for name in action.ships if name != gone]
            # An action that names nobody is everyone's, so it goes with the last ship that had it.
            swap_feature(
                scene, action, *[action.but(ships=left)] * bool(left or action.sides or action.traits)
            )


class Piece(Kind, frozen=True):
    def read(self, value: object) -> Checked:
        if isinstance(value, Mapping) and len(value) == 1 and (kind := next(iter(value))) in PIECES:
            return Nested(PIECES[kind]).read(value[kind])
        if not isinstance(value, Ship | Feature):
            raise ValueError(f"cannot be {value!r:.80}. Give a Ship, Debris, Body, Goal or Action.")
        return value


class Add(GMOrder, frozen=True):
    """Put a ship, debris field, body, goal or action into the battle. A ship waits its Turn (T1, I1)."""

    title = "Add"
    clause = "GM"

    piece: Annotated[Ship | Feature, Piece()]

    def to_plain(self) -> dict[str, Any]:
        return {"order": "Add", "piece": {type(self.piece).__name__.lower(): self.piece.to_plain()}}

    def check(self, position: Position) -> None:
        check_new(position, self.piece)

    def resolve(self, scene: Scene) -> None:
        place(scene, self.piece)
        self.note(scene, "The GM adds $1.", with_sides_spelt(self.piece, scene.sides()).name)
        if isinstance(self.piece, Ship):
            ship = scene.units[self.piece.name]
            if scene.rulings.turn_order != "listed":
                ship.last_round = scene.round
                roll_initiative(scene)
            look_out(scene, ship)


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
            swap_feature(scene, piece)
            return
        remove_unit(scene, self.name)
        if scene.active == self.name:
            pass_turn(scene)
