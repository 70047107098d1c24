"""What one ship is there to do, from its side's goals and its captain's temperament."""

from functools import lru_cache

from voidnb.rules.features import Debris, Goal
from voidnb.rules.goals import counts_for
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .outfit import Outfit, outfit_of
from .temperaments import Temperament


class Mission:
    """`goals` are the side's, and `own` is the first that this ship can meet by flying or by lasting."""

    def __init__(self, outfit: Outfit, goals: tuple[Goal, ...], own: Goal | None, debris: tuple[Debris, ...]):
        self.outfit, self.temperament, self.debris = outfit, outfit.temperament, debris
        self.prey = {name for goal in goals if goal.kind == "destroy" for name in goal.ships}
        self.errand = own if own and own.kind == "reach" else None  # a place that this ship must reach
        self.rendezvous = next((goal for goal in goals if goal.kind == "reach"), None)  # or that others must
        toothless = outfit.rulings.actions and not (outfit.guns or outfit.model.hangar)
        self.runs = self.temperament.runs or (toothless and self.temperament.boldness < 1)
        self.hurried = self.runs or self.errand is not None  # it can ill afford to lose a Movement
        self.jumps_at = 0 if self.runs else self.temperament.jumps_at
        if own:
            self.jumps_at = 0 if own.kind == "escape" else None  # a ship in the warp meets no other goal
        self._worst = most = max(2, outfit.model.max_wounds or 0)
        grades = 0, 1, most * 2 // 5, most * 3 // 4, most
        self._grades = {wounds: min(g for g in grades if g >= wounds) for wounds in range(most)}

    def hurt(self, ship: Unit) -> int:
        """Its Wounds as a captain weighs them: rounded up to none, one, light, heavy or crippling."""
        return self._grades.get(ship.wounds, self._worst)


_mission = lru_cache(maxsize=2048)(Mission)


def mission_of(position: Position, ship: Unit, temperament: Temperament) -> Mission:
    goals = tuple(goal for goal in position.goals if goal.side == ship.side)
    own = next((goal for goal in goals if goal.kind != "destroy" and counts_for(goal, ship)), None)
    return _mission(outfit_of(position, ship, temperament), goals, own, position.debris)
