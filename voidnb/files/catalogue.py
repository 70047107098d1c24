"""The scenarios and ships that come with voidnb."""

from functools import cache
from pathlib import Path
from typing import Any

from voidnb.battle.battle import BaseBattle
from voidnb.rules.errors import plain, remedy
from voidnb.rules.game import Game
from voidnb.rules.ships import Ship

from .void import loads
from .void.head import read_head, read_ship, read_words, ship_nodes

STOCK = Path(__file__).with_name("stock")
SHIPS = STOCK / "ships.void"


class Listing(dict[str, str]):
    """Names with their titles, one to a line."""

    def __repr__(self) -> str:
        width = max(map(len, self), default=0)
        return "\n".join(f"{name:{width}}  {title}" for name, title in self.items())


def _scenario_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(STOCK.glob("*.void")) if path != SHIPS}


def scenarios() -> Listing:
    """The name and title of each stock scenario."""
    heads = {name: read_head(path.read_text("utf-8")) for name, path in _scenario_files().items()}
    return Listing({name: read_words(head).get("title", name) for name, head in heads.items()})


def scenario(name: str = "duel", seed: int | None = None) -> BaseBattle:
    """A stock battle, such as "duel". `scenarios()` lists them. With no `seed`, the dice are new."""
    files = _scenario_files()
    for known, path in files.items():
        if plain(known) == plain(str(name)):
            return loads(path.read_text("utf-8"), path.name, seed)
    advice = "Open a file of your own with vn.load." if str(name).endswith(".void") else remedy(name, files)
    raise ValueError(f"There is no stock scenario named {name!r:.80}. {advice}")


@cache
def _stock_ships(stem: str = SHIPS.stem) -> dict[str, Ship]:
    ships = map(read_ship, ship_nodes(read_head(SHIPS.with_stem(stem).read_text("utf-8"))))
    return {ship.name: ship for ship in ships}


def stock_ships() -> list[Ship]:
    """Every stock ship."""
    return list(_stock_ships().values())


def ships_for(game: Game) -> list[Ship]:
    """The ships that a menu offers to a table that plays one game."""
    return list(_stock_ships(game.stock).values())


def stock_ship(stock: str, /, **changes: Any) -> Ship:
    """A stock ship by its name, or the first with that hull, with any fields changed."""
    ships = _stock_ships()
    for field in "name", "hull":
        for ship in ships.values():
            if plain(getattr(ship, field)) == plain(str(stock)):
                return ship.but(**changes) if changes else ship
    raise ValueError(f"There is no stock ship named {stock!r:.80}. {remedy(stock, ships)}")
