"""The cases that are one cut smaller than a given one. Whether each is still valid is the spec's to say."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.tensor import Quant, Tensor


def smaller_cases(spec: Spec, case: Case) -> Iterator[Case]:
    # A storage is made for one shape.
    cuttable = [(at, tensor) for at, tensor in enumerate(case.inputs) if tensor and not tensor.storage]
    axes = [(at, axis) for at, tensor in cuttable for axis in range(len(tensor.shape))]
    length = {(at, axis): tensor.shape[axis] for at, axis in axes if (tensor := case.inputs[at])}
    for size in sorted({*length.values()} - {0, 1}, reverse=True):
        alike = [place for place in axes if length[place] == size]
        # Dims of one size may have to stay equal, so they are cut together as well as alone.
        linked = [[first, second] for first in alike for second in alike if first[0] < second[0]]
        for places in (alike, *([place] for place in alike if len(alike) > 1), *(linked if len(alike) > 2 else [])):
            halves = [range(size // 2), range(size // 2, size)]
            less_one = ([kept for kept in range(size) if kept != gone] for gone in sorted({0, size // 2, size - 1}))
            for kept in (*halves, *(less_one if size > 2 else [])):
                first, *later = (_cut_call(case.during(call), places, list(kept)) for call in case.calls)
                yield replace(first, later_calls=tuple(each.calls[0] for each in later))
    for name, attr in spec.attrs.items():
        if attr.default is not None and case.attrs[name] != attr.default:
            yield replace(case, attrs=case.attrs | {name: attr.default})


def _cut_call(case: Case, places: list[tuple[int, int]], kept: list[int]) -> Case:
    """A later call whose feed is shorter there stays as it is."""
    inputs = list(case.inputs)
    for at, axis in places:
        if (tensor := inputs[at]) and max(kept, default=0) < tensor.shape[axis]:
            inputs[at] = _cut(tensor, axis, kept)
    return replace(case, inputs=tuple(inputs))


def _cut(tensor: Tensor, axis: int, kept: list[int]) -> Tensor:
    quant = tensor.quant
    if quant and len(quant.scales) > 1 and quant.axis == axis:
        quant = Quant(tuple(quant.scales[i] for i in kept), tuple(quant.zero_points[i] for i in kept), axis)
    return replace(tensor.holding(np.take(tensor.view(), kept, axis)), quant=quant)
