"""How long each lesson takes from top to bottom, once its kernel is up. The goal is under 5 s.

    python -m tests.benchmarks.lessons

Imports are included. The peer is a fresh kernel that only imports the libraries that every lesson needs.
"""

import time

import nbformat
from nbclient import NotebookClient

from tests.benchmarks.support import show
from tests.course.shelf import lessons

PEER = "import anywidget, ipywidgets, pandas, plotly.graph_objects"


def measure(notebook, folder):
    """Seconds on the clock, and of the kernel's own work, which a busy machine does not stretch."""
    clock = "import time; print(time.process_time())"
    notebook.cells = [nbformat.v4.new_code_cell(clock), *notebook.cells, nbformat.v4.new_code_cell(clock)]
    finished = []
    NotebookClient(
        notebook,
        kernel_name="python3",
        extra_arguments=["--log-level=ERROR"],
        on_cell_executed=lambda **_: finished.append(time.perf_counter()),
        resources={"metadata": {"path": folder}},
    ).execute()
    first, last = (float(notebook.cells[place].outputs[0].text) for place in (0, -1))
    return finished[-1] - finished[0], last - first


def main():
    peer = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(PEER)])
    rows = [("the libraries alone", peer, "."), *((p.stem, nbformat.read(p, 4), p.parent) for p in lessons())]
    taken = {name: measure(notebook, folder) for name, notebook, folder in rows}
    clock, work = ({name: pair[place] for name, pair in taken.items()} for place in (0, 1))
    show("A lesson, seconds", {"clock": clock, "CPU": work})


if __name__ == "__main__":
    main()
