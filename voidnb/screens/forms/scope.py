"""What a form may know of the battle, so that it can list targets, weapons and the like."""

from typing import Any

from frozendict import frozendict
from msgspec import Struct

from voidnb.rules.actions.act import actions_of, conditions_on, targets_for
from voidnb.rules.features import Goal
from voidnb.rules.game import GAMES, TWELVE_ACTIONS, Game
from voidnb.rules.geometry import distance, nearest_multiple
from voidnb.rules.gm import features_of
from voidnb.rules.goals import counts_for
from voidnb.rules.numbers import amount_of
from voidnb.rules.position import Position
from voidnb.rules.units import Unit


class Scope(Struct, frozen=True):
    """What a control needs to list its choices."""

    position: Position | None = None
    ship: Unit | None = None  # who gives the order
    subject: str = ""  # the target, or whatever else the form has just named
    nth: int = 0  # its place in a list, so that a Volley's shots start with different weapons
    action: str = (
        ""  # the scenario's own action that the form has named, which settles what it can be aimed at
    )
    goal: Goal | None = None  # the form's, so far as it settles whose ships can meet it
    settled: frozendict[str, Any] = frozendict()  # no ship's order has a control for these fields
    combat: str = TWELVE_ACTIONS  # the game, where there is no battle to say

    @property
    def squares(self) -> bool:
        return bool(self.position and self.position.rulings.squares)

    def snapped(self, x: float, y: float) -> tuple[float, float]:
        """A click as a place: a mat's square, or else to a tenth of a VU."""
        return (nearest_multiple(x), nearest_multiple(y)) if self.squares else (round(x, 1), round(y, 1))

    @property
    def game(self) -> Game:
        """The game whose fields and words a form shows."""
        return GAMES[self.position.rulings.combat if self.position else self.combat]

    def names(self, of: str) -> list[str]:
        position, ship = self.position, self.ship
        if position is None:
            return []
        if ship and self.action and of in ("unit", "condition"):
            return self._for_action(of, position, ship)
        if of in ("condition", "track"):
            unit = position.units.get(self.subject)
            if unit is None:
                return []
            numbers = (name for name, value in unit.values.items() if amount_of(value) is not None)
            return list(numbers if of == "track" else dict.fromkeys(each.name for each in unit.effects))
        if of == "any":
            return [*position.units, *features_of(position)]
        if of == "unit":
            return sorted(position.units, key=lambda name: not position.units[name].hidden)
        if of == "side":
            return position.sides()
        if of == "ship" and self.goal:
            return [each.name for each in position.ships() if counts_for(self.goal, each)]
        if of == "ship":  # those yet to act come first
            return [
                each.name for each in sorted(position.ships(), key=lambda s: s.last_round == position.round)
            ]
        if ship is None:
            return []
        if of == "enemy":
            enemies = sorted(position.enemies_of(ship.side), key=lambda unit: distance(ship, unit))
            return [unit.name for unit in enemies]
        if of == "weapon":
            ordered = sorted(ship.weapons, key=lambda each: (bool(each.point_defence), each.battery))
            return [weapon.name for weapon in ordered]
        if of == "action":
            return [action.name for action in actions_of(position, ship)]
        if of == "officer":
            return [officer.name for officer in ship.officers]
        return [unit.name for unit in position.craft_of(ship) if unit.kind == of]

    def _for_action(self, of: str, position: Position, ship: Unit) -> list[str]:
        action = next((each for each in actions_of(position, ship) if each.name == self.action), None)
        if action and of == "condition" and action.removes_one:
            return conditions_on(position.units.get(self.subject, ship), ship.side)
        if action and of == "unit" and action.target != "self":
            targets = sorted(targets_for(position, ship, action), key=lambda unit: distance(ship, unit))
            return [unit.name for unit in targets]
        return []


NO_BATTLE = Scope()


def scope_of(position: Position, by: str | None = None) -> Scope:
    return Scope(position, position.units.get(by or position.active))
