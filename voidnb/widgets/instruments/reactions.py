"""The defender's choice of reaction, with what each would save."""

from collections.abc import Mapping, Sequence

from voidnb.analysis.compare import label
from voidnb.api import BattleOrView
from voidnb.plots.cards import escape
from voidnb.rules.orders import Order, ShipOrder
from voidnb.widgets.base.elements import Action, Column, Html, Toggle, show
from voidnb.widgets.forms.fieldset import Fieldset, fieldset_for
from voidnb.widgets.forms.scope import Scope


def _plainly(reactions: Sequence[ShipOrder | None]) -> list[tuple[str, ShipOrder | None]]:
    return [(label(each) if each else "No reaction", each) for each in reactions]


class Answer(Column):
    """One target's reaction to an attack. Taking the blow is chosen until someone says otherwise."""

    def __init__(self, changed: Action) -> None:
        self.target = ""
        self.toggle = Toggle("", changed, "vn-answers")
        self._changed = changed
        self._extras: Fieldset | None = None
        # Not the toggle's label, where JupyterLab would read $ in a name as mathematics.
        self._heading = Html()
        super().__init__(self._heading, self.toggle, classes="vn-answer")

    def ask(self, table: BattleOrView, target: str, legal: Sequence[ShipOrder]) -> None:
        options = [None, *legal]
        if target != self.target or options != list(self.toggle.choices):
            chosen = self.toggle.chosen if target == self.target else None
            self.toggle.offer(_plainly(options), chosen)
        self.target, self._heading.value = target, f"<b>{escape(target)} may react</b>"
        scope = Scope(table.position, table.position.units[target])
        if self.toggle.chosen and not self._extras:
            self._extras = fieldset_for(
                ShipOrder, self._changed, scope, skip=["pay"], more="Options for the reaction"
            )
            self.children += (self._extras.widget,)
        if self._extras:
            self._extras.refresh(scope)
            show(self._extras.widget, self.toggle.chosen)

    def price(self, table: BattleOrView, order: Order | None, by: str | None) -> None:
        """Say beside each reaction what it would save. With no order, the attack is the declared one."""
        try:
            priced = table.odds(order, by).reactions(self.target)
            said = zip(priced.orders, priced.labels, priced.captions, strict=True)
            self.toggle.offer((f"{name}\n{caption}", reaction) for reaction, name, caption in said)
        except ValueError:  # the choice stands even where its odds cannot be told
            self.toggle.offer(_plainly(self.toggle.choices))

    @property
    def reaction(self) -> ShipOrder | None:
        chosen: ShipOrder | None = self.toggle.chosen
        if not (chosen and self._extras):
            return chosen
        self._extras.check()
        return chosen.but(**self._extras.get())

    def clear(self) -> None:
        self.toggle.chosen = None
        if self._extras:
            self._extras.load({})


class Answers(Column):
    """An `Answer` for each target that may react. Spare ones are hidden and used again."""

    def __init__(self, changed: Action) -> None:
        super().__init__()
        self._changed = changed
        self.asked: list[Answer] = []

    def ask(self, table: BattleOrView, open_to: Mapping[str, Sequence[ShipOrder]]) -> list[Answer]:
        while len(self.children) < len(open_to):
            self.children += (Answer(self._changed),)
        self.asked = list(self.children[: len(open_to)])
        for answer in self.children:
            show(answer, answer in self.asked)
        for answer, (target, legal) in zip(self.asked, open_to.items(), strict=True):
            answer.ask(table, target, legal)
        return self.asked

    def clear(self) -> None:
        for answer in self.children:
            answer.clear()
