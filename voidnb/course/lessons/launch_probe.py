"""Challenges on launching and directing probes (A8)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Give, Option
from voidnb.course.scoring import exchange, finding
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, US

TEACHES = "A8 B3"

PROBE = "Ardent Vow probe 1"
LAUNCH, STOPPED = vn.LaunchProbe(), REFITTED.but(velocity=0)
CANNON, REPLY = vn.Fire("Gutrippa", "Macrocannon"), vn.Fire(US, "Big gunz")
SCAN = vn.DirectProbe(PROBE, scan="Gutrippa")

CHALLENGES = (
    Give(
        title="As quiet as the grave",
        question="A probe is out, and awaits orders. Iron Maw is within a kilometre of the mark, and so "
        "quiet that a Sweep will hardly ever hear her. Be certain of finding her this Turn. Click the map "
        "to choose where the probe flies.",
        battle=scene(
            STOPPED, IRON_MAW.but(x=7.7, y=7.2, velocity=0, hidden=True, silent=7), after=[LAUNCH, END, END]
        ),
        side="Navy",
        map_options={"marks": [(7.5, 7.5, "Last contact", 1)]},
        aim=finding("Iron Maw"),
        start=vn.DirectProbe(PROBE, to=(4, 4), sweep=True),
        answer=vn.DirectProbe(PROBE, to=(7, 7)),
        wrong={
            vn.DirectProbe(PROBE, to=(4, 4), sweep=True): "She is in the circle, but it takes a huge roll.",
            vn.DirectProbe(PROBE, to=(7.5, 7.5)): "It need not go all the way.",
        },
        hint="The probe cannot quite reach the mark. How near must it get to see her with no roll?",
        lesson="Within 3 km, nothing hides. A probe's 10 VU of flight make that a search 13 km long.",
    ),
    Decide(
        title="Too late for toys?",
        question="Gutrippa is 5 km off, and shooting. Pell points out that a probe would give Kesh bonus "
        "dice in every Round. Get the better of this Round and the next.",
        battle=scene(STOPPED, GUTRIPPA.but(x=5, heading=270, velocity=0)),
        aim=exchange(US, "Gutrippa"),
        options=(
            Option(
                "Launch now, then scan and fire",
                [LAUNCH, END, REPLY, END, SCAN, CANNON],
                "The launch costs a whole broadside, and buys a die or two.",
            ),
            Best("Fire, and fire again", [CANNON, END, REPLY, END, CANNON]),
            Option(
                "Fire now, and launch next Turn",
                [CANNON, END, REPLY, END, LAUNCH],
                "That loses a broadside too, only later.",
            ),
        ),
        hint="What does a Full-Round Action leave of the Turn?",
        lesson="A probe is cheap before the fight, and dear during it.",
    ),
)
