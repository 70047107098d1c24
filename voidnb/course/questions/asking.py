"""The makings of the drill's questions. Each sets up a position and asks the engine: none holds a rule."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, get_args

from msgspec import Struct

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.battle.report import Report
from voidnb.course.story.ships import GUTRIPPA, REFITTED, VOW
from voidnb.rules.actions.gunnery import Fire
from voidnb.rules.attacks import guns_for
from voidnb.rules.orders import Order
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import Power, Ship

FOE = GUTRIPPA.name
SHOT = Fire(FOE, "Macrocannon")
RANGES = "/".join(map(words.number, guns_for(VOW.weapons[0]).ranges(VOW.weapons[0])))  # of that gun
POWERS: tuple[Power, ...] = get_args(Power)


class DrillQuestion(Struct, frozen=True):
    text: str
    answer: str
    choices: tuple[str, ...]
    working: str  # the engine's own account
    clause: str = ""


Maker = Callable[[Random], DrillQuestion]
MAKERS: dict[str, list[Maker]] = {}  # by clause
NEEDS: dict[Maker, set[str]] = {}  # the other clauses that it takes to answer


def asks_about(*clauses: str, needs: str = "") -> Callable[[Maker], Maker]:
    def register(maker: Maker) -> Maker:
        NEEDS[maker] = set(needs.split())
        for clause in clauses:
            MAKERS.setdefault(clause, []).append(maker)
        return maker

    return register


def set_up(rng: Random, *ships: Ship, rulings: Rulings | None = None, **features: Any) -> Battle:
    return Battle(ships, rng.getrandbits(32), rulings, **features)


def duel(rng: Random, km: float = 5, foe: Ship = GUTRIPPA, **ours: Any) -> Battle:
    """Our Turn, with the foe on the starboard beam."""
    return set_up(rng, REFITTED.but(**ours), foe.but(x=km))


def under_fire(rng: Random, km: float = 5, **ours: Any) -> Battle:
    """The foe's Turn, with us on its port beam."""
    return set_up(rng, GUTRIPPA.but(x=km), REFITTED.but(**ours))


def some_ship(rng: Random, slowest: int = 0, **fields: Any) -> tuple[Battle, str]:
    """A battle of one ship of any hull, and that ship in words."""
    hull, speed = rng.choice((("raider", 9), ("frigate", 8), ("light cruiser", 7), ("cruiser", 6)))
    velocity = rng.randint(slowest, speed)
    ship = VOW.but(name=f"The {hull}", hull=hull, speed=speed, velocity=velocity, **fields)
    return set_up(rng, ship), f"A {hull} of Speed {speed} is at velocity {velocity}"


def rolled(report: Report, roll: int = 0) -> str:
    return words.faces(report.rolls[roll].faces)


def told(*reports: Report) -> str:
    return " ".join(words.tell(report.step, sums=True) for report in reports)


def how_many(
    rng: Random, text: str, answer: int, working: str, step: int = 1, least: int = 0
) -> DrillQuestion:
    """A run of five numbers, anywhere in which the answer may stand."""
    start = max(answer - step * rng.randrange(5), min(answer, least + (answer - least) % step))
    choices = tuple(words.number(start + step * place) for place in range(5))
    return DrillQuestion(text, words.number(answer), choices, working)


def which(text: str, answer: str, choices: Iterable[str], working: str) -> DrillQuestion:
    return DrillQuestion(text, answer, tuple(dict.fromkeys([*choices, answer])), working)


def whether(text: str, answer: bool, working: str) -> DrillQuestion:
    return which(text, "Yes" if answer else "No", ("Yes", "No"), working)


def allowed(text: str, battle: Battle, order: Order, by: str | None = None) -> DrillQuestion:
    refusal = battle.why_not(order, by)
    return whether(text, refusal is None, refusal or "Nothing forbids it.")
