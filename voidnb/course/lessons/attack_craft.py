"""Challenges on deploying and directing squadrons (A4)."""

import voidnb as vn
from voidnb.course.challenges import Best, Decide, Option, Work
from voidnb.course.scoring import damage_to, kill_of
from voidnb.course.setups import END, first_test, scene
from voidnb.course.story.ships import REFITTED, RUST_MOTHER

TEACHES = "A4"

STOPPED = REFITTED.but(velocity=0)
BOMBERS, INTERCEPTORS = vn.DeployAttackCraft("bombers"), vn.DeployAttackCraft("interceptors")
OURS, THEIRS = "Ardent Vow bombers 1", "Rust Mother bombers 1"
SECOND = "Ardent Vow bombers 2"
ONE, TWO = (vn.DirectSquadron(name, to=(6, 0), target="Rust Mother") for name in (OURS, SECOND))
GUNS = vn.Fire("Rust Mother", "Macrocannon")
ABEAM = RUST_MOTHER.but(x=7, velocity=0)

CHALLENGES = (
    Work(
        title="Whose dice?",
        question="Kesh has 9 gunnery dice, and a squadron of bombers has 6 of its own. Their bombs have a "
        "range of 1/2/2, and Sable takes them to 1 km from Rust Mother. How many dice do they roll?",
        battle=scene(STOPPED, ABEAM, after=[BOMBERS]),
        show_map=False,
        solve=lambda battle: first_test(battle, ONE).dice,
        answer=7,
        wrong={
            6: "Range is measured from the squadron, and 1 km is within its short range.",
            9: "A squadron rolls its own dice, however good its ship's gunners are.",
            10: "The short-range die is right, but those are Kesh's dice.",
        },
        hint="Whose pool is it, and which band does 1 km fall in?",
        lesson="A squadron chooses its own range, so it should nearly always have the short-range die.",
    ),
    Decide(
        title="All hands",
        question="Our Turn starts with both squadrons of bombers already out, and Rust Mother 7 km off our "
        "beam. Which is the most that the rules let us throw at her?",
        battle=scene(STOPPED, ABEAM, after=[BOMBERS, END, END, BOMBERS, END, END]),
        aim=damage_to("Rust Mother"),
        options=(
            Best("Both squadrons and the Macrocannon", [ONE, TWO, GUNS]),
            Option(
                "One squadron and the Macrocannon",
                [ONE, GUNS],
                "One Simple Action directs every squadron, so the second could have gone too.",
            ),
            Option(
                "Both squadrons, while Kesh waits",
                [ONE, TWO],
                "Only a launch takes the Combat Action. Once they are out, it is Kesh's again.",
            ),
        ),
        hint="Which action launches a squadron, and which one directs them?",
        lesson="The launches are paid for. From now on we make three attacks in every Turn.",
    ),
    Decide(
        title="Sable's other squadron",
        question="Enemy bombers are forming up 12 km astern, where no gun of ours can bear. Stop them this "
        "Turn, before they can reach the convoy.",
        battle=scene(
            STOPPED,
            RUST_MOTHER.but(y=-18, velocity=0),
            after=[END, BOMBERS, vn.DirectSquadron(THEIRS, to=(0, -12)), END],
        ),
        aim=kill_of(THEIRS),
        options=(
            Option(
                "Launch bombers at them",
                [BOMBERS, vn.DirectSquadron(OURS, to=(0, -9))],
                "Bombers fly 9 VU and reach 2 more, which leaves them short.",
            ),
            Best(
                "Launch interceptors at them",
                [INTERCEPTORS, vn.DirectSquadron("Ardent Vow interceptors 1", to=(0, -11.5), target=THEIRS)],
            ),
            Option("Fire the turrets", vn.PointDefenceFire(THEIRS)),
        ),
        hint="Bombers have Speed 9, and interceptors 12. Both attack from within 2 km.",
        lesson="It is no sure thing, but only interceptors can get there at all. Speed is what they are for.",
    ),
)
