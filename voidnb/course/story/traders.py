"""The ships of the Rogue Trader lessons."""

from collections.abc import Callable
from typing import Any

import voidnb as vn
from voidnb.course.scoring import Aim

RULINGS = vn.Rulings(combat="rogue trader")
_BATTERY = {
    "kind": "macrobattery",
    "mount": "dorsal",
    "strength": 3,
    "damage": "1d10+3",
    "crit": 5,
    "range": 7,
}
_GUNS: list[dict[str, Any]] = [
    {"name": "Fore battery", **_BATTERY},
    {"name": "Aft battery", **_BATTERY},
    {
        "name": "Lance",
        "kind": "lance",
        "mount": "prow",
        "strength": 1,
        "damage": "1d10+3",
        "crit": 3,
        "range": 5,
    },
]
PROFIT = vn.Ship(
    "Honest Profit", "frigate", 7, "Traders", 18, detection=12, armour=17, void_shields=1, hull_integrity=38,
    crew_rating=45, weapons=[vn.Weapon(**gun) for gun in _GUNS],
)  # fmt: skip
REAVER = vn.Ship(
    "Reaver", "raider", 9, "Reavers", 22, detection=8, armour=14, void_shields=1, hull_integrity=27,
    crew_rating=30, weapons=[vn.Weapon(**_GUNS[0])], y=3, heading=100,
)  # fmt: skip


def reaver(**changes: Any) -> vn.Battle:
    """The Honest Profit, with a reaver 3 VU off her bow. `changes` are to the reaver."""
    return vn.Battle([PROFIT, REAVER.but(**changes)], seed=1, rulings=RULINGS)


def meeting(**changes: Any) -> Callable[[], vn.Battle]:
    return lambda: reaver(**changes)


REAVERS_DAMAGE = Aim("damage to the reaver", lambda b: b["Reaver"].wounds)
FORE, AFT, LANCE = (vn.Fire("Reaver", gun["name"]) for gun in _GUNS)
SALVO = vn.Volley(FORE, AFT)
