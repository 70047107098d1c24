"""Stat blocks as they are printed and typed, and ships from Foundry. Every ship here is invented."""

import json
import random

import pytest

import voidnb as vn
from tests.fuzzing import damaged, outcomes
from tests.rogue_trader.fleet import BATTERY, LANCE, ours
from voidnb.files.rosters import roster_bytes, ships_from_bytes


def read(text, name="fleet.csv"):
    return ships_from_bytes(text.encode(), name)


def test_a_sheet_of_stat_blocks():
    ships = read(
        "Ship,Class,Speed,Manoeuvrability,Detection,Void Shields,Armor,Hull Integrity,Crew,Morale,"
        "Crew Rating,Turret Rating,Power,Weapon,Type,Strength,Damage,Crit Rating,Range,Location\n"
        "Ours,Frigate,8,+20,+15,1,18,24/35,100%,98%,Competent (30),1,45,"
        "Battery,Macrobattery,4,1d10 + 2,5,9,Dorsal\n"
        ",,,,,,,,,,,,,Lance,Lance,1,1D10+4,3+,6 VUs,Prow\n"
    )
    changes = {"hull_integrity": 24, "max_hull_integrity": 35, "morale": 98, "crew_rating": 30}
    assert ships == [ours(side="Ours", values={"Turret Rating": 1, "Power": 45}, **changes)]


def test_short_headings_and_no_kinds(caplog):
    (ship,) = read(
        "Name,Type,Speed,Hull,Shields,Armour,Crew,Weapon,Str,Damage,Crit,Range,Mount,Officer,Officer BS\n"
        "A,Raider,9,28,1,15,Crack (40),Old lance,1,1d10+4,3,6,prow,Vey,52\n"
    )
    assert (ship.hull, ship.hull_integrity, ship.void_shields, ship.crew_rating) == ("raider", 28, 1, 40)
    assert ship.weapons == (LANCE.but(name="Old lance"),) and ship.officers[0].skills == {"ballistic": 52}
    assert "only if its name says so" in caplog.text


def test_a_workbooks_percentages(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    book.active.append(["Name", "Hull", "Speed", "Hull Integrity", "Crew", "Morale", "Armour"])
    book.active.append(["A", "Raider", 9, 28, 1, 0.95, 15])
    book.active["E2"].number_format = book.active["F2"].number_format = "0%"
    book.save(tmp_path / "fleet.xlsx")
    (ship,) = vn.read_ships(tmp_path / "fleet.xlsx")
    assert (ship.crew_population, ship.morale, ship.crew_rating) == (100, 95, None)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_ships_read_back_as_written(suffix):
    officer = vn.Officer("Vey", skills={"ballistic": 52, "tech-use": 31}, fate=2)
    ships = [
        ours(
            hull="cruiser", hull_integrity=3, max_hull_integrity=60, officers=[officer], values={"Morale": 1}
        )
    ]
    assert ships_from_bytes(roster_bytes(ships, suffix), "fleet" + suffix) == ships


def test_the_other_games_sheet_keeps_such_columns_as_its_own():
    (ship,) = read("Name,Hull,Speed,Resilience,Hull Integrity,Morale\nA,frigate,8,12,30,90\n")
    assert (ship.values, ship.hull_integrity) == ({"Hull Integrity": 30, "Morale": 90}, None)


def gun(name, kind, location, strength, damage, crit, reach):
    system = {"weaponType": kind, "location": location, "strength": strength, "damage": damage}
    return {"name": name, "type": "shipWeapon", "system": system | {"crit": crit, "range": reach, "power": 4}}


LIVE = {
    "name": "Ours",
    "type": "starship",
    "system": {
        **{"hullType": "light-cruiser", "speed": 8, "manoeuvrability": 20, "detection": 15, "armour": 18},
        **{"voidShields": 1, "hullIntegrity": {"value": 24, "max": 35}, "notes": "A secret"},
        "crew": {"population": 90, "crewRating": 48, "morale": {"value": 85, "max": 100}},
    },
    "items": [
        gun("Battery", "macrobattery", "dorsal", 4, "1d10+2", 5, 9),
        gun("Lance", "lance", "prow", 1, "1d10+4", 3, 6),
        gun("Tubes", "torpedo", "prow", 4, "2d10", 0, 40),
        {"name": "Drive", "type": "shipComponent", "system": {"modifiers": {"speed": 0}}},
    ],
}


def test_a_live_ship_from_foundry(caplog):
    changes = {"hull_integrity": 24, "max_hull_integrity": 35, "crew_population": 90, "morale": 85}
    assert read(json.dumps(LIVE), "a.json") == [ours(side="Ours", hull="light cruiser", **changes)]
    assert "'Tubes' is a torpedo" in caplog.text


def test_a_ship_from_foundrys_packs():
    twins = [gun("Battery", "macrobattery", side, 4, "1d10+2", 5, 9) for side in ("port", "starboard")]
    system = {"shipType": "Frigate", "speed": 8, "hull": 35, "armour": 18, "crew": "26,000 crew"}
    (ship,) = read(json.dumps({"name": "A", "system": system, "items": twins}), "a.json")
    assert (ship.hull_integrity, ship.crew_population, ship.crew_rating) == (35, 100, 30)
    assert ship.weapons[1] == BATTERY.but(name="Battery (starboard)", mount="starboard")


@pytest.mark.parametrize("text", ["", "3", "[]", "{}", '{"system": []}', '{"system": {"a": ' + "[" * 100_000])
def test_other_json_is_refused(text):
    with pytest.raises(ValueError, match=r"a\.json"):
        read(text, "a.json")


def test_fuzzed_ships_from_foundry(seed=0, rounds=400):
    rng = random.Random(seed)
    files = (json.dumps(damaged([LIVE], rng)) for _ in range(rounds))
    assert set(outcomes(lambda text: read(text, "a.json"), files)) == {True, False}
