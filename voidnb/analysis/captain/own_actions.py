"""Using a scenario's own actions, each judged by what it does over the next few Rounds."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from voidnb.dice.exact import Branching
from voidnb.rules.actions.act import Act, every_act
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.helm import AdjustBearing
from voidnb.rules.own_actions import Action
from voidnb.rules.position import Position, Scene
from voidnb.rules.turns import EndTurn
from voidnb.rules.units import Unit

from . import estimates
from .advice import Advice
from .enemies import Enemy
from .models import Model, model_of
from .situation import Situation
from .what_if import OURS, THEIRS, alone, each_result

FRIEND = "friend"
ROUNDS_AHEAD, LATER = 4, 0.75  # each Round counts for so much of the one before
MOST_MENDED = 20

# All in Wounds.
A_VU_OF_SPEED, A_HELM_TEST, A_FIRST_SCAN = 0.1, 0.5, 0.4
USUAL_WORTH = {"free": 0, "simple": 0.05, "reflexive": 0.7, "movement": 1.5, "combat": 0, "full-round": 2}
WORTH_DOING, WORTH_A_USE = 0.05, 0.3  # the least worth taking an action for; if its uses are limited


class Gain(Struct, frozen=True):
    """Mean Wounds: those that an action deals at once, and those that it adds or spares us in all."""

    at_once: float
    dealt: float
    spared: float


def _handling(model: Model) -> float:
    position, ship = model.rules.position, model.unit
    try:
        asked = AdjustBearing("full", 0, officer=model.helmsman).helm_test(position, ship)
    except IllegalOrder:
        asked = None
    passes = 1 - estimates.scores(asked[0]).get(0, 0) if asked else 0
    return A_VU_OF_SPEED * ship.top_speed + A_HELM_TEST * passes


def _attack(attacker: Unit, target: Unit, models: dict[str, Model], km: float) -> float:
    """The mean Wounds of one's best attack on another, which uses up any effect that serves it once."""

    def wounds() -> float:
        ours, theirs = (models[unit.name].with_unit(unit) for unit in (attacker, target))
        return estimates.best_attack(ours, theirs, min(km, ours.zones[-1]))

    found = wounds()
    for unit in attacker, target:
        for effect in [each for each in unit.effects if each.once]:
            before, kept = wounds(), unit.effects
            unit.effects = tuple(each for each in kept if each is not effect)
            if wounds() == before:
                unit.effects = kept
    return found


def _exchange(position: Position, models: dict[str, Model], km: float, fires: bool) -> tuple[float, float]:
    """The Wounds dealt and taken, if these ships traded shots from now on."""
    scene = Scene.of(position, Branching())
    foe, ours = scene.units[THEIRS], [unit for unit in scene.units.values() if unit.name != THEIRS]
    dealt = taken = 0.0
    for turn in range(ROUNDS_AHEAD * len(models)):
        ship, weight = scene.units[scene.active], LATER ** (turn // len(models))
        handling = _handling(models[ship.name].with_unit(ship))
        if ship is foe:
            taken += weight * (handling + sum(_attack(foe, each, models, km) for each in ours) / len(ours))
        else:
            dealt += weight * (handling + (_attack(ship, foe, models, km) if turn or fires else 0))
        EndTurn().play(scene)
    return dealt, taken


def _left(unit: Unit) -> int:
    return (unit.max_wounds or 0) - unit.wounds


@lru_cache(maxsize=8192)
def gain(
    action: Action,
    condition: str | None,
    own: tuple[Model, int],
    friend: tuple[Model, int] | None,
    foe: Model,
    km: float,
    fires: bool,
) -> Gain:
    """`own` and `friend` come with their Wounds. `fires` says that a shot would follow in this Turn."""
    position, models = alone(own[0], wounds=own[1], last_round=1), {OURS: own[0], THEIRS: foe}
    position.units[THEIRS] = replace(foe.unit, name=THEIRS, velocity=0)
    if friend:
        models[FRIEND] = friend[0]
        position.units[FRIEND] = replace(friend[0].unit, name=FRIEND, velocity=0, wounds=friend[1])
    target = THEIRS if action.target == "enemy" else FRIEND if friend else OURS
    act = Act(action.name, target, condition, officer=officer_for(action, own[0]))

    try:
        results = list(each_result(position, act.resolve))
    except IllegalOrder:  # as a scan is, of a squadron
        return Gain(0, 0, 0)

    before = _exchange(position, models, km, fires)
    at_once = dealt = spared = 0.0
    for scene, chance in results:
        lost = {name: _left(unit) - _left(scene.units[name]) for name, unit in position.units.items()}
        for unit in scene.units.values():
            unit.destroyed, unit.velocity = False, 0  # so that Turns still pass, and nothing drifts
        after, wounds = _exchange(scene, models, km, fires), min(lost.pop(THEIRS), _left(foe.unit) + 1)
        learnt = A_FIRST_SCAN * (bool(scene.units[THEIRS].scans) and foe.is_guess)
        at_once += chance * wounds
        dealt += chance * (wounds + learnt + after[0] - before[0])
        spared += chance * (before[1] - after[1] - sum(lost.values()))
    return Gain(round(at_once, 6), round(dealt, 6), round(spared, 6))


def officer_for(action: Action, own: Model) -> str | None:
    if action.role:
        return own.officer[action.role]
    return own.helmsman if (action.skill or "").casefold() == "pilot" else None


def wounds_within(own: Model, foe: Model, km: float, paid_by_combat: bool) -> float:
    """What the ship's best action of one kind could deal at once, from so far off."""
    near = (each for each in own.actions if each.is_attack and (each.range is None or km <= each.range))
    kind = (each for each in near if ("combat" in each.cost[:1]) == paid_by_combat and own.can_take(each))
    return max(
        (gain(each, None, (own, 0), None, foe, own.zones[0], False).at_once for each in kind), default=0
    )


def _worth(now: Situation, action: Action, act: Act, enemy: Enemy, fires: bool) -> float:
    """In Wounds on that enemy."""
    own, ship, friend = now.own, now.ship, None
    if action.target == "friend" and act.target != ship.name:
        other = now.position.units[act.target or ""]
        friend = model_of(now.position, other, own.rules), min(other.wounds, MOST_MENDED)
    km = own.zones[bisect_left(own.zones, min(enemy.km, own.zones[-1]))]
    found = gain(action, act.condition, (own, min(ship.wounds, MOST_MENDED)), friend, enemy.model, km, fires)
    mishap = action.complication.wounds if action.complication else 0
    if mishap + action.wounds * (action.target == "self") >= now.left:
        return 0
    if not (now.is_closing(enemy) or action.repairs or action.repairs_per_shift):
        return found.at_once  # whatever it leaves would be spent before the fight
    return found.dealt + found.spared * now.price(enemy)


def choices(now: Situation, shot: float, spare: bool) -> Iterator[Advice]:
    """The actions that are worth more than what would pay for them, best first.

    `shot` is the most that the guns could still do in this Turn, and `spare` a Combat Action that they leave.
    """
    position, ship, rated = now.position, now.ship, []
    actions, enemies = {each.name: each for each in now.own.actions}, {e.contact.name: e for e in now.enemies}
    for act in every_act(position, ship):
        if (action := actions.get(act.action)) is None:
            continue
        if officer := officer_for(action, now.own):
            act = act.but(officer=officer)
        try:
            _, cost = act.admit(position)
        except IllegalOrder:
            continue
        if action.reveal and now.quarry is None:
            yield Advice(act, "No enemy is in sight, and {} may find one.", (action.name,))
        if now.quarry and (enemy := enemies.get(act.target or "", now.quarry)):
            stops_fire = cost == "full-round" or (cost == "combat" and not spare)
            worth = (
                _worth(now, action, act, enemy, shot > 0 and not stops_fire) * enemy.prize / now.quarry.prize
            )
            bar = USUAL_WORTH[cost] * (4 if now.mission.hurried and cost in ("movement", "full-round") else 1)
            bar += (WORTH_A_USE if action.uses else WORTH_DOING) + stops_fire * max(
                shot, now.repair_worth(now.quarry)
            )
            if worth > bar:
                rated.append(
                    (worth - bar, Advice(act, "{} should be worth about {} Wounds.", (action.name, worth)))
                )
    yield from (advice for _, advice in sorted(rated, key=lambda pair: -pair[0]))
