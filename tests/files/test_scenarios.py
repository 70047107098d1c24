import difflib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import voidnb as vn
from tests.files.support import INPUTS, python, skirmish
from voidnb.files.void import dumps, loads, scenario_text

SHIP = "ships:\n  - name: Vow\n    hull: frigate\n    speed: 8\n"


def test_a_file_typed_in_a_hurry():
    battle = vn.load(INPUTS / "typed.void")
    first, second = battle.ships
    assert (first.name, first.hull, first.heading, first.manoeuvrability) == ("Off", "light cruiser", 45, 15)
    assert (second.name, second.heading, second.speed) == ("77", 90, 9)
    assert first.weapons == (vn.Weapon("Lance", 15, 2, (4, 8, 12), ["fore"], ap=2),)


def test_a_misspelt_key_is_named_with_its_line():
    with pytest.raises(ValueError, match=r"misspelt.void, line 5: .*'resilence'.*Did you mean 'resilience'"):
        vn.load(INPUTS / "misspelt.void")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHIP + "    speed: 9\n", r"line 5: 'speed' is given twice \(first on line 4\)"),
        (SHIP + "    defence: 2\n    Defense: 3\n", "line 6: 'defence' is given twice"),
        (SHIP + "    pilot: lots\n", "line 5: pilot cannot be 'lots'"),
        (SHIP + "    x: .nan\n", "line 5: x cannot be '.nan'"),
        (SHIP + "    x: 1e999\n", "line 5: x cannot be '1e999'"),
        (SHIP + "    pools:\n      gunery: 3\n", "line 6: .*Did you mean 'gunnery'"),
        (SHIP + "    weapons:\n      - name: A\n        damge: 3\n", "line 7: .*Did you mean 'damage'"),
        (SHIP + "    weapons: [{name: A, range: 4,8,12}]\n", "line 5: .*a comma ends a value"),
        (SHIP + "    morale: 3\n", "line 5: .*under 'values'"),
        (SHIP + "  - name: Vow\n    hull: raider\n    speed: 1\n", "line 5: Two things are named 'Vow'"),
        (SHIP + "  - name: Other\n", "line 5: 'Other' has no hull or speed"),
        (SHIP + "goals:\n  - {side: Vw, kind: escape}\n", "line 6: .*Did you mean 'Vow'"),
        (SHIP + "rulings:\n  half_sped: up\n", "line 6: .*Did you mean 'half_speed'"),
        (SHIP + "captains: {Vow: stedy}\n", "line 5: .*'steady'"),
        (SHIP + "titel: A\n", "line 5: .*Did you mean 'title'"),
        (SHIP + "seed: soon\n", "line 5: seed cannot be 'soon'"),
        (SHIP + "title: Ambush: the return\n", "line 5: .*quotes round text that has a colon"),
        (SHIP + 'title: "Ambush\nnotes: x\n', "line 5: "),
        (SHIP + "history: The Orks came first.\n", "line 5: .*under 'notes'"),
        (SHIP + "---\n" + SHIP, "line 6: a second scenario"),
        (SHIP + "notes: !!python/object/apply:os.getcwd []\n", "line 5: YAML tags"),
        (SHIP + "notes: &loop [*loop]\n", "line 5: .*refers to nothing"),
        (SHIP + "notes: a\x07\n", "line 5: there is a control character"),
        ("ships:\n\t- name: Vow\n", "line 2: .*spaces, not tabs"),
        ("format: 3\nportals: []\n" + SHIP, "format 3, from a newer voidnb.*Upgrade"),
        ("title:\xa0A\n" + SHIP, "no-break spaces"),
        ("", "lists no ships"),
        ("- Vow\n", "keys and values"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        loads(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_editor_will_do(encoding):
    text = SHIP.replace("Vow", "Mère d’Œuvre").replace("\n", "\r\n")
    assert loads(text.encode(encoding)).active.name == "Mère d’Œuvre"


def test_anchors_and_stock_ships_save_typing():
    stock = vn.stock_ships()[0]
    battle = loads(f"""
ships:
  - &raider {{name: A, hull: raider, speed: 9, side: Orks, hangar: none, pilot: ~}}
  - {{<<: *raider, name: B, x: 4}}
  - {{stock: "{stock.name.upper()}", name: C, speed: 1}}
""")
    assert (battle["B"].side, battle["B"].speed, battle["B"].x) == ("Orks", 9, 4)
    assert (battle["C"].hull, battle["C"].weapons, battle["C"].speed) == (stock.hull, stock.weapons, 1)


def test_a_scenario_is_plain_yaml_in_which_one_change_is_one_line():
    battle = skirmish()
    before = scenario_text(battle)
    assert yaml.safe_load(before)["ships"][1]["x"] == 6
    battle.edit("Gutrippa", resilience=13)
    changed = difflib.ndiff(before.split("\n"), scenario_text(battle).split("\n"))
    assert [line for line in changed if line[0] in "+-"] == ["-     resilience: 12", "+     resilience: 13"]
    assert "seed" not in before


def test_a_side_typed_in_another_case_is_the_same_side():
    ships = [vn.Ship("A", "raider", 1, "Navy"), vn.Ship("B", "raider", 1, "navy")]
    assert loads(yaml.safe_dump({"ships": [ship.to_plain() for ship in ships]})).sides == ["Navy"]
    assert loads(dumps(vn.Battle(ships))).sides == ["Navy"]


def test_a_scenario_with_no_seed_rolls_new_dice(new_seeds):
    assert loads(SHIP).seed != loads(SHIP).seed
    assert vn.scenario("Duel", seed=4).seed == 4


TEXT = st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn"]) | st.sampled_from("\n\t\r\x85 :#-'\""))
TRAPS = st.sampled_from(
    ["null", "~", "007", "1e5", "1.0e+5", "-0", "+3", "tRue", "<<", "a\nhistory:\n- {", "none", "a\n\n"]
)


@settings(max_examples=150)
@given(TEXT | TRAPS, st.floats(-1e6, 1e6), st.booleans())
def test_any_text_and_number_comes_back(text, number, play):
    name = " ".join(text.split())[:100].strip() or "Vow"
    values = {name: text, "n": number, "flag": True}
    ship = vn.Ship(name, "raider", 3, x=number, traits=[name], officers=[name], values=values, notes=text)
    battle = vn.Battle([ship], briefing=text, title=text[:200], bodies=[vn.Body("a moon", findings=text)])
    if play:
        battle.end_turn()
    again = loads(dumps(battle).encode())
    assert (again.position, again.briefing, again.title) == (battle.position, text, text[:200])


def test_every_stock_scenario_opens_and_saves():
    assert "duel" in vn.scenarios()
    assert "ships" not in vn.scenarios()
    for name in vn.scenarios():
        battle = vn.scenario(name)
        text = dumps(battle)
        assert "\nstate:" not in text
        assert loads(text).position == battle.position


def test_unknown_stock_names_get_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean 'duel'"):
        vn.scenario("dual")
    with pytest.raises(ValueError, match="no stock ship named 'zzz'"):
        vn.stock_ship("zzz")
    assert vn.stock_ship("Frigate", name="Mine").hull == "frigate"


def test_a_stock_scenario_loads_no_heavy_library():
    code = (
        "vn.scenario('duel').end_turn(); print({'numpy', 'pandas', 'plotly', 'openpyxl'} & set(sys.modules))"
    )
    with python(code) as child:
        assert child.stdout.read() == "set()\n"


def test_a_value_of_true_is_not_written_as_an_earlier_ships_1():
    ships = (vn.Ship("Vow", "frigate", 8, values={"Blessed": value}) for value in (1, True))
    one, true = (scenario_text(vn.Battle([ship])) for ship in ships)
    assert "{Blessed: 1}" in one and "{Blessed: true}" in true
