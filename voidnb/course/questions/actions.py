"""Questions on the twelve actions (A1 to A12)."""

from random import Random

import voidnb as vn
from voidnb.course.setups import first_test
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, US, VOW

from .asking import (
    FOE,
    POWERS,
    RANGES,
    SHOT,
    DrillQuestion,
    allowed,
    asks_about,
    duel,
    how_many,
    rolled,
    set_up,
    told,
    under_fire,
    whether,
)


@asks_about("A1")
def screen(rng: Random) -> DrillQuestion:
    rating = rng.randint(1, 3)
    weapon, name = rng.choice((("Torpedoes", "torpedoes"), ("Heavy gunz", "shells")))
    ours = REFITTED.but(weapons=[REFITTED.weapons[-1].but(point_defence=rating)], x=4, y=4)
    battle, shot = set_up(rng, IRON_MAW, ours), vn.Fire(US, weapon)
    battle.do(vn.PointDefenceScreen(), by=US)
    text = (
        f"We have Defence {ours.defence}, and a screen up with Point Defence {rating}. "
        f"A cruiser fires {name} at us from medium range. What is her DN?"
    )
    return how_many(rng, text, first_test(battle, shot).dn, battle.explain(shot))


@asks_about("A2")
def boarding(rng: Random) -> DrillQuestion:
    battle, repel = duel(rng, 2, crew=10), rng.choice((None, vn.Repel()))
    report = battle.do(vn.Board(FOE, repel))
    defenders = f" She repels, and rolls {rolled(report)}." if repel else ""
    text = (
        f"We board a raider with Defence {GUTRIPPA.defence} and Resilience {GUTRIPPA.resilience}.{defenders} "
        f"Our boarders roll {rolled(report, -1)}. How many Wounds do they cause?"
    )
    return how_many(rng, text, battle[FOE].wounds, told(report))


@asks_about("A3")
def scan_then_fire(rng: Random) -> DrillQuestion:
    battle = duel(rng, combat_actions=2)
    report = battle.do(vn.DeepScan(FOE))
    text = (
        f"A Deep Scan against Defence {GUTRIPPA.defence} comes up {rolled(report)}, and spends no Shift on "
        f"facts. We then fire on that ship at medium range, with gunnery {VOW.pools['gunnery']}. "
        "How many dice?"
    )
    return how_many(rng, text, first_test(battle, SHOT).dice, f"{told(report)} Then {battle.explain(SHOT)}.")


@asks_about("A4")
def strike_range(rng: Random) -> DrillQuestion:
    km, kind = rng.randint(9, 15), rng.choice(("bombers", "interceptors"))
    battle = duel(rng, km)
    battle.do(vn.DeployAttackCraft(kind))
    squadron = battle[f"{US} {kind} 1"]
    text = (
        f"We deploy {kind}, which have Speed {squadron.speed} and a long range of "
        f"{squadron.weapons[0].range[2]:g} km. {FOE} is {km} VU away. Can they attack her this Turn?"
    )
    return allowed(text, battle, vn.DirectSquadron(squadron.name, (min(km, squadron.speed), 0), FOE))


@asks_about("A5")
def repairs(rng: Random) -> DrillQuestion:
    battle = duel(rng, wounds=(wounds := rng.randint(2, 9)))
    report = battle.do(vn.EmergencyRepairs())
    text = f"We have {wounds} Wounds. Emergency Repairs come up {rolled(report)}. How many Wounds are left?"
    return how_many(rng, text, battle[US].wounds, told(report))


@asks_about("A6")
def may_evade(rng: Random) -> DrillQuestion:
    power, velocity = rng.choice(("half", "full", "full")), rng.choice((0, 2, 4, 4))
    text = f"Last Turn we used {power} power, and moved {velocity} VU. {FOE} fires on us. May we evade?"
    battle = under_fire(rng, power=power, velocity=velocity)
    return allowed(text, battle, vn.Fire(US, "Big gunz", vn.EvasiveManoeuvres()))


@asks_about("A6")
def evading(rng: Random) -> DrillQuestion:
    report = under_fire(rng).do(vn.Fire(US, "Big gunz", vn.EvasiveManoeuvres()))
    text = (
        f"We have Defence {VOW.defence}, and answer a shot from medium range with Evasive Manoeuvres. "
        f"They come up {rolled(report)}. What is the shot's DN?"
    )
    return how_many(rng, text, getattr(report.rolls[1].question, "dn", 0), told(report))


@asks_about("A7")
def shields(rng: Random) -> DrillQuestion:
    battle = duel(rng)
    report = battle.do(vn.HardenShields())
    text = f"Harden Shields comes up {rolled(report)}, Wrath die first. How much Resilience do we gain?"
    return how_many(rng, text, battle[US].hardened, told(report))


@asks_about("A8")
def probe_reach(rng: Random) -> DrillQuestion:
    km, waited = rng.randint(13, 18), rng.random() < 0.75
    battle = set_up(rng, REFITTED, GUTRIPPA.but(x=km, velocity=0))
    battle.do(vn.LaunchProbe())
    for _ in range(2 * waited):
        battle.end_turn()
    probe = battle[f"{US} probe 1"]
    text = (
        f"We launched a probe {'last' if waited else 'this'} Turn. {FOE} lies {km} VU from it, and our scans "
        f"reach {REFITTED.scan_range:g} km. Can it fly out and scan her now?"
    )
    return allowed(text, battle, vn.DirectProbe(probe.name, (probe.speed, 0), FOE))


@asks_about("A9")
def shot(rng: Random) -> DrillQuestion:
    km, gunnery, defence = rng.randint(2, 12), rng.randint(6, 10), rng.randint(2, 5)
    battle = duel(rng, km, GUTRIPPA.but(defence=defence), pools={"gunnery": gunnery})
    test = first_test(battle, SHOT)
    asked, answer = rng.choice((("How many dice?", test.dice), ("What is the DN?", test.dn)))
    text = (
        f"With gunnery {gunnery}, we fire a gun of range {RANGES} at Defence {defence}, {km} km away. {asked}"
    )
    return how_many(rng, text, answer, battle.explain(SHOT))


@asks_about("A9")
def volley(rng: Random) -> DrillQuestion:
    guns = [VOW.weapons[0].but(name=f"Battery {n + 1}") for n in range(rng.randint(2, 3))]
    battle = duel(rng, 6, GUTRIPPA.but(defence=(defence := rng.randint(2, 4))), weapons=guns)
    order = vn.Volley(tuple(vn.Fire(FOE, gun.name) for gun in guns))
    text = (
        f"We fire {len(guns)} batteries as a Volley, at medium range and Defence {defence}. What is each DN?"
    )
    return how_many(rng, text, first_test(battle, order).dn, battle.explain(order))


@asks_about("A10", needs="D8")
def recoil(rng: Random) -> DrillQuestion:
    most = rng.randint(11, 18)
    battle = set_up(rng, VOW, GUTRIPPA.but(y=5, max_wounds=most))
    report = battle.do(vn.Ram(FOE), [[4, 4, 5, 1, 2, 3, 3]])
    text = (
        f"We have Max Wounds {VOW.max_wounds} and Resilience {VOW.resilience}. At full power we ram, and "
        f"hit, a ship of Max Wounds {most}. The ED against us come up {rolled(report, -1)}. "
        "How many Wounds do we take?"
    )
    return how_many(rng, text, battle[US].wounds, told(report))


@asks_about("A11")
def silent_target(rng: Random) -> DrillQuestion:
    bonus, km = rng.randint(1, 3), rng.choice((2, 3, 4, 5))
    battle, order = under_fire(rng, km, silent=bonus, velocity=4, power="half"), vn.Fire(US, "Big gunz")
    text = (
        f"We have Defence {VOW.defence}, and are running silent at +{bonus}. "
        f"{FOE} fires from {km} km, which is not long range. What is her DN?"
    )
    return how_many(rng, text, first_test(battle, order).dn, battle.explain(order))


@asks_about("A11")
def falling_silent(rng: Random) -> DrillQuestion:
    battle, power = duel(rng), rng.choice(POWERS)
    battle.do(vn.Move(power))
    return allowed(
        f"We have moved at {power} power this Turn. May we try Silent Running?", battle, vn.SilentRunning()
    )


@asks_about("A12")
def jump(rng: Random) -> DrillQuestion:
    battle = duel(rng, crew=rng.randint(3, 5))
    report = battle.do(vn.WarpJump())
    text = f"A Warp Jump comes up {rolled(report)}, Wrath die first. Do we escape?"
    return whether(text, battle[US].escaped, told(report))
