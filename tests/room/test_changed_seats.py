"""The GM renames, removes and destroys what players are seated in."""

import pytest

from tests.room.phones import HungUp
from tests.screens.hands import Hands
from voidnb.hosts.room.sessions import MOVED
from voidnb.screens.table import Invite

SHIP, OKORO, THALE = "Fortune's Daughter", "Gunner Okoro", "Magos Thale"


@pytest.mark.parametrize("renamed", ["name", "side", "officers"])
def test_a_link_follows_a_new_name_and_its_undo(battle, room, phone, renamed):
    link, officers = room.links[OKORO], battle[SHIP].officers
    seat, name = phone(link), "Fair Dealing" if renamed == "officers" else OKORO
    crew = [each.but(name=name) if each.name == OKORO else each for each in officers]
    battle.edit(SHIP, **{renamed: crew if renamed == "officers" else "Fair Dealing"})
    with pytest.raises(HungUp, match=str(MOVED)):  # at which a phone connects again
        seat.look()
    assert f"Your shot, {name}" in phone(link).text
    assert room.links[name] == link and room.seated == [name]
    room.close()
    assert battle.host().links[name] == link
    battle.undo()
    assert f"Your shot, {OKORO}" in phone(link).text


def test_a_removed_officer_holds_nobody_up_and_takes_no_other_seat(battle, room, phone):
    okoro, thale, gm = phone(room.links[OKORO]), phone(room.links[THALE]), Hands(Invite(battle))
    battle.edit(SHIP, officers=[each for each in battle[SHIP].officers if each.name != OKORO])
    assert "no longer in the battle" in okoro.look().text and OKORO not in gm.text
    thale.look().press("End Turn")
    assert battle.active.name != SHIP


def test_a_ship_that_is_lost_in_its_own_turn_is_not_called_to_the_helm(battle, room, phone):
    battle.add(battle[SHIP].as_ship().but(name="Consort", x=20, officers=[]))
    seat = phone(room.links[SHIP])
    battle.edit(SHIP, wounds=99)
    assert seat.look().text.startswith(f"Finished, {SHIP}?")
