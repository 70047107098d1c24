"""A position and a step as one side's view gives them, so that neither hints at a unit that it cannot see."""

from msgspec.structs import replace

from voidnb.dice.live import LiveDice
from voidnb.rules.actions.reactions import unanswered
from voidnb.rules.events import Note
from voidnb.rules.position import Position, Scene
from voidnb.rules.secrets import known_events, known_position
from voidnb.rules.turns import EndTurn, pass_turn

from .history import UNSEEN_ORDER, Step


def seen_position(position: Position, side: str) -> Position:
    """What a side knows. Between its own Turns nobody is active, whoever is really acting."""
    acting = position.units.get(position.active)
    if acting and acting.side == side:
        return known_position(position, side)
    if acting and not acting.visible_to(side):
        position = _past_the_unseen(position, side)
    return replace(known_position(position, side), active="")


def _past_the_unseen(position: Position, side: str) -> Position:
    """The position as it would be with no hidden ships, since the start of a Turn or a Round can be seen."""
    seen = replace(position, units={name: u for name, u in position.units.items() if u.visible_to(side)})
    scene = Scene.of(seen, LiveDice(lambda need: need.roll(""), lambda roll: None))  # no die is rolled
    pass_turn(scene)
    if scene.active in scene.units and scene.units[scene.active].side != side:
        return scene.position(seen)
    # The side's own Turn is next, and has not come. So the Round is still that of the last Turn seen.
    return replace(seen, round=max(1, seen.round - 1, *(unit.last_round for unit in seen.units.values())))


def known_step(step: Step, before: Position, after: Position, side: str) -> Step | None:
    """A step as a side saw it, or None if it saw nothing."""
    events = known_events(step.events, before, after, side)
    giver = before.units.get(step.ship)
    if giver and giver.side == side and (order := step.order):
        order = EndTurn() if isinstance(order, EndTurn) else unanswered(order)
        return replace(step, order=order, events=events)
    # A side that saw the last enemy's Turn end, and its own not begin, would know that there was another.
    events = tuple(event for event in events if not (isinstance(event, Note) and event.clause == "T1"))
    if not events:
        return None
    seen = giver and (giver.visible_to(side) or after.units.get(step.ship, giver).visible_to(side))
    return Step(step.round, step.ship if seen else "", UNSEEN_ORDER if seen else "News", None, None, events)
