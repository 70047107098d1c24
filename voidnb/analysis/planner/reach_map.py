"""`battle.reach`: each place where the active ship can end this Turn, by the best chance of getting there."""

from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from voidnb.battle.perspective import Perspective
from voidnb.battle.words import number, percent
from voidnb.display import BUNDLES, PLOTS, Bundle
from voidnb.rules.geometry import Spot

from .helm import Floats, Helmsman, ends_of
from .places import trials
from .plans import WITHIN
from .squares import square_chances

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

MOST_CELLS = 64  # along a side
TILE = 8  # neighbouring cells are near the same shapes, so they are solved together


class Reach(Struct, frozen=True, eq=False):
    """`chance[row][column]` is the best chance of ending `within` so many VU of (`x[column]`, `y[row]`)."""

    battle: Perspective
    ship: str
    within: float
    x: list[float]
    y: list[float]
    chance: Floats
    sentence: str

    def __repr__(self) -> str:
        return self.sentence

    def plot(self) -> "Figure":
        """The map with this shading, as a Plotly figure."""
        return PLOTS["reach"](self)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["reach"](self)


def reach(battle: Perspective, within: float = 0.5, **options: Any) -> Reach:
    Helmsman.check(battle, options, ("within",))
    helm, within = Helmsman(battle, options), WITHIN.read(within)
    if battle.rulings.squares:
        return _on_squares(helm, within)
    shapes = helm.shapes(0.25, 700)
    turns = np.linspace(-helm.largest, helm.largest, 37)
    xs, ys = helm.to_map(*ends_of(shapes.run[:, None], shapes.arm[:, None], turns))
    cell = max(2, ceil(8 * (max(np.ptp(xs), np.ptp(ys)) + 2 * within) / MOST_CELLS)) / 8
    within = max(within, 0.75 * cell)  # or an arc could slip between the cells' centres
    x, y = (np.arange((a.min() - within) // cell, (a.max() + within) // cell + 2) * cell for a in (xs, ys))

    ahead, abeam = helm.to_ship(*np.meshgrid(x, y))
    chance = np.zeros_like(ahead)
    for top in range(0, len(y), TILE):
        for left in range(0, len(x), TILE):
            tile = np.s_[top : top + TILE, left : left + TILE]
            tried = trials(shapes, ahead[tile].ravel(), abeam[tile].ravel(), within, helm.largest)
            best = np.zeros(chance[tile].size)
            np.maximum.at(best, tried.place, tried.chance.max(axis=1, initial=0))
            chance[tile] = best.reshape(chance[tile].shape)
    chance = np.minimum(chance.round(12), 1)
    return Reach(battle, helm.ship.name, within, x.tolist(), y.tolist(), chance, _tell(helm, chance))


def _on_squares(helm: Helmsman, within: float) -> Reach:
    chances = square_chances(helm, int(within))
    x, y = (
        [*map(float, range(int(min(a)) - 1, int(max(a)) + 2))]
        for a in zip(*map(astuple, chances), strict=True)
    )
    chance = np.array([[chances.get(Spot(east, north), 0.0) for east in x] for north in y])
    chance = np.minimum(chance.round(12), 1)
    return Reach(helm.battle, helm.ship.name, within, x, y, chance, _tell(helm, chance))


def _tell(helm: Helmsman, chance: Floats) -> str:
    lengths = [length for family in helm.families for length in family.lengths]
    least, most = number(min(lengths)), number(max(lengths))
    even = (chance >= 0.5).sum() / max(1, (chance > 0).sum())
    return (
        f"{helm.ship.name} can move {least if least == most else f'{least} to {most}'} VU this Turn. "
        f"It has at least an even chance of reaching {percent(even)} of the shaded area."
    )
