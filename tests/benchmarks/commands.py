"""The `voidnb` command on a save of each size, `%roll`, and starting up.

Run it with `python -m tests.benchmarks.commands`. A command's figure is the median of three fresh processes.
One that starts Jupyter is timed until its server answers, beside a plain `jupyter lab`.
"""

import os
import subprocess
import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell

from tests.benchmarks.support import SIZES, Column, fought, scratch, show
from tests.browser.harness import Server

VOIDNB = Path(sys.executable).with_name("voidnb")
TURN = "import voidnb as vn; b = vn.scenario('duel'); b.do(vn.AdjustBearing('full', 30)); b.end_turn()"
ROLLS = "7 dn 3", "30 dn 15", "100 dn 50", "7d6", "d100 45+20", "3 ed", "3 dn 2 = 6 4 1"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert not done.returncode or "too large for a link" in done.stderr, done.stderr


def serve(column, row, *command):
    for _ in range(3):
        server = Server(Path.cwd(), command=command)
        column.time(row, server.__enter__)
        server.__exit__()


def host(*arguments):
    """Until it prints the first seat's link."""
    at_home = {name: value for name, value in os.environ.items() if name != "BINDER_REPO_URL"}
    with subprocess.Popen(
        [VOIDNB, "host", *arguments], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=at_home
    ) as room:
        link = room.stdout.readline()
        room.terminate()
    assert b"http://127.0.0.1" in link


def on_a_save(size):
    column = Column()
    fought(*size).save("battle.void", overwrite=True)
    save = "battle.void", "--side=Navy"
    column.thrice("voidnb link, or its refusal", run, VOIDNB, "link", *save)
    column.thrice("voidnb share", run, VOIDNB, "share", *save, "binder", "--overwrite")
    column.thrice("voidnb site", run, VOIDNB, "site", "site", *save)
    column.thrice("voidnb host", host, *save)
    serve(column, "voidnb FILE", VOIDNB, "battle.void")
    serve(column, "voidnb --page FILE --side", VOIDNB, "--page", *save)
    return column.medians()


def starting():
    column = Column()
    for _ in range(9):
        column.time("peer: bare Python", run, sys.executable, "-c", "pass")
        column.time("import voidnb, the duel and a Turn", run, sys.executable, "-c", TURN)
        column.time("voidnb --version", run, VOIDNB, "--version")
    serve(column, "peer: jupyter lab")
    serve(column, "voidnb, copying the lessons", VOIDNB)
    return column.medians()


def rolls():
    shell, first, later = InteractiveShell.instance(), Column(), Column()
    shell.run_line_magic("load_ext", "voidnb")

    def roll(line):
        return shell.display_formatter.format(shell.run_line_magic("roll", line))

    roll("d100 1")  # IPython's own first call
    for line in ROLLS:
        for column in first, *[later] * 9:
            column.time(f"%roll {line}", roll, line)
    return {"first time": first.medians(), "again": later.medians()}


if __name__ == "__main__":
    with scratch():
        show("The command on a save, ms", {name: on_a_save(size) for name, size in SIZES.items()})
        show("Starting", {"ms": starting()})
        show("The magic, ms", rolls())
