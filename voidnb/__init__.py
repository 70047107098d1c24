"""Learn and run voidship combat in JupyterLab. Start with `scenario("duel")`."""

from importlib import import_module
from typing import Any

from .api import Battle
from .rules.actions.boarding import Board, Repel
from .rules.actions.craft import DeployAttackCraft, DirectSquadron
from .rules.actions.engineering import EmergencyRepairs, HardenShields, RepairShields
from .rules.actions.evasion import EndSilentRunning, EvasiveManoeuvres, SilentRunning, WarpJump
from .rules.actions.gunnery import Fire, PointDefenceFire, PointDefenceScreen, Volley
from .rules.actions.multi import MultiAction
from .rules.actions.ramming import Ram
from .rules.actions.sensors import DeepScan, DirectProbe, LaunchProbe, Sweep
from .rules.errors import IllegalOrder, remedy
from .rules.features import Body, Debris, Goal
from .rules.gm import Add, Edit, GiveTurn, Port, Remove, Respite, Reveal, SetRulings
from .rules.helm import AdjustBearing, AdjustSpeed, AdjustSpeedAndBearing, ComeToNewHeading, Move, Reposition
from .rules.rulings import Rulings
from .rules.ships import Craft, Officer, Ship, Weapon
from .rules.turns import EndTurn

__all__ = [
    "Add",
    "AdjustBearing",
    "AdjustSpeed",
    "AdjustSpeedAndBearing",
    "Battle",
    "Board",
    "Body",
    "ComeToNewHeading",
    "Craft",
    "Debris",
    "DeepScan",
    "DeployAttackCraft",
    "DirectProbe",
    "DirectSquadron",
    "Edit",
    "EmergencyRepairs",
    "EndSilentRunning",
    "EndTurn",
    "EvasiveManoeuvres",
    "Fire",
    "GiveTurn",
    "Goal",
    "HardenShields",
    "IllegalOrder",
    "LaunchProbe",
    "Move",
    "MultiAction",
    "Officer",
    "PointDefenceFire",
    "PointDefenceScreen",
    "Port",
    "Ram",
    "Remove",
    "RepairShields",
    "Repel",
    "Reposition",
    "Respite",
    "Reveal",
    "Rulings",
    "SetRulings",
    "Ship",
    "SilentRunning",
    "Sweep",
    "Volley",
    "WarpJump",
    "Weapon",
]

# Each of these loads its layer, and the libraries behind it, on first use.
_LATER = {
    "pool_odds": "analysis.pools",
    "helm_odds": "analysis.pools",
    "pool_heat_map": "plots.heat_maps",
    "helm_heat_map": "plots.heat_maps",
    "load": "api.opening",
    "scenario": "api.opening",
    "scenarios": "files.catalogue",
    "stock_ship": "files.catalogue",
    "stock_ships": "files.catalogue",
    "autosave": "files.autosave",
    "autosaves": "files.autosave",
    "resume": "api.opening",
    "read_ships": "files.rosters",
    "roster_template": "files.rosters",
    "ships_table": "files.rosters",
    "write_ships": "files.rosters",
    "ScenarioEditor": "widgets.editors",
    "ShipEditor": "widgets.editors",
    "simulate": "analysis.simulator",
    "sweep": "analysis.simulator",
    "Bridge": "widgets.bridge",
    "OrderControls": "widgets.instruments",
    "Map": "widgets.instruments",
    "ShipCard": "widgets.instruments",
    "Result": "widgets.instruments",
    "Log": "widgets.instruments",
    "D100Roller": "widgets.instruments",
    "PoolRoller": "widgets.instruments",
    "rule": "rules.clauses",
    "load_ipython_extension": "jupyter.magic",
    "SharePanel": "widgets.sharing",
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _LATER:
        raise AttributeError(f"voidnb has no {name!r}. {remedy(name, __dir__())}")
    return getattr(import_module(f".{_LATER[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted([*__all__, *_LATER])
