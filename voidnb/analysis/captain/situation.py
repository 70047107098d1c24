"""What a captain works out before each order: its own numbers, its enemies, and which of them to fight."""

from math import sqrt

from voidnb.rules.actions.engineering import EmergencyRepairs
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from . import what_if
from .enemies import Enemy, size_up, worth_of_a_wound
from .goals import GOAL_PRIZE, Mission
from .models import Rules, model_of

NEARBY = 8  # VU: a ship this far off is worth half as much to chase
MENDING = 1.2  # what a Wound mended is worth, against one avoided
MOST_MENDED = 6  # more Wounds than this hardly change what a repair is worth


class Situation:
    """Values are counted in Wounds on the `quarry`: the enemy ship that the helm attends to."""

    size_up = staticmethod(size_up)

    def __init__(self, position: Position, ship: Unit, rules: Rules, mission: Mission) -> None:
        self.position, self.ship, self.mission = position, ship, mission
        self.destination = None if ship.arrived else mission.destination
        self.own = model_of(position, ship, rules)
        self.left = max(1, (ship.max_wounds or 1) + 1 - ship.wounds)  # the Wounds that would destroy it
        self.enemies: list[Enemy] = []
        self.quarry: Enemy | None = None
        most, nearby = 0.0, NEARBY * rules.km_per_vu
        for contact in position.enemies_of(ship.side):
            self.enemies.append(enemy := self.size_up(position, ship, rules, contact))
            if contact.name in mission.prey:
                enemy.prize *= GOAL_PRIZE
            if contact.kind == "ship" and (appeal := enemy.prize / (enemy.km + nearby)) > most:
                self.quarry, most = enemy, appeal

    def price(self, enemy: Enemy) -> float:
        """What one of our own Wounds is worth, in Wounds on an enemy. The root keeps a hurt ship fighting."""
        return sqrt(worth_of_a_wound(self.ship.max_wounds or 1, self.left) / enemy.prize)

    def repair_worth(self, enemy: Enemy, hasty: bool = False) -> float:
        """What Emergency Repairs would be worth now, in Wounds on an enemy."""
        ship = self.ship
        if not (ship.wounds and self.own.can["tech"]) or EmergencyRepairs.title in ship.done:
            return 0
        mended = what_if.mended(self.own.plain, min(ship.wounds, MOST_MENDED), hasty)
        return mended * self.price(enemy) * MENDING * min(1, 0.3 + self.mission.caution)

    def is_closing(self, enemy: Enemy) -> bool:
        """Whether either ship could bring the other within range in one move."""
        move = max(self.ship.top_speed, enemy.contact.velocity) * self.own.rules.km_per_vu
        return enemy.km <= max(self.own.reach, enemy.model.reach) + move

    def allies(self) -> int:
        return [other.side for other in self.position.ships()].count(self.ship.side) - 1
