"""The colours and layout that every figure shares.

Figures are plain dicts in the light theme's colours. In a dark theme the browser swaps each for its twin.
"""

import html
import re
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from voidnb.battle.perspective import Perspective
    from voidnb.rules.position import Position

Json = dict[str, Any]

THEME = files("voidnb").joinpath("static", "theme.css").read_text("utf-8")
_PAIRS = re.findall(r"--vn-([\w-]+): light-dark\((#\w{6}), (#\w{6})\)", THEME)
LIGHT: dict[str, str] = {name: day for name, day, _ in _PAIRS}
DARK: dict[str, str] = {day: night for _, day, night in _PAIRS}

INK, MUTED, FAINT, GRID, PAPER = (LIGHT[name] for name in ("ink", "muted", "faint", "grid", "paper"))
ACCENT, GOOD, BAD, WARN, ROCK = (LIGHT[name] for name in ("accent", "good", "bad", "warn", "rock"))
SERIES = tuple(day for name, day in LIGHT.items() if name.startswith("side-"))
SCALE = [[0, LIGHT["low"]], [0.5, LIGHT["middling"]], [1, LIGHT["high"]]]  # INK can be read on all of it
CLEAR = "rgba(0,0,0,0)"
FONT = 'system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif'


@cache
def tint(colour: str, alpha: float) -> str:
    """One of our colours, see-through."""
    return f"rgba({','.join(str(part) for part in bytes.fromhex(colour[1:]))},{alpha:g})"


def text(words: object) -> str:
    """Users' text for a label or hover, where Plotly would otherwise read tags."""
    return html.escape(str(words), quote=False)


def side_colours(battle: "Perspective", position: "Position | None" = None) -> dict[str, str]:
    """A colour for each side: the players' first, then as at the opening, so a newcomer changes none."""
    own = battle.side or getattr(battle, "players", None)
    sides = [*battle.position_at(0).sides(), *battle.sides, *(position.sides() if position else ())]
    sides.sort(key=lambda side: side != own)
    return dict(zip(dict.fromkeys(sides), cycle(SERIES)))


def merged(base: Json, more: Json) -> Json:
    """`base` with `more` laid over it, one level deep."""
    return base | {
        key: base[key] | value if isinstance(value, dict) and key in base else value
        for key, value in more.items()
    }


def _axis(title: str) -> Json:
    return {
        "title": {"text": title, "font": {"color": MUTED}, "standoff": 8},
        "tickfont": {"color": MUTED},
        "gridcolor": GRID,
        "linecolor": FAINT,
        "zeroline": False,
        "automargin": True,
        "fixedrange": True,
    }


def layout(title: str = "", x: str = "", y: str = "", height: int = 260, **more: Any) -> Json:
    """A chart's layout. `x` and `y` are the axes' titles."""
    base = {
        "height": height,
        "title": {"text": title, "x": 0, "xref": "container", "pad": {"l": 8}, "font": {"size": 14}},
        "font": {"family": FONT, "size": 12, "color": INK},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "colorway": list(SERIES),
        "margin": {"l": 12, "r": 12, "t": 36 if title else 12, "b": 12},
        "xaxis": _axis(x) | {"showgrid": False},
        "yaxis": _axis(y),
        "legend": {"bgcolor": CLEAR},
        "hoverlabel": {"bgcolor": PAPER, "bordercolor": FAINT, "font": {"color": INK}, "align": "left"},
        "dragmode": False,
        "barcornerradius": 3,
        "modebar": {"bgcolor": CLEAR, "color": FAINT, "activecolor": INK},
    }
    return merged(base, more)


def as_dict(figure: Any) -> Json:
    """Any figure as a dict. One made by Plotly gets our colours in place of its template's."""
    if isinstance(figure, dict):
        return figure
    if not hasattr(figure, "to_plotly_json"):
        raise ValueError(f"{figure!r:.80} is not a figure. Give a Plotly figure, or a dict with `data`.")
    if source := getattr(figure, "untouched", None):
        return dict(source)
    plain: Json = figure.to_plotly_json()
    plain["layout"].pop("meta", None)  # a map that a user has added to is drawn as any chart is
    ours, grid = layout(), {"gridcolor": GRID, "zerolinecolor": FAINT, "linecolor": FAINT}
    theme = {key: ours[key] for key in ("font", "paper_bgcolor", "plot_bgcolor")}
    template = plain["layout"].setdefault("template", {})
    template["layout"] = merged(template.get("layout", {}), theme | {"xaxis": grid, "yaxis": grid})
    return plain


def to_json(figure: Any) -> str:
    return msgspec.json.encode(figure, enc_hook=_plain).decode()


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # numpy's and pandas' arrays and numbers
        return value.tolist()
    return list(value) if isinstance(value, range) else str(value)
