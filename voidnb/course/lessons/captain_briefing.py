"""The captain's briefing."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import damage_to
from voidnb.course.setups import scene
from voidnb.course.story.ships import IRON_MAW, VOW

TEACHES = "D3 D5 D10 T1 T2 T3 T4 T6 T7 T10 A2 A4 A6 A7 A12 B3"

CHALLENGES = (
    Decide(
        title="Too thick to shoot",
        question="Iron Maw is 2 km abeam. She has Defence 2, but her shields give her Resilience 18, and she "
        "has used her Reflexive Action. Our gun does 13, with 3 Extra Damage dice. What hurts her most?",
        battle=scene(VOW, IRON_MAW.but(x=2, resilience=18)),
        aim=damage_to("Iron Maw"),
        options=(
            Option("Fire", vn.Fire("Iron Maw", "Macrocannon"), "Little gets past that Resilience."),
            Best("Board her", vn.Board("Iron Maw")),
            Option("Scan her", vn.DeepScan("Iron Maw"), "That spends our only Combat Action."),
        ),
        hint="Which attack takes no notice of Resilience?",
        lesson="Boarders ignore Resilience. The price is our whole Turn, and our own reaction.",
    ),
)
