"""Working the bridge in a browser."""

from tests.browser.maps import wait_for_map

# Answered only once the kernel has dealt with everything before it, and its replies have been drawn.
SETTLE = """async () => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    for (let twice = 0; twice < 2; twice++) {
        await kernel.requestExecute({code: '', silent: true}).done;
        await new Promise(requestAnimationFrame);
    }
}"""


class Hands:
    def __init__(self, tab, *cells):
        self.tab, self.page = tab, tab.page
        tab.run("import voidnb as vn", *cells)
        self.bridge = self.page.locator(".vn-bridge").first
        self.go = self.bridge.locator(".vn-helm .vn-orders .vn-go")
        wait_for_map(self.page)

    def settle(self):
        self.page.evaluate(SETTLE)

    def button(self, name):
        return self.bridge.get_by_role("button", name=name).first

    def field(self, label):
        return self.bridge.get_by_label(label, exact=True).locator("visible=true").first

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def choose(self, label, option):
        self.field(label).select_option(option)
        self.settle()

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")
        self.settle()

    def roll(self):
        self.go.click()
        self.settle()
