"""Challenges on a scenario's own actions (H1)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import damage_to
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, VOW

TEACHES = "H1"
VENT = vn.Action("Vent Plasma", role="tech", dn=3, target="enemy", range=4, wounds=3, wounds_per_shift=1)

CHALLENGES = (
    Work(
        title="Read the card",
        question="Vent Plasma is DN 3. It does 3 Wounds, and 1 more for each Shift. Voss-9 rolls 4, 6, 6 and "
        "four blanks at Gutrippa, who has Resilience 11. How many Wounds?",
        battle=scene(VOW, GUTRIPPA.but(x=3), actions=[VENT]),
        show_map=False,
        solve=played(vn.Act(VENT.name, "Gutrippa"), [[4, 6, 6, 1, 2, 3, 1]], "Gutrippa", "wounds"),
        answer=4,
        wrong={
            0: "A house action causes Wounds, not damage, so Resilience does not stop them.",
            3: "He has 5 Icons, so he can spare one 6 and still reach the DN.",
            5: "Without both 6s he would have only 1 Icon, so just one is a Shift.",
        },
        hint="Count the Icons. How many 6s can he do without?",
        lesson="One Shift makes 4 Wounds, and all of them get through.",
    ),
    Decide(
        title="Where it bites",
        question="Iron Maw is 3 km abeam, with her shields hardened to Resilience 17. What will your players "
        "find hurts her most?",
        battle=scene(VOW, IRON_MAW.but(x=3, resilience=17), actions=[VENT]),
        aim=damage_to("Iron Maw"),
        options=(
            Option("The Macrocannon", vn.Fire("Iron Maw", "Macrocannon"), "Its damage starts at only 13."),
            Best("Vent Plasma", vn.Act(VENT.name, "Iron Maw")),
        ),
        hint="Which of the two takes any notice of Resilience?",
        lesson="Wounds that ignore armour are worth most against your biggest ship. Limit their uses.",
    ),
)
