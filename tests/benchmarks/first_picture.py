"""Ten battles in one notebook, against ten plain `go.FigureWidget`s of the same map.

    python -m tests.benchmarks.first_picture

Each runs in a fresh page and kernel of real JupyterLab. The clock runs from Run All, imports included, until
the last map is drawn. The bytes are all that the kernel sent to the page. Each figure is a median of three.
The goals: twice as fast as the peer, and under 2 MB.
"""

import json
import statistics
import tempfile
import time

import voidnb as vn
from tests.benchmarks.support import show
from tests.browser.harness import Server, Tab, chromium, write_notebook
from voidnb.plots.map import figure

COUNT, REPEATS = 10, 3
PATIENCE = 240  # seconds
DRAWN = f"document.querySelectorAll('.js-plotly-plot:has(.textpoint)').length === {COUNT}"
NOTEBOOKS = {
    "peer: go.FigureWidget": (
        "import json, plotly.graph_objects as go\nwith open('map.json') as file: duel = json.load(file)",
        "go.FigureWidget(duel)",
    ),
    "battle.plot()": ("import voidnb as vn", "vn.scenario('duel').plot()"),
    "battle (the bridge)": ("import voidnb as vn", "vn.scenario('duel')"),
}


def measure(browser, server, name, cells):
    write_notebook(server.root / name, cells[0], *[cells[1]] * COUNT)
    sent = []
    with Tab(browser, server, height=9000) as tab:  # tall, as JupyterLab draws only the cells in view
        tab.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: sent.append(len(frame)))
        )
        tab.open(name)
        tab.python("1")
        sent.clear()
        start = time.perf_counter()
        tab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        tab.page.wait_for_function(DRAWN, polling=50, timeout=PATIENCE * 1000)
        seconds = time.perf_counter() - start
    server.stop_kernels()
    return seconds, sum(sent) / 1e6


def main():
    results = {title: [] for title in NOTEBOOKS}
    with tempfile.TemporaryDirectory() as root, Server(root, "lab") as server, chromium() as browser:
        (server.root / "map.json").write_text(json.dumps(figure(vn.scenario("duel"))))
        for repeat in range(REPEATS):
            for number, (title, cells) in enumerate(NOTEBOOKS.items()):
                results[title].append(measure(browser, server, f"{repeat}-{number}.ipynb", cells))
    seconds, sent = (
        {title: statistics.median(run[place] for run in runs) for title, runs in results.items()}
        for place in (0, 1)
    )
    show(f"{COUNT} in one notebook", {"seconds": seconds, "MB sent": sent})


if __name__ == "__main__":
    main()
