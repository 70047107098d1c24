"""Questions on the Turn, and on what surrounds a battle (the T and B clauses)."""

from random import Random

import voidnb as vn
from voidnb.course.setups import first_test
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, MARGIN, OFFICERS, REFITTED, SKAB, US, VOW
from voidnb.rules.orders import ShipOrder
from voidnb.rules.ships import HANGARS, Ship

from .asking import (
    FOE,
    POWERS,
    SHOT,
    DrillQuestion,
    allowed,
    asks_about,
    duel,
    how_many,
    set_up,
    some_ship,
    told,
    under_fire,
    whether,
    which,
)

DEEDS: dict[str, ShipOrder] = {
    "fire the Macrocannon (Combat)": SHOT,
    "make Emergency Repairs (Combat)": vn.EmergencyRepairs(),
    "make a Deep Scan (Combat)": vn.DeepScan(FOE),
    "deploy a squadron (Combat)": vn.DeployAttackCraft("bombers"),
    "Harden Shields (Combat or Reflexive)": vn.HardenShields(),
    "raise a Point Defence screen (Simple or Reflexive)": vn.PointDefenceScreen(),
    "make a basic move (Movement)": vn.Move("half"),
}


@asks_about("T1")
def whose_turn(rng: Random) -> DrillQuestion:
    ships, turns = rng.sample((VOW, MARGIN, GUTRIPPA, IRON_MAW), 3), rng.randint(2, 5)
    battle, names = set_up(rng, *ships), [ship.name for ship in ships]
    for _ in range(turns):
        battle.end_turn()
    text = f"The ships are listed as {', '.join(names)}. After {turns} Turns in all, whose Turn is it?"
    return which(text, battle.active.name, names, f"It is Round {battle.round}.")


@asks_about("T2")
def second_action(rng: Random) -> DrillQuestion:
    first, second = rng.choice([deed for deed in DEEDS if "move" not in deed]), rng.choice(list(DEEDS))
    officers = rng.choice((0, 0, 2))
    battle = duel(rng, wounds=12, officers=OFFICERS[:officers])
    battle.do(DEEDS[first], [[2] * first_test(battle, DEEDS[first]).dice] if DEEDS[first].role else None)
    text = f"Our ship lists {officers or 'no'} officers. In one Turn, may we {first}, and then {second}?"
    return allowed(text, battle, DEEDS[second])


@asks_about("T3")
def out_of_turn(rng: Random) -> DrillQuestion:
    deed = rng.choice([*DEEDS, *(deed for deed in DEEDS if "Reflexive" in deed)])
    text = f"It is {FOE}'s Turn, and our Reflexive Action is unspent. May we {deed}?"
    return allowed(text, under_fire(rng, wounds=5), DEEDS[deed], US)


@asks_about("T4")
def full_round(rng: Random) -> DrillQuestion:
    deeds = DEEDS | {
        "fire a secondary battery at short range (Free)": vn.Fire(FOE, "Deck guns"),
        "Harden Shields with our Reflexive Action": vn.HardenShields(pay="reflexive"),
    }
    deed, battle = rng.choice([*deeds, *list(deeds)[-2:] * 2]), duel(rng, 2, wounds=5)
    battle.do(deeds[deed])
    text = f"We begin our Turn, and {deed}. May we then take a Full-Round Action?"
    return allowed(text, battle, vn.LaunchProbe())


@asks_about("T5")
def coasting(rng: Random) -> DrillQuestion:
    power = rng.choice(POWERS)
    battle, ship = some_ship(rng, power=power)
    report = battle.end_turn()
    text = f"{ship}, and last used {power} power. It ends its Turn with no helm order. How far does it go?"
    return how_many(rng, text, int(battle.active.y), told(report))


@asks_about("T6")
def multi_action(rng: Random) -> DrillQuestion:
    others = rng.sample(
        [deed for deed in DEEDS if "(Combat)" in deed and "Repairs" not in deed], rng.randint(1, 2)
    )
    order, battle = (
        vn.MultiAction((vn.EmergencyRepairs(), *(DEEDS[deed] for deed in others))),
        duel(rng, wounds=5),
    )
    alone = first_test(battle, vn.EmergencyRepairs()).dn
    text = (
        f"As one Multi-Action, we make Emergency Repairs (DN {alone} by itself) and {' and '.join(others)}. "
        "What is the DN of the repairs?"
    )
    return how_many(rng, text, first_test(battle, order).dn, battle.explain(order))


@asks_about("T7")
def firing_again(rng: Random) -> DrillQuestion:
    battle, weapon = duel(rng, 2, officers=OFFICERS), rng.choice(("Macrocannon", "Deck guns"))
    fired = rng.choice(("Macrocannon", "Deck guns"))
    battle.do(vn.Fire(FOE, fired), [[2] * first_test(battle, vn.Fire(FOE, fired)).dice])
    text = (
        f"We have fired the {fired} this Turn, and have Combat Actions to spare. "
        f"May we now fire the {weapon}?"
    )
    return allowed(text, battle, vn.Fire(FOE, weapon))


@asks_about("T8")
def starting_velocity(rng: Random) -> DrillQuestion:
    speed = rng.randint(4, 10)
    ship = set_up(rng, VOW.but(speed=speed))[US]
    text = f"The GM places a ship of Speed {speed}, and says no more. What is its velocity?"
    return how_many(rng, text, ship.velocity, f"{ship}.")


@asks_about("T9")
def missing_statistic(rng: Random) -> DrillQuestion:
    lacking = rng.choice(("pilot", "manoeuvrability", "resilience"))
    order = rng.choice((vn.Move("half", 45), vn.AdjustBearing("half", 45), vn.AdjustBearing("full", 45)))
    ship = Ship(**{name: value for name, value in VOW.given().items() if name != lacking})
    text = f"The GM has given a ship no {lacking} value. May it take this manoeuvre: {order.title}?"
    return allowed(text, set_up(rng, ship), order)


@asks_about("T10")
def victory(rng: Random) -> DrillQuestion:
    battle, fates = set_up(rng, VOW, GUTRIPPA.but(x=5), SKAB.but(x=9)), []
    for name in FOE, SKAB.name:
        fate = rng.choice(("destroyed", "escaped", ""))
        fates.append(
            f"{name} " + {"destroyed": "is destroyed", "escaped": "has escaped", "": "fights on"}[fate]
        )
        battle.end_turn()
        if fate == "destroyed":
            battle.edit(name, wounds=99)
        elif fate == "escaped":
            battle.do(vn.WarpJump(), [[4] * first_test(battle, vn.WarpJump()).dice])
    text = f"We face two raiders. {fates[0]}, and {fates[1]}. Have we won?"
    left = ", ".join(ship.name for ship in battle.position.ships())
    return whether(text, battle.winner == VOW.side, f"Still in play: {left}.")


@asks_about("B1")
def respite(rng: Random) -> DrillQuestion:
    hangar = rng.choice(list(HANGARS))
    left = rng.randrange(HANGARS[hangar])
    battle = set_up(rng, REFITTED.but(hangar=hangar, squadrons=left))
    report = battle.do(vn.Respite())
    text = f"A hangar for {HANGARS[hangar]} squadrons has {left} left. How many has it after a Respite?"
    return how_many(rng, text, battle[US].squadrons, told(report))


@asks_about("B2")
def debris(rng: Random) -> DrillQuestion:
    radius, aside = rng.randint(1, 3), rng.randint(1, 4)
    battle = set_up(rng, VOW, debris=[vn.Debris("The Shoals", aside, 4, radius)])
    report = battle.do(vn.Move("full"))
    text = f"A debris field has a radius of {radius} VU. We pass {aside} VU from its centre. Must we test?"
    return whether(text, bool(report.rolls), told(report))


@asks_about("B3")
def lookouts(rng: Random) -> DrillQuestion:
    aside = rng.choice((2, 3, 3, 4, 5))
    battle = set_up(rng, VOW, GUTRIPPA.but(x=aside, y=4, hidden=True))
    report = battle.do(vn.Move("full"))
    text = f"Halfway through a move we pass {aside} VU from a hidden raider, and fly on. Do we see her?"
    return whether(text, FOE in battle.view(VOW.side), told(report))


@asks_about("B4")
def common_knowledge(rng: Random) -> DrillQuestion:
    fields = {"velocity": "velocity", "speed": "Speed", "defence": "Defence", "resilience": "Resilience"}
    field, name = rng.choice(list((fields | {"wounds": "Wounds", "weapons": "weapons"}).items()))
    seen = duel(rng).view(VOW.side)[FOE]
    text = f"{FOE} is in plain sight, and we have not scanned her. Do we know her {name}?"
    return whether(text, getattr(seen, field) is not None, f"We see {seen}.")
