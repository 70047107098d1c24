"""Which pixels of a plot have something drawn on them, roughly and quickly."""

import math

from .canvas import XY

CELL = 3  # pixels
Area = tuple[float, float, float, float]  # left, top, right, bottom
Cells = tuple[slice, int]  # a run of rows, and a bit mask of columns


def square(centre: XY, half: float) -> Area:
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def gap_between(area: Area, point: XY) -> float:
    x, y = point
    return math.hypot(max(area[0] - x, 0, x - area[2]), max(area[1] - y, 0, y - area[3]))


def cells(area: Area) -> Cells:
    left, top, right, bottom = area
    if right < 0 or bottom < 0:
        return slice(0, 0), 0
    first, row = int(left / CELL) if left > 0 else 0, int(top / CELL) if top > 0 else 0
    return slice(row, int(bottom / CELL) + 1), (2 << int(right / CELL)) - (1 << first)


class Cover:
    """Each row of cells is the bits of one number."""

    def __init__(self, size: XY) -> None:
        self.size = size
        self._rows = [0] * (int(size[1] / CELL) + 1)

    def take(self, area: Area) -> None:
        if area[0] < self.size[0]:  # far off to the right would be a huge number
            rows, mask = cells(area)
            self._rows[rows] = [row | mask for row in self._rows[rows]]

    def touches(self, area: Cells) -> bool:
        return any(map(area[1].__and__, self._rows[area[0]]))

    def count(self, area: Cells) -> int:
        rows, mask = area
        return sum([(row & mask).bit_count() for row in self._rows[rows]])

    def trace(self, start: XY, end: XY) -> None:
        (x, y), (width, height) = start, self.size
        steps = min(int(math.dist(start, end) / (2 * CELL)) + 1, 200)
        across, down = (end[0] - x) / steps, (end[1] - y) / steps
        for _ in range(steps + 1):
            if 0 <= x < width and 0 <= y < height:
                self._rows[int(y / CELL)] |= 1 << int(x / CELL)
            x, y = x + across, y + down
