"""The battle behind a view."""

from voidnb.battle.battle import Battle
from voidnb.battle.table import Table
from voidnb.battle.view import View


def battle_behind(table: Table) -> Battle:
    """For captains and a solo player's saves. Nothing read from it may be shown in a side's view."""
    battle = table._battle if isinstance(table, View) else table
    assert isinstance(battle, Battle)
    return battle
