"""What came of running cases."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, get_args

import msgspec

from opgold.spec.errors import Refused
from opgold.spec.tensor import Tensor

Verdict: TypeAlias = Literal["pass", "unsupported", "wrong", "accepted", "error", "crash", "timeout", "missing"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
FAILURES = frozenset(VERDICTS[2:])

Breakdown: TypeAlias = Literal["error", "crash", "timeout"]

BREAKDOWNS: tuple[Breakdown, ...] = get_args(Breakdown)


class FailedAfterClaiming(Refused):
    """A delegate took the case on and then failed. That refuses an invalid case, and is an error on a valid one."""


class OutOfStep(Exception):
    """What the backend said is no answer to the case, and may be left over from an earlier one."""


class Difference(msgspec.Struct, frozen=True):
    """Values are text, since JSON has no NaN and many readers no 64-bit integers."""

    output: str
    index: tuple[int, ...]
    got: str
    expected: str


class Damage(msgspec.Struct, frozen=True, omit_defaults=True):
    """The wrong elements of one output."""

    output: str
    shape: tuple[int, ...]
    share: float
    error: float
    """Their mean, as a part of the largest expected value, and 1 at most."""
    axes: tuple[int, ...]
    grid: tuple[str, ...]
    """A map over `axes`, with a digit for each cell: the higher, the more of it is wrong."""
    strips: dict[int, str] = {}
    """The same along each other axis."""


class Mismatch(NamedTuple):
    message: str
    differences: tuple[Difference, ...] = ()
    damage: Callable[[], Damage | None] = lambda: None
    """Most comparisons are of catalogued faults, and never need it measured."""


class Outcome(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    verdict: Verdict
    detail: str = ""
    log: str = ""
    """What the backend printed during the case."""
    differences: tuple[Difference, ...] = ()
    outputs: tuple[Tensor, ...] | None = None
    """The backend's own outputs in the first call, where they were not the expected bits. Diagnosis reads them."""
    unwritten: Tensor | None = None
    """Flags for the elements of one output that the backend is known never to have written."""
    spared: bool = False
    """For an unsupported case: the way in to the backend cannot carry it, so the backend refused nothing."""
    calls: tuple["Outcome", ...] = ()
    """For a case of several calls that did not pass: each call's own, as far as they were judged."""
    damage: Damage | None = None

    def given(self, control: "Outcome") -> "Outcome":
        """An invalid case says nothing about a backend that also refuses the valid case next to it."""
        if control.verdict == "unsupported" and self.verdict in ("pass", "accepted"):
            return Outcome("unsupported", f"its control is refused: {control.detail}", self.log, spared=control.spared)
        if control.verdict == "missing" and self.verdict == "pass":
            return Outcome("missing", "it was refused, but its control has no answer", self.log)
        return self


class Unrepeated(msgspec.Struct, omit_defaults=True):
    """A breakdown that did not recur when its case ran afresh. It is the run's failure: an earlier case may be why."""

    case: str
    verdict: Breakdown
    detail: str
    log: str = ""
    after: tuple[str, ...] = ()
    """The cases that the same process had run before, in order."""
    known: bool = False
    reason: str = ""
    """The baseline's, where it allows this."""


@dataclass
class Answers:
    """All that a backend did with a selection."""

    outcomes: dict[str, Outcome] = field(default_factory=dict)
    """By id, the controls' too."""
    unrepeated: list[Unrepeated] = field(default_factory=list)
    stopped: str = ""
    """Why the run ended early."""
    cause: BaseException | None = None
    """What ended it, to be raised again once the results are safe."""

    def stop(self, cause: BaseException) -> None:
        self.stopped, self.cause = str(cause).partition("\n")[0] or "it was interrupted", cause
