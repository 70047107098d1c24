"""The bridge and its parts, each as one widget."""

from collections.abc import Callable
from typing import Unpack, cast

from voidnb.api import Battle, BattleOrView
from voidnb.api.options import MapOptions
from voidnb.dice.live import Roll
from voidnb.hosts.output import ScreenWidget
from voidnb.rules.orders import Order
from voidnb.screens import bridge, parts


class Bridge(ScreenWidget[bridge.Bridge]):
    """The map, the controls and the dice, for the GM's battle or for one side's view of it."""

    def __init__(self, battle: BattleOrView, autosave: bool = True) -> None:
        super().__init__(bridge.Bridge(battle, autosave=autosave))

    @property
    def table(self) -> BattleOrView:
        """The battle or view that is on the bridge now."""
        return cast(BattleOrView, self.screen.battle)

    def load(self, order: Order, by: str | None = None) -> None:
        """Fill the controls with an order, ready to roll."""
        self.screen.load(order, by)

    def play(self, battle: Battle) -> None:
        """Play another battle here. A side's bridge stays that side's."""
        self.screen.play(battle)


class OrderControls(ScreenWidget[parts.OrderControls]):
    """The controls for an order, or for a choice of several, with the odds and the Roll button."""

    def __init__(
        self,
        battle: BattleOrView,
        *orders: type[Order] | Order,
        by: str | None = None,
        on_change: Callable[[], object] | None = None,
        on_done: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parts.OrderControls(battle, *orders, by=by, on_change=on_change, on_done=on_done))

    @property
    def order(self) -> Order | None:
        """What is on the controls, legal or not."""
        return self.screen.order

    def load(self, order: Order) -> None:
        """Fill the controls with an order."""
        self.screen.load(order)

    def roll(self, typed: str = "") -> None:
        """Do what the Roll button does, with the dice that were `typed` beside it."""
        self.screen.roll(typed)


class Map(ScreenWidget[parts.Map]):
    """The map, which follows the battle. `options` are those of `battle.plot`."""

    def __init__(
        self,
        battle: BattleOrView,
        order: Order | None = None,
        *,
        on_click: Callable[[float, float, str | None], object] | None = None,
        **options: Unpack[MapOptions],
    ) -> None:
        super().__init__(parts.Map(battle, order, on_click=on_click, **options))

    def preview(self, order: Order | None, **options: Unpack[MapOptions]) -> None:
        """Draw an order's outcomes, until the next call."""
        self.screen.preview(order, **options)


class ShipCard(ScreenWidget[parts.ShipCard]):
    """A ship's card, kept up to date. With no name it shows the ship whose Turn it is."""

    def __init__(self, battle: BattleOrView, name: str | None = None) -> None:
        super().__init__(parts.ShipCard(battle, name))


class Result(ScreenWidget[parts.Result]):
    """What has just happened, with its dice, and the luck that can still be spent on them."""

    def __init__(self, battle: BattleOrView) -> None:
        super().__init__(parts.Result(battle))


class Log(ScreenWidget[parts.Log]):
    """The `last` steps of the battle, newest first, with every modifier and its clause."""

    def __init__(self, battle: BattleOrView, last: int = 40) -> None:
        super().__init__(parts.Log(battle, last))


class _Roller(ScreenWidget[parts.Roller]):
    def roll(self, typed: str = "") -> Roll:
        """Roll the test, or score the dice that were `typed`."""
        return self.screen.roll(typed)


class D100Roller(_Roller):
    """A helm test against any target, with its odds."""

    def __init__(self, target: int = 55, seed: int | None = None) -> None:
        super().__init__(parts.D100Roller(target, seed))


class PoolRoller(_Roller):
    """A pool of d6s against a DN, with its odds."""

    def __init__(self, dice: int = 7, dn: int = 3, seed: int | None = None) -> None:
        super().__init__(parts.PoolRoller(dice, dn, seed))
