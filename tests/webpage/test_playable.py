"""The page that is sent as a file, and links to a site."""

import json
import random
import re
import sys
from base64 import b64encode
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import voidnb as vn
from tests.fleet import foe, vow
from tests.fuzzing import mutated
from tests.webpage.support import battle_of, library_of, scenario_of
from voidnb.course import progress
from voidnb.files import sharing
from voidnb.files.shipped import PACKAGE
from voidnb.files.void import scenario_text
from voidnb.jupyter.command import main
from voidnb.rules.orders import ShipOrder
from voidnb.site.program import Program
from voidnb.site.student import Student

MARKUP = "</script><img src=x onerror=alert(1)>$title"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


def plotted(**more):
    ships = [vow(), foe(notes="A TRAITOR"), foe(name="Lurker", y=30, hidden=True)]
    return vn.Battle(ships, seed=987654321, notes="THE PLOT", **more)


def test_it_is_small_and_holds_no_secret_and_nothing_of_this_machine():
    page = plotted().export("sent", view="Navy", play=True, hidden="omit")
    everything = "\n".join([page.read_text("utf-8"), scenario_of(page), *library_of(page).values()])
    assert page == Path("sent.html") and page.stat().st_size < 3_000_000
    secrets = "A TRAITOR", "THE PLOT", "987654321", str(PACKAGE), str(Path(sys.prefix, "lib"))
    assert not [secret for secret in secrets if secret in everything]
    assert "Lurker" not in battle_of(page)


def test_a_hidden_ship_that_goes_in_is_not_on_show():
    page = plotted().export("sent.html", view="Navy", play=True, hidden="include")
    assert "Lurker" in battle_of(page) and "Lurker" not in page.read_text("utf-8")


def test_it_carries_the_table_s_own_rules():
    vent = vn.Action("Vent Plasma", role="tech", dn=3, target="enemy", range=4, wounds=3)
    battle = vn.Battle([vow(), foe()], actions=[vent], rulings=vn.Rulings(degrees="tens"), rounds=7)
    sent = battle_of(battle.export("sent.html", view="Navy", play=True))
    assert (list(sent.actions), sent.rulings, sent.position.rounds) == ([vent], battle.rulings, 7)
    assert (sent.players, list(sent.captains)) == ("Navy", [foe().side])


def test_a_gm_s_words_stay_words():
    battle = vn.Battle([vow(name=MARKUP), foe()], title=MARKUP, briefing=MARKUP)
    page = BeautifulSoup(battle.export("sent.html", view="Navy", play=True).read_text("utf-8"), "html.parser")
    assert page.title.text == page.h1.text == MARKUP and not page.img and len(page.select("script")) == 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"view": "Navy", "play": True}, "has not found Lurker"),
        ({"view": "gm", "play": True, "hidden": "omit"}, "gm"),
        ({"view": "Navy", "hidden": "omit"}, "play=True"),
    ],
)
def test_a_refusal_writes_nothing(options, reason):
    with pytest.raises(ValueError, match=reason):
        plotted().export("sent.html", **options)
    assert not Path("sent.html").exists()


def test_it_drops_neither_a_python_rule_nor_another_file_unasked():
    class Jettison(ShipOrder, frozen=True):
        title = "Jettison Cargo"

    with pytest.raises(ValueError, match="Jettison Cargo"):
        vn.scenario("duel").export("sent.html", play=True)
    Path("sent.html").write_text("mine")
    with pytest.raises(ValueError, match="already exists"):
        vn.scenario("duel").export("sent.html", play=True, house_rules="omit")


@pytest.mark.parametrize(
    "typed",
    [
        "example.org/a b",
        "https://gm:pw@example.org/a%20b/index.html?token=pw#x",
        "https://example.org/a%20b/",
    ],
)
def test_a_link_to_a_site_has_the_battle_in_its_fragment(typed):
    top, _, packed = vn.scenario("duel").link(site=typed).partition("#battle=")
    assert top == "https://example.org/a%20b/play.html" and sharing.unpack(packed)[1] == "Navy"


@pytest.mark.parametrize(
    "typed", ["my-site", "file:///my.site", "javascript:a.b", "https://gm:p/w@example.org"]
)
def test_what_is_not_a_site_is_refused(typed):
    with pytest.raises(ValueError, match="not the address of a site") as refusal:
        vn.scenario("duel").link(site=typed)
    assert "p/w" not in str(refusal.value)


def test_the_command_remembers_a_site_and_a_repository_that_is_named_still_wins(capsys):
    (battle := vn.scenario("duel")).save("duel.void")
    main(["link", "duel.void", "--site", "https://example.org/fleet"])
    assert capsys.readouterr().out.strip() == battle.link()
    assert battle.link(repository="https://example.org/fleet.git").startswith("https://mybinder.org/")


def test_progress_that_cannot_be_read_is_left_in_the_browser_as_it_is(monkeypatch):
    monkeypatch.setenv("VOIDNB_HOST", "page")
    monkeypatch.setattr(progress, "this_visit", progress.Visit())
    posted = {}
    student = Student(lambda kind, _, text: posted.update({kind: json.loads(text)}))
    student.hear("progress", '{"version": 99}')
    student.hear("finish", "4-battle/03-quick-reference.ipynb")
    student.tell_changes()
    assert list(posted) == ["standing"] and "newer voidnb" in posted["standing"]["drill"]
    student.hear("progress", "")
    student.hear("finish", "4-battle/03-quick-reference.ipynb")
    student.tell_changes()
    assert posted["progress"]["read"] == posted["standing"]["done"] == ["4-battle/03-quick-reference.ipynb"]


@pytest.mark.parametrize("kind", ["scenario", "link"])
def test_a_damaged_page_or_link_opens_or_says_why_not(kind, monkeypatch, caplog, seed=0, rounds=25):
    monkeypatch.setenv("VOIDNB_HOST", "page")
    rng, duel = random.Random(seed), vn.scenario("duel")
    if kind == "scenario":
        changed = [mutated(scenario_text(duel), rng) for _ in range(rounds)]
        whole, *texts = (b64encode(text.encode()).decode() for text in [scenario_text(duel), *changed])
    else:
        whole, texts = duel.link("Navy", site="https://example.org").partition("battle=")[2], []
    texts += [
        whole[:at] + rng.choice(["", "A", "é", "%"]) + whole[at + 1 :] for at in range(0, len(whole), 99)
    ]

    def shown(text):
        posted = []
        program = Program(lambda *message: posted.append(message[2]))
        program.hear(json.dumps({"kind": kind, "text": text}))
        program.hear('{"kind": "event"}')  # asks for the screen
        return "".join(posted)

    assert "End Turn" in shown(whole)
    for screen in map(shown, texts):
        assert "End Turn" in screen or "Try again" in screen
        assert not re.search("codec|base64|padding|ASCII", screen)
    assert not caplog.records
