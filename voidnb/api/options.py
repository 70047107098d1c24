"""The keywords that `plan`, `reach` and `plot` pass on, so that an editor can complete and check them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

from voidnb.dice.questions import Reroll
from voidnb.rules.ships import Weapon

if TYPE_CHECKING:
    from voidnb.analysis.planner import Reach


class HelmOptions(TypedDict, total=False):
    officer: str | None
    modifier: int
    reroll: Reroll | bool
    buy: int
    hold: int


class MapOptions(TypedDict, total=False):
    by: str | None
    weapon: str | Weapon | None
    target: str | None
    ring: tuple[float, str] | None
    reach: "Reach | None"
    marks: Iterable[Sequence[float | str]]
    ends: Iterable[Sequence[float]]
    chances: Mapping[int, float] | None
    selected: str | None
    rounds: int | None
    step: int | None
    around: Iterable[tuple[float, float]]
    height: int | None
    width: int | None
    covered: tuple[int, int]
    close_up: bool
    picking: bool
    draggable: bool
