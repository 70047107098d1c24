"""Challenges on what a roster means."""

import voidnb as vn
from voidnb.course.challenges import Work
from voidnb.files.rosters import ships_from_bytes

TEACHES = "T9"


def _read(*rows: str) -> list[vn.Ship]:
    return ships_from_bytes("\n".join(rows).encode(), "roster.csv")


def _sides(_: object) -> int:
    rows = "Vow,frigate,8,Navy", "Margin,transport,4,navy", "Gutrippa,raider,9", "Skab,raider,9"
    return len(vn.Battle(_read("name,hull,speed,side", *rows)).sides)


def _fate_of_a_slip(_: object) -> str:
    try:
        [ship] = _read("name,hull,speed,resilence", "Skab,raider,9,11")
    except ValueError:
        return "The sheet is refused"
    return "It is kept as your own value" if ship.values else "It is read as Resilience"


def _boarders(_: object) -> int:
    ships = _read("name,hull,speed,crew,gunnery,Armsmen", "Skab,raider,9,6,8,10")
    return vn.Battle(ships).active.unit.pool("boarding")[1]


CHALLENGES = (
    Work(
        title="Who is on whose side?",
        question="In the Side column, the Vow has 'Navy' and Patient Margin has 'navy'. You meant to fill "
        "it in for Gutrippa and Skab, and forgot. How many sides take the field?",
        solve=_sides,
        answer=3,
        wrong={
            2: "Nothing says that the two raiders are friends. A ship with no side is its own side.",
            4: "Letter case makes no difference: Navy and navy are one side.",
        },
        hint="What side is a ship on, if you do not say?",
        lesson="The Navy, Gutrippa and Skab, who will cheerfully shoot at each other. Always fill in Side.",
    ),
    Work(
        title="A slip of the pen",
        question="One column is headed 'Resilence'. What becomes of it?",
        solve=_fate_of_a_slip,
        answer="The sheet is refused",
        wrong={
            "It is read as Resilience": "A guess could be wrong, and you would never be told.",
            "It is kept as your own value": "Then no ship would have Resilience, and you would find out "
            "at the first shot, with everyone watching.",
        },
        hint="Which would you rather: a message now, or a surprise at the table?",
        lesson="A heading that is nearly one of ours is refused, and the message offers the right spelling.",
    ),
    Work(
        title="Counting heads",
        question="Skab's row has Crew 6, Gunnery 8 and Armsmen 10. How many dice does she roll to board?",
        solve=_boarders,
        answer=6,
        wrong={
            8: "Gunnery is for firing. Each role has its own column.",
            10: "Armsmen is a column of your own. It shows on her card, but no rule reads it.",
        },
        hint="Which column does a role use, when it has none of its own?",
        lesson="Crew covers every role that has no column. Head that one Boarding, and she would roll 10.",
    ),
)
