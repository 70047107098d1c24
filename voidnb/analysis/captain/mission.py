"""What one ship is there to do, from its side's goals and its captain's temperament."""

from ...rules.goals import counts_for
from ...rules.position import Position
from ...rules.units import Unit
from .outfit import outfit_of
from .temperaments import Temperament


class Mission:
    def __init__(self, position: Position, ship: Unit, temperament: Temperament) -> None:
        self.temperament = temperament
        self.outfit = outfit_of(position, ship, temperament)
        goals = [goal for goal in position.goals if goal.side == ship.side]
        own = next((goal for goal in goals if goal.kind != "destroy" and counts_for(goal, ship)), None)
        self.prey = {name for goal in goals if goal.kind == "destroy" for name in goal.ships}
        self.errand = own if own and own.kind == "reach" else None  # a place that this ship must reach
        self.rendezvous = next((goal for goal in goals if goal.kind == "reach"), None)  # or that others must
        toothless = position.rulings.actions and not (self.outfit.guns or ship.hangar)
        self.runs = temperament.runs or (toothless and temperament.boldness < 1)
        self.jumps_at = 0 if self.runs else temperament.jumps_at
        if own:
            self.jumps_at = 0 if own.kind == "escape" else None  # a ship in the warp meets no other goal
