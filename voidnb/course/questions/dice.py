"""Questions on the dice (D1 to D10)."""

from random import Random

from voidnb.battle import words
from voidnb.course.setups import first_test
from voidnb.course.story.ships import GUTRIPPA, VOW
from voidnb.dice.live import rerollable
from voidnb.rules.actions.engineering import HardenShields
from voidnb.rules.helm import AdjustBearing, AdjustSpeed
from voidnb.rules.ships import Officer

from .asking import (
    FOE,
    SHOT,
    DrillQuestion,
    asks_about,
    duel,
    how_many,
    rolled,
    set_up,
    told,
    whether,
    which,
)


@asks_about("D1")
def target_number(rng: Random) -> DrillQuestion:
    pilot, agility = rng.randrange(30, 61, 5), rng.randrange(-10, 41, 10)
    modifier = rng.randrange(-10, 51, 10)
    battle = set_up(rng, VOW.but(pilot=pilot, manoeuvrability=agility))
    order = AdjustBearing("half", 45, modifier=modifier)
    text = (
        f"Pilot {pilot}, Manoeuvrability {words.signed(agility)}, and the GM allows "
        f"{words.signed(modifier)}. The test is otherwise at +0. What is its target number?"
    )
    return how_many(rng, text, first_test(battle, order).target, battle.explain(order), step=10)


@asks_about("D2")
def degrees(rng: Random) -> DrillQuestion:
    target = rng.randint(32, 78)
    roll = rng.randint(1, target + 6)
    report = set_up(rng, VOW.but(pilot=target, manoeuvrability=0)).do(AdjustSpeed("half", -1), [roll])
    text = f"The helm needs {target} or less, and rolls {roll}. How many Degrees, counting the pass itself?"
    return how_many(rng, text, report.rolls[0].score, words.tell_roll(report.rolls[0]))


@asks_about("D3")
def icons(rng: Random) -> DrillQuestion:
    report = duel(rng, crew=rng.randint(5, 9)).do(HardenShields())
    text = f"A pool comes up {rolled(report)}. How many Icons?"
    return how_many(rng, text, report.rolls[0].score, words.tell_roll(report.rolls[0]))


@asks_about("D4")
def wrath_die(rng: Random) -> DrillQuestion:
    faces = [rng.choice((1, 1, 3, 5, 6, 6)), *rng.choices(range(1, 7), k=4), rng.choice((1, 6))]
    roll = duel(rng, crew=6).do(HardenShields(), [faces]).rolls[0]
    names = {"complication": "A Complication", "": "Neither", "critical": "A Wrath Critical"}
    text = (
        f"A pool comes up {words.faces(faces)}, Wrath die first. Is that a Complication or a Wrath Critical?"
    )
    return which(text, names[roll.wrath], names.values(), words.tell_roll(roll))


@asks_about("D5")
def shifts(rng: Random) -> DrillQuestion:
    dn, faces = rng.randint(2, 6), rng.choices((1, 2, 4, 5, 6, 6), k=6)
    roll = duel(rng, foe=GUTRIPPA.but(defence=dn), pools={"gunnery": 6}).do(SHOT, [faces]).rolls[0]
    text = f"Against DN {dn}, a pool comes up {words.faces(faces)}. How many Shifts?"
    return how_many(rng, text, roll.shifts, words.tell_roll(roll))


@asks_about("D6")
def reroll(rng: Random) -> DrillQuestion:
    faces = [rng.choice((1, 1, 2, 4)), *rng.choices((1, 2, 3, 3, 4, 6), k=5)]
    again = [faces[place] for place in rerollable(faces)]
    text = f"A pool comes up {words.faces(faces)}, Wrath die first. How many dice does a Wrath point reroll?"
    return how_many(rng, text, len(again), f"It picks up: {words.faces(again) or 'nothing'}.")


@asks_about("D7")
def whose_pool(rng: Random) -> DrillQuestion:
    crew, own, officers = rng.sample(range(5, 10), 3)
    role, officers_role = rng.choice(("tech", "gunnery")), rng.choice(("tech", "sensors"))
    voss = Officer("Voss-9").but(pools={officers_role: officers})
    battle, order = duel(rng, crew=crew, pools={role: own}, officers=[voss]), HardenShields(officer="Voss-9")
    text = (
        f"Our ship has crew {crew} and a {role} pool of {own}. Voss-9, who has {officers_role} {officers}, "
        "gives the order to Harden Shields, a tech test. How many dice?"
    )
    return how_many(rng, text, first_test(battle, order).dice, battle.explain(order))


def _hit(rng: Random, wrath_face: int, resilience: int) -> DrillQuestion:
    ap = rng.choice((0, 0, 1, 2))
    gun = VOW.weapons[0].but(ap=ap)
    battle = duel(rng, foe=GUTRIPPA.but(resilience=resilience), weapons=[gun], pools={"gunnery": 3})
    report = battle.do(SHOT, [[wrath_face, 4, 5 if wrath_face < 6 else 2]])
    text = (
        f"A shot hits{' with a Wrath Critical' * (wrath_face == 6)}. Its base damage is {gun.damage}"
        f"{f', with AP {ap}' * (ap > 0)}, and all its ED come up {rolled(report, 1)}. "
        f"How many Wounds does it cause against Resilience {resilience}?"
    )
    return how_many(rng, text, battle[FOE].wounds, told(report))


@asks_about("D8")
def damage(rng: Random) -> DrillQuestion:
    return _hit(rng, 4, rng.randint(11, 16))


@asks_about("D9")
def critical(rng: Random) -> DrillQuestion:
    return _hit(rng, 6, rng.randint(14, 19))


@asks_about("D10")
def destruction(rng: Random) -> DrillQuestion:
    most = rng.randint(10, 20)
    before = most - rng.randint(1, 4)
    battle = duel(rng, foe=GUTRIPPA.but(max_wounds=most, wounds=before), pools={"gunnery": 3})
    battle.do(SHOT, [[4, 4, 4], [rng.choice((1, 4)), 1, 1]])
    text = (
        f"{FOE} has Max Wounds {most}. She has {before} Wounds, and takes {battle[FOE].wounds - before} "
        "more. Is she destroyed?"
    )
    return whether(text, battle[FOE].destroyed, f"That makes {battle[FOE].wounds}, against {most}.")
