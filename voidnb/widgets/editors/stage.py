"""The scenario editor's map, where a click picks, moves, turns or sizes a piece."""

from typing import TYPE_CHECKING

from voidnb.api import Battle
from voidnb.plots.cards import escape
from voidnb.plots.map import Chart
from voidnb.rules.features import Goal
from voidnb.rules.geometry import Spot, bearing, distance
from voidnb.rules.ships import Ship
from voidnb.widgets.base.elements import Column, Html, Row, Toggle, show
from voidnb.widgets.base.figure_view import Click, FigureView

from .draft import Piece, has_place

if TYPE_CHECKING:
    from .scenario import ScenarioEditor

ROOM = 7  # VU of empty space round the pieces, to click in
WIDTH, HEIGHT = 510, 500  # px; the width is a guess, until the browser has measured it


class Stage(Column):
    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor = editor
        self._chart = Chart(Battle.from_position(editor.position), fits_all=False)
        self._room: list[tuple[float, float]] = []  # two opposite corners
        self._room_for = -1  # how many pieces
        self._placing = False  # a new piece takes the next clicks, wherever they land
        self.map = FigureView(summary="The scenario's map")
        self.map.on_click(editor.guard(self._clicked))
        self.map.on_resize(WIDTH, self.redraw)
        self._tool, self._hint = Toggle("", editor.guard(self._retool)), Html()
        # Messages lie over the map, which must not move between one click and the next.
        notices = Column(editor.alert, editor.offers, classes="vn-notices")
        tools = Row(self._tool, self._hint, classes="vn-tools")
        super().__init__(tools, notices, self.map, classes="vn-stage")

    def pick_up(self, placing: bool = False) -> None:
        """Have the next click move the chosen piece and, if `placing`, the one after turn or size it."""
        self._placing, self._tool.chosen = placing, "move"
        self._show_tool()

    def start_again(self) -> None:
        self._room_for, self._placing = -1, False

    def redraw(self) -> None:
        editor = self._editor
        self._chart.table = Battle.from_position(editor.position)
        self._make_room()
        width, room = self.map.width, self._room
        self.map.show(self._chart.figure(selected=editor.selected, around=room, height=HEIGHT, width=width))
        self._show_tool()

    def _make_room(self) -> None:
        """The view holds still while pieces are moved about inside it."""
        pieces = self._editor.draft.pieces
        spots = [spot for piece in pieces if has_place(piece) for spot in _corners(piece)] or [(0, ROOM)]
        if self._room_for == len(pieces):
            (left, bottom), (right, top) = self._room
            if all(left <= x <= right and bottom <= y <= top for x, y in spots):
                return
        xs, ys = zip(*spots, strict=True)
        self._room = [(min(xs) - ROOM, min(ys) - ROOM), (max(xs) + ROOM, max(ys) + ROOM)]
        self._room_for = len(pieces)

    def _clicked(self, click: Click) -> None:
        editor, piece = self._editor, self._editor.piece
        moving = self._tool.chosen == "move"
        if click.unit and click.unit != editor.selected and moving and not self._placing:
            editor.select(click.unit)
            return
        if piece is None or not has_place(piece):
            raise ValueError("Nothing is chosen that has a place. Add something, or click it on the map.")
        if self._placing:
            self._tool.chosen, self._placing = "shape" if moving else "move", moving
        editor.adjust(**_changes(piece, Spot(click.x, click.y), moving))
        self._show_tool()

    def _retool(self) -> None:
        self._placing = False
        self._show_tool()

    def _show_tool(self) -> None:
        piece = self._editor.piece
        placed, is_ship = piece is not None and has_place(piece), isinstance(piece, Ship)
        self._tool.offer([("Move", "move"), ("Turn" if is_ship else "Size", "shape")])
        show(self._tool, placed)
        name = "the goal" if isinstance(piece, Goal) else piece and piece.name
        if not placed:
            hint = "Click anything on the map to edit it." if piece else "Add a ship to begin."
        elif self._tool.chosen == "move":
            hint = f"Click where {name} starts." if is_ship else f"Click where {name} lies."
        else:
            hint = f"Click where {name} points." if is_ship else f"Click the edge of {name}."
        self._hint.value = f'<div role="status">{escape(hint)}</div>'


def _corners(piece: Piece) -> list[tuple[float, float]]:
    radius = 0 if isinstance(piece, Ship) else piece.radius
    return [(piece.x - radius, piece.y - radius), (piece.x + radius, piece.y + radius)]


def _changes(piece: Piece, spot: Spot, moving: bool) -> dict[str, float]:
    """What a click means, to the nearest half VU or five degrees."""
    if moving:
        return {"x": round(spot.x * 2) / 2, "y": round(spot.y * 2) / 2}
    if isinstance(piece, Ship):
        return {"heading": round(bearing(piece, spot) / 5) * 5 % 360}
    return {"radius": max(0.5, round(distance(piece, spot) * 2) / 2)}
