"""The shapes that keep their size on the screen: hulls, and small signs. Each is pixels right and up."""

import math
from functools import lru_cache

XY = tuple[float, float]
Outline = tuple[XY, ...]


def _mirrored(*half: XY) -> Outline:
    """A closed shape from its starboard half, bow first, drawn on a grid 100 long."""
    points = [*half, *((-x, y) for x, y in reversed(half))]
    return tuple((x / 100, y / 100) for x, y in dict.fromkeys(points))


def _star(points: int, inner: float = 1) -> Outline:
    angles = [math.pi * step / points for step in range(2 * points)]
    radii = [0.5, 0.5 * inner] * points
    return tuple((r * math.sin(a), r * math.cos(a)) for a, r in zip(angles, radii, strict=True))


# fmt: off
SHAPES = {
    "raider": _mirrored((0, 50), (9, 12), (8, -4), (31, -32), (31, -50), (12, -34), (8, -44), (0, -44)),
    "frigate": _mirrored(
        (0, 50), (14, 26), (9, 18), (11, -10), (25, -42), (11, -38), (10, -50), (0, -50)),
    "transport": _mirrored(
        (0, 50), (12, 42), (12, 30), (22, 28), (22, 4), (13, 2), (13, -3), (22, -5), (22, -30), (10, -33),
        (14, -50), (0, -50)),
    "light cruiser": _mirrored(
        (0, 50), (13, 28), (7, 22), (8, 4), (24, -8), (24, -15), (9, -14), (10, -26), (16, -32), (14, -50),
        (0, -45)),
    "cruiser": _mirrored(
        (0, 50), (15, 30), (15, 23), (8, 20), (8, 13), (15, 11), (15, -14), (9, -17), (9, -23), (20, -31),
        (18, -50), (7, -50), (0, -44)),
    "battlecruiser": _mirrored(
        (0, 50), (3, 40), (15, 27), (8, 20), (8, 15), (15, 12), (15, -8), (9, -12), (26, -30), (26, -39),
        (14, -35), (13, -50), (0, -46)),
    "grand cruiser": _mirrored(
        (0, 50), (10, 41), (13, 22), (20, 17), (15, 10), (23, -3), (17, -10), (26, -27), (24, -37), (15, -37),
        (13, -50), (0, -50)),
    "battleship": _mirrored(
        (0, 50), (4, 43), (18, 31), (18, 22), (11, 19), (11, 15), (21, 12), (21, 1), (15, -1), (21, -3),
        (21, -15), (13, -18), (25, -29), (23, -46), (13, -43), (11, -50), (0, -50)),
    "station": _mirrored(
        (0, 56), (11, 30), (22, 22), (30, 9), (48, 9), (48, -9), (30, -9), (22, -22), (9, -30), (9, -46),
        (0, -46)),
    "squadron": _mirrored((0, 50), (48, -45), (0, -15)),
    "arrow": _mirrored((0, 0), (42, -100), (0, -78)),
    "circle": _star(6),
    "ring": _star(16),
    "diamond": _star(2),
    "square": _mirrored((42, 42), (42, -42)),
    "cross": _mirrored((16, 50), (16, 16), (50, 16), (50, -16), (16, -16), (16, -50)),
    "x": _mirrored((0, 20), (30, 50), (50, 30), (20, 0), (50, -30), (30, -50), (0, -20)),
    "star": _star(5, 0.45),
    "hourglass": _mirrored((45, 50), (8, 0), (45, -50)),
    "bowtie": _mirrored((0, 8), (50, 45), (50, -45), (0, -8)),
    "burst": _star(8, 0.55),
}
LENGTHS = {
    "raider": 26, "frigate": 30, "transport": 31, "light cruiser": 35,
    "cruiser": 40, "battlecruiser": 44, "grand cruiser": 46, "battleship": 52,
    "station": 30, "squadron": 12, "circle": 8,
}
# fmt: on


@lru_cache(maxsize=2048)
def outline(shape: str, size: float, heading: float = 0) -> Outline:
    """A shape `size` pixels long, turned to a heading, and closed."""
    sin, cos = size * math.sin(math.radians(heading)), size * math.cos(math.radians(heading))
    points = SHAPES[shape]
    return tuple((x * cos + y * sin, y * cos - x * sin) for x, y in (*points, points[0]))
