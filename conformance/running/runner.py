"""Hands tasks to long-lived workers, and turns their deaths and silences into verdicts."""

import math
import select
import time
from collections import deque
from collections.abc import Iterator, Sequence
from types import TracebackType

from opgold.spec.errors import InputError

from ..backends.registry import resolve
from ..judging.outcome import BREAKDOWNS, FAILURES, Outcome, Unrepeated
from .log import sanitizer_summary
from .patience import shuffled
from .process import WorkerProcess, ending, kill_group
from .protocol import Answered, Ended, Forked, Ready, Retiring, Settings, Task, Unusable
from .scratch import check_room

START_UP_SECONDS = 300
OWN_WORK_SECONDS = 120
"""Beyond the timeout, for a worker that is silent outside the backend: it loads or judges a case."""
MAX_BATCH = 400
_TICK_SECONDS = 0.1


class _Seat:
    """One worker, and what the runner knows of its current child."""

    def __init__(self, process: WorkerProcess) -> None:
        self.process = process
        self.batch: deque[int] = deque()
        self.portion = MAX_BATCH
        """The longest batch. While children keep dying, most of a long one would be sent for nothing."""
        self.restart()

    def restart(self) -> None:
        self.child = 0
        self.served: list[str] = []
        self.ready = self.timed_out = self.dismissed = False
        self.heard = time.monotonic()
        self.process.start_backend()

    def dismiss(self) -> None:
        """Ends the child without blaming a case."""
        self.dismissed = True
        kill_group(self.child)


class Runner:
    """A context manager. Workers start on entry, so that they import while the caller prepares its tasks."""

    def __init__(
        self, backends: Sequence[str], settings: Settings, jobs: int, timeout: float, confirm_failures: bool = False
    ) -> None:
        self._names, self._settings, self._jobs, self._timeout = backends, settings, jobs, timeout
        self._confirm_failures = confirm_failures
        self._environment = {
            name: value
            for backend in backends
            for name, value in resolve(backend).worker_environment(settings.options).items()
        }
        self._seats: list[_Seat] = []
        self._suspects: dict[int, tuple[Outcome, tuple[str, ...]]] = {}
        self._retrials: deque[int] = deque()
        self._unrepeated: list[Unrepeated] = []

    def __enter__(self) -> "Runner":
        self._seats.append(_Seat(self._spawn()))
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        for seat in self._seats:
            seat.process.hang_up()
        for seat in self._seats:
            seat.process.close(seat.child, patience=3 if kind is None and seat.ready and not seat.batch else 0)

    def _spawn(self) -> WorkerProcess:
        return WorkerProcess(self._names, self._settings, self._environment)

    def widen(self) -> None:
        """Starts the other workers. A short run is better off without them."""
        while len(self._seats) < self._jobs:
            self._seats.append(_Seat(self._spawn()))

    def run(self, tasks: Sequence[Task], deadline: float = math.inf) -> Iterator[tuple[int, Outcome]]:
        """Each task's position and outcome, as they come. Leaving early, or at the deadline, ends the runner's use."""
        self._tasks, self._waiting = tasks, deque(range(len(tasks)))
        began, left = time.monotonic(), len(tasks)
        while left and time.monotonic() < deadline:
            if left > 1 and (len(tasks) > 2 * MAX_BATCH or time.monotonic() - began > 0.5):
                self.widen()
            for seat in self._seats:
                self._feed(seat, tasks)
            select.select([seat.process for seat in self._seats], [], [], _TICK_SECONDS)
            for seat in self._seats:
                for position, outcome in self._listen(seat):
                    if position in self._suspects:
                        self._close_suspicion(position, outcome)
                    left -= 1
                    yield position, outcome

    def _close_suspicion(self, position: int, outcome: Outcome) -> None:
        first, after = self._suspects.pop(position)
        if first.verdict in BREAKDOWNS and first.verdict != outcome.verdict:
            self._unrepeated.append(Unrepeated(self._tasks[position].id, first.verdict, first.detail, first.log, after))

    def shuffle(self) -> None:
        """The tasks that no worker has yet."""
        self._waiting = deque(shuffled(self._waiting))

    def take_unrepeated(self) -> list[Unrepeated]:
        """Since the last call."""
        taken, self._unrepeated = self._unrepeated, []
        return taken

    def suspected(self) -> dict[int, Outcome]:
        """Failures that still wait to be tried in a fresh process."""
        return {position: first for position, (first, _) in self._suspects.items()}

    def _feed(self, seat: _Seat, tasks: Sequence[Task]) -> None:
        if not seat.ready or seat.batch or seat.dismissed:
            return
        if self._retrials and not seat.served:
            seat.batch.append(self._retrials.popleft())
        elif (
            self._retrials
            and (self._confirm_failures or not self._waiting)
            and not any(not other.served and not other.batch for other in self._seats)
        ):
            seat.dismiss()
        elif self._waiting:
            # Batches shrink towards the end, so that no worker is left with a long one while the others idle.
            share = len(self._waiting) if self._jobs == 1 else -(-len(self._waiting) // (3 * self._jobs))
            seat.batch.extend(self._waiting.popleft() for _ in range(min(share, seat.portion)))
            seat.portion = min(4 * seat.portion, MAX_BATCH)
        if seat.batch:
            seat.heard = time.monotonic()
            seat.process.send([tasks[position] for position in seat.batch])

    def _listen(self, seat: _Seat) -> Iterator[tuple[int, Outcome]]:
        for reply in seat.process.replies():
            seat.heard = time.monotonic()
            if isinstance(reply, Answered):
                position, outcome = seat.batch.popleft(), reply.outcome
                if outcome.verdict == "error":
                    check_room()
                # The deadline passed for this case, but its answer beat the kill. The next case is not to blame.
                seat.dismissed |= seat.timed_out or reply.out_of_step
                if seat.served and (reply.out_of_step or (self._confirm_failures and outcome.verdict in FAILURES)):
                    self._suspect(seat, position, outcome)
                else:
                    yield position, outcome
                seat.served.append(self._tasks[position].id)
            elif isinstance(reply, Forked):
                seat.child = reply.pid
            elif isinstance(reply, Ready):
                seat.ready = True
            elif isinstance(reply, Retiring):
                seat.dismissed = True
            elif isinstance(reply, Unusable):
                raise InputError(reply.reason if seat.ready else self._cannot_start(seat, reply.reason))
            elif isinstance(reply, Ended):
                yield from self._bury(seat, reply.status)
                return
        silence = time.monotonic() - seat.heard
        if not seat.ready and silence > START_UP_SECONDS:
            raise InputError(self._cannot_start(seat, f"it was not ready after {START_UP_SECONDS} s"))
        if seat.batch and silence > self._timeout and not seat.timed_out:
            in_backend = seat.process.stopwatch.elapsed()
            if (silence - OWN_WORK_SECONDS if in_backend is None else in_backend) > self._timeout:
                seat.timed_out = True
                kill_group(seat.child)

    def _bury(self, seat: _Seat, status: int) -> Iterator[tuple[int, Outcome]]:
        if not seat.ready:
            raise InputError(self._cannot_start(seat, f"it {ending(status)}"))
        log = seat.process.take_log()
        if seat.timed_out:
            outcome = Outcome("timeout", f"no answer in {self._timeout:g} s", log)
        else:
            outcome = Outcome("crash", sanitizer_summary(log) or f"the backend {ending(status)}", log)
        blamed = None
        if not seat.dismissed:
            check_room()
            if not seat.batch and seat.served:
                *before, last = seat.served
                self._unrepeated.append(Unrepeated(last, "crash", f"{outcome.detail} after it", log, tuple(before)))
            elif seat.served:
                # An earlier case may have done the damage.
                self._suspect(seat, seat.batch.popleft(), outcome)
            elif seat.batch:
                blamed = seat.batch.popleft()
        self._waiting.extendleft(reversed(seat.batch))
        seat.batch.clear()
        seat.portion = min(len(seat.served) + 1, MAX_BATCH)
        seat.restart()
        if blamed is not None:
            yield blamed, outcome

    def _suspect(self, seat: _Seat, position: int, outcome: Outcome) -> None:
        self._suspects[position] = outcome, tuple(seat.served)
        self._retrials.append(position)

    def _cannot_start(self, seat: _Seat, reason: str) -> str:
        return f"the backend {self._names[0]} could not start: {reason}\n{seat.process.take_log()}".strip()
