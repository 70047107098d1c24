import pytest

import voidnb as vn
from tests.fleet import duel, vow


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Act 1: The Gate", "has no ':'"),
        ("why?", "has no '\\?'"),
        ("nul", "keeps NUL"),
        ("Com1.old", "keeps COM1"),
    ],
)
def test_a_name_that_windows_cannot_hold_is_refused_with_the_reason(name, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=f"Windows {reason}"):
        duel().save(name)
    assert list(tmp_path.iterdir()) == []


def test_a_title_never_makes_such_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [vn.Battle([vow()], title=title).save().name for title in ("Aux", "Act 1: Conquest?")] == [
        "battle.void",
        "act-1-conquest.void",
    ]
