import pytest

import voidnb as vn
from tests.files.support import INPUTS
from tests.screens.hands import Hands
from voidnb.files.rosters import ships_from_bytes
from voidnb.screens.roster import RosterPreview


def preview(folder, loaded=()):
    taken = []
    return Hands(RosterPreview(lambda *given: taken.append(given), lambda: loaded, folder)), taken


def uploaded(tmp_path, data, loaded=(), name="fleet.csv"):
    hands, taken = preview(tmp_path, loaded)
    hands.upload("Upload a roster", name, data if isinstance(data, bytes) else data.encode())
    return hands, taken


def test_a_secret_is_shown_only_by_choice_and_as_code_would(tmp_path):
    hands, taken = uploaded(tmp_path, (INPUTS / "secrets.csv").read_bytes())
    assert [hands.chosen(f"{name} is seen by") for name in ("Morale", "Twist")] == [
        "Its own side",
        "Only you",
    ]
    assert "Steadfast" in hands.text and not taken
    hands.choose("Its own side", "Twist is seen by")
    hands.choose("Only you", "Morale is seen by")
    hands.choose("Leave it out", "GM notes 2 is taken for")
    hands.press("Add 2 ships")
    columns = {"Twist": "shown", "Morale": "secret", "GM notes 2": "ignore"}
    assert taken == [(vn.read_ships(INPUTS / "secrets.csv", columns=columns), False)]
    assert taken[0][0][0].values == {"Twist": "The relic is aboard"}
    assert "Brought in Steadfast, Skab" in hands.text and not hands.screen.is_open


def test_faults_are_listed_and_what_was_settled_outlasts_mending_the_file(tmp_path):
    (file := tmp_path / "fleet.csv").write_text("name,hull,speed,Def\nA,barge,fast,3\nB,raider,9,2")
    hands, taken = preview(tmp_path)
    hands.press("fleet.csv")
    assert "3 faults" in hands.text and "'barge'" in hands.text and "'fast'" in hands.text
    assert "columns=" not in hands.text and "why" in hands.find("Add")
    hands.choose("Defence", "Def is taken for")
    file.write_text(file.read_text().replace("barge,fast", "raider,8"))
    hands.press("Read it again")
    hands.press("Add 2 ships")
    assert [(ship.speed, ship.defence) for ship in taken[0][0]] == [(8, 3), (9, 2)]


@pytest.mark.parametrize(("label", "names", "replace"), [("Replace 1", "AB", True), ("Add only", "B", False)])
def test_ships_that_are_there_already(tmp_path, label, names, replace):
    there = [vn.Ship("A", "raider", 5, "Orks")]
    hands, taken = uploaded(tmp_path, "name,hull,speed,side\nA,raider,9,orks\nB,raider,9,-", there)
    hands.choose("Orks", "With no side")
    hands.press(label)
    assert taken == [([vn.Ship(name, "raider", 9, "Orks") for name in names], replace)]


def test_the_encoding_can_be_changed(tmp_path):
    hands, _ = uploaded(tmp_path, "name,hull,speed\nÉpée,raider,9".encode("mac-roman"))
    assert hands.chosen("Encoding") == "Western European (Windows)"
    hands.choose("Unicode (UTF-8)", "Encoding")
    assert "are not Unicode" in hands.text and hands.chosen("Encoding") == "Western European (Windows)"
    hands.choose("Western European (Macintosh)", "Encoding")
    assert "Épée" in hands.text


def test_hidden_rows_and_sheets(tmp_path):
    hands, taken = uploaded(tmp_path, (INPUTS / "libreoffice.ods").read_bytes(), name="fleet.ods")
    assert "Lurka" not in hands.text
    hands.choose("Bring in as hidden ships", "Hidden rows")
    assert "Lurka" in hands.text
    hands.choose("Ambush (hidden)", "Sheet")
    hands.press("Add 1 ship")
    assert taken == [([vn.Ship("Skab", "raider", 9)], False)]


def test_a_column_can_become_a_second_weapons(tmp_path):
    hands, taken = uploaded(tmp_path, "name,hull,speed,weapon,damage,Spare,Hurt\nA,raider,9,Lance,14,Gunz,12")
    hands.choose("Weapon 2: Name", "Spare is taken for")
    hands.choose("Weapon 2: Damage", "Hurt is taken for")
    hands.press("Add")
    assert taken[0][0][0].weapons == (vn.Weapon("Lance", 14), vn.Weapon("Gunz", 12))


def test_a_refusal_changes_nothing(tmp_path):
    def refuse(ships, replace):
        raise ValueError("There is no room.")

    hands = Hands(RosterPreview(refuse, folder=tmp_path))
    hands.fill("Or by name", "none.csv", enter=True)
    assert "There is no file" in hands.text
    hands.press("Download a template")
    hands.upload("Upload a roster", "roster.xlsx", hands.downloads["roster.xlsx"])
    hands.upload("Upload it again", "roster.xlsx", b"junk")
    assert "cannot be read" in hands.text
    hands.press("Add 2 ships")
    assert "There is no room." in hands.text and "Ardent Vow" in hands.text


def test_a_long_roster_comes_in_whole(tmp_path):
    text = "name,hull,speed\n" + "".join(f"<i>S{n}</i>,raider,9\n" for n in range(50))
    hands, taken = uploaded(tmp_path, text)
    assert "<i>S0</i>" in hands.text and "S49" not in hands.text
    hands.press("Show more")
    assert "S49" in hands.text
    hands.press("Add 50 ships")
    assert taken[0][0] == ships_from_bytes(text.encode(), "a.csv")
