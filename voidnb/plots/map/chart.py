"""Putting the map together. It reads only the table that it is given, so a side's map holds no secret."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import signature
from numbers import Integral
from typing import Any

from voidnb.battle.perspective import Perspective, as_name, as_order
from voidnb.plots.style import CLEAR, MUTED, Json, as_figure, layout, side_colours
from voidnb.rules.errors import remedy
from voidnb.rules.orders import Order
from voidnb.rules.position import Position
from voidnb.rules.ships import Weapon

from . import frame as framing
from .labels import place_labels
from .overlays import draw_ends, draw_marks, draw_reach
from .past import draw_past
from .pieces import draw_features, draw_units, side_key
from .preview import Preview
from .sheet import Sheet

WIDTH = 660  # px


class Chart:
    """One map on a screen. It remembers its frame, and moves it only when it must.

    Unless it `fits_all` that is drawn, the frame holds only the places that it is asked to be `around`.
    """

    def __init__(self, table: Perspective, steady: bool = True, fits_all: bool = True) -> None:
        self.table, self._steady, self._fits_all = table, steady, fits_all
        self._frame: framing.Frame | None = None
        self._framed: Position | None = None

    def figure(
        self,
        order: Order | None = None,
        *,
        by: str | None = None,
        weapon: str | Weapon | None = None,
        target: str | None = None,
        ring: tuple[float, str] | None = None,
        reach: Any = None,
        marks: Iterable[Sequence[Any]] = (),
        ends: Iterable[Sequence[float]] = (),
        chances: Mapping[int, float] | None = None,
        selected: str | None = None,
        rounds: int | None = None,
        step: int | None = None,
        around: Iterable[tuple[float, float]] = (),
        height: int = 480,
        width: int | None = None,
    ) -> Json:
        """The map as a plain figure dict.

        It previews `order`, given `by` the active ship or another. `weapon` shades its arcs, `target` gives
        its range, and `ring` is a radius with a label. `reach` shades chances, `marks` are (x, y, label) and
        perhaps a radius, and `ends` are (x, y, weight). `rounds` of track are drawn, up to `step` of the log.
        The frame also holds the places in `around`. `width` is only a guide to where labels will fit.
        """
        table, sheet = self.table, Sheet()
        steps = table.steps
        if step is not None and not (isinstance(step, Integral) and 0 <= step <= len(steps)):
            raise ValueError(f"There is no step {step!r:.40}. Give one from 0 (the opening) to {len(steps)}.")
        position = table.position if step is None else table.position_at(step)
        colours = side_colours(table, position)

        if reach is not None:
            draw_reach(sheet, reach)
        draw_features(sheet, position, colours, table.side)
        draw_past(sheet, position, steps, len(steps) if step is None else step, colours, rounds)
        draw_marks(sheet, marks)
        draw_ends(sheet, ends)
        steered = None
        if ship := position.unit(as_name(by)) if by else position.units.get(position.active):
            preview = Preview(sheet, position, ship, chances or {})
            aim = position.unit(as_name(target)) if target else None
            if order is not None:
                preview.order(as_order(order))
                if self._steady:
                    preview.leave_room(order)
            if weapon:
                preview.weapon(ship, weapon if isinstance(weapon, Weapon) else ship.weapon(weapon), aim)
            if aim:
                preview.sighting(ship, aim)
            if ring:
                preview.ring(ship, *ring)
            steered = ship.name if preview.steers else None
        draw_units(sheet, position, colours, as_name(selected), steered)

        size = framing.plot_size(width or WIDTH, height)
        held = [*sheet.framed, *around] if self._fits_all else list(around)
        self._frame = framing.choose(held, size, self._frame, position is not self._framed)
        self._framed = position
        labels = place_labels(sheet, self._frame, size, measured=bool(width))
        data = [*sheet.traces(), *labels, *side_key(position, colours)]
        return {"data": data, "layout": _layout(height, framing.axes(self._frame, size))}


def _layout(height: int, axes: Json) -> Json:
    return layout(
        height=height,
        margin=framing.MARGIN | {"autoexpand": False},
        legend={
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "itemclick": False,
            "itemdoubleclick": False,
        },
        modebar={"bgcolor": CLEAR, "color": MUTED, "activecolor": MUTED},
        dragmode="pan",
        hovermode="closest",
        hoverdistance=4,
        clickanywhere=True,
        **axes,
    )


def figure(table: Perspective, order: Order | None = None, **options: Any) -> Json:
    """One map, framed for itself alone."""
    known = list(signature(Chart.figure).parameters)[2:]
    if strange := [name for name in options if name not in known]:
        raise ValueError(f"The map has no option {strange[0]!r:.80}. {remedy(strange[0], known)}")
    return Chart(table, steady=False).figure(order, **options)


def summary(table: Perspective) -> str:
    """The map in words."""
    lines = repr(table).splitlines()
    return "\n".join([f"Map: {lines[0]}", *lines[1:]])


def plot(table: Perspective, order: Order | None = None, **options: Any) -> Any:
    """The map as a Plotly figure. The options are those of `Chart.figure`."""
    drawn = figure(table, order, **options)
    step = options.get("step")
    told = summary(table) if step is None else f"Map: after step {step}"
    return as_figure(drawn, told + (f"\nPreview: {order!r}" if order else ""))
