"""Holds the reference to the worked examples, which are all that vouches for it where no TFLite kernel can."""

from collections.abc import Iterator, Sequence

from opgold.generators.examples import worked_examples
from opgold.spec.case import TFLITE
from opgold.spec.divergence_schema import leaves_no_kernel_right
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec

from ..judging.compare import compare
from .candidate import Candidate, NotAskable


def example_gaps(spec: Spec, candidates: Sequence[Candidate]) -> Iterator[str]:
    """Examples that the reference contradicts, and reasons for having no witness that no example meets."""
    met = set[str]()
    for worked in worked_examples(spec):
        if worked.answer is None:
            continue
        try:
            candidate = Candidate(spec, worked.case, Origin.parse(worked.label))
        except NotAskable as reason:
            yield f"the {worked.label} cannot be a golden: {reason}"
            continue
        if mismatch := compare(candidate.judged, [tensor.view() for tensor in worked.answer], "exact"):
            yield f"the {worked.label} and the reference disagree: as written, {mismatch.message}"
        met.update(_why_unwitnessed(candidate))
    # An invalid case has no outputs to work out: its rule is its definition.
    needed = {reason for candidate in candidates if not candidate.control for reason in _why_unwitnessed(candidate)}
    yield from (
        f"{reason} leaves cases without a witness, and no worked example meets it" for reason in sorted(needed - met)
    )


def _why_unwitnessed(candidate: Candidate) -> list[str]:
    spec, dialect = candidate.spec, candidate.case.dialect
    if dialect != TFLITE:
        return [f"the dialect {dialect}"]
    reasons = [f"declining {name}" for name, entry in spec.declined.items() if candidate.scope.value(entry.when)]
    # One that is enough by itself is the reason. Failing that, all of them together are.
    alone = [name for name in candidate.divergences if leaves_no_kernel_right(spec, [name])]
    together = candidate.divergences if leaves_no_kernel_right(spec, candidate.divergences) else ()
    return reasons + [f"the divergence {name}" for name in alone or together]
