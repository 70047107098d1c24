"""The scenario editor's map, where a click picks, moves, turns or sizes a piece."""

from typing import TYPE_CHECKING

from voidnb.battle.battle import BaseBattle
from voidnb.plots.map import Chart
from voidnb.plots.style import Json
from voidnb.rules.features import Goal
from voidnb.rules.geometry import Spot, bearing, distance
from voidnb.rules.mat import TURN_STEP
from voidnb.rules.ships import Ship
from voidnb.screens.base import Node, choice, figure, row, text

from .pieces import MapPiece, Piece, has_place

if TYPE_CHECKING:
    from .scenario import ScenarioEditor

ROOM = 7  # VU of empty space round the pieces, to click in
TOOLS = 48  # px of the map that lie under its tools


class PlacingMap:
    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor = editor
        self._chart = Chart(BaseBattle.from_position(editor.draft.position), fits_all=False)
        self._room: list[tuple[float, float]] = []  # two opposite corners
        self._room_for: object = None
        self._is_moving = True  # or else turning or sizing
        self._is_placing = False  # a new piece takes the next clicks, wherever they land

    def pick_up(self, placing: bool = False) -> None:
        """Have the next click move the chosen piece and, if `placing`, the one after turn or size it."""
        self._is_placing, self._is_moving = placing, True

    def figure(self, height: int | None = None) -> Json:
        editor = self._editor
        if self._chart.battle.position is not editor.draft.position:
            self._chart.battle = BaseBattle.from_position(editor.draft.position)
        self._make_room()
        return self._chart.figure(
            selected=editor.selected,
            around=self._room,
            height=height,
            covered=(TOOLS, 0),
            picking=self._is_picking(),
        )

    def describe(self) -> Node:
        label = "The scenario's map"
        return figure(
            self.figure(), label, "editor-map", click=self._clicked, resize=self._chart.resize, key="Map"
        )

    def tools(self) -> Node:
        piece = self._held
        is_placed, is_ship = has_place(piece), isinstance(piece, Ship)
        name = "the goal" if isinstance(piece, Goal) else piece and piece.name
        if not is_placed:
            hint = "Click anything on the map to edit it." if self._editor.piece else "Add a ship to begin."
        elif self._is_moving:
            hint = f"Click where {name} starts." if is_ship else f"Click where {name} lies."
        else:
            hint = f"Click where {name} points." if is_ship else f"Click the edge of {name}."
        tools = [("Move", True), ("Turn" if is_ship else "Size", False)]
        return row(
            is_placed
            and choice("A click will", tools, self._is_moving, self._retool, "bare", style="buttons"),
            text(hint, role="status"),
            classes="editor-tools on-void nowrap",
        )

    @property
    def _held(self) -> Piece | None:
        """The piece that a click would change. There is none while the panel is about something else."""
        return self._editor.piece if self._editor.layout.tab.places else None

    def _is_picking(self) -> bool:
        return has_place(self._held) and (self._is_placing or not self._is_moving)

    def _make_room(self) -> None:
        """The view holds still while pieces are moved about inside it."""
        pieces = self._editor.draft.pieces
        spots = [spot for piece in pieces if has_place(piece) for spot in _corners(piece)] or [(0, ROOM)]
        if bounds := self._editor.draft.terms.bounds:
            spots += bounds[:2], bounds[2:]
        if self._room_for == (subject := (self._editor.document, len(pieces))):
            (left, bottom), (right, top) = self._room
            if all(left <= x <= right and bottom <= y <= top for x, y in spots):
                return
        xs, ys = zip(*spots, strict=True)
        room = ROOM / 3 if max(ys) - min(ys) > 2 * ROOM else ROOM  # a wide field has room enough inside it
        self._room = [(min(xs) - ROOM, min(ys) - room), (max(xs) + ROOM, max(ys) + room)]
        self._room_for = subject

    def _clicked(self, x: float, y: float, unit: str | None) -> None:
        editor, piece = self._editor, self._held
        if unit and unit != (piece and piece.name) and not self._is_picking():
            editor.select(unit)
            return
        if not has_place(piece):
            raise ValueError("Nothing is chosen that has a place. Add something, or click it on the map.")
        was_moving, was_placing = self._is_moving, self._is_placing
        editor.edit(piece.name, **_changes(piece, Spot(x, y), was_moving, editor.draft.rulings.squares))
        if was_placing:
            self._is_moving, self._is_placing = not was_moving, was_moving

    def _retool(self, is_moving: bool) -> None:
        self._is_moving, self._is_placing = is_moving, False


def _corners(piece: MapPiece) -> list[tuple[float, float]]:
    radius = 0 if isinstance(piece, Ship) else piece.radius
    return [(piece.x - radius, piece.y - radius), (piece.x + radius, piece.y + radius)]


def _changes(piece: MapPiece, spot: Spot, moving: bool, squares: bool) -> dict[str, float]:
    """What a click means, to the nearest half VU or five degrees, or on a mat to a square or 45°."""
    places, degrees = (1, TURN_STEP) if squares else (2, 5)
    if moving:
        return {"x": round(spot.x * places) / places, "y": round(spot.y * places) / places}
    if isinstance(piece, Ship):
        return {"heading": round(bearing(piece, spot) / degrees) * degrees % 360}
    return {"radius": max(0.5, round(distance(piece, spot) * 2) / 2)}
