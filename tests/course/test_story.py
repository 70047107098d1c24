import voidnb as vn
from voidnb.widgets import course


def test_harrow_gate_can_be_won_and_lost():
    runs = vn.simulate(course.harrow_gate(seed=1), 100, workers=1, progress=False).runs
    assert 0.45 <= (runs.winner == "Navy").mean() <= 0.9


def test_gutrippa_starts_as_a_secret():
    assert "Gutrippa" not in course.harrow_gate().view("Navy")
