"""What passes between a runner and its workers.

Tasks and replies go through files, and pipes carry only one-byte signals. A worker's reply is thus safe on disk the
moment it is made, without waking the runner for each case.
"""

from typing import TypeAlias

import msgspec

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry, load_golden
from opgold.spec.case import TFLITE

from ..judging.outcome import Outcome

START = b"s"
"""To the keeper: fork a process that starts the backend."""
GO = b"g"
"""To that process: a batch of tasks is waiting."""
FULL = b"!"
"""To the runner: there was no room for a reply."""

MAX_LOG_BYTES = 4000


class Settings(msgspec.Struct, frozen=True):
    profile: str = "standard"
    rounding: str = "double"
    dialect: str = TFLITE
    options: dict[str, str] = {}


class Setup(msgspec.Struct):
    backends: list[str]
    settings: Settings
    import_path: list[str]
    runner_pid: int
    signals: int
    bell: int
    tasks: int
    replies: int
    log: int
    stopwatch: int


class Task(msgspec.Struct, array_like=True, gc=False):
    """A golden, by its place in a file or in full."""

    id: str
    place: tuple[str, int, int, int] | None
    golden: Golden | None = None
    backend: int = 0
    profile: str | None = None

    @staticmethod
    def stored(entry: Entry) -> "Task":
        return Task(entry.id, (entry.path, entry.line, entry.offset, entry.length))

    @staticmethod
    def inline(golden: Golden, backend: int = 0, profile: str | None = None) -> "Task":
        return Task(golden.id, None, golden, backend, profile)

    def load(self) -> Golden:
        if self.place:
            return load_golden(*self.place)
        assert self.golden is not None
        return self.golden


class Forked(msgspec.Struct, tag=True):
    pid: int


class Ready(msgspec.Struct, tag=True):
    pass


class Answered(msgspec.Struct, tag=True, gc=False):
    outcome: Outcome
    out_of_step: bool = False


class Retiring(msgspec.Struct, tag=True):
    """The process has grown too large or may be damaged, and leaves between two cases."""


class Ended(msgspec.Struct, tag=True):
    status: int
    """Negative for a signal."""


class Unusable(msgspec.Struct, tag=True):
    """The backend cannot start, or a golden is damaged: the run is over."""

    reason: str


Reply: TypeAlias = Forked | Ready | Answered | Retiring | Ended | Unusable
