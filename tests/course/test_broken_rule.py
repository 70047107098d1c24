"""A changed rule fails the lesson that teaches it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import voidnb
from tests.course.shelf import NOTEBOOKS


def test_a_broken_rule_fails_its_lesson_even_where_no_worked_example_shows_it(tmp_path):
    package = tmp_path / "voidnb"
    shutil.copytree(
        Path(voidnb.__file__).parent, package, ignore=shutil.ignore_patterns("node_modules", "*.pyc")
    )
    helm = package / "rules" / "helm.py"
    rule = helm.read_text("utf-8")
    # No worked example rolls well enough to meet the shortest run at full power.
    helm.write_text(rule.replace('{"half": 1, "full": 2}', '{"half": 1, "full": 3}'), "utf-8")
    assert helm.read_text("utf-8") != rule
    lesson = shutil.copy(NOTEBOOKS / "2-helm" / "02-adjust-bearing.ipynb", tmp_path)

    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--color=no", "-p", "no:cacheprovider", lesson],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )

    assert re.search(r"\b2 failed, \d+ passed", run.stdout), run.stdout
    assert "5+ Degrees" in run.stdout  # the roller's text form
    assert "course.weigh(" in run.stdout
