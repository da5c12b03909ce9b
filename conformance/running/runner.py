"""Hands tasks to long-lived workers, and turns their deaths and silences into verdicts."""

import select
import signal
import time
from collections import deque
from collections.abc import Iterator, Sequence
from types import TracebackType

from opgold.spec.errors import InputError

from ..backends.registry import resolve
from ..judging.outcome import FAILURES, Outcome
from .process import WorkerProcess, kill_group
from .protocol import Answered, Ended, Forked, Ready, Retiring, Settings, Task, Unusable

START_UP_SECONDS = 300
MAX_BATCH = 400
_TICK_SECONDS = 0.1


class _Seat:
    """One worker, and what the runner knows of its current child."""

    def __init__(self, process: WorkerProcess) -> None:
        self.process = process
        self.batch: deque[int] = deque()
        self.restart()

    def restart(self) -> None:
        self.child = self.served = 0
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
            name: value for backend in backends for name, value in resolve(backend).environment.items()
        }
        self._seats: list[_Seat] = []
        self.unconfirmed: list[tuple[int, Outcome]] = []
        """Tasks of the last run during which a worker died or hung, and that then ran through in a fresh one."""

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

    def run(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Outcome]]:
        """Each task's position and outcome, as they come."""
        self._waiting = deque(range(len(tasks)))
        self._suspects: dict[int, Outcome] = {}
        self._retrials: deque[int] = deque()
        self.unconfirmed = []
        began, left = time.monotonic(), len(tasks)
        while left:
            if left > 1 and (len(tasks) > 2 * MAX_BATCH or time.monotonic() - began > 0.5):
                self.widen()
            for seat in self._seats:
                self._feed(seat, tasks)
            select.select([seat.process for seat in self._seats], [], [], _TICK_SECONDS)
            for seat in self._seats:
                for position, outcome in self._listen(seat):
                    suspicion = self._suspects.pop(position, None)
                    if suspicion and suspicion.verdict in ("crash", "timeout") and outcome.verdict != suspicion.verdict:
                        self.unconfirmed.append((position, suspicion))
                    left -= 1
                    yield position, outcome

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
            seat.batch.extend(self._waiting.popleft() for _ in range(min(share, MAX_BATCH)))
        if seat.batch:
            seat.heard = time.monotonic()
            seat.process.send([tasks[position] for position in seat.batch])

    def _listen(self, seat: _Seat) -> Iterator[tuple[int, Outcome]]:
        for reply in seat.process.replies():
            seat.heard = time.monotonic()
            if isinstance(reply, Answered):
                position = seat.batch.popleft()
                seat.served += 1
                # The deadline passed for this case, but its answer beat the kill. The next case is not to blame.
                seat.dismissed |= seat.timed_out
                if self._confirm_failures and reply.outcome.verdict in FAILURES and seat.served > 1:
                    self._suspect(position, reply.outcome)
                else:
                    yield position, reply.outcome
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
            seat.timed_out = True
            kill_group(seat.child)

    def _bury(self, seat: _Seat, status: int) -> Iterator[tuple[int, Outcome]]:
        ending = (
            f"was killed by {signal.Signals(-status).name}"
            if -status in [*signal.Signals]
            else f"exited with status {status}"
        )
        if not seat.ready:
            raise InputError(self._cannot_start(seat, f"it {ending}"))
        log = seat.process.take_log()
        if seat.batch and not seat.dismissed:
            position = seat.batch.popleft()
            if seat.timed_out:
                outcome = Outcome("timeout", f"no answer in {self._timeout:g} s", log)
            else:
                outcome = Outcome("crash", f"the backend {ending}", log)
            # An earlier case may have done the damage.
            if seat.served:
                self._suspect(position, outcome)
            else:
                yield position, outcome
        self._waiting.extendleft(reversed(seat.batch))
        seat.batch.clear()
        if not seat.process.alive:
            seat.process.hang_up()
            seat.process.close(seat.child, patience=0)
            seat.process = self._spawn()
        seat.restart()

    def _suspect(self, position: int, outcome: Outcome) -> None:
        self._suspects[position] = outcome
        self._retrials.append(position)

    def _cannot_start(self, seat: _Seat, reason: str) -> str:
        return f"the backend {self._names[0]} could not start: {reason}\n{seat.process.take_log()}".strip()
