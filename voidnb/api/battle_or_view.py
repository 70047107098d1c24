"""What can be asked of a battle and of a side's view alike."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Unpack

from voidnb.battle.perspective import Perspective
from voidnb.battle.readable import as_name
from voidnb.display import BUNDLES, Bundle
from voidnb.rules.orders import Order
from voidnb.rules.ships import Weapon

from .options import HelmOptions, MapOptions

if TYPE_CHECKING:
    from pandas import DataFrame

    from voidnb.analysis.compare import Comparison
    from voidnb.analysis.debrief import Debrief
    from voidnb.analysis.odds import Odds
    from voidnb.analysis.planner import Reach
    from voidnb.plots.figure import Figure

Orders = Order | Sequence[Order]


class BattleOrView(Perspective):
    """Odds, plans and the map. As the last line of a cell, it shows its bridge."""

    def odds(self, order: Orders | None = None, by: str | None = None) -> "Odds":
        """The exact odds of an order: `.success`, and `.of(...)` for anything in the resulting position."""
        from voidnb.analysis.odds import odds

        return odds(self, order, as_name(by))

    def compare(self, *orders: Orders | Mapping[str, Orders] | None, by: str | None = None) -> "Comparison":
        """Orders side by side, as a table and a chart. A list is one order after another."""
        from voidnb.analysis.compare import compare

        return compare(self, orders, as_name(by))

    def plan(
        self,
        to: tuple[float, float] | None = None,
        within: float = 0.5,
        *,
        weapon: str | Weapon | None = None,
        target: str | None = None,
        nearest: bool = False,
        **options: Unpack[HelmOptions],
    ) -> "DataFrame":
        """The manoeuvres that end near a place, or that bring `weapon` to bear on `target`, best first."""
        from voidnb.analysis.planner import find_plans
        from voidnb.analysis.planner.frame import as_frame

        return as_frame(
            find_plans(self, to, within, weapon=weapon, target=target, nearest=nearest, **options)
        )

    def reach(self, within: float = 0.5, **options: Unpack[HelmOptions]) -> "Reach":
        """Every place where the active ship can end this Turn, by the best chance of getting there."""
        from voidnb.analysis.planner import reach

        return reach(self, within, **options)

    def plot(self, order: Order | None = None, **options: Unpack[MapOptions]) -> "Figure":
        """The map, as a Plotly figure. Give an order to preview it."""
        from voidnb.plots.map import plot

        figure: Figure = plot(self, order, **options)
        return figure

    def debrief(
        self, side: str | None = None, runs: int = 200, progress: bool | Callable[[int, int], object] = True
    ) -> "Debrief":
        """A side's chance of winning after each Round, and how lucky the dice were."""
        from voidnb.analysis.debrief import debrief

        return debrief(self, side, runs, progress)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["battle"](self)
