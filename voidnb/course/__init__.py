"""The course: its story, each lesson's challenges, the drill's questions, and what a player has done."""

SECTIONS = {
    "0-briefings": "Your station",
    "1-basics": "Basics",
    "2-helm": "The helm",
    "3-actions": "The actions",
    "4-battle": "Battle",
    "5-gm": "For the GM",
    "6-rogue-trader": "For a Rogue Trader table",
}
OTHER_GAME = "rogue trader"


def game_taught_in(lesson: str) -> str:
    """Whose meanings the terms have in the lesson at that path: the other game's, or with "" the usual."""
    return OTHER_GAME if "6-rogue-trader/" in lesson else ""
