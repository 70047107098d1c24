"""The opening position."""

from collections.abc import Iterable, Mapping

from voidnb.dice.live import LiveDice

from .fields import Field
from .gm import Feature, check_new, place
from .kinds import Keyed, Nested, OneOf
from .position import Position, Scene
from .rulings import Rulings
from .ships import STOCK_CRAFT, Craft, Ship
from .sight import look_all_round
from .turns import pass_turn


def opening(pieces: Iterable[Ship | Feature], rulings: Rulings, craft: Mapping[str, Craft]) -> Position:
    """Place everything, let the lookouts report, and start the first ship's Turn."""
    own_craft = Field("craft", Keyed(OneOf(tuple(STOCK_CRAFT)), Nested(Craft))).read(craft)
    empty = Position({}, 1, "", rulings, STOCK_CRAFT | own_craft, (), (), (), None)
    scene = Scene.of(empty, LiveDice(lambda need: need.roll(""), lambda roll: None))  # never asked
    for piece in pieces:
        check_new(scene, piece)
        place(scene, piece)
    if not scene.ships():
        raise ValueError("A battle needs at least one ship in play. Give it a list of Ships.")
    look_all_round(scene)
    pass_turn(scene)
    return scene.position()
