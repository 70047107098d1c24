"""What of a GM's battle may leave the GM's machine."""

from typing import Literal

from frozendict import frozendict
from msgspec.structs import replace

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of, with_luck_counted
from voidnb.files.void.head import captain_names
from voidnb.rules.effects import Effect
from voidnb.rules.errors import remedy
from voidnb.rules.gm import Remove
from voidnb.rules.orders import ORDERS
from voidnb.rules.own_actions import actions_among, values_used
from voidnb.rules.position import Position
from voidnb.rules.terms import terms_of
from voidnb.rules.units import Unit

Hidden = Literal["include", "omit"] | None
HouseRules = Literal["omit"] | None
Start = Literal["now", "opening"]

HIDDEN_CHOICES = ("include", "omit")
WHAT_PLAYERS_GET = (
    "Each player gets their own copy, and the computer flies the other sides. "
    "Your notes, the log and the seed stay here. The enemy's statistics and whatever a Sweep "
    "could find must go with it, and a curious player could unpack them."
)


def hidden_from(position: Position, side: str) -> list[str]:
    return [unit.name for unit in position.units.values() if not unit.visible_to(side)]


def python_rules() -> list[str]:
    """The titles of the house rules that have been written in Python, and loaded here."""
    return [kind.title for kind in ORDERS.values() if kind.is_house_rule()]


def _check_rules(house_rules: HouseRules) -> None:
    if house_rules not in (None, "omit"):
        raise ValueError(f"house_rules cannot be {house_rules!r:.80}. Give 'omit', or leave it out.")
    if (titles := python_rules()) and house_rules is None:
        raise ValueError(
            "A shared battle never carries code, so players would not have your house rules: "
            f"{', '.join(titles)}. To share the battle without them, add house_rules='omit'."
        )


def is_over_for(position: Position, side: str | None) -> bool:
    return position.is_over() or not any(side in (None, ship.side) for ship in position.ships())


def starting_position(battle: BaseBattle, start: Start) -> Position:
    """Where players begin. The opening includes whatever the GM arranged before the first ship acted."""
    if start not in ("now", "opening"):
        raise ValueError(f"start cannot be {start!r:.80}. Give 'now' or 'opening'.")
    if start == "now":
        return battle.position
    return battle.position_at(
        next((n for n, step in enumerate(battle.steps) if step.ship), len(battle.steps))
    )


def for_players(
    battle: BaseBattle,
    side: str | None,
    hidden: Hidden = None,
    start: Start = "now",
    house_rules: HouseRules = None,
) -> BaseBattle:
    """A separate battle to play as `side` against the computer, with no notes or history, and new dice.

    `hidden` says whether units that the side has not found go in, and must be given if there are any.
    No code goes in, so house rules written in Python stop it unless `house_rules` is "omit".
    """
    position = starting_position(battle, start)
    if (side := side or players_of(battle)) is None:
        raise ValueError(f"Say which side the players fly. {remedy('', position.sides())}")
    side = position.check_side(side)
    if is_over_for(position, side):
        raise ValueError(f"The battle is over for {side}. Share it from its opening (start='opening').")
    if hidden not in (None, *HIDDEN_CHOICES):
        raise ValueError(f"hidden cannot be {hidden!r:.80}. Give 'include' or 'omit'.")
    if (unseen := hidden_from(position, side)) and hidden is None:
        raise ValueError(
            f"{side} has not found {', '.join(unseen[:10])}{' and more' * (len(unseen) > 10)}. Choose "
            "whether hidden units go in: hidden='include' keeps the surprise, though a curious player could "
            "unpack it, and hidden='omit' leaves them out."
        )
    _check_rules(house_rules)
    if hidden == "omit":
        position = _without(position, unseen)
        if unseen and not position.goals and all(ship.side == side for ship in position.ships()):
            raise ValueError(
                f"Without its hidden ships, this battle has no enemy for {side}. Include them, or reveal one."
            )

    ships = (unit for unit in position.units.values() if unit.kind == "ship")
    points = terms_of(position).get("points", frozendict())
    table = frozendict({n: each for n, each in position.critical_table.items() if each.seen_by != "gm"})
    position = replace(position, critical_table=table)
    # The table of Complications is the GM's, like the notes.
    position = replace(
        position, actions=actions_among(position.actions, ships), points=points, complications=()
    )
    sides = position.sides()
    units = {name: _stripped(unit, side, position) for name, unit in position.units.items()}
    if not (unseen and hidden == "include"):
        units = {name: _as_believed(unit, side) for name, unit in units.items()}
    shared = BaseBattle.from_position(
        with_luck_counted(replace(position, units=units), side),
        title=battle.title,
        briefing=battle.briefing,
        players=side,
    )
    captains = captain_names(battle)
    for other in sides:
        if other != side:
            shared.hand_over(other, captains.get(other, "steady"))
    return shared


def _stripped(unit: Unit, side: str, position: Position) -> Unit:
    # An enemy's own values may be a spreadsheet's column of plot, so only those that a rule needs go.
    sides, skills = position.sides(), position.rulings.game.tested

    def shown(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(each for each in effects if each.seen_by != "gm" and each.side in (None, *sides))

    return replace(
        unit,
        notes="",
        values=unit.values if unit.side == side else values_used(position.actions, unit, skills),
        seen_by=tuple(each for each in unit.seen_by if each in sides),
        effects=shown(unit.effects),
        lapsed=unit.lapsed and replace(unit.lapsed, effects=shown(unit.lapsed.effects)),
        scans=tuple(scan for scan in unit.scans if scan.side in sides),
    )


def _as_believed(unit: Unit, side: str) -> Unit:
    """A unit without what others have found out about it, since the finder may be a unit left out."""
    hidden = unit.side == side and unit.lurking
    scans = tuple(scan for scan in unit.scans if scan.side == side)
    effects = tuple(effect for effect in unit.effects if effect.side in (None, side, unit.side))
    return replace(unit, hidden=hidden, lurking=hidden, seen_by=(), scans=scans, effects=effects)


def _without(position: Position, names: list[str]) -> Position:
    """The position with no trace of these units, or of a side that they leave empty."""
    scratch = BaseBattle.from_position(position)
    # The active ship goes last, so that the Turn passes once, to a ship that stays.
    for name in sorted(names, key=lambda name: name == position.active):
        if name in scratch:
            scratch.do(Remove(name))
    position, sides = scratch.position, scratch.sides
    goals = (goal.among(position.units) for goal in position.goals if goal.side in sides)
    bodies = (body.but(analysed_by=[s for s in body.analysed_by if s in sides]) for body in position.bodies)
    return replace(position, goals=tuple(filter(None, goals)), bodies=tuple(bodies))
