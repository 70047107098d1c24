"""The opening position."""

from collections.abc import Iterable, Mapping
from typing import Any

from frozendict import frozendict

from voidnb.dice.live import LiveDice

from .features import Body, Debris, Goal
from .fields import Field
from .gm import Feature, check_new, place
from .kinds import Keyed, Many, Nested, OneOf
from .limits import FEATURES
from .own_actions import Action
from .position import Position, Scene
from .rulings import Rulings
from .ships import STOCK_CRAFT, Craft, Ship
from .sight import look_all_round
from .terms import TERMS
from .turn_order import roll_initiative, unrolled
from .turns import pass_turn, reorder

# What a position holds besides its units and terms, as given in code or in a file.
SETTING = {
    "rulings": Field("rulings", Nested(Rulings)),
    "craft": Field("craft", Keyed(OneOf(tuple(STOCK_CRAFT)), Nested(Craft))),
    "debris": Field("debris", Many(Nested(Debris), FEATURES)),
    "bodies": Field("bodies", Many(Nested(Body), FEATURES)),
    "goals": Field("goals", Many(Nested(Goal), FEATURES)),
    "actions": Field("actions", Many(Nested(Action), FEATURES)),
}


def opening(
    pieces: Iterable[Ship | Feature], rulings: Rulings, craft: Mapping[str, Craft], **terms: Any
) -> Position:
    """Place everything, let the lookouts report, and start the first ship's Turn. See also `TERMS`."""
    own_craft = SETTING["craft"].read(craft)
    empty = Position({}, 1, "", rulings, STOCK_CRAFT | own_craft, (), (), (), None)
    scene = Scene.without_dice(empty)
    for piece in pieces:
        check_new(scene, piece)
        place(scene, piece)
    if not scene.ships():
        raise ValueError("A battle needs at least one ship in play. Give it a list of Ships.")
    for name, value in terms.items():
        if value is not None:
            setattr(scene, name, TERMS[name].read(value))
    points = {scene.check_side(side): own for side, own in scene.points.items()}
    if len(points) < len(scene.points):
        raise ValueError("points names a side twice. Give each side once.")
    scene.points = frozendict({side: own for side, own in points.items() if own})
    look_all_round(scene)
    pass_turn(scene)
    return scene.position()


def with_order_rolled(position: Position, seed: int) -> Position:
    """An opening, once its Turn order has been rolled, if it is to be (I1)."""
    if not unrolled(position):
        return position
    scene = Scene.of(position, LiveDice(lambda need: need.roll(repr((seed, need.key))), lambda roll: None))
    roll_initiative(scene)
    reorder(scene)
    return scene.position(position)


def with_order_unrolled(position: Position) -> Position:
    """A position in which no ship has acted, as it was before that roll, for another game to make its own."""
    if position.rulings.turn_order != "rolled" or position.round > 1:
        return position
    if any(unit.last_round and not unit.lapsed for unit in position.units.values()):
        return position
    scene = Scene.without_dice(position)
    for unit in scene.units.values():
        unit.initiative = 0
    reorder(scene)
    return scene.position(position)
