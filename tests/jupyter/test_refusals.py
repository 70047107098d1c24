import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """What IPython prints for each of these cells, run in turn after a plain import."""
    cells = {
        "import": "import voidnb as vn; battle = vn.scenario('duel'); battle.do(vn.Move('half'))",
        "twice": "battle.do(vn.Move('half'))",
        "asked": "%tb",
        "misspelt": "vn.scenario('dual')",
        "no name": "vn.Batle",
        "theirs": "raise ValueError('my own')",
        "bug": "from voidnb.files.disk import as_text; as_text(7)",
    }
    code = f"""from IPython import InteractiveShell
shell = InteractiveShell.instance(colors="nocolor", ipython_dir={str(tmp_path_factory.mktemp("ipython"))!r})
for cell in {list(cells.values())!r}:
    shell.run_cell(cell)
    print("=====")"""
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], encoding="utf-8")
    return dict(zip(cells, printed.split("=====\n"), strict=False))


@pytest.mark.parametrize(
    ("cell", "words"), [("twice", "has spent its Movement"), ("misspelt", "'duel'"), ("no name", "'Battle'")]
)
def test_a_refusal_is_one_line(shown, cell, words):
    (line,) = shown[cell].strip().splitlines()
    assert words in line


@pytest.mark.parametrize("cell", ["asked", "theirs", "bug"])
def test_anything_else_keeps_its_traceback(shown, cell):
    assert "Traceback" in shown[cell]
