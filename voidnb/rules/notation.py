"""Dice as people write them: `7 dn 3`, `d100 45+20`, `3 ed` or `2d10+3`."""

import re

from voidnb.dice.questions import MOST_DICE, MOST_SIDES, Attempt, Damage, Dice, Handful, Helm, Pool, Question

from .modifiers import MODIFIER_LIMIT

EXAMPLES = "Try 2d10+3, 1d5, d100 45+20, 7 dn 3 or 3 ed."
_SUM = r"[0-9]{1,4}(?: ?[-+] ?[0-9]{1,4})*"
_AGAINST = r"(?:vs\.?|v|against)"
_HELM = re.compile(rf"1?d(?:100|%) ?(?:{_AGAINST}|under|<=)? ?(?P<target>{_SUM})")
_DAMAGE = re.compile(rf"(?P<dice>{_SUM}) ?ed")
_POOL = re.compile(
    rf"(?P<dice>{_SUM}) ?(?P<d6>d6|dice|die|d)?(?P<bonus>(?<=[6de]) ?[-+] ?{_SUM})?"
    rf"(?:,? ?(?:{_AGAINST}? ?dn|{_AGAINST}) ?(?P<dn>{_SUM}))?"
)
_HANDFUL = re.compile(
    rf"(?P<dice>[0-9]{{1,4}})? ?d(?P<sides>[0-9]{{1,4}}|%)(?P<add> ?[-+] ?{_SUM})?(?P<sum> sum)?"
)


def _terms(text: str) -> list[int]:
    return [int(term) for term in re.findall(r"[-+]?[0-9]+", text.replace(" ", ""))]


def read_dice(typed: str, examples: str = EXAMPLES) -> Question:
    """Several d6 are a pool, whose Icons count, unless the word "sum" follows."""
    text = " ".join(typed.casefold().replace("−", "-").split())
    if helm := _HELM.fullmatch(text):
        skill, *modifiers = _terms(helm["target"])
        return Helm(skill + max(-MODIFIER_LIMIT, min(MODIFIER_LIMIT, sum(modifiers))))
    plain = _HANDFUL.fullmatch(text)
    if plain and (plain["sum"] or plain["sides"] != "6" or not plain["dice"]):
        dice, sides = int(plain["dice"] or 1), int(plain["sides"].replace("%", "100"))
        if not (1 <= dice <= MOST_DICE and 2 <= sides <= MOST_SIDES):
            raise ValueError(
                f"{typed!r:.80} cannot be rolled. Roll 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES:,} sides."
            )
        return Handful(dice, sides, sum(_terms(plain["add"] or "")))
    damage, pool = _DAMAGE.fullmatch(text), _POOL.fullmatch(text)
    if damage:
        dice = sum(_terms(damage["dice"]))
        if not 1 <= dice <= MOST_DICE:
            raise ValueError(f"{typed!r:.80} comes to {dice} ED. Roll from 1 to {MOST_DICE}.")
        return Damage(dice)
    if not pool:
        raise ValueError(f"{typed!r:.80} is not a roll that voidnb knows. {examples}")
    if not (pool["d6"] or pool["dn"]):
        raise ValueError(f"{typed!r:.80} could be a pool or a d100 target. Write {text}d6 or d100 {text}.")
    # Modifiers are added up first, and only then is the pool or the DN raised to 1 (D3).
    dice = max(1, sum(_terms(pool["dice"]) + _terms(pool["bonus"] or "")))
    if dice > MOST_DICE:
        raise ValueError(f"{typed!r:.80} comes to {dice} dice. Roll at most {MOST_DICE}.")
    return Pool(dice, max(1, sum(_terms(pool["dn"])))) if pool["dn"] else Pool(dice, 0, "icons")


def roll_any(dice: Dice, question: Question, attempt: Attempt) -> None:
    if isinstance(question, Helm):
        dice.helm(question, attempt)
    elif isinstance(question, Pool):
        dice.pool(question, attempt)
    elif isinstance(question, Damage):
        dice.damage(question, attempt)
    else:
        dice.total(question, attempt)
