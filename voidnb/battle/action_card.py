"""One of a scenario's own actions, put into words as the rulebook would."""

from collections.abc import Mapping
from functools import lru_cache

from voidnb.rules.clauses import Clause
from voidnb.rules.costs import ACTION_NAMES
from voidnb.rules.effects import Effect
from voidnb.rules.game import GAMES, TWELVE_ACTIONS, Game
from voidnb.rules.numbers import label_of
from voidnb.rules.own_actions import Action, Complication

from .words import count, modifiers, number, signed, tell_effect


@lru_cache(maxsize=256)  # a bridge lists every action on each drawing
def action_clause(action: Action, game: Game = GAMES[TWELVE_ACTIONS]) -> Clause:
    """Its rule card, which `plots.cards.clause_html` draws."""
    cost = " or ".join(ACTION_NAMES[way] for way in action.cost)
    test, result = _test(action), _listed(_on_a_pass(action)) or "nothing that the kit tracks"
    owners = [*action.ships, *action.sides, *(f"any ship with {trait}" for trait in action.traits)]
    sentences = [
        f"{cost}{_aim(action)}.",
        f"Test {test}. On a pass: {result}." if test else f"No test: {result}.",
        action.uses_shifts and f"For {_each(action)}: {_listed(_for_shifts(action))}.",
        action.complication and _mishap(action.complication),
        "Once a Round" + (f", and {count(action.uses, 'use')} in a battle." if action.uses else "."),
        owners and f"Only for {_listed(owners)}.",
    ]
    parts = [action.text, " ".join(sentence for sentence in sentences if isinstance(sentence, str))]
    brief = ", ".join(filter(None, [cost, test])) + f": {result}."
    parts[1] = game.say(parts[1])
    return Clause(
        "H1", action.name, "House actions", game.say(brief), tuple(("house", part) for part in parts if part)
    )


def _listed(items: list[str]) -> str:
    return "; ".join(filter(None, items))


def _within(action: Action) -> str:
    return "" if action.range is None else f" within {number(action.range)} km"


def _aim(action: Action) -> str:
    whom = {"enemy": "an enemy", "friend": "a ship of its own side"}.get(action.target)
    return f", aimed at {whom}{_within(action)}" if whom else ""


def _test(action: Action) -> str:
    if action.skill:
        return f"{action.skill} on a d100" + f" at {signed(action.modifier)}" * bool(action.modifier)
    return f"{action.role} at DN {action.dn}" if action.role else ""


def _each(action: Action) -> str:
    one = "Shift" if action.role else "extra Degree"
    return f"each {one}" if action.shifts_needed == 1 else f"every {count(action.shifts_needed, one)}"


def _changes(changes: Mapping[str, int]) -> list[str]:
    return [f"{label_of(name)} {signed(amount)}" for name, amount in changes.items()]


def _under(effect: Effect | None) -> str:
    return tell_effect(effect, starting=True) if effect else ""


def _on_a_pass(action: Action) -> list[str]:
    scanned = "it" if action.target == "enemy" else f"every enemy ship{_within(action)}"
    return [
        count(action.wounds, "Wound") * bool(action.wounds),
        f"repairs {count(action.repairs, 'Wound')}" * bool(action.repairs),
        *_changes(action.change),
        f"finds every hidden enemy{_within(action)}" * action.reveal,
        f"scans {scanned}" * action.scan,
        *(f"removes {name}" for name in action.removes),
        "removes one condition" * action.removes_one,
        _under(action.effect),
    ]


def _for_shifts(action: Action) -> list[str]:
    growth = dict(action.effect_per_shift)
    turns = growth.pop("turns", 0)
    return [
        f"{count(action.wounds_per_shift, 'more Wound')}" * bool(action.wounds_per_shift),
        f"repairs {count(action.repairs_per_shift, 'more Wound')}" * bool(action.repairs_per_shift),
        *_changes(action.change_per_shift),
        f"learns {count(action.facts_per_shift, 'more fact')}" * bool(action.facts_per_shift),
        modifiers(Effect("growth", tests=action.effect.tests, once=action.effect.once).but(**growth))
        if action.effect
        else "",
        f"{signed(turns)} to the Turns that it lasts" * bool(turns),
    ]


def _mishap(complication: Complication) -> str:
    wounds = count(complication.wounds, "Wound") * bool(complication.wounds)
    harm = _listed([wounds, *_changes(complication.change), _under(complication.effect)])
    return " ".join(
        filter(None, ["On a Complication:", complication.text, harm and f"{harm}, for the ship itself."])
    )
