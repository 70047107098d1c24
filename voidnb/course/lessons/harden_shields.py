"""Challenges on hardening and repairing the shields (A7)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import exchange, harm_to
from voidnb.course.setups import END, played, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, SKAB, US

TEACHES = "A7"

HARDEN, MEND = vn.HardenShields(), vn.RepairShields()
STOPPED = REFITTED.but(velocity=0)
SMALL, BIG = vn.Fire(US, "Big gunz"), vn.Fire(US, "Heavy gunz")
BRACED = SMALL.but(reaction=HARDEN)
OUR_SHOT = vn.Fire("Gutrippa", "Macrocannon")

CHALLENGES = (
    Work(
        title="Smoke from the generators",
        question="Iron Maw hits us for 16 damage, and our Resilience is 12. We had reacted with Harden "
        "Shields, and Voss-9 rolled 1, 6, 6, 5, 4, 2, 3, with the 1 on the Wrath die. How many Wounds?",
        battle=scene(STOPPED, IRON_MAW.but(x=6, velocity=0), after=[END]),
        show_map=False,
        solve=played(
            BIG.but(reaction=HARDEN), [[1, 6, 6, 5, 4, 2, 3], [4, 4, 5, 1, 2, 3, 2], [4, 5, 1]], US, "wounds"
        ),
        answer=2,
        wrong={
            1: "Only one 6 can Shift. Without both, the rest fall short of DN 4.",
            3: "The pass gives 1, and there is a Shift as well: 6 Icons can spare a 6.",
            4: "The Complication damages the shields, but a pass keeps its bonus.",
        },
        hint="Count the Icons against DN 4. Does the Wrath die change the result, or only what comes after?",
        lesson="A pass and a Shift make Resilience 14. The shields are damaged, and will need repairing.",
    ),
    Decide(
        title="A queue of Orks",
        question="Skab fires from long range, and will probably miss. Gutrippa fires next, from close by, "
        "and then Iron Maw. When do we harden?",
        battle=scene(
            STOPPED,
            SKAB.but(y=8, heading=180, velocity=0),
            GUTRIPPA.but(x=-3, heading=90, velocity=0),
            IRON_MAW.but(x=7, velocity=0),
            after=[END],
        ),
        aim=harm_to(US),
        options=(
            Best("Against Skab", [BRACED, END, SMALL, END, BIG]),
            Option(
                "Against Gutrippa",
                [SMALL, END, BRACED, END, BIG],
                "Skab's shot is a poor one, but covering it as well would have cost nothing.",
            ),
            Option(
                "Against Iron Maw",
                [SMALL, END, SMALL, END, BIG.but(reaction=HARDEN)],
                "Two shots have gone through unhardened shields by then.",
            ),
        ),
        hint="How long does the bonus last?",
        lesson="It lasts until our next Turn, so the earliest roll covers the most shots.",
    ),
    Decide(
        title="The morning after",
        question="Our Turn starts with the shields damaged, and Gutrippa will fire as soon as it ends. "
        "Get the better of the exchange.",
        battle=scene(STOPPED.but(shields="damaged"), GUTRIPPA.but(x=5, heading=270, velocity=0)),
        aim=exchange(US, "Gutrippa"),
        options=(
            Option(
                "Fire, and leave the shields",
                [OUR_SHOT, END, SMALL],
                "The repair takes only the Simple Action, so we could have fired as well.",
            ),
            Option(
                "Repair the shields, and harden now",
                [MEND, HARDEN, END, SMALL],
                "That spends the Combat Action on something that the Reflexive Action could pay for.",
            ),
            Best(
                "Repair the shields, fire, and harden with the Reflexive Action",
                [MEND, OUR_SHOT, HARDEN.but(pay="reflexive"), END, SMALL],
            ),
            Option("Harden at once", [HARDEN, END, SMALL]),
        ),
        hint="We have a Simple Action, a Combat Action and a Reflexive Action. Give each a job.",
        lesson="Simple to repair, Combat to fire and Reflexive to harden: nothing need be given up.",
    ),
)
