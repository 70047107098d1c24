"""The battle and a side's view of it, as the manual describes them."""

from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

from voidnb.battle.battle import BaseBattle
from voidnb.battle.captains import Captains
from voidnb.battle.view import BaseView
from voidnb.rules.carrying import Rest

from .battle_or_view import BattleOrView

if TYPE_CHECKING:
    from voidnb.files.disk import FilePath
    from voidnb.files.sharing.folders import SharedFolder
    from voidnb.files.sharing.secrets import Hidden, HouseRules, Start
    from voidnb.hosts.room import Room


class View(BaseView, BattleOrView):
    """One side's knowledge of a battle. It follows the battle, and that side can play from it."""

    def save(
        self, path: "FilePath | None" = None, *, overwrite: bool = False, scenario: bool = False
    ) -> Path:
        """For a solo player: write the whole battle to a `.void` file."""
        from voidnb.files.saves import save

        return save(self.battle_to_save(), path, overwrite=overwrite, scenario=scenario)

    def export(self, path: "FilePath", view: str | None = None, *, overwrite: bool = False) -> Path:
        """Write a web page of the battle as this side saw it."""
        from voidnb.plots.handout import export

        if view not in (None, self.side):
            self._refuse("export another side's view")
        return export(self._battle, path, self.side, overwrite)


class Battle(BaseBattle, BattleOrView):
    """Ships on a map, taking Turns in the order listed. The same seed and orders give the same battle."""

    def view(self, side: str, solo: bool = False) -> View:
        """The battle as one side knows it. A `solo` player, against the computer, may undo and save."""
        return View(self, side, solo)

    if TYPE_CHECKING:  # Jedi reads an inherited `Self` as the base class

        def copy(self, seed: int | None = None) -> Self:
            """A separate battle from this position on, with no history and, unless given a seed, new dice."""

    def save(
        self, path: "FilePath | None" = None, *, overwrite: bool = False, scenario: bool = False
    ) -> Path:
        """Write the whole battle to a `.void` file or, as a `scenario`, only its present position."""
        from voidnb.files.saves import save

        return save(self, path, overwrite=overwrite, scenario=scenario)

    def export(
        self,
        path: "FilePath",
        view: str | None = None,
        *,
        overwrite: bool = False,
        play: bool = False,
        hidden: "Hidden" = None,
        start: "Start" = "now",
        house_rules: "HouseRules" = None,
    ) -> Path:
        """Write a web page of the battle as one side saw it, or with view="gm" as the GM did.

        With `play`, the page plays that side against the computer, and holds what a `link` would.
        """
        from voidnb.files.sharing import for_players
        from voidnb.plots.handout import export, write_page
        from voidnb.webpage.playable import playable_html

        if play:
            return write_page(
                path, playable_html(for_players(self, view, hidden, start, house_rules)), overwrite
            )
        if hidden or house_rules or start != "now":
            raise ValueError("hidden, start and house_rules are for a playable page. Add play=True.")
        return export(self, path, view, overwrite)

    def link(
        self,
        side: str | None = None,
        *,
        hidden: "Hidden" = None,
        start: "Start" = "now",
        house_rules: "HouseRules" = None,
        repository: str | None = None,
        site: str | None = None,
    ) -> str:
        """A link to this scenario on a `site` or on Binder, to play as `side` (by default, the players')."""
        from voidnb.files import sharing

        return sharing.link(sharing.for_players(self, side, hidden, start, house_rules), repository, site)

    def share(
        self,
        folder: "FilePath",
        side: str | None = None,
        *,
        hidden: "Hidden" = None,
        start: "Start" = "now",
        house_rules: "HouseRules" = None,
        repository: str | None = None,
        overwrite: bool = False,
    ) -> "SharedFolder":
        """Write a folder that Binder can build, to play as `side` (by default, the players')."""
        from voidnb.files import sharing

        shared = sharing.for_players(self, side, hidden, start, house_rules)
        return sharing.folder(shared, folder, repository, overwrite)

    def host(self, *sides: str, network: bool = False, port: int = 0, public: str | None = None) -> "Room":
        """Give these sides (by default, the players') seats to play from their phones.

        It listens on this machine alone, unless told `network=True`. `public` is the address of a tunnel.
        """
        from voidnb.hosts.room import host

        return host(self, sides, network, port, public)

    def carry(self, side: str, into: "Battle", rest: Rest | None = None) -> "Battle":
        """A new battle: `into`, with this side's survivors in it. Its `notes` end with what changed."""
        from voidnb.battle.carrying import carry

        return cast(Battle, carry(self, side, into, rest))

    def keep_safe(self) -> str | None:
        from voidnb.files.autosave import autosave

        return autosave(self).error

    @property
    def _computer(self) -> Captains:
        from voidnb.analysis import captain

        return captain


BaseBattle.public_class = Battle
