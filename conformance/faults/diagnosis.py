"""Groups an op's failures, says what separates them from its passes, and names the fault where one reproduces them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.errors import Refused
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from ..judging.compare import compare
from ..judging.outcome import Outcome
from ..reports.report import Diagnosis
from .catalogue import behaviour, possible_faults
from .fault import Fault
from .separation import pattern_of, words
from .walking import blanked

SCREENED = 24
"""Failures that every fault is tried on. Those that reproduce one are then tried on all."""
MAX_WORK = 6_000_000
MIN_AGREEMENT = 0.75
"""Of the cases that a fault would spoil, the share that the backend must spoil in just that way."""
MIN_SHARE = 0.2
"""Of the failures still unexplained, the share that a fault must account for."""

# Not in the catalogue, since no golden could miss it.
_NEVER_WRITTEN = Fault(
    "outputs_never_written",
    "The outputs hold only zero bytes: the kernel did not run, or wrote somewhere else.",
    "Check that the op is dispatched, and that each output is bound to the caller's buffer.",
    lambda case, right: [blanked(tensor, tensor.size, 0) if tensor.size else tensor for tensor in right],
)


@dataclass
class _Evidence:
    fault: Fault
    reproduced: list[Golden] = field(default_factory=list)
    contradicted: int = 0


def diagnose(entries: Sequence[Entry], outcomes: Mapping[str, Outcome], profile: str) -> list[Diagnosis]:
    """For one op. `outcomes` has the controls' too. The best-supported diagnosis comes first."""
    if entries[0].op not in spec_files():
        return []
    spec = load_spec(entries[0].op)
    by_verdict: dict[str, list[Golden]] = {}
    for entry in sorted(entries, key=lambda entry: entry.length):
        by_verdict.setdefault(outcomes[entry.id].verdict, []).append(entry.load())
    passing = [golden for golden in by_verdict.pop("pass", []) if not golden.invalid]
    answered = [*passing, *by_verdict.get("wrong", [])]
    faults = possible_faults(spec)
    groups: list[tuple[list[Golden], Fault | None]] = []
    for verdict, goldens in by_verdict.items():
        valid = [golden for golden in goldens if not golden.invalid]
        if verdict in ("wrong", "unsupported"):
            while found := _best_fault(faults, valid, passing if verdict == "wrong" else answered, outcomes, profile):
                groups.append((found.reproduced, found.fault))
                explained = {golden.id for golden in found.reproduced}
                valid = [golden for golden in valid if golden.id not in explained]
        # Where TFLite itself is wrong, the spec has the explanation.
        for divergences in dict.fromkeys(golden.divergences for golden in valid):
            groups.append(([golden for golden in valid if golden.divergences == divergences], None))
        for rule in dict.fromkeys(
            golden.invalid.rule for golden in goldens if golden.invalid and verdict != "unsupported"
        ):
            broken = [golden for golden in goldens if golden.invalid and golden.invalid.rule == rule]
            # Unless it gets the valid neighbours right, nothing says that a missing check is the trouble.
            sound = all(outcomes[golden.invalid.control].verdict == "pass" for golden in broken if golden.invalid)
            skipping = (fault for fault in faults if fault.skips_rule == rule and verdict == "accepted" and sound)
            groups.append((broken, next(skipping, None)))
    groups.sort(key=lambda group: (outcomes[group[0][0].id].verdict == "unsupported", not group[1], -len(group[0])))
    passing_words = [words(spec, golden) for golden in passing]
    return [
        Diagnosis(
            spec.op,
            tuple(golden.id for golden in goldens),
            (None if fault else _imprecision(goldens, outcomes))
            or pattern_of(spec, goldens, passing_words, refused=outcomes[goldens[0].id].verdict == "unsupported"),
            *((fault.name, fault.mistake, fault.fix) if fault else ()),
        )
        for goldens, fault in groups
    ]


def _imprecision(goldens: Sequence[Golden], outcomes: Mapping[str, Outcome]) -> str | None:
    """No one fault reproduces a kernel that rounds at every step, but its errors are all small."""
    got = [
        (golden, outputs) for golden in goldens if (outputs := outcomes[golden.id].outputs) and not golden.divergences
    ]
    if len(got) < 3 or any(compare(golden, [tensor.view() for tensor in outputs], "fp16") for golden, outputs in got):
        return None
    if not all(
        any(tensor.element.epsilon for tensor in (*golden.inputs, *golden.outputs) if tensor) for golden, _ in got
    ):
        return None
    return "these failures are all within --profile fp16, as with float16 arithmetic or a coarse approximation"


def _best_fault(
    faults: Sequence[Fault],
    failing: Sequence[Golden],
    passing: Sequence[Golden],
    outcomes: Mapping[str, Outcome],
    profile: str,
) -> _Evidence | None:
    readable = [g for g in failing if outcomes[g.id].outputs or outcomes[g.id].verdict == "unsupported"]
    readable = _affordable(readable, MAX_WORK)
    screen = _affordable(readable[:: -(-len(readable) // SCREENED) or 1], MAX_WORK // 8)
    credible = []
    for fault in (*faults, _NEVER_WRITTEN):
        if fault.skips_rule or not any(_reproduces(fault, golden, outcomes[golden.id]) for golden in screen):
            continue
        tried = [(golden, _reproduces(fault, golden, outcomes[golden.id])) for golden in readable]
        evidence = _Evidence(fault, [golden for golden, same in tried if same])
        # Each type has a kernel of its own, and the fault may be in some of them only.
        dtypes = {golden.dtype for golden in evidence.reproduced}
        evidence.contradicted = sum(same is False and golden.dtype in dtypes for golden, same in tried)
        if outcomes[failing[0].id].verdict == "unsupported":
            # A type that is refused whole would fit any reason for refusing.
            evidence.contradicted += sum(fault.name in golden.catches for golden in passing)
        elif profile in ("exact", fault.profile):
            evidence.contradicted += sum(fault.name in golden.catches and golden.dtype in dtypes for golden in passing)
        count = len(evidence.reproduced)
        # One small case can be reproduced by chance.
        telling = count > 2 or sum(t.size * (t.type != "BOOL") for g in evidence.reproduced for t in g.outputs) >= 4
        if telling and count >= MIN_AGREEMENT * (count + evidence.contradicted) and count >= MIN_SHARE * len(readable):
            credible.append(evidence)
    return max(credible, key=lambda evidence: (len(evidence.reproduced), -evidence.contradicted), default=None)


def _affordable(goldens: Sequence[Golden], budget: int) -> list[Golden]:
    """The first ones, and at least one: the reference is slow on a real model's layers."""

    def work(golden: Golden) -> int:
        spec = load_spec(golden.op)
        return int(Scope(spec, golden.case()).value(spec.work)) if spec.work else 0

    return [
        g for at, (g, spent) in enumerate(zip(goldens, accumulate(map(work, goldens)))) if spent <= budget or not at
    ]


def _reproduces(fault: Fault, golden: Golden, outcome: Outcome) -> bool | None:
    """None where the fault would have left the case right."""
    try:
        faulty = behaviour(fault, golden.case(), list(golden.outputs))
    except Refused:
        return outcome.verdict == "unsupported"
    if faulty is None or compare(golden, [tensor.view() for tensor in faulty], "exact") is None:
        return None
    return outcome.outputs is not None and same_outputs(golden, faulty, outcome.outputs)


def same_outputs(golden: Golden, faulty: Sequence[Tensor], got: Sequence[Tensor]) -> bool:
    """Floats may differ as two correct kernels' do. Integers may not: a step is all that tells roundings apart."""
    if [tensor.type for tensor in faulty] != [tensor.type for tensor in got]:
        return False
    expected = replace(golden, outputs=tuple(faulty), compare="elementwise")
    return compare(expected, [tensor.view() for tensor in got], "exact") is None
