"""A wrong output next to the right one."""

from typing import NamedTuple

import numpy as np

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


def sample_of(golden: Golden, outcome: Outcome, profile: str, rounding: str) -> Sample | None:
    """Of the first call of a golden in full. None unless some elements are wrong in an output of the right shape."""
    if len(outcome.calls) > 1 and outcome.calls[0].verdict == "pass":
        return None
    expected = (rounding == "single" and golden.single_rounding_outputs) or golden.outputs
    for position, right in enumerate(expected if golden.compare == "elementwise" else ()):
        tolerance = golden.tolerances[position] if golden.tolerances else Tolerance()
        if (mask := outcome.unwritten) and (mask.name, mask.shape) == (right.name, right.shape):
            return Sample(golden.case(), position, right, None, mask.view(), tolerance)
        for got in (outcome.outputs or ())[position : position + 1]:
            if (got.type, got.shape) != (right.type, right.shape):
                return None
            good = acceptable(right, got.view(), getattr(tolerance, profile), tolerance.magnitudes)
            if not good.all():
                return Sample(
                    golden.case(), position, right, got.view(), np.asarray(~good).reshape(right.shape), tolerance
                )
    return None


def nouns_of(spec: Spec, sample: Sample) -> list[str]:
    """What each axis of the output counts; empty where its layout does not say."""
    layouts = [
        spec.outputs[name].layout for name, own in by_name(spec.outputs, sample.case.outputs).items() for _ in own
    ]
    names = (
        name.removeprefix("out_").removeprefix("new_") for name in axis_names(layouts[sample.position], sample.bad.ndim)
    )
    return [_NOUNS.get(name, name).replace("_", " ") for name in names]
