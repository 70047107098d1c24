import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from voidnb.dice.questions import Damage, Helm, Pool
from voidnb.jupyter.magic import roll


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("7 dn 3", Pool(7, 3)),
        ("7d6 vs 3", Pool(7, 3)),
        ("  7 Dice against DN3  # repairs", Pool(7, 3)),
        ("7d, DN 3", Pool(7, 3)),
        ("6d6 + 1 dn 1+2", Pool(7, 3)),
        ("1-2+2 dn 3", Pool(1, 3)),
        ("1-5 dn 1-5", Pool(1, 1)),
        ("7d6", Pool(7, 0, "icons")),
        ("d100 55", Helm(55)),
        ("1D100 <= 45 + 20 − 10", Helm(55)),
        ("d% under 45-10-20", Helm(15)),
        ("d100 30+50+40", Helm(90)),
        ("d100 70-50-40", Helm(10)),
        ("5+1 ED", Damage(6)),
    ],
)
def test_the_ways_that_people_write_a_roll(line, question):
    assert roll(line).roll.question == question


@pytest.mark.parametrize(
    ("line", "phrases"),
    [
        ("5 dn 3 = 6 6 4 1 1", ["67%", "5 Icons", "1 Shift", "Wrath Critical"]),  # 97/144
        ("10 dn 3 = 1111111111", ["97%", "a failure", "Complication"]),  # 993/1024
        ("d100 42 = 35", ["42%", "1 Degree."]),
        ("d100 45 = 00", ["Rolled 100", "6 Degrees of failure"]),
        ("2d10+3 = 4 0", ["5 to 23, and 14 on average", "rolled 4 10: 17"]),
        ("1d5 = 2", ["1d5 rolled 2."]),
        ("2d6 sum = 6 4", ["rolled 6 4: 10"]),
        ("3 ed = 4, 6, 1", ["+2.0 damage on average", "+3 damage"]),
        ("6d6 = 445511", ["4.0 Icons on average", "4 Icons"]),
    ],
)
def test_odds_and_result(line, phrases):
    for shown in repr(roll(line)), roll(line)._repr_html_():
        assert [phrase for phrase in phrases if phrase not in shown] == []


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("", "%roll 7 dn 3"),
        ("55", "55d6 or d100 55"),
        ("2x20", "'2x20'.*%roll 7 dn 3"),
        ("2d1", "2 to 1,000 sides"),
        ("2d10 = 4 11", "from 1 to 10"),
        ("999d6", "at most 200"),
        ("0 ed", "from 1 to 200"),
        ("3 dn 2 = 6 4", "needs 3 dice"),
        ("d100 55 = 101", "1 to 100"),
        ("1+" * 5000, "1,000 characters"),
    ],
)
def test_refusals(line, remedy):
    with pytest.raises(ValueError, match=remedy):
        roll(line)


PIECES = ["d6", "d100", "dn", "vs", "ed", "dice", "7", "3", "0", "45", "٣", "²", " ", *"+-−=<#,d%"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8).map("".join))
def test_any_text_is_rolled_or_clearly_refused(line):
    try:
        result = roll(line)
    except ValueError as refusal:
        assert type(refusal) is ValueError
        assert any(advice in str(refusal) for advice in ("Try", "Write", "Roll", "Give", "List"))
    else:
        assert result.roll.faces


def test_the_dice_are_new_each_time(new_seeds):
    assert len({roll("30d6").roll.faces for _ in range(5)}) == 5


def test_in_ipython_a_slip_shows_no_traceback(tmp_path, capsys):
    quiet = Config(HistoryManager={"enabled": False})
    shell = InteractiveShell.instance(config=quiet, ipython_dir=str(tmp_path))
    try:
        shell.run_line_magic("load_ext", "voidnb")
        assert "3 Degrees" in repr(shell.run_line_magic("roll", "d100 55 = 31"))
        assert isinstance(shell.run_cell("%roll banana").error_in_exec, ValueError)
    finally:
        shell.cleanup()
        InteractiveShell.clear_instance()
    shown = capsys.readouterr().out
    assert "'banana' is not a roll" in shown
    assert "Traceback" not in shown
