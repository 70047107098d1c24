"""A roster's file, once it is opened: which of its sheets hold what, and the ships that they make."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from msgspec import Struct

from voidnb.files.disk import check_size
from voidnb.files.void import SUFFIXES, loads
from voidnb.files.words import same_sides
from voidnb.rules.errors import plain, remedy
from voidnb.rules.ships import Ship

from .cells import PARTS
from .findings import Finding, HiddenRows, Roster
from .foundry import read_actors
from .headings import STAND_INS, game_of, known_column, word_of
from .rows import Fleet, SheetReader
from .sheets import LARGEST, Sheet, from_text
from .workbooks import READERS, from_workbook

ENDINGS = (".csv", ".tsv", ".txt", ".json", *READERS, *SUFFIXES)
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "windows-1252": "Western European (Windows)",
    "mac-roman": "Western European (Macintosh)",
    "cp850": "Western European (MS-DOS)",
    "windows-1250": "Central European (Windows)",
    "windows-1251": "Cyrillic (Windows)",
    "windows-1253": "Greek (Windows)",
    "windows-1254": "Turkish (Windows)",
    "windows-1257": "Baltic (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese (GB 18030)",
    "big5": "Chinese (Big5)",
    "cp949": "Korean (Windows)",
}


class Book(Struct):
    sheets: list[Sheet] = []
    ships: list[Ship] = []  # a scenario's, which need no reading
    encoding: str = ""  # of a text file
    is_guess: bool = False  # whether another encoding might be the right one
    doubts: list[Finding] = []  # about its `ships`

    def read(
        self,
        sheet: str | None = None,
        columns: Mapping[str, object] | None = None,
        hidden_rows: HiddenRows = "omit",
        side: str | None = None,
    ) -> Roster:
        """The ships, and all that is wrong or in doubt. Only a bad argument raises an error."""
        if hidden_rows not in get_args(HiddenRows):
            raise ValueError(f"hidden_rows cannot be {hidden_rows!r:.80}. {remedy('', get_args(HiddenRows))}")
        if not isinstance(columns := columns or {}, Mapping):
            raise ValueError("give columns as headings with their meanings, such as {'Twist': 'shown'}.")
        roster = Roster(list(self.ships), doubts=list(self.doubts))
        if self.ships:
            roster.game = self.ships[0].game.name
        if self.is_guess:
            roster.doubts.append(self._doubt_of_encoding())
        if not self.ships and (chosen := self._choose(sheet, roster)):
            self._read_fleet(Fleet(roster, columns, hidden_rows, side), chosen)
        if side is not None:
            joined = [ship if "side" in ship.given() else ship.but(side=side) for ship in roster.ships]
            roster.ships = same_sides(joined)
        return roster

    def _doubt_of_encoding(self) -> Finding:
        cells = (cell for _, row in self.sheets[0].rows for cell in row if not cell.isascii())
        name = ENCODINGS.get(self.encoding, self.encoding)
        text = f"its letters were read as {name}, which gives {next(cells, '')!r:.60}. "
        return Finding("", text + "If that is wrong, choose another encoding.", "encoding='mac-roman'")

    def _choose(self, name: str | None, roster: Roster) -> Sheet | None:
        fleets = [each for each in self.sheets if _holds(each) == "ship"]
        roster.sheets = [each.name for each in fleets if each.name]
        if name is None:
            likely = [each for each in fleets if not each.hidden]
        else:
            likely = [each for each in self.sheets if each.name == name]
            likely = likely or [each for each in self.sheets if plain(each.name) == plain(str(name))][:1]
            if not likely:
                raise ValueError(f"it has no sheet named {name!r:.80}. {remedy(name, roster.sheets)}")
        if len(likely) == 1 and likely[0].heading_row() is not None:
            roster.sheet = likely[0].name
            return likely[0]
        if name is None and fleets:
            names = " and ".join(repr(each.name) for each in likely or fleets)
            cause = (
                f"sheets {names} each look like a roster" if likely else f"its ships are hidden, on {names}"
            )
            fault = Finding("", f"{cause}. Pick a sheet.", f"sheet={(likely or fleets)[0].name!r}")
        else:
            fault = Finding(
                "",
                "there is no row of headings. Start with one such as name, hull, speed, "
                "and put each ship on a row below it, as the template does.",
            )
        roster.faults.append(fault)
        return None

    def _read_fleet(self, fleet: Fleet, chosen: Sheet) -> None:
        roster = fleet.roster
        sheets = [chosen, *(each for each in self.sheets if _holds(each) in PARTS)]
        roster.game = game_of(cell for each in sheets for cell in each.rows[each.heading_row() or 0][1])
        SheetReader(fleet, chosen, chosen.heading_row() or 0).read()
        others = [(each, _holds(each)) for each in self.sheets if each is not chosen and each.rows]
        rows = (row for each, holds in others if holds == "ship" for _, row in each.rows)
        fleet.elsewhere |= {" ".join(str(cell).split()) for row in rows for cell in row}
        for each, holds in others if fleet.is_whole else ():
            where = f"sheet {each.name!r}"
            if holds in PARTS:
                SheetReader(fleet, each, each.heading_row() or 0, holds).read()
                if each.hidden:
                    text = f"it is hidden, but the rules need its {holds}s, so players can see them."
                    roster.doubts.append(Finding(where, text))
            elif holds is None:
                text = "it has no headings for ships, weapons or officers, so it is not read."
                roster.doubts.append(Finding(where, text))
            elif each.hidden and not chosen.hidden:
                text = "it is hidden, so its ships are left out."
                roster.doubts.append(Finding(where, text, f"sheet={each.name!r}"))
        roster.ships = fleet.ships()
        if not (roster.ships or roster.faults):
            fleet.fault("", "it has headings, but no ships. Add a row for each ship.")


def _holds(sheet: Sheet) -> str | None:
    """Whether a sheet lists ships, weapons or officers, by its headings or else by its name."""
    if (top := sheet.heading_row()) is None:
        return None
    if not sheet.name:
        return "ship"
    headings = list(map(str, sheet.rows[top][1]))
    columns = [column for column in map(known_column, headings) if column]
    fields = {column.field for column in columns if column.owner == "ship"}
    owners: list[str] = [column.owner for column in columns]
    if (named := plain(sheet.name).removesuffix("s")) in PARTS:
        return named
    if fields & {"hull", "speed", "stock"}:
        return "ship"
    if "weapon" in owners or "officer" in owners:
        return max(PARTS, key=owners.count)
    has_ship = any(STAND_INS.get(word_of(heading)) == "name" for heading in headings)
    has_skills = "pilot" in fields or any(column.is_dice for column in columns)
    return "officer" if has_ship and "name" in fields and has_skills else "ship"


def open_book(data: bytes, name: str, encoding: str | None = None) -> Book:
    """The book in a file's contents. Its errors name the file."""
    check_size(len(data), LARGEST, name)
    data, suffix = bytes(data), Path(name).suffix.lower()
    try:
        if suffix in (".xls", ".xlsb", ".numbers"):
            raise ValueError(f"voidnb does not read {suffix} files. Save it as .xlsx, .ods or .csv.")
        if suffix in READERS:
            return Book([sheet.upright() for sheet in from_workbook(data, suffix)])
        text, used = _decoded(data, encoding)
        if suffix == ".json":
            ships, doubts = read_actors(text)
            return Book(ships=ships, doubts=doubts)
        if suffix not in SUFFIXES:
            is_guess = not (encoding or used.startswith("utf") or text.isascii())
            return Book([from_text(text).upright()], encoding=used, is_guess=is_guess)
    except ValueError as error:
        raise ValueError(f"{name}{',' if str(error).startswith('row ') else ':'} {error}") from None
    battle = loads(text if encoding else data, name)
    return Book(ships=list(battle.history.ships_in(battle.position)))


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    if encoding is None:
        from bs4 import UnicodeDammit

        found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
        used = re.sub("-?[lb]e$", "", found.original_encoding or "utf-8")
        return (data and found.unicode_markup) or "", used
    try:
        return data.decode(str(encoding)).removeprefix("\ufeff"), encoding
    except LookupError:
        raise ValueError(f"there is no encoding {encoding!r:.80}. {remedy(encoding, ENCODINGS)}") from None
    except UnicodeError:
        raise ValueError(
            f"its letters are not {ENCODINGS.get(encoding, encoding)}. Choose another."
        ) from None
