"""The GM's calls: who is seen, who goes first, and which rulings hold (B3, T1)."""

from typing import Annotated

from msgspec.structs import asdict

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.harm import wound
from voidnb.rules.kinds import Name, Nested
from voidnb.rules.mat import check_on_mat
from voidnb.rules.position import Position, Scene
from voidnb.rules.rulings import Rulings
from voidnb.rules.sight import look_all_round, reveal
from voidnb.rules.turn_order import roll_initiative, yet_to_act
from voidnb.rules.turns import check_next, reorder, start_turn, take_back_turn

from .board import GMOrder
from .edit_words import shown


class Reveal(GMOrder, frozen=True):
    """Show a hidden unit to one side, or to all."""

    title = "Reveal"
    clause = "B3"

    name: Annotated[str, Name(of="unit")]
    to: Annotated[str | None, Name(of="side", help="With none, every side")] = None

    def check(self, position: Position) -> None:
        unit = position.unit(self.name)
        to = self.to and position.check_side(self.to)
        if not unit.hidden or (to and unit.visible_to(to)):
            raise IllegalOrder(f"{self.name} is in plain sight already. Choose a hidden unit.")

    def resolve(self, scene: Scene) -> None:
        unit, to = scene.units[self.name], self.to and scene.check_side(self.to)
        if to:
            reveal(scene, unit, [to])
        else:
            unit.hidden, unit.seen_by = False, ()
        unit.lurking = unit.lurking and unit.hidden
        self.note(scene, "The GM reveals $1 to $2.", self.name, to or "everyone")


class GiveTurn(GMOrder, frozen=True):
    """Let another ship go first, while the present one has still done nothing."""

    title = "Give the Turn"
    clause = "T1"

    ship: Annotated[str, Name(of="ship")]

    def check(self, position: Position) -> None:
        if position.units[position.active].lapsed is None:
            raise IllegalOrder(
                f"{position.active} has begun its Turn (T1). End it, with {self.ship} as the next ship."
            )
        check_next(position, self.ship, yet_to_act(position))

    def resolve(self, scene: Scene) -> None:
        take_back_turn(scene.units[scene.active])
        start_turn(scene, scene.units[self.ship])
        self.note(scene, "The GM gives the Turn to $1.", self.ship)


def _tell_ruling(name: str, answer: object) -> str:
    said = ("on" if answer else "off") if isinstance(answer, bool) else shown(answer)
    return f"{name.replace('_', ' ')}: {said}"


class SetRulings(GMOrder, frozen=True):
    """Play on under other rulings."""

    title = "Change the rulings"
    clause = "GM"

    rulings: Annotated[Rulings, Nested(Rulings)]

    def check(self, position: Position) -> None:
        for unit in position.units.values() if self.rulings.squares else ():
            if unit.in_play:
                check_on_mat(unit)

    def resolve(self, scene: Scene) -> None:
        ship = scene.units[scene.active]
        more = ship.combat_actions_under(self.rulings) - ship.combat_actions_under(scene.rulings)
        ship.combat = max(0, ship.combat + more)
        old, scene.rulings = asdict(scene.rulings), self.rulings
        changes = [_tell_ruling(name, new) for name, new in asdict(self.rulings).items() if new != old[name]]
        facts = ("; ".join(changes) or "none differs",)
        scene.events.append(Note("", self.clause, "The GM changes the rulings ($1).", facts, "all"))
        for unit in scene.units.values():
            if unit.in_play:
                wound(scene, unit, 0)
        look_all_round(scene)
        if self.rulings.turn_order != old["turn_order"]:
            roll_initiative(scene)
            reorder(scene)
