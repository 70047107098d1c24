"""A stat block's phrases, such as "Sword-class Frigate", "Dorsal" and "AP -1", in the words that fields take.

Whatever is not understood is left as it was, for its field to refuse.
"""

import re

from voidnb.rules.errors import nearest, plain
from voidnb.rules.fields import Field, fields_of
from voidnb.rules.geometry import ARCS
from voidnb.rules.kinds import Flag, Real
from voidnb.rules.ships import HULLS, Ranges, Ship

_LONGEST = 200  # characters
_UNITS = r"(?i)\s*(vus?|km|d6|dice|deg|degrees)\b\.?"
_DAMAGE = re.compile(
    r"(?i)(?P<damage>[0-9]+)(?:[\s/]*\+\s*(?P<ed>[0-9]+)(?:\s*ED)?)?(?:[\s,;/]*AP\s*(?P<ap>[-−–]?[0-9]+))?"
)
_MOUNTS = {
    **dict.fromkeys(("all", "any", "360", "keel", "turret"), tuple(ARCS)),
    **dict.fromkeys(("broadside", "broadsides", "sides"), ("port", "starboard")),
    **dict.fromkeys(("forward", "forwards", "front", "fwd"), ("fore",)),
    "dorsal": ("fore", "port", "starboard"),
    "rear": ("aft",),
    "left": ("port",),
    "right": ("starboard",),
    "stbd": ("starboard",),
}
_FULL_WIDTH = str.maketrans("０１２３４５６７８９＋－．％", "0123456789+-.%")
_TICKS = dict.fromkeys("✓✔☑☒✅", "yes") | dict.fromkeys("☐✗✘❌", "no")


def in_our_words(field: Field, text: str) -> str:
    if len(text) > _LONGEST:
        return text
    if isinstance(field.kind, Real):
        return _figure(field, field.kind, text.translate(_FULL_WIDTH))
    if isinstance(field.kind, Ranges):
        return re.sub(_UNITS, "", text)
    if isinstance(field.kind, Flag):
        return _TICKS.get(text.rstrip("\ufe0f"), text)
    if field.name == "hull":
        return _hull(text)
    if field.name == "mount":
        return {"fore": "prow", "forward": "prow"}.get(plain(text), re.sub(r"(?i)\s*broadside$", "", text))
    return _arcs(text) if field.name == "arcs" else text


def damage_parts(text: str) -> dict[str, str]:
    """The fields in "12 +3 ED" or "12 +3 ED, AP -1". There are none in any other text."""
    match = _DAMAGE.fullmatch(text.replace("–", "-")) if len(text) <= _LONGEST else None
    return {name: part for name, part in match.groupdict().items() if part} if match else {}


def _figure(field: Field, kind: Real, text: str) -> str:
    """A number without its unit or its own name. One on the scale of a d100 skill may be a percentage."""
    skill = fields_of(Ship)["pilot"].kind
    text = text.removesuffix("+") if field.name == "crit" else text
    figure = re.sub(rf"(?i){_UNITS[4:]}$|^{re.escape(field.name)}\b:?|{re.escape(field.name)}$", "", text)
    if isinstance(skill, Real) and kind.high == skill.high:
        figure = figure.removesuffix("%")
    figure = re.sub(r"(?<=[+\-−])\s+", "", figure.replace("–", "-").strip())
    return figure if re.fullmatch(r"[+\-−]?[0-9.,\s]+°?", figure) else text


def _hull(text: str) -> str:
    said = re.sub(r"\w+[\s-]class\b", "", text.casefold())
    said = re.sub(r"battle[\s-]+(?=cruiser|ship)", "battle", re.sub(r"\blt\b", "light", said))
    words = set(re.findall(r"\w+", said))
    named = [hull for hull in HULLS if words >= set(hull.split())]
    hull = max(named, key=len, default="")
    # "Ligth cruiser" is a slip, and not a kind of cruiser.
    others = words - set(hull.split())
    is_slip = hull == "cruiser" and any(nearest(word, ("light", "grand", "battle"), 0.7) for word in others)
    is_one = all(set(each.split()) <= set(hull.split()) for each in named)
    return hull if hull and is_one and not is_slip else text


def _arcs(text: str) -> str:
    if plain(text) in ("allround", "allaround", "allarcs"):
        return ", ".join(ARCS)
    said = re.sub(r"\b(port|starboard) broadside\b", r"\1", text.casefold())
    words = [word for word in re.findall(r"\w+", said) if word not in ("and", "or", "arc", "arcs")]
    return ", ".join(arc for word in words for arc in _MOUNTS.get(word, (word,))) or text
