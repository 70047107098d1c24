"""Challenges on putting things right at the table."""

import voidnb as vn
from voidnb.course.challenges import Work
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import GUTRIPPA, US, VOW
from voidnb.files.void import dumps, loads

SHOT = vn.Fire("Gutrippa", "Macrocannon")
ABEAM = scene(VOW.but(velocity=0), GUTRIPPA.but(x=6, velocity=0))


def _after_correcting(battle: vn.Battle) -> float:
    battle.do(vn.AdjustBearing("full", 90), dice=[13])
    battle.do(END)
    battle.do(END)
    battle.correct(1, dice=[31])
    return round(battle[US].unit.x)


def _second_try(battle: vn.Battle) -> str:
    first = battle.do(SHOT).rolls
    battle.undo()
    return "The same dice" if battle.do(SHOT).rolls == first else "Fresh dice"


def _next_week(battle: vn.Battle) -> str:
    battle.do(SHOT)
    reopened = loads(dumps(battle))
    if reopened.why_not(SHOT) is None:
        return "Move and fire"
    return "Move, but not fire" if reopened[US].movement else "Neither"


CHALLENGES = (
    Work(
        title="Tens and units",
        question="The Vow flew 8 VU north from (0, 0), turning 90° to starboard as early as she could, "
        "against a target of 55. A Round later, Brandt admits that his 13 was really 31, and you correct "
        "it. She has coasted 8 VU east since. How far east is she now?",
        battle=scene(VOW),
        show_map=False,
        solve=_after_correcting,
        answer=11,
        wrong={
            3: "That is where the corrected move ends. What followed it is played again, and not lost.",
            13: "That is where the 13 left her, with 5 Degrees. A roll of 31 earns only 3.",
        },
        hint="Each Degree brings the turn 1 VU earlier. Then add the later move.",
        lesson="3 VU from the corrected turn, and the same 8 VU of coasting after it.",
    ),
    Work(
        title="Fishing",
        question="The kit rolls a poor shot for Kesh. Her player asks you to press Undo, and gives exactly "
        "the same order again. What does the kit roll?",
        battle=ABEAM,
        show_map=False,
        solve=_second_try,
        answer="The same dice",
        wrong={"Fresh dice": "Then Undo would be a free reroll, and nobody would spend Wrath."},
        hint="What would players do with Undo, if it worked?",
        lesson="Undo mends a wrong order, and never a bad roll, so you can allow it freely.",
    ),
    Work(
        title="The last bus",
        question="The Vow has fired, but has not moved, when the evening ends. You save, and open the "
        "file next week. What can she still do this Turn?",
        battle=ABEAM,
        show_map=False,
        solve=_next_week,
        answer="Move, but not fire",
        wrong={
            "Move and fire": "A save remembers what has been spent. It does not start the Turn again.",
            "Neither": "Saving does not end the Turn.",
        },
        hint="Does a save have to wait for the end of a Turn?",
        lesson="Stop whenever you like. Spent actions, bonuses and even Undo are all kept.",
    ),
)
