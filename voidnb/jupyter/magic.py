"""`%roll`: one quick test, with its odds."""

import random
import re
from typing import Any

from msgspec import Struct

from voidnb.battle import words
from voidnb.dice.live import LiveDice, Need, Roll, Throw
from voidnb.dice.questions import MOST_DICE, Attempt, Damage, Helm, Pool
from voidnb.dice.tables import chance_to_pass, damage_table, pool_table
from voidnb.plots.cards import dice_html, escape, standalone
from voidnb.rules.orders import MODIFIER_LIMIT

from .refusals import shorten_refusals

LONGEST_LINE = 1_000
_EXAMPLES = (
    "Try `%roll 7 dn 3`, `%roll d100 45+20`, `%roll 3 ed`, or with your own dice `%roll 3 dn 2 = 6 4 1`."
)

_SUM = r"[0-9]{1,4}(?: ?[-+] ?[0-9]{1,4})*"
_AGAINST = r"(?:vs\.?|v|against)"
_HELM = re.compile(rf"1?d(?:100|%) ?(?:{_AGAINST}|under|<=)? ?(?P<target>{_SUM})")
_DAMAGE = re.compile(rf"(?P<dice>{_SUM}) ?ed")
_POOL = re.compile(
    rf"(?P<dice>{_SUM}) ?(?P<d6>d6|dice|die|d)?(?P<bonus>(?<=[6de]) ?[-+] ?{_SUM})?"
    rf"(?:,? ?(?:{_AGAINST}? ?dn|{_AGAINST}) ?(?P<dn>{_SUM}))?"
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


def _terms(text: str) -> list[int]:
    return [int(term) for term in re.findall(r"[-+]?[0-9]+", text.replace(" ", ""))]


def _question(typed: str) -> Helm | Pool | Damage:
    text = " ".join(typed.casefold().replace("−", "-").split())
    if helm := _HELM.fullmatch(text):
        skill, *modifiers = _terms(helm["target"])
        return Helm(skill + max(-MODIFIER_LIMIT, min(MODIFIER_LIMIT, sum(modifiers))))
    damage, pool = _DAMAGE.fullmatch(text), _POOL.fullmatch(text)
    if damage:
        dice = sum(_terms(damage["dice"]))
        if not 1 <= dice <= MOST_DICE:
            raise ValueError(f"{typed!r:.80} comes to {dice} ED. Roll from 1 to {MOST_DICE}.")
        return Damage(dice)
    if not pool:
        raise ValueError(f"{typed!r:.80} is not a roll that voidnb knows. {_EXAMPLES}")
    if not (pool["d6"] or pool["dn"]):
        raise ValueError(
            f"{typed!r:.80} could be a pool or a d100 target. Write `{text}d6` or `d100 {text}`."
        )
    # Modifiers are added up first, and only then is the pool or the DN raised to 1 (D3).
    dice = max(1, sum(_terms(pool["dice"]) + _terms(pool["bonus"] or "")))
    if dice > MOST_DICE:
        raise ValueError(f"{typed!r:.80} comes to {dice} dice. Roll at most {MOST_DICE}.")
    return Pool(dice, max(1, sum(_terms(pool["dn"])))) if pool["dn"] else Pool(dice, 0, "icons")


def _odds(question: Helm | Pool | Damage) -> str:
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
    %roll 3 dn 2 = 6 4 1    score your own dice, Wrath die first
    """
    if len(line) > LONGEST_LINE:
        raise ValueError(f"That roll is over {LONGEST_LINE:,} characters long. {_EXAMPLES}")
    asked, *entry = re.split(r"(?<!<)=", line.partition("#")[0], maxsplit=1)
    question = _question(asked.strip())

    def throw(need: Need) -> Throw:
        return need.read(entry[0].strip()) if entry else need.roll(random.SystemRandom().randbytes(16).hex())

    rolls: list[Roll] = []
    dice, attempt = LiveDice(throw, rolls.append), Attempt("The table", "roll")
    if isinstance(question, Helm):
        dice.helm(question, attempt)
    elif isinstance(question, Pool):
        dice.pool(question, attempt)
    else:
        dice.damage(question, attempt)
    return QuickRoll(rolls[0], _odds(question))


def load_ipython_extension(ipython: Any) -> None:
    shorten_refusals()
    ipython.register_magic_function(roll, "line", "roll")
