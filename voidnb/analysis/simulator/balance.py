"""Testing a scenario's balance with no code: what can be varied, and a test that ends by itself."""

from collections.abc import Iterable

from msgspec import Struct

from voidnb.battle.battle import BaseBattle
from voidnb.rules import limits
from voidnb.rules.ships import Ship

from .progress import Listener, giving_up
from .report import Simulation
from .simulation import simulate
from .sweeps import SweepReport, best_pool, sweep, with_pool

PATIENCE = 30  # seconds


class Dial(Struct, frozen=True):
    """One thing to vary: the gunnery dice of a `side`, the number of a `ship`, or nothing."""

    label: str
    side: str | None = None
    ship: str | None = None


AS_IT_STANDS = Dial("Nothing: as it stands")


def dials(battle: BaseBattle) -> list[Dial]:
    ships = battle.position.ships()
    return [
        AS_IT_STANDS,
        *(Dial(f"Gunnery dice of {side}", side=side) for side in dict.fromkeys(ship.side for ship in ships)),
        *(Dial(f"Number of {ship.name}", ship=ship.name) for ship in ships),
    ]


def check_balance(
    battle: BaseBattle,
    dial: Dial,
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
        now = max([1, *(best_pool(ship, "gunnery") for ship in ships if ship.side == dial.side)])
        dice = [n for n in range(now - 2, now + 5, 2) if 1 <= n <= limits.POOL]
        return sweep(battle, dice, runs, workers=workers, ship=dial.side, field="gunnery", progress=listen)
    return simulate(battle, runs, workers=workers, progress=listen)


def with_gunnery(ships: Iterable[Ship], side: str, dice: int) -> list[Ship]:
    """The ships of a side, as its dial tried them with so many dice."""
    return [with_pool(ship, "gunnery", dice) for ship in ships if ship.side == side]
