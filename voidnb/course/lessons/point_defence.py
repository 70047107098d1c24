"""Challenges on Point Defence (A1)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import harm_to
from voidnb.course.setups import END, first_test, scene
from voidnb.course.story.ships import IRON_MAW, REFITTED, US

TEACHES = "A1"

SCREEN, HARDEN = vn.PointDefenceScreen(), vn.HardenShields()
STOPPED = REFITTED.but(velocity=0)
TORPEDOES, SHELLS = vn.Fire(US, "Torpedoes"), vn.Fire(US, "Heavy gunz")
BOWS_ON = IRON_MAW.but(x=7, heading=270, velocity=0)

CHALLENGES = (
    Decide(
        title="Torpedoes in the void",
        question="Iron Maw launches torpedoes from 7 km. We have no screen up, and one reaction.",
        battle=scene(REFITTED.but(y=-8), BOWS_ON, after=[END]),
        aim=harm_to(US),
        options=(
            Option(
                "Evade",
                TORPEDOES.but(reaction=vn.EvasiveManoeuvres()),
                "It may fail, it usually adds less than the screen, and it costs our next move.",
            ),
            Option(
                "Harden the shields",
                TORPEDOES.but(reaction=HARDEN),
                "A point or two of Resilience is not much against a torpedo.",
            ),
            Best("Raise a screen", TORPEDOES.but(reaction=SCREEN)),
        ),
        hint="One of these needs no roll.",
        lesson="Against ordnance, a screen is a certain +2 Defence, with nothing to pay afterwards.",
    ),
    Work(
        title="The wrong umbrella",
        question="Our screen is up, with its rating of 2, and our Defence is 3. Iron Maw turns her broadside "
        "to us, and fires her heavy guns at medium range. What is her DN?",
        battle=scene(STOPPED, BOWS_ON.but(heading=0), after=[SCREEN, END]),
        solve=lambda battle: first_test(battle, SHELLS).dn,
        answer=3,
        wrong={
            4: "A screen adds its whole rating or nothing, and against guns it is nothing.",
            5: "Turrets can hit a bomber, a boat or a torpedo, but not a shell.",
        },
        hint="What does a screen count against?",
        lesson="A screen is for craft, boarders and ordnance. Against guns, harden or evade.",
    ),
    Decide(
        title="Seeing it coming",
        question="It is our Turn, and Iron Maw is pointing straight at us, so her next attack will be "
        "torpedoes. We have fired, and have the Simple Action left. Get ready.",
        battle=scene(STOPPED, BOWS_ON),
        aim=harm_to(US),
        options=(
            Option(
                "Wait, and screen as a reaction",
                [END, TORPEDOES.but(reaction=SCREEN)],
                "The Simple Action goes to waste, and the reaction could have gone on the shields.",
            ),
            Option(
                "Screen now, and again as a reaction",
                [SCREEN, END, TORPEDOES.but(reaction=SCREEN)],
                "Screens do not stack.",
            ),
            Best("Screen now, and harden as a reaction", [SCREEN, END, TORPEDOES.but(reaction=HARDEN)]),
        ),
        hint="There are two actions to spend, and two different defences to buy.",
        lesson="The screen makes a hit less likely, and the shields make it smaller.",
    ),
)
