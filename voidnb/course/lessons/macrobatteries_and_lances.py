"""Challenges on Rogue Trader's weapons (R4 to R6)."""

from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.setups import first_test
from voidnb.course.story.traders import AFT, FORE, LANCE, REAVERS_DAMAGE, SALVO, meeting

TEACHES = "R4 R5 R6"

CHALLENGES = (
    Work(
        title="A long shot",
        question="The reaver is 10 VU ahead. The Fore battery has range 7, and our skill is 45. What must "
        "we roll?",
        battle=meeting(y=10),
        map_options={"weapon": "Fore battery"},
        solve=lambda battle: first_test(battle, FORE).target,
        answer=35,
        wrong={
            45: "That holds only out to the weapon's range, which is 7.",
            55: "The bonus is for a target within half the range.",
        },
        hint="A weapon reaches twice its range, at a price.",
        lesson="From beyond its range out to double, a shot is at −10.",
    ),
    Decide(
        title="Which first?",
        question="The reaver is 3 VU ahead, with her one shield up. Only the Fore battery and the lance are "
        "loaded, and her Armour is 20. What does the most damage?",
        battle=meeting(armour=20),
        aim=REAVERS_DAMAGE,
        options=(
            Best("The battery, then the lance", [FORE, LANCE]),
            Option("The lance, then the battery", [LANCE, FORE], "The shield eats the lance's only hit."),
        ),
        hint="Against Armour 20, which weapon's hit can you better afford to lose to the shield?",
        lesson="Spend the battery's hits on the shield, and the lance goes through everything.",
    ),
    Decide(
        title="Together or apart?",
        question="Both batteries bear on the reaver, who has Armour 14. How should they fire?",
        battle=meeting(),
        aim=REAVERS_DAMAGE,
        options=(
            Best("As one salvo", SALVO),
            Option("One after the other", [FORE, AFT], "Each then has her Armour taken off."),
        ),
        hint="How many times is Armour taken off?",
        lesson="A salvo has one total, so Armour counts once, and it costs nothing to hit.",
    ),
)
