"""The other browser tests pass by seeing no faults, so the harness must be able to see them."""

import pytest

from tests.browser import harness


def test_a_page_error_is_seen(browser):
    with harness.Tab(browser) as tab:
        with tab.page.expect_event("pageerror"):
            tab.page.set_content("<script>throw new Error('reactor breach')</script>")
        with pytest.raises(AssertionError, match="reactor breach"):
            tab.assert_clean()


def test_a_request_that_leaves_the_page_is_seen_and_stopped(browser, servers):
    other = servers("lab")
    with harness.Tab(browser) as tab:
        tab.page.set_content(f'<img src="{other.origin}/picture.png">')
        assert tab.outside_requests == [f"{other.origin}/picture.png"]
    assert "picture.png" not in other.log


def test_a_cell_that_raises_is_seen(lab):
    lab.run("speed = 8")
    assert lab.python("speed / 2") == "4.0"
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        lab.run("1 / 0")
