"""Odds as shares of one bar, small enough to sit above the Roll button."""

from collections.abc import Mapping

from voidnb.battle.words import percent
from voidnb.dice.questions import Helm
from voidnb.dice.tables import helm_table, pool_table
from voidnb.rules.helm import Manoeuvre
from voidnb.rules.orders import Order
from voidnb.rules.position import Position
from voidnb.screens.base import Node, box

LEAST_SHARE = 0.09  # values are put together until they have room for a label
ROOM_FOR_CHANCE = 0.2


def degree_chances(position: Position, order: Order | None, by: str | None) -> dict[int, float]:
    """The chance of each number of Degrees, for a legal order that makes a helm test."""
    asked = isinstance(order, Manoeuvre) and order.helm_test(position, position.units[by or position.active])
    if not asked:
        return {}
    if isinstance(test := asked[0], Helm):
        return dict(helm_table(test))
    chances: dict[int, float] = {}
    for result, chance in pool_table(test).items():
        chances[result.score] = chances.get(result.score, 0) + chance
    return chances


def shares_of(chances: Mapping[int, float], failure: int | None = None) -> list[tuple[str, float]]:
    """Runs of neighbouring values, each with its label and chance. Nought and failure stand alone."""
    runs: list[list[int]] = []

    def share(run: list[int]) -> float:
        return sum(chances[value] for value in run)

    for value in sorted(value for value, chance in chances.items() if chance):
        if (
            runs
            and runs[-1][0] not in (0, failure)
            and value not in (0, failure)
            and share(runs[-1]) < LEAST_SHARE
        ):
            runs[-1].append(value)
        else:
            runs.append([value])
    if len(runs) > 1 and share(runs[-1]) < LEAST_SHARE and runs[-2][0] not in (0, failure):
        runs[-2:] = [runs[-2] + runs[-1]]

    def label(run: list[int]) -> str:
        if len(run) == 1:
            return "fail" if run[0] == failure else str(run[0])
        return f"{run[0]}+" if run is runs[-1] else f"{run[0]}–{run[-1]}"

    return [(label(run), share(run)) for run in runs]


def chances_bar(
    title: str, chances: Mapping[int, float], failure: int | None = None, is_harm: bool = False
) -> Node:
    """The chance of each whole number, one of which may stand for `failure`. Of harm, nought is the best."""
    shares = shares_of(chances, failure)
    told = [f"{label}: {percent(chance)}" for label, chance in shares]
    pieces = (
        box(
            told[index] if chance >= ROOM_FOR_CHANCE else label if chance >= len(label) / 45 else "",
            classes="worst" * (label != "0" if is_harm else label == ("0" if failure is None else "fail")),
            tag="span",
            style=f"flex-grow:{100 * chance:.2f};--vn-rank:{(index + 1) / len(shares):.2f}",
            title=f"{title} {told[index]}",
        )
        for index, (label, chance) in enumerate(shares)
    )
    return box(
        *pieces, classes="chances", role="img", data_title=title, aria_label=f"{title}. {', '.join(told)}"
    )
