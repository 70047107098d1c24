"""The actions that a Turn holds, with which orders are paid for (T2 to T4)."""

from typing import Literal

Cost = Literal["movement", "combat", "simple", "reflexive", "free", "full-round"]
ACTION_NAMES: dict[str, str] = {
    "movement": "Movement",
    "combat": "Combat Action",
    "simple": "Simple Action",
    "reflexive": "Reflexive Action",
    "free": "Free Action",
    "full-round": "Full-Round Action",
}
