"""The web page beside its peers: its start beside bare Pyodide's, and its clicks beside JupyterLab's.

Run it with `python -m tests.benchmarks.web_page`, after `python -m tests.webpage.runtime`. The goals: a cold
page playable in 1.5 times bare Pyodide with NumPy, on under 15 MB; nothing large fetched by a later page; and
a click in twice JupyterLab's time. The host is loopback, and compresses nothing.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.support import SEED, show
from tests.browser import harness
from tests.browser.pages import serving, wait_until_live
from tests.webpage.runtime import FOLDER
from voidnb.jupyter.command import main as voidnb
from voidnb.webpage.runtime import runtime_files

RUNS, TURNS = 5, 8
BARE = "peer: bare Pyodide with NumPy"
PAGES = {
    BARE: "bare/index.html",
    "a battle": "site/battles/duel.html",
    "a briefing": "site/course/0-briefings/02-guns-briefing.html",
    "a lesson": "site/course/3-actions/01-fire.html",
}
BARE_PAGE = """<body><script>
new Worker("worker.js", {type: "module"}).onmessage = () => (document.body.dataset.voidnb = "ready");
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide({packages: ["numpy"]})).runPython("import numpy");
postMessage("");"""
# When the first control, and then the whole page, came alive.
CLOCK = """window.times = {};
new MutationObserver(() => {
    if (document.querySelector("[data-control]")) times.first ??= performance.now();
    if (document.body?.dataset.voidnb) times.whole ??= performance.now();
}).observe(document, {subtree: true, attributes: true, childList: true});"""

BATTLE = f"""import voidnb as vn
battle = vn.Battle([ship.as_ship().but(max_wounds=900) for ship in vn.scenario("duel")], seed={SEED})
battle"""
# From a click to the frame after the map has been redrawn.
CLICK = """button => new Promise((resolve, reject) => {
    setTimeout(reject, 20000, new Error(`${button.textContent} did not redraw the map`));
    const start = performance.now();
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watcher.observe(document.querySelector(".vn-bridge .vn-plot"), {attributeFilter: ["data-drawn"]});
    button.click();
})"""


def write_pages(root):
    notebook = harness.write_notebook(root / "clicks.ipynb", BATTLE)
    voidnb(["site", str(root / "site"), str(notebook), "--yes", "--runtime", str(FOLDER)])
    (root / "bare").mkdir()
    bare = {"index.html": BARE_PAGE.encode(), "worker.js": BARE_WORKER.encode()}
    for name, content in (runtime_files(FOLDER) | bare).items():
        (root / "bare" / name).write_bytes(content)


def load(page, server, path):
    server.sent.clear()
    page.goto(f"{server.origin}/{path}")
    wait_until_live(page)
    return page.evaluate("times"), sum(size for _, size in server.sent) / 1e6


def starts(browser, server):
    taken = defaultdict(lambda: defaultdict(list))
    for run in range(RUNS):
        for name, path in PAGES.items():
            # Not a Tab, whose watch on requests turns the browser's cache off.
            with browser.new_context(viewport={"width": 390, "height": 800}) as context:
                context.add_init_script(CLOCK)
                context.set_default_timeout(harness.PATIENCE * 1000)
                page = context.new_page()
                times, megabytes = load(page, server, path)
                taken["first control, ms"][name].append(times.get("first", times["whole"]))
                taken["whole page, ms"][name].append(times["whole"])
                taken["MB"][name].append(megabytes)
                if name != BARE and not run:
                    later = load(page, server, "site/course/2-helm/01-basic-move.html")
                    taken["next page, MB"][name].append(later[1])
    columns = {title: {name: median(each) for name, each in rows.items()} for title, rows in taken.items()}
    first = columns["first control, ms"]
    return columns | {"first control, in peers": {name: ms / first[BARE] for name, ms in first.items()}}


def clicks(page):
    bridge, taken = page.locator(".vn-bridge"), defaultdict(list)
    buttons = {name: bridge.get_by_role("button", name=name).first for name in ("End Turn", "Undo", "Redo")}
    buttons = {"helm roll": bridge.locator(".vn-go").first} | buttons
    for _ in range(TURNS):
        bridge.get_by_role("button", name="Bearing").first.click()
        page.wait_for_timeout(700)
        bridge.get_by_role("slider", name="Turn").first.fill("45")
        for name, button in buttons.items():
            page.wait_for_timeout(700)
            taken[name].append(button.evaluate(CLICK))
    return {name: median(each) for name, each in taken.items()}


def main():
    """The arguments `starts` and `clicks` choose one half."""
    wanted = sys.argv[1:] or ["starts", "clicks"]
    with TemporaryDirectory() as root, harness.chromium() as browser, serving(root) as server:
        write_pages(Path(root))
        if "starts" in wanted:
            show("A cold page", starts(browser, server))
        if "clicks" in wanted:
            with harness.Tab(browser, server) as tab:
                tab.page.goto(f"{server.origin}/site/notebooks/clicks.html")
                wait_until_live(tab.page)
                ours = clicks(tab.page)
            with harness.Server(Path(root, "lab")) as lab, harness.Tab(browser, lab) as tab:
                peer = clicks(tab.run(BATTLE).page)
            ratios = {name: ours[name] / peer[name] for name in ours}
            show("Click to repainted map, ms", {"web page": ours, "peer: JupyterLab": peer, "ratio": ratios})


if __name__ == "__main__":
    main()
