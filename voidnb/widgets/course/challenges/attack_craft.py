"""Challenges on deploying and directing squadrons (A4)."""

import voidnb as vn

from ..aims import damage_to, kill_of
from ..puzzles import Decide, Give, Option
from ..staging import END, scene
from ..story import REFITTED, RUST_MOTHER

STOPPED = REFITTED.but(velocity=0)
BOMBERS, INTERCEPTORS = vn.DeployAttackCraft("bombers"), vn.DeployAttackCraft("interceptors")
OURS, THEIRS = "Ardent Vow bombers 1", "Rust Mother bombers 1"


def _run(to: tuple[float, float]) -> vn.DirectSquadron:
    return vn.DirectSquadron(OURS, to=to, target="Rust Mother")


CHALLENGES = (
    Give(
        title="Press it home",
        question="Our bombers have just launched, and Rust Mother is nearly 10 km off. They fly 9 VU, and "
        "their bombs have a range of 1/2/2. Give them the best attack. Click the map to choose where they "
        "fly.",
        battle=scene(STOPPED, RUST_MOTHER.but(x=9.5, heading=180, velocity=0), after=[BOMBERS]),
        aim=damage_to("Rust Mother"),
        start=_run((8, 0)),
        answer=_run((9, 0)),
        wrong={
            _run((8, 0)): "That is medium range. Within 1 km they would roll one more die.",
            _run((9.5, 0)): "They need not be on top of her.",
            vn.DirectSquadron(OURS, to=(9, 0)): "They are in the right place, but you gave them no target.",
        },
        hint="Find a place within 9 VU of us and within 1 km of her, and name her as the target.",
        lesson="A squadron chooses its own range, so it should nearly always have the short-range die.",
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
            Option(
                "Launch interceptors at them",
                [INTERCEPTORS, vn.DirectSquadron("Ardent Vow interceptors 1", to=(0, -11.5), target=THEIRS)],
            ),
            Option("Fire the turrets", vn.PointDefenceFire(THEIRS)),
        ),
        answer="Launch interceptors at them",
        hint="Bombers have Speed 9, and interceptors 12. Both attack from within 2 km.",
        lesson="It is no sure thing, but only interceptors can get there at all. Speed is what they are for.",
    ),
)
