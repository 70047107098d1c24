"""What lasts, in words: effects, goals, points and limits."""

from collections.abc import Mapping

from voidnb.rules.effects import Effect
from voidnb.rules.features import Goal
from voidnb.rules.game import Game
from voidnb.rules.points import POINTS
from voidnb.rules.position import Position
from voidnb.rules.units import Unit

from .phrases import count, number, place, signed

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
