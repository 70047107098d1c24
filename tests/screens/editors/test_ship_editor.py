import pytest

import voidnb as vn
from tests.plots.fleets import warship
from tests.screens.hands import Hands

STOCK = pytest.mark.parametrize("ship", vn.stock_ships(), ids=lambda ship: ship.name)


@STOCK
def test_a_ship_comes_through_every_control_unchanged(ship):
    editor = vn.ShipEditor(ship)
    hands = Hands(editor)
    while shut := [each for each in hands.controls("button") if each.get("expanded") == "false"]:
        hands.send(shut[0])
    for box in hands.controls("entry"):
        hands.send(box, {"text": f"{box.get('value', '')} "})
    assert editor.ship.but(notes=editor.ship.notes.strip()) == ship
    assert "needs mending" not in hands.text


def test_typing_changes_the_ship_and_its_card_and_a_mistake_changes_nothing():
    editor = vn.ShipEditor(warship("Vow", "Navy", notes="Old"))
    hands = Hands(editor)
    hands.fill("Name", "Lamplighter")
    hands.fill("Speed", "6")
    assert editor.ship == warship("Lamplighter", "Navy", notes="Old", speed=6)
    assert "Lamplighter" in hands.text
    hands.fill("Speed", "fast")
    assert "Speed cannot be 'fast'" in hands.find("Speed")["problem"]
    assert editor.ship.speed == 6
    hands.press("Download")
    assert not hands.downloads
    editor.undo()
    assert (editor.ship.speed, hands.value("Speed")) == (8, "8")
    hands.press("Redo")
    assert (editor.ship.speed, hands.value("Speed")) == (6, "6")


def test_a_slip_in_a_weapon_keeps_the_weapon():
    editor = vn.ShipEditor(ship := warship("Vow", "Navy"))
    hands = Hands(editor)
    hands.fill("Name", "", nth=1)
    hands.fill("Damage", "lots")
    hands.fill("ED", "5")
    assert editor.ship.weapons == (ship.weapons[0].but(ed=5),)
    hands.press("Discard it")
    assert (hands.value("Name", 1), hands.value("Damage"), hands.value("ED")) == ("Macrocannon", "13", "5")


def test_code_and_the_stock_list_fill_the_form():
    editor = vn.ShipEditor()
    hands = Hands(editor)
    editor.set(pilot=52)
    assert hands.value("Pilot") == "52"
    hands.choose("Ork raider")
    assert editor.ship == vn.stock_ship("Ork raider")
    editor.ship = vn.Battle([warship("Vow", "Navy")])["Vow"]
    assert hands.value("Name") == "Vow"
    with pytest.raises(ValueError, match="not a ship"):
        editor.ship = "Vow"


@STOCK
def test_a_ship_typed_by_hand_is_offered_back_until_it_is_downloaded(ship):
    Hands(vn.ShipEditor(ship)).fill("Name", "Lamplighter")
    again = vn.ShipEditor(ship)
    hands = Hands(again)
    hands.press("Bring back the unsaved ship")
    assert again.ship == ship.but(name="Lamplighter")
    hands.press("Download as a roster")
    assert b"Lamplighter" in hands.downloads["ship.csv"]
    assert not any("Bring back" in label for label in Hands(vn.ShipEditor()).buttons)
