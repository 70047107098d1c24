"""A unit's card for the GM, with buttons for its tracks and conditions (K1)."""

from functools import partial

from voidnb.battle import words
from voidnb.battle.battle import BaseBattle
from voidnb.plots import cards
from voidnb.plots.cards.ships import bar_html, painted
from voidnb.plots.style import side_colours
from voidnb.rules.effects import Effect
from voidnb.rules.numbers import tracks_of
from voidnb.rules.units import Unit
from voidnb.screens.base import Node, box, button, column, fold, html, notices, row, text
from voidnb.screens.forms import Form
from voidnb.screens.forms.scope import Scope

LONG_TRACK, STRIDE = 20, 5  # a track this long has buttons for that many at once


class Upkeep:
    def __init__(self, battle: BaseBattle) -> None:
        self._battle = battle
        self._form: Form | None = None  # for a new condition

    def describe(self, name: str) -> Node:
        battle, unit = self._battle, self._battle.position.units[name]
        colour = side_colours(battle)[unit.side]
        card = cards.card(battle[name], colour, name == battle.position.active, tracks=False)
        counters = box(
            *(self._track(unit, track, *level) for track, level in tracks_of(unit).items()),
            *(self._condition(unit, effect) for effect in unit.effects if effect.is_condition),
            classes="column",
            style=painted(colour),
        )
        adding = fold("Add a condition", bool(self._form), self._unfold, partial(self._adding, name))
        return column(counters, html(cards.mark_terms(card, battle.rulings.combat)), adding)

    def _track(self, unit: Unit, track: str, now: int, most: int) -> Node:
        def step(amount: int) -> Node:
            label = f"{'Raise' if amount > 0 else 'Lower'} {track}" + f" by {STRIDE}" * (abs(amount) > 1)
            icon = words.signed(amount) if abs(amount) > 1 else words.signed(amount)[0]
            why = "It can go no further." if (now >= most if amount > 0 else now <= 0) else None
            press = partial(self._battle.adjust, unit.name, track, amount)
            return button(label, press, "small", icon=icon, why=why, repeats=True, stamp=unit.name)

        return row(
            text(track, "grow"),
            html(bar_html(now / (most or 1))),
            text(f"{words.number(now)}/{most}", "strong"),
            *map(step, (-STRIDE, -1, 1, STRIDE) if most >= LONG_TRACK else (-1, 1)),
            classes="counter nowrap",
            key=f"track {track}",
        )

    def _condition(self, unit: Unit, effect: Effect) -> Node:
        battle, turns = self._battle, effect.turns or 0
        under_way = (unit.mother or unit.name) == battle.position.active  # a renewal does not count this Turn

        def step(verb: str, amount: int) -> Node:
            press = partial(battle.add_condition, unit.name, effect, turns=turns + amount - under_way)
            why = "This is its last Turn." if turns + amount < 1 else None
            icon = words.signed(amount)[0]
            return button(f"{verb} {effect.name}", press, "small", icon=icon, why=why, repeats=True)

        end = partial(battle.remove_condition, unit.name, effect.name)
        return row(
            text(effect.name, "grow"),
            *(
                [text(words.count(turns, "Turn"), "strong"), step("Shorten", -1), step("Lengthen", 1)]
                * bool(turns)
            ),
            button(f"End {effect.name}", end, "small", icon="✕", stamp=unit.name),
            classes="counter nowrap",
            key=f"condition {effect.key}",
        )

    def _unfold(self, is_open: bool) -> None:
        scope = Scope(combat=self._battle.rulings.combat)
        self._form = Form(Effect, main=("name", "turns"), scope=scope) if is_open else None

    def _adding(self, name: str) -> Node:
        def put_on() -> None:
            assert self._form
            self._battle.add_condition(name, self._form.value)
            self._form = None

        return column(self._form, notices(), button(f"Put it on {name}", put_on, "primary start"))
