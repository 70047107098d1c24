"""A progress bar that leaves nothing behind, so that a notebook's saved output never depends on timing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Listener = Callable[[int, int], object]
EVERY = 0.1  # seconds
BAR_STYLE = "width: 16em; vertical-align: middle"


def giving_up(progress: Listener, runs: int, patience: float) -> Listener:
    """The listener, but stopping the simulator after `patience` seconds, once each battle has had a run."""
    deadline = time.monotonic() + patience

    def listen(done: int, total: int) -> None:
        progress(done, total)
        if time.monotonic() >= deadline and done * runs >= total:
            raise KeyboardInterrupt

    return listen


@contextmanager
def progress_bar(total: int, progress: bool | Listener) -> Iterator[Callable[[int], object]]:
    """Give a function to call with the number of runs done."""
    if callable(progress):
        yield lambda done: progress(done, total)
        return
    draw = _drawer(total) if progress else None
    start = latest = time.monotonic()

    def report(done: int) -> None:
        nonlocal latest
        if draw and (now := time.monotonic()) - latest > EVERY:
            latest, left = now, (now - start) * (total - done) / done
            wait = f"{left:.0f} s" if left < 90 else f"{left / 60:.0f} min"
            draw(done, f"{done:,} of {total:,} battles, about {wait} left. Interrupt to keep those so far.")

    try:
        yield report
    finally:
        if draw:
            draw(0, "")


def _drawer(total: int) -> Callable[[int, str], object] | None:
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        display = ipython.display.display

        def bundle(done: int, words: str) -> dict[str, str]:
            bar = f'<progress max="{total}" value="{done}" style="{BAR_STYLE}"></progress> {words}'
            return {"text/plain": words, "text/html": bar if words else ""}

        handle = display(bundle(0, ""), raw=True, display_id=True)
        return lambda done, words: handle.update(bundle(done, words), raw=True)
    if sys.stderr.isatty():
        return lambda done, words: sys.stderr.write(f"\r\x1b[K{words}")
    return None
