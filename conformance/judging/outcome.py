"""What came of running one case."""

from typing import Literal, NamedTuple, TypeAlias, get_args

import msgspec

from opgold.spec.errors import Refused
from opgold.spec.tensor import Tensor

Verdict: TypeAlias = Literal["pass", "unsupported", "wrong", "accepted", "error", "crash", "timeout", "missing"]

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
FAILURES = frozenset(VERDICTS[2:])


class FailedAfterClaiming(Refused):
    """A delegate took the case on and then failed. That refuses an invalid case, and is an error on a valid one."""


class Difference(msgspec.Struct, frozen=True):
    """Values are text, since JSON has no NaN and many readers no 64-bit integers."""

    output: str
    index: tuple[int, ...]
    got: str
    expected: str


class Mismatch(NamedTuple):
    message: str
    differences: tuple[Difference, ...] = ()


class Outcome(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    verdict: Verdict
    detail: str = ""
    log: str = ""
    """What the backend printed during the case."""
    differences: tuple[Difference, ...] = ()
    outputs: tuple[Tensor, ...] | None = None
    """The backend's own outputs, where they were not the expected bits. Diagnosis reads them."""

    def given(self, control: "Outcome") -> "Outcome":
        """An invalid case says nothing about a backend that also refuses the valid case next to it."""
        if control.verdict == "unsupported" and self.verdict in ("pass", "accepted"):
            return Outcome("unsupported", f"its control is refused: {control.detail}", self.log)
        return self
