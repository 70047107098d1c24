"""The one place where rolls, moves and events are put into words."""

import re
from collections.abc import Iterable, Iterator, Mapping

from voidnb.dice.live import Need, Roll, Throw
from voidnb.dice.questions import Attempt, Damage, Handful, Helm, Pool, Term
from voidnb.rules.effects import Effect
from voidnb.rules.events import Acted, Attacked, Moved, Note
from voidnb.rules.features import Goal
from voidnb.rules.game import Game
from voidnb.rules.geometry import Course
from voidnb.rules.points import POINTS
from voidnb.rules.position import Position
from voidnb.rules.turns import EndTurn
from voidnb.rules.units import Unit

from .history import Step


def number(value: float) -> str:
    return f"{round(value, 2) + 0:.10g}".replace("-", "−")


def signed(value: float) -> str:
    return ("+" if value >= 0 else "") + number(value)


def count(value: int, one: str, many: str = "") -> str:
    return f"{value} {one if value == 1 else many or one + 's'}"


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def percent(chance: float) -> str:
    """A chance that reads 0% or 100% only when it is certain."""
    if 1e-12 < chance < 0.005 or 0.995 <= chance < 1 - 1e-12:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def place(x: float, y: float) -> str:
    return f"({number(x)}, {number(y)})"


def turn(angle: float) -> str:
    return f"{number(abs(angle))}° to {'starboard' if angle > 0 else 'port'}"


def route(course: Course) -> str:
    """A move as a table with miniatures needs it: "forward 5, 45° to starboard, forward 3; velocity 8"."""
    parts: list[str] = []
    run = 0.0

    def forward(length: float) -> list[str]:
        return [f"forward {count(round(length), 'square') if course.squares else number(length)}"] * (
            length > 0
        )

    for leg in course.legs:
        run += leg.length
        if leg.turn:
            parts += [*forward(run), turn(leg.turn)]
            run = 0
    parts += forward(run)
    return f"{', '.join(parts) or 'no move'}; velocity {course.velocity}"


def success(test: Helm, degrees: int) -> str:
    """A d100 test that has passed: "3 Degrees", or in Rogue Trader's book "a success, with 2 Degrees"."""
    if not test.extra:
        return count(degrees, "Degree")
    return f"a success, with {count(degrees - 1, 'Degree') if degrees > 1 else 'no Degrees'}"


def earned(degrees: list[int], best: int, extra: bool = False) -> str:
    """What earns one course: "failure", "2 Degrees" or "3+ Degrees". `extra` leaves the first uncounted."""
    low, high = degrees[0], degrees[-1]
    if extra and high:
        if low == 1 and high == best:
            return "any success"
        if high == 1:
            return "failure, or " * (low == 0) + "a bare success"
        if low == 1:
            return f"a success, up to {count(high - 1, 'Degree')}"
        low, high, best = max(0, low - 1), high - 1, best - 1
        if low == 1 and high == best > 1:
            return "1+ Degrees"
    if low == 0:
        return "failure" if not high else f"failure, or up to {count(high, 'Degree')}"
    if high == low:
        return count(low, "Degree")
    if high < best:
        return f"{low}–{high} Degrees"
    return "any pass" if low == 1 else f"{low}+ Degrees"


def _terms(terms: tuple[Term, ...], clauses: bool) -> str:
    return ", ".join(
        f"{label} {signed(amount) if index else number(amount)}" + f" [{clause}]" * clauses
        for index, (label, amount, clause) in enumerate(terms)
        if amount or not index
    )


def sum_of(attempt: Attempt, test: Helm | Pool, clauses: bool = False) -> str:
    """A test before its roll: "pilot 45, Manoeuvrability +20, full power −10: roll 55 or less"."""
    lead = f"{_terms(attempt.terms, clauses)}: roll" if attempt.terms else "roll"
    if isinstance(test, Helm):
        return f"{lead} {number(test.target)} or less"
    dice = f"{lead} {count(test.dice, 'die', 'dice')}"
    if test.reads == "icons":
        return f"{dice} and count Icons"
    against = _terms(attempt.against, clauses)
    if against.startswith(f"DN {test.dn} [") and "," not in against:
        return f"{dice} against {against}"
    return f"{dice} against DN {test.dn}" + (f" ({against})" if against not in ("", f"DN {test.dn}") else "")


def prompt(need: Need) -> str:
    """What to pick up next: "now roll 5 ED"."""
    test, lead = need.question, ", ".join(filter(None, (need.attempt.who or "GM", need.attempt.what)))
    dice = count(need.count, "die", "dice")
    if isinstance(test, Handful):
        return f"{lead}: now roll {need.count}d{test.sides}"
    if isinstance(test, Damage):
        return f"{lead}: now roll {need.count} ED" + " against the rammer" * (test.part == "recoil")
    if need.part == "reroll":
        again = (
            f"the d100, for {test.target} or less" if isinstance(test, Helm) else f"{dice}, in their order"
        )
        return f"{lead}: now reroll {again}"
    if need.part == "glory":
        return f"{lead}: now roll {dice} bought with Glory"
    if isinstance(test, Helm):
        return f"{lead}: {sum_of(need.attempt, test)} on a d100"
    if need.count < test.dice:
        return f"{lead}: now roll {dice} more"
    return f"{lead}: {sum_of(need.attempt, test)}, Wrath die first"


def faces(values: Iterable[int]) -> str:
    return " ".join(map(str, values))


def throw(dice: Throw) -> str:
    return faces(dice.faces) + (" (partly typed)" if dice.mixed else " (typed)" if dice.typed else "")


def degrees_of_failure(roll: Roll) -> int:
    """Counted as those of success are, with the roll and the target changing places (K2)."""
    test = roll.question
    return Helm(roll.faces[0], test.method).degrees(test.target) - test.extra if isinstance(test, Helm) else 0


def failure(roll: Roll) -> str:
    """A failed d100. A roll that belongs to no ship gives its Degrees."""
    degrees = 0 if roll.unit else degrees_of_failure(roll)
    return f"{count(degrees, 'Degree')} of failure" if degrees else "a failure"


def tell_roll(roll: Roll, counted: bool = False) -> str:
    """Where points are `counted`, a note follows to say which were spent and earned."""
    test = roll.question
    if isinstance(test, Handful):
        is_bare = test.dice == 1 and not test.add
        return f"{test} rolled {faces(roll.faces)}" + ("." if is_bare else f": {number(roll.score)}.")
    if isinstance(test, Damage):
        return f"{test.dice} ED rolled {faces(roll.faces)}: +{roll.score} damage."
    rolled = f"Rolled {faces(roll.throws[0].faces)}"
    for more in roll.throws[1:]:
        if more.part == "glory":
            rolled += f", added {faces(more.faces)}" + " with Glory" * (not counted)
        else:
            rolled += f", rerolled {faces(more.faces)}"
            rolled += f" with {'Fate' if isinstance(test, Helm) else 'Wrath'}" * (not counted)
    if isinstance(test, Helm):
        result = success(test, roll.score) if roll.passed else failure(roll)
        bought = f", {test.luck.buy} bought{' with Fate' * (not counted)}" * bool(
            roll.passed and test.luck.buy
        )
        return f"{rolled} against {number(test.target)}: {result}{bought}."
    result = count(roll.score, "Icon")
    if test.reads != "icons":
        result += f" against DN {test.dn}, {'a pass' if roll.passed else 'a failure'}"
    if roll.shifts:
        held = min(roll.shifts, test.luck.hold)
        result += f" with {count(roll.shifts, 'Shift')}" + f" ({held} held back)" * (held > 0)
    wrath = {
        "": "",
        "complication": " The Wrath die shows 1: a Complication.",
        "critical": " Wrath Critical." if counted else " Wrath Critical: +1 Glory (Ruin, for the GM).",
    }
    return f"{rolled}: {result}.{wrath[roll.wrath]}"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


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
    return _capital(told.lstrip(": ")) if named else move.unit + told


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
        return _capital(told)
    return f"{attempt.what}: {told}"


def sentences(step: Step, sums: bool = False, headed: bool = False, rolls: bool = True) -> Iterator[str]:
    """What happened. With `sums`, each test first gives its modifiers and their clauses.

    If they are `headed` by the step's `heading`, they leave out what that has said.
    """
    extra = 0
    alone = headed and all(getattr(event, "unit", "") in ("", step.ship) for event in step.events)
    counted = {e.unit for e in step.events if isinstance(e, Note) and e.clause in ("P2", "P3")}
    for event in step.events:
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
    officer = getattr(step.order, "officer", None)
    return f"{step.ship or 'GM'}: {step.title}" + f", by {officer}" * bool(officer)


def under_heading(step: Step, sums: bool = False) -> str:
    """What a step's `heading` has not said already, which may be nothing."""
    return " ".join(sentences(step, sums, headed=True))


MODIFIER_NAMES = {
    "defence": "Defence",
    "screen": "Defence against craft and ordnance",
    "stealth": "Defence from afar",
    "resilience": "Resilience",
    "damage": "damage",
    "speed": "Speed",
}
_ENDINGS = {
    "removed": "",
    "next turn": "its next Turn",
    "end of round": "this Round ends",
    "it attacks": "it attacks or is betrayed",
}


def _dice(amount: int) -> str:
    return f"{signed(amount)} {'die' if abs(amount) == 1 else 'dice'}"


def modifiers(effect: Effect) -> str:
    """What an effect changes: "−1 Defence, +2 dice for its next gunnery test"."""
    parts = [f"{signed(n)} {name}" for field, name in MODIFIER_NAMES.items() if (n := getattr(effect, field))]
    kinds, plural = f"{' or '.join(effect.tests)} test".lstrip(), "s" * (not effect.once)
    tests = f"its {'next ' * effect.once}{kinds}{plural}" + f" not by {effect.given_by}" * bool(
        effect.given_by
    )
    if effect.dice:
        parts.append(f"{_dice(effect.dice)} for {tests}")
    if effect.modifier:
        parts.append(f"{signed(effect.modifier)} to {tests}")
    if effect.exposed:
        whose = f"{effect.side}'s " if effect.side else "the " * effect.once
        attacks = f"{whose}{'next ' * effect.once}attack{plural}" + " on it" * (not effect.side)
        parts.append(f"{_dice(effect.exposed)} for {attacks}")
    return ", ".join(parts)


def tell_effect(effect: Effect, starting: bool = False) -> str:
    """An effect and the moment that it ends, as it stands on a unit or as a rule gives it when `starting`."""
    ends = [_ENDINGS[effect.until]]
    if effect.turns and starting:
        ends.append(f"its next {effect.turns} Turns end" if effect.turns > 1 else "its next Turn ends")
    elif effect.turns is not None:
        ends.append(f"{effect.turns} more of its Turns end" if effect.turns > 1 else "its Turn ends")
    if effect.once and not (effect.dice or effect.modifier or effect.exposed):
        ends.append("it is used")
    until = " or ".join(filter(None, ends)) or ("used" if effect.once else "removed")
    changes = modifiers(effect)
    return (
        effect.name
        + f": {changes}" * bool(changes)
        + f" until {until}"
        + f" ({effect.text})" * bool(effect.text)
    )


def effects(unit: Unit) -> list[str]:
    """Everything that is upon a unit, each with the moment that it ends."""
    listed = [
        *((True, tell_effect(effect)) for effect in unit.effects),
        *((True, text) for text in unit.game.tell_state(unit)),
        (unit.strained, "new heading: shoots at −20 until its Turn ends"),
        (unit.forfeits, "no Movement in its next Turn"),
        (unit.held, "no Movement until its Turn ends"),
        (unit.shields == "damaged", "shields damaged until repaired"),
        (unit.shields == "inoperable", "shields inoperable until port"),
        *((True, f"{system.title()} damaged until repaired") for system in unit.damaged),
        (unit.hidden, "hidden until it attacks or is found"),
    ]
    return [text for applies, text in listed if applies] if unit.in_play else []


def tell_goal(goal: Goal, game: Game | None = None) -> str:
    if len(goal.ships) == goal.count:
        who = " and ".join(goal.ships)
    else:
        kind = "enemy ship" if goal.kind == "destroy" else "ship"
        who = f"{goal.count} of {', '.join(goal.ships)}" if goal.ships else count(goal.count, kind)
    deed = {
        "escape": f"get {who} " + (game.say if game else str)("away through the warp"),
        "reach": f"bring {who} within {number(goal.radius)} VU of {place(goal.x, goal.y)}",
        "survive": f"keep {who} in play for {count(goal.rounds, 'Round')}",
        "destroy": f"destroy {who}",
    }
    return f"{goal.side}: {deed[goal.kind]}."


def tell_points(counts: Mapping[str, int | None]) -> str:
    """As in "Wrath 2 · Glory 1"."""
    return " · ".join(f"{kind.capitalize()} {n}" for kind in POINTS if (n := counts.get(kind)) is not None)


def tell_limits(position: Position) -> list[str]:
    """The last Round and the battlefield's edges, for a briefing."""
    told = (
        [f"With no winner after {count(position.rounds, 'Round')}, it is a draw."] if position.rounds else []
    )
    if bounds := position.bounds:
        corners = f"{place(*bounds[:2])} to {place(*bounds[2:])}"
        told.append(f"The battlefield runs from {corners}. A ship that ends its Turn outside has escaped.")
    return told
