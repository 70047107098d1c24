"""Serving a site on loopback, and answering the CDN's address inside the browser."""

import contextlib
import mimetypes
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.webpage.runtime import FOLDER
from voidnb.webpage.runtime import CDN, runtime_files


class _Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        content = source.read()
        self.server.sent.append((self.path, len(content)))
        output.write(content)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    """The plainest static host, which compresses nothing. Its `sent` lists each file and its size."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.sent, server.origin, server.app = [], f"http://127.0.0.1:{server.server_port}", "site"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


_runtime = cache(runtime_files)


def answer_cdn(context):
    def answer(route):
        name = route.request.url.removeprefix(CDN)
        kind = {"mjs": "text/javascript", "wasm": "application/wasm"}.get(name.rpartition(".")[2])
        headers = {"Access-Control-Allow-Origin": "*"}
        route.fulfill(
            body=_runtime(FOLDER)[name], content_type=kind or mimetypes.guess_type(name)[0], headers=headers
        )

    context.route(f"{CDN}*", answer)


def wait_until_live(page):
    page.wait_for_selector("body[data-voidnb]", state="attached")
    assert page.get_attribute("body", "data-voidnb") == "ready", page.get_attribute("#status", "title")


def play_to_the_end(page):
    """Take the captain's advice at every step, and the first answer to every question."""

    def press(button):
        button.first.click()
        page.wait_for_selector(".vn-ui[aria-busy=false]")

    def named(name):
        return page.get_by_role("button", name=name, exact=True)

    for _ in range(300):
        if page.locator(".vn-ending").count():
            return
        if named("Suggest").count():
            press(named("Suggest"))
        go = page.locator(".vn-side .vn-primary:enabled:not([aria-disabled=true])")
        is_over = "End Turn" in "".join(page.locator(".vn-advice").all_inner_texts())
        press(go if go.count() and not is_over else named("End Turn"))
    raise AssertionError("The battle did not end.")
