"""When a worker entered the backend, in memory that its runner shares. It keeps opgold's own work off the timeout."""

import mmap
import time

BYTES = 8


class Stopwatch:
    def __init__(self, descriptor: int) -> None:
        self._since = memoryview(mmap.mmap(descriptor, BYTES)).cast("d")

    def start(self) -> None:
        self._since[0] = time.monotonic()

    def stop(self) -> None:
        self._since[0] = 0

    def elapsed(self) -> float | None:
        """None outside the backend."""
        since = self._since[0]
        return time.monotonic() - since if since else None
