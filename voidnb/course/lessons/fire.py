"""Challenges on firing, Volleys and secondary batteries (A9)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Give, Option, Work
from voidnb.course.scoring import Aim, damage_to
from voidnb.course.setups import played, scene
from voidnb.course.story.ships import GUTRIPPA, IRON_MAW, REFITTED, SKAB

TEACHES = "G3 G4 A9"

LANCE, CANNON, DECK_GUNS = (vn.Fire("Gutrippa", gun) for gun in ("Prow lance", "Macrocannon", "Deck guns"))
AT_SKAB = vn.Fire("Skab", "Macrocannon")
AT_THE_CRUISER = {gun: vn.Fire("Iron Maw", gun) for gun in ("Prow lance", "Macrocannon", "Deck guns")}

CHALLENGES = (
    Work(
        title="Read the dice",
        question="The Macrocannon (13 + 3 ED) fires at Gutrippa (Defence 3, Resilience 11) from 9 km, which "
        "is long range. Kesh rolls 4, 6, 6 and six blanks. Whatever ED she rolls, they all come up 4. "
        "How many Wounds?",
        battle=scene(REFITTED, GUTRIPPA.but(x=9)),
        solve=played(CANNON, [[4, 6, 6, 1, 2, 3, 1, 2, 3], [4, 4, 4]], "Gutrippa", "wounds"),
        answer=5,
        wrong={
            0: "She hit. Each 6 is two Icons, so she has 5, and reaching the DN is enough.",
            2: "That is the base damage alone. A hit always rolls the weapon's own ED, and each 4 adds 1.",
            6: "You Shifted a 6. Long range makes the DN 5, so she needs every Icon that she has.",
        },
        hint="Find the DN first. Then ask whether the shot can spare a 6.",
        lesson="DN 5 leaves no 6 to spare, so the damage is 13 + 3, and 5 of it gets past Resilience 11.",
    ),
    Decide(
        title="Two birds",
        question="Gutrippa is 3 km ahead and Skab is 4 km to starboard. Each has 9 Wounds of her 11, so 3 "
        "more would finish her. Destroy as many as you can this Turn.",
        battle=scene(REFITTED, GUTRIPPA.but(y=3, heading=270, wounds=9), SKAB.but(x=4, wounds=9)),
        aim=Aim("raiders destroyed", lambda b: sum(ship.destroyed for ship in b)),
        options=(
            Option("The lance at Gutrippa", LANCE, "It is nearly certain, but it can only ever sink one."),
            Best("A Volley: one main battery at each", vn.Volley((LANCE, AT_SKAB))),
            Option(
                "That Volley, with the deck guns added",
                vn.Volley((LANCE, AT_SKAB, DECK_GUNS)),
                "The deck guns raise the DN of both good shots, when they could have fired afterwards.",
            ),
        ),
        hint="A Volley can be split between targets. What DN does each plan leave for Kesh's 10 dice?",
        lesson="DN 5 suits 10 dice, and the deck guns still have the Simple Action for any survivor.",
    ),
    Give(
        title="A thicker hide",
        question="Kesh is drilling for a cruiser: Iron Maw, with Defence 2 and Resilience 14, on the corner "
        "of our bow at 8.5 km. Give the order that does her the most harm.",
        battle=scene(REFITTED, IRON_MAW.but(x=6, y=6, heading=270)),
        aim=damage_to("Iron Maw"),
        kinds=(vn.Fire, vn.Volley),
        start=AT_THE_CRUISER["Macrocannon"],
        answer=AT_THE_CRUISER["Prow lance"],
        wrong={
            AT_THE_CRUISER["Macrocannon"]: "Its 13 is less than her Resilience, so only the ED can wound.",
            AT_THE_CRUISER["Deck guns"]: "Try a main battery.",
            vn.Volley((AT_THE_CRUISER["Macrocannon"], AT_THE_CRUISER["Prow lance"])): (
                "Long range and a Volley make DN 6, and you give up the Shifts as well."
            ),
        },
        hint="Take each gun's AP off her Resilience, and add up the DN before you reach for a Volley.",
        lesson="The lance has less damage on paper, but its AP makes it the better gun. Fire it alone.",
    ),
)
