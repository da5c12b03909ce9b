"""A child process that answers a line with a line."""

import math
import os
import select
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from .command_protocol import MAX_REPLY_BYTES, Malformed

_TICK_SECONDS = 0.2
_LEAVING_SECONDS = 2


class Gone(Exception):
    """The program has ended, or has closed its output."""

    def __init__(self, status: int | None) -> None:
        self.status = status
        """Negative for a signal, and None if it still runs."""


class Program:
    """Its standard error and its process group are the worker's: the runner keeps the one and kills the other."""

    def __init__(self, words: Sequence[str]) -> None:
        self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)
        self._unread = bytearray()

    def ask(self, line: bytes, patience: float = math.inf) -> bytes:
        """Reads while it writes, so that a program that answers early cannot block both sides."""
        unsent, deadline = memoryview(line), time.monotonic() + patience
        end = self._unread.find(b"\n")
        while end < 0 or unsent:
            if time.monotonic() > deadline:
                raise TimeoutError
            # A process that it started may keep the pipe open after its death.
            alive = self._process.poll() is None
            readable, writable, _ = select.select([self._output], [self._input] if unsent else [], [], _TICK_SECONDS)
            if writable:
                try:
                    unsent = unsent[os.write(self._input.fileno(), unsent) :]
                except BrokenPipeError:
                    unsent = unsent[:0]
            if readable and end < 0:
                if not (chunk := os.read(self._output.fileno(), 1 << 20)):
                    raise Gone(self._wait())
                self._unread += chunk
                end = self._unread.find(b"\n", len(self._unread) - len(chunk))
                if (len(self._unread) if end < 0 else end) > MAX_REPLY_BYTES:
                    raise Malformed(f"longer than the limit of {MAX_REPLY_BYTES >> 20} MiB", bytes(self._unread[:1000]))
            elif end >= 0 and unsent and not writable:
                raise Malformed("it came before the request was read", bytes(self._unread[:end]))
            elif end < 0 and not alive:
                raise Gone(self._process.returncode)
        reply = bytes(self._unread[:end])
        del self._unread[: end + 1]
        return reply

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_LEAVING_SECONDS)
        return self._process.returncode

    def close(self) -> None:
        """The end of its input tells it to leave."""
        self._input.close()
        self._wait()
        self.kill()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        self._input.close()
        self._output.close()
