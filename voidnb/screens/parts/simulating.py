"""Saying how far the simulator has got."""

from collections.abc import Callable

from voidnb.screens.base import progress

NOTCHES = 50


def battles_progress() -> Callable[[int, int], None]:
    """Say that the battles have started, and give a listener for the simulator."""
    told = -1

    def tell(done: int, total: int) -> None:
        nonlocal told
        if told != (told := NOTCHES * done // total):
            progress(f"{done:,} of {total:,} battles", done / total)

    progress("Starting the battles")
    return tell
