"""Sharing runs out in batches: to this process, to every core, or to any executor."""

import signal
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from itertools import islice

from voidnb.display import in_a_page

from .runs import RunTotals, Trial

BATCH_SECONDS = 0.2  # short, so that the bar moves and an interruption loses little
WORTH_SHARING = 3  # seconds of work; starting workers takes about one
IN_FLIGHT = 256  # batches handed to an executor whose size is unknown


def _ignore_interrupts() -> None:
    """A notebook's stop button signals the workers too. Only the kernel should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    if in_a_page():
        return 1
    import loky  # only here and below, as one worker must run where there are no processes

    return int(loky.cpu_count())


def _processes(workers: int | None) -> Executor:
    import loky

    executor: Executor = loky.get_reusable_executor(workers, timeout=60, initializer=_ignore_interrupts)
    return executor


def run_all(
    trials: Sequence[Trial],
    runs: int,
    workers: int | None,
    executor: Executor | None,
    report: Callable[[int], object],
) -> list[RunTotals]:
    """A tally for each trial, short if the work was interrupted. `report` hears how many runs are done."""
    tallies = [RunTotals() for _ in trials]

    def keep(index: int, tally: RunTotals) -> None:
        tallies[index].add(tally)
        report(sum(len(each.outcomes) for each in tallies))

    try:
        sharing = executor is not None or (workers or 1) > 1
        # Trials advance together, so that an interrupted sweep has runs for every value.
        done, size = 0, 1
        while done < runs and not (sharing and (done or runs == 1)):
            batch, start = range(done, min(runs, done + size)), time.perf_counter()
            for index, trial in enumerate(trials):
                keep(index, trial.run(batch))
            done, each = batch.stop, (time.perf_counter() - start) / len(batch) + 1e-9
            # The first runs are slow, as they fill the caches, so they say little about the rest.
            if not sharing and workers is None and done > 30 and each * (runs - done) > WORTH_SHARING:
                workers = _cores()
                sharing = workers > 1
            size = max(1, min(2 * size, int(BATCH_SECONDS * len(trials) / each)))
        if sharing and done < runs:
            size = max(size, min(50, (runs - done) // 16))
            if executor is None:
                executor, in_flight = _processes(workers), 2 * (workers or 1)
            else:
                in_flight = IN_FLIGHT
            batches = [range(start, min(runs, start + size)) for start in range(done, runs, size)]
            _share(executor, trials, batches, in_flight, keep)
    except KeyboardInterrupt:
        if not all(tally.outcomes for tally in tallies):
            raise
    return tallies


def _share(
    executor: Executor,
    trials: Sequence[Trial],
    batches: Sequence[range],
    in_flight: int,
    keep: Callable[[int, RunTotals], None],
) -> None:
    from .packing import pack, run_packed

    packed = [pack(trial) for trial in trials]
    waiting = ((index, batch) for batch in batches for index in range(len(trials)))
    running: dict[Future[RunTotals], int] = {}
    try:
        while True:
            for index, batch in islice(waiting, in_flight - len(running)):
                running[executor.submit(run_packed, packed[index], batch)] = index
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                keep(running.pop(future), future.result())
    finally:
        for future in running:
            future.cancel()
