"""`%roll`: one quick test, with its odds."""

import re
from typing import Any

from msgspec import Struct

from voidnb.battle import words
from voidnb.dice.live import LiveDice, Need, Roll, Throw
from voidnb.dice.questions import Attempt, Damage, Handful, Helm, Pool, Question
from voidnb.dice.seeds import seed_or_new
from voidnb.dice.tables import chance_to_pass, damage_table, pool_table
from voidnb.plots.cards import dice_html, escape, standalone
from voidnb.rules.notation import read_dice, roll_any

from .refusals import shorten_refusals

LONGEST_LINE = 1_000
EXAMPLES = (
    "Try `%roll 7 dn 3`, `%roll d100 45+20`, `%roll 3 ed`, `%roll 2d10+3`, "
    "or with your own dice `%roll 3 dn 2 = 6 4 1`."
)


class QuickRoll(Struct, frozen=True):
    """A roll made outside any battle, and what could have been expected of it."""

    roll: Roll
    odds: str

    def __repr__(self) -> str:
        return f"{self.odds}\n{words.tell_roll(self.roll)}"

    def _repr_html_(self) -> str:
        odds, result = (f"<p>{escape(line)}</p>" for line in repr(self).splitlines())
        return standalone(f'<div class="vn">{odds}{dice_html(self.roll)}{result}</div>')


def _odds(question: Question) -> str:
    if isinstance(question, Handful):
        low, high = question.dice + question.add, question.dice * question.sides + question.add
        least, most, usual = map(words.number, (low, high, (low + high) / 2))
        return f"{question} gives {least} to {most}, and {usual} on average."
    if isinstance(question, Helm):
        return f"A d100 against {words.number(question.target)} passes {_how_often(question)}."
    if isinstance(question, Damage):
        mean = sum(extra * chance for extra, chance in damage_table(question).items())
        return f"{question.dice} ED: +{mean:.1f} damage on average."
    dice = words.count(question.dice, "die", "dice")
    if question.reads == "icons":
        mean = sum(result.count * chance for result, chance in pool_table(question).items())
        return f"{dice}: {mean:.1f} Icons on average."
    return f"A pool of {dice} against DN {question.dn} passes {_how_often(question)}."


def _how_often(test: Helm | Pool) -> str:
    return f"{words.percent(chance_to_pass(test))} of the time"


def roll(line: str) -> QuickRoll:
    """Roll a test, and give its odds.

    %roll 7 dn 3            a pool of 7 against DN 3; sums work too, as in 7+1 dn 3+2
    %roll 7d6               count Icons
    %roll d100 45+20-10     a helm test: the skill, then its modifiers
    %roll 3 ed              Extra Damage dice
    %roll 2d10+3            any dice, added up; for d6s, write 2d6+3 sum
    %roll 3 dn 2 = 6 4 1    score your own dice, Wrath die first
    """
    if len(line) > LONGEST_LINE:
        raise ValueError(f"That roll is over {LONGEST_LINE:,} characters long. {EXAMPLES}")
    asked, *entry = re.split(r"(?<!<)=", line.partition("#")[0], maxsplit=1)
    question = read_dice(asked.strip(), EXAMPLES)

    def throw(need: Need) -> Throw:
        return need.read(entry[0].strip()) if entry else need.roll(str(seed_or_new()))

    rolls: list[Roll] = []
    roll_any(LiveDice(throw, rolls.append), question, Attempt("", "roll"))
    return QuickRoll(rolls[0], _odds(question))


def load_ipython_extension(ipython: Any) -> None:
    shorten_refusals()
    ipython.register_magic_function(roll, "line", "roll")
