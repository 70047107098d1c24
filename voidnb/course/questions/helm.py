"""Questions on the map and the helm (the G, M and J clauses)."""

from random import Random

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.battle.report import Report
from voidnb.course.setups import first_test
from voidnb.course.story.ships import GUTRIPPA, US, VOW
from voidnb.rules.actions.ramming import Ram
from voidnb.rules.events import Moved
from voidnb.rules.geometry import ARCS
from voidnb.rules.helm import (
    AdjustBearing,
    AdjustSpeed,
    AdjustSpeedAndBearing,
    ComeToNewHeading,
    Manoeuvre,
    Move,
    Reposition,
)
from voidnb.rules.rulings import Rulings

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
    set_up,
    some_ship,
    told,
    which,
)


def fly(rng: Random, battle: Battle, order: Manoeuvre) -> tuple[Report, str]:
    """Give a tested order, and say how its test went."""
    report = battle.do(order, [rng.randint(1, first_test(battle, order).target + 12)])
    degrees = report.rolls[0].score
    return report, f"earns {words.count(degrees, 'Degree')}" if degrees else "fails its test"


def first_run(report: Report) -> int:
    """How far a ship flew before its first turn."""
    move = next(event for event in report.step.events if isinstance(event, Moved))
    return int(move.course.legs[0].length)


@asks_about("G1")
def new_heading(rng: Random) -> DrillQuestion:
    heading, turn = rng.randrange(0, 360, 45), rng.choice((-90, -45, 45, 90))
    battle = set_up(rng, VOW.but(heading=heading))
    report = battle.do(Move("full", turn))
    text = f"On heading {heading}°, we turn {words.turn(turn)}. What is our new heading?"
    headings = sorted((heading + swing) % 360 for swing in (-90, -45, 45, 90))
    return which(text, f"{battle[US].heading:g}°", (f"{each}°" for each in headings), told(report))


@asks_about("G2", "G3")
def reach(rng: Random) -> DrillQuestion:
    long = rng.randint(6, 12)
    gap = long + rng.choice((-1, 0, 0, 0.5, 1))
    battle = duel(rng, gap, weapons=[VOW.weapons[0].but(range=(2, 4, long))])
    text = f"A gun's long range is {long} km. Its target is in its arc, exactly {gap} VU away. May it fire?"
    return allowed(text, battle, SHOT)


@asks_about("G4", needs="G1")
def arc(rng: Random) -> DrillQuestion:
    heading, x, y = rng.randrange(0, 360, 90), rng.choice((-6, -3, 3, 6)), rng.choice((-6, -4, -1, 1, 4, 6))
    sighting = set_up(rng, VOW.but(heading=heading), GUTRIPPA.but(x=x, y=y)).sight(FOE)
    text = (
        f"We are on heading {heading}°. {FOE} lies {abs(x)} VU {'east' if x > 0 else 'west'} of us, and "
        f"{abs(y)} {'north' if y > 0 else 'south'}. Which arc is she in?"
    )
    answer = sighting.arcs[0] if len(sighting.arcs) == 1 else "two at once"
    return which(text, answer, (*ARCS, "two at once"), f"{sighting}.")


@asks_about("M1")
def basic_move(rng: Random) -> DrillQuestion:
    (battle, ship), power = some_ship(rng), rng.choice(POWERS)
    report = battle.do(Move(power))
    text = f"{ship}. It makes a basic move at {power} power. How far does it go?"
    return how_many(rng, text, battle.active.velocity, told(report))


@asks_about("M2")
def largest_turn(rng: Random) -> DrillQuestion:
    (battle, ship), turn = some_ship(rng), rng.choice((45, 60, 90, 120))
    return allowed(f"{ship}. May it order a turn of {turn}°?", battle, AdjustBearing("half", turn))


@asks_about("M2", "M3")
def bearing_target(rng: Random) -> DrillQuestion:
    return _target(rng, AdjustBearing(rng.choice(POWERS), 45))


@asks_about("M5")
def combined_target(rng: Random) -> DrillQuestion:
    return _target(rng, AdjustSpeedAndBearing(rng.choice(POWERS), -1, 45))


def _target(rng: Random, order: Manoeuvre) -> DrillQuestion:
    pilot, agility, power = rng.randrange(30, 61, 5), rng.randrange(-10, 31, 10), order.setting
    battle = set_up(rng, VOW.but(pilot=pilot, manoeuvrability=agility))
    text = (
        f"Pilot {pilot}, Manoeuvrability {words.signed(agility)}. "
        f"What must the helm roll for {order.title} at {power} power?"
    )
    return how_many(rng, text, first_test(battle, order).target, battle.explain(order), 10, least=-10)


@asks_about("M3")
def early_turn(rng: Random) -> DrillQuestion:
    (battle, ship), power = some_ship(rng, slowest=3), rng.choice(POWERS)
    report, result = fly(rng, battle, AdjustBearing(power, 45))
    text = (
        f"{ship}. It tries Adjust Bearing at {power} power, and {result}. How far must it run before turning?"
    )
    return how_many(rng, text, first_run(report), told(report))


@asks_about("M4")
def changed_speed(rng: Random) -> DrillQuestion:
    (battle, ship), power, change = some_ship(rng), rng.choice(POWERS), rng.choice((-9, 9))
    report, result = fly(rng, battle, AdjustSpeed(power, change))
    text = (
        f"{ship}. It tries Adjust Speed at {power} power, to go as {'fast' if change > 0 else 'slowly'} as "
        f"it can, and {result}. What is its velocity now?"
    )
    return how_many(rng, text, battle.active.velocity, told(report))


@asks_about("M5")
def both_at_once(rng: Random) -> DrillQuestion:
    battle, ship = some_ship(rng, slowest=6)
    report, result = fly(rng, battle, AdjustSpeedAndBearing("full", -1, 45))
    text = (
        f"{ship}. It tries Adjust Speed and Bearing at full power, wishing to go 1 VU slower than a basic "
        f"move would, and {result}. How far must it run before turning?"
    )
    return how_many(rng, text, first_run(report), told(report))


@asks_about("M6")
def two_turns(rng: Random) -> DrillQuestion:
    first, second = rng.choice((45, 90)), rng.choice((45, 90))
    battle = set_up(rng, VOW)
    report = battle.do(ComeToNewHeading(first, second))
    text = (
        f"On heading 0°, we Come to New Heading: {words.turn(first)}, then {second}° more. "
        f"The test {'passes' if report.passed else 'fails'}. What is our heading now?"
    )
    return how_many(rng, text, int(battle[US].heading), told(report), step=45)


@asks_about("J1")
def engine_orders(rng: Random) -> DrillQuestion:
    (battle, ship), name = some_ship(rng), rng.choice(("Slow Ahead", "Full Speed Ahead!"))
    report = battle.do(Move("half").but(power=name.rstrip("!")))
    return how_many(
        rng, f'{ship}. How far does it go on the order "{name}"?', battle.active.velocity, told(report)
    )


@asks_about("M6", "J2", needs="A9 J2")
def strained_guns(rng: Random) -> DrillQuestion:
    defence, km = rng.randint(2, 5), rng.choice((3, 6, 10))
    battle = duel(rng, km, GUTRIPPA.but(defence=defence), velocity=0)
    battle.do(ComeToNewHeading(0))
    text = (
        f"We Come to New Heading, then fire (range {RANGES}) at Defence {defence}, {km} km away. "
        "What is the DN?"
    )
    return how_many(rng, text, first_test(battle, SHOT).dn, battle.explain(SHOT))


@asks_about("J3")
def ram_dn(rng: Random) -> DrillQuestion:
    defence, agility = rng.randint(2, 5), rng.choice((0, 10, 20))
    battle = set_up(rng, VOW, GUTRIPPA.but(y=5, defence=defence, manoeuvrability=agility))
    text = f"We ram a ship with Defence {defence} and Manoeuvrability +{agility}. What is the DN?"
    return how_many(rng, text, first_test(battle, Ram(FOE)).dn, battle.explain(Ram(FOE)))


@asks_about("J4")
def own_movement(rng: Random) -> DrillQuestion:
    coasting, gap = rng.choice((True, False)), rng.randint(5, 15)
    text = (
        f"A table has turned coasting {'on' if coasting else 'off'}. "
        f"May a ship of Speed {VOW.speed} use its Movement to Reposition {gap} VU away?"
    )
    return allowed(text, set_up(rng, VOW, rulings=Rulings(coasting=coasting)), Reposition(gap, 0))


@asks_about("J5")
def pool_helm(rng: Random) -> DrillQuestion:
    agility, power = rng.randrange(-20, 26, 5), rng.choice(POWERS)
    battle = set_up(rng, VOW.but(manoeuvrability=agility), rulings=Rulings(helm_dice="pool"))
    order = AdjustBearing(power, 45)
    text = (
        f"A table flies with pools. With Manoeuvrability {words.signed(agility)}, "
        f"what is the DN of Adjust Bearing at {power} power?"
    )
    return how_many(rng, text, first_test(battle, order).dn, battle.explain(order), least=1)
