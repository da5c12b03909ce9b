"""A worker: a keeper process that imports what is safe to share, and forks a child to run the cases.

A crash then costs a fork, not an import, and the keeper sees the child's end whatever it did with its pipes.
"""

import gc
import os
import resource
import signal
import sys
import time
import traceback
from contextlib import suppress
from typing import NoReturn

import msgspec
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.errors import InputError

from ..backends.registry import Run, resolve
from ..judging.verdict import attempt, clipped
from ..semantics.recipes import prepare
from .asking import Asking
from .log import take_log
from .protocol import FULL, GO, START, Answered, Ended, Forked, Ready, Reply, Retiring, Setup, Task, Unusable
from .reading import read_ahead
from .scratch import NO_ROOM, write_all
from .stopwatch import Stopwatch

MAX_GROWTH_BYTES = 1 << 30
"""A child that has grown by this much is replaced, so that a leak does not take the machine down."""

_MEMORY_SECONDS = 0.005
"""Between two looks at its size, which costs a tenth of a small case."""
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Keeper:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.child = setup, 0
        self.backends = [resolve(name) for name in setup.backends]
        self._encode = msgspec.json.Encoder().encode
        self.stopwatch = Stopwatch(setup.stopwatch)
        self._prepared: set[str] = set()

    def reply(self, reply: Reply, *, ring: bool = True) -> None:
        # A child may have died in the middle of a line.
        line = b"\n" * isinstance(reply, Ended) + self._encode(reply) + b"\n"
        try:
            write_all(self.setup.replies, line)
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            os.write(self.setup.bell, FULL)
            os._exit(1)
        if ring:
            os.write(self.setup.bell, b".")

    def run(self) -> NoReturn:
        signal.signal(signal.SIGTERM, lambda *_: self.leave())
        # If the runner is killed outright, nobody else will end a child that hangs.
        signal.signal(signal.SIGALRM, lambda *_: os.getppid() == self.setup.runner_pid or self.leave())
        signal.setitimer(signal.ITIMER_REAL, 0.5, 0.5)
        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
        if all(backend.is_tflite for backend in self.backends):
            # Its interpreters are freed without the collector, which would only walk the cases that are read ahead.
            gc.set_threshold(50_000)
        try:
            for backend in self.backends:
                backend.preload()
        except Exception as error:
            self.give_up(error)
        while order := os.read(self.setup.signals, 1):
            if order == START:
                # Otherwise each child's collector would copy every page that it shares with the keeper.
                gc.freeze()
                self.child = os.fork()
                if not self.child:
                    self.serve()
                _, status = os.waitpid(self.child, 0)
                self.kill_child()
                self.stopwatch.stop()
                self.load_for_later_children()
                self.reply(Ended(os.waitstatus_to_exitcode(status)))
        self.leave()

    def batch(self) -> list[Task]:
        encoded = os.pread(self.setup.tasks, os.fstat(self.setup.tasks).st_size, 0)
        return msgspec.msgpack.decode(encoded, type=list[Task])

    def load_for_later_children(self) -> None:
        """An op's first recipe reads its spec and fills caches, which takes many times longer than a fork."""
        # The batch may be absent or damaged, and it is for a child to say so.
        with suppress(msgspec.DecodeError, InputError, OSError):
            for task in self.batch():
                if task.place and task.place[0] not in self._prepared:
                    self._prepared.add(task.place[0])
                    prepare(task.load())

    def kill_child(self) -> None:
        """And whatever it started."""
        if self.child:
            for kill in (os.killpg, os.kill):
                with suppress(ProcessLookupError, PermissionError):
                    kill(self.child, signal.SIGKILL)
            self.child = 0

    def leave(self) -> NoReturn:
        self.kill_child()
        os._exit(0)

    def give_up(self, error: BaseException) -> NoReturn:
        if not isinstance(error, InputError):
            traceback.print_exception(error, limit=-3)
        self.reply(
            Unusable(clipped(str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"))
        )
        os._exit(1)

    def serve(self) -> NoReturn:
        os.setpgid(0, 0)
        for number in (signal.SIGTERM, signal.SIGALRM):
            signal.signal(number, signal.SIG_DFL)
        self.reply(Forked(os.getpid()), ring=False)
        try:
            runs = [backend.start(self.setup.settings.options) for backend in self.backends]
        except BaseException as error:
            self.give_up(error)
        take_log(self.setup.log)
        self.reply(Ready())
        memory = _Memory()
        while os.read(self.setup.signals, 1) == GO:
            for task, golden in read_ahead(self.batch()):
                if not self.answer(runs[task.backend], task, golden) or memory.is_bloated():
                    self.reply(Retiring())
                    os._exit(0)
            os.write(self.setup.bell, b".")
        if all(backend.shared for backend in self.backends):
            os._exit(0)
        # Exit handlers run, so that a backend can release its device or write its coverage data.
        sys.exit(0)

    def answer(self, run: Run, task: Task, golden: Golden | None) -> bool:
        """Returns whether the process is fit to go on."""
        settings, asking = self.setup.settings, Asking(self.stopwatch)
        profile = task.profile or settings.profile
        try:
            outcome = attempt(asking.watched(run), golden or task.load(), settings.dialect, profile, settings.rounding)
        except (InputError, OSError, MemoryError) as error:
            # What the backend raises has become an outcome, so this is trouble with the goldens or the machine.
            self.give_up(error)
        if printed := take_log(self.setup.log):
            outcome = replace(outcome, log=f"{printed}\n{outcome.log}".strip())
        self.reply(Answered(outcome, asking.out_of_step), ring=False)
        # A kernel that ran an invalid case may have written anywhere. Where a restart is cheap, take no chance.
        return not (asking.out_of_step or (outcome.verdict == "accepted" and self.backends[task.backend].shared))


class _Memory:
    def __init__(self) -> None:
        self._limit, self._next_look = _peak_memory() + MAX_GROWTH_BYTES, 0.0

    def is_bloated(self) -> bool:
        if (now := time.monotonic()) < self._next_look:
            return False
        self._next_look = now + _MEMORY_SECONDS
        return _peak_memory() > self._limit


def _peak_memory() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _RSS_UNIT


def main() -> None:
    setup = msgspec.json.decode(sys.argv[1], type=Setup)
    sys.path += [folder for folder in setup.import_path if folder not in sys.path]
    for descriptor in (setup.signals, setup.bell, setup.tasks, setup.replies, setup.log, setup.stopwatch):
        os.set_inheritable(descriptor, False)
    Keeper(setup).run()


if __name__ == "__main__":
    main()
