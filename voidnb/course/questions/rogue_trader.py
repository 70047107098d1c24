"""Questions on Rogue Trader's guns and damage (R1 to R12)."""

from random import Random
from typing import Any

import voidnb as vn
from voidnb.battle import words
from voidnb.course.setups import first_test
from voidnb.course.story.traders import AFT, FORE, LANCE, PROFIT, REAVER, RULINGS, SALVO

from .asking import DrillQuestion, allowed, asks_about, how_many, set_up, told, whether

BATTERY = PROFIT.weapons[0]
MISS, BARE_HIT, ONE_DEGREE = 99, 55, 45  # at close range, where the crew needs 55


def _meet(rng: Random, ours: vn.Ship = PROFIT, **foe: Any) -> vn.Battle:
    return set_up(rng, ours, REAVER.but(**foe), rulings=RULINGS, actions=RULINGS.game.first_actions)


def _to_hit(rng: Random, text: str, battle: vn.Battle, shot: vn.Fire = FORE) -> DrillQuestion:
    target = first_test(battle, shot).target
    return how_many(rng, f"{text} What must the shot roll?", target, battle.explain(shot), step=5)


@asks_about("R1", needs="R4")
def whose_skill(rng: Random) -> DrillQuestion:
    crew, skill = rng.choice((30, 40)), rng.choice(("ballistic", "scrutiny"))
    okoth = vn.Officer("Okoth", skills={skill: (value := rng.choice((45, 50)))})
    battle = _meet(rng, PROFIT.but(crew_rating=crew, officers=[okoth]), y=BATTERY.range)
    text = f"Our crew rating is {crew}. Okoth, whose one skill is {skill} {value}, fires with no modifier."
    return _to_hit(rng, text, battle, FORE.but(officer=okoth.name))


@asks_about("R2")
def mounts(rng: Random) -> DrillQuestion:
    hull, mount = rng.choice(("frigate", "cruiser")), rng.choice(("prow", "dorsal", "keel", "port"))
    where, x, y = rng.choice((("dead ahead", 0, 3), ("abeam to starboard", 3, 0), ("dead astern", 0, -3)))
    battle = _meet(rng, PROFIT.but(hull=hull, weapons=[BATTERY.but(mount=mount)]), x=x, y=y)
    return allowed(f"An enemy is {where}. Can our {hull}'s {mount} battery fire at her?", battle, FORE)


@asks_about("R3")
def shots_and_the_move(rng: Random) -> DrillQuestion:
    battle = _meet(rng, y=10)
    done = rng.sample([("fired the Fore battery", FORE), ("moved", vn.Move("half"))], rng.randint(1, 2))
    for _, order in done:
        battle.do(order, [MISS] if order is FORE else None)
    shot, story = rng.choice((FORE, AFT, AFT)), ", and then ".join(deed for deed, _ in done)
    return allowed(f"This Turn our crew has {story}. May it now fire the {shot.weapon}?", battle, shot)


@asks_about("R4")
def range_bands(rng: Random) -> DrillQuestion:
    skill, vu = rng.choice((30, 35, 40, 45)), rng.randint(1, 14)
    text = f"Our skill is {skill}. A battery of range {BATTERY.range:g} fires at an enemy {vu} VU away."
    return _to_hit(rng, text, _meet(rng, PROFIT.but(crew_rating=skill), y=vu))


@asks_about("R5", "R6", needs="R4 R5 R6")
def a_shot_worked_through(rng: Random) -> DrillQuestion:
    gun, shields = rng.choice(PROFIT.weapons), rng.randrange(2)
    roll = rng.randint(26, BARE_HIT)  # short of any crit rating
    battle = _meet(rng, y=2, void_shields=shields)
    report = battle.do(vn.Fire(REAVER.name, gun.name), [roll])
    faces = [face for each in report.rolls[1:] for face in each.faces]
    text = (
        f"A {gun.kind} (Strength {gun.strength}, {gun.damage}) needs {BARE_HIT}, and rolls {roll}. The enemy "
        f"has Armour {REAVER.armour}, and {'one' if shields else 'no'} void shield. Take damage dice, in "
        f"order, from {' '.join(map(str, [*faces, *rng.choices(range(1, 11), k=3)][:3]))}. "
        "How much Hull Integrity is lost?"
    )
    return how_many(rng, text, battle[REAVER.name].wounds, told(report))


@asks_about("R6")
def salvo_or_not(rng: Random) -> DrillQuestion:
    armour, first, second = rng.randint(8, 12), rng.randint(6, 10), rng.randint(6, 10)
    battle, together = _meet(rng, armour=armour, void_shields=0), rng.random() < 0.5
    if together:
        reports = [battle.do(SALVO, [BARE_HIT, BARE_HIT, [first], [second]])]
    else:
        reports = [battle.do(shot, [BARE_HIT, [face]]) for shot, face in ((FORE, first), (AFT, second))]
    text = (
        f"Two macrobatteries fire {'as a salvo' if together else 'one after the other'}, and hit for "
        f"{first + 3} and {second + 3}. The enemy has Armour {armour}, and no shields. What gets through?"
    )
    return how_many(rng, text, battle[REAVER.name].wounds, told(*reports))


@asks_about("R7", needs="R4 R5")
def reaching_the_crit_rating(rng: Random) -> DrillQuestion:
    roll, shields = rng.randint(16, 35), rng.choice((0, 0, 1))
    battle = _meet(rng, y=2, void_shields=shields)
    report = battle.do(LANCE, [roll])
    text = (
        f"A lance of Strength 1 and crit rating 3 needs {BARE_HIT}, and rolls {roll}. The enemy has "
        f"{'one' if shields else 'no'} void shield. Is it a critical hit?"
    )
    return whether(text, bool(battle[REAVER.name].criticals), told(report))


@asks_about("R8", needs="R6")
def hitting_a_cripple(rng: Random) -> DrillQuestion:
    armour, faces = rng.randint(12, 15), [rng.randint(5, 8), rng.randint(5, 8)]
    battle = _meet(rng, hull_integrity=0, void_shields=0, armour=armour)
    report = battle.do(FORE, [ONE_DEGREE, faces])
    text = (
        f"A crippled ship has Armour {armour}, and no shields. A macrobattery's hits total {sum(faces) + 6}. "
        "Which critical hit does she suffer?"
    )
    return how_many(rng, text, battle[REAVER.name].criticals[0], told(report), least=1)


@asks_about("R9")
def low_morale(rng: Random) -> DrillQuestion:
    morale = rng.choice((70, 61, 60, 50, 41, 40, 25))
    text = f"Our skill is {PROFIT.crew_rating}, and our Morale is {morale}. Nothing else affects the shot."
    return _to_hit(rng, text, _meet(rng, PROFIT.but(morale=morale), y=BATTERY.range))


@asks_about("R11")
def shooting_while_evading(rng: Random) -> DrillQuestion:
    battle, degrees = _meet(rng, y=11), rng.randrange(3)
    evade = vn.Evade("half")
    battle.do(evade, [first_test(battle, evade).target - 10 * degrees])
    text = (
        f"Our Evasive Manoeuvres succeed, with {words.count(degrees, 'Degree')}. "
        f"Then we fire, with skill {PROFIT.crew_rating} and no other modifier."
    )
    return _to_hit(rng, text, battle)


@asks_about("R12")
def locking_on(rng: Random) -> DrillQuestion:
    battle, degrees, lock = _meet(rng, y=BATTERY.range), rng.randrange(5), vn.Act("Lock On")
    battle.do(lock, [first_test(battle, lock).target - 10 * degrees])
    text = (
        f"Lock On succeeds, with {words.count(degrees, 'Degree')}. "
        f"Then we fire, with skill {PROFIT.crew_rating} and no other modifier."
    )
    return _to_hit(rng, text, battle)
