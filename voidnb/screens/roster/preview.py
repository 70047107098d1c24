"""A roster as it was understood, to check and correct before its ships come in."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from voidnb.battle.words import capital, count
from voidnb.files.disk import FilePath, as_path, read_bytes
from voidnb.files.rosters import EXAMPLES, roster_bytes
from voidnb.files.rosters.books import ENCODINGS, ENDINGS, Book, open_book
from voidnb.files.rosters.findings import Finding, Roster
from voidnb.files.rosters.sheets import LARGEST
from voidnb.files.void import SUFFIXES
from voidnb.files.words import same_sides
from voidnb.plots.cards import card
from voidnb.rules.carrying import PLACING
from voidnb.rules.game import GAMES, TWELVE_ACTIONS
from voidnb.rules.ships import Ship
from voidnb.screens.base import (
    Child,
    Node,
    Screen,
    box,
    button,
    choice,
    column,
    download,
    entry,
    focus,
    html,
    notices,
    progress,
    row,
    say,
    text,
    upload,
)

from .columns import column_list

PAGE = 30  # ships, columns or faults that are listed before "Show more"
NEARBY = 6  # files offered from the folder
HIDDEN_ROWS = (("Leave them out", "omit"), ("Bring in as hidden ships", "hide"), ("Bring in", "show"))


def _renewed(old: Ship, new: Ship) -> Ship:
    """New statistics must not unmask, heal or move a ship, unless the roster says so."""
    kept = [
        *PLACING,
        "side",
        "wounds",
        "shields",
        "damaged",
        "notes",
        *["squadrons"] * (old.hangar == new.hangar),
    ]
    fields: dict[str, Any] = new.given() | new.game.harm_kept(old, new)
    return Ship(**{name: value for name, value in old.given().items() if name in kept} | fields)


class RosterPreview(Screen):
    """Opens a roster, and calls `take(ships, replace)` once the GM is content with it.

    `loaded` gives the ships that are there already. With `replace`, a ship takes the place of its namesake;
    without it, none has one. `take` may refuse with a ValueError, and the preview then stays.
    Ships with no side join `side`, until the GM chooses otherwise.
    """

    def __init__(
        self,
        take: Callable[[list[Ship], bool], object],
        loaded: Callable[[], Iterable[Ship]] = tuple,
        folder: FilePath = ".",
        side: Callable[[], str | None] = lambda: None,
    ) -> None:
        self.take, self.loaded, self.folder = take, loaded, Path(folder)
        self.typed, self._usual_side = "", side
        self._forget()

    def _forget(self) -> None:
        self.name, self.data, self.book, self.roster = "", b"", Book(), Roster()
        self.path: Path | None = None
        self.encoding: str | None = None
        self.choices: dict[str, Any] = {}  # as `read_ships` takes them
        self.most = PAGE

    @property
    def is_open(self) -> bool:
        """Whether a file is on show, and wants room."""
        return bool(self.name)

    def open(self, path: FilePath) -> None:
        file = self.folder / as_path(path)
        self.receive(read_bytes(file, LARGEST), file.name)
        self.path = file.absolute()
        self.changed()

    def receive(self, data: bytes, name: str) -> None:
        """Show a file's contents. One that comes again, mended, keeps what was settled about it."""
        progress(f"Reading {name}")
        encoding, choices = (self.encoding, self.choices) if name == self.name else (None, {})
        book = open_book(data, name, encoding)
        if choices.get("sheet") not in (None, *(sheet.name for sheet in book.sheets)):
            choices = {}
        roster = book.read(**choices)
        sideless = {ship.name for ship in roster.ships if "side" not in ship.given()}
        # A ship that is there already would change sides.
        if (side := self._usual_side()) and sideless.isdisjoint(ship.name for ship in self.loaded()):
            choices = {"side": side} | choices
            roster = book.read(**choices)
        self._forget()
        self.name, self.data, self.book, self.roster = name, data, book, roster
        self.encoding, self.choices = encoding, choices
        self.changed()

    def _choose(self, **changes: Any) -> None:
        self.roster = self.book.read(**self.choices | changes)
        self.choices |= changes

    def _settle(self, key: str, meaning: str) -> None:
        self._choose(columns=self.choices.get("columns", {}) | {key: meaning})

    def _turn_to(self, sheet: str) -> None:
        self._choose(sheet=sheet, columns={})

    def _decode(self, encoding: str) -> None:
        self.book, self.encoding = open_book(self.data, self.name, encoding), encoding
        self._choose()

    def _open_typed(self) -> None:
        if not self.typed.strip():
            raise ValueError("Type the name of a roster in this folder, or upload one.")
        self.open(self.typed.strip())

    def _bring(self, ships: list[Ship], replace: bool) -> None:
        there = {ship.name: ship for ship in self.loaded() if replace}
        self.take([_renewed(there[s.name], s) if s.name in there else s for s in ships], replace)
        self._close()
        names = ", ".join(ship.name for ship in ships[:12])
        say(f"Brought in {names}{f' and {len(ships) - 12} more' * (len(ships) > 12)}.", "good")

    def _close(self) -> None:
        self._forget()
        focus("Upload a roster")

    def summary(self) -> str:
        if not self.is_open:
            return "No roster is open."
        ships, faults = count(len(self.roster.ships), "ship"), count(len(self.roster.faults), "fault")
        return f"{self.name}: {ships}, {faults}."

    def describe(self) -> Node:
        if not self.is_open:
            return column(self._opening(), notices(), classes="roster")
        loaded = list(self.loaded())
        ships = same_sides([*loaded, *self.roster.ships])[len(loaded) :]
        roster = self.roster
        others = [each for each in roster.doubts if not each.argument.startswith("columns")]
        return column(
            self._heading(ships, {ship.name for ship in loaded}),
            notices(),
            roster.game != TWELVE_ACTIONS and text(f"These are {GAMES[roster.game].title} ships.", "aside"),
            self._settings(loaded),
            self._findings(roster.faults, f"{count(len(roster.faults), 'fault')} to mend first", "bad"),
            self._findings(others, "Worth a look", "info"),
            box(
                bool(roster.columns) and column_list(roster.columns, self.most, self._settle),
                bool(ships) and self._cards(ships),
                classes="beside",
            ),
            max(len(ships), len(roster.columns), len(roster.faults), len(others)) > self.most
            and button("Show more", lambda: setattr(self, "most", self.most * 3), "start"),
            classes="roster",
        )

    def _upload(self, label: str) -> Node:
        return upload(label, ",".join(ENDINGS), self.receive)

    def _opening(self) -> Node:
        endings = set(ENDINGS) - {".txt", *SUFFIXES}
        files = (file.name for file in self.folder.glob("[!.~]*") if file.suffix.lower() in endings)
        return column(
            row(
                self._upload("Upload a roster"),
                button("Download a template", lambda: download("roster.xlsx", roster_bytes(EXAMPLES))),
            ),
            row(
                entry(
                    "Or by name",
                    self.typed,
                    self.setter("typed"),
                    "grow",
                    enter=self._open_typed,
                    placeholder="fleet.xlsx",
                ),
                button("Preview", self._open_typed),
                classes="narrow",
            ),
            row(*(button(name, partial(self.open, name), "small") for name in sorted(files)[:NEARBY])),
        )

    def _heading(self, ships: list[Ship], names: set[str]) -> Node:
        why = "Mend the faults below first." if self.roster.faults else None
        new = [ship for ship in ships if ship.name not in names]
        twins = len(ships) - len(new)
        replacing = f"Replace {count(twins, 'ship')}" + f" and add {len(new)}" * bool(new)
        adding = f"Add only the {len(new)} new" if twins else f"Add {count(len(new), 'ship')}"
        return row(
            text(self.name, "title roster-name"),
            twins > 0
            and button(
                replacing,
                partial(self._bring, ships, True),
                "primary",
                why=why,
                hint="Each gets its new statistics, and keeps its place, damage and secrets",
                stamp=replacing,
                key="Replace",
            ),
            bool(new or not twins)
            and button(
                adding,
                partial(self._bring, new, False),
                "primary" * (not twins),
                why=why,
                stamp=adding,
                key="Add",
            ),
            button("Read it again", partial(self.open, self.path))
            if self.path
            else self._upload("Upload it again"),
            button("Cancel", self._close),
        )

    def _settings(self, loaded: list[Ship]) -> Node:
        roster, book = self.roster, self.book
        listed = (sheet for sheet in book.sheets if sheet.name in roster.sheets)
        sheets = [(sheet.name + " (hidden)" * sheet.hidden, sheet.name) for sheet in listed]
        encodings = ENCODINGS | {book.encoding: ENCODINGS.get(book.encoding, book.encoding)}
        sides = dict.fromkeys(ship.side for ship in (*loaded, *roster.ships) if "side" in ship.given())
        if roster.sheet and len(roster.sheets) > 1:
            sides[roster.sheet] = None  # a sheet to a side
        side = self.choices.get("side")
        sides |= dict.fromkeys(filter(None, [self._usual_side()]))
        return row(
            len(sheets) > bool(roster.sheet)
            and choice("Sheet", sheets, roster.sheet or None, self._turn_to, blank="Choose…"),
            bool(book.encoding and not self.data.isascii())
            and choice("Encoding", ((b, a) for a, b in encodings.items()), book.encoding, self._decode),
            roster.has_hidden_rows
            and choice(
                "Hidden rows",
                HIDDEN_ROWS,
                self.choices.get("hidden_rows", "omit"),
                lambda chosen: self._choose(hidden_rows=chosen),
            ),
            bool(side or (sides and any("side" not in ship.given() for ship in roster.ships)))
            and choice(
                "With no side",
                [("A side of its own", None), *sides],
                side,
                lambda chosen: self._choose(side=chosen),
            ),
            classes="roster-settings",
        )

    def _findings(self, findings: list[Finding], title: str, tone: str) -> Child:
        lines = [str(each) for each in findings[: self.most]]
        return bool(lines) and box(
            box(title, tag="b"),
            box(*(box(capital(line), tag="li") for line in lines), tag="ul"),
            classes=f"note {tone} roster-findings",
        )

    def _cards(self, ships: list[Ship]) -> Node:
        return column(
            text(f"{count(len(ships), 'ship')}, as understood", "heading"),
            *(html(card(ship)) for ship in ships[: self.most]),
        )
