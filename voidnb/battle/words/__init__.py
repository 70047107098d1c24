"""The one place where rolls, moves and events are put into words."""

from .phrases import capital, count, number, percent, place, possessive, route, signed, turn
from .rolls import degrees_of_failure, earned, faces, failure, prompt, success, sum_of, tell_roll, throw
from .states import MODIFIER_NAMES, effects, modifiers, tell_effect, tell_goal, tell_limits, tell_points
from .steps import harm_of, heading, sentences, tell, under_heading

__all__ = [
    "MODIFIER_NAMES",
    "capital",
    "count",
    "degrees_of_failure",
    "earned",
    "effects",
    "faces",
    "failure",
    "harm_of",
    "heading",
    "modifiers",
    "number",
    "percent",
    "place",
    "possessive",
    "prompt",
    "route",
    "sentences",
    "signed",
    "success",
    "sum_of",
    "tell",
    "tell_effect",
    "tell_goal",
    "tell_limits",
    "tell_points",
    "tell_roll",
    "throw",
    "turn",
    "under_heading",
]
