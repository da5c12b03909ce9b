"""The runner's handle on one worker."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from opgold.spec.errors import InputError

from ..judging.outcome import Outcome
from .log import take_log
from .protocol import FULL, GO, START, Answered, Ended, Reply, Settings, Setup, Task
from .scratch import check_room, nameless_file, no_room, write_all
from .stopwatch import BYTES, Stopwatch
from .streams import open_standard_streams

MAX_UNREAD_LOG_BYTES = 1 << 20

_reply_decoder: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(Reply)


class WorkerProcess:
    def __init__(self, backends: Sequence[str], settings: Settings, environment: dict[str, str]) -> None:
        open_standard_streams()
        check_room()
        self._files = self._tasks, self._replies, self._log, watch = [nameless_file() for _ in range(4)]
        watch.write(bytes(BYTES))
        self.stopwatch = Stopwatch(watch.fileno())
        signals, self._signals = os.pipe()
        self._bell, bell = os.pipe()
        os.set_blocking(self._bell, False)
        self._read = 0
        shared = (signals, bell, *(file.fileno() for file in self._files))
        setup = Setup(list(backends), settings, list(sys.path), os.getpid(), *shared)
        # Its own session: Ctrl-C reaches the runner alone, which then ends its workers in order.
        self._keeper = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", f"{__package__}.worker", msgspec.json.encode(setup).decode()],
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
            pass_fds=shared,
            start_new_session=True,
            env=environment,
        )
        os.close(signals)
        os.close(bell)

    def fileno(self) -> int:
        return self._bell

    @property
    def alive(self) -> bool:
        return self._keeper.poll() is None

    def start_backend(self) -> None:
        self._signal(START)

    def send(self, tasks: Sequence[Task]) -> None:
        self._tasks.truncate(0)
        _write(self._tasks.fileno(), msgspec.msgpack.encode(tasks))
        self._signal(GO)

    def _signal(self, order: bytes) -> None:
        # A dead keeper is noticed by `replies`.
        with suppress(BrokenPipeError):
            os.write(self._signals, order)

    def replies(self) -> list[Reply]:
        """Raises InputError where the trouble is the machine's."""
        alive = self.alive
        self._hear_bell()
        descriptor = self._replies.fileno()
        unread = os.pread(descriptor, os.fstat(descriptor).st_size - self._read, self._read)
        whole = unread[: unread.rfind(b"\n") + 1]
        self._read += len(whole)
        replies: list[Reply] = []
        for line in whole.splitlines():
            try:
                replies.append(_reply_decoder.decode(line))
            except msgspec.ValidationError as error:
                # Answers are matched to cases by their order, so a whole one must never be dropped.
                replies.append(Answered(Outcome("error", f"the worker's reply was unreadable: {error}")))
            except (msgspec.DecodeError, ValueError):
                continue  # What is left of a line that a crash cut short.
        if os.fstat(self._log.fileno()).st_size > MAX_UNREAD_LOG_BYTES:
            _write(self._log.fileno(), self.take_log().encode() + b"\n")
        if any(isinstance(reply, Ended) for reply in replies):
            self._hear_bell()
        if not (alive or replies):
            # The keeper runs none of the backend's cases, so its end is no verdict on one.
            raise InputError(f"a process of opgold's own {ending(self._keeper.returncode)}\n{self.take_log()}".strip())
        return replies

    def _hear_bell(self) -> None:
        with suppress(BlockingIOError):
            if FULL in os.read(self._bell, 1 << 16):
                raise no_room()

    def take_log(self) -> str:
        return take_log(self._log.fileno())

    def hang_up(self) -> None:
        os.close(self._signals)

    def close(self, child: int, patience: float) -> None:
        """After `hang_up`. A worker that does not leave by itself in time is killed, with all that it started."""
        if patience:
            with suppress(subprocess.TimeoutExpired):
                self._keeper.wait(patience)
        if self.alive:
            self._keeper.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._keeper.wait(0.5)
        if self.alive or self._keeper.returncode:
            for group in (child, self._keeper.pid):
                kill_group(group)
        self._keeper.wait()
        os.close(self._bell)
        for file in self._files:
            file.close()


def _write(descriptor: int, data: bytes) -> None:
    try:
        write_all(descriptor, data)
    except OSError as error:
        raise no_room(str(error.strerror)) from None


def ending(status: int) -> str:
    if -status in [*signal.Signals]:
        return f"was killed by {signal.Signals(-status).name}"
    return f"exited with status {status}"


def kill_group(leader: int) -> None:
    if leader:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
