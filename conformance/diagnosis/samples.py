"""A wrong output next to the right one."""

from collections.abc import Sequence
from typing import NamedTuple

from opgold.goldens.format import Golden, Tolerance
from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.scope import by_name
from opgold.spec.tensor import Array, Tensor

from ..judging.elements import acceptable
from ..judging.outcome import Outcome
from .experiments.dims import axis_names

_NOUNS = {"height": "row", "width": "column", "depth": "plane"}


class Sample(NamedTuple):
    """The first output of a case that is wrong."""

    case: Case
    position: int
    right: Tensor
    got: "Array | None"
    """None where the wrong elements are known never to have been written."""
    bad: Array
    tolerance: Tolerance
    is_alone: bool = False
    """Whether the other outputs are known to be right."""


def sample_of(golden: Golden, outcome: Outcome, profile: str, rounding: str) -> Sample | None:
    """Of the first call of a golden in full. None unless some elements are wrong in an output of the right shape."""
    if len(outcome.calls) > 1 and outcome.calls[0].verdict == "pass":
        return None
    expected = (rounding == "single" and golden.single_rounding_outputs) or golden.outputs
    found = []
    for position, right in enumerate(expected if golden.compare == "elementwise" else ()):
        tolerance = golden.tolerances[position] if golden.tolerances else Tolerance()
        if (mask := outcome.unwritten) and (mask.name, mask.shape) == (right.name, right.shape):
            return Sample(golden.case(), position, right, None, mask.view(), tolerance)
        for got in (outcome.outputs or ())[position : position + 1]:
            if (got.type, got.shape) != (right.type, right.shape):
                return None
            bad = ~acceptable(right, got.view(), getattr(tolerance, profile), tolerance.magnitudes)
            if bad.any():
                found.append(Sample(golden.case(), position, right, got.view(), bad.reshape(right.shape), tolerance))
    return found[0]._replace(is_alone=len(found) == 1) if found else None


def nouns_of(spec: Spec, sample: Sample) -> list[str]:
    """What each axis of the output counts; empty where its layout does not say."""
    layouts = [
        spec.outputs[name].layout for name, own in by_name(spec.outputs, sample.case.outputs).items() for _ in own
    ]
    names = (
        name.removeprefix("out_").removeprefix("new_") for name in axis_names(layouts[sample.position], sample.bad.ndim)
    )
    return [_NOUNS.get(name, name).replace("_", " ") if len(name) > 1 else "" for name in names]


def aligned(spec: Spec, sample: Sample) -> list[tuple[str, Tensor]]:
    """The operands that have an element for each of the output's."""
    case, shape = sample.case, sample.bad.shape
    data = [(name, t) for name, own in by_name(spec.inputs, case.inputs).items() for t in own if t]
    data = [(name, t) for name, t in data if spec.inputs[name].part == "data" and not (spec.moves or spec.work)]
    return [("the input" if len(data) == 1 else name, tensor) for name, tensor in data if _fits(tensor.shape, shape)]


def _fits(shape: Sequence[int], whole: Sequence[int]) -> bool:
    return len(shape) <= len(whole) and all(own in (1, full) for own, full in zip(shape[::-1], whole[::-1]))
