"""What an edit changed, in the log's words."""

from collections.abc import Mapping
from typing import Any

from voidnb.rules.fields import Checked
from voidnb.rules.numbers import STATISTICS

_LABELS = STATISTICS | {
    "wounds": "Wounds",
    "dn": "DN",
    "combat": "Combat Actions left",
    "hardened": "shields hardened by",
    "evading": "evading by",
}
# A tick, when it is on and when it is off.
_TICKS = {
    "hidden": ("hidden", "no longer hidden"),
    "movement": ("Movement unspent", "Movement spent"),
    "simple": ("Simple Action unspent", "Simple Action spent"),
    "reflexive": ("Reflexive Action unspent", "Reflexive Action spent"),
    "forfeits": ("forfeits its next Movement", "keeps its next Movement"),
    "escaped": ("out of the battle", "back in the battle"),
}


def tell_edit(piece: object, changes: Mapping[str, Any]) -> str:
    """Each change, as it stands on the edited piece."""
    return "; ".join(dict.fromkeys(_told(piece, name, asked) for name, asked in changes.items()))


def _told(piece: Any, name: str, asked: object) -> str:
    value = getattr(piece, name)
    if name in ("x", "y") and None not in (piece.x, piece.y):
        return f"now at ({shown(piece.x)}, {shown(piece.y)})"
    if name == "heading":
        return f"heading {shown(value)}°"
    if name == "name":
        return f"now named {value}"
    if name in _TICKS:
        return _TICKS[name][not value]
    if name in ("values", "pools") and isinstance(asked, Mapping):
        dice = " pool" * (name == "pools")
        return "; ".join(
            f"no {key}{dice}" if item is None else f"{key}{dice} {shown(item)}" for key, item in asked.items()
        )
    return f"{_label(name)} {shown(value)}"


def _label(name: str) -> str:
    return _LABELS.get(name, name.replace("_", " "))


def shown(value: object) -> str:
    if isinstance(value, Checked):
        return getattr(value, "name", None) or shown(value.to_plain())
    if isinstance(value, Mapping):
        return ", ".join(f"{_label(key)} {shown(item)}" for key, item in value.items()) or "none"
    if isinstance(value, tuple | list):
        return " and ".join(map(shown, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else "none" if value in (None, "") else str(value)
