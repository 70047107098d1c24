"""Battles with something of everything to draw."""

import random

import voidnb as vn

HOSTILE = "</script><img src=x onerror=alert(1)>"


def warship(name, side, **changes):
    guns = vn.Weapon("Macrocannon", damage=13, ed=3, range=(4, 8, 12), arcs=["port", "starboard"])
    fields = {"hull": "frigate", "speed": 8, "manoeuvrability": 20, "pilot": 45, "weapons": [guns]}
    fields |= {"defence": 3, "resilience": 12, "max_wounds": 14, "crew": 7}
    return vn.Ship(name, side=side, **fields | changes)


def duel(foe="Gutrippa", **about):
    return vn.Battle([warship("Ardent Vow", "Navy"), warship(foe, "Orks", x=9, y=6, heading=300)], 7, **about)


def ambush():
    """One Round played, with a hit, a miss, a squadron, a wreck and a ship still hidden."""
    battle = vn.Battle(
        [
            warship("Ardent Vow", "Navy", officers=["Helm", "Guns"], values={"Morale": 97}),
            warship("Saint Orla", "Navy", hull="cruiser", speed=5, x=-5, y=-2, hangar="small"),
            warship("Gutrippa", "Orks", x=9, y=13, heading=200, max_wounds=19, notes="Flees at six Wounds"),
            warship("Skulker", "Orks", x=-12, y=18, heading=120, hidden=True, velocity=0),
            warship("Rustbucket", "Orks", x=14, y=2, wounds=15),
            warship("Watchpost", "Navy", speed=0, x=-10, y=3, heading=45),
        ],
        seed=8675309,
        debris=[vn.Debris("The Shoals", x=-6, y=13, radius=3)],
        bodies=[vn.Body("Dead moon", x=15, y=15, radius=1.5, dn=5, findings="A hidden dock")],
        goals=[vn.Goal("Navy", "reach", x=2, y=21)],
        title="Ambush at the Shoals",
        briefing="Something waits in the debris.\n\nBring one ship through to the beacon.",
        notes="The Skulker strikes in Round 3",
    )
    battle.do(vn.AdjustBearing("full", -30), dice=[31])
    battle.do(vn.Fire("Gutrippa", "Macrocannon"), dice=[[4, 6, 6, 5, 4, 1, 2]])
    battle.end_turn()
    battle.do(vn.DeployAttackCraft("bombers"))
    battle.do(vn.DirectSquadron("Saint Orla bombers 1", to=(2, -1)))
    battle.end_turn()
    battle.do(vn.Move("full", turn=-20))
    battle.do(vn.Fire("Ardent Vow", "Macrocannon"), dice=[[2, 2, 1, 3, 4, 1, 2]])
    while battle.round == 1:
        battle.end_turn()
    return battle


def melee(ships, rounds=0, seed=0):
    """Two fleets scattered at random, which wheel about for some Rounds."""
    luck, spread = random.Random(seed), 4 * ships**0.5
    fleet = [
        warship(
            f"{luck.choice(['Vow', 'Wrath of Terra', 'Mawmangla'])} {number}",
            ("Navy", "Orks")[number % 2],
            x=luck.uniform(-spread, spread),
            y=luck.uniform(-spread, spread),
            heading=luck.uniform(0, 360),
            speed=4,
        )
        for number in range(ships)
    ]
    battle = vn.Battle(fleet, seed)
    for _ in range(ships * rounds):
        battle.do(vn.Move("full", turn=luck.choice([30, 60, 90])))
        battle.end_turn()
    return battle
