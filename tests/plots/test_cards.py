import re
from html.parser import HTMLParser

import pytest

import voidnb as vn
from tests.plots.fleets import HOSTILE, ambush, duel, warship
from voidnb.plots import cards
from voidnb.plots.cards.dice import d100_html, faces_html


class Read(HTMLParser):
    """A fragment's words and elements, as a browser would find them."""

    def __init__(self, fragment):
        super().__init__()
        self.parts, self.elements = [], []
        self.feed(fragment)
        self.text = "".join(self.parts)

    def handle_data(self, data):
        self.parts.append(data)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))


def test_a_ship_that_only_flies_shows_no_guns_and_no_wounds():
    text = Read(cards.card(vn.Ship("Skiff", "raider", 9, pilot=40, values={"Morale": 98}))).text
    assert all(words in text for words in ("Speed 9", "Pilot 40", "Morale 98"))
    assert not re.search("Wounds|Weapons|Defence|Sensors", text)


def test_a_card_shows_weapons_wounds_and_effects():
    battle = duel()
    battle.edit("Ardent Vow", wounds=4)
    battle.do(vn.HardenShields(), dice=[[4, 4, 4, 4, 1, 1, 1]])
    text = Read(cards.card(battle.active)).text
    assert "4/14 Wounds" in text
    assert "Macrocannon 13 + 3 ED · 4/8/12 km · port, starboard" in text
    assert "+1 Resilience until its next Turn" in text


def test_an_unscanned_enemy_shows_neither_its_secrets_nor_a_guess():
    def seen(**secrets):
        battle = vn.Battle([warship("Vow", "Navy"), warship("Foe", "Orks", velocity=3, **secrets)])
        return cards.card(battle.view("Navy")["Foe"])

    assert seen() == seen(speed=5, wounds=3, max_wounds=40, weapons=[], notes="Shy", values={"Morale": 9})
    assert "Wounds unknown" in seen()
    assert not re.search("Speed|14", Read(seen()).text)


def test_a_scan_shows_wounds_as_they_were():
    battle = vn.Battle([warship("Vow", "Navy"), warship("Foe", "Orks", x=2, wounds=3)])
    battle.do(vn.DeepScan("Foe"), dice=[[4, 4, 4, 1, 1, 1, 1]])
    battle.edit("Foe", wounds=9)
    text = Read(cards.card(battle.view("Navy")["Foe"])).text
    assert "3 Wounds when scanned" in text and "Macrocannon" in text


def test_dice_are_marked_in_words_too():
    dice = [
        each["aria-label"]
        for _, each in Read(faces_html([6, 6, 4, 1], shifts=1)).elements
        if "aria-label" in each
    ]
    assert dice == ["Wrath die 6: 2 Icons", "6: 2 Icons, Shifted", "4: 1 Icon", "1: 0 Icons"]


@pytest.mark.parametrize(("number", "faces"), [(7, "00 7"), (40, "40 0"), (100, "00 0")])
def test_percentile_dice(number, faces):
    assert Read(d100_html(number)).text == faces


def test_actions_left():
    battle = vn.Battle([warship("Vow", "Navy", officers=["Ada", "Bo"])])
    battle.do(vn.Move("full"))
    battle.do(vn.HardenShields(), dice=[[2] * 7])
    assert Read(cards.actions_html(battle.active)).text == "Movement ○ Combat ●○ Simple ● Reflexive ●"


def test_the_log_keeps_its_numbers_when_cut_short():
    steps = ambush().steps
    numbers = re.findall(r'vn-number">(\d+)', fragment := cards.log_html(steps, last=2))
    assert numbers == [str(len(steps)), str(len(steps) - 1)]
    assert f"{len(steps) - 2} earlier steps" in fragment


def test_a_clause_names_each_origin():
    text = Read(cards.clause_html("M3")).text
    assert all(origin in text for origin in ("House rule", "Parent game", "Our ruling"))


@pytest.mark.parametrize("name", [HOSTILE, '" onmouseover="alert(1)', r"$x^2$ \(y\) &amp;"])
def test_users_text_stays_text(name):
    gun = vn.Weapon(name, 9, 1, (4, 8, 12))
    ship = warship(
        name, name + "s", weapons=[gun], officers=[name], traits=[name], values={name: name}, notes=name
    )
    battle = vn.Battle(
        [ship, warship("Foe", "Orks", x=3)],
        1,
        title=name,
        briefing=name,
        goals=[vn.Goal(name + "s", "escape")],
    )
    step = battle.do(vn.Fire("Foe", name, officer=name)).step
    fragments = (cards.card(ship), cards.step_html(step), cards.log_html([step]))
    for fragment in (*fragments, cards.briefing_html(battle), cards.note_html(name), cards.paragraphs(name)):
        read = Read(fragment)
        assert name in read.text
        assert not [tag for tag, each in read.elements if tag in ("img", "script") or "onmouseover" in each]
        assert not [part for part in read.parts if part.count("$") > 1]


def test_a_standalone_fragment_carries_only_its_own_rules():
    page = cards.standalone(faces_html([5]))
    assert ".vn-die{" in page and ".vn-die.vn-wrath{" in page
    assert ".vn-d10{" not in page and ".vn-card{" not in page
