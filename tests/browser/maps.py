"""Pointing at a map in the browser."""

PLOT = "[data-drawn][data-view]"  # charts have no view
# Aiming and pressing are one step, since a live map may change its frame between two.
_CLICK = """(plot, [x, y]) => {
    const [view, box] = [JSON.parse(plot.dataset.view), plot.getBoundingClientRect()];
    const clientX = box.x + box.width / 2 + (x - view.x) * view.scale;
    const clientY = box.y + box.height / 2 - (y - view.y) * view.scale;
    const under = document.elementFromPoint(clientX, clientY);
    for (const kind of ['pointerdown', 'pointerup'])
        under.dispatchEvent(new PointerEvent(kind, {clientX, clientY, pointerId: 1, bubbles: true}));
}"""


def wait_for_map(page, index=0):
    """The locator of a map that has been drawn."""
    plot = page.locator(PLOT).nth(index)
    plot.wait_for()
    return plot


def view_of(plot):
    """The `x` and `y` at the middle of a map, and its `scale` in pixels to a VU."""
    return plot.evaluate("plot => JSON.parse(plot.dataset.view)")


def pixel_of(plot, x, y):
    """Where a place on the map is in the window."""
    view, box = view_of(plot), plot.bounding_box()
    right, up = (x - view["x"]) * view["scale"], (y - view["y"]) * view["scale"]
    return box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 - up


def click_map(page, x, y, index=0):
    plot = wait_for_map(page, index)
    plot.scroll_into_view_if_needed()
    plot.evaluate(_CLICK, [x, y])
