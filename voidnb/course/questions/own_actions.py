"""Questions on a scenario's own actions. The story's ships play them, so they give no secret away."""

from functools import partial
from random import Random

from voidnb.api import Battle
from voidnb.battle import words
from voidnb.course.story.ships import GUTRIPPA, MARGIN, US, VOW
from voidnb.rules.actions.act import Act
from voidnb.rules.costs import ACTION_NAMES
from voidnb.rules.effects import Effect
from voidnb.rules.numbers import skill_of, statistic_named
from voidnb.rules.own_actions import Action

from .asking import DrillQuestion, Maker, allowed, how_many, rolled, set_up, told, whether, which

ROOM = 500  # Wounds, so that neither a repair nor a hit runs out of them


def _practice(rng: Random, action: Action, km: float = 0) -> tuple[Battle, Act, str]:
    """A battle in which the action can be taken, its order, and whom it affects."""
    names = filter(None, (*action.numbers_changed, action.skill))
    values = {name: rng.randrange(30, 61, 5) for name in names if not statistic_named(name)}
    ours = VOW.but(values=values)
    other = {"enemy": [GUTRIPPA.but(x=km)], "friend": [MARGIN.but(x=km)], "self": []}[action.target]
    ships = [ship.but(wounds=ROOM, max_wounds=2 * ROOM) for ship in (ours, *other)]
    battle, target = set_up(rng, *ships, actions=[action.but(ships=(), sides=(), traits=())]), ships[-1].name
    if action.removes_one:
        battle.edit(target, effects=[Effect("Fire below decks")])
    return battle, Act(action.name, None if target == US else target), target


def _cost(action: Action, rng: Random) -> DrillQuestion:
    cost = " or ".join(ACTION_NAMES[way] for way in action.cost)
    return which(f"What does {action.name} cost?", cost, ACTION_NAMES.values(), "Its card says so.")


def _reach(action: Action, rng: Random) -> DrillQuestion:
    km = max(0, (action.range or 0) + rng.randint(-2, 2))
    battle, order, target = _practice(rng, action, km)
    return allowed(f"{target} is {words.number(km)} km away. Does {action.name} reach her?", battle, order)


def _result(action: Action, rng: Random) -> DrillQuestion:
    battle, order, target = _practice(rng, action)
    report = battle.do(order)
    skill = action.skill and skill_of(battle.position_at(0).unit(US), action.skill, None)[1]
    text = f"We try {action.name}" + f", with {action.skill} {skill}" * bool(action.skill)
    text += f", and roll {rolled(report)}" + ", Wrath die first" * bool(action.role)
    # Wounds are asked for only where nothing else changes them.
    if action.is_attack and not (action.repairs or action.repairs_per_shift):
        working = told(report)
        return how_many(rng, f"{text}. How many Wounds does it cause?", battle[target].wounds - ROOM, working)
    return whether(f"{text}. Does it pass?", bool(report.passed), words.tell_roll(report.rolls[0]))


def makers_for(action: Action) -> list[Maker]:
    is_ranged = action.range is not None and action.target != "self"
    kinds = [_cost, *[_reach] * is_ranged, *[_result] * bool(action.role or action.skill)]
    return [partial(kind, action) for kind in kinds]
