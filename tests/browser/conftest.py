"""Fixtures for tests in a real browser. A module shares one Chromium, and one server of each kind."""

import contextlib
import os

import pytest
from playwright.sync_api import expect

from tests.browser import harness

expect.set_options(timeout=harness.PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    if harness.find_chromium() is None:
        if os.environ.get("CI"):
            pytest.fail(harness.NO_CHROMIUM)
        pytest.skip(harness.NO_CHROMIUM)
    with harness.chromium() as started:
        yield started


@pytest.fixture(scope="module")
def servers(browser, tmp_path_factory):
    """`servers("notebook")` is this module's server of that kind, started on first use."""
    running = {}
    with contextlib.ExitStack() as stack:

        def server(app):
            if app not in running:
                running[app] = stack.enter_context(harness.Server(tmp_path_factory.mktemp(app), app))
            return running[app]

        yield server


@pytest.fixture
def new_tab(browser, servers):
    """`new_tab("lab", theme="dark")` opens a Tab; `new_tab(None)` has no server, for a page on disk.

    The test fails if any of its tabs saw a page error or a request that left the server.
    """
    tabs = []

    def open_tab(app="lab", **options):
        tabs.append(harness.Tab(browser, servers(app) if isinstance(app, str) else app, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.context.close()
    for server in {tab.server for tab in tabs if tab.server and tab.server.app in ("lab", "notebook")}:
        server.stop_kernels()
    for tab in tabs:
        tab.assert_clean()


@pytest.fixture
def lab(new_tab):
    """A Tab on JupyterLab, 1280 px wide, in the light theme."""
    return new_tab("lab")
