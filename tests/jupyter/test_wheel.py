"""The wheel that a Binder folder carries must be the one that the build backend makes."""

import base64
import csv
import hashlib
import io
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from voidnb.files.sharing import wheel
from voidnb.files.sharing.wheel import repack

PROJECT = Path(__file__).parents[2]


def contents(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def repacked():
    return contents(io.BytesIO(repack()[1]))


def test_it_has_the_files_of_a_built_wheel(repacked, tmp_path):
    built = contents(next(WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"])))
    assert sorted(repacked) == sorted(built), "Is a lesson not committed yet?"
    compared = [name for name in built if ".dist-info/" not in name and "jupyter/lessons/" not in name]
    assert [name for name in compared if built[name] != repacked[name]] == []
    assert "voidnb/jupyter/lessons/00-start-here.ipynb" in built
    assert any(".data/data/share/jupyter/labextensions/voidnb/static/remoteEntry" in name for name in built)


def test_its_record_is_true(repacked):
    (record,) = (name for name in repacked if name.endswith("/RECORD"))
    rows = {name: rest for name, *rest in csv.reader(repacked[record].decode().splitlines())}
    assert rows.pop(record) == ["", ""]
    assert len(rows) == len(repacked) - 1
    for name, (digest, size) in rows.items():
        assert base64.urlsafe_b64decode(digest[7:] + "=") == hashlib.sha256(repacked[name]).digest()
        assert int(size) == len(repacked[name])


def test_it_does_not_say_where_voidnb_was_installed_from(repacked):
    assert [name for name in repacked if "direct_url" in name] == []
    assert [name for name, content in repacked.items() if PROJECT.as_uri().encode() in content] == []


def test_a_gms_own_work_in_a_checkout_stays_out_of_it(tmp_path, git, monkeypatch):
    lessons = tmp_path / "notebooks"
    lessons.mkdir()
    monkeypatch.setattr(wheel, "shipped_lessons", lambda: lessons)
    (lessons / "00-start-here.ipynb").write_text("the lesson")
    (lessons / "ambush.void").write_text("SECRET")
    (lessons / "00-start-here-Copy1.ipynb").write_text("SECRET")

    def packed():
        return [
            content
            for name, content in contents(io.BytesIO(repack()[1])).items()
            if "jupyter/lessons/" in name
        ]

    assert packed() == [b"the lesson"]
    for step in ["init"], ["add", "."], ["commit", "-m", "All"]:
        git(tmp_path, *step)
    (lessons / "00-start-here.ipynb").write_text("SECRET")
    assert packed() == [b"the lesson"]
