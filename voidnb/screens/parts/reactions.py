"""The defender's choice of reaction, with what each would save."""

from collections.abc import Sequence

from voidnb.analysis.compare import label
from voidnb.analysis.odds import Odds
from voidnb.battle.perspective import Perspective
from voidnb.plots.cards import escape, mark_terms
from voidnb.rules.orders import ShipOrder
from voidnb.screens.base import Node, Option, choice, column, html, text
from voidnb.screens.forms.fieldset import fieldset_for
from voidnb.screens.forms.scope import Scope

from .order_menu import offer_for


class ReactionPicker:
    """One target's reaction to an attack. Taking the blow is chosen until someone says otherwise."""

    def __init__(self, battle: Perspective, target: str) -> None:
        self.target, self._battle = target, battle
        self.legal: Sequence[ShipOrder] = ()
        self._chosen: ShipOrder | None = None
        scope = Scope(battle.position, battle.position.units[target], settled=battle.settled)
        self._extras = fieldset_for(
            ShipOrder, lambda: None, scope, skip=["pay"], more="Options for the reaction"
        )
        self._priced: tuple[Odds | None, list[Option]] = None, []

    @property
    def chosen(self) -> ShipOrder | None:
        return self._chosen if self._chosen in self.legal else None

    @property
    def reaction(self) -> ShipOrder | None:
        return self.chosen and self.chosen.but(**self._extras.read())

    def _choose(self, reaction: ShipOrder | None) -> None:
        self._chosen = reaction

    def _options(self, odds: Odds) -> list[Option]:
        try:
            priced = odds.reactions(self.target)
            rows = zip(priced.labels, priced.orders, priced.captions, strict=True)
            # The rest of a caption is above the Roll button, once that reaction is chosen.
            return [Option(name, order, told.partition(";")[0], hint=told) for name, order, told in rows]
        except ValueError:  # the choice stands even where its odds cannot be told
            return [Option("No reaction", None), *(Option(label(each), each) for each in self.legal)]

    def _abouts(self) -> Node | None:
        """What each does. A side is not told what each would save, so it has to judge by this."""
        battle = self._battle
        offers = dict.fromkeys(offer_for(each, battle.position) for each in self.legal if battle.side)
        told = "".join(f"<div><b>{escape(each.title)}.</b> {escape(each.about)}</div>" for each in offers)
        return html(mark_terms(told, battle.rulings.combat), "about")

    def describe(self, odds: Odds) -> Node:
        """`odds` are those of the attack with no reaction."""
        if self._priced[0] is not odds:
            self._priced = odds, self._options(odds)
        heading = f"{self.target} may react"
        return column(
            text(heading, "strong"),
            choice(heading, self._priced[1], self.chosen, self._choose, "answers", style="tiles"),
            self._abouts(),
            self._extras.describe() if self.chosen else None,
            key=self.target,
        )
