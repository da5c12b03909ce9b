"""From what a backend did to a verdict."""

import traceback
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.tensor import MAX_ELEMENTS, Array, Tensor
from opgold.spec.types import TYPES

from .compare import compare
from .outcome import Outcome

MAX_DETAIL = 2000
MAX_KEPT_BYTES = 16 << 10

_PASS = Outcome("pass")


class BackendFailure(Exception):
    """An adapter's own finding, such as a guard byte overwritten or a process that died."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.detail)
        self.outcome = outcome


def attempt(run: Callable[[Case], Any], golden: Golden, dialect: str, profile: str, rounding: str) -> Outcome:
    try:
        returned = run(golden.case(dialect))
        if not isinstance(returned, list | tuple):
            if golden.invalid and isinstance(returned, np.ndarray):
                return judge(golden, [returned], profile, rounding)
            return Outcome("error", f"the backend returned {type(returned).__name__}, not a list of arrays")
        arrays = [np.asarray(item) for item in returned]
    except Refused as refusal:
        return refused(golden, str(refusal))
    except BackendFailure as failure:
        if golden.invalid and failure.outcome.verdict == "wrong":
            return Outcome("accepted", f"it breaks the rule {golden.invalid.rule}; {failure.outcome.detail}")
        return failure.outcome
    except Exception as error:
        trace = traceback.format_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return Outcome("error", clipped(f"{type(error).__name__}: {error}"), clipped("".join(trace)[-MAX_DETAIL:]))
    return judge(golden, arrays, profile, rounding)


def clipped(text: str) -> str:
    """Short, and without the lone surrogates that UTF-8 cannot hold."""
    return text.strip()[:MAX_DETAIL].encode(errors="replace").decode()


def refused(golden: Golden, reason: str) -> Outcome:
    return Outcome("pass" if golden.invalid else "unsupported", clipped(reason))


def judge(golden: Golden, arrays: Sequence[Array], profile: str, rounding: str) -> Outcome:
    if golden.invalid:
        return Outcome("accepted", f"it returned outputs for a case that breaks the rule {golden.invalid.rule}")
    mismatch = compare(golden, arrays, profile, rounding)
    if mismatch:
        return Outcome("wrong", mismatch.message, "", mismatch.differences, _kept(golden, arrays))
    first = golden.outputs[0]
    if first.quant and golden.tolerances and arrays[0].tobytes() != first.data:
        # Within tolerance, but evidence of how the backend rounds.
        return Outcome("pass", outputs=_kept(golden, arrays))
    return _PASS


def _kept(golden: Golden, arrays: Sequence[Array]) -> tuple[Tensor, ...] | None:
    if len(arrays) != len(golden.outputs) or sum(array.nbytes for array in arrays) > _room(golden):
        return None
    kept = []
    for expected, array in zip(golden.outputs, arrays):
        kind = expected.kind if array.dtype == expected.dtype or array.dtype.kind == "S" else array.dtype.name
        if kind not in TYPES or (kind == "string" and not all(isinstance(item, bytes) for item in array.flat)):
            return None
        if max(array.shape, default=0) > MAX_ELEMENTS:
            # An empty array can claim any shape.
            return None
        kept.append(Tensor(expected.name, kind.upper(), ()).holding(array))
    return tuple(kept)


def _room(golden: Golden) -> int:
    """Large outputs are kept only where they may be the sole evidence: a fault that needs them, or a model's layer."""
    return (
        MAX_KEPT_BYTES if golden.tier == "core" and golden.catches and not golden.divergences else 64 * MAX_KEPT_BYTES
    )
