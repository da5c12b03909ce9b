"""Places by meaning: padding, borders, and the values that an element is made from."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from opgold.spec.operand import real_values
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, by_name
from opgold.spec.tensor import Array

from ..samples import Sample, aligned
from .place import MIN_DENSITY, Place, density, grid_of

MIN_SPARED = 0.2
MIN_DENSITY_BY_VALUE = 0.8


def by_region(spec: Spec, samples: Sequence[Sample]) -> Iterator[Place]:
    regions = [dict(_regions(spec, sample)) for sample in samples]
    for words in (words for words in regions[0] if all(words in own for own in regions)):
        masks = [np.broadcast_to(own[words], sample.bad.shape) for own, sample in zip(regions, samples)]
        if any((sample.bad & ~mask).any() for sample, mask in zip(samples, masks)):
            continue
        # A wide region would hide a narrower one that has no name here.
        if density(samples, masks) >= MIN_DENSITY:
            yield Place(words, masks, MIN_DENSITY_BY_VALUE * (words.startswith("wherever") and "window" not in words))


def _regions(spec: Spec, sample: Sample) -> Iterator[tuple[str, Array]]:
    shape, case = sample.bad.shape, sample.case
    if "overhangs" in spec.let and "output_shape" not in spec.inputs:
        scope, padded = Scope(spec, case), np.zeros(shape, bool)
        for axis, (size, span, stride, overhang) in enumerate(zip(*map(scope.__getitem__, _WINDOW)), 1):
            start = grid_of(shape)[axis] * stride - max(0, overhang) // 2
            padded |= (start < 0) | (start + span > size)
        yield "wherever the window reaches into the padding", padded
        yield "wherever the window lies inside the input", ~padded
    for paddings in filter(None, by_name(spec.inputs, case.inputs).get("paddings", ())):
        if paddings.shape == (len(shape), 2):
            before, after = np.zeros(shape, bool), np.zeros(shape, bool)
            for steps, length, (first, last) in zip(grid_of(shape), shape, paddings.view().tolist()):
                before, after = before | (steps < first), after | (steps >= length - last)
            yield "the padding", before | after
            yield "the padding before the data", before
            yield "the padding after the data", after
            yield "the data, not the padding", ~(before | after)
    if len(shape) == 4:
        _, rows, columns, _ = grid_of(shape)
        last_row, last_column = rows == shape[1] - 1, columns == shape[2] - 1
        yield "the last row and the last column", last_row | last_column
        yield "the first row and the first column", (rows == 0) | (columns == 0)
        yield "the border of each image", last_row | last_column | (rows == 0) | (columns == 0)
    named = aligned(spec, sample)
    reals = {}
    for name, tensor in (*named, ("the right value", sample.right)):
        if tensor.element.family in ("int", "float"):
            values = reals[name] = real_values(tensor)
            yield f"wherever {name} is negative", values < 0
            yield f"wherever {name} is positive", values > 0
            yield f"wherever {name} is zero", values == 0
            yield f"wherever {name} is NaN", np.isnan(values)
            yield f"wherever {name} is infinite", np.isinf(values)
            if tensor.element.family == "int":
                low, high = tensor.view() == tensor.element.low, tensor.view() == tensor.element.high
                yield f"wherever {name} is the lowest of its type", low
                yield f"wherever {name} is the highest of its type", high
                yield f"wherever {name} is at a limit of its type", low | high
    if len(named) == 2 and all(name in reals for name, _ in named) and named[0][0] != named[1][0]:
        one, other = (reals[name] for name, _ in named)
        yield "wherever the operands are equal", one == other
        yield "wherever the operands differ in sign", (one < 0) != (other < 0)


def by_threshold(spec: Spec, samples: Sequence[Sample]) -> Iterator[Place]:
    sides = [dict([*aligned(spec, sample), ("the right value", sample.right)]) for sample in samples]
    for name in sides[0]:
        if not all(name in own and own[name].element.family in ("int", "float") for own in sides):
            continue
        reals = [np.broadcast_to(real_values(own[name]), sample.bad.shape) for own, sample in zip(sides, samples)]
        for words, sign, measure in _MEASURES:
            measured = [sign * measure(values) for values in reals]
            least = float(np.min([values[sample.bad].min() for values, sample in zip(measured, samples)]))
            masks = [values >= least for values in measured]
            share = sum(sample.bad.sum() for sample in samples) / max(1, sum(mask.sum() for mask in masks))
            # Errors in zeros and tiny values hide within the tolerance, which is no property of the kernel.
            spared = np.mean([(~mask & (values != 0)).mean() for mask, values in zip(masks, reals)])
            is_a_sign = (
                abs(least) < 0.02 * np.median([np.abs(values).max() for values in reals]) and measure is np.positive
            )
            if math.isfinite(least) and not is_a_sign and share >= 0.9 and spared >= MIN_SPARED:
                yield Place(f"wherever {words.format(name)} about {sign * least:.3g}", masks)


_MEASURES: tuple[tuple[str, int, Callable[[Array], Array]], ...] = (
    ("{} is at least", 1, np.positive),
    ("{} is at most", -1, np.positive),
    ("the magnitude of {} is at least", 1, np.abs),
    ("the magnitude of {} is at most", -1, np.abs),
)
_WINDOW = ("sizes", "spans", "strides", "overhangs")
