"""The file that takes a worker's standard output and error."""

import os

from .protocol import MAX_LOG_BYTES


def take_log(descriptor: int) -> str:
    """The end of what was printed since the last call. The file is in append mode, so emptying it is safe."""
    size = os.lseek(descriptor, 0, os.SEEK_END)
    if not size:
        return ""
    start = max(0, size - MAX_LOG_BYTES)
    text = os.pread(descriptor, MAX_LOG_BYTES, start).decode(errors="replace")
    os.ftruncate(descriptor, 0)
    return ("[…]" if start else "") + text.strip()
