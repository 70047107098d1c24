"""Winning by a scenario's goals, and running out of Rounds."""

from operator import attrgetter

from .events import Note
from .features import Goal
from .position import Position, Scene
from .units import Unit

fate_of = attrgetter("side", "destroyed", "escaped", "arrived")  # all of a ship that goals are judged by
_HAS_DONE = {
    "survive": attrgetter("in_play"),
    "escape": attrgetter("escaped"),
    "reach": attrgetter("arrived"),
    "destroy": attrgetter("destroyed"),
}


def counts_for(goal: Goal, unit: Unit) -> bool:
    if goal.ships:
        return unit.name in goal.ships
    return unit.kind == "ship" and (unit.side != goal.side) == (goal.kind == "destroy")


def progress(position: Position, goal: Goal) -> int:
    """How many ships have done what the goal asks."""
    if goal.kind == "survive" and position.round <= goal.rounds:
        return 0
    done = 0
    for unit in filter(_HAS_DONE[goal.kind], position.units.values()):
        done += counts_for(goal, unit)
    return done


def judge_goals(scene: Scene) -> None:
    for goal in scene.goals:
        if scene.victor is None and not scene.drawn and progress(scene, goal) >= goal.count:
            scene.victor = goal.side
            scene.events.append(Note("", "T10", "Victory for $1: the goal is met.", (goal.side,), "all"))
    if scene.rounds and scene.round > scene.rounds and not scene.drawn and scene.winner() is None:
        scene.drawn = True
        scene.events.append(Note("", "G6", "Round $1 was the last: a draw.", (scene.rounds,), "all"))
