"""The gunner's briefing."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import damage_to
from voidnb.course.setups import scene
from voidnb.course.story.ships import GUTRIPPA, REFITTED

TEACHES = "G2 G3 G4 D3 D4 D5 D6 D8 D9 D10 T1 T2 T4 T6 T7 J2 A1 A9"
CANNON, DECK_GUNS = (vn.Fire("Gutrippa", gun) for gun in ("Macrocannon", "Deck guns"))

CHALLENGES = (
    Decide(
        title="Every gun that bears",
        question="Gutrippa is 4 km abeam: short range for the Macrocannon, and medium for our secondary Deck "
        "guns. We have one Combat Action. What hurts her most?",
        battle=scene(REFITTED, GUTRIPPA.but(x=4)),
        map_options={"weapon": "Macrocannon"},
        aim=damage_to("Gutrippa"),
        options=(
            Option("The Macrocannon alone", CANNON, "The Simple Action is still unspent."),
            Option("Both as a Volley", vn.Volley((CANNON, DECK_GUNS)), "That is +2 DN, and no Shifts."),
            Best("The Macrocannon, then the Deck guns", [CANNON, DECK_GUNS]),
        ),
        hint="What does a secondary battery cost at medium range?",
        lesson="A secondary battery takes only the Simple Action there, so neither shot has a penalty.",
    ),
)
