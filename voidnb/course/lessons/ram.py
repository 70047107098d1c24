"""Challenges on ramming (A10)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import Aim, harm_to
from voidnb.course.setups import END, played, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, RUST_MOTHER, US, VOW

TEACHES = "A10 J3"

RAMMED = vn.Ram(US)
HALF = vn.Ram("Gutrippa", via=vn.Move("half"))

CHALLENGES = (
    Work(
        title="Heavier than she looks",
        question="We have Max Wounds 14 and Resilience 12. At half power we ram an ore hulk with Max Wounds "
        "16, who already carries 10 Wounds. Brandt hits, with one Shift. How many Wounds do we take?",
        battle=scene(VOW, RUST_MOTHER.but(name="Ore hulk", y=4, heading=90, velocity=0, wounds=10)),
        solve=played(vn.Ram("Ore hulk", via=vn.Move("half")), [[4, 6, 4, 1, 2, 3, 2], [4]], US, "wounds"),
        answer=4,
        wrong={
            0: "Her Wounds make her no lighter. She hits back with her Max Wounds.",
            2: "That uses our own Max Wounds. Each ship takes the other's.",
            5: "The Shift adds its ED against her alone.",
            16: "That is the damage. Our Resilience comes off it, as usual.",
        },
        hint="At half power there are no dice against us, so this is one subtraction.",
        lesson="Her 16 less our 12. You can know that before you give the order.",
    ),
    Decide(
        title="No paint to spare",
        question="We have 14 Wounds, so one more is the end. Gutrippa lies 5 km dead ahead, with 9 Wounds "
        "of her 11. Destroy her, and survive it.",
        battle=scene(VOW.but(wounds=14), GUTRIPPA.but(y=5, heading=270, velocity=0, wounds=9)),
        aim=Aim(
            "the chance that she is destroyed and we are not",
            lambda b: b["Gutrippa"].destroyed and not b[US].destroyed,
        ),
        options=(
            Option("Ram at full power", vn.Ram("Gutrippa"), "The extra ED are rolled against us too."),
            Best("Ram at half power", HALF),
            Option("Fire the Macrocannon", vn.Fire("Gutrippa", "Macrocannon")),
        ),
        hint="Work out what each ship takes with no ED at all. Is that enough?",
        lesson="Our bulk alone gives her the 3 Wounds that we need, and hers cannot hurt us.",
    ),
    Decide(
        title="The other end of it",
        question="Iron Maw, with Max Wounds 24, is about to ram us at full power. We are unhurt, and at "
        "full power ourselves. How do we react?",
        battle=scene(VOW.but(y=-8), IRON_MAW.but(x=4, heading=270), after=[END]),
        aim=harm_to(US),
        options=(
            Best("Evade", RAMMED.but(reaction=vn.EvasiveManoeuvres())),
            Option(
                "Harden the shields",
                RAMMED.but(reaction=vn.HardenShields()),
                "That shaves a point or two from an enormous hit.",
            ),
            Option("Hold steady", RAMMED, "She will hardly notice."),
        ),
        hint="A Ram that misses does nothing at all.",
        lesson="The bigger the blow, the more a miss is worth. This one is worth our next move.",
    ),
)
