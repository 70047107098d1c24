"""The colours and layout that every figure shares.

Figures are plain dicts in the light theme's colours. In a dark theme the browser swaps each for its twin.
"""

import html
from itertools import cycle
from typing import TYPE_CHECKING, Any

import msgspec

if TYPE_CHECKING:
    from voidnb.battle.perspective import Perspective
    from voidnb.rules.position import Position

Json = dict[str, Any]

INK, MUTED, FAINT, GRID, PAPER = "#1f2733", "#5d6877", "#aab3c0", "#e6eaf0", "#fdfdfe"
ACCENT, GOOD, BAD, WARN = "#6b3fc4", "#17754a", "#c0262d", "#946200"
ROCK = "#75613f"
SERIES = ("#1467b8", "#c4500a", "#0a7d6c", "#b0357f", "#7a6c00", "#5a55c9", "#0b7a9e", "#80553b")
SCALE = [[0, "#f1f6fb"], [0.5, "#a5cbec"], [1, "#4f9bdc"]]  # INK can be read on all of it
CLEAR = "rgba(0,0,0,0)"
FONT = 'system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif'

DARK = {
    INK: "#e8ecf2",
    MUTED: "#a3adbb",
    FAINT: "#5b6675",
    GRID: "#262d38",
    PAPER: "#12161d",
    ACCENT: "#bfa1ff",
    GOOD: "#5fd09b",
    BAD: "#ff7d82",
    WARN: "#f0bd4f",
    ROCK: "#b5a17c",
    "#f1f6fb": "#171f2b",
    "#a5cbec": "#1c4670",
    "#4f9bdc": "#2470b8",
} | dict(
    zip(
        SERIES,
        ("#62b0ff", "#ff9a52", "#45d0b9", "#f58bc8", "#d9cb52", "#a5a1ff", "#62d3f5", "#d3a98d"),
        strict=True,
    )
)


def tint(colour: str, alpha: float) -> str:
    """One of our colours, see-through."""
    return f"rgba({','.join(str(part) for part in bytes.fromhex(colour[1:]))},{alpha:g})"


def twins() -> dict[str, str]:
    """Each colour's dark twin, as written whole and as `tint` begins it."""
    stems = {tint(day, 0)[:-2]: tint(night, 0)[:-2] for day, night in DARK.items()}
    return DARK | stems


def text(words: object) -> str:
    """Users' text for a label or hover, where Plotly would otherwise read tags."""
    return html.escape(str(words), quote=False)


def side_colours(table: "Perspective", position: "Position | None" = None) -> dict[str, str]:
    """A colour for each side. Those seen at the opening come first, so a newcomer changes nobody's."""
    sides = [*table.position_at(0).sides(), *table.sides, *(position.sides() if position else ())]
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
    }
    return merged(base, more)


def as_dict(figure: Any) -> Json:
    """Any figure as a dict. One made by Plotly gets our colours in place of its template's."""
    if isinstance(figure, dict):
        return figure
    if not hasattr(figure, "to_plotly_json"):
        raise ValueError(f"{figure!r:.80} is not a figure. Give a Plotly figure, or a dict with `data`.")
    plain: Json = figure.to_plotly_json()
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


def as_figure(figure: Json, summary: str = "") -> Any:
    """A real Plotly figure, which a notebook shows as `summary` and a live picture."""
    from .figure import Figure

    return Figure.of(figure, summary)
