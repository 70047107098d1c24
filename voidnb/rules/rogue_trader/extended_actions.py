"""The Extended Actions that a new scenario starts with (R12). They are house rules, to use or to change."""

from voidnb.rules.effects import Effect
from voidnb.rules.own_actions import Action

EXTENDED_ACTIONS = (
    Action(
        "Lock On",
        "Feed the gunners a firing solution. Do it before they fire.",
        skill="scrutiny",
        effect=Effect(
            "locked on", modifier=5, tests=("gunnery",), until="next turn", once=True, seen_by="own"
        ),
        effect_per_shift={"modifier": 5},
        shifts_needed=2,
    ),
    Action(
        "Augury",
        "Sweep the void for whatever hides there, and read each enemy's state.",
        skill="scrutiny",
        range=20,
        scan=True,
        reveal=True,
    ),
    Action(
        "Damage Control",
        "Send repair gangs to put one thing right.",
        skill="tech-use",
        modifier=-10,
        removes_one=True,
    ),
    Action(
        "Rally the Crew",
        "Walk the decks, and put heart back into them.",
        skill="command",
        change={"Morale": 3},
        change_per_shift={"Morale": 1},
    ),
)
