"""Challenges on boarding, and on repelling boarders (A2)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import harm_to
from voidnb.course.setups import END, played, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, MARGIN, REFITTED, US

TEACHES = "A2"

STOPPED, ALONGSIDE = REFITTED.but(velocity=0), GUTRIPPA.but(x=2, velocity=0)
REPEL, HARDEN = vn.Repel(), vn.HardenShields()
ON_THE_MARGIN, ON_US = vn.Board("Patient Margin"), vn.Board(US)

CHALLENGES = (
    Work(
        title="Inside the armour",
        question="Dunmore boards Iron Maw (Defence 2, Resilience 14). Her crew repel, and roll 4 Icons. "
        "He rolls 4, 6, 6, 5, 5 and two blanks. How many Wounds?",
        battle=scene(STOPPED, IRON_MAW.but(x=2, velocity=0)),
        show_map=False,
        solve=played(
            vn.Board("Iron Maw", reaction=REPEL),
            [[4, 4, 5, 5, 1, 2, 3, 1, 2], [4, 6, 6, 5, 5, 1, 2]],
            "Iron Maw",
            "wounds",
        ),
        answer=4,
        wrong={
            0: "Resilience plays no part in a boarding.",
            2: "Either you added her Icons to her Defence, which they replace, or you counted Shifts.",
            3: "He has 3 Icons over the DN, and the pass itself causes a Wound too.",
            6: "That is against her Defence. She repelled, so her Icons are the DN.",
        },
        hint="What is the DN, and how many Icons does he have above it?",
        lesson="His 7 Icons against DN 4 make a Wound for the pass, and 3 for the Icons over.",
    ),
    Decide(
        title="Farmers with boathooks",
        question="Gutrippa's mob is boarding the Patient Margin. She has Defence 2, and a crew of only "
        "5 dice. Her master asks what he should do.",
        battle=scene(MARGIN.but(velocity=0), ALONGSIDE, after=[END]),
        aim=harm_to("Patient Margin"),
        options=(
            Option(
                "Bar the hatches", ON_THE_MARGIN, "Her Defence is so low that even this crew can beat it."
            ),
            Option("Harden the shields", ON_THE_MARGIN.but(reaction=HARDEN), "Boarders ignore Resilience."),
            Best("Repel", ON_THE_MARGIN.but(reaction=REPEL)),
        ),
        hint="One and a half times her Defence is 3.",
        lesson="What counts is the crew beside the ship's Defence. On a barge, even farmers should fight.",
    ),
    Decide(
        title="While the sergeant is away",
        question="Dunmore and his armsmen are off the ship, which leaves us 4 boarding dice and our Defence "
        "of 3. Gutrippa's boats are coming. We have one reaction.",
        battle=scene(STOPPED.but(pools={"boarding": 4}), ALONGSIDE, after=[END]),
        aim=harm_to(US),
        options=(
            Option("Bar the hatches", ON_US, "Better than fighting, but the reaction could do some good."),
            Option("Repel", ON_US.but(reaction=REPEL), "Four dice usually roll less than our Defence."),
            Best("Raise a Point Defence screen", ON_US.but(reaction=vn.PointDefenceScreen())),
        ),
        hint="Repel is not the only reaction. How do boarders get here?",
        lesson="Boarders come by boat, so the screen adds its 2 to our Defence, and no one need be brave.",
    ),
)
