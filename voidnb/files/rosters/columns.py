"""What each column of a sheet is taken for: by the GM's choice, else by its heading and its cells."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from voidnb.files.words import NOTHING
from voidnb.rules.errors import plain, remedy

from .cells import PARTS, CellReader
from .findings import IGNORE, SECRET, SHOWN, ColumnReading, Finding, Roster
from .headings import DIALECTS, STAND_INS, Column, fields_for, known_column, near_miss, word_of
from .sheets import Row, Sheet, is_blank

NAME, NOTES = Column("ship", "name"), Column("ship", "notes")
LEAST_PERCENTAGE = 30  # so many are more likely a d100 game's figure than a pool of dice

_MARKED = re.compile(r"(?i)(own|gm)\s*:\s*(.+)")
_UNHEADED = re.compile(r"Unnamed: [0-9]+")  # as pandas heads it
_PRIVATE = re.compile(r"(?i)\b([gd]m|secrets?|private|hidden)\b")
_FIGURE = re.compile(r"(?i)[+\-−]?([0-9]+([.,][0-9]+)*|[.,][0-9]+)(e[+-]?[0-9]+)?\s?%?|true|false")
_WORDS = [Column("ship", field) for field in ("power", "shields", "hangar")]  # numbers in other games
_GUNS = ("weapons", "gun", "guns", "armament", "armaments")
_MOUNTS = ("location", "facing", "position", "slot")
# A ship that lacks one of these fights wrongly and gives no sign of it. Each has words that may mean it.
_TELLING = {
    Column("weapon", "arcs"): "",
    Column("weapon", "range"): "",
    Column("weapon", "damage"): "damage|dmg",
    Column("weapon", "ed"): "ed|extra|bonus damage",
    Column("weapon", "ap"): "ap|pen|piercing|penetration",
    Column("ship", "pilot"): "pilot|helm",
    Column("ship", "defence"): "defen[cs]e",
    Column("ship", "resilience"): "resilience",
    Column("ship", "manoeuvrability"): r"mano?euv\w+",
    Column("ship", "max_wounds"): "wounds",
}


def _are_figures(cells: list[Any]) -> bool:
    return all(isinstance(cell, int | float) or _FIGURE.fullmatch(str(cell)[:100]) for cell in cells)


def _may_mean(heading: str, column: Column) -> bool:
    return bool(re.search(rf"(?i)\b({_TELLING[column]})\b", heading.replace("_", " ")))


def own_heading(name: str, cells: list[Any], game: str) -> str:
    """The heading under which an own value reads back as one that players see."""
    word = word_of(name)
    is_ours = known_column(name, game) or near_miss(name, game) or word in (*STAND_INS, *_GUNS)
    is_ours = is_ours or any(word in dialect.telling for dialect in DIALECTS.values())
    is_like_ours = any(_may_mean(name, column) for column, words in _TELLING.items() if words)
    is_marked = _MARKED.fullmatch(name) or _UNHEADED.fullmatch(name) or _PRIVATE.search(name)
    is_text = any(isinstance(cell, str) for cell in cells)
    return f"own: {name}" if is_ours or is_like_ours or is_marked or is_text else name


def meaning_of(word: object, heading: str, game: str) -> Column | None:
    """The column that the GM chose, by a heading of ours or as shown, secret or ignored."""
    choices = {SHOWN: Column("own", heading), SECRET: Column("secret", heading), IGNORE: None}
    if plain(str(word)) in choices:
        return choices[plain(str(word))]
    if column := known_column(str(word), game):
        return column
    known = [*choices, *fields_for("ship", game), "weapon", *fields_for("weapon", game), "officer"]
    raise ValueError(f"column {heading!r:.80} cannot be taken for {word!r:.80}. {remedy(word, known)}")


class Columns:
    """Decides one sheet's columns, and adds them to the roster with their faults and doubts."""

    def __init__(self, sheet: Sheet, part: str | None, top: Row, rows: list[Row], roster: Roster) -> None:
        self.sheet, self.part, self.roster, self.top = sheet, part, roster, top[0]
        self.game = roster.game
        self.reader = CellReader((), sheet.has_semicolons, self.game)
        self.readings: list[ColumnReading] = []
        self.cells: list[list[Any]] = []
        for first, *below in zip_longest(top[1], *(cells for _, cells in rows), fillvalue=""):
            heading = "" if _UNHEADED.fullmatch(str(first)) else " ".join(str(first).split())
            cells = [cell for cell in below if not is_blank(cell) and str(cell).casefold() not in NOTHING]
            examples = list(dict.fromkeys(str(cell)[:40] for cell in cells))[:3]
            self.cells.append(cells)
            self.readings.append(ColumnReading("", heading, examples, game=self.game))
        uses = Counter(plain(each.heading) for each in self.readings)
        for number, each in enumerate(self.readings, 1):
            is_unique = plain(each.heading) and uses[plain(each.heading)] == 1
            each.key = f"{sheet.name}!" * bool(part) + (
                each.heading if is_unique else sheet.column_name(number)
            )
        self.chosen: set[int] = set()

    def decide(self, choices: Mapping[str, object]) -> list[ColumnReading]:
        chosen = {str(key).casefold(): word for key, word in choices.items()}
        for index, each in enumerate(self.readings):
            if (key := each.key.casefold()) in chosen:
                each.column = meaning_of(chosen[key], self._label(index), self.game)
                self.chosen.add(index)
            else:
                each.column = self._by_heading(index)
        if DIALECTS[self.game].headings:
            self._in_dialect()
        for index in sorted(range(len(self.readings)), key=self._precedence):
            if index not in self.chosen:
                self._by_cells(index)
        self._number_repeats()
        self._check()
        self.roster.columns += (
            each for each, cells in zip(self.readings, self.cells, strict=True) if cells or each.heading
        )
        return self.readings

    def _in_dialect(self) -> None:
        """Settle the headings that a game's own stat blocks use for two things."""
        for index, each in enumerate(self.readings):
            others = {r.column.field for r in self.readings if r.column and r is not each}
            word = word_of(each.heading)
            meant = DIALECTS[self.game].field_by_cells(re.sub("[0-9]", "", word), self.cells[index], others)
            if index in self.chosen:
                continue
            if meant:
                each.column = known_column(meant + re.sub("[^0-9]", "", word), self.game)
            elif each.column in _WORDS and self.cells[index] and _are_figures(self.cells[index]):
                each.column = Column("own", each.heading)
        if self._has("weapon", "damage") and not self._has("weapon", "kind"):
            self.roster.doubts.append(Finding("", DIALECTS[self.game].no_kind))

    def _precedence(self, index: int) -> tuple[bool, bool]:
        """What is in sight stands in first, and a Type of "Frigate" before a Class of "Sword"."""
        is_hull = STAND_INS.get(word_of(self.readings[index].heading)) == "hull"
        return self._is_hidden(index), is_hull and not self.reader.fits(
            Column("ship", "hull"), self.cells[index]
        )

    def _label(self, index: int) -> str:
        heading = self.readings[index].heading
        marked = _MARKED.fullmatch(heading)
        return marked[2] if marked else heading or self.sheet.column_name(index + 1).title()

    def _is_hidden(self, index: int) -> bool:
        return index + 1 in self.sheet.hidden_columns

    def _has(self, owner: str, field: str) -> bool:
        return any(c and (c.owner, c.field) == (owner, field) for c in (r.column for r in self.readings))

    def _by_heading(self, index: int) -> Column | None:
        heading = self.readings[index].heading
        if marked := _MARKED.fullmatch(heading):
            return Column("own" if marked[1].casefold() == "own" else "secret", marked[2])
        column = known_column(heading, self.game)
        if self.part and column and column.owner == "ship":
            # Here "name" and "pilot" are the weapon's or the officer's, unless those have another column.
            is_named = any(word_of(each.heading) in (self.part, f"{self.part}name") for each in self.readings)
            if column == NAME and is_named:
                return column
            return known_column(f"{self.part} {heading}", self.game)
        return column

    def _by_cells(self, index: int) -> None:
        each, cells = self.readings[index], self.cells[index]
        column, is_hidden = each.column, self._is_hidden(index)
        if column is None:
            self._unknown(index)
        elif self.sheet.hidden and column.owner == "own":
            self._keep_secret(index, "Its sheet is hidden")
        elif is_hidden and (column.owner == "own" or self._is_kept_back(index, column)):
            self._keep_secret(index, "It is hidden in the spreadsheet")
        elif column == Column("ship", "weapons") and self._has("weapon", "damage"):
            each.column = Column("weapon", "name")
        elif column.is_dice and not re.search("(?i)dice|pool", each.heading):
            self._check_dice(index, column)
        elif column in _WORDS and cells and _are_figures(cells):
            self._refuse(index, f"it holds numbers, and our {column.field} is a word.", SHOWN)
        if is_hidden and cells and each.audience in ("everyone", "side"):
            each.why = "It is hidden in the spreadsheet, but the rules need it"
            self._doubt(index, "so players can see it", SECRET)

    def _is_kept_back(self, index: int, column: Column) -> bool:
        """Whether a hidden column of ours holds words that a ship can do without, such as its true name."""
        in_sight = (each.heading for n, each in enumerate(self.readings) if not self._is_hidden(n))
        if column == NAME:
            return any(STAND_INS.get(word_of(heading)) == "name" for heading in in_sight)
        return column.owner == "ship" and column.field in ("traits", "values")

    def _stand_in(self, index: int) -> Column | None:
        word = word_of(self.readings[index].heading)
        is_corner = not (word or any(self.cells[:index]) or _are_figures(self.cells[index]))
        field = "name" if is_corner else STAND_INS.get(word)
        if field and not (self.part and field != "name"):
            rivals = [
                n
                for n, each in enumerate(self.readings)
                if each.column == Column("ship", field) or (field == "hull" and each.meaning == "stock")
            ]
            is_free = all(field == "name" and self._is_hidden(n) and n not in self.chosen for n in rivals)
            if (not rivals and field != "side") if self._is_hidden(index) else is_free:
                return Column("ship", field)
        if word in _GUNS and self._has("weapon", "damage") and not self._has("weapon", "name"):
            return Column("weapon", "name")
        arcs = Column("weapon", "arcs")
        return arcs if word in _MOUNTS and self._could_be(index, arcs) else None

    def _could_be(self, index: int, column: Column) -> bool:
        is_wanted = self._has("weapon", "damage") if column.owner == "weapon" else not self.part
        is_missing = not self._has(column.owner, column.field)
        is_wanted = is_wanted and column.field in fields_for(column.owner, self.game)
        return is_wanted and is_missing and self.reader.fits(column, self.cells[index])

    def _suspect(self, index: int) -> str | None:
        """The heading of ours that an unknown column may be meant for."""
        heading = self.readings[index].heading
        if (
            (near := near_miss(heading, self.game))
            and (meant := known_column(near, self.game))
            and meant != NOTES
        ):
            cells = self.cells[index][:50]  # a "Plot" of words is no slip for "pilot"
            if any(re.match(r"\W?[0-9]", str(cell)) or self.reader.fits(meant, [cell]) for cell in cells):
                return near
        for column, words in _TELLING.items():
            if (not words or _may_mean(heading, column)) and self._could_be(index, column):
                return column.field
        return None

    def _unknown(self, index: int) -> None:
        each, cells = self.readings[index], self.cells[index]
        if column := self._stand_in(index):
            each.column = column
        elif not cells:
            return
        elif self._is_hidden(index):
            self._keep_secret(index, "It is hidden in the spreadsheet")
        elif not each.heading:
            if not (_are_figures(cells) and (index == 0 or set(map(str, cells)) <= {"False", "FALSE"})):
                text = f"it has no heading, but holds {cells[0]!r:.80}."
                self._refuse(index, f"{text} A comma in a cell before it needs quotes.", IGNORE)
        elif near := self._suspect(index):
            self._refuse(index, f"no rule reads it. Did you mean {near.replace('_', ' ')!r}?", near)
        elif self.sheet.hidden:
            self._keep_secret(index, "Its sheet is hidden")
        elif self.part:
            self._keep_secret(index, f"No rule reads it from a sheet of {self.part}s")
        elif not _are_figures(cells):
            self._keep_secret(index, "It holds text that no rule reads")
        elif _PRIVATE.search(each.heading):
            self._keep_secret(index, "Its heading sounds private")
        else:
            each.column = Column("own", each.heading)

    def _check_dice(self, index: int, column: Column) -> None:
        each = self.readings[index]
        figures = [re.fullmatch(r"([0-9]{1,9})\s*(%?)", str(cell)) for cell in self.cells[index]]
        large = [bool(figure[2]) or int(figure[1]) >= LEAST_PERCENTAGE for figure in figures if figure]
        if large and all(large):
            is_shown = column.owner == "ship" and not (self._is_hidden(index) or self.sheet.hidden)
            each.column = Column("own" if is_shown and all(figures) else "secret", each.heading)
            each.why = "It holds percentages, not numbers of dice"
            self._doubt(index, "so it is kept, but no rule reads it", column.heading)
        elif any(large):
            self._refuse(index, "some of its cells look like dice, and some like percentages.", SHOWN)

    def _where(self, index: int) -> str:
        sheet = f"sheet {self.sheet.name!r}, " if self.sheet.name else ""
        return sheet + self.sheet.column_name(index + 1, self.readings[index].heading)

    def _argument(self, index: int, meaning: str) -> str:
        return f"columns={{{self.readings[index].key!r:.200}: {meaning!r}}}"

    def _keep_secret(self, index: int, why: str) -> None:
        each = self.readings[index]
        each.column, each.why = Column("secret", self._label(index)), why
        if self.cells[index] and not self.part:
            self._doubt(index, "so it goes into the GM's notes", SHOWN)

    def _doubt(self, index: int, result: str, otherwise: str) -> None:
        why = self.readings[index].why
        text = f"{why[0].lower()}{why[1:]}, {result}."
        self.roster.doubts.append(Finding(self._where(index), text, self._argument(index, otherwise)))

    def _refuse(self, index: int, text: str, likely: str) -> None:
        each = self.readings[index]
        each.column, each.in_doubt = None, True
        text += " Change its heading, or choose its meaning."
        self.roster.faults.append(Finding(self._where(index), text, self._argument(index, likely)))

    def _number_repeats(self) -> None:
        """Weapon, Damage, Range, Weapon, Damage, Range: each name starts another."""
        names = Counter[str]()
        for each in self.readings:
            if (column := each.column) and column.owner in PARTS and not column.number:
                names[column.owner] += column.field == "name"
                each.column = Column(column.owner, column.field, min(0, 1 - names[column.owner]))

    def _check(self) -> None:
        named = {c.slot for c in (each.column for each in self.readings) if c and c.field == "name"}
        first: dict[tuple[object, ...], int] = {}
        for index, each in sorted(enumerate(self.readings), key=lambda pair: pair[0] not in self.chosen):
            if (column := each.column) is None or each.audience == "gm":
                continue
            if (earlier := first.setdefault((column.slot, column.field), index)) != index:
                other = self.sheet.column_name(earlier + 1, self.readings[earlier].heading)
                self._refuse(index, f"it means the same as {other}.", IGNORE)
            elif column.owner in PARTS and column.slot not in named:
                wanted = Column(column.owner, "name", column.number).heading
                self._refuse(index, f"it belongs to {wanted!r}, but no column names that.", SHOWN)
        if not (self._has("ship", "max_wounds") or self._has("ship", "stock")):
            for index, each in enumerate(self.readings):
                if each.meaning == "wounds" and self._has("ship", "resilience") and index not in self.chosen:
                    text = "these would be Wounds already taken. Did you mean 'Max Wounds'?"
                    self._refuse(index, text, "max_wounds")
