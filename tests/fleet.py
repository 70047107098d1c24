"""The ships of the rules' worked examples."""

import voidnb as vn

CANNON = vn.Weapon("Cannon", damage=12, ed=2, range=(4, 8, 12))


def frigate(**changes):
    return vn.Ship("Frigate", hull="frigate", speed=8, manoeuvrability=20, pilot=45).but(**changes)


def cruiser(**changes):
    return vn.Ship("Cruiser", hull="cruiser", speed=5, manoeuvrability=10, pilot=40).but(**changes)


def vow(**changes):
    fighting = {"defence": 3, "resilience": 12, "max_wounds": 14, "crew": 5, "weapons": [CANNON]}
    return frigate(name="Vow", side="Navy", **fighting).but(**changes)


def foe(**changes):
    """Six VU dead ahead of the Vow, which is medium range."""
    return vow(name="Foe", side="Orks", y=6, heading=90, max_wounds=20).but(**changes)


def duel(ours=None, theirs=None, **rulings):
    return vn.Battle([vow(**ours or {}), foe(**theirs or {})], seed=1, rulings=vn.Rulings(**rulings))


def place(ship):
    return round(ship.x, 3), round(ship.y, 3), ship.heading, ship.velocity
