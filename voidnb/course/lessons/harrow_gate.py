"""Challenges on several rules at once, from the last battle."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option
from voidnb.course.scoring import damage_to, harm_to, kill_of
from voidnb.course.setups import END, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, OFFICERS, REFITTED, US

TEACHES = "T10"

CREWED = REFITTED.but(officers=OFFICERS)
CANNON, LANCE = vn.Fire(IRON_MAW.name, "Macrocannon"), vn.Fire(IRON_MAW.name, "Prow lance")
TORPEDOES = vn.Fire(US, "Torpedoes")
DECK_GUNS, FINISHER = vn.Fire(GUTRIPPA.name, "Deck guns"), vn.Fire(GUTRIPPA.name, "Macrocannon")

CHALLENGES = (
    Decide(
        title="Both barrels",
        question=(
            "Iron Maw is dead ahead, and our three officers each have a Combat Action. Which Turn hurts her "
            "most?"
        ),
        battle=scene(CREWED.but(velocity=4), IRON_MAW.but(y=6, heading=180)),
        hint="The lance fires ahead and the Macrocannon abeam. Must the move come first or last?",
        lesson="The Movement can go in the middle of a Turn, so one target can be in two arcs.",
        aim=damage_to(IRON_MAW.name),
        options=(
            Option(
                "Scan her, then fire the lance",
                [vn.DeepScan(IRON_MAW.name), LANCE],
                "A few more dice are no match for a second gun.",
            ),
            Best("Lance, move and turn, then Macrocannon", [LANCE, vn.Move("half", 90), CANNON]),
            Option(
                "Move and turn, then a Volley of both",
                [vn.Move("half", 90), vn.Volley((CANNON, LANCE))],
                "With officers to spare, there is no need for a Volley.",
            ),
        ),
    ),
    Decide(
        title="Caught at half power",
        question=(
            "Iron Maw launches torpedoes from long range. We flew at half power last Turn. Which reaction "
            "saves us the most?"
        ),
        battle=scene(REFITTED.but(x=-4, y=10, heading=90, velocity=4, power="half"), IRON_MAW, after=[END]),
        hint="One of these is not allowed, one needs a roll, and one simply works against ordnance.",
        lesson="Against ordnance the screen needs no roll, and it stacks with the long range.",
        aim=harm_to(US),
        options=(
            Option("Evasive Manoeuvres", TORPEDOES.but(reaction=vn.EvasiveManoeuvres())),
            Option(
                "Harden Shields",
                TORPEDOES.but(reaction=vn.HardenShields()),
                "It may fail, and then only blunts a hit.",
            ),
            Best("Point Defence screen", TORPEDOES.but(reaction=vn.PointDefenceScreen())),
        ),
    ),
    Decide(
        title="An old score",
        question=(
            "Gutrippa lies 2 km off our beam, with 7 Wounds of her 11. We have one Combat Action. Which "
            "Turn is likeliest to finish her?"
        ),
        battle=scene(REFITTED, GUTRIPPA.but(x=2, wounds=7)),
        hint="At this range, what does a secondary battery cost?",
        lesson="At short range the Deck guns are a Free Action. Never end a Turn with a free shot unspent.",
        aim=kill_of(GUTRIPPA.name),
        options=(
            Best("Fire the Macrocannon, then the Deck guns", [FINISHER, DECK_GUNS]),
            Option(
                "Fire both as a Volley",
                vn.Volley((FINISHER, DECK_GUNS)),
                "A Volley pays in DN and Shifts for what we could have had free.",
            ),
            Option("Board her", vn.Board(GUTRIPPA.name), "Her armour is too thin to be worth going round."),
        ),
    ),
)
