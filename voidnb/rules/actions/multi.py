"""Several Combat Actions for the price of one (T6)."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any

from voidnb.rules.errors import IllegalOrder
from voidnb.rules.events import Note
from voidnb.rules.kinds import Many, Nested
from voidnb.rules.orders import Cost, ShipOrder, gathered
from voidnb.rules.position import Position, Scene
from voidnb.rules.sight import betray
from voidnb.rules.units import Unit

from .evasion import SilentRunning

DN_EACH = 2


class MultiAction(ShipOrder, frozen=True):
    """Take several Combat Actions at once. Each after the first adds +2 DN to them all."""

    title = "Multi-Action"
    clause = "T6"
    repeats = True

    orders: Annotated[tuple[ShipOrder, ...], Many(Nested(ShipOrder))]

    if TYPE_CHECKING:

        def __init__(self, *orders: ShipOrder | Iterable[ShipOrder], **options: Any) -> None: ...

    arrange = staticmethod(gathered)

    def settle(self) -> None:
        titles = [order.title for order in self.orders]
        if len(titles) < 2:
            raise IllegalOrder("A Multi-Action needs at least two orders (T6). Give one order by itself.")
        if self.title in titles:
            raise IllegalOrder("A Multi-Action cannot hold another (T6). List all the orders in one.")
        _check_one_attack(order.is_attack for order in self.orders)
        if twice := [title for title in titles if titles.count(title) > 1]:
            raise IllegalOrder(f"{twice[0]} is in the Multi-Action twice (T6). Remove one.")

    @classmethod
    def suits(cls, position: Position, ship: Unit) -> bool:
        return position.rulings.actions and bool(ship.crew or ship.pools or ship.officers)

    def tests(self) -> Iterator[ShipOrder]:
        return (each for order in self.orders for each in order.under(self).tests())

    def check(self, position: Position, ship: Unit) -> None:
        for order in self.orders:
            is_combat = "combat" in order.costs(position, ship) and not order.one_station
            if not is_combat or order.pay not in (None, "combat"):
                raise IllegalOrder(f"{order.title} is not a Combat Action here (T6). Give it by itself.")
            if not order.repeats and order.title in ship.done:
                raise IllegalOrder(f"{ship.name} has taken {order.title} this Turn (T2). Leave it out.")
            order.under(self).vet(position, ship)
        _check_one_attack(order.attacks(position, ship) for order in self.orders)

    def spend(self, ship: Unit, action: Cost) -> None:
        super().spend(ship, action)
        ship.done += tuple(order.title for order in self.orders)

    def resolve(self, scene: Scene, ship: Unit) -> None:
        scene.multi_action_dn = DN_EACH * (len(self.orders) - 1)
        scene.then(_next_part, self, ship.name, 0, True, False)


def _check_one_attack(attacks: Iterable[bool]) -> None:
    if sum(attacks) > 1:
        raise IllegalOrder("A Multi-Action holds at most one attack (T6). For more shots, use a Volley.")


def _next_part(scene: Scene, whole: MultiAction, name: str, index: int, passed: bool, noisy: bool) -> None:
    """`passed` is whether every part so far did; `noisy`, whether a test other than Silent Running failed."""
    ship = scene.units[name]
    if index == len(whole.orders):
        scene.multi_action_dn, scene.passed = 0, passed
        if noisy and ship.in_play and any(isinstance(order, SilentRunning) for order in whole.orders):
            betray(scene, ship)
        return
    order = whole.orders[index].under(whole)
    if not _still_possible(scene, order, ship):
        scene.events.append(Note(name, "T6", "$unit can no longer take $1, so it is lost.", (order.title,)))
        scene.then(_next_part, whole, name, index + 1, False, noisy)
        return
    scene.passed = True
    order.carry_out(scene, order.resolve, ship)
    scene.then(_after_part, whole, name, index, passed, noisy)


def _after_part(scene: Scene, whole: MultiAction, name: str, index: int, passed: bool, noisy: bool) -> None:
    noisy = noisy or not (scene.passed or isinstance(whole.orders[index], SilentRunning))
    _next_part(scene, whole, name, index + 1, passed and scene.passed, noisy)


def _still_possible(scene: Scene, order: ShipOrder, ship: Unit) -> bool:
    try:
        order.vet(scene, ship)
    except IllegalOrder:
        return False
    return ship.in_play
