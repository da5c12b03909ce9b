"""Whether a backend goes wrong in just the way that TFLite does."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.divergence_schema import BUILTIN_KERNEL_SETS, KernelSet
from opgold.spec.loader import declarations_of, load_spec, spec_files
from opgold.spec.nodes import state_operands
from opgold.spec.program_ops import program_ops
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array

from ..judging.compare import compare
from ..judging.outcome import Outcome, Verdict
from ..semantics.recipes import in_full
from ..semantics.state import later_cases
from .instead import ENDINGS, Output, deeds
from .program_excuses import same_in_program


def same_as_tflite(
    golden: Golden, outcome: Outcome, profile: str | None = None, *, is_tflite: bool = False
) -> tuple[str, ...]:
    """The golden's divergences that account for this outcome, as either builtin kernel set has them.

    `profile` is the run's; without it, the standard one unless the outputs meet that. Where all of TFLite's output is
    arbitrary, any backend would match it, so only one that `is_tflite` does.
    """
    if outcome.verdict == "pass" or not golden.divergences:
        return ()
    found = (same_as(kernels, golden, outcome, profile, is_tflite=is_tflite) for kernels in BUILTIN_KERNEL_SETS)
    return next(filter(None, found), ())


def same_as(
    kernel_set: KernelSet, golden: Golden, outcome: Outcome, profile: str | None, *, is_tflite: bool
) -> tuple[str, ...]:
    """The golden's divergences by which that kernel set may have this outcome."""
    if golden.op in program_ops():
        return same_in_program(kernel_set, golden, outcome, profile)
    if golden.op not in spec_files():
        return ()
    if (endings := _endings(kernel_set, golden)) is not None:
        return tuple(dict.fromkeys(name for name, verdict in endings if verdict == outcome.verdict))
    golden = in_full(golden)
    account_for = partial(_same_in_one_call, kernel_set, profile=profile, is_tflite=is_tflite)
    if golden.wiring or not golden.later_calls:
        return account_for(golden, outcome)
    names: list[str] = []
    if not outcome.calls:
        # A process that died does not say in which call.
        names += (name for call in _calls_alone(golden) for name in account_for(call, outcome))
    for call, own in zip(_calls_alone(golden), outcome.calls):
        if own.verdict == "pass":
            continue
        if not (found := account_for(call, own)):
            return ()
        names += found
        if state_operands(golden.op):
            # The state is now TFLite's own, and later answers cannot be held to the reference's.
            break
    return tuple(dict.fromkeys(names))


def _endings(kernel_set: KernelSet, golden: Golden) -> list[tuple[str, Verdict]] | None:
    """Each divergence with its verdict, where that can be told without the answer."""
    known = declarations_of(golden.op).divergences
    ways = [(name, way) for name in golden.divergences if name in known for way in known[name].ways(kernel_set)]
    if golden.later_calls or any(way not in ENDINGS for _, way in ways):
        return None
    return [(name, ENDINGS[way]) for name, way in ways]


def _calls_alone(golden: Golden) -> Iterator[Golden]:
    """Each with the state that it meets, and the divergences that can have a part in it."""
    spec, first, met = load_spec(golden.op), golden.case(), set[str]()
    for call, case in zip(golden.calls(), (first, *later_cases(first))):
        met = {*Scope(spec, case, call.outputs).divergences(), *(met if state_operands(golden.op) else ())}
        own = tuple(name for name in golden.divergences if name in met)
        yield replace(call, inputs=case.inputs, later_calls=(), divergences=own)


def _same_in_one_call(
    kernel_set: KernelSet, golden: Golden, outcome: Outcome, *, profile: str | None, is_tflite: bool
) -> tuple[str, ...]:
    spec, right = load_spec(golden.op), None if golden.invalid else list(golden.outputs)
    possible = [
        (name, deed)
        for name in golden.divergences
        if name in spec.divergences
        for way in spec.divergences[name].ways(kernel_set)
        for deed in deeds(spec, spec.divergences[name], way, golden.case(), right)
    ]
    if outcome.verdict != "wrong":
        return tuple(dict.fromkeys(name for name, deed in possible if deed == outcome.verdict))
    if not outcome.outputs:
        return ()
    got = [tensor.view() for tensor in outcome.outputs]
    answers = [
        (name, deed)
        for name, deed in possible
        if isinstance(deed, list)
        and [(each.values.shape, each.values.dtype) for each in deed] == [(array.shape, array.dtype) for array in got]
        and (is_tflite or not _says_nothing(deed))
    ]
    return _accounting_for(golden, got, answers, profile) if answers else ()


def _says_nothing(outputs: Sequence[Output]) -> bool:
    flags = np.concatenate([output.arbitrary.ravel() for output in outputs])
    return bool(flags.size and flags.all())


def _accounting_for(
    golden: Golden, got: list[Array], answers: list[tuple[str, list[Output]]], profile: str | None
) -> tuple[str, ...]:
    """Each element must be right, or what one of the answers has.

    It goes by element because a vector loop and its scalar tail differ, and two divergences may share an output.
    """
    profile = profile or ("standard" if compare(golden, got) else "exact")
    # Bias is measured from the right answer, so it says nothing of another.
    golden = replace(golden, tolerances=tuple(replace(tolerance, bias=None) for tolerance in golden.tolerances))
    if not compare(golden, got, profile):
        return ()
    nearest, used = [], set[str]()
    for position, (right, array) in enumerate(zip(golden.outputs, got)):
        options = [("", right.view())] if right.shape == array.shape else []
        options += [(name, np.where(deed[position].arbitrary, array, deed[position].values)) for name, deed in answers]
        chosen = np.argmin([_distance(values, array) for _, values in options], axis=0)
        nearest.append(right.holding(np.choose(chosen, [values for _, values in options])))
        used |= {options[index][0] for index in np.unique(chosen).tolist() or [0]}
    if compare(replace(golden, outputs=tuple(nearest)), got, profile):
        return ()
    return tuple(name for name in golden.divergences if name in used)


def _distance(values: Array, got: Array) -> Array:
    """Zero only for the same value: zeros of two signs are apart, and two NaNs are not."""
    if values.dtype == bool:
        # A byte that was never written is neither true nor false.
        values, got = values.view(np.uint8), got.view(np.uint8)
    if values.dtype.kind not in "iufc":
        return np.asarray(values != got, float)
    with np.errstate(all="ignore"):
        gap = np.abs(values.astype(np.complex128) - got.astype(np.complex128))
    same = ((values == got) & (np.signbit(values.real) == np.signbit(got.real))) | (np.isnan(values) & np.isnan(got))
    return np.where(same, 0, np.maximum(np.nan_to_num(gap, nan=np.inf), np.finfo(float).tiny))
