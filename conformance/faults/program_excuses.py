"""Whether a backend goes wrong on a program in just the way that TFLite does."""

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.divergence_schema import KernelSet
from opgold.spec.program_ops import load_program_op

from ..judging.compare import compare
from ..judging.outcome import Outcome
from ..semantics.recipes import in_full
from .programs import ProgramFault, program_faults

_ENDINGS = {"unsupported": "refusal", "crash": "crash"}


def same_in_program(kernel_set: KernelSet, golden: Golden, outcome: Outcome, profile: str | None) -> tuple[str, ...]:
    """The golden's divergences by which that kernel set may have this outcome."""
    known = load_program_op(golden.op).divergences
    return tuple(
        name
        for name in golden.divergences
        if name in known and kernel_set in known[name].kernels
        if any(_did(way, golden, outcome, profile or "standard") for way in known[name].instead)
    )


def _did(way: str, golden: Golden, outcome: Outcome, profile: str) -> bool:
    fault = next((fault for fault in program_faults(golden.op) if fault.name == way), None)
    if outcome.verdict != "wrong" or not fault:
        return _ENDINGS.get(outcome.verdict) == way
    return reproduces(fault, in_full(golden), outcome, profile)


def spoils(fault: ProgramFault, golden: Golden) -> bool:
    """Of a golden in full."""
    calls = zip(golden.calls(), fault.answers(golden.case()))
    return any(compare(call, [tensor.view() for tensor in answer], "standard") for call, answer in calls)


def reproduces(fault: ProgramFault, golden: Golden, outcome: Outcome, profile: str) -> bool:
    """Whether the fault gives the wrong outputs of each call. The golden is in full."""
    calls = outcome.calls or (outcome,)
    faulty = [*fault.answers(golden.case())]
    return len(faulty) >= len(calls) and all(
        own.verdict == "pass"
        or (own.outputs and not compare(replace(call, outputs=(*answer,)), [t.view() for t in own.outputs], profile))
        for call, answer, own in zip(golden.calls(), faulty, calls)
    )
