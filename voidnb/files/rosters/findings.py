"""What reading a roster finds, as the preview shows it and `read_ships` reports it."""

from typing import Literal

from msgspec import Struct

from voidnb.rules.game import GAMES, TWELVE_ACTIONS
from voidnb.rules.secrets import PUBLIC
from voidnb.rules.ships import Ship

from .headings import Column

Audience = Literal["everyone", "side", "gm", "nobody"]
HiddenRows = Literal["omit", "hide", "show"]

# What a column can be taken for, besides a field.
SHOWN, SECRET, IGNORE = "shown", "secret", "ignore"


class Finding(Struct, frozen=True):
    """A fault or a doubt. `text` is fit for a screen, and `argument` says how code settles it."""

    where: str
    text: str
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


class ColumnReading(Struct):
    """What one column was taken for. `key` names it in `columns=`."""

    key: str
    heading: str
    examples: list[str]
    column: Column | None = None
    why: str = ""  # where its heading does not say
    in_doubt: bool = False
    game: str = TWELVE_ACTIONS

    @property
    def meaning(self) -> str:
        """As `columns=` takes it."""
        if self.column is None:
            return IGNORE
        return {"own": SHOWN, "secret": SECRET}.get(self.column.owner) or self.column.heading

    @property
    def audience(self) -> Audience:
        if self.column is None:
            return "nobody"
        if self.meaning in (SECRET, "notes"):
            return "gm"
        is_public = self.meaning in PUBLIC or self.meaning in GAMES[self.game].public
        return "everyone" if is_public else "side"


class Roster(Struct):
    """A file as it was understood. With any `faults`, `ships` holds only what could be made out."""

    ships: list[Ship] = []
    columns: list[ColumnReading] = []
    faults: list[Finding] = []
    doubts: list[Finding] = []  # choices that were made, and that the GM may want otherwise
    sheets: list[str] = []  # those that hold ships
    sheet: str = ""
    has_hidden_rows: bool = False
    game: str = TWELVE_ACTIONS  # whose stat blocks these are
