"""Challenges on which numbers tip a battle."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import harm_to
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, MARGIN, SKAB

PREY = MARGIN.but(velocity=0)
RAIDER = GUTRIPPA.but(x=5, heading=270, velocity=0)
CRUISER = IRON_MAW.but(x=5, velocity=0)
SHOT, BROADSIDE = vn.Fire(PREY.name, "Big gunz"), vn.Fire(PREY.name, "Heavy gunz")

CHALLENGES = (
    Decide(
        title="One point of mercy",
        question="The transport dies too often. You may change one number by one point. Which spares her "
        "the most from Gutrippa's next shot?",
        battle=scene(PREY, RAIDER, after=[END]),
        aim=harm_to(PREY.name),
        options=(
            Option(
                "Give her 1 more Defence",
                SHOT,
                "That turns a few hits into misses, but most still land, and as hard as before.",
                scene(PREY.but(defence=3), RAIDER, after=[END]),
            ),
            Best(
                "Give her 1 more Resilience", SHOT, battle=scene(PREY.but(resilience=12), RAIDER, after=[END])
            ),
            Option(
                "Take a die from Gutrippa's gunners",
                SHOT,
                "A die is worth less than one Icon, so this is the gentlest dial of the three.",
                scene(PREY, RAIDER.but(crew=5), after=[END]),
            ),
        ),
        hint="Which of them changes every hit?",
        lesson="Resilience comes off every hit. Use it for a big change, and dice for a small one.",
    ),
    Decide(
        title="Calling for help",
        question="Which is the gentler threat to the transport for one Round, at the same range: Iron Maw "
        "alone, or Gutrippa and two like her?",
        battle=scene(CRUISER, PREY),
        show_map=False,
        aim=harm_to(PREY.name),
        options=(
            Best("The cruiser", BROADSIDE),
            Option(
                "The three raiders",
                [SHOT, END, SHOT, END, SHOT],
                "Each is weaker than the cruiser, but they bring three Combat Actions to her one.",
                scene(RAIDER, RAIDER.but(name=SKAB.name), RAIDER.but(name="Third raider"), PREY),
            ),
        ),
        hint="Count the shots.",
        lesson="A big ship looks worse than it is, and a pack is worse than it looks. Count Combat Actions.",
    ),
)
