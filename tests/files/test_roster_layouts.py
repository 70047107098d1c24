"""Sheets as game masters lay them out, what is kept from players, and how a doubt is settled."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import voidnb as vn
from tests.files.support import INPUTS
from voidnb.files.rosters import ships_from_bytes
from voidnb.files.sharing.secrets import for_players
from voidnb.files.void import dumps, loads

TOP = ["Name", "Hull", "Side", "Speed"]
VOW, SKAB = ["Vow", "frigate", "Navy", 8], ["Skab", "raider", "Orks", 9]
ALL_ROUND = ("fore", "starboard", "aft", "port")


def read(text, **choices):
    return ships_from_bytes(text.encode(), "fleet.csv", **choices)


def book(change=lambda book: None, **sheets):
    made = openpyxl.Workbook()
    made.remove(made.active)
    for name, rows in sheets.items():
        sheet = made.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(made)
    made.save("book.xlsx")
    return "book.xlsx"


def hiding(columns="", rows=(), sheet=None):
    def change(book):
        for letter in columns:
            book.worksheets[0].column_dimensions[letter].hidden = True
        for number in rows:
            book.worksheets[0].row_dimensions[number].hidden = True
        if sheet:
            book[sheet].sheet_state = "hidden"

    return change


def gun(headings, cells):
    return read(f"name,hull,speed,weapon,{headings}\nA,raider,9,Gun,{cells}")[0].weapons[0]


def test_stat_blocks():
    steadfast, vigil, skab = vn.read_ships(INPUTS / "stat-blocks.csv")
    cannon = vn.Weapon("Macrocannon", 12, 3, (4, 8, 12), ["fore", "port", "starboard"], 1)
    assert steadfast == vn.Ship(
        "Steadfast", "frigate", 8, "Navy", 0, 45, 3, 12, 14, 7, weapons=[cannon], values={"Painted": True}
    )
    assert (vigil.hull, vigil.side) == ("light cruiser", "Navy")
    assert vigil.weapons == tuple(
        vn.Weapon(f"Broadside ({arc})", 13, 2, (4, 8, 12), [arc]) for arc in ("port", "starboard")
    )
    assert (skab.side, skab.weapons) == ("Orks", (vn.Weapon("Big gunz", 12, 3, (3, 6, 9), ["fore"]),))


def test_ships_as_columns():
    both = [
        vn.Ship("Steadfast", "frigate", 8, "Navy", pilot=45),
        vn.Ship("Skab", "raider", 9, "Orks", pilot=35),
    ]
    assert vn.read_ships(INPUTS / "sideways.csv") == both
    text = (INPUTS / "sideways.csv").read_text()
    assert read("The fleet\n\n" + text.replace(",", ";").removeprefix("Name")) == both
    assert vn.read_ships(pd.read_csv(INPUTS / "sideways.csv", index_col=0)) == both
    with pytest.raises(ValueError, match="column C, row 'Speed': speed cannot be 'fast'"):
        read(text.replace("9", "fast"))


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_columns_and_the_way_round_change_nothing(seed):
    ships = vn.stock_ships()
    table = vn.ships_table(ships).sample(frac=1, axis=1, random_state=seed)
    assert read(table.to_csv(index=False)) == read(table.T.to_csv(header=False)) == ships


@pytest.mark.parametrize(
    ("headings", "cells", "fields"),
    [
        (
            "Damage,Extra Damage,Armor Piercing,Firing Arc",
            "9,+2 ED,AP –1,Rear",
            {"ed": 2, "ap": 1, "arcs": "aft"},
        ),
        ("Damage", '"9+2ED, AP -1"', {"ed": 2, "ap": 1}),
        ("Damage,ED,Location", "9 + 2,2,Keel", {"ed": 2, "arcs": ALL_ROUND}),
        ("Damage,Mount", "9,Broadside", {"arcs": ["port", "starboard"]}),
        ("Damage,Arc,Ordnance", "9,Port broadside,✓", {"arcs": "port", "ordnance": True}),
        ("Damage,Range", "9,1 km / 2 km / 3 km", {"range": (1, 2, 3)}),
    ],
)
def test_a_weapon_as_a_rulebook_prints_it(headings, cells, fields):
    assert gun(headings, cells) == vn.Weapon("Gun", 9, **fields)


@pytest.mark.parametrize(
    ("headings", "cells", "message"),
    [
        ("Damage,ED", "9 +2 ED,3", "ed is given as both 2 and 3"),
        ("Damage", "1d10+2", "damage cannot be '1d10\\+2'"),
        ("Damage,Bears", "9,fore", "'Bears'.*Did you mean 'arcs'"),
        ("Damage,Reach", "9,1/2/3", "'Reach'.*Did you mean 'range'"),
        ("Damage,Pen value", "9,2", "'Pen value'.*Did you mean 'ap'"),
    ],
)
def test_a_weapon_in_doubt_is_not_guessed(headings, cells, message):
    with pytest.raises(ValueError, match=message):
        gun(headings, cells)


def test_hulls_by_their_classes():
    hulls = {
        "Dauntless-class Light Cruiser": "light cruiser",
        "Cruiser (Lunar class)": "cruiser",
        "Mars Battle Cruiser": "battlecruiser",
        "Raider-class Transport": "transport",
    }
    assert {text: read(f"name,hull,speed\nA,{text},5")[0].hull for text in hulls} == hulls
    for text in "Ligth cruiser", "Frigate or raider":
        with pytest.raises(ValueError, match=f"hull cannot be '{text}'"):
            read(f"name,hull,speed\nA,{text},5")


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("side,name,hull,speed\nNavy,A,_\n,B,_\nOrks,C,_\n,D,_", "Navy Navy Orks Orks"),
        ("side,name,hull,speed\nNavy\n,A,_\n,B,_\nOrks\n,C,_", "Navy Navy Orks"),
        ("side,name,hull,speed,Remarks\nNavy,,,,checked\n,A,_\n,B,_", "Navy Navy"),
        ("name,hull,speed\nNavy\nA,_\nB,_\n\nOrks\nC,_", "Navy Navy Orks"),
        ("Navy\nname,hull,speed\nA,_\nB,_\nOrks\nname,hull,speed\nC,_", "Navy Navy Orks"),
        ("name,hull,speed,side\nEscorts\nA,_,Navy\nCruisers\nB,_\nC,_,Orks", "Navy Navy Orks"),
        ("side,name,hull,speed\nNavy,A,_\nNavy,B,_\n,C,_", "Navy Navy C"),
        ("side,name,hull,speed\nNavy,A,_\n-,B,_\nOrks,C,_", "Navy B Orks"),
    ],
)
def test_a_side_written_once_holds_for_its_group(text, sides):
    assert [ship.side for ship in read(text.replace("_", "raider,9"))] == sides.split()


def test_a_table_pasted_from_a_chat():
    text = "```\n| Name | Hull | Speed | Notes |\n|---|---|--:|---|\n"
    text += "| A | raider | ９ | Old |\n| | | | and slow |\n```"
    assert read(text) == [vn.Ship("A", "raider", 9, notes="Old\nand slow")]


def test_numbered_guns_are_not_headings_down_the_side():
    guns = [["Ship", "Weapon"], *(["Vow", f"Battery {n}"] for n in range(1, 7))]
    assert len(vn.read_ships(book(Ships=[TOP, VOW], Guns=guns))[0].weapons) == 6


def test_the_column_that_holds_hulls_stands_in_for_hull():
    assert read("Ship,Class,Type,Speed\nA,Sword,Frigate,8") == [
        vn.Ship("A", "frigate", 8, notes="Class: Sword")
    ]


def test_a_title_among_the_names_is_pointed_out(caplog):
    assert len(read("name,hull,speed,side\nVow\nA,raider,9,Orks")) == 1
    assert "row 2: 'Vow' stands alone" in caplog.text


def test_an_unfinished_ship_is_not_a_section():
    with pytest.raises(ValueError, match="row 3: 'Vow' has no hull or speed"):
        read("name,hull,speed\nA,raider,9\nVow\nB,raider,9")


def test_a_ship_with_no_side_keeps_to_itself_through_a_file():
    ships = [vn.Ship(*VOW[:2], 8, "Navy"), vn.Ship("Hulk", "transport", 0, crew=60, pools={"tech": 30})]
    assert vn.read_ships(vn.write_ships(ships, "a.csv")) == ships


def test_percentages_are_not_dice(caplog):
    def percent(book):
        book.active["E2"].number_format = book.active["F2"].number_format = "0%"

    [ship] = vn.read_ships(book(percent, Ships=[[*TOP, "Crew", "Pilot"], [*VOW, 1, 0.45]]))
    assert (ship.crew, ship.pilot, ship.values) == (None, 45, {"Crew": 100})
    assert "percentages" in caplog.text
    assert read("name,hull,speed,Crew\nA,raider,9,100")[0].values == {"Crew": 100}
    mixed = "name,hull,speed,Crew\nA,raider,9,100\nB,raider,9,7"
    with pytest.raises(ValueError, match="some like percentages"):
        read(mixed)
    assert [ship.crew for ship in read(mixed, columns={"crew": "crew"})] == [100, 7]


@pytest.mark.parametrize("change", [hiding(), hiding(sheet="Armament")])
@pytest.mark.parametrize("headings", [["Ship", "Name"], ["Name", "Weapon"], ["Vessel", "Gun"]])
def test_a_sheet_of_weapons_is_known_by_its_headings(change, headings):
    path = book(change, Ships=[TOP, VOW], Armament=[[*headings, "Damage"], ["Vow", "Lance", 14]])
    assert vn.read_ships(path)[0].weapons == (vn.Weapon("Lance", 14),)


def test_ships_may_name_weapons_from_an_armoury():
    armoury = [["Name", "Damage", "ED"], ["Lance", 14, 2], ["Gunz", 12, 3]]
    [ship] = vn.read_ships(book(Ships=[[*TOP, "Weapons"], [*VOW, "Gunz, Gunz"]], Armoury=armoury))
    assert ship.weapons == (vn.Weapon("Gunz 1", 12, 3), vn.Weapon("Gunz 2", 12, 3))


def test_every_bad_cell_is_named_at_once():
    rows = "".join(f"S{n},barge,fast,3\n" for n in range(12))
    with pytest.raises(ValueError) as refusal:
        read("name,hull,speed,resilence\n" + rows)
    said = str(refusal.value)
    assert len(said.splitlines()) == 25
    assert all(f"row {n}, column '{name}'" in said for n in range(2, 14) for name in ("hull", "speed"))


def test_the_caller_settles_a_columns_meaning():
    text = "Callsign,hull,speed,Def,Twist,Morale,\nA,raider,9,3,Spy,90,junk"
    columns = {
        "Callsign": "name",
        "def": "Defense",
        "Twist": "shown",
        "Morale": "secret",
        "column G": "ignore",
    }
    ship = vn.Ship("A", "raider", 9, defence=3, values={"Twist": "Spy"}, notes="Morale: 90")
    assert read(text, columns=columns) == [ship]
    with pytest.raises(ValueError, match=r"no column 'Twsit'. Did you mean 'Twist'"):
        read(text, columns={"Twsit": "shown"})
    with pytest.raises(ValueError, match=r"cannot be taken for 'secrt'. Did you mean 'secret'"):
        read(text, columns={"Twist": "secrt"})


def test_an_old_encoding_is_named_and_can_be_changed(caplog):
    Path("mac.csv").write_bytes("name,hull,speed\nÉpée,raider,9".encode("mac-roman"))
    vn.read_ships("mac.csv")
    assert "Western European (Windows), which gives 'ƒpŽe'" in caplog.text
    assert vn.read_ships("mac.csv", encoding="mac-roman")[0].name == "Épée"
    for encoding, message in ("utf-8", "its letters are not Unicode"), ("klingon", "no encoding 'klingon'"):
        with pytest.raises(ValueError, match=message):
            vn.read_ships("mac.csv", encoding=encoding)


def what_the_navy_gets(ships):
    battle = vn.Battle([ship.but(x=4 * n) for n, ship in enumerate(ships)])
    view = battle.view("Navy")
    cards = "".join(view[ship.name]._repr_mimebundle_()["text/html"] for ship in view.ships)
    handout = Path(view.export("handout.html", overwrite=True)).read_text("utf-8")
    return cards + handout + dumps(for_players(battle, "Navy", "include"))


@pytest.mark.parametrize("through", [None, ".csv", ".xlsx"])
def test_unknown_text_is_the_gms_alone(through):
    ships = vn.read_ships(INPUTS / "secrets.csv")
    ships = vn.read_ships(vn.write_ships(ships, f"again{through}")) if through else ships
    assert ships[0].values == {"Morale": 93}
    seen = what_the_navy_gets(ships)
    assert "Morale" in seen
    for secret in "Lose the envoy", "The cook is a spy", "The relic is aboard":
        assert secret in ships[0].notes and secret not in seen


def test_a_hidden_column_is_the_gms_alone():
    top = ["Ship", "Hull", "Speed", "Name", "Bribe", "own: Heresy", "Traits", "Allegiance", None]
    path = book(hiding("CDEFGHI"), Ships=[top, ["Vow", "frigate", 8, "Judas", 500, 7, "Traitor", "Chaos", 3]])
    notes = "Name: Judas\nBribe: 500\nHeresy: 7\nTraits: Traitor\nAllegiance: Chaos\nColumn I: 3"
    assert vn.read_ships(path) == [vn.Ship("Vow", "frigate", 8, notes=notes)]
    assert vn.read_ships(path, columns={"Bribe": "shown"})[0].values == {"Bribe": 500}


def test_a_hidden_row_is_left_out_with_its_weapons(caplog):
    rows = [[*TOP, "Weapon"], VOW, [*SKAB, "Gunz"], [*[None] * 4, "Rokkits"], ["Grot", "raider", None, 9]]
    path = book(hiding(rows=[3]), Ships=rows, Officers=[["Ship", "Name"], ["Skab", "Boss"]])
    assert vn.read_ships(path) == [vn.Ship("Vow", "frigate", 8, "Navy"), vn.Ship("Grot", "raider", 9, "Orks")]
    assert "row 3: it is hidden" in caplog.text
    for choice, hidden in ("hide", True), ("show", False):
        skab = vn.read_ships(path, hidden_rows=choice)[1]
        assert (skab.hidden, len(skab.weapons), len(skab.officers)) == (hidden, 2, 1)


def test_a_hidden_sheet_of_ships_waits_to_be_picked():
    path = book(hiding(sheet="Ambush"), Ships=[TOP, VOW], Ambush=[[*TOP, "Loot"], [*SKAB, 40]])
    assert [ship.name for ship in vn.read_ships(path)] == ["Vow"]
    assert vn.read_ships(path, "Ambush") == [vn.Ship("Skab", "raider", 9, "Orks", notes="Loot: 40")]


@pytest.mark.parametrize("suffix", [".ods", ".xlsx"])
def test_a_workbook_saved_by_libreoffice(suffix):
    """It has a merged side, percentages, formulas, a comment, and hidden columns, rows and sheets."""
    lance = vn.Weapon("Prow lance", 14, 2, (3, 6, 9), ["fore"])
    notes = "Bribe: 500\nDebt: 500\nPlot: One  line\nAnother"
    assert vn.read_ships(INPUTS / f"libreoffice{suffix}") == [
        vn.Ship("Vow", "frigate", 8, "Navy", pilot=45, weapons=[lance], x=-2.5, notes=notes),
        vn.Ship("Épée", "raider", 9, "Navy", pilot=30, hidden=True),
        vn.Ship("Hulk", "transport", 0),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"<table:table-row ", b'<table:table-row table:number-rows-repeated="999999999" ', "limit of"),
        (b'table:number-rows-spanned="2"', b'table:number-rows-spanned="999999999"', "limit of"),
        (b"<office:document-content", b'<!DOCTYPE a [<!ENTITY a "b">]><office:document-content', "entities"),
        (b"</office:body>", b"", "cannot be read"),
    ],
)
def test_a_damaged_open_document_is_refused(old, new, message):
    with (
        zipfile.ZipFile(INPUTS / "libreoffice.ods") as source,
        zipfile.ZipFile(file := io.BytesIO(), "w") as copy,
    ):
        for name in source.namelist():
            copy.writestr(
                name, source.read(name).replace(old, new, 1) if name == "content.xml" else source.read(name)
            )
    with pytest.raises(ValueError, match=message):
        ships_from_bytes(file.getvalue(), "a.ods")


def test_a_number_sign_in_a_scenario_is_kept():
    battle = vn.load(INPUTS / "hash.void")
    assert (battle.notes, battle["Raider #2"].speed) == ("Wait at buoy #3, then attack", 9)
    assert loads(dumps(battle)).notes == battle.notes


@pytest.mark.parametrize(
    ("ship", "name"),
    [
        ("{name: Raider #2, hull: raider, speed: 9}", "Raider #2"),
        ("name: #2\n  hull: raider #1 of three\n  speed: 9 #8 before: too slow", "#2"),
        ("name: 'Vow' #1\n  hull: Cobra-class Raider #comment\n  speed: 9 VU", "Vow"),
        ("name: Vow # 1 of three\n  hull: raider\n  speed: 9", "Vow"),
    ],
)
def test_a_number_sign_and_a_comment_are_told_apart(ship, name):
    assert loads(f"ships:\n- {ship}").ships[0].as_ship() == vn.Ship(name, "raider", 9)


@pytest.mark.parametrize("ship", ["name: Épée #B\n  hull: raider\n  speed: 9", "{name: A #B, hull: raider}"])
def test_a_number_sign_in_doubt_is_named(ship):
    with pytest.raises(ValueError, match=r"line 2: .*#.* a comment"):
        loads(f"ships:\n- {ship}")
