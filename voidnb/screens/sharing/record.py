"""Sending a record of a battle: its handout."""

from voidnb.battle.battle import BaseBattle
from voidnb.battle.players import players_of
from voidnb.files.saves import file_name, plain_name
from voidnb.plots.handout import handout_html
from voidnb.screens.base import Node, Screen, button, choice, column, download, note, notices, progress, text

GM = ""  # no side has an empty name


def handout_name(battle: BaseBattle, side: str) -> str:
    """A name that says whose it is, so that the GM's is never sent in mistake for the players'."""
    whose = f"as-{plain_name(side) or 'a-side'}-saw-it" if side else "GM-ONLY-secrets"
    return f"{file_name(battle).removesuffix('.void')}-{whose}.html"


class SendRecord(Screen):
    def __init__(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._chosen: str | None = None

    @property
    def _side(self) -> str | None:
        return self._chosen if self._chosen in (GM, *self._battle.sides) else players_of(self._battle)

    def _download(self) -> None:
        battle, side = self._battle, self._side
        assert side is not None
        progress("Drawing the handout…")
        download(handout_name(battle, side), handout_html(battle.view(side) if side else battle))

    def describe(self) -> Node:
        side = self._side
        readers: list[str | tuple[str, str]] = [*self._battle.sides, ("The GM, with every secret", GM)]
        why = "First choose whose record it is." if side is None else None
        return column(
            choice("Handout for", readers, side, self.setter("_chosen"), blank="Choose…"),
            side == GM
            and note("This one shows your notes and every hidden ship. Do not send it to players."),
            button("Download handout", self._download, "primary start", why=why),
            notices(),
            text("It holds only what that side saw, and works offline, on a phone and on paper.", "aside")
            if side != GM
            else None,
        )
