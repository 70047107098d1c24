"""Orders side by side, and what each reaction would save."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from voidnb.battle.perspective import Perspective, as_order
from voidnb.battle.words import percent
from voidnb.display import BUNDLES, PLOTS, Bundle
from voidnb.rules import limits
from voidnb.rules.actions.gunnery import Volley
from voidnb.rules.actions.multi import MultiAction
from voidnb.rules.actions.reactions import attacks_in
from voidnb.rules.game import Game
from voidnb.rules.orders import Order

from .odds import CannotTell, Odds, TooLarge, odds
from .odds.summary import mean, one_place, wounds_on

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

HEADINGS = {
    "success": "Success",
    "dealt": "Wounds dealt",
    "taken": "Wounds taken",
    "kill": "Kill",
    "loss": "Loss",
    "complication": "Complication",
    "hit": "Attack hits",
    "wounds": "Wounds",
    "saves": "Wounds saved",
    "destroyed": "Destroyed",
    "back": "Wounds to attacker",
}
MEANS = ("dealt", "taken", "wounds", "saves", "back")  # every other column is a chance


def _if_told(read: Callable[[], float | None]) -> float | None:
    try:
        return read()
    except (CannotTell, TooLarge):
        return None


class Comparison:
    """A row of odds for each choice. Wounds are means, and what cannot be told is left empty."""

    def __init__(self, labels: Sequence[str], orders: Sequence[Any], odds: Sequence[Odds]) -> None:
        self.labels, self.orders, self.odds = list(labels), list(orders), list(odds)

    @property
    def _game(self) -> Game:
        return self.odds[0].question.position.rulings.game

    def heading(self, column: str) -> str:
        return self._game.say(HEADINGS[column])

    def _row(self, each: Odds) -> dict[str, float | None]:
        return {
            "success": _if_told(lambda: each.success),
            "dealt": _if_told(lambda: mean(each.wounds(own=False))),
            "taken": _if_told(lambda: mean(each.wounds(own=True))),
            "kill": _if_told(lambda: each.kill),
            "loss": _if_told(lambda: each.loss),
            "complication": _if_told(lambda: each.complication),
        }

    @cached_property
    def rows(self) -> list[dict[str, float | None]]:
        return [self._row(each) for each in self.odds]

    @property
    def columns(self) -> list[str]:
        """The columns that have something to say."""
        first, *others = self.rows[0]
        return [first, *(name for name in others if any(row[name] != 0 for row in self.rows))]

    @property
    def table(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.rows, index=pd.Index(self.labels, name="order"), dtype=float)

    @property
    def note(self) -> str:
        notes = dict.fromkeys(each.question.caveat for each in self.odds)
        if any(row[name] is None for row in self.rows for name in self.columns):
            notes["? marks what is not known, or has too many outcomes to work out."] = None
        if any("if it lasts" in measure.title for each in self.odds for measure in each.measures):
            notes[
                self.heading("dealt")
                + " suppose"
                + "s" * bool(self._game.harm)
                + " that the target lasts through every shot."
            ] = None
        return " ".join(filter(None, notes))

    def cells(self) -> list[list[str]]:
        def cell(name: str, value: float | None) -> str:
            return "?" if value is None else one_place(value) if name in MEANS else percent(value)

        columns = self.columns
        body = [
            [label, *(cell(name, row[name]) for name in columns)]
            for label, row in zip(self.labels, self.rows, strict=True)
        ]
        return [["", *map(self.heading, columns)], *body]

    def __repr__(self) -> str:
        cells = self.cells()
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells]
        return "\n".join([*lines, self.note]).rstrip()

    def plot(self) -> "Figure":
        """The same as a chart, in a Plotly figure."""
        return PLOTS["comparison"](self)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return BUNDLES["comparison"](self)


class Reactions(Comparison):
    """What each reaction would do for `target`. With no target, a defender sees only its own tests."""

    def __init__(self, rows: Mapping[Any, Odds], target: str | None) -> None:
        labels = [label(reaction) if reaction else "No reaction" for reaction in rows]
        super().__init__(labels, list(rows), list(rows.values()))
        self.target = target

    def only(self, reactions: Sequence[Order | None]) -> "Reactions":
        """Some of the rows, after the one for no reaction."""
        return Reactions(
            {each: self.odds[self.orders.index(each)] for each in (None, *reactions)}, self.target
        )

    def _row(self, each: Odds) -> dict[str, float | None]:
        if (target := self.target) is None:
            return {"success": each.success, "saves": None}

        def wounds(odds: Odds) -> float:
            return mean(wounds_on(odds.walk, target))

        def destroyed() -> float:
            return each.walk.field_chances(target, "destroyed").get(True, 0.0)

        taken = _if_told(lambda: wounds(each))  # first, as its walk then gives the chance to hit too
        return {
            "hit": _if_told(lambda: each.success),
            "wounds": taken,
            "saves": _if_told(lambda: round(wounds(self.odds[0]) - wounds(each), 12) + 0),
            "destroyed": _if_told(destroyed),
            "back": _if_told(lambda: mean(each.wounds(own=True))),
        }

    @property
    def captions(self) -> list[str]:
        """A few words for each row, to go on a button."""
        return [self._caption(*row) for row in zip(self.orders, self.odds, self.rows, strict=True)]

    def _caption(self, reaction: Order | None, each: Odds, row: Mapping[str, float | None]) -> str:
        parts = []
        if self.target is None:
            if reaction is None:
                return "keeps the Reflexive Action"
            if (success := row["success"]) is None:
                return "depends on the attacker's dice"
            parts.append("cannot fail" if success == 1 else f"{each.question.verb} {percent(success)}")
            parts += [f"{m.title}: {one_place(m.mean)}" for m in each.measures if m.kind != "place"]
            return "; ".join(parts)
        if reaction is None and row["wounds"] is not None:
            parts.append(f"{one_place(row['wounds'])} Wounds on average")
        elif row["saves"] == 0:
            parts.append("saves nothing")
        elif (saves := row["saves"]) is not None:
            parts.append(f"{'saves' if saves >= 0 else 'costs'} {one_place(abs(saves))} Wounds")
        if row["hit"] is not None:
            parts.append(f"hit {percent(row['hit'])}")
        if row["destroyed"]:
            parts.append(f"destroyed {percent(row['destroyed'])}")
        if (back := row["back"]) and (extra := back - (self.rows[0]["back"] or 0)) >= 0.05:
            parts.append(f"deals {one_place(extra)} back")
        return "; ".join(parts)


def label(order: Order | Sequence[Order]) -> str:
    """An order's title, with the weapon or the parts that tell it from others of its kind."""
    if not isinstance(order, Order):
        return ", then ".join(map(label, order))
    text = order.title
    if isinstance(order, MultiAction):
        return " + ".join(map(label, order.orders))
    if isinstance(order, Volley):
        text += f" of {len(order.fires)}"
    elif weapon := getattr(order, "weapon", None):
        text += f" {weapon}"
    answers = [attack.reaction for attack in attacks_in(order) if attack.reaction]
    return text + f", against {label(answers[0])}" if answers else text


def _labels(choices: Sequence[Any]) -> list[str]:
    """Labels that differ: twins add the fields in which they do."""
    plain = [label(choice) for choice in choices]
    labels = []
    for text, choice in zip(plain, choices, strict=True):
        twins = [other for same, other in zip(plain, choices, strict=True) if same == text]
        if len(twins) > 1 and all(type(twin) is type(choice) and isinstance(twin, Order) for twin in twins):
            given = choice.to_plain().items()
            differing = [
                f"{f} {v}"
                for f, v in given
                if not isinstance(v, list | dict) and any(t.to_plain().get(f) != v for t in twins)
            ]
            text += f" ({', '.join(differing)})" if differing else ""
        labels.append(text)
    return [
        f"{text} #{labels[: i + 1].count(text)}" if labels.count(text) > 1 else text
        for i, text in enumerate(labels)
    ]


def compare(battle: Perspective, choices: Iterable[Any], by: str | None = None) -> Comparison:
    """Each choice is an order, a list of orders given in a row, or a dict of those by label."""
    named: list[tuple[str | None, Any]] = []
    for choice in choices:
        named += [(str(k), v) for k, v in choice.items()] if isinstance(choice, Mapping) else [(None, choice)]
    if not 0 < len(named) <= limits.LIST:
        raise ValueError(
            f"{len(named)} orders cannot be compared. Give 1 to {limits.LIST}: battle.compare(one, other)."
        )
    orders = [order for _, order in named]
    reactions = battle.reactions() if by is None and battle.declared else []
    if reactions and all(order is None or order in reactions for order in orders):
        return odds(battle).reactions().only(orders)
    results = [odds(battle, as_order(order) if order is None else order, by) for order in orders]
    labels = [name or text for (name, _), text in zip(named, _labels(orders), strict=True)]
    return Comparison(labels, orders, results)
