"""The ships of Rogue Trader's worked examples."""

import voidnb as vn

BATTERY = vn.Weapon(
    "Battery", kind="macrobattery", strength=4, damage="1d10+2", crit=5, range=9, mount="dorsal"
)
LANCE = vn.Weapon("Lance", kind="lance", strength=1, damage="1d10+4", crit=3, range=6, mount="prow")
SHOT, BEAM = vn.Fire("Foe", "Battery"), vn.Fire("Foe", "Lance")


def ours(**changes):
    ship = vn.Ship(
        "Ours", "frigate", 8, "Traders", 20, detection=15, crew_rating=48, armour=18, void_shields=1,
        hull_integrity=35, weapons=[BATTERY, LANCE],
    )  # fmt: skip
    return ship.but(**changes)


def foe(**changes):
    """Four VU dead ahead, and facing us."""
    own = {"name": "Foe", "side": "Reavers", "y": 4, "heading": 180, "armour": 15, "hull_integrity": 30}
    return ours(**own | {"crew_rating": 30} | changes)


def duel(own=None, theirs=None, rulings=None, more=(), **options):
    ships = [ours(**own or {}), foe(**theirs or {}), *more]
    return vn.Battle(ships, 1, vn.Rulings(combat="rogue trader", **rulings or {}), **options)


def state(ship):
    return ship.hull_integrity, ship.crew_population, ship.morale


def target_of(battle, order):
    """The number that the order's first test must roll."""
    return battle.copy(1).do(order).rolls[0].question.target
