"""Player links and Binder folders: what they hold, what they never hold, and what they refuse."""

import ast
import base64
import json
import random
import tracemalloc
import zlib
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import mistune
import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import voidnb as vn
from voidnb.files import sharing
from voidnb.rules.orders import ShipOrder

REPOSITORY = "https://github.com/gm/fleet"
MARKUP = "</script><img src=x onerror=alert(1)>"
SEED = 918273645


def ambush(**about):
    gun = vn.Weapon("Macrocannon", damage=13, ed=3, range=(4, 8, 12), arcs=["port", "starboard"])
    hull = vn.Ship(
        "Vow", "frigate", 8, pilot=45, defence=3, resilience=12, max_wounds=14, crew=7, weapons=[gun]
    )
    return vn.Battle(
        [
            hull.but(name="Lurker", side="Eldar", x=40, hidden=True, hangar="small"),
            hull.but(side="Navy", notes="SECRET mutiny", values={"Morale": 98}),
            hull.but(
                name="Gutrippa", side="Orks", y=30, notes="SECRET bribe", values={"Plot": "SECRET cargo"}
            ),
        ],
        seed=SEED,
        goals=[vn.Goal("Eldar", "escape"), vn.Goal("Navy", "destroy", ships=["Gutrippa", "Lurker"], count=2)],
        **{"title": "Ambush", "briefing": "Hold the line.", "notes": "SECRET twist"} | about,
    )


def packed(link):
    (page,) = parse_qs(urlsplit(link).query)["urlpath"]
    assert urlsplit(page).path == "voila/render/binder/link.ipynb"
    return parse_qs(urlsplit(page).query)["battle"][0]


def pack(data):
    return f"1{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}Z"


@pytest.fixture(params=["link", "folder"])
def share(request, tmp_path):
    """Shares a battle one way or the other. Gives all that a curious player could read, and what opens."""

    def by_link(battle, side="Navy", **options):
        data = packed(battle.link(side, repository=REPOSITORY, **options))
        opened, player = sharing.unpack(data)
        assert player == side
        return zlib.decompress(base64.urlsafe_b64decode(data[1:-1] + "==")).decode(), opened

    def by_folder(battle, side="Navy", **options):
        root = battle.share(tmp_path / "out", side, overwrite=True, **options).path
        texts = [path.read_text("utf-8") for path in root.rglob("*.*") if path.suffix != ".whl"]
        return "".join(texts), vn.load(root / "scenario.void")

    return by_link if request.param == "link" else by_folder


def test_notes_history_and_seed_stay_behind(share):
    battle = ambush()
    battle.end_turn()
    battle.do(vn.AdjustBearing("full", 90), dice=[23])
    text, opened = share(battle, hidden="include")
    assert "SECRET" not in text
    assert str(SEED) not in text
    assert "Bearing" not in text
    assert opened.seed != SEED
    assert len(opened.log) == 0
    assert (opened.title, opened.briefing) == ("Ambush", "Hold the line.")
    assert opened["Vow"].values == {"Morale": 98}
    assert (opened.active.name, opened["Vow"].heading) == ("Vow", 90)
    assert opened.why_not(vn.Move("full"))  # its Movement is still spent
    assert opened["Gutrippa"].max_wounds == 14
    assert set(opened.captains) == {"Orks", "Eldar"}
    assert (len(battle.steps), battle["Vow"].notes, battle.captains) == (2, "SECRET mutiny", {})


def test_the_gm_must_choose_about_hidden_units(share, tmp_path):
    with pytest.raises(ValueError, match=r"Lurker.*hidden='include'.*hidden='omit'"):
        share(ambush())
    with pytest.raises(ValueError, match="hidden cannot be False"):
        share(ambush(), hidden=False)
    assert not (tmp_path / "out").exists()


def test_a_side_is_not_asked_about_its_own_hidden_ships(share):
    assert share(ambush(), "Eldar")[1]["Lurker"].hidden


def test_hidden_units_that_go_in_stay_hidden(share):
    opened = share(ambush(), hidden="include")[1]
    assert "Lurker" in opened
    assert "Lurker" not in opened.view("Navy", solo=True)


def test_hidden_units_that_are_left_out_leave_no_trace(share):
    battle = ambush()
    battle.do(vn.DeployAttackCraft("bombers"))
    text, opened = share(battle, hidden="omit")
    assert "Lurker" not in text
    assert "Eldar" not in text
    assert opened.active.name == "Vow"
    assert opened.why_not(vn.Move("full")) is None
    assert [(goal.ships, goal.count) for goal in opened.position.goals] == [(("Gutrippa",), 1)]


def test_a_finished_battle_is_shared_from_its_opening_as_the_gm_arranged_it(share):
    battle = ambush()
    battle.edit("Gutrippa", x=5)
    battle.end_turn()
    battle.end_turn()
    battle.edit("Vow", wounds=99)
    with pytest.raises(ValueError, match="start='opening'"):
        share(battle, hidden="include")
    opened = share(battle, hidden="include", start="opening")[1]
    assert (opened["Gutrippa"].x, opened["Vow"].y, opened["Vow"].wounds) == (5, 0, 0)


def test_temperaments_travel_and_functions_do_not(share):
    battle = ambush(captains={"Orks": "brawler", "Eldar": lambda view: None, "Navy": "flee"})
    assert share(battle, hidden="include")[1].captains == {"Orks": "brawler", "Eldar": "steady"}


def test_a_misspelt_side(share):
    with pytest.raises(ValueError, match=r"'Nvay'.*Did you mean 'Navy'"):
        share(ambush(), "Nvay")


def test_with_no_repository_a_link_says_what_to_do():
    with pytest.raises(ValueError, match=r"Name one.*voidnb share"):
        vn.scenario("duel").link("Navy")


def test_four_different_ships_and_a_briefing_fit_in_a_link():
    ships = sorted(vn.stock_ships(), key=lambda ship: -len(repr(ship)))[:4]
    briefing = " ".join(vn.scenario(name).briefing for name in vn.scenarios())[:1000]
    fleet = [ship.but(side=["Navy", "Orks"][n % 2], x=n * 7.5, hidden=False) for n, ship in enumerate(ships)]
    link = vn.Battle(fleet, briefing=briefing).link("Navy", repository=REPOSITORY)
    assert len(link) <= 4000
    assert sharing.unpack(packed(link))[0].briefing == briefing.strip()


def test_a_larger_scenario_is_pointed_to_the_folder():
    battle = ambush(briefing=random.Random(1).randbytes(4000).hex())
    with pytest.raises(ValueError, match=r"too large.*Binder folder"):
        battle.link("Navy", hidden="include", repository=REPOSITORY)


def test_a_link_cut_anywhere_says_so():
    data = packed(vn.scenario("duel").link("Navy", repository=REPOSITORY))
    for length in range(len(data)):
        with pytest.raises(ValueError, match="cut short"):
            sharing.unpack(data[:length])


def test_a_link_cannot_unpack_without_limit():
    bomb = pack(b" " * 2_900_000)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="more than 100,000 bytes"):
            sharing.unpack(bomb)
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()


GOOD = b'"Navy"\nships:\n- {name: Vow, hull: frigate, speed: 8, side: Navy}\n'


@settings(max_examples=500)
@given(
    st.text(max_size=30)
    | st.binary(max_size=30).map(pack)
    | st.builds(
        lambda at, junk: pack(GOOD[:at] + junk + GOOD[at + 1 :]), st.integers(0, 70), st.binary(max_size=3)
    )
)
def test_any_link_opens_or_is_clearly_refused(data):
    try:
        battle, side = sharing.unpack(data)
    except ValueError as refusal:
        assert type(refusal) is ValueError
        assert "link" in str(refusal).lower()
    else:
        assert side in battle.sides


def test_the_folder_names_a_wheel_that_it_carries_and_never_the_bare_package(tmp_path):
    root = vn.scenario("duel").share(tmp_path / "out", "Navy").path
    wheel, *others = (root / "binder/requirements.txt").read_text().split()
    assert wheel == f"./binder/voidnb-{vn.__version__}-py3-none-any.whl"
    assert (root / wheel).is_file()
    assert "voidnb" not in "".join(others)
    for notebook in root.rglob("*.ipynb"):
        nbformat.validate(nbformat.read(notebook, as_version=4))


def test_our_own_binder_opens_links_as_a_shared_folder_does(tmp_path):
    root = vn.scenario("duel").share(tmp_path / "out", "Navy").path
    for name in "binder/link.ipynb", "binder/runtime.txt":
        assert (root / name).read_text() == (Path(__file__).parents[2] / name).read_text()


def test_the_badge_waits_for_an_address_and_takes_it_from_the_remote(tmp_path, git):
    root, battle = tmp_path / "out", vn.scenario("duel")
    assert battle.share(root, "Navy").link is None
    assert "/v2/" not in (root / "README.md").read_text()
    git(root, "init")
    git(root, "remote", "add", "origin", "https://gm:hunter2@github.com/gm/fleet.git")
    link = battle.share(root, "Navy").link
    assert link == "https://mybinder.org/v2/gh/gm/fleet/HEAD?urlpath=voila%2Frender%2Fplay.ipynb"
    assert f"badge_logo.svg)]({link})" in (root / "README.md").read_text()
    assert battle.share(root / "inner", "Navy").link is None


def test_a_folder_never_overwrites_unasked(tmp_path):
    (tmp_path / "scenario.void").write_text("my work")
    with pytest.raises(ValueError, match=r"already has a different scenario\.void"):
        vn.scenario("duel").share(tmp_path, "Navy")
    assert [path.name for path in tmp_path.iterdir()] == ["scenario.void"]
    assert (tmp_path / "scenario.void").read_text() == "my work"


def test_users_text_stays_text_in_the_folder(tmp_path):
    side = f"'); \"{MARKUP}\\"
    briefing = f"[click](javascript:x) ![a](b)\n\n    # {MARKUP} `x` *y*"
    battle = vn.Battle([vn.Ship(MARKUP, "frigate", 8, side=side)], title=MARKUP, briefing=briefing)
    root = battle.share(tmp_path / "out", side).path
    page = mistune.html((root / "README.md").read_text())
    assert [tag for tag in ("<img", "</script", 'href="java', "<em", "<pre") if tag in page] == []
    assert page.count("&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;") == 3
    (cell,) = json.loads((root / "play.ipynb").read_text())["cells"]
    _, call = ast.parse("".join(cell["source"])).body
    assert [ast.literal_eval(each) for each in call.value.args] == ["scenario.void", side]


def test_a_folder_that_cannot_be_made_says_why():
    Path("notes.txt").touch()
    with pytest.raises(ValueError, match=r"Could not make the folder 'notes\.txt"):
        vn.scenario("duel").share("notes.txt/duel", "Navy")


def test_leaving_out_the_only_enemy_is_refused():
    battle = vn.Battle([vn.Ship("Vow", "frigate", 8), vn.Ship("Lurker", "raider", 9, x=20, hidden=True)])
    with pytest.raises(ValueError, match="no enemy for Vow"):
        battle.link("Vow", hidden="omit", repository=REPOSITORY)


def test_a_house_rule_in_python_is_never_dropped_unasked(share):
    class Jettison(ShipOrder, frozen=True):
        title = "Jettison Cargo"

    with pytest.raises(ValueError, match=r"Jettison Cargo.*house_rules='omit'"):
        share(vn.scenario("duel"))
    text, opened = share(vn.scenario("duel"), house_rules="omit")
    assert "Jettison" not in text and opened.sides == ["Navy", "Orks"]


def test_the_upload_steps_name_what_must_be_at_the_top(tmp_path):
    made = vn.scenario("duel").share(tmp_path / "out", "Navy")
    assert "drag" in repr(made) and "binder and play.ipynb" in repr(made)
    assert (made.path / "binder").is_dir() and (made.path / "play.ipynb").is_file()


def test_with_no_side_named_it_is_the_players_and_never_the_first_listed():
    for about in {"players": "Navy"}, {"captains": {"Eldar": "steady", "Orks": "steady"}}:
        link = ambush(**about).link(hidden="include", repository=REPOSITORY)
        assert sharing.unpack(packed(link))[1] == "Navy"
    with pytest.raises(ValueError, match="Say which side the players fly"):
        ambush().link(hidden="include", repository=REPOSITORY)


def test_a_condition_that_only_the_gm_sees_stays_behind_even_as_it_ends(share):
    battle = ambush()
    battle.edit("Vow", effects=[vn.Effect("SECRET curse", seen_by="gm", until="next turn")])
    battle.end_turn()
    assert "SECRET" not in share(battle, hidden="include")[0]
