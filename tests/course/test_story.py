import voidnb as vn
from voidnb.widgets import course


def test_harrow_gate_can_be_won_and_lost():
    runs = vn.simulate(course.harrow_gate(seed=1), 100, workers=1, progress=False).runs
    assert 0.45 <= (runs.winner == "Navy").mean() <= 0.9


def test_gutrippa_starts_as_a_secret():
    assert "Gutrippa" not in course.harrow_gate().view("Navy")


def test_a_scan_tells_its_bonus_dice_until_they_are_spent():
    battle = vn.Battle([course.VOW.but(combat_actions=2), course.GUTRIPPA.but(x=5)])
    battle.do(vn.DeepScan("Gutrippa"), dice=[[4, 6, 5, 4, 1, 2, 3]])  # 5 Icons against 3: one Shift
    assert [scan.assist for scan in battle["Gutrippa"].scans] == [2]
    battle.do(vn.Fire("Gutrippa", "Macrocannon"))
    assert [scan.assist for scan in battle["Gutrippa"].scans] == [0]
