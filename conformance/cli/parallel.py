"""Spreads ops over processes."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import TypeVar

from opgold.spec.errors import InputError

T = TypeVar("T")
R = TypeVar("R")


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle. If the parent is killed, its pool goes too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def leave_with_parent() -> None:
        wait([parent.sentinel] if parent else [])
        os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def in_order(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    if min(jobs, len(items)) <= 1:
        yield from map(work, items)
        return
    # Not forked: a child would hold the pipes of the oracle's worker open.
    with ProcessPoolExecutor(min(jobs, len(items)), multiprocessing.get_context("spawn"), _follow_parent) as pool:
        try:
            futures = deque(pool.submit(work, item) for item in items)
            while futures:
                yield futures.popleft().result()
        except BrokenProcessPool:
            raise InputError("a process of opgold's own was killed; if for want of memory, try fewer --jobs") from None
        except BaseException:
            # Leaving the block would wait for all the work that is left.
            for process in multiprocessing.active_children():
                process.terminate()
            raise
