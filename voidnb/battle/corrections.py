"""Rewriting an earlier step, and replaying what followed it with the dice that it had."""

from voidnb.dice.live import Need, Roll, Throw, key_of
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.orders import Order

from . import words
from .history import History, Step, play
from .rolling import entries_of
from .scripts import Script, replayed


def corrected_scripts(history: History, at: int, order: Order | None, dice: object) -> list[Script]:
    """The step at index `at` with its new order or dice, each later one as it was, and a note of all this."""
    old = history.steps[at]
    if old.order is None:
        raise ValueError(f"Step {at + 1} ({old.title}) cannot be played again. Undo it, or choose another.")
    entries = entries_of(dice)
    if order is None and not entries:
        raise ValueError("Say what to correct: give the right dice=, the right order=, or both.")
    for index in range(at, len(history.steps)):
        _check_replays(history, index)
    first, *later = map(Script.of, history.steps[at:])
    if order is not None:
        first.order, first.luck = order, {}
    _retype(history, at, first, entries)
    note = Note("", "GM", "The GM corrects step $1 ($2).", (at + 1, words.heading(old)), "gm")
    return [
        first,
        *later,
        Script(None, was=Step(history.positions[-1].round, "", "Correction", None, None, (note,))),
    ]


def _retype(history: History, at: int, script: Script, entries: list[object]) -> None:
    """Lay new dice over a step's old ones, in the order rolled. An entry of None keeps the old."""
    waiting = entries[::-1]

    def throw(need: Need) -> Throw:
        if waiting and (entry := waiting.pop()) is not None:
            script.throws[need.key] = need.read(entry)
        return script.padded(need)

    assert script.order
    play(history.positions[at], script.order, script.by, throw, script.luck)
    if waiting:
        raise ValueError(f"Step {at + 1} has no roll left for {waiting[-1]!r:.80}. Give one entry for each.")


def _check_replays(history: History, index: int) -> None:
    step, before, after = history.steps[index], history.positions[index], history.positions[index + 1]
    try:
        rolls, reached = replayed(step, before)
    except IllegalOrder:
        rolls, reached = [], None
    if reached != after or _dice(rolls) != _dice(step.rolls):
        raise ValueError(
            f"Step {index + 1} ({words.heading(step)}) no longer replays as it was recorded: the rules have "
            "changed since. Nothing has changed. Have the GM edit the ships instead."
        )


def _dice(rolls: list[Roll]) -> list[object]:
    return [(key_of(roll.attempt), roll.faces, roll.score) for roll in rolls]
