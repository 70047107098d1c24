"""From an order to eight repainted seats, beside a bare websocket broadcast; and the room's memory.

Run it with `python -m tests.benchmarks.seats`. The goals: at most three times the bare broadcast, and
memory that stays flat over 2,000 orders and 200 reconnections.
"""

import asyncio
import gc
import os
import sys
import threading
import time
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketHandler

import voidnb as vn
from tests.benchmarks.support import show
from tests.browser.harness import chromium
from tests.room.phones import HungUp, Phone, broadside

TIMES = 9
BARE_PAGE = """<p class=watched>.</p><script>
const line = new WebSocket(`ws://${location.host}/bare`);
line.onmessage = (m) => (document.querySelector("p").textContent = m.data)
</script>"""
# The time of the frame after the next change.
WATCH = """([selector, changes]) => {
    window.painted = [];
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => painted.push(Date.now()))))
        .observe(document.querySelector(selector), changes);
}"""

HEAR = """window.heard = [];
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({data}) => data === "{}" || heard.push(Date.now()));
    }
};"""


def bare_server():
    """Its address, and a function that sends a word to every page."""
    sockets, loop, bound = [], asyncio.new_event_loop(), bind_sockets(0, "127.0.0.1")

    class Page(RequestHandler):
        def get(self):
            self.write(BARE_PAGE)

    class Bare(WebSocketHandler):
        def open(self):
            self.set_nodelay(True)
            sockets.append(self)

    def broadcast():
        for each in sockets:
            each.write_message(str(time.time()))

    application = Application([("/", Page), ("/bare", Bare)], log_function=lambda _: None)
    loop.call_soon(lambda: HTTPServer(application).add_sockets(bound))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return f"http://127.0.0.1:{bound[0].getsockname()[1]}/", lambda: loop.call_soon_threadsafe(broadcast)


def eight_links(room):
    return [*room.links.values(), room.links["Traders"]]


def open_pages(browser, links, selector, changes):
    pages = [browser.new_page(viewport={"width": 390, "height": 760}) for _ in links]
    for page, link in zip(pages, links, strict=True):
        page.add_init_script(HEAR)
        page.goto(link)
        page.wait_for_selector(selector)
        page.evaluate(WATCH, [selector, changes])
    return pages


def reach_all(pages, act):
    time.sleep(2)  # for the last order's animation to end
    for page in pages:
        page.evaluate("painted.length = heard.length = 0")
    start = time.time()
    act()
    time.sleep(1)
    times = [
        page.wait_for_function("() => painted[0] && [heard[0], painted[0]]").json_value() for page in pages
    ]
    return [max(each) - start * 1000 for each in zip(*times, strict=True)]


def speed():
    battle, (address, broadcast) = broadside(), bare_server()
    with battle.host() as room, chromium() as browser:
        bare = open_pages(browser, [address] * 8, ".watched", {"childList": True})
        seats = open_pages(browser, eight_links(room), "[data-drawn]", {"attributeFilter": ["data-drawn"]})
        peer, ours, work = [], [], []
        for turn in range(TIMES):
            peer.append(reach_all(bare, broadcast))
            start = time.process_time()
            ours.append(reach_all(seats, lambda turn=turn: battle.do(vn.Move("half", turn))))
            work.append((time.process_time() - start) * 1000)
            battle.undo()
    rows = {"peer: a bare broadcast": peer, "an order": ours}
    columns = {
        title: {name: median(each[part] for each in times) for name, times in rows.items()}
        for part, title in enumerate(("arrived", "repainted"))
    }
    show("The last of eight pages, median ms", columns | {"Python's CPU": {"an order": median(work)}})


def memory():
    """Each order is undone, since the log of a longer battle is no leak."""
    battle, sizes = broadside(), {}
    with battle.host() as room:
        links = eight_links(room)
        phones = [Phone(link) for link in links]
        for order in range(1, 2001):
            phones[-1].look().press("Move")
            assert len(battle.steps) == 1
            battle.undo()
            if order % 10 == 0:
                phones[again := order // 10 % 8].line.shutdown()
                phones[again] = Phone(links[again], phones[again].device)
                for seat, each in enumerate(phones):
                    try:
                        each.look().messages.clear()
                    except HungUp:  # on a slow machine it has left the server's pings unanswered
                        phones[seat] = Phone(links[seat], each.device)
            if order in (200, 1000, 2000):
                gc.collect()
                sizes[f"{order:,} orders"] = {
                    "resident MB": psutil.Process().memory_info().rss / 1e6,
                    "Python's objects": len(gc.get_objects()),
                }
    show("With a reconnection every tenth order", sizes)


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["VOIDNB_DATA"]:
        for name in sys.argv[1:] or ("speed", "memory"):
            {"speed": speed, "memory": memory}[name]()
