import re
from pathlib import Path

import pytest

import voidnb as vn
from tests.fleet import foe, vow
from tests.jupyter.test_sharing import REPOSITORY, ambush, packed
from tests.screens.hands import Hands
from tests.webpage.support import battle_of
from voidnb.files import sharing
from voidnb.rules.orders import ShipOrder
from voidnb.screens.sharing import SharePanel


@pytest.fixture(autouse=True)
def nowhere_known(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr("voidnb.files.sharing.repository._installed_from", lambda: None)


def for_binder(battle):
    hands = Hands(SharePanel(battle))
    hands.choose("Send a game")
    hands.choose("A link to Binder")
    return hands


def panel(battle):
    hands = for_binder(battle)
    hands.fill("Runs on", REPOSITORY)
    return hands


def sent(hands):
    """The battle and the side that the link would open."""
    hands.press("Copy player link")
    assert hands.messages[-1]["requests"] == [{"kind": "copy", "control": "Player link"}]
    return sharing.unpack(packed(hands.find("Player link")["text"]))


def why(hands):
    assert not re.search(r"\w=|`|_", hands.text)
    return hands.find("Copy player link").get("why")


def test_only_the_gms_battle_can_be_shared():
    with pytest.raises(ValueError, match="GM's own battle"):
        vn.SharePanel(vn.scenario("duel").view("Navy"))
    assert repr(vn.SharePanel(vn.scenario("duel"))) == "Share the battle, to play as Navy"


def test_it_asks_for_the_side_and_about_hidden_units():
    hands = panel(ambush())
    assert "choose the side" in why(hands) and "Lurker" not in hands.text
    hands.choose("Navy")
    assert "hidden units" in why(hands) and "Navy has not found Lurker." in hands.text
    hands.choose("Leave them out")
    assert "Lurker" not in sent(hands)[0]
    hands.choose("Put them in")
    assert not hands.controls("copy")
    assert "Lurker" in sent(hands)[0]


def test_it_starts_on_the_players_side_though_an_ambusher_is_listed_first():
    hands = panel(ambush(players="Navy"))
    assert hands.chosen("Players fly") == "Navy"
    hands.choose("Send a record")
    assert hands.chosen("Handout for") == "Navy"


def test_a_link_on_screen_never_outlives_the_battle_that_it_holds():
    hands = panel(battle := vn.scenario("duel"))
    sent(hands)
    battle.edit("Gutrippa", wounds=3)
    assert not hands.controls("copy") and sent(hands)[0]["Gutrippa"].wounds == 3


def test_the_repository_is_asked_for_once_and_its_password_is_dropped():
    hands = for_binder(vn.scenario("duel"))
    assert "asked only once" in hands.text
    hands.fill("Runs on", "fleet", enter=True)
    assert "not the address of a repository" in hands.text
    hands.fill("Runs on", "https://gm:hunter2@github.com/gm/fleet/tree/two")
    hands.press("Copy player link")
    assert "hunter2" not in str(hands.tree) and "/gh/gm/fleet/two?" in hands.find("Player link")["text"]
    again = for_binder(vn.scenario("duel"))
    assert again.value("Runs on") == REPOSITORY
    again.fill("Runs on", "")
    assert sharing.known_repository() is None


def test_a_playable_page_is_offered_first_and_waits_for_the_same_choices():
    hands = Hands(SharePanel(ambush(players="Navy")))
    hands.choose("Send a game")
    assert "hidden units" in hands.find("Download playable page")["why"]
    for choice, is_there in ("Leave them out", False), ("Put them in", True):
        hands.choose(choice)
        hands.press("Download playable page")
        ((name, page),) = hands.downloads.items()
        assert name.endswith("-play-as-navy.html") and ("Lurker" in battle_of(page.decode())) == is_there


def test_a_site_is_asked_for_once_and_its_password_is_dropped():
    def for_a_site():
        hands = Hands(SharePanel(vn.scenario("duel")))
        hands.choose("Send a game")
        hands.choose("A link to your site")
        return hands

    hands = for_a_site()
    hands.fill("Your site", "fleet", enter=True)
    assert "not the address of a site" in hands.text
    hands.fill("Your site", "https://gm:hunter2@example.org/fleet/index.html", enter=True)
    top, _, battle = hands.find("Player link")["text"].partition("play.html#battle=")
    assert top == "https://example.org/fleet/" and sharing.unpack(battle)[1] == "Navy"
    assert "hunter2" not in str(hands.tree)
    again = for_a_site()
    assert again.value("Your site") == top
    again.fill("Your site", "")
    assert sharing.known_site() is None


def test_a_finished_battle_is_shared_from_its_opening():
    battle = vn.Battle([vow(), foe()], players="Navy")
    hands = panel(battle)
    battle.end_turn()
    assert sent(hands)[0].active.name == "Foe"
    battle.edit("Foe", wounds=99)
    assert why(hands) is None and sent(hands)[0].active.name == "Vow"


def test_house_rules_in_python_are_named_and_left_out_only_by_choice():
    class Jettison(ShipOrder, frozen=True):
        title = "Jettison Cargo"

    hands = panel(vn.scenario("duel"))
    assert "house rules" in why(hands)
    hands.tick("Leave out Jettison Cargo")
    assert sent(hands)[1] == "Navy"


@pytest.mark.parametrize("turns", [0, 2])
def test_a_scenario_saved_since_from_the_builder_is_the_one_that_goes(turns):
    vn.scenario("duel").save("mine.void", scenario=True)
    battle = vn.load("mine.void")
    for _ in range(turns):
        battle.end_turn()
    hands, built = panel(battle), vn.load("mine.void")
    built.edit("Gutrippa", name="Skab")
    built.save("mine.void", scenario=True)
    assert "Skab" in sent(hands)[0] and hands.chosen("From") == "mine.void, as it is saved now"
    hands.choose("This battle, as it stands")
    assert "Gutrippa" in sent(hands)[0]


def test_a_folder_is_made_and_never_overwrites_unasked():
    hands = panel(battle := vn.scenario("duel"))
    hands.press("Or make a folder")
    hands.press("Make Binder folder")
    assert "paste its address" in hands.text
    hands.fill("Upload to", REPOSITORY)
    hands.press("Make Binder folder")
    assert "drag" in hands.text and hands.find("Folder's link")["text"].endswith("play.ipynb")
    battle.edit("Gutrippa", wounds=3)
    hands.press("Make Binder folder")
    assert vn.load("the-duel-binder/scenario.void")["Gutrippa"].wounds == 0
    hands.press("Overwrite them")
    assert vn.load("the-duel-binder/scenario.void")["Gutrippa"].wounds == 3
    assert Path("the-duel-binder/binder").is_dir()


def test_the_gms_handout_must_be_chosen_and_has_a_name_of_its_own():
    hands = panel(vn.Battle([vow(), foe(name="Ghost", y=9, hidden=True)], title="Dark"))
    hands.choose("Send a record")
    assert "why" in hands.find("Download handout")
    for reader in "Navy", "The GM":
        hands.choose(reader)
        hands.press("Download handout")
    has_secret = {name: b"Ghost" in page for name, page in hands.downloads.items()}
    assert has_secret == {"dark-as-navy-saw-it.html": False, "dark-GM-ONLY-secrets.html": True}
