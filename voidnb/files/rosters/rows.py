"""From a sheet's rows to ships. Whatever is wrong is named by its row, column and value."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from voidnb.files.words import NOTHING, same_sides
from voidnb.rules import limits
from voidnb.rules.errors import plain, remedy
from voidnb.rules.ships import ROLES, Ship, Weapon

from .cells import PARTS, CellReader, is_unticked
from .columns import NAME, NOTES, Columns
from .findings import Finding, HiddenRows, Roster
from .groups import SIDE, is_aside, repeats, shared_sides, without_titles
from .headings import BANDS, DIALECTS, Column
from .sheets import Sheet, is_blank

Given = dict[str, Any]


class ShipRows:
    """What one row says, or several rows about one ship."""

    def __init__(self, where: str) -> None:
        self.where = where
        self.fields: Given = {}
        self.values: Given = {}
        self.notes: list[str] = []
        self.parts: list[Any] = []  # weapons and officers
        self.is_faulty = False

    def join(self, more: "ShipRows") -> None:
        """Take a further row's weapons or officers. What else it says is about them, and is kept as notes."""
        values = [f"{name}: {value}" for name, value in more.values.items() if self.values.get(name) != value]
        about = f"{more.parts[0].name}, " if more.parts else ""
        self.notes += [about + line for line in (*values, *more.notes) if line not in self.notes]
        self.parts += more.parts

    def ship(self, armoury: Mapping[str, Weapon]) -> Ship:
        own = _with_pools(self.fields)
        fields = (own.pop("stock").given() if "stock" in own else {}) | own
        for name, cls in PARTS.items():
            parts: list[Any] = [*own.get(f"{name}s", ()), *(p for p in self.parts if isinstance(p, cls))]
            if parts:
                fields[f"{name}s"] = _told_apart(parts, armoury) if cls is Weapon else parts
        if self.values:
            fields["values"] = {**own.get("values", {}), **self.values}
        if self.notes:
            fields["notes"] = "\n".join(self.notes)
        if missing := [name for name in ("hull", "speed") if name not in fields]:
            raise ValueError(
                f"{fields['name']!r} has no {' or '.join(missing)}. "
                "Fill that in, or start the row with # if it is not a ship."
            )
        return Ship(**fields)


def _with_pools(fields: Given) -> Given:
    rest = {name: value for name, value in fields.items() if name not in ROLES}
    pools = {role: fields[role] for role in ROLES if role in fields}
    return rest | {"pools": {**rest.get("pools", {}), **pools}} if pools else rest


def _told_apart(weapons: list[Weapon], armoury: Mapping[str, Weapon]) -> list[Weapon]:
    """Weapons with what the armoury says of them. Two of a name gain their arcs, or else a number."""
    weapons = [
        armoury[plain(gun.name)].but(**gun.given()) if plain(gun.name) in armoury else gun for gun in weapons
    ]
    names, placed = Counter(gun.name for gun in weapons), Counter((gun.name, gun.arcs) for gun in weapons)
    seen = Counter[str]()
    for index, gun in enumerate(weapons):
        if names[gun.name] > 1:
            seen[gun.name] += 1
            by_arc = (gun.mount or len(gun.arcs) == 1) and placed[gun.name, gun.arcs] == 1
            weapons[index] = gun.but(
                name=f"{gun.name} {f'({gun.mount or gun.arcs[0]})' if by_arc else seen[gun.name]}"
            )
    return weapons


class Fleet:
    """The ships of one sheet, to which other sheets add weapons and officers."""

    def __init__(
        self, roster: Roster, choices: Mapping[str, object], hidden_rows: HiddenRows, side: str | None
    ) -> None:
        self.roster, self.choices, self.hidden_rows = roster, choices, hidden_rows
        self.side = side  # for ships that have none
        self.entries: dict[str, ShipRows] = {}
        self.armoury: dict[str, Weapon] = {}  # from a list of weapons that names no ships
        self.elsewhere: set[str] = set()  # ships that are left out, or on another sheet
        self.is_whole = True  # whether the ships have every column that they need

    def fault(self, where: str, text: object, argument: str = "") -> None:
        self.roster.faults.append(Finding(where, str(text), argument))

    def ships(self) -> list[Ship]:
        ships = []
        for entry in self.entries.values() if self.is_whole else ():
            try:
                ships.append(entry.ship(self.armoury))
            except ValueError as error:
                if not entry.is_faulty:
                    self.fault(entry.where, error)
        return same_sides(ships)


class SheetReader:
    def __init__(self, fleet: Fleet, sheet: Sheet, top: int, part: str | None = None) -> None:
        self.fleet, self.sheet, self.part = fleet, sheet, part
        names = {*fleet.entries, *fleet.elsewhere}
        self.top, headings = sheet.rows[top]
        rows = [
            (n, row)
            for n, row in sheet.rows[top + 1 :]
            if not (repeats(row, headings) or is_aside(row, names))
        ]
        self.rows, self.titles = without_titles(sheet, top, rows)
        hidden = {number for number, _ in self.rows} & sheet.hidden_rows
        fleet.roster.has_hidden_rows |= bool(hidden)
        self.hidden, self.omitted = hidden, hidden if fleet.hidden_rows == "omit" else set()
        kept = [row for row in self.rows if row[0] not in self.omitted]
        self.readings = Columns(sheet, part, sheet.rows[top], kept, fleet.roster).decide(fleet.choices)
        self.columns = [each.column for each in self.readings]
        headed = (pair for _, row in kept for pair in zip(self.columns, row, strict=False))
        self.cells = CellReader(
            ((column, cell) for column, cell in headed if column), sheet.has_semicolons, fleet.roster.game
        )
        self.last: ShipRows | None = None

    def _where(self, number: int) -> str:
        return (f"sheet {self.sheet.name!r}, " if self.sheet.name else "") + self.sheet.row_name(number)

    def _text(self, row: list[Any], column: Column) -> str:
        index = self.columns.index(column) if column in self.columns else len(row)
        return " ".join(str(row[index]).split()) if index < len(row) else ""

    def read(self) -> None:
        is_armoury = self.part == "weapon" and NAME not in self.columns
        is_whole = is_armoury or self._has_columns()
        for number, (index, title) in self.titles.items():
            if self.columns[index : index + 1] == [NAME] and number not in self.sheet.hidden_rows:
                text = f"{title!r:.80} stands alone, so it is taken for a section's title."
                self.fleet.roster.doubts.append(Finding(self._where(number), text))
        sides = {} if self.part else self._sides()
        for number, row in self.rows:
            if number in self.omitted:
                self._omit(number, self._text(row, NAME))
                continue
            entry = self._entry(number, row)
            if is_armoury:
                self.fleet.armoury |= {plain(gun.name): gun for gun in entry.parts if isinstance(gun, Weapon)}
            elif is_whole:
                try:
                    if self._place(entry):
                        entry.fields |= {"side": sides[number]} if number in sides else {}
                        if number in self.hidden and self.fleet.hidden_rows == "hide":
                            entry.fields["hidden"] = True
                except ValueError as error:
                    self.last = entry
                    if not entry.is_faulty:
                        self.fleet.fault(entry.where, error)

    def _has_columns(self) -> bool:
        present = {column.field for column in self.columns if column and column.owner == "ship"}
        wanted = ("name",) if self.part or "stock" in present else ("name", "hull", "speed")
        if missing := [("ship" if self.part else name) for name in wanted if name not in present]:
            text = f"no column is headed {' or '.join(map(repr, missing))}. Add one, or say which it is."
            self.fleet.fault(self._where(self.top), text)
            self.fleet.is_whole &= bool(self.part)
        return not missing

    def _sides(self) -> dict[int, str]:
        firsts = {self._text(row, NAME): (number, row) for number, row in reversed(self.rows)}
        ships = sorted((number, name, row) for name, (number, row) in firsts.items() if name)
        written = {number: self._text(row, SIDE) or None for number, _, row in ships}
        sides = shared_sides(written, self.titles, self.columns.index(SIDE) if SIDE in self.columns else None)
        sides = {number: side for number, side in sides.items() if side.casefold() not in NOTHING}
        if any(written.values()) or sides:
            blanks: dict[str | None, list[str]] = {}
            for number, name, _ in ships:
                if not written[number] and number not in self.omitted:
                    blanks.setdefault(sides.get(number), []).append(name)
            for side, names in blanks.items():
                listed = ", ".join(names[:5]) + " and more" * (len(names) > 5)
                result = f"it is taken to be {side}, as above" if side else "each is a side of its own"
                if side or not self.fleet.side:
                    self.fleet.roster.doubts.append(
                        Finding("", f"no side is given for {listed}, so {result}.")
                    )
        return sides

    def _omit(self, number: int, name: str) -> None:
        if name:
            # The rows below it that add its weapons must not arm the ship above.
            self.last = self.fleet.entries.get(name) or ShipRows("")
            self.fleet.elsewhere.add(name)
        text = "it is hidden in the spreadsheet, so it is left out."
        self.fleet.roster.doubts.append(Finding(self._where(number), text, "hidden_rows='show'"))

    def _entry(self, number: int, row: list[Any]) -> ShipRows:
        entry = ShipRows(self._where(number))
        name = self._text(row, NAME)
        is_further = not name or name in self.fleet.entries
        parts: dict[tuple[int, str], Given] = {}
        for index, cell in enumerate(row):
            column = self.columns[index] if index < len(self.columns) else None
            if column is None or is_blank(cell):
                continue
            if is_unticked(cell) and column.field != "name" and (is_further or column.owner in PARTS):
                continue
            try:
                given = self.cells.read(column, cell)
                if column.owner in PARTS:
                    _add_once(parts.setdefault(column.slot, {}), given)
                elif column.owner == "secret":
                    entry.notes += (f"{heading}: {text}" for heading, text in given.items())
                elif column == NOTES:
                    entry.notes += given.values()
                else:
                    (entry.values if column.owner == "own" else entry.fields).update(given)
            except ValueError as error:
                entry.is_faulty = True
                place = self.sheet.column_name(index + 1, self.readings[index].heading)
                self.fleet.fault(f"{entry.where}, {place}", error)
        for (_, part), given in sorted(parts.items()):
            try:
                entry.parts += _made(part, given, self.fleet.roster.game)
            except ValueError as error:
                self.fleet.fault(entry.where, error)
                entry.is_faulty = True
        return entry

    def _place(self, entry: ShipRows) -> bool:
        """Add a row to the ship that it is about. Say whether it starts one."""
        entries, name = self.fleet.entries, entry.fields.get("name")
        if not (entry.fields or entry.parts or entry.values or entry.notes):
            return False
        ship = self.last if name is None else entries.get(name)
        if (
            ship
            and (entry.parts or self.part or not entry.fields)
            and entry.fields.items() <= ship.fields.items()
        ):
            if self.part and not entry.parts:
                raise ValueError(f"this row names no {self.part}. Fill that in, or remove the row.")
            ship.join(entry)
            self.last = ship
            return False
        if name is None:
            raise ValueError(
                "this ship has no name. Fill that in, or leave only a weapon or an officer on the row, "
                "to add it to the ship above."
            )
        self.last = entry
        if name in self.fleet.elsewhere and (self.part or entry.fields.keys() == {"name"}):
            return False
        if self.part:
            raise ValueError(f"no ship is named {name!r}. {remedy(name, entries)}")
        if ship:
            raise ValueError(f"{name!r} is on {ship.where} too. Rename one, say to '{name} II'.")
        entries[name] = entry
        if len(entries) == limits.UNITS + 1:
            raise ValueError(f"there are more than the limit of {limits.UNITS:,} ships. Split the roster.")
        return True


def _add_once(part: Given, given: Given) -> None:
    for name, value in given.items():
        if part.setdefault(name, value) != value and not (name == "ap" and part[name] == -value):
            raise ValueError(f"{name} is given as both {part[name]} and {value}. Keep one.")


def _made(part: str, given: Given, game: str) -> list[Any]:
    """A weapon or an officer, unless it is only a "none" or a dash, perhaps with noughts beside it."""
    is_nameless = str(given.get("name", "")).casefold() in NOTHING
    if is_nameless and not any(value for name, value in given.items() if name != "name"):
        return []
    if "name" not in given:
        raise ValueError(f"a {part} has {next(iter(given))}, but no name. Fill that in.")
    if bands := [given.pop(band) for band in BANDS if band in given]:
        given["range"] = bands
    if skills := {skill: given.pop(skill) for skill in DIALECTS[game].skills if skill in given}:
        given["skills"] = {**given.get("skills", {}), **skills}
    if part == "weapon" and len(given) > 1:
        given = DIALECTS[game].guesses(given) | given
    return [PARTS[part](**_with_pools(given))]
