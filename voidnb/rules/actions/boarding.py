"""Boarding, and repelling boarders (A2)."""

from typing import ClassVar

from voidnb.rules.attacks import boarding, repelling
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.orders import Cost, ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.units import Unit

from .attack import Attack, Reaction, Target, aim, declare, is_lost, land

BOARDING_KM = 3


class Repel(ShipOrder, frozen=True):
    """Meet boarders with your own crew: your Icons become their DN."""

    title = "Repel"
    clause = "A2"
    cost: ClassVar[tuple[Cost, ...]] = ("reflexive",)
    role = "boarding"
    reaction_only = True
    is_opposed = True

    def resolve(self, scene: Scene, ship: Unit) -> None:
        """The boarders' test rolls for it, as the two tests are one opposed test."""


class Board(Attack, frozen=True):
    """Send boarders to a ship within 3 km. Their Wounds ignore Resilience."""

    title = "Board"
    clause = "A2"
    cost: ClassVar[tuple[Cost, ...]] = ("full-round",)
    role = "boarding"
    is_opposed = True
    one_station = True

    target: Target
    reaction: Reaction = None

    def check(self, position: Position, ship: Unit) -> None:
        target = position.enemy(ship, self.target)
        if target.kind != "ship":
            raise IllegalOrder(
                f"{target.name} is not a ship, so it cannot be boarded (A2). Fire on it.", brief="not a ship"
            )
        if (km := position.km(ship, target)) > BOARDING_KM:
            raise IllegalOrder(
                f"{target.name} is {km:.4g} km away, and boarders reach {BOARDING_KM} (A2). Close the range.",
                brief="out of range",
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
    icons = None
    if isinstance(repel := order.reaction, Repel):
        terms = repelling(scene, ship, target, officer=repel.officer)
        target.use_up(lambda effect: effect.extra_dice("boarding", repel.officer))
        icons = scene.dice.pool(*repel.pool_test(scene, target, terms, (), "icons")).count
    scene.then(_storm, order, name, icons)


def _storm(scene: Scene, order: Board, name: str, repelled: int | None) -> None:
    ship, target = scene.units[name], scene.units[order.target]
    numbers = boarding(scene, ship, target, officer=order.officer, repelled=repelled)
    scene.then(land, aim(scene, order, ship, target, numbers, "board", "Boarders"))
