"""Ships as a spreadsheet, one to a row, that reads back the same."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voidnb.battle.perspective import Perspective
from voidnb.battle.report import Status
from voidnb.files.disk import FileInTheWay, FilePath, as_path, is_file, read_bytes, replace_file
from voidnb.files.words import NOTHING
from voidnb.rules.fields import Checked, fields_of
from voidnb.rules.game import SHIP_FIELDS, SHIP_MARKS
from voidnb.rules.kinds import Many, Nested, OneOf
from voidnb.rules.limits import UNITS
from voidnb.rules.ships import ROLES, Officer, Ship, Weapon

from .columns import LEAST_PERCENTAGE, own_heading
from .headings import OWN, game_of, known_column
from .sheets import FORMULA, LARGEST

if TYPE_CHECKING:
    import pandas as pd

Fleet = Iterable[Ship | Status] | Ship | Perspective

EXAMPLES = (
    Ship(
        "Ardent Vow", "frigate", 8, "Navy", 20, 45, 3, 12, 14, 7, {"gunnery": 9},
        (
            Weapon("Macrocannon", 13, 3, (4, 8, 12), ("port", "starboard")),
            Weapon("Prow lance", 14, 2, (3, 6, 9), ("fore",), ap=2),
        ),
        x=-6, y=-2, heading=45, officers=(Officer("Helm", 55),), values={"Morale": 98},
        notes="Only name, hull and speed are needed. Players see your own numbers, but not your text.",
    ),
    Ship(
        "Gutrippa", "raider", 6, "Orks", 5, 30, 2, 11, 18, 6,
        weapons=(Weapon("Gunz", 13, 4, (3, 6, 9)),), x=8, y=6, heading=225, hidden=True,
        notes="A weapon with no arcs fires all round.",
    ),
)  # fmt: skip


def _ships(fleet: Fleet) -> list[Ship]:
    listed = (
        fleet.ships if isinstance(fleet, Perspective) else fleet if isinstance(fleet, Iterable) else [fleet]
    )
    try:
        made = [ship.as_ship() if isinstance(ship, Status) else ship for ship in listed]
        return list(Many(Nested(Ship), UNITS).read(made))
    except ValueError as error:
        raise ValueError(f"ships: {error}") from None


def _cells(part: Checked, prefix: str = "") -> dict[str, Any]:
    """A ship's, weapon's or officer's cells, under their headings."""
    cells: dict[str, Any] = {}
    for name, value in part.to_plain().items():
        if name == "pools":
            cells |= {prefix + role: dice for role, dice in value.items()}
        elif name == "skills":
            cells[prefix + name] = "; ".join(f"{skill}: {number}" for skill, number in value.items())
        elif name == "values":
            cells |= {OWN + key: item for key, item in value.items()}
        elif name == "traits":
            # A semicolon tells the reader that commas, and a lone "none", are the trait's own.
            cells[name] = "; ".join(value) + ";" * (
                len(value) == 1 and ("," in value[0] or value[0].casefold() in NOTHING)
            )
        elif name in ("weapons", "officers"):
            for number, each in enumerate(getattr(part, name), 1):
                cells |= _cells(each, f"{name[:-1]} {number} ")
        else:
            # A spreadsheet takes 4/8/12 for a date, so a range has semicolons like any other list.
            heading = prefix.strip() if prefix and name == "name" else prefix + name
            cells[heading] = "; ".join(map(str, value)) if isinstance(value, list) else value
    return cells


def _place(heading: str) -> tuple[int, ...]:
    """Where a column goes: the ship's own, then its weapons, its officers, the GM's values and notes."""
    ship = [name for name in fields_of(Ship) if name != "notes"]
    ship[ship.index("pools") : ship.index("pools")] = ROLES
    ship.insert(2, ship.pop(ship.index("side")))
    if heading in ship:
        return 0, ship.index(heading)
    part, number, field = [*heading.split(" ", 2), "", "name"][:3]
    fields = {
        "weapon": [*fields_of(Weapon)],
        "officer": ["name", "pilot", *ROLES, "wrath", "fate", "skills"],
    }.get(part, [])
    if number.isdecimal() and (field or "name") in fields:
        return 1 + (part == "officer"), int(number), fields.index(field or "name")
    return (3 + (heading == "notes"),)


def _heading(name: str, cells: list[Any], game: str) -> str:
    """A heading under which these cells cannot be taken for anything else."""
    if name.startswith(OWN):
        return own_heading(name.removeprefix(OWN), cells, game)
    is_dice = (column := known_column(name)) and column.is_dice
    return f"{name} (dice)" if is_dice and max(cells) >= LEAST_PERCENTAGE else name


def _grid(fleet: Fleet) -> tuple[list[str], list[list[Any]]]:
    ships = [_cells(ship) for ship in _ships(fleet)]
    used = dict.fromkeys(name for cells in (("name", "hull", "speed"), *ships) for name in cells)
    if "wounds" in used:
        used["max_wounds"] = None  # without it, the reader cannot tell which is meant
    games = {SHIP_FIELDS.get(name) for name in used}
    used |= {mark: None for mark, game in SHIP_MARKS.items() if game in games}  # so that they are recognised
    for cells in ships if "side" in used else ():
        cells.setdefault("side", cells["name"])  # a blank would join the side above
    names = sorted(used, key=_place)
    game = game_of(names)
    headings = [_heading(name, [cells[name] for cells in ships if name in cells], game) for name in names]
    return headings, [[cells.get(name) for name in names] for cells in ships]


def ships_table(ships: Fleet) -> "pd.DataFrame":
    """Ships, or a battle's ships as they stand, as a DataFrame that `read_ships` takes back."""
    import pandas as pd

    headings, rows = _grid(ships)
    return pd.DataFrame(rows, columns=headings).convert_dtypes()


def roster_bytes(ships: Fleet, suffix: str = ".xlsx") -> bytes:
    """The contents of a `.csv`, `.tsv` or `.xlsx` file of these ships."""
    if suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        raise ValueError(f"A roster's name cannot end in {suffix!r:.40}. End it in .xlsx, .csv or .tsv.")
    headings, rows = _grid(ships)
    if suffix.lower() == ".xlsx":
        return _workbook(headings, rows)
    text = io.StringIO()
    csv.writer(text, delimiter="," if suffix.lower() == ".csv" else "\t").writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in (headings, *rows)
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _workbook(headings: list[str], rows: list[list[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Ships", "B2"
    for index, column in enumerate(zip(headings, *rows, strict=True), 1):
        heading, letter = column[0], get_column_letter(index)
        sheet.column_dimensions[letter].width = min(40, 3 + max(len(str(value or "")) for value in column))
        is_range = heading.startswith("weapon") and heading.endswith("range")
        if is_range:
            sheet.column_dimensions[letter].number_format = "@"  # text, so that 4/8/12 is no date
        for row, value in enumerate(column, 1):
            if value is not None:
                cell = sheet.cell(row, index, value)
                if isinstance(value, str):
                    cell.data_type = "s"  # never a formula
                    if is_range or FORMULA.match(value):
                        cell.number_format = "@"
        sheet.cell(1, index).font = Font(bold=True)
        if heading in fields_of(Ship) and isinstance(kind := fields_of(Ship)[heading].kind, OneOf):
            menu = DataValidation("list", f'"{",".join(kind.options)}"', allow_blank=True)
            menu.add(f"{letter}2:{letter}{UNITS + 1}")
            sheet.add_data_validation(menu)
    book.save(file := io.BytesIO())
    return file.getvalue()


def write_ships(ships: Fleet, path: FilePath, overwrite: bool = False) -> Path:
    """Write ships, or a battle's ships as they stand, to a `.xlsx`, `.csv` or `.tsv` file."""
    path = as_path(path)
    data = roster_bytes(ships, path.suffix)
    if not overwrite and is_file(path) and read_bytes(path, LARGEST) != data:
        raise FileInTheWay(path, f"{path.name} already exists.")
    replace_file(path, data)
    return path


def roster_template(path: FilePath = "roster.xlsx", overwrite: bool = False) -> Path:
    """Write a spreadsheet with two ships in it, to fill with your own."""
    return write_ships(EXAMPLES, path, overwrite)
