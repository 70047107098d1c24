"""The points that a battle counts: one line to read, and the GM's buttons for them."""

from functools import partial

from msgspec.structs import asdict

from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.battle.perspective import Perspective
from voidnb.rules import limits
from voidnb.rules.points import OFFICERS_POINTS, POINTS
from voidnb.screens.base import Node, button, column, row, text


def points_line(battle: Perspective, officer: str | None = None) -> Node | None:
    """The counts of a view's side, or of the one that is acting. An `officer`'s own take their place."""
    position = battle.position
    acting = position.units.get(position.active)
    side = battle.side or (acting.side if acting else "")
    counts = dict(battle.points.get(side, {}))
    for aboard in (
        each for ship in position.ships() if officer and ship.side == side for each in ship.officers
    ):
        if aboard.name == officer:
            counts |= {kind: n for kind in OFFICERS_POINTS if (n := getattr(aboard, kind)) is not None}
    return text(words.tell_points(counts), "aside points", title=f"{side}'s points") if counts else None


def points_controls(battle: BaseBattle) -> Node:
    """Every side's counts, and those of each officer who has any."""
    groups = [_counts(battle, side, side, None, dict(battle.points.get(side, {}))) for side in battle.sides]
    for ship in battle.position.ships():
        for officer in ship.officers:
            if counts := {k: n for k in OFFICERS_POINTS if (n := asdict(officer)[k]) is not None}:
                groups.append(_counts(battle, officer.name, ship.name, officer.name, counts))
    return column(*groups)


def _counts(battle: BaseBattle, title: str, holder: str, officer: str | None, counts: dict[str, int]) -> Node:
    def control(label: str, kind: str, count: int | None, icon: str = "", why: str | None = None) -> Node:
        press = partial(battle.set_points, holder, officer, **{kind: count})
        return button(label, press, "small", icon=icon, why=why, repeats=bool(icon), key=f"{holder} {label}")

    def counted(kind: str, count: int) -> Node:
        name = f"{title}'s {kind.capitalize()}"
        return row(
            text(f"{kind.capitalize()} {count}", "grow"),
            control(f"Lower {name}", kind, count - 1, "−", None if count else "There is none left."),
            control(f"Raise {name}", kind, min(limits.POINTS, count + 1), "+"),
            control(f"Stop counting {name}", kind, None, "✕"),
            classes="counter nowrap",
            key=kind,
        )

    kinds = [
        kind
        for kind in (OFFICERS_POINTS if officer else POINTS)
        if kind in (*battle.rulings.game.points, *counts)
    ]
    return column(
        text(title, "strong"),
        *(counted(kind, counts[kind]) for kind in kinds if kind in counts),
        row(*(control(f"Count {kind.capitalize()}", kind, 0) for kind in kinds if kind not in counts)),
        key=f"{holder} {title}",
    )
