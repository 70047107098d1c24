"""Questions on the rules that a scenario has to ask for: points, stations, the mat and tracks."""

from random import Random

from voidnb.battle import words
from voidnb.course.story.ships import GUTRIPPA, VOW
from voidnb.rules.actions.command import Command
from voidnb.rules.actions.engineering import EmergencyRepairs, HardenShields
from voidnb.rules.rulings import Rulings
from voidnb.rules.ships import Officer

from .asking import (
    FOE,
    SHOT,
    DrillQuestion,
    allowed,
    asks_about,
    how_many,
    rolled,
    set_up,
    told,
    whether,
    which,
)

NEAR = GUTRIPPA.but(x=3)
CREWED = VOW.but(officers=[Officer("Varga", pools={"leadership": 7}), Officer("Okoro")])


@asks_about("P1", "P3")
def paying_for_luck(rng: Random) -> DrillQuestion:
    kind, count = rng.choice(("wrath", "glory", "fate")), rng.randrange(2)
    battle = set_up(rng, VOW, NEAR, points={VOW.side: {kind: count}})
    text = f"Your side counts only {kind.capitalize()}, and has {count}. May you reroll a gunnery pool?"
    return allowed(text, battle, SHOT.but(reroll="failure"))


@asks_about("P2")
def earning_glory(rng: Random) -> DrillQuestion:
    glory, hold = rng.randint(2, 6), rng.randrange(3)
    battle = set_up(rng, VOW.but(pools={"tech": 5}), points={VOW.side: {"glory": glory}})
    report = battle.do(HardenShields(hold=hold), [[rng.choice((5, 6)), 6, 6, 6, 4]])
    text = (
        f"You have {glory} Glory. At DN 4 you roll {rolled(report)}, Wrath die first, and hold back "
        f"{words.count(hold, 'Shift')}. How much Glory have you now?"
    )
    return how_many(rng, text, battle.points[VOW.side]["glory"], told(report))


@asks_about("I1")
def alternating(rng: Random) -> DrillQuestion:
    ours, theirs = "ABC"[: rng.randint(2, 3)], "XY"[: rng.randint(1, 2)]
    ships = [*(VOW.but(name=name) for name in ours), *(GUTRIPPA.but(name=name) for name in theirs)]
    order = set_up(rng, *ships, rulings=Rulings(turn_order="alternate")).turn_order
    nth = rng.randint(1, len(order) - 1)
    text = (
        f"The Navy is listed first, with {', '.join(ours)}. The Orks have {', '.join(theirs)}. "
        f"The sides alternate. Who acts after {order[nth - 1]}?"
    )
    return which(text, order[nth], ours + theirs, f"The Round goes {', '.join(order)}.")


@asks_about("I2")
def one_each(rng: Random) -> DrillQuestion:
    battle = set_up(rng, CREWED, NEAR, rulings=Rulings(one_action_each=True))
    first = rng.choice(CREWED.officers).name
    battle.do(HardenShields(officer=first))
    text = f"Each officer has one action. {first} has hardened the shields. May Okoro fire this Turn?"
    return allowed(text, battle, SHOT.but(officer="Okoro"))


@asks_about("I3")
def commanding(rng: Random) -> DrillQuestion:
    battle = set_up(rng, CREWED)
    report = battle.do(Command(officer="Varga"))
    text = f"Varga's Command, at DN 3, comes up {rolled(report)}. How many dice does Okoro's next test gain?"
    return how_many(rng, text, battle[VOW.name].unit.bonus("dice"), told(report))


@asks_about("G5")
def counting_squares(rng: Random) -> DrillQuestion:
    x, y = rng.randint(2, 8), rng.randint(2, 8)
    battle = set_up(rng, VOW.but(x=0, y=0), GUTRIPPA.but(x=x, y=y, heading=0), rulings=Rulings(grid="square"))
    text = f"On a mat, an enemy is {x} squares east of you, and {y} north. What is the range, in VU?"
    return how_many(rng, text, round(battle.sight(FOE).range), repr(battle.sight(FOE)))


@asks_about("G6")
def over_the_edge(rng: Random) -> DrillQuestion:
    edge = VOW.speed + rng.randint(-1, 1)
    ship = VOW.but(x=0, y=0, heading=0, velocity=VOW.speed, power="full")
    battle = set_up(rng, ship, NEAR, bounds=(-20, -20, 20, edge))
    report = battle.end_turn()
    text = f"The edge is {edge} VU dead ahead. You move {VOW.speed} VU, and end your Turn. Have you escaped?"
    return whether(text, battle[VOW.name].escaped, told(report))


@asks_about("K1")
def moving_a_track(rng: Random) -> DrillQuestion:
    now, change = rng.randint(5, 10), rng.randint(1, 5)
    battle = set_up(rng, VOW.but(values={"Supplies": f"{now}/10"}))
    report = battle.adjust(VOW.name, "Supplies", change)
    after = int(battle[VOW.name].values["Supplies"].partition("/")[0])
    text = f"A track of Supplies stands at {now}/10, and you take on {change} more. Where does it stand now?"
    return how_many(rng, text, after, told(report))


@asks_about("K2")
def failing_by_degrees(rng: Random) -> DrillQuestion:
    target = rng.randint(25, 55)
    roll = rng.randint(target + 1, 99)
    report = set_up(rng, VOW).roll(f"d100 {target}", dice=[roll])
    text = f"A d100 against {target} comes up {roll}. How many Degrees of failure is that?"
    return how_many(rng, text, words.degrees_of_failure(report.rolls[0]), told(report), least=1)


@asks_about("C1", "C2")
def carrying_wounds_forward(rng: Random) -> DrillQuestion:
    wounds, repairs = rng.randint(4, 9), rng.choice(("lasting", "temporary"))
    battle = set_up(rng, VOW.but(wounds=wounds), rulings=Rulings().but(repairs=repairs))
    battle.do(EmergencyRepairs(), dice=[[4] * 3 + [2] * (battle.active.unit.pool("tech")[1] - 3)])
    after = battle.carry(VOW.side, into=set_up(rng, VOW))
    text = (
        f"Repairs are {repairs}. Your ship had {wounds} Wounds, and Emergency Repairs removed 1. "
        "With no rest, how many does it bring to the next battle?"
    )
    return how_many(rng, text, after[VOW.name].wounds, after.notes)
