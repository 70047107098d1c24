"""Ten battles in one notebook, against ten plain `go.FigureWidget`s of the same map.

    python -m tests.benchmarks.first_picture

Each runs in a fresh page and kernel of real JupyterLab. The clock runs from Run All, imports included, until
the last map is drawn. The bytes are all that the kernel sent to the page.
"""

import json
import statistics
import tempfile
import time

import voidnb as vn
from tests.browser.harness import Server, Tab, chromium, write_notebook
from voidnb.plots.map import figure

COUNT, REPEATS = 10, 3
PATIENCE = 240  # seconds
DRAWN = f"document.querySelectorAll('.js-plotly-plot:has(.textpoint)').length === {COUNT}"
NOTEBOOKS = {
    "go.FigureWidget": (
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
                print("{}: {:.1f} s, {:.1f} MB".format(title, *results[title][-1]), flush=True)
    medians = {
        title: [statistics.median(column) for column in zip(*runs, strict=True)]
        for title, runs in results.items()
    }
    print(f"{COUNT} in one notebook, median of {REPEATS}. Goal: 2x as fast as the first row, and under 8 MB.")
    for title, (seconds, megabytes) in medians.items():
        print(f"{title:22}{seconds:7.1f} s{medians['go.FigureWidget'][0] / seconds:6.1f}x{megabytes:7.1f} MB")


if __name__ == "__main__":
    main()
