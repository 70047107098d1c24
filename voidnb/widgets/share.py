"""The Share panel, on its own in a notebook."""

from voidnb.battle.battle import BaseBattle
from voidnb.hosts.notebook import ScreenWidget
from voidnb.screens import sharing


class SharePanel(ScreenWidget[sharing.SharePanel]):
    """Sends players a game or a record. `battle.link`, `share` and `export` do the same from code."""

    def __init__(self, battle: BaseBattle) -> None:
        super().__init__(sharing.SharePanel(battle, "panel"))
