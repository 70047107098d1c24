"""This game's own orders: Evasive Manoeuvres and Disengage (R11), and giving up (R8)."""

from functools import lru_cache
from typing import ClassVar

from voidnb.dice.questions import Attempt, Term
from voidnb.rules.costs import Cost
from voidnb.rules.effects import Effect
from voidnb.rules.errors import IllegalOrder, plain
from voidnb.rules.events import Note
from voidnb.rules.game import ROGUE_TRADER
from voidnb.rules.harm import leave_play
from voidnb.rules.helm import Move
from voidnb.rules.modifiers import within_limit
from voidnb.rules.numbers import skill_of
from voidnb.rules.orders import ShipOrder
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import note_effect
from voidnb.rules.units import Unit

from . import damage

TOO_NEAR, WATCHING = 8, 20  # VU
SCRUTINY = "scrutiny"


def skill_modifiers(ship: Unit, skill: str) -> tuple[Term, ...]:
    if plain(skill) != SCRUTINY:
        return ()
    return ("Detection", ship.detection or 0, "R11"), *[damage.CRIPPLED] * ship.crippled


@lru_cache(maxsize=64)
def _evasion(degrees: int) -> Effect:
    effect = Effect("evasion", modifier=-10 * degrees, tests=("gunnery",), until="next turn")
    return effect.but(text="shots at it suffer the same", clause="R11")


class Evade(Move, frozen=True):
    """A basic move, weaving. Shots at the ship and by it are −10, and −10 more for each Degree."""

    title = "Evasive Manoeuvres"
    clause = "R11"
    game = ROGUE_TRADER
    difficulty: ClassVar[dict[str, int]] = {"half": -10, "full": -10}
    tests_course = False

    def resolve(self, scene: Scene, ship: Unit) -> None:
        if degrees := self.take_test(scene, ship):
            note_effect(scene, ship, scene.put(ship, _evasion(degrees)), "$unit is under $effect.")
        self.follow(scene, ship, self.course(ship, scene.rulings, 0))


class Disengage(Move, frozen=True):
    """A basic move with the guns silent, and then away, if the helm beats every nearby enemy's augers."""

    title = "Disengage"
    clause = "R11"
    game = ROGUE_TRADER
    difficulty: ClassVar[dict[str, int]] = {"half": 0, "full": 0}
    tests_course = False

    def check(self, position: Position, ship: Unit) -> None:
        if ship.fired:
            raise IllegalOrder(
                f"{ship.name} has fired this Turn, so it cannot Disengage (R11). Choose another manoeuvre.",
                brief="has fired",
            )
        for enemy in position.enemies_of(ship.side):
            if (vu := position.km(ship, enemy)) <= TOO_NEAR:
                raise IllegalOrder(
                    f"{enemy.name} is {vu:.4g} VU away, and to Disengage there must be no enemy within "
                    f"{TOO_NEAR} (R11). Open the range first.",
                    brief="too close",
                )
        super().check(position, ship)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        degrees, best = self.take_test(scene, ship), 0
        for enemy in scene.ships():
            if enemy.side != ship.side and scene.km(ship, enemy) <= WATCHING:
                best = max(best, _watch(scene, enemy))
        scene.passed = degrees > best
        self.follow(scene, ship, self.course(ship, scene.rulings, 0))
        scene.then(_slip_away, ship.name)


def _watch(scene: Scene, ship: Unit) -> int:
    """The Degrees of a ship's scrutiny test, by whoever aboard is best at it."""
    names = [None, *(officer.name for officer in ship.officers)]
    try:
        skill = max((skill_of(ship, SCRUTINY, name) for name in names), key=lambda term: term[1])
    except IllegalOrder:
        return 0  # it has no crew rating
    terms = skill, *within_limit((*skill_modifiers(ship, SCRUTINY), *ship.points("sensors")))
    test = scene.rulings.d100(sum(term[1] for term in terms))
    return scene.dice.helm(test, Attempt(ship.name, "Scrutiny", "R11", terms))


def _slip_away(scene: Scene, name: str) -> None:
    ship = scene.units[name]
    if not scene.passed:
        scene.events.append(Note(name, "R11", "$unit fails to slip away."))
    elif ship.in_play:
        scene.events.append(Note(name, "R11", "$unit slips away, and escapes.", audience="all"))
        leave_play(scene, ship, destroyed=False)


class Surrender(ShipOrder, frozen=True):
    """Give up a crippled ship, which is then out of play."""

    title = "Surrender"
    clause = "R8"
    game = ROGUE_TRADER
    cost: ClassVar[tuple[Cost, ...]] = ("free",)

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and ship.crippled

    def check(self, position: Position, ship: Unit) -> None:
        if not ship.crippled:
            raise IllegalOrder(f"{ship.name} is not crippled (R8). Fight on, or Disengage.", brief="sound")

    def resolve(self, scene: Scene, ship: Unit) -> None:
        ship.surrendered = True
        damage.settle(scene, ship)
