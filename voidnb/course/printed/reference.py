"""The quick reference: a line for each clause that every table uses."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from voidnb.battle.words import percent
from voidnb.dice.tables import chance_of_icons
from voidnb.rules.clauses import ORIGINS, Clause, clauses
from voidnb.rules.ships import HULLS

from .page import styled

TITLE = "Voidship combat: quick reference"
OPTIONAL = ("For a whole table", "Rogue Trader")  # the sections that a scenario must ask for
SIGNS = {"house": "H", "core": "P", "ruling": "R"}
KEY = " · ".join(f"{SIGNS[origin]} {name.lower()}" for origin, name in ORIGINS.items())

Rows = list[list[str]]


def _hulls() -> Rows:
    rows = [["Hull", "Half power", "Full power", "Largest turn"]]
    for name, hull in ("Up to light cruiser", HULLS["light cruiser"]), ("Cruiser and up", HULLS["cruiser"]):
        rows.append([name, f"±{hull.half_change} VU", f"±{hull.full_change} VU", f"{hull.largest_turn}°"])
    return rows


def _chances() -> Rows:
    dns = range(2, 8)
    rows = ([f"{dice} dice", *(percent(chance_of_icons(dice, dn)) for dn in dns)] for dice in range(4, 13, 2))
    return [["To pass", *(f"DN {dn}" for dn in dns)], *rows]


TABLES = {"Dice": _chances, "Manoeuvres": _hulls}


def _sections() -> Iterator[tuple[str, Iterable[Clause], Rows]]:
    shown = (clause for clause in clauses().values() if clause.section not in OPTIONAL)
    for section, listed in groupby(shown, lambda clause: clause.section):
        yield section, listed, TABLES[section]() if section in TABLES else []


def _signs(clause: Clause) -> str:
    return "".join(SIGNS[origin] for origin in dict(clause.parts))


def _table(rows: Rows) -> str:
    def line(name: str, row: list[str]) -> str:
        return f"<tr>{''.join(f'<{name}>{cell}</{name}>' for cell in row)}</tr>"

    return f"<table>{line('th', rows[0])}{''.join(line('td', row) for row in rows[1:])}</table>"


def _line(clause: Clause) -> str:
    signs = f"<small>{clause.code} · {_signs(clause)}</small>"
    return f"<p><b>{escape(clause.title)}.</b> {escape(clause.brief)} {signs}</p>"


def sheet_html() -> str:
    parts = [f'<div class="vn-sheet"><header><b>{TITLE}</b> <span>{KEY}</span></header><main>']
    for section, listed, rows in _sections():
        parts += [f"<h5>{escape(section)}</h5>", *map(_line, listed), _table(rows) if rows else ""]
    return styled("reference.css", "\n".join([*filter(None, parts), "</main></div>"]))


def sheet_text() -> str:
    lines = [TITLE, KEY]
    for section, listed, rows in _sections():
        lines += ["", section, *(f"{c.code} {c.title} ({_signs(c)}): {c.brief}" for c in listed)]
        lines += [" | ".join(row) for row in rows]
    return "\n".join(lines)
