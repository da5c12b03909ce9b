"""Which faults an op has, and whether a golden catches one."""

from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Protocol

from opgold.goldens.format import Golden
from opgold.reference.registry import import_modules
from opgold.spec.case import Case
from opgold.spec.errors import Refused, SpecError
from opgold.spec.loader import family_of
from opgold.spec.schema import Spec
from opgold.spec.tensor import Tensor

from ..judging.compare import compare
from . import blocking, declared, narrowing, numeric, sliding, tiling, walking
from .carrying import shows_later
from .fault import OWN_FAULTS, Fault, Unaffected

PLAYS_NO_PART = (Unaffected, ArithmeticError, LookupError, TypeError, ValueError, StopIteration, MemoryError)


class Surveyed(Protocol):
    """A drawn case with its answer."""

    case: Case
    answer: list[Tensor]

    @property
    def weight(self) -> int: ...
    @property
    def stretched(self) -> bool: ...


def possible_faults(spec: Spec) -> list[Fault]:
    """The op's own faults, then the generic ones that its spec does not rule out."""
    import_modules(f"{__package__}.ops.{family_of(spec.op)}")
    generic = [*declared.faults(spec), *numeric.faults(spec), *walking.faults(spec)]
    generic += [*tiling.faults(), *blocking.faults(spec), *sliding.faults(spec), *narrowing.faults(spec)]
    if spec.random:
        # A few wrong values show only where the seeds fix them all.
        generic = [replace(fault, profile="exact") for fault in generic]
    for pattern in spec.immune:
        if not any(fnmatchcase(fault.name, pattern) for fault in generic):
            raise SpecError(f"{spec.op}: immune.{pattern}: the op has no such generic fault")
    open_to = [fault for fault in generic if not any(fnmatchcase(fault.name, pattern) for pattern in spec.immune)]
    return [*OWN_FAULTS[spec.op], *open_to]


def faults_of(spec: Spec, surveyed: Iterable[Surveyed]) -> list[Fault]:
    """A generic fault applies if it plays a part in something that the spec draws, caught or not.

    The stored goldens have no say in this, or weak goldens would hide their own survivors. Narrow faults are left
    out: few draws reach them, and corpus/survey.py finds those that do.
    """
    sample = sorted(surveyed, key=lambda candidate: candidate.weight)

    def applies(fault: Fault) -> bool:
        if not fault.generic or fault.skips_rule:
            return True
        if fault.needs_large_tensor:
            return any(candidate.stretched for candidate in sample)
        try:
            return any(behaviour(fault, candidate.case, candidate.answer) for candidate in sample)
        except Refused:
            return True

    return [fault for fault in possible_faults(spec) if not fault.reaches and applies(fault)]


def behaviour(fault: Fault, case: Case, right: list[Tensor]) -> list[Tensor] | None:
    """What the faulty kernel returns for a valid case; None where the fault plays no part. It may raise Refused."""
    try:
        return fault.behaviour(case, right)
    except PLAYS_NO_PART:
        # Where a fault would read out of bounds, nobody can say what it returns, so it earns the goldens nothing.
        return None


def catches(golden: Golden, case: Case, fault: Fault) -> bool:
    if golden.invalid or fault.skips_rule:
        return golden.invalid is not None and golden.invalid.rule == fault.skips_rule
    try:
        outputs = behaviour(fault, case, list(golden.outputs))
    except Refused:
        return True
    if outputs is None:
        return False
    if compare(golden, [tensor.view() for tensor in outputs], fault.profile):
        return True
    try:
        return shows_later(golden, case, fault)
    except PLAYS_NO_PART:
        return False
