"""What the tests of files share."""

import subprocess
import sys
import textwrap
from contextlib import suppress
from pathlib import Path

import voidnb as vn
from tests.random_play import play_randomly, random_legal_order, random_ship
from voidnb.battle.words import tell

INPUTS = Path(__file__).with_name("inputs")


def skirmish(seed=7):
    gun = vn.Weapon("Macrocannon", 13, 3, (4, 8, 12))
    both = {"pilot": 45, "defence": 3, "resilience": 12, "max_wounds": 14, "crew": 7, "weapons": [gun]}
    return vn.Battle(
        [vn.Ship("Vow", "frigate", 8, "Navy", **both), vn.Ship("Gutrippa", "raider", 9, "Orks", x=6, **both)],
        seed=seed,
        title="A skirmish",
    )


def played(turns=2, seed=7):
    battle = skirmish(seed)
    for _ in range(turns):
        battle.do(vn.AdjustBearing("half", 30))
        battle.end_turn()
    return battle


def everything(battle):
    history = battle.history
    about = battle.title, battle.briefing, battle.notes, battle.seed, battle.captains, battle.pending
    return (
        about,
        history.entries,
        history.undone,
        history.positions,
        list(battle.position.units),
        +history.tests,
    )


def use(battle):
    """Do all that a table would with a battle just opened. Only a refusal may stop it."""
    for side in None, *battle.sides:
        table = battle.view(side) if side else battle
        assert repr(table)
        for step in table.steps:
            tell(step, sums=True)
    for act in battle.do, battle.redo, battle.end_turn, battle.end_turn, battle.undo:
        with suppress(ValueError):
            act()


def meddle(battle, rng):
    """One random thing that a table does: mostly an order, but also undo, luck and the GM's changes."""
    name = rng.choice(list(battle.position.units))
    fresh = f"New {rng.randrange(10**6)}"
    with suppress(ValueError):
        match rng.randrange(30):
            case 0 | 1 | 2:
                for _ in range(rng.randint(1, 3)):
                    battle.undo()
            case 3 | 4:
                battle.redo()
            case 5 | 6:
                if battle.choices:
                    battle.choose(rng.choice(battle.choices))
            case 7 | 8:
                if rolled := [n for n, step in enumerate(battle.steps, 1) if step.rolls][-3:]:
                    number = rng.choice(rolled)
                    throw = battle.steps[number - 1].rolls[0].throws[0]
                    faces = [rng.randint(1, 6) for _ in throw.faces]
                    battle.correct(number, dice=[faces if faces[1:] else faces[0]])
            case 9:
                change = [{"name": fresh}, {"wounds": 2}, {"values": {"Morale": 9.5}}, {"defence": None}]
                change += [
                    {"weapons": [vn.Weapon("Lance", 9, 1, (1, 2, 3))]},
                    {"side": "Eldar"},
                    {"combat": 2},
                ]
                battle.edit(name, **rng.choice(change))
            case 10:
                pieces = (
                    random_ship(rng, fresh, "Orks"),
                    vn.Debris(fresh),
                    vn.Goal("Navy", "survive", rounds=2),
                )
                battle.add(rng.choice(pieces))
            case 11:
                battle.do(rng.choice([vn.Remove(name), vn.Remove("Moon"), vn.Port(), vn.Reveal(name)]))
            case 12:
                battle.rule(half_speed=rng.choice(["up", "down"]))
            case 13 | 14 | 15:
                if given := random_legal_order(rng, battle):
                    battle.declare(*given)
            case 16:
                battle.notes = fresh
                battle.hand_over("Orks", rng.choice([None, "brawler"]))
            case _:
                battle.do() if battle.pending else play_randomly(battle, rng, 1)


def python(code, **options):
    """Start a Python of our own on some code."""
    lead = f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r}); import voidnb as vn\n"
    command = [sys.executable, "-c", lead + textwrap.dedent(code)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
