"""Boarding, and repelling boarders (A2)."""

from typing import ClassVar

from voidnb.dice.questions import Term
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Attacked
from voidnb.rules.harm import wound
from voidnb.rules.orders import Action, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.units import Unit

from .attack import Attack, Reaction, Target, declare, defence_of, is_lost, line_between, spend_assist

BOARDING_KM = 3


class Repel(ShipOrder, frozen=True):
    """Meet boarders with your own crew: your Icons become their DN."""

    title = "Repel"
    clause = "A2"
    cost: ClassVar[tuple[Action, ...]] = ("reflexive",)
    role = "boarding"
    reaction_only = True
    is_opposed = True

    def resolve(self, scene: Scene, ship: Unit) -> None:
        """The boarders' test rolls for it, as the two tests are one opposed test."""


class Board(Attack, frozen=True):
    """Send boarders to a ship within 3 km. Their Wounds ignore Resilience."""

    title = "Board"
    clause = "A2"
    cost: ClassVar[tuple[Action, ...]] = ("full-round",)
    role = "boarding"
    is_opposed = True

    target: Target
    reaction: Reaction = None

    def check(self, position: Position, ship: Unit) -> None:
        target = position.enemy(ship, self.target)
        if target.kind != "ship":
            raise IllegalOrder(f"{target.name} is not a ship, so it cannot be boarded (A2). Fire on it.")
        if (km := position.km(ship, target)) > BOARDING_KM:
            raise IllegalOrder(
                f"{target.name} is {km:.4g} km away, and boarders reach {BOARDING_KM} (A2). Close the range."
            )
        target.statistic("defence")
        target.statistic("max_wounds")
        self.check_reaction(position, ship, target)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        scene.then(declare, ship.name, self.target, self.reaction)
        scene.then(_meet, self, ship.name)


def _meet(scene: Scene, order: Board, name: str) -> None:
    ship, target = scene.units[name], scene.units[order.target]
    scene.passed = False
    if is_lost(scene, ship, target):
        return
    against = defence_of(scene, ship, target, screened=True)
    if isinstance(repel := order.reaction, Repel):
        terms = (target.pool("boarding", repel.officer), *against[1:])
        icons = scene.dice.pool(*repel.pool_test(scene, target, terms, (), "icons")).count
        against = (("the defenders' Icons", icons, "A2"),)
    scene.then(_storm, order, name, against)


def _storm(scene: Scene, order: Board, name: str, against: tuple[Term, ...]) -> None:
    ship, target = scene.units[name], scene.units[order.target]
    terms = (ship.pool("boarding", order.officer), *spend_assist(scene, ship, target))
    result = scene.dice.pool(*order.pool_test(scene, ship, terms, against, "margin"))
    scene.report(name, result.passed, result.wrath)
    wounds = result.score
    line = line_between(ship, target)
    scene.events.append(Attacked(name, target.name, "board", "Boarders", line, result.passed, wounds))
    wound(scene, target, wounds)
