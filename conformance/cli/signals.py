"""Ctrl-C and SIGTERM, both as KeyboardInterrupt: workers are then ended, drafts removed and results reported."""

import math
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ECHO_SECONDS = 2
"""`timeout` and CI systems signal the process and then its group. That is one request."""


@contextmanager
def _handled(handler: Callable[[], None]) -> Iterator[None]:
    # A shell starts its background jobs with Ctrl-C ignored.
    numbers = [number for number in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, lambda *_: handler()) for number in numbers}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)


@contextmanager
def interruptible() -> Iterator[None]:
    last = -math.inf

    def interrupt() -> None:
        nonlocal last
        if time.monotonic() > last + ECHO_SECONDS:
            last = time.monotonic()
            raise KeyboardInterrupt

    with _handled(interrupt):
        yield


@contextmanager
def uninterrupted(heard: Callable[[], None] = lambda: None) -> Iterator[None]:
    """For the moment in which results are saved. Only a second request cuts it short, should it block."""
    first = math.inf

    def insist() -> None:
        nonlocal first
        heard()
        first = min(first, time.monotonic())
        if time.monotonic() > first + ECHO_SECONDS:
            raise KeyboardInterrupt

    with _handled(insist):
        yield
