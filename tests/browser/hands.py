"""Working a screen in a browser."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.maps import wait_for_map

# Answered only once the kernel has dealt with everything before it, and its replies have been drawn.
SETTLE = """async () => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    await kernel.requestExecute({code: '', silent: true}).done;
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('.vn-ui[aria-busy=true]'));
}"""
FADED = """document.getAnimations().every(
    each => each.playState !== 'running' || each.effect.getTiming().iterations === Infinity)"""


def serious_faults(page, within=".vn-ui"):
    """What axe-core finds that is serious or worse."""
    page.wait_for_function(FADED)  # or it would judge the contrast of a colour in mid-change
    found = Axe().run(page, context=within).response["violations"]
    return [
        (each["id"], node["html"][:120])
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"]
    ]


class Hands:
    def __init__(self, tab, *cells):
        self.tab, self.page = tab, tab.page
        tab.run("import voidnb as vn", *cells)
        self.bridge = self.page.locator(".vn-bridge").first
        self.go = self.bridge.locator(".vn-go")
        self.whose = self.bridge.locator(".vn-whose .vn-title")
        wait_for_map(self.page)

    def settle(self):
        self.page.evaluate(SETTLE)

    def button(self, name):
        return self.bridge.get_by_role("button", name=name).first

    def field(self, label, role="textbox"):
        return self.bridge.get_by_role(role, name=label, exact=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def menu(self, name):
        self.press("Battle")
        self.bridge.locator(".vn-items").get_by_role("button", name=name, exact=True).click()
        self.settle()

    def choose(self, label, option):
        self.field(label, "combobox").select_option(option)
        self.settle()

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")
        self.settle()

    def roll(self):
        self.go.click()
        self.settle()
