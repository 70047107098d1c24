"""Testing a scenario's balance with no code: what can be varied, and a test that ends by itself."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.rules import limits
from voidnb.rules.game import ROGUE_TRADER, TWELVE_ACTIONS
from voidnb.rules.ships import Ship
from voidnb.rules.units import Unit

from .progress import Listener, giving_up
from .report import Simulation
from .simulation import simulate
from .sweeps import SweepReport, best_pool, sweep, with_pool

PATIENCE = 30  # seconds


class Variable(Struct, frozen=True):
    """One thing to vary: the gunnery dice of a `side`, the number of a `ship`, or nothing."""

    label: str
    side: str | None = None
    ship: str | None = None


class SkillDial(Struct, frozen=True):
    """What a side's dial turns, in one game. `amount` words one of its values."""

    label: str
    amount: str
    field: str
    step: int
    of: Callable[[Unit], int]
    given_to: Callable[[Ship, int], Ship]


SKILLS = {
    TWELVE_ACTIONS: SkillDial(
        "Gunnery dice", "{} dice", "gunnery", 2,
        lambda ship: best_pool(ship, "gunnery"), lambda ship, dice: with_pool(ship, "gunnery", dice),
    ),
    ROGUE_TRADER: SkillDial(
        "Crew rating", "a crew rating of {}", "crew_rating", 10,
        lambda ship: ship.crew_rating or 0, lambda ship, rating: ship.but(crew_rating=rating),
    ),
}  # fmt: skip


def _skill(battle: BaseBattle) -> SkillDial:
    return SKILLS[battle.rulings.combat]


AS_IT_STANDS = Variable("Nothing: as it stands")


def dials(battle: BaseBattle) -> list[Variable]:
    ships = battle.position.ships()
    return [
        AS_IT_STANDS,
        *(
            Variable(f"{_skill(battle).label} of {side}", side=side)
            for side in dict.fromkeys(ship.side for ship in ships)
        ),
        *(Variable(f"Number of {ship.name}", ship=ship.name) for ship in ships),
    ]


def check_balance(
    battle: BaseBattle,
    dial: Variable,
    runs: int,
    progress: Listener,
    workers: int | None = None,
    patience: float = PATIENCE,
) -> Simulation | SweepReport:
    """A screen has no stop button, so after `patience` seconds it reports on the battles so far."""
    ships = battle.position.ships()
    if len({ship.side for ship in ships}) < 2:
        raise ValueError("A fight needs ships on two sides. Add a ship for a second side.")
    listen = giving_up(progress, runs, patience)
    if dial.ship:
        return sweep(battle, [1, 2, 3], runs, workers=workers, copies=dial.ship, progress=listen)
    if dial.side:
        battle.position.check_side(dial.side)
        skill = _skill(battle)
        now = max([1, *(skill.of(ship) for ship in ships if ship.side == dial.side)])
        dice = [n for n in (now + skill.step * each for each in (-1, 0, 1, 2)) if 1 <= n <= limits.POOL]
        return sweep(battle, dice, runs, workers=workers, ship=dial.side, field=skill.field, progress=listen)
    return simulate(battle, runs, workers=workers, progress=listen)


def with_gunnery(ships: Iterable[Ship], side: str, dice: int, game: str = TWELVE_ACTIONS) -> list[Ship]:
    """The ships of a side, as its dial tried them with so many dice."""
    return [SKILLS[game].given_to(ship, dice) for ship in ships if ship.side == side]
