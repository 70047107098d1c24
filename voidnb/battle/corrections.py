"""Rewriting an earlier step, and replaying what followed it with the dice that it had."""

from voidnb.dice.live import Need, Throw, key_of
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.orders import Order

from . import words
from .history import History, Step, play
from .rolling import Script, entries_of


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
        return _padded(script, need)

    assert script.order
    play(history.positions[at], script.order, script.by, throw, script.luck)
    if waiting:
        raise ValueError(f"Step {at + 1} has no roll left for {waiting[-1]!r:.80}. Give one entry for each.")


def _padded(script: Script, need: Need) -> Throw:
    """The recorded dice, made up with 1s: enough to see which rolls a rule asks for."""
    kept = script.throws.get(need.key, Throw(need.part, ()))
    faces = tuple(face for face in kept.faces if face <= need.sides)
    return Throw(need.part, (faces + (1,) * need.count)[: need.count], kept.typed)


def _check_replays(history: History, index: int) -> None:
    step, before, after = history.steps[index], history.positions[index], history.positions[index + 1]
    script = Script.of(step)
    if script.order is None:
        same = before == after
    else:
        try:
            again, reached = play(
                before, script.order, script.by, lambda need: _padded(script, need), script.luck
            )
        except IllegalOrder:
            same = False
        else:
            same = reached == after and _dice(again) == _dice(step)
    if not same:
        raise ValueError(
            f"Step {index + 1} ({words.heading(step)}) no longer replays as it was recorded: the rules have "
            "changed since. Nothing has changed. Have the GM edit the ships instead."
        )


def _dice(step: Step) -> list[object]:
    return [(key_of(roll.attempt), roll.faces, roll.score) for roll in step.rolls]
