"""Long work, shared among the laptop's cores with a progress bar."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Self, TypeVar

from rich.progress import Progress

from ludolux.console import err

Item = TypeVar("Item")
Result = TypeVar("Result")


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the amount done so far. Only a terminal shows the bar."""
    with Progress(console=err, transient=True, disable=not err.is_terminal) as progress:
        task = progress.add_task(label, total=total)
        yield lambda done: progress.update(task, completed=done)


class Workers:
    """A process for each core. They last from one `map` to the next, and so compile only once."""

    def __init__(self, jobs: int | None = None) -> None:
        self._pool = None
        if (jobs or os.cpu_count()) != 1:
            self._pool = ProcessPoolExecutor(
                jobs,
                multiprocessing.get_context("spawn"),
                initializer=signal.signal,  # Ctrl-C is for the main process to handle.
                initargs=(signal.SIGINT, signal.SIG_IGN),
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, label: str, job: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """`job` of each item, in order. `job` must be a module's function, or a partial of one."""
        results = []
        with progress_bar(label, len(items)) as show:
            for result in self._pool.map(job, items) if self._pool else map(job, items):
                results.append(result)
                show(len(results))
        return results
