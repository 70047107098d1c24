import subprocess
import sys

import pytest

pytest.importorskip("resource", reason="capping memory needs Unix")

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
import itertools, voidnb as vn
ship = vn.Ship("Vow", "frigate", 8, crew=5)
battle = vn.Battle([ship])
try:
    {attempt}
except ValueError as refusal:
    print(refusal)
"""


@pytest.mark.parametrize(
    ("attempt", "limit"),
    [
        ("ship.but(crew=10**9)", "1 to 100"),
        ("vn.WarpJump(modifier=10**9)", "-100 to 100"),
        ("vn.Battle(ship.but(name=n) for n in itertools.count())", "1,000"),
        (
            "vn.Battle([ship.but(name=n, side=n % 2, hidden=True) for n in range(1000)]).add(ship)",
            "1,000 units",
        ),
        ("ship.but(traits=itertools.count())", "50"),
        ("battle.do(vn.WarpJump(), dice=itertools.repeat([4] * 5))", "No roll is left"),
        ("battle.do(vn.WarpJump(), dice=[itertools.repeat(4)])", "needs 5 dice"),
        ("vn.Reposition(1e400, 0)", "inf"),
        ("[battle.end_turn() for _ in range(10_001)]", "10,000 Rounds"),
    ],
)
def test_past_a_limit_comes_a_quick_refusal(attempt, limit):
    code = CAPPED.format(attempt=attempt)
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert limit in run.stdout, run.stderr
