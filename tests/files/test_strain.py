"""Huge, broken and interrupted files. Each heavy case runs in a process with a cap on memory and time."""

import io
import json
import random
import re
import sys
import time
import zipfile
from pathlib import Path

import pytest
import yaml

import voidnb as vn
from tests.files.support import INPUTS, everything, meddle, played, python
from tests.fuzzing import NASTY, damaged, mutated, outcomes
from tests.random_play import random_battle
from voidnb.files.rosters import roster_bytes, ships_from_bytes
from voidnb.files.void import dumps, loads, scenario_text

linux = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
SHIP = "ships: [{name: A, hull: raider, speed: 1}]\n"
HEADINGS = "name,hull,speed\n"


def laughs(first):
    lines = (f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    return f"notes:\n  - &a0 {first}\n{''.join(lines)}"


def with_sheet(xml, **more):
    """A real workbook with its sheet's cells replaced."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(roster_bytes([]))) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            data = old.read(name)
            if "sheet1" in name:
                data = more.get("prologue", b"") + data.replace(b"</sheetData>", xml + b"</sheetData>")
            new.writestr(name, data)
    return file.getvalue()


def crowd_with_steps(steps):
    battle = vn.Battle([vn.Ship(f"S{n}", "raider", 1) for n in range(1000)])
    battle.end_turn()
    line = '- {"is":"step","step":%d,"round":1,"ship":"","title":""}\n'
    return dumps(battle) + "".join(line % number for number in range(2, steps))


ENTITIES = b'<!DOCTYPE w [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;">]>'
TOO_MUCH = {
    "aliases.void": (lambda: laughs("ha"), "aliases spelt out"),
    "long-aliases.void": (lambda: laughs("h" * 1_000_000), "aliases spelt out"),
    "brackets.void": (lambda: "ships: " + "[" * 1_000_000, "nested more than 20"),
    "dashes.void": (lambda: "- " * 1_000_000, "nested more than 20"),
    "chain.void": (
        lambda: "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(5000)),
        "nested more",
    ),
    "yaml.void": (lambda: SHIP + "#" * 6_000_000, "limit of 5,000,000"),
    "ships.void": (lambda: "ships:\n" + "- {name: A}\n" * 5000, "Keep it to 1,000"),
    "lines.void": (lambda: dumps(played()) + '- {"is":"undo"}\n' * 600_000, "limit of 500,000 lines"),
    "steps.void": (lambda: crowd_with_steps(100_000), "steps times its units"),
    "rows.csv": (lambda: HEADINGS + "A,raider,1\n" * 1_000_000, "limit of 20,000 rows"),
    "columns.csv": (lambda: HEADINGS + "," * 15_000_000, "limit of"),
    "blanks.csv": (lambda: HEADINGS + "\n" * 15_000_000, "limit of"),
    "cell.csv": (lambda: HEADINGS + "A" * 15_000_000, "runs on and on"),
    "ships.csv": (lambda: HEADINGS + "".join(f"{n},raider,1\n" for n in range(5000)), "limit of 1,000 ships"),
    "bomb.xlsx": (lambda: with_sheet(b" " * 50_000_000), "once it is unpacked"),
    "far.xlsx": (lambda: with_sheet(b'<row r="999999999"><c r="A999999999"><v>1</v></c></row>'), "limit of"),
    "wide.xlsx": (lambda: with_sheet(b'<row><c r="XFD2"/></row>' * 100_000), "limit of"),
    "merged.xlsx": (lambda: with_sheet(b'<mergeCell ref="A1:XFD1048576"/>'), "merged cells"),
    "entities.xlsx": (lambda: with_sheet(b"", prologue=ENTITIES), "cannot be read"),
}
CAPPED = """
import resource
sys.modules["numpy"] = None  # openpyxl can do without it, and its threads reserve memory by the core
resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    vn.{}({!r})
except ValueError as error:
    print(error)
"""


def refusal(name):
    with python(CAPPED.format("load" if name.endswith(".void") else "read_ships", name)) as child:
        return child.stdout.read()


@linux
@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_in_little_time_and_memory(name):
    make, message = TOO_MUCH[name]
    Path(name).write_bytes(data if isinstance(data := make(), bytes) else data.encode())
    assert message in refusal(name)


@linux
@pytest.mark.parametrize("name", ["huge.void", "huge.csv"])
def test_a_huge_file_is_refused_unread(name):
    with Path(name).open("wb") as file:
        file.truncate(10**10)
    assert "larger than the limit" in refusal(name)


@linux
def test_a_full_disk_leaves_the_last_save_and_the_autosave_whole():
    played().save("a.void")
    code = """
    import resource
    battle = vn.load("a.void")
    running = vn.autosave(battle)
    room = running.path.stat().st_size + 2000
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    for _ in range(20):
        battle.end_turn()
    print(running.error)
    try:
        battle.save()
    except ValueError as error:
        print(error)
    """
    with python(code) as child:
        said = child.stdout.read()
    assert "Autosave has failed" in said
    assert "Could not write a.void" in said
    assert everything(vn.load("a.void")) == everything(played())
    assert 4 < len(vn.resume().steps) < 24
    assert not list(Path().rglob("*.part"))


@linux
@pytest.mark.parametrize("moment", ["fsync", "any"])
def test_a_process_killed_in_mid_save_leaves_a_whole_file(moment):
    played().save("a.void")
    code = f"""
    import os, time
    battle = vn.load("a.void")
    vn.autosave(battle)
    if {moment == "fsync"}:
        os.fsync = lambda _: (print("writing", flush=True), time.sleep(60))
    for turn in range(5000):
        battle.end_turn()
        battle.save()
        if turn == 5:
            print("saving", flush=True)
    """
    with python(code) as child:
        assert child.stdout.readline()
        time.sleep(0.05)
        child.kill()
    saved, autosaved = vn.load("a.void"), vn.resume()
    assert len(saved.steps) == 4 if moment == "fsync" else len(saved.steps) >= 10
    assert autosaved.steps[: len(saved.steps)] == saved.steps


def busy(seed):
    battle, rng = random_battle(seed, ships=3), random.Random(seed)
    for _ in range(25):
        meddle(battle, rng)
    return battle


@pytest.mark.parametrize("seed", range(3))
def test_fuzzed_scenarios(seed, rounds=120):
    rng = random.Random(seed)
    texts = (INPUTS / "typed.void").read_text("utf-8"), scenario_text(busy(seed))
    assert set(outcomes(loads, (mutated(rng.choice(texts), rng) for _ in range(rounds)))) == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_fuzzed_histories(seed, rounds=80):
    rng = random.Random(seed)
    head, history = dumps(busy(seed)).split("history:\n")
    lines = [json.loads(line[2:]) for line in history.splitlines()]
    histories = ("".join(f"- {json.dumps(line)}\n" for line in damaged(lines, rng)) for _ in range(rounds))
    assert set(outcomes(loads, (f"{head}history:\n{each}" for each in histories))) == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_fuzzed_rosters(seed, rounds=150):
    rng = random.Random(seed)
    texts = (
        vn.roster_template("a.csv", True).read_text("utf-8"),
        (INPUTS / "roster-titled.tsv").read_text("utf-8"),
    )
    files = (mutated(rng.choice(texts), rng).encode() for _ in range(rounds))
    assert set(outcomes(lambda data: ships_from_bytes(data, "a.csv"), files)) == {True, False}


def test_fuzzed_workbooks(seed=0, rounds=40):
    rng = random.Random(seed)
    row = '<row r="2"><c r="A2" t="inlineStr"><is><t>A</t></is></c><c r="B2" t="str"><v>raider</v></c>'
    row += '<c r="C2"><f>1+2</f><v>3</v></c></row>'
    whole = with_sheet(row.encode())
    assert ships_from_bytes(whole, "a.xlsx") == [vn.Ship("A", "raider", 3)]
    files = [with_sheet(mutated(row, rng).encode()) for _ in range(rounds)] + [whole[:-30], b"", b"PK"]
    assert False in set(outcomes(lambda data: ships_from_bytes(data, "a.xlsx"), files))


def test_fuzzed_open_documents(seed=0, rounds=40):
    rng = random.Random(seed)
    with zipfile.ZipFile(INPUTS / "libreoffice.ods") as source:
        parts = {name: source.read(name) for name in source.namelist()}
    styles, start, body = parts["content.xml"].decode().partition("<office:body>")
    values = re.split(r'(?<==")([^"]*)(?=")', body)  # every second piece is an attribute's value

    def document():
        pieces, at = list(values), rng.randrange(1, len(values), 2)
        pieces[at] = rng.choice([*values[1::2], *NASTY])
        content = styles + start + (mutated(body, rng) if rng.random() < 0.2 else "".join(pieces))
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, data in (parts | {"content.xml": content}).items():
                archive.writestr(name, data)
        return file.getvalue()

    files = (document() for _ in range(rounds))
    assert set(outcomes(lambda data: ships_from_bytes(data, "a.ods"), files)) == {True, False}


TABLE_RULES = """
rounds: 3
bounds: [-20, -20, 20, 20]
points: {Navy: {glory: 1, wrath: 2}, Orks: {ruin: 1}}
complications: [A conduit bursts., The vox fails.]
rulings: {turn_order: rolled, one_action_each: true}
actions:
  - name: Vent Plasma
    role: tech
    dn: 1
    target: enemy
    range: 9
    uses: 2
    wounds: 3
    wounds_per_shift: 1
    effect: {name: Scorched, defence: -1, turns: 1}
    complication: {wounds: 1, text: A conduit bursts.}
  - {name: Lock On, skill: Scrutiny, effect: {name: Locked on, modifier: 5, tests: [gunnery], once: true}}
ships:
  - name: Vow
    hull: frigate
    side: Navy
    speed: 8
    crew: 6
    defence: 3
    max_wounds: 14
    officers: [{name: Okoro, wrath: 1, skills: {Scrutiny: 40}}]
    values: {Morale: 80/100}
  - {name: Skab, hull: raider, side: Orks, speed: 9, x: 3, crew: 5, defence: 2, max_wounds: 9, detection: 4}
"""


def acted(plain):
    battle = loads(yaml.safe_dump(plain))
    for _ in battle.ships:
        for act in battle.acts()[:1]:
            battle.do(act)
        battle.end_turn()
    return loads(dumps(battle))


@pytest.mark.parametrize("seed", range(2))
def test_fuzzed_table_rules(seed, rounds=120):
    rng, plain = random.Random(seed), yaml.safe_load(f"seed: {seed}{TABLE_RULES}")
    assert "Vent Plasma" in [step.title for step in acted(plain).steps]
    assert set(outcomes(acted, (damaged(plain, rng) for _ in range(rounds)))) == {True, False}
