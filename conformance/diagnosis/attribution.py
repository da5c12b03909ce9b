"""Finds the catalogued fault that reproduces a backend's own wrong outputs, if there is one."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.errors import Refused
from opgold.spec.loader import load_spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from ..faults.catalogue import behaviour
from ..faults.fault import Fault
from ..faults.walking import blanked
from ..judging.compare import compare
from ..judging.outcome import Outcome
from ..semantics.recipes import in_full

SCREENED = 8
"""Failures that each fault is tried on first. Only one that reproduces any of them is tried on all."""
MAX_WORK = 6_000_000
"""Multiply-adds that the reference may spend on one fault."""
_WORK_PER_BYTE = 5
MIN_AGREEMENT = 0.75
"""Of the cases that a fault would spoil, the share that the backend must spoil in just that way."""
MIN_SHARE = 0.2
"""Of the failures still unexplained, the share that a fault must account for."""
FAR_STEPS = 8

# Not in the catalogue, since no golden could miss it.
_NEVER_WRITTEN = Fault(
    "outputs_never_written",
    "The outputs hold only zero bytes: the kernel did not run, or wrote somewhere else.",
    "Check that the op is dispatched, and that each output is bound to the caller's buffer.",
    lambda case, right: [blanked(tensor, tensor.size, 0) if tensor.size else tensor for tensor in right],
)


class Evidence(NamedTuple):
    fault: Fault
    reproduced: list[Golden]
    contradicted: int
    tried: int

    @property
    def is_credible(self) -> bool:
        count = len(self.reproduced)
        # One small case can be reproduced by chance.
        telling = count > 2 or sum(t.size * (t.type != "BOOL") for g in self.reproduced for t in g.outputs) >= 4
        return telling and count >= MIN_AGREEMENT * (count + self.contradicted) and count >= MIN_SHARE * self.tried


def _best(evidence: Sequence[Evidence], named: Collection[str] = ()) -> Evidence | None:
    credible = [each for each in evidence if each.is_credible or (each.reproduced and each.fault.name in named)]
    return max(credible, key=lambda each: (len(each.reproduced), -each.contradicted), default=None)


def cause_of_refusals(
    faults: Sequence[Fault], refused: Sequence[Golden], answered: Sequence[Golden]
) -> Evidence | None:
    """It must hold across types: a type that is refused whole would fit any reason."""
    evidence = [
        Evidence(
            fault,
            [g for g in refused if fault.name in g.catches],
            sum(fault.name in g.catches for g in answered),
            len(refused),
        )
        for fault in faults
        if fault.name.startswith("refuses_")
    ]
    return _best(evidence)


def cause_of_wrong_outputs(
    faults: Sequence[Fault],
    wrong: Sequence[Golden],
    passing: Sequence[Golden],
    outcomes: Mapping[str, Outcome],
    profile: str,
    named: Collection[str] = (),
) -> Evidence | None:
    """`wrong` is smallest first. A fault that is `named` for other failures need only reproduce one of these."""
    kept = [golden for golden in wrong if outcomes[golden.id].outputs]
    readable = [in_full(golden, single_rounding=False) for golden in _affordable(kept, MAX_WORK)]
    anywhere = _affordable(_spread(readable), MAX_WORK // 8)
    # A golden lists the faults that fail on it. Layers, recipes and fuzz findings have no such list, or part of one.
    unlisted = _affordable(_spread([g for g in readable if g.recipe or not g.catches]), MAX_WORK // 8)
    evidence = []
    # The plainest cause comes first, and so wins a tie.
    for fault in (_NEVER_WRITTEN, *faults):
        listing = _spread([golden for golden in readable if fault.name in golden.catches])
        screen = anywhere if fault is _NEVER_WRITTEN else [*listing, *unlisted]
        if fault.skips_rule or not any(_reproduces(fault, golden, outcomes[golden.id]) for golden in screen):
            continue
        tried = [(golden, _reproduces(fault, golden, outcomes[golden.id])) for golden in readable]
        reproduced = [golden for golden, same in tried if same]
        # Each type has a kernel of its own, and the fault may be in some of them only.
        dtypes = {golden.dtype for golden in reproduced}
        contradicted = sum(same is False and golden.dtype in dtypes for golden, same in tried)
        if profile in ("exact", fault.profile):
            contradicted += sum(fault.name in golden.catches and golden.dtype in dtypes for golden in passing)
        evidence.append(Evidence(fault, reproduced, contradicted, len(readable)))
    return _best(evidence, named)


def _spread(goldens: Sequence[Golden]) -> Sequence[Golden]:
    return goldens[:: -(-len(goldens) // SCREENED) or 1]


def _affordable(goldens: Sequence[Golden], budget: int) -> list[Golden]:
    """The first ones, and at least one: the reference is slow on a real model's layers."""

    def work(golden: Golden) -> int:
        spec = load_spec(golden.op)
        walked = _WORK_PER_BYTE * golden.recipe.size if golden.recipe else 0
        return walked + (int(Scope(spec, golden.case()).value(spec.work)) if spec.work else 0)

    spent = accumulate(map(work, goldens))
    return [golden for at, (golden, total) in enumerate(zip(goldens, spent)) if total <= budget or not at]


def _reproduces(fault: Fault, golden: Golden, outcome: Outcome) -> bool | None:
    """None where the fault would have left the case right."""
    try:
        faulty = behaviour(fault, golden.case(), list(golden.outputs))
    except Refused:
        return False
    if faulty is None or compare(golden, [tensor.view() for tensor in faulty], "exact") is None:
        return None
    return _same_outputs(golden, faulty, outcome.outputs or ())


def _same_outputs(golden: Golden, faulty: Sequence[Tensor], got: Sequence[Tensor]) -> bool:
    """Floats may differ as two correct kernels' do. So may integers, if the fault is far more than rounding."""
    if [tensor.type for tensor in faulty] != [tensor.type for tensor in got]:
        return False
    expected = replace(golden, outputs=tuple(faulty), compare="elementwise")
    if compare(expected, [tensor.view() for tensor in got], "exact") is None:
        return True
    if not (golden.tolerances and any(map(_is_far_from, golden.outputs, faulty))):
        return False
    # Bias is measured from the right answer, so it says nothing of another.
    unbiased = tuple(replace(tolerance, bias=None) for tolerance in golden.tolerances)
    return compare(replace(expected, tolerances=unbiased), [tensor.view() for tensor in got], "standard") is None


def _is_far_from(right: Tensor, faulty: Tensor) -> bool:
    if not (right.quant and right.size and right.shape == faulty.shape):
        return False
    return bool(abs(right.view().astype(float) - faulty.view()).max() >= FAR_STEPS)
