import datetime
import random
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import voidnb as vn
from tests.files.support import INPUTS, played
from tests.random_play import random_ship
from voidnb.files.rosters import ships_from_bytes

THREE = [
    vn.Ship("Ardent Vow", "frigate", 8, "Navy", 20, 45, 3, 12, 14, 7, heading=45),
    vn.Ship("Mère des Douleurs", "light cruiser", 7, "Navy", 15, 40, 2, 14, 20, 6, x=-2.5, y=1, heading=90),
    vn.Ship("Gutrippa", "transport", 3, "Orks", -10, 30, 1, 11, 18, 5, x=14, y=6.5, heading=270),
]
GUNS = vn.Weapon("Lance", 15, 2, (4, 8, 12), ["fore"]), vn.Weapon("Guns", 9, 0, (1.5, 2, 3), ["port", "aft"])
ARMED = [vn.Ship("A", "raider", 9, weapons=GUNS), vn.Ship("B", "raider", 9)]


def read(text):
    return ships_from_bytes(text.encode(), "fleet.csv")


def workbook(merge=None, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    book.save("book.xlsx")
    return "book.xlsx"


@pytest.mark.parametrize("name", ["roster.csv", "roster-excel-europe.csv", "roster-titled.tsv"])
def test_a_roster_reads_the_same_however_it_was_saved(name):
    assert vn.read_ships(INPUTS / name) == THREE


def test_a_notes_column_is_kept():
    notes = ['Flagship, "old faithful"', "", "Leaks"]
    assert vn.read_ships(INPUTS / "roster-notes.csv") == [
        s.but(notes=n) for s, n in zip(THREE, notes, strict=True)
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("decimal", ".,")
def test_every_way_that_pandas_saves_it(encoding, separator, decimal):
    pd.read_csv(INPUTS / "roster.csv").to_csv("a.csv", sep=separator, encoding=encoding, decimal=decimal)
    assert vn.read_ships("a.csv") == THREE


def test_dataframes_and_workbooks():
    frame = pd.read_csv(INPUTS / "roster.csv")
    for each in (
        frame,
        frame.astype(str),
        frame.convert_dtypes(),
        frame.set_index("name"),
        frame.assign(hangar=None),
    ):
        assert vn.read_ships(each) == THREE
    frame.to_excel("a.xlsx", startrow=3, startcol=0)
    assert vn.read_ships("a.xlsx") == THREE
    frame.to_excel("a.xlsx", startrow=1, startcol=2, index=False)
    assert vn.read_ships("a.xlsx") == THREE
    frame["weapons"] = [list(GUNS), [GUNS[0].to_plain()], None]
    assert [ship.weapons for ship in vn.read_ships(frame)] == [GUNS, GUNS[:1], ()]


@pytest.mark.parametrize(
    "text",
    [
        "name,hull,speed,weapon,damage,ed,range,arcs\nA,raider,9,Lance,15,2,4/8/12,fore\n"
        ",,,Guns,9,,1.5/2/3,port and aft\nB,raider,9,,-,-,-,-",
        "Ship;Hull;Speed (VU);Weapons;Damage;ED;Range (km);Arc\nA;raider;9;Lance;15;2;4-8-12;prow\n"
        "B;raider;9\nA;raider;9;Guns;9;0;1,5/2/3;Port, Aft",
        "name,hull,speed,weapon,damage,ed,range,arcs,weapon,damage,range,arcs\n"
        "A,raider,9,Lance,15,2,4/8/12,fore,Guns,9,1.5/2/3,port/aft\nB,raider,9",
        "name,hull,speed,weapon1_name,weapon1_damage,ED 1,Range 1,Arcs 1,Weapon 2,Damage 2,"
        "weapon 2 short,weapon 2 medium,weapon 2 long,weapon 2 arcs\n"
        "A,raider,9,Lance,15,2,4 8 12,fore,Guns,9,1.5,2,3,port aft\n# Escorts\nB,raider,9",
    ],
)
def test_weapons_in_rows_or_in_columns(text):
    assert read(text) == ARMED


def test_weapons_and_officers_on_sheets_of_their_own():
    path = workbook(
        Ships=[["Name", "Hull", "Speed"], ["A", "raider", 9], ["B", "raider", 9]],
        Weapons=[
            ["Ship", "Name", "Damage", "ED", "Range", "Arcs"],
            ["A", "Lance", 15, 2, "4/8/12", "fore"],
            [None, "Guns", 9, None, "1.5/2/3", "port, aft"],
        ],
        Officers=[["Ship", "Name", "Pilot", "Gunnery"], ["B", "Kesh", 50, 9]],
    )
    assert vn.read_ships(path) == [ARMED[0], ARMED[1].but(officers=[vn.Officer("Kesh", 50, {"gunnery": 9})])]


def test_a_workbook_of_two_fleets_asks_which():
    top = ["name", "hull", "speed"]
    path = workbook(Navy=[top, ["A", "raider", 9]], Orks=[top, ["B", "raider", 9]])
    with pytest.raises(ValueError, match=r"Pick a sheet.*sheet='Navy'"):
        vn.read_ships(path)
    assert vn.read_ships(path, sheet="orks") == ARMED[1:]


def test_a_side_merged_down_holds_for_each_ship():
    rows = [["side", "name", "hull", "speed"], ["Orks", "A", "raider", 9], [None, "B", "raider", 9]]
    ships = vn.read_ships(workbook("A2:A3", Ships=[*rows, [None, "C", "raider", 9]]))
    assert [ship.side for ship in ships] == ["Orks", "Orks", "C"]


@pytest.mark.parametrize(
    ("cell", "message"),
    [(datetime.date(2012, 4, 8), "turned this range into the date"), ("=A1&A2", "cannot be '=A1&A2'")],
)
def test_what_a_spreadsheet_did_to_a_cell_is_named(cell, message):
    path = workbook(Ships=[["name", "hull", "speed", "weapon", "range"], ["A", "raider", 9, "Lance", cell]])
    with pytest.raises(ValueError, match=f"book.xlsx, sheet 'Ships', row 2, column 'range': .*{message}"):
        vn.read_ships(path)


def test_a_percentage_is_not_a_pool_of_dice():
    [ship] = read("name,hull,speed,Pilot (%),Crew %,Owner\nA,raider,9,45%,98,Marrow")
    assert (ship.pilot, ship.crew, ship.values) == (45, None, {"Crew %": 98})
    assert ship.notes == "Owner: Marrow"


def test_a_side_in_another_case_is_the_same_side():
    ships = read("name,hull,speed,side\nA,raider,9,Navy\nB,raider,9,NAVY\nTotal,,18")
    assert [ship.side for ship in ships] == ["Navy", "Navy"]


def test_weapons_go_by_their_numbers():
    [ship] = read("weapon 2,weapon 1,name,hull,speed\nSecond,First,A,raider,9")
    assert [weapon.name for weapon in ship.weapons] == ["First", "Second"]


def test_the_gms_own_columns_are_kept():
    [ship] = read(
        "name,hull,speed,Hull Integrity,Morale,own: Size,Hull no.,own: Power,Void Shields\n"
        "A,raider,9,35,9.5,big,007,45,1"
    )
    own = {
        "Hull Integrity": 35,
        "Morale": 9.5,
        "Size": "big",
        "Hull no.": "007",
        "Power": 45,
        "Void Shields": 1,
    }
    assert ship.values == own


@pytest.mark.parametrize(
    ("heading", "ours"),
    [
        ("resilence", "resilience"),
        ("Max Wound", "max_wounds"),
        ("crwe", "crew"),
        ("Def", "defence"),
        ("Manoeuvre", "manoeuvrability"),
        ("Maneuverabilty", "manoeuvrability"),
        ("gunery", "gunnery"),
        ("weapon 2 damge", "weapon 2 damage"),
        ("wepon 2", "weapon 2"),
    ],
)
def test_a_column_that_is_nearly_ours_is_refused(heading, ours):
    with pytest.raises(ValueError, match=f"column '{heading}': .* Did you mean .*: '{ours}'"):
        read(f"name,hull,speed,{heading}\nA,raider,9,3")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,raider,fast", "fleet.csv, row 4, column 'Speed': speed cannot be 'fast'"),
        ("A,raider,9\n\nB,frigat,9", "row 6, column 'hull': .*'frigat'.*Did you mean 'frigate'"),
        ("A,raider,9,NaN", "column 'x': x cannot be 'NaN'"),
        ("A,raider,9,inf", "column 'x': x cannot be 'inf'"),
        ('A,raider,9,"1,250"', "'1,250' could be 1250 or 1.2500"),
        ("A,raider,9,2,5,hello", "column F: it has no heading, but holds 'hello'"),
        ("A,raider", "row 4: 'A' has no speed"),
        (",raider,9", "row 4: this ship has no name"),
        ("A,raider,9\nA,raider,9", "row 5: 'A' is on row 4 too"),
        ('A,raider,9,0,"old\nB,raider,9', 'row 4 has a " that is never closed'),
        ("", "headings, but no ships"),
    ],
)
def test_a_bad_cell_is_named_by_row_column_and_value(rows, message):
    with pytest.raises(ValueError, match=message):
        read(f"My fleet\n\nname,hull,Speed,x,notes\n{rows}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no row of headings"),
        ("name,hull\nA,raider", "no column is headed 'speed'"),
        ("name,hull,speed,defence,Defense\n", "column 'Defense': it means the same as column 'defence'"),
        ("name,hull,speed,damage\nA,raider,9,3", "no column names that"),
        ("name,hull,speed,weapons\nA,raider,9,Lance 15+2 4/8/12", "Give each its own column"),
        ("name,hull,speed,weapon,range\nA,raider,9,Lance,04/08/2012", "into the date"),
    ],
)
def test_a_bad_layout_is_explained(text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_infinity_in_a_dataframe_is_refused():
    frame = pd.DataFrame({"name": ["A"], "hull": "raider", "speed": 9, "Morale": float("inf")})
    with pytest.raises(ValueError, match="row 0, column 'Morale': Morale cannot be inf"):
        vn.read_ships(frame)


AWKWARD = [
    vn.Ship(
        "=1+1",
        "raider",
        9,
        side="@Orks",
        notes="-2 to\n'all' \"tests\"; é",
        values={"=Morale": "+a", "speed": 3},
    ),
    vn.Ship("'=77", "raider", 9, x=-1.125, y=1e-7, velocity=0, values={"Def": "none", "weapon 9 x": True}),
    vn.Ship(
        "# 1",
        "raider",
        9,
        weapons=[vn.Weapon("None", 9)],
        traits=["Old, and slow", "-"],
        damaged="hangar bay",
    ),
    vn.Ship("77", "raider", 9, values={"Crew no.": "1,250"}, notes="#N/A"),
]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", None])
def test_ships_are_written_back(suffix):
    rng = random.Random(1)
    ships = [
        *AWKWARD,
        *(random_ship(rng, f"Ship {n}", "Navy").but(x=n / 8, y=-n) for n in range(20)),
        *vn.stock_ships(),
    ]
    assert vn.read_ships(vn.write_ships(ships, f"a{suffix}") if suffix else vn.ships_table(ships)) == ships


def test_a_name_that_begins_like_a_formula_stays_text():
    sheet = openpyxl.load_workbook(vn.write_ships(AWKWARD, "a.xlsx")).active
    assert sheet["A2"].value == "=1+1"
    assert {cell.data_type for row in sheet for cell in row} <= {"s", "n", "b"}
    frame = pd.read_csv(vn.write_ships(AWKWARD, "a.csv"))
    assert (frame["name"][0], frame["side"][0], frame["own: =Morale"][0], frame["x"][1]) == (
        "'=1+1",
        "'@Orks",
        "'+a",
        -1.125,
    )


def test_a_battles_ships_are_written_as_they_stand():
    battle = played()
    battle.edit("Vow", wounds=4)
    assert vn.read_ships(vn.write_ships(battle, "after.csv"))[0].wounds == 4
    assert vn.read_ships(battle.save("after.void"))[0].wounds == 4


def test_the_template_makes_a_battle_and_never_replaces_a_filled_one():
    assert vn.Battle(vn.read_ships(vn.roster_template())).sides == ["Navy", "Orks"]
    Path("mine.csv").write_text("mine")
    with pytest.raises(ValueError, match=r"already exists.*overwrite=True"):
        vn.roster_template("mine.csv")


def test_class_and_faction_stand_in_for_hull_and_side():
    ships = read("Ship,Class,Faction,Speed\nA,Raider,Orks,9\nB,Frigate,Orks,8")
    assert ships == [vn.Ship("A", "raider", 9, "Orks"), vn.Ship("B", "frigate", 8, "Orks")]


def test_beside_hull_and_side_they_are_the_gms_notes():
    [ship] = read("Name,Class,Hull,Faction,Side,Speed\nA,Sword,Frigate,Imperium,Navy,8")
    assert ship == vn.Ship("A", "frigate", 8, "Navy", notes="Class: Sword\nFaction: Imperium")
    alone = vn.Ship("A", "frigate", 8, values={"Faction": "Imperium"})
    vn.write_ships([alone], "alone.csv")
    assert vn.read_ships("alone.csv") == [alone]


def test_a_weapon_may_fire_into_all_arcs():
    [ship] = read("name,hull,speed,weapon,damage,range,arcs\nA,raider,9,Turret,9,1/2/3,All")
    assert set(ship.weapons[0].arcs) == {"fore", "aft", "port", "starboard"}


def test_a_weapons_type_is_not_taken_for_a_hull():
    ships, weapons = (
        [["name", "hull", "speed"], ["A", "raider", 9]],
        [["ship", "name", "Type"], ["A", "Gun", "Lance"]],
    )
    [ship] = vn.read_ships(workbook(Ships=ships, Weapons=weapons))
    assert (ship.hull, ship.notes) == ("raider", "Gun, Type: Lance")


def test_another_fleets_weapons_stay_with_that_fleet():
    top = ["name", "hull", "speed"]
    guns = [["name", "ship"], ["Lance", "A"], ["Gunz", "B"], ["Rokkits", None], ["Turret", "A"]]
    for rows in guns, [row[::-1] for row in guns]:
        path = workbook(Navy=[top, ["A", "raider", 9]], Orks=[top, ["B", "raider", 9]], Weapons=rows)
        for sheet, names in ("Navy", ["Lance", "Turret"]), ("Orks", ["Gunz", "Rokkits"]):
            assert [gun.name for gun in vn.read_ships(path, sheet)[0].weapons] == names


@pytest.mark.parametrize("nothing", ["-", "—", "None", "n/a"])
def test_a_dash_is_no_weapon_officer_or_side(nothing):
    top = "name,hull,speed,side,stock,officer,weapon,damage,ed\n"
    rows = "A,raider,9,_,_,_,_,_,_\nB,raider,9,_,_,_,_,0,0".replace("_", nothing)
    assert read(top + rows) == [vn.Ship("A", "raider", 9), vn.Ship("B", "raider", 9)]


def test_a_ship_named_like_a_comment_is_not_skipped():
    ships = [["name", "stock"], ["#1", "Ork raider"], ["# the rest come later"]]
    [ship] = vn.read_ships(workbook(Ships=ships, Weapons=[["ship", "name"], ["#1", "Lance"]]))
    assert (ship.name, ship.weapons[0].name) == ("#1", "Lance")


@pytest.mark.parametrize("name", ["Гнев", "Ωmega-Ξ", "ÉÈÊ"])
def test_odd_letters_in_utf_8_are_not_taken_for_another_encoding(name):
    assert read(f"name,hull,speed\n{name},frigate,8\nGutrippa,raider,9\n")[0].name == name


@pytest.mark.parametrize("heading", ["GM Notes", "GM's notes", "Notes (GM only)", "DM only", "Secret"])
def test_a_column_of_secrets_is_kept_from_the_players(heading):
    [ship] = read(f"name,hull,speed,{heading}\nA,raider,9,A traitor aboard")
    assert ship == vn.Ship("A", "raider", 9, notes="A traitor aboard")
    shown = vn.Ship("A", "raider", 9, values={heading: "Common talk"})
    assert vn.read_ships(vn.write_ships([shown], "shown.csv")) == [shown]


def test_a_stat_blocks_wounds_are_not_taken_for_damage():
    with pytest.raises(ValueError, match=r"column 'Wounds': .* Did you mean 'Max Wounds'"):
        read("name,hull,speed,Resilience,Wounds\nA,raider,9,11,10")
    hurt = vn.Ship("A", "raider", 9, resilience=11, wounds=10)
    assert vn.read_ships(vn.write_ships([hurt], "hurt.csv")) == [hurt]


def test_bad_cells_on_several_rows_are_named_together(tmp_path):
    (path := tmp_path / "fleet.csv").write_text("name,hull,speed\nA,frigate,fast\nB,frigate,8\nC,barge,8\n")
    with pytest.raises(ValueError, match=r"row 2, column 'speed'.*\n.*row 4, column 'hull'"):
        vn.read_ships(path)


def test_a_fraction_of_ones_own_is_not_taken_for_another_games_percentage():
    [ship] = vn.read_ships(pd.DataFrame([{"name": "A", "hull": "raider", "speed": 3, "morale": 0.5}]))
    assert ship.values == {"morale": 0.5}
