"""Spreads ops over processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import wait
from typing import TypeVar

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
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(items)), _follow_parent) as pool:
        yield from pool.imap(work, items)
