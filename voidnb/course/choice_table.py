"""Choices weighed by one aim, in one position or several: the table behind a lesson's advice."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from voidnb.api import Battle
from voidnb.plots.cards import escape
from voidnb.rules.errors import IllegalOrder
from voidnb.rules.fields import field_named
from voidnb.rules.ships import Ship

from .scoring import Aim, Orders, Score

REFUSED = "not allowed"
LONGEST_BAR = 0.9  # of its cell, so that it never runs into the next
BAR = "linear-gradient(to right, rgba(66, 133, 244, 0.35) {0:.0%}, transparent {0:.0%})"


def _tell(score: Score | None) -> str:
    return score.told(1) if score else REFUSED


class ChoiceTable(Struct, frozen=True):
    """A row for each choice, and a column for each position. A choice that the rules refuse scores None."""

    aim: Aim
    columns: list[str]
    rows: dict[str, list[Score | None]]

    @property
    def scores(self) -> list[Score]:
        return [score for row in self.rows.values() for score in row if score]

    @property
    def caption(self) -> str:
        mean = "" if self.scores[0].is_chance else ", on average"
        return f"{self.aim.title}{mean}{' (★ is best)' if len(self.rows) > 1 else ''}"

    def _cell(self, label: str, column: int) -> str:
        # Choices that read the same share the star, as a reader could not tell them apart.
        rivals = [score for row in self.rows.values() if (score := row[column])]
        told = _tell(self.rows[label][column])
        return f"{told} ★" if len(self.rows) > 1 and rivals and told == _tell(self.aim.best(rivals)) else told

    def __repr__(self) -> str:
        body = ([label, *(self._cell(label, n) for n in range(len(self.columns)))] for label in self.rows)
        lines = [["", *self.columns], *body] if any(self.columns) else list(body)
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        rows = ("   ".join(map(str.ljust, row, widths)).rstrip() for row in lines)
        return "\n".join([self.caption, *rows])

    def _repr_html_(self) -> str:
        longest = 1 if self.scores[0].is_chance else max(score.value for score in self.scores) or 1

        def cell(label: str, column: int) -> str:
            score, text = self.rows[label][column], escape(self._cell(label, column))
            bar = BAR.format(LONGEST_BAR * score.value / longest if score else 0)
            shown = f"<b>{text}</b>" if text.endswith("★") else text
            return f'<td style="min-width: 4em; width: 8em; text-align: left; background: {bar}">{shown}</td>'

        head = "".join(
            f'<th style="text-align: left">{escape(column)}</th>' for column in ("", *self.columns)
        )
        rows = "".join(
            f'<tr><td style="text-align: left">{escape(label)}</td>'
            f"{''.join(cell(label, n) for n in range(len(self.columns)))}</tr>"
            for label in self.rows
        )
        return (
            f'<p><b>{escape(self.caption)}</b></p><table style="margin-left: 0; font-size: 1em">'
            f"{f'<thead><tr>{head}</tr></thead>' * any(self.columns)}<tbody>{rows}</tbody></table>"
        )


def _varied(battle: Battle, name: str, field: str, values: Iterable[Any]) -> dict[str, Battle]:
    field = field_named(Ship, field).name
    columns: dict[str, Battle] = {}
    for value in values:
        whose = "" if columns else f"{name}: "  # once is enough, and leaves room on a phone
        columns[f"{whose}{field.replace('_', ' ').title()} {value}"] = copy = battle.copy(0)
        copy.edit(name, **{field: value})
    return columns


def weigh(
    battle: Battle | Mapping[str, Battle],
    choices: Mapping[str, Orders],
    aim: Aim,
    across: tuple[str, str, Iterable[Any]] | None = None,
) -> ChoiceTable:
    """Score each choice, an order or several in a row, by exact odds.

    For several columns, give battles by their labels, or `across=("Gutrippa", "wounds", [2, 7, 9])`.
    """
    if isinstance(battle, Mapping):
        if across:
            raise ValueError("across= varies one battle. Give a single battle, or leave it out.")
        battles = dict(battle)
    else:
        battles = _varied(battle, *across) if across else {"": battle}
    refusals: list[IllegalOrder] = []

    def score(position: Battle, orders: Orders) -> Score | None:
        try:
            return aim.score(position, orders)
        except IllegalOrder as refusal:
            refusals.append(refusal)
            return None

    rows = {label: [score(each, orders) for each in battles.values()] for label, orders in choices.items()}
    table = ChoiceTable(aim, list(battles), rows)
    if not table.scores:
        raise refusals[0] if refusals else ValueError("There is nothing to weigh. Give at least one choice.")
    return table
