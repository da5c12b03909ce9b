"""From what a backend did to a verdict."""

import traceback
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import DISTRIBUTIONS, Golden
from opgold.spec.backend import Run
from opgold.spec.case import Case
from opgold.spec.errors import Refused, Spared
from opgold.spec.tensor import MAX_ELEMENTS, Array, Tensor
from opgold.spec.types import TYPES

from ..semantics.micro import may_differ
from ..semantics.recipes import Stages, answer_hash, in_full, posed
from .compare import compare
from .distributions import repeats_a_call
from .outcome import FailedAfterClaiming, Outcome

MAX_DETAIL = 2000
MAX_KEPT_BYTES = 16 << 10

_PASS = Outcome("pass")


class BackendFailure(Exception):
    """An adapter's own finding, such as a guard byte overwritten or a process that died."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.detail)
        self.outcome = outcome


def attempt(backend: Run, golden: Golden, dialect: str, profile: str, rounding: str) -> Outcome:
    """Raises InputError where the golden is damaged."""
    golden = posed(golden)
    case = golden.case(dialect)
    if case.later_calls and not hasattr(backend, "load"):
        return Outcome("unsupported", f"it takes {len(case.calls)} calls, and the backend has no `load`", spared=True)
    returned: list[list[Array]] = []
    failure = _ask(backend, case, golden, returned)
    if not case.later_calls:
        return failure or judge(golden, returned[0], profile, rounding)
    stages = Stages(golden, profile, rounding)
    judged = (
        judge(golden, arrays, profile, rounding, number, stages, before)
        for number, (before, arrays) in enumerate(pairwise([[], *returned]))
    )
    # An earlier call's wrong answer comes before a later one's failure.
    outcome = of_calls(golden, chain(judged, [failure] if failure else []))
    number = next((at for at, own in enumerate(outcome.calls) if own.verdict != "pass"), 0)
    return replace(
        outcome, detail=outcome.detail + _afresh(backend, golden, number, outcome, dialect, profile, rounding)
    )


def _ask(backend: Run, case: Case, golden: Golden, returned: list[list[Array]]) -> Outcome | None:
    """Adds each call's outputs to `returned`, until one has none."""
    try:
        call = backend.load(case) if hasattr(backend, "load") else None
        for each in case.calls:
            outputs = call([tensor.array for tensor in each.feeds]) if call else backend(case)  # type: ignore[operator]
            if golden.invalid and isinstance(outputs, np.ndarray):
                outputs = [outputs]
            if not isinstance(outputs, list | tuple):
                return Outcome("error", f"the backend returned {type(outputs).__name__}, not a list of arrays")
            # A backend may return its own buffers, and write over them in the next call.
            returned.append([np.array(item) if case.later_calls else np.asarray(item) for item in outputs])
    except Refused as refusal:
        if isinstance(refusal, FailedAfterClaiming) and not golden.invalid:
            return Outcome("error", clipped(f"it claimed the case, then failed: {refusal}"))
        return replace(refused(golden, str(refusal)), spared=isinstance(refusal, Spared))
    except BackendFailure as failure:
        if golden.invalid and failure.outcome.verdict == "wrong":
            return Outcome("accepted", f"it breaks the rule {golden.invalid.rule}; {failure.outcome.detail}")
        return failure.outcome
    except Exception as error:
        trace = traceback.format_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return Outcome("error", clipped(f"{type(error).__name__}: {error}"), clipped("".join(trace)[-MAX_DETAIL:]))
    return None


def _afresh(
    backend: Run, golden: Golden, number: int, outcome: Outcome, dialect: str, profile: str, rounding: str
) -> str:
    """How a later call that failed fares as the only one."""
    if not number or outcome.verdict == "unsupported":
        return ""
    from ..semantics.alone import call_alone

    if not (alone := call_alone(in_full(golden, single_rounding=rounding == "single"), number)):
        return ""
    verdict = attempt(backend, alone, dialect, profile, rounding).verdict
    return "; that call passes on a fresh load" if verdict == "pass" else f"; on a fresh load it is {verdict}"


def of_calls(golden: Golden, outcomes: Iterable[Outcome]) -> Outcome:
    """A case's outcome is that of its first call that does not pass."""
    rest, calls = iter(outcomes), list[Outcome]()
    for outcome in rest:
        calls.append(outcome)
        if outcome.verdict != "pass":
            return replace(
                outcome,
                detail=f"call {len(calls)} of {1 + len(golden.later_calls)}: {outcome.detail}",
                outputs=outcome.outputs if len(calls) == 1 else None,
                # A divergence may excuse this call, and must not hide a fault in the next.
                calls=(*calls, *(rest if golden.divergences else ())),
            )
    return _PASS


def clipped(text: str) -> str:
    """Short, and without the lone surrogates that UTF-8 cannot hold."""
    return text.strip()[:MAX_DETAIL].encode(errors="replace").decode()


def refused(golden: Golden, reason: str) -> Outcome:
    return Outcome("pass" if golden.invalid else "unsupported", clipped(reason))


def judge(
    golden: Golden,
    arrays: Sequence[Array],
    profile: str,
    rounding: str,
    call: int = 0,
    stages: Stages | None = None,
    before: Sequence[Array] = (),
) -> Outcome:
    """A case's calls may share its `stages`. `before` is what the backend returned in the call before."""
    if golden.invalid:
        return Outcome("accepted", f"it returned outputs for a case that breaks the rule {golden.invalid.rule}")
    if rounding == "micro" and not may_differ(golden):
        rounding = "double"
    if rounding == "micro" or (golden.recipe and golden.recipe.answers):
        described = golden.later_calls[call - 1].outputs if call else golden.outputs
        alike = [(array.shape, array.dtype) for array in arrays] == [(t.shape, t.dtype) for t in described]
        if alike and rounding == "double" and golden.recipe and answer_hash(arrays) == golden.recipe.answers[call]:
            return _PASS
        # A distribution is judged without the answer, which only `exact` may ask for.
        if golden.compare not in DISTRIBUTIONS or profile == "exact":
            for stage, is_last in stages or Stages(golden, profile, rounding):
                if is_last:
                    golden = stage
                elif not compare(stage.calls()[call], arrays, profile, rounding):
                    return _PASS
    return _compared(golden.calls()[call], arrays, profile, rounding, before)


def _compared(golden: Golden, arrays: Sequence[Array], profile: str, rounding: str, before: Sequence[Array]) -> Outcome:
    if mismatch := compare(golden, arrays, profile, rounding) or repeats_a_call(golden, arrays, before):
        kept = _kept(golden, arrays)
        return Outcome("wrong", mismatch.message, "", mismatch.differences, kept, damage=mismatch.damage())
    first = golden.outputs[0]
    if first.quant and not golden.recipe and golden.tolerances and arrays[0].tobytes() != first.data:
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
    if golden.recipe and not golden.divergences:
        return 16 * MAX_KEPT_BYTES
    return (
        MAX_KEPT_BYTES if golden.tier == "core" and golden.catches and not golden.divergences else 64 * MAX_KEPT_BYTES
    )
