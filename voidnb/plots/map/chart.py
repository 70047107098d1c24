"""Putting the map together. It reads only the table that it is given, so a side's map holds no secret."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import signature
from numbers import Integral
from typing import Any

from voidnb.battle.history import Step
from voidnb.battle.perspective import Perspective, as_order
from voidnb.battle.readable import as_name
from voidnb.plots.style import CLEAR, PAPER, Json, layout, side_colours
from voidnb.rules.errors import remedy
from voidnb.rules.orders import Order
from voidnb.rules.position import Position
from voidnb.rules.ships import Weapon

from . import frame as framing
from .canvas import Canvas
from .labels import place_labels
from .motion import motion
from .overlays import draw_ends, draw_marks, draw_reach
from .past import draw_past
from .pieces import draw_features, draw_units, side_key
from .preview import Preview

WIDTH, HEIGHT = 720, 480  # px, until the browser says
LEAST, MOST = 80, 10_000  # px


class Chart:
    """One map on a screen. It remembers its frame, and moves it only when it must.

    Unless it `fits_all` that is drawn, the frame holds only the places that it is asked to be `around`.
    """

    def __init__(self, battle: Perspective, steady: bool = True, fits_all: bool = True) -> None:
        self.battle, self._steady, self._fits_all = battle, steady, fits_all
        self._frame: framing.Frame | None = None
        self._framed: Position | None = None
        self._is_close = False
        self._size: tuple[int, int] | None = None
        self._shown: tuple[int, Sequence[Step]] | None = None  # how many steps, and the last of them
        self._motion: list[Json] = []

    def resize(self, width: float, height: float) -> None:
        """Lay the next figures out for a box of so many pixels."""
        self._size = _pixels(width), _pixels(height)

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
        height: int | None = HEIGHT,
        width: int | None = None,
        covered: tuple[int, int] = (0, 0),
        picking: bool = False,
        draggable: bool = False,
        close_up: bool = False,
    ) -> Json:
        """The map as a plain figure dict.

        It previews `order`, given `by` the active ship or another. `weapon` shades its arcs, `target` gives
        its range, and `ring` is a radius with a label. `reach` shades chances, `marks` are (x, y, label) and
        perhaps a radius, and `ends` are (x, y, weight). `rounds` of track are drawn, up to `step` of the log.
        The frame also holds the places in `around`. With no `height` the map fills its box, and `width` is
        only a guide to where labels will fit. The action keeps out of the pixels `covered` at top and bottom.
        While `picking`, every click is a place. The end of a `draggable` path can be dragged.
        A `close_up` of an order that has a target leaves the other ships out of the frame.
        """
        battle = self.battle
        steps = battle.steps
        if step is not None and not (isinstance(step, Integral) and 0 <= step <= len(steps)):
            raise ValueError(f"There is no step {step!r:.40}. Give one from 0 (the opening) to {len(steps)}.")
        position = battle.position if step is None else battle.position_at(step)
        colours = side_colours(battle, position)
        upto = len(steps) if step is None else int(step)
        guess = self._size or (WIDTH, HEIGHT)
        box = framing.Box(_pixels(width or guess[0]), _pixels(height or guess[1]), *covered)
        canvas = Canvas(_shrink(box, len(position.units)))

        key = side_key(position, colours) if reach is None else draw_reach(canvas, reach)
        draw_features(canvas, position, colours, battle.side)
        draw_past(canvas, position, steps, upto, colours, rounds)
        scenery = len(canvas.framed)
        draw_marks(canvas, marks)
        draw_ends(canvas, ends)
        steered, end = None, None
        if ship := position.unit(as_name(by)) if by else position.units.get(position.active):
            preview = Preview(canvas, position, ship, chances or {})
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
            steered, end = ship.name if preview.steers else None, preview.end
        close = canvas.framed[scenery:] if close_up and canvas.targets else []
        draw_units(canvas, position, colours, as_name(selected), steered)

        held = [*(close or canvas.framed), *around] if self._fits_all else list(around)
        may_shrink = position is not self._framed or bool(close) != self._is_close
        frame = self._frame = framing.choose(held, box, self._frame, may_shrink)
        self._framed, self._is_close = position, bool(close)
        labels = place_labels(canvas, frame)
        meta = {
            "size": box[:2],
            "measured": self._size is not None,
            "action": [round(edge, 3) for edge in framing.extent(held)],
            "step": upto,
            "motion": self._since_last(steps, upto),
            "picking": picking,
            "handle": end if draggable else None,
        }
        if position.rulings.squares:
            meta["squares"] = True
        data = [*canvas.traces(frame.scale), *labels, framing.scale_bar(frame), *key]
        return {
            "data": data,
            "layout": _layout(height, frame, meta, "Chance to end here" * (reach is not None)),
        }

    def _since_last(self, steps: Sequence[Step], upto: int) -> list[Json]:
        """What happened between the last position drawn and this one. An Undo has nothing to play."""
        now = upto, steps[max(upto - 1, 0) : upto]
        if self._shown and self._shown != now:
            count, last = self._shown
            follows = steps[max(count - 1, 0) : count] == last
            self._motion = motion(steps[count:upto]) if follows else []
        self._shown = now
        return self._motion


def _pixels(length: float) -> int:
    return round(max(LEAST, min(MOST, length)))


def _shrink(box: framing.Box, units: int) -> float:
    """How large hulls are drawn, from the room that each has."""
    room = (box.width * box.clear / max(units, 6)) ** 0.5
    return round(max(0.5, min(1, 0.4 + room / 350)), 1)


def _layout(height: int | None, frame: framing.Frame, meta: Json, key: str) -> Json:
    legend = {"orientation": "h", "x": 0, "y": 1, "itemclick": False, "itemdoubleclick": False}
    drawn = layout(
        height=frame.box.height,
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        paper_bgcolor=PAPER,
        legend=legend | {"bgcolor": CLEAR, "title": {"text": key}},
        dragmode="pan",
        hovermode="closest",
        meta={"map": meta},
        **framing.axes(frame, "squares" in meta),
    )
    drawn["title"]["automargin"] = True  # for a title that a user adds
    if height is None:
        del drawn["height"]
    return drawn


def figure(battle: Perspective, order: Order | None = None, **options: Any) -> Json:
    """One map, framed for itself alone."""
    known = list(signature(Chart.figure).parameters)[2:]
    if strange := [name for name in options if name not in known]:
        raise ValueError(f"The map has no option {strange[0]!r:.80}. {remedy(strange[0], known)}")
    return Chart(battle, steady=False).figure(order, **options)


def summary(battle: Perspective) -> str:
    """The map in words."""
    lines = repr(battle).splitlines()
    return "\n".join([f"Map: {lines[0]}", *lines[1:]])


def plot(battle: Perspective, order: Order | None = None, **options: Any) -> Any:
    """The map as a Plotly figure. The options are those of `Chart.figure`."""
    from voidnb.plots.figure import Figure  # Plotly is slow to load

    options["height"] = options.get("height") or HEIGHT  # it has no box to fill
    drawn = figure(battle, order, **options)
    step = options.get("step")
    told = summary(battle) if step is None else f"Map: after step {step}"
    return Figure.of(drawn, told + (f"\nPreview: {order!r}" if order else ""))
