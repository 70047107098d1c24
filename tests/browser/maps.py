"""Pointing at a map in the browser."""

PLOT = ".vn-figure[data-drawn] .js-plotly-plot:has([aria-label='Zoom in'])"  # charts have no such button


def wait_for_map(page, index=0):
    """The locator of a map that has been drawn."""
    plot = page.locator(PLOT).nth(index)
    plot.wait_for()
    return plot


def pixel_of(plot, x, y):
    """Where a place on the map is in the window."""
    return plot.evaluate(
        """(plot, [x, y]) => {
            const {xaxis, yaxis} = plot._fullLayout, box = plot.getBoundingClientRect();
            return [box.left + xaxis._offset + xaxis.l2p(x), box.top + yaxis._offset + yaxis.l2p(y)];
        }""",
        [x, y],
    )


def click_map(page, x, y, index=0):
    plot = wait_for_map(page, index)
    plot.scroll_into_view_if_needed()
    page.mouse.click(*pixel_of(plot, x, y))
