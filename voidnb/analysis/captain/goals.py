"""What one ship is there to do, from its side's goals and its captain's temperament."""

from voidnb.rules.goals import counts_for
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .temperaments import Temperament

GOAL_PRIZE = 2.5  # how much more a Wound is worth on a ship that the side must destroy
SURVIVORS_CAUTION = 1.5


class Mission:
    def __init__(self, position: Position, ship: Unit, temperament: Temperament, armed: bool) -> None:
        goals = [goal for goal in position.goals if goal.side == ship.side]
        own = next((goal for goal in goals if goal.kind != "destroy" and counts_for(goal, ship)), None)
        self.temperament = temperament
        self.prey = {name for goal in goals if goal.kind == "destroy" for name in goal.ships}
        self.destination = own if own and own.kind == "reach" else None
        self.rendezvous = next((goal for goal in goals if goal.kind == "reach"), None)  # others' too
        self.must_survive = own is not None and own.kind == "survive"
        self.caution = temperament.caution * (SURVIVORS_CAUTION if self.must_survive else 1)
        self.runs = temperament.runs or (not armed and temperament.boldness < 1)
        self.hurried = self.runs or self.destination is not None  # it can ill afford to lose a Movement
        self.keeps_away = self.hurried or self.must_survive  # a long battle does it no harm
        self.jumps_at = 0 if self.runs else temperament.jumps_at
        if own:
            self.jumps_at = 0 if own.kind == "escape" else None  # a ship in the warp meets no other goal

    def is_leaving(self, ship: Unit) -> bool:
        return self.jumps_at is not None and ship.wounds >= self.jumps_at * (ship.max_wounds or 1)
