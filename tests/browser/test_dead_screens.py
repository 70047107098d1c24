"""A screen whose kernel has gone says so, and a page that has gone leaves no kernel."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_until, write_notebook

SCREEN = """from voidnb.hosts.notebook import ScreenWidget
from voidnb.screens.base import Screen, button

class Lone(Screen):
    def describe(self):
        return button("Ready", print)

ScreenWidget(Lone())"""


def ready(tab):
    tab.page.get_by_role("button", name="Ready").wait_for()
    expect(tab.page.locator(".vn-trouble")).to_have_count(0)


def test_in_a_notebook_it_names_the_way_back(lab):
    ready(lab.run(SCREEN))
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(lab.page.locator(".vn-trouble")).to_contain_text("Run All Cells")
    ready(lab.run_all())


@pytest.mark.parametrize("app", ["lab", "voila"])
def test_a_page_stops_its_kernel_on_reload_and_says_when_the_server_ends_it(new_tab, app):
    tab = new_tab(app)
    write_notebook(tab.server.root / "page.ipynb", SCREEN)
    ready(tab.open_voila("page.ipynb"))
    kernel = "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
    first = tab.server.url(f"api/kernels/{tab.page.evaluate(kernel)}")
    assert tab.context.request.get(first).ok
    tab.page.reload()
    ready(tab)
    wait_until(lambda: tab.context.request.get(first).status == 404, "the first kernel to stop")

    tab.context.request.post(tab.server.url(f"voila/api/shutdown/{tab.page.evaluate(kernel)}"))
    expect(tab.page.locator(".vn-trouble")).to_contain_text("Reload it")
