"""Starting a battle, and passing the Turn from ship to ship (T1, T5, T8)."""

from typing import Annotated

from msgspec.structs import asdict

from . import limits
from .effects import in_order
from .errors import IllegalOrder
from .events import Note
from .geometry import Course, lay_course
from .goals import judge_goals
from .harm import leave_play
from .helm import basic_velocity
from .kinds import Name
from .orders import Order
from .position import Position, Scene
from .rulings import Rulings
from .ships import Power
from .sight import note_effect
from .travel import check_pilot, debris_on, travel
from .turn_order import yet_to_act
from .units import Lapsed, Unit


def coasting_power(ship: Unit) -> Power:
    return "half" if ship.silent else ship.power


def coasting_course(ship: Unit, rulings: Rulings) -> Course | None:
    """Where a ship drifts when its next Movement gets no helm order, if anywhere."""
    if not (rulings.coasting and ship.velocity and ship.kind == "ship" and ship.in_play):
        return None
    if ship.forfeits and not ship.movement:
        return None
    velocity = basic_velocity(ship, coasting_power(ship), rulings)
    return lay_course(ship, ((velocity, 0),), velocity, rulings.squares)


def check_next(position: Position, name: str, waiting: list[Unit]) -> None:
    if position.unit(name) not in waiting:
        names = ", ".join(ship.name for ship in waiting[:30]) or "nobody is left in this Round"
        raise IllegalOrder(f"{name} is not waiting for a Turn in this Round (T1). Choose from: {names}.")


def start_turn(scene: Scene, ship: Unit) -> None:
    ended = ship.end_effects("next turn") if ship.effects else ()
    ship.lapsed = Lapsed(
        ship.last_round, ship.reflexive, ended, ship.fired, ship.forfeits, ship.shields_just_damaged
    )
    scene.active, ship.last_round = ship.name, scene.round
    ship.held, ship.movement = ship.forfeits, not ship.forfeits
    ship.simple = ship.reflexive = True
    ship.combat = ship.combat_actions_under(scene.rulings)
    ship.forfeits = ship.shields_just_damaged = False
    ship.fired = ()
    if ship.hangar or ship.probes_launched:
        for craft in scene.craft_of(ship):
            craft.movement, craft.fired = True, ()
            craft.end_effects("next turn")


def take_back_turn(ship: Unit) -> None:
    """Undo the start of a Turn in which the ship has done nothing."""
    assert ship.lapsed
    for name, value in asdict(ship.lapsed).items():
        setattr(ship, name, in_order((*value, *ship.effects)) if name == "effects" else value)
    close_turn(ship)


def _count_down(scene: Scene, unit: Unit) -> None:
    """One more of a unit's Turns has ended, for the effects that count them."""
    for effect in unit.effects:
        if effect.turns is not None and effect.turns > 1:
            unit.put(effect.but(turns=effect.turns - 1))
        elif effect.turns is not None:
            unit.effects = tuple(each for each in unit.effects if each is not effect)
            note_effect(scene, unit, effect, "$unit is no longer under $1.")


def close_turn(ship: Unit) -> None:
    """Clear what lasts only for a ship's own Turn."""
    ship.movement = ship.simple = ship.directing = ship.moved = False
    ship.burning = ship.strained = ship.held = False
    ship.combat, ship.lapsed = 0, None
    ship.done = ship.officers_acted = ship.gunners = ()
    ship.ceased_fire = ""


def pass_turn(scene: Scene, chosen: str | None = None) -> None:
    """Start the next ship's Turn, in a new Round if everyone has acted."""
    scene.rulings.game.start_turn(scene)
    for unit in scene.units.values():
        if unit.last_round < scene.round and unit.kind == "ship" and not (unit.destroyed or unit.escaped):
            break
    else:
        ships = scene.ships()
        if not ships:
            return
        scene.round += 1
        for unit in scene.units.values():
            if unit.effects:
                unit.end_effects("end of round")
        # Only the GM gets this note: its place in a side's log could show that a hidden ship went last.
        scene.events.append(Note("", "T1", "Round $1 begins.", (scene.round,), "gm"))
        unit = ships[0]
    if scene.rulings.turn_order != "listed":
        unit = yet_to_act(scene)[0]
    start_turn(scene, scene.units[chosen] if chosen and scene.units[chosen].in_play else unit)


def reorder(scene: Scene) -> None:
    """The order has changed, so a Turn in which nothing has been done goes to whoever is now first."""
    ship = scene.units.get(scene.active)
    if ship and ship.lapsed and ship.in_play and scene.rulings.turn_order == "rolled":
        take_back_turn(ship)
        pass_turn(scene)


class EndTurn(Order, frozen=True):
    """End the Turn. A ship that has had no helm order coasts. The GM may name the ship to go `next`."""

    title = "End Turn"
    clause = "T5"

    next: Annotated[str | None, Name(of="ship")] = None

    def admit(self, position: Position, by: str | None = None) -> Course | None:
        ship = position.units[position.active]
        if by not in (None, ship.name):
            raise IllegalOrder(f"It is not the Turn of {by!r:.130}, so it cannot end it. Leave out by=.")
        if position.round >= limits.ROUNDS:
            raise IllegalOrder(f"A battle lasts at most {limits.ROUNDS:,} Rounds. Start a new one.")
        if self.next:
            check_next(position, self.next, yet_to_act(position) or position.ships())
        course = coasting_course(ship, position.rulings) if ship.movement else None
        if course and ship.crew is None and debris_on(position, course):
            check_pilot(position, ship)
        return course

    def play(self, scene: Scene, by: str | None = None) -> None:
        course = self.admit(scene, by)
        ship = scene.units[scene.active]
        scene.actor, scene.passed = ship.name, True
        if course:
            ship.power = coasting_power(ship)
            travel(scene, ship, course, "coast")
        scene.then(_hand_on, self.next)


def _hand_on(scene: Scene, chosen: str | None) -> None:
    ship = scene.units[scene.active]
    ship.under_way = ship.moved and ship.power == "full"
    close_turn(ship)
    for unit in (ship, *scene.craft_of(ship)) if ship.hangar or ship.probes_launched else (ship,):
        if unit.effects:
            _count_down(scene, unit)
    if scene.bounds and ship.in_play and not scene.is_inside(ship):
        scene.events.append(Note(ship.name, "G6", "$unit leaves the battlefield, and escapes.", (), "all"))
        leave_play(scene, ship, destroyed=False)
    scene.events.append(Note(ship.name, "T1", "$unit ends its Turn.", (), "all"))
    pass_turn(scene, chosen)
    if scene.goals or scene.rounds:
        judge_goals(scene)
