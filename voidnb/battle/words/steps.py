"""What happened in a step of the log, in sentences."""

import re
from collections.abc import Iterator

from voidnb.battle.history import UNSEEN_ORDER, Step
from voidnb.dice.live import Roll
from voidnb.dice.questions import Attempt, Damage, Handful, Helm, Pool
from voidnb.rules.events import Acted, Attacked, Event, Moved, Note
from voidnb.rules.turns import EndTurn

from .phrases import capital, count, number, place, route
from .rolls import sum_of, tell_roll
from .states import tell_effect

_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def _tell_move(move: Moved, named: bool) -> str:
    """A move, without its unit if that has just been `named`."""
    end = move.course.end
    if move.how == "straight":
        far = count(round(end.length), "square") if move.course.squares else f"{number(end.length)} VU"
        verb = f"moves {far} to" if end.length else "stays at"
        told = f" {verb} {place(end.x, end.y)}."
    else:
        verb = {"helm": "", "coast": " coasts", "onward": " ploughs on"}[move.how]
        soon = count(round(move.early), "square") if move.course.squares else f"{number(move.early)} VU"
        told = f"{verb}: {route(move.course)}." + f" The turn comes {soon} early." * bool(move.early)
        if move.course.squares:
            told += f" It ends on {place(end.x, end.y)}, facing {_COMPASS[round(end.heading / 45) % 8]}."
    return capital(told.lstrip(": ")) if named else move.unit + told


def harm_of(attack: Attacked) -> str:
    if attack.harm:
        return f"{attack.wounds or 'no'} {attack.harm}"
    return count(attack.wounds, "Wound") if attack.wounds else "no Wounds"


def _tell_attack(attack: Attacked, extra: int) -> str:
    wounds = harm_of(attack)
    if attack.how == "board":
        if not attack.hit:
            return f"{attack.unit}'s boarders fail to take hold on {attack.target}."
        return f"{attack.unit}'s boarders storm {attack.target}: {wounds}."
    using = " with its ram" if attack.how == "ram" else f" with {attack.weapon}" * bool(attack.weapon)
    if not attack.hit:
        return f"{attack.unit} misses {attack.target}{using}."
    if attack.base is not None and attack.harm:
        wounds = f"{attack.base} against Armour {attack.resilience}, {wounds}"
    elif attack.base is not None:
        wounds = f"damage {attack.base + extra} against Resilience {attack.resilience}, {wounds}"
    if attack.how == "recoil":
        return f"The impact hurts {attack.target} too: {wounds}."
    if attack.how == "ram":
        return f"{attack.unit} rams {attack.target}: {wounds}."
    return f"{attack.unit} hits {attack.target}{using}: {wounds}."


def tell_note(note: Note) -> str:
    """Fill in a note. "$1 Wound(s)" takes its ending from the number."""
    facts = {str(index): fact for index, fact in enumerate(note.facts, 1)}
    facts |= {
        "unit": note.unit,
        "other": note.other,
        "effect": tell_effect(note.effect) if note.effect else "",
    }

    def fill(match: re.Match[str]) -> str:
        fact = facts.get(match[1], "")
        return f"{fact}{match[2]}{'' if fact == 1 else 's'}" if match[2] else str(fact)

    return re.sub(r"\$(unit|other|effect|[0-9])(?:( \w+)\(s\))?", fill, note.words)


def _whose(step: Step, roll: Roll) -> str:
    """Name a test only where it could be taken for another."""
    attempt = roll.attempt
    if isinstance(roll.question, Damage):
        return ""
    if attempt.who != step.ship:
        return f"{attempt.who}, {attempt.what}. "
    several = len({each.attempt.what for each in step.rolls}) > 1
    return f"{attempt.what}. " if several or attempt.clause == "B2" else ""


def _tell_sum(step: Step, attempt: Attempt, test: Helm | Pool, headed: bool) -> str:
    told = f"{sum_of(attempt, test, clauses=True)}."
    if not headed or attempt.who != step.ship:
        return f"{attempt.who}, {attempt.what}: {told}"
    # After another's test, such as a reaction, a bare sum would not say whose it is.
    if attempt.what == step.title and step.rolls[0].attempt == attempt:
        return capital(told)
    return f"{attempt.what}: {told}"


def _is_about_points(event: Event) -> bool:
    return isinstance(event, Note) and event.clause in ("P2", "P3")


def sentences(step: Step, sums: bool = False, headed: bool = False, rolls: bool = True) -> Iterator[str]:
    """What happened. With `sums`, each test first gives its modifiers and their clauses.

    If they are `headed` by the step's `heading`, they leave out what that has said.
    """
    extra = 0
    alone = headed and all(getattr(event, "unit", "") in ("", step.ship) for event in step.events)
    counted = {event.unit for event in step.events if isinstance(event, Note) and _is_about_points(event)}
    attacks = any(isinstance(event, Attacked) for event in step.events)
    failed = {event.action for event in step.events if isinstance(event, Acted) and not event.passed}
    # Without the rolls that they paid for, points would only hold up the news.
    for event in step.events if rolls else sorted(step.events, key=_is_about_points):
        if isinstance(event, Roll) and isinstance(event.question, Handful) and attacks and not rolls:
            continue
        if isinstance(event, Roll) and (isinstance(event.question, Handful) or not event.unit):
            secret = "In secret" * (event.attempt.clause == "GM")
            whose = event.unit * (event.unit != step.ship)
            lead = ", ".join(filter(None, (secret, whose, event.attempt.what)))
            yield f"{lead}: " * bool(lead) + tell_roll(event)
        elif isinstance(event, Roll):
            attempt, test = event.attempt, event.question
            if isinstance(test, Damage):
                extra = event.score
            elif sums and not isinstance(test, Handful):
                yield _tell_sum(step, attempt, test, headed)
            if rolls:
                yield ("" if sums else _whose(step, event)) + tell_roll(event, event.unit in counted)
        elif isinstance(event, Moved):
            yield _tell_move(event, named=alone)
        elif isinstance(event, Attacked):
            if event.hit or event.weapon not in failed:
                yield _tell_attack(event, extra)
            extra = 0
        elif isinstance(event, Note):
            if not (headed and (step.title, event.unit, event.clause) == (EndTurn.title, step.ship, "T1")):
                yield tell_note(event)
        elif isinstance(event, Acted):
            deed = event.action + f" on {event.target}" * bool(event.target)
            yield f"{event.unit} uses {deed}." if event.passed else f"{event.unit} tries {deed}, and fails."
        else:
            yield f"{event.unit} sweeps {number(event.radius)} VU round {place(event.x, event.y)}."


def tell(step: Step, sums: bool = False) -> str:
    return " ".join(sentences(step, sums))


def heading(step: Step) -> str:
    if step.title == UNSEEN_ORDER:
        return step.ship
    officer = getattr(step.order, "officer", None)
    return f"{step.ship or 'GM'}: {step.title}" + f", by {officer}" * bool(officer)


def under_heading(step: Step) -> str:
    """What a step's `heading` has not said already, which may be nothing."""
    return " ".join(sentences(step, headed=True))
