"""Random fleets, and random orders for them, for property tests."""

import random

import voidnb as vn
from voidnb.rules.actions.reactions import targets_of, with_reaction
from voidnb.rules.ships import HULLS

GUNS = [
    vn.Weapon("Macrocannon", 13, 3, (4, 8, 12), ["port", "starboard"]),
    vn.Weapon("Lance", 14, 2, (5, 10, 15), ap=2),
    vn.Weapon("Torpedoes", 16, 2, (6, 12, 18), "fore", ordnance=True, concealed=True),
    vn.Weapon("Light guns", 10, 2, (4, 7, 10), battery="secondary"),
    vn.Weapon("Turrets", 7, 2, (2, 4, 4), point_defence=2),
]


def random_ship(rng, name, side, spread=7):
    return vn.Ship(
        name,
        hull=rng.choice(list(HULLS)),
        side=side,
        speed=rng.randint(0, 9),
        manoeuvrability=rng.randint(-10, 25),
        pilot=rng.randint(30, 60),
        defence=rng.randint(1, 4),
        resilience=rng.randint(9, 14),
        max_wounds=rng.randint(10, 24),
        wounds=rng.randint(0, 4),
        crew=rng.randint(4, 8),
        weapons=rng.sample(GUNS, rng.randint(1, 5)),
        x=rng.uniform(-spread, spread),
        y=rng.uniform(-spread, spread),
        heading=rng.randrange(360),
        hangar=rng.choice([None, "small", "large"]),
        traits=rng.choice([[], ["Archeotech Drive"]]),
        officers=rng.choice([[], [vn.Officer("Helm", pilot=55), vn.Officer("Guns", pools={"gunnery": 9})]]),
        hidden=rng.random() < 0.25,
        silent=rng.random() < 0.1,
    )


def random_battle(seed, ships=5, spread=7):
    rng = random.Random(seed)
    sides = ["Navy", "Orks", "Eldar"][: rng.choice([2, 2, 3])]
    return vn.Battle(
        [random_ship(rng, f"Ship {n}", sides[n % len(sides)], spread) for n in range(ships)],
        seed=seed,
        rulings=vn.Rulings(helm_dice=rng.choice(["d100", "d100", "pool"])),
        debris=[vn.Debris("Wreckage", 2, 2, 2)],
        bodies=[vn.Body("Moon", -4, 3, findings="Hollow.")],
    )


def random_order(rng, battle, ship):
    """Any order at all for a ship: often a legal one, and often not."""
    enemies = [unit.name for unit in battle if unit.side != ship.side and unit.in_play]
    enemies.sort(key=lambda name: battle.sight(name, by=ship.name).range)
    target = rng.choice(enemies[:2] * 20 + [unit.name for unit in battle][:6])
    craft = rng.choice([unit.name for unit in battle if unit.mother == ship.name] or ["nothing"])
    guns = rng.sample([weapon.name for weapon in ship.weapons], len(ship.weapons))
    power, turn, change = rng.choice(["half", "full"]), rng.randint(-60, 60), rng.randint(-4, 4)
    near = (battle[target].x + rng.uniform(-1, 1), battle[target].y + rng.uniform(-1, 1))
    aim = max(-45, min(45, battle.sight(target, by=ship.name).relative))
    combat = [vn.EmergencyRepairs(), vn.HardenShields(), vn.SilentRunning(), vn.DeepScan(target, learn=1)]
    combat += [vn.Fire(target, guns[0]), vn.DeployAttackCraft(rng.choice(["bombers", "interceptors"]))]
    order = rng.choice(
        [
            *rng.sample(combat, 3),
            *[vn.Fire(target, gun) for gun in guns],
            *[vn.DirectSquadron(craft, near, target), vn.DirectProbe(craft, sweep=True)],
            vn.Move(power, turn),
            vn.AdjustBearing(power, aim, rng.choice([None, 3])),
            vn.AdjustSpeed(power, change, turn),
            vn.AdjustSpeedAndBearing(power, change, aim),
            vn.ComeToNewHeading(turn, -turn),
            vn.Volley(*(vn.Fire(target, gun) for gun in guns[:2])) if guns[1:] else vn.Fire(target, guns[0]),
            vn.Ram(target, vn.AdjustBearing(power, aim)),
            vn.Board(target),
            vn.PointDefenceFire(target),
            vn.PointDefenceScreen(),
            vn.RepairShields(),
            vn.EndSilentRunning(),
            vn.DirectSquadron(craft, near, target),
            vn.DirectProbe(craft, near, scan=target),
            vn.MultiAction(*rng.sample(combat, 2)),
            rng.choice(
                [
                    vn.LaunchProbe(),
                    vn.Sweep(),
                    vn.Sweep(near, vn.Move(power)),
                    vn.LaunchProbe(),
                    vn.WarpJump(modifier=-3),
                ]
            ),
        ]
    )
    if rng.random() < 0.2:
        officer = rng.choice([None, *(officer.name for officer in ship.officers)])
        order = order.but(officer=officer, reroll=rng.random() < 0.5, buy=rng.randint(0, 1))
    return order


def random_legal_order(rng, battle):
    """A legal order and the `by` that it needs, or None when no ship is left."""
    living = [ship for ship in battle.ships if ship.in_play]
    if not living:
        return None
    for _ in range(8 if battle.active.in_play else 0):
        by = rng.choice(living).name if rng.random() < 0.1 else None
        order = random_order(rng, battle, battle[by] if by else battle.active)
        if battle.why_not(order, by) is None:
            reaction = rng.choice([None, *battle.reactions(order, by)])
            return (with_reaction(order, targets_of(order)[0], reaction) if reaction else order), by
    return vn.EndTurn(), None


def play_randomly(battle, rng, steps):
    for _ in range(steps):
        if given := random_legal_order(rng, battle):
            battle.do(given[0], by=given[1])
    return battle
