"""A short name and a picture of the course, for each manoeuvre's button."""

from voidnb.rules import helm
from voidnb.rules.rogue_trader.helm import Disengage, Evade


def _icon(path: str) -> str:
    stroke = 'fill="none" stroke="currentColor" stroke-width="1.7" stroke-linejoin="round"'
    return f'<svg width="28" height="22" aria-hidden="true"><path d="{path}" {stroke}/></svg>'


HELM_TILES: dict[type, tuple[str, str]] = {
    helm.Move: ("Basic", _icon("M11 21V4h7m-3-3 3 3-3 3")),
    helm.AdjustBearing: ("Bearing", _icon("M6 21V11h16m-3-3 3 3-3 3")),
    helm.AdjustSpeed: ("Speed", _icon("M14 21V2m-4 4 4-4 4 4m-8 5 4-4 4 4")),
    helm.AdjustSpeedAndBearing: ("Both", _icon("M5 21V11h19m-3-3 3 3-3 3m-5-6 3 3-3 3")),
    helm.ComeToNewHeading: ("New heading", _icon("M6 21V5h14v10m-3-3 3 3 3-3")),
    Evade: ("Evade", _icon("M14 21l-5-5 10-6-5-5V2m-3 3 3-3 3 3")),
    Disengage: ("Leave", _icon("M14 21v-3m0-3v-3m0-3V2m-4 4 4-4 4 4")),
    helm.Reposition: ("Place", _icon("M5 19 17 7m2-6v8m-4-4h8")),
}
