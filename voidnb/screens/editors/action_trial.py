"""A live roller for one of a scenario's own actions."""

from functools import partial

from voidnb.battle.action_card import action_clause
from voidnb.battle.battle import BaseBattle
from voidnb.plots.cards import clause_html
from voidnb.rules.actions.act import Act
from voidnb.rules.effects import Effect
from voidnb.rules.own_actions import Action
from voidnb.rules.ships import Ship
from voidnb.screens.base import Child, Node, box, choice, column, html, note, text
from voidnb.screens.parts import OrderControls, Result

from .draft import Draft

CONDITION = Effect("A condition")


class ActionTrial:
    """Each roll is the first of a battle of its own, so it can be made again and again."""

    def __init__(self) -> None:
        self._by = ""
        self._made_for: object = None
        self._controls: Child = None
        self._result: Result | None = None

    def describe(self, draft: Draft, action: Action) -> Node:
        roller = self._roller(draft, action)
        card = column(
            html(clause_html(action_clause(action, draft.rulings.game))),
            self._result if self._made_for else None,
        )
        return box(card, roller, classes="beside", key="Trial")

    def _roller(self, draft: Draft, action: Action) -> Node:
        owners = [ship for ship in draft.all(Ship) if action.belongs_to(ship)]
        if not owners:
            self._made_for = None
            return column(note("No ship has this action yet, so there is nobody to try it."))
        ship = next((each for each in owners if each.name == self._by), owners[0])
        if self._made_for != (subject := (draft, action, ship)):
            self._made_for, self._result = subject, None
            self._set_up(*subject)
        return column(
            text("Try it", "editor-title"),
            choice("Taken by", [each.name for each in owners], ship.name, partial(setattr, self, "_by")),
            self._controls,
        )

    def _set_up(self, draft: Draft, action: Action, ship: Ship) -> None:
        def rolled() -> None:
            self._result = Result(battle)
            self._set_up(draft, action, ship)

        try:
            battle, target = _battle_for(draft, action, ship)
        except ValueError as refusal:
            self._controls = note(f"It cannot be tried here. {refusal}")
            return
        if target is None:
            whom = "an enemy" if action.target == "enemy" else "a second ship on its side"
            self._controls = note(f"{ship.name} needs {whom} to try this on. Add one.")
        else:
            order = Act(action.name, target=None if action.target == "self" else target)
            self._controls = OrderControls(battle, order, on_done=rolled)


def _battle_for(draft: Draft, action: Action, ship: Ship) -> tuple[BaseBattle, str | None]:
    """The ship about to act, and the name of a target that is in range and has whatever the action mends."""
    reach = min(1, (action.range or 1) / draft.rulings.km_per_vu)
    others = [
        each.but(x=ship.x, y=ship.y + reach, hidden=False) for each in draft.all(Ship) if each is not ship
    ]
    suits = [each for each in others if (each.side == ship.side) == (action.target == "friend")]
    target = ship if action.target == "self" else next(iter(suits), None)
    battle = Draft((ship, *others, action), rulings=draft.rulings, craft=draft.craft).battle()
    repairs = action.repairs or action.repairs_per_shift
    if target and repairs and (harm := target.game.nearly_wrecked(target)):
        battle.edit(target.name, **harm)
    if target and (effects := [*map(Effect, action.removes), *[CONDITION] * action.removes_one]):
        battle.edit(target.name, effects=effects)
    return battle.copy(), target.name if target else None
