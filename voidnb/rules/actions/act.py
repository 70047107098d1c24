"""Taking one of a scenario's own actions (H1)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated

from msgspec.structs import replace

from voidnb.dice.questions import Attempt, PoolResult
from voidnb.rules.costs import Cost
from voidnb.rules.effects import POINTS_A_DIE, Effect
from voidnb.rules.errors import IllegalOrder, plain, remedy
from voidnb.rules.events import Acted, Attacked, Note
from voidnb.rules.harm import wound
from voidnb.rules.kinds import Name
from voidnb.rules.modifiers import within_limit
from voidnb.rules.numbers import add_to, label_of, skill_of
from voidnb.rules.orders import ShipOrder
from voidnb.rules.own_actions import Action, Complication
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import break_cover, note_effect, reveal, witness_wounds
from voidnb.rules.units import Unit, Use

from .attack import line_between
from .sensors import check_auger, take_scan


class _ActionsName:
    """The `title` of an `Act`: the name of its action or, for the kind of order, a name for them all."""

    def __get__(self, act: "Act | None", owner: type) -> str:
        return act.action if act else "House action"


class Act(ShipOrder, frozen=True):
    """Take one of the scenario's own actions."""

    title = _ActionsName()
    clause = "H1"
    game = None

    action: Annotated[str, Name(of="action")]
    target: Annotated[str | None, Name(of="unit", help="For an action that is aimed at another")] = None
    condition: Annotated[str | None, Name(of="condition", help="The one to remove, if it removes one")] = None

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return bool(actions_of(position, ship))

    def rule(self, position: Position, ship: Unit) -> Action:
        """Its action. One that only others have gets the refusal of one that does not exist."""
        for action in position.actions:
            if action.name == self.action and action.belongs_to(ship):
                return action
        known = [action.name for action in actions_of(position, ship)]
        raise IllegalOrder(f"{ship.name} has no action named {self.action!r}. {remedy(self.action, known)}")

    def costs(self, position: Position, ship: Unit) -> tuple[Cost, ...]:
        return self.rule(position, ship).cost

    def attacks(self, position: Position, ship: Unit) -> bool:
        return self.rule(position, ship).is_attack

    def dice_for(self, position: Position, ship: Unit) -> tuple[str, bool] | None:
        action = self.rule(position, ship)
        if action.skill:
            return "piloting" if action.skill.casefold() == "pilot" else action.skill, True
        return (action.role, False) if action.role else None

    def vet(self, position: Position, ship: Unit) -> None:
        # A table that has turned the twelve actions off still has those that it wrote itself.
        if self.officer:
            ship.officer(self.officer)
        self.check(position, ship)

    def check(self, position: Position, ship: Unit) -> None:
        action = self.rule(position, ship)
        if uses_left(action, ship) == 0:
            raise IllegalOrder(
                f"{ship.name} has no use of {action.name} left (H1). Choose another action.", brief="used up"
            )
        if any(use.action == action.name and use.round == position.round for use in ship.used):
            raise IllegalOrder(
                f"{ship.name} has taken {action.name} this Round (H1). Wait for the next.",
                brief="taken this Round",
            )
        target = self._target(position, ship, action)
        game = position.rulings.game
        if not _reaches(position, action, ship, target):
            raise IllegalOrder(
                f"{target.name} is {position.km(ship, target):.4g} {game.length} away, and {action.name} "
                f"reaches {action.range:g} (H1). Close the range.",
                brief="out of range",
            )
        if action.scan or action.reveal:
            check_auger(ship)
        if action.is_attack:
            game.check_hurtable(target)
        self._condition(action, ship, target)
        if action.role:
            ship.pool(action.role, self.officer)
        elif action.skill:
            skill_of(ship, action.skill, self.officer)

    def _target(self, position: Position, ship: Unit, action: Action) -> Unit:
        if action.target == "self":
            if self.target not in (None, ship.name):
                raise IllegalOrder(f"{action.name} is not aimed at another (H1). Leave out the target.")
            return ship
        if action.target == "enemy" and self.target:
            enemy = position.enemy(ship, self.target)
            if action.scan and enemy.kind != "ship":
                raise IllegalOrder(
                    f"{enemy.name} is not a ship, so it cannot be scanned (A3). Choose a ship."
                )
            return enemy
        choices = {unit.name: unit for unit in targets_for(position, ship, action)}
        if self.target not in choices:
            kind = "an enemy" if action.target == "enemy" else "a ship of its own side"
            raise IllegalOrder(f"{action.name} is aimed at {kind} (H1). {remedy(self.target or '', choices)}")
        return choices[self.target]

    def _condition(self, action: Action, ship: Unit, target: Unit) -> str | None:
        """The condition that it removes: the one named, or else the only one."""
        if not action.removes_one:
            if self.condition:
                raise IllegalOrder(f"{action.name} has no condition to choose (H1). Leave it out.")
            return None
        names = conditions_on(target, ship.side)
        if not names:
            raise IllegalOrder(
                f"{target.name} is under no condition to remove (H1). Choose another action.",
                brief="no condition",
            )
        chosen = self.condition or (names[0] if len(names) == 1 else "")
        if chosen not in names:
            raise IllegalOrder(
                f"Name one of {target.name}'s conditions to remove (H1). {remedy(chosen, names)}"
            )
        return chosen

    def resolve(self, scene: Scene, ship: Unit) -> None:
        action = self.rule(scene, ship)
        target = self._target(scene, ship, action)
        condition = self._condition(action, ship, target)
        _count_use(ship, action, scene.round)
        if action.is_attack:
            break_cover(scene, ship)
        result = self._roll(scene, ship, action)
        scene.report(ship.name, result.passed, result.wrath)
        aimed = "" if target is ship else target.name
        scene.events.append(Acted(ship.name, action.name, aimed, result.passed))
        if result.passed:
            _succeed(scene, ship, target, action, result.count // action.shifts_needed, condition)
        elif action.is_attack:
            _strike(scene, ship, target, action, None)
        if action.complication and result.wrath == "complication" and ship.in_play:
            _suffer(scene, ship, action.complication)

    def _roll(self, scene: Scene, ship: Unit, action: Action) -> PoolResult:
        """Its test, where `count` is the Shifts, or the Degrees after the first."""
        if action.role:
            terms, against = ship.pick_up_dice(action.role, self.officer), (("DN", action.dn, self.clause),)
            asked = self.pool_test(scene, ship, terms, against, "shifts" if action.uses_shifts else "pass")
            return scene.dice.pool(*asked)
        if not action.skill:
            return PoolResult(True, 0, "")
        role = "piloting" if action.skill.casefold() == "pilot" else None
        multi_action_dn = scene.multi_action_dn * (ship.name == scene.actor)
        modifiers = (
            ("difficulty", action.modifier, self.clause),
            *scene.rulings.game.skill_modifiers(ship, action.skill),
            *ship.points(role, self.officer),
            ("one-off modifier", self.modifier, "D7"),
            ("Multi-Action", -POINTS_A_DIE * multi_action_dn, "T6"),
        )
        ship.use_up(lambda effect: effect.points(role, self.officer))
        terms = skill_of(ship, action.skill, self.officer), *within_limit(modifiers)
        test = scene.rulings.d100(sum(term[1] for term in terms), self.luck)
        degrees = scene.dice.helm(test, Attempt(ship.name, self.title, self.clause, terms, (), self.officer))
        return PoolResult(degrees > 0, max(0, degrees - 1), "")


def actions_of(position: Position, ship: Unit) -> list[Action]:
    """The scenario's actions that a ship has, whether or not it can take them now."""
    return [action for action in position.actions if ship.kind == "ship" and action.belongs_to(ship)]


def uses_left(action: Action, ship: Unit) -> int | None:
    """None is no limit."""
    taken = sum(use.times for use in ship.used if use.action == action.name)
    return None if action.uses is None else max(0, action.uses - taken)


def targets_for(position: Position, ship: Unit, action: Action) -> list[Unit]:
    """Whatever the action could be aimed at, at any range. A ship counts as its own friend."""
    if action.target == "enemy":
        return position.enemies_of(ship.side)
    return (
        [each for each in position.ships() if each.side == ship.side] if action.target == "friend" else [ship]
    )


def conditions_on(unit: Unit, side: str) -> list[str]:
    """The effects that a side can see on a unit, other than those of the twelve actions."""
    return [effect.name for effect in unit.effects_seen_by(side) if effect.is_condition]


_act = lru_cache(maxsize=4096)(Act)  # making an order checks every field


def every_act(position: Position, ship: Unit) -> Iterator[Act]:
    """An order for each action that a ship has, at each target and for each condition, legal or not."""
    for action in actions_of(position, ship):
        for target in targets_for(position, ship, action):
            for condition in conditions_on(target, ship.side) if action.removes_one else [None]:
                yield _act(action.name, None if action.target == "self" else target.name, condition)


def open_acts(position: Position, ship: Unit) -> list[Act]:
    """Every `Act` that a ship could give now. Outside its Turn, give one with `by=`."""
    return [act for act in every_act(position, ship) if act.is_legal(position, ship.name)]


def _reaches(position: Position, action: Action, ship: Unit, other: Unit) -> bool:
    return action.range is None or position.km(ship, other) <= action.range


def _count_use(ship: Unit, action: Action, round: int) -> None:
    uses = {use.action: use for use in ship.used}
    uses[action.name] = Use(action.name, 1 + (uses[action.name].times if action.name in uses else 0), round)
    ship.used = tuple(uses.values())


def _succeed(
    scene: Scene, ship: Unit, target: Unit, action: Action, gains: int, condition: str | None
) -> None:
    """What a pass does. `gains` is how many times its Shifts have earned what Shifts add."""
    if action.reveal:
        _search(scene, ship, action)
    _remove(scene, target, {plain(name) for name in action.removes}, condition)
    if repairs := action.repairs + gains * action.repairs_per_shift:
        scene.rulings.game.mend(scene, target, repairs)
    each = action.change_per_shift
    changes = {
        name: action.change.get(name, 0) + gains * each.get(name, 0) for name in {**action.change, **each}
    }
    _change(scene, ship, target, changes)
    if effect := action.effect_after(gains, ship.side):
        _put(scene, target, effect)
    wounds = action.wounds + gains * action.wounds_per_shift
    if action.is_attack:
        _strike(scene, ship, target, action, wounds)
    else:
        _hurt(scene, target, wounds)
    if action.scan:
        _scan(scene, ship, target, action, gains * action.facts_per_shift)


def _search(scene: Scene, ship: Unit, action: Action) -> None:
    near = (unit for unit in scene.units.values() if unit.in_play and _reaches(scene, action, ship, unit))
    found = [unit for unit in near if reveal(scene, unit, [ship.side])]
    scene.events += [Note(ship.name, "H1", "$unit finds $other.", other=unit.name) for unit in found]
    if not found:
        scene.events.append(Note(ship.name, "H1", "$unit finds nothing hidden."))


def _scan(scene: Scene, ship: Unit, target: Unit, action: Action, learn: int) -> None:
    for enemy in [target] if action.target == "enemy" else scene.enemies_of(ship.side):
        if enemy.kind == "ship" and _reaches(scene, action, ship, enemy):
            scan, facts = take_scan(scene, ship.side, enemy, learn)
            words = "$unit scans $other: $1."
            words += " Its card now shows its $2 too." * bool(facts)
            report = scene.rulings.game.tell_scan(scan), ", ".join(facts)
            scene.events.append(Note(ship.name, "H1", words, report, other=enemy.name))


def _remove(scene: Scene, target: Unit, names: set[str], condition: str | None) -> None:
    for effect in target.effects:
        if plain(effect.name) in names or effect.name == condition:
            target.remove(effect.name)
            note_effect(scene, target, effect, "$unit is no longer under $1.")


def _change(scene: Scene, ship: Unit, target: Unit, changes: Mapping[str, int]) -> None:
    for name, amount in changes.items():
        if not amount:
            continue
        facts = label_of(name), "rises" if amount > 0 else "falls", abs(amount)
        if target.side != ship.side:  # the actor is told what it did, and not what the enemy has left
            scene.events.append(
                Note(ship.name, "H1", "$other's $1 $2 by up to $3.", facts, other=target.name)
            )
        now = add_to(target, name, amount)
        words = "$unit has no $1." if now is None else "$unit's $1 is now $2."
        scene.events.append(Note(target.name, "H1", words, (facts[0], "" if now is None else now)))


def _put(scene: Scene, target: Unit, effect: Effect) -> None:
    note_effect(scene, target, scene.put(target, effect), "$unit is under $effect.")


def _strike(scene: Scene, ship: Unit, target: Unit, action: Action, wounds: int | None) -> None:
    """An attack's hit, or with no `wounds` its miss."""
    line, hit = line_between(ship, target), wounds is not None
    blow = Attacked(ship.name, target.name, "fire", action.name, line, hit, wounds or 0)
    scene.events.append(replace(blow, harm=scene.rulings.game.harm))
    witness_wounds(target, wounds or 0)
    wound(scene, target, wounds or 0)


def _hurt(scene: Scene, ship: Unit, wounds: int) -> None:
    if wounds:
        scene.events.append(
            Note(ship.name, "H1", scene.rulings.game.say("$unit takes $1 Wound(s)."), (wounds,))
        )
    wound(scene, ship, wounds)  # a change to its Max Wounds may have wrecked it too


def _suffer(scene: Scene, ship: Unit, complication: Complication) -> None:
    if complication.text:
        scene.events.append(Note(ship.name, "H1", "$1", (complication.text,)))
    _change(scene, ship, ship, complication.change)
    if complication.effect:
        _put(scene, ship, complication.effect)
    _hurt(scene, ship, complication.wounds)
