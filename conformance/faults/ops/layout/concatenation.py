"""Faults of CONCATENATION, PACK and UNPACK."""

import math
from collections.abc import Callable
from itertools import chain

from opgold.reference.layout.concatenation import concatenation, join, pack, rescaled, unpack
from opgold.reference.numbers import round_away, saturate, wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start

from ...fault import fault, unaffected


@fault(
    "CONCATENATION",
    mistake="The inputs are appended whole, as if the axis were the first.",
    fix="For each index of the outer axes, copy one run from each input.",
)
def appended_whole(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    right = concatenation(*inputs, axis=axis, out=out)
    return right.with_values(chain.from_iterable(rescaled(x, out).values for x in inputs))


@fault(
    "CONCATENATION",
    mistake="Every input is read with the first input's row length.",
    fix="Step through each input by its own extent along the axis.",
)
def row_length_of_first_input(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    at = from_start(axis, inputs[0].rank)
    step, outers = math.prod(inputs[0].shape[at:]), math.prod(inputs[0].shape[:at])

    def misread(x: Tensor) -> Tensor:
        run = range(math.prod(x.shape[at:]))
        return x.with_values(x.values[(outer * step + index) % x.size] for outer in range(outers) for index in run)

    return concatenation(*map(misread, inputs), axis=axis, out=out)


@fault(
    "CONCATENATION",
    mistake="An empty input ends the copy.",
    fix="Skip an empty input and go on to the next.",
)
def stops_at_empty_input(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    sizes = [x.size for x in inputs]
    unaffected(0 not in sizes)
    parts = (x if index < sizes.index(0) else x.with_values([x.zero] * x.size) for index, x in enumerate(inputs))
    return concatenation(*parts, axis=axis, out=out)


@fault(
    "CONCATENATION",
    mistake="An input whose scale is the output's is copied, though its zero point differs.",
    fix="Copy only when both the scale and the zero point match.",
)
def copies_on_equal_scale(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    parts = (out.like(x.shape, x.values) if x.scale == out.scale else x for x in inputs)
    return concatenation(*parts, axis=axis, out=out)


@fault(
    "CONCATENATION",
    mistake="Every input is rescaled with the first input's scale and zero point.",
    fix="Each input has its own.",
)
def quantization_of_first_input(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    return concatenation(*(inputs[0].like(x.shape, x.values) for x in inputs), axis=axis, out=out)


def _rescaled_by(inputs: tuple[Tensor, ...], axis: int, out: Tensor, to_code: Callable[[float], int]) -> Tensor:
    unaffected(all(x.quant == out.quant for x in inputs))
    parts = [
        out.like(x.shape, (to_code((code - x.zero_point) * x.scale / out.scale) for code in x.values)) for x in inputs
    ]
    return join(parts, axis)


@fault("CONCATENATION", mistake="A rescaled value is truncated.", fix="Round it to the nearest code.")
def rescaling_truncates(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    return _rescaled_by(inputs, axis, out, lambda steps: saturate(math.trunc(steps) + out.zero_point, out.type))


@fault("CONCATENATION", mistake="A rescaled value wraps around.", fix="Clamp it to the type's range.")
def rescaling_wraps(*inputs: Tensor, axis: int, out: Tensor) -> Tensor:
    return _rescaled_by(inputs, axis, out, lambda steps: wrap(round_away(steps) + out.zero_point, out.type))


@fault(
    "PACK",
    mistake="The inputs are appended whole, as if the new axis were the first.",
    fix="For each index of the outer axes, copy one run from each input.",
)
def stacked_whole(*inputs: Tensor, axis: int) -> Tensor:
    return pack(*inputs, axis=axis).with_values(pack(*inputs, axis=0).values)


@fault(
    "PACK",
    mistake="A negative axis is counted from the rank of the inputs.",
    fix="Count it from the rank of the output, which is one more.",
)
def axis_from_input_rank(*inputs: Tensor, axis: int) -> Tensor:
    unaffected(axis >= 0)
    return pack(*inputs, axis=max(axis + inputs[0].rank, 0))


@fault("PACK", mistake="A scalar input is taken for a vector of one element.", fix="N scalars pack into the shape [N].")
def scalars_as_vectors(*inputs: Tensor, axis: int) -> Tensor:
    unaffected(inputs[0].rank > 0)
    return pack(*(x.like([1], x.values) for x in inputs), axis=axis)


@fault(
    "UNPACK",
    mistake="Each output is a contiguous part of the input, as if the axis were the first.",
    fix="For each index of the outer axes, copy one run to each output.",
)
def unstacked_whole(x: Tensor, *, axis: int) -> list[Tensor]:
    parts = enumerate(unpack(x, axis=axis))
    return [part.with_values(x.values[index * part.size : (index + 1) * part.size]) for index, part in parts]


@fault("UNPACK", mistake="The axis stays in the outputs, with one element.", fix="Drop it.")
def axis_kept(x: Tensor, *, axis: int) -> list[Tensor]:
    at = from_start(axis, x.rank)
    return [part.like((*part.shape[:at], 1, *part.shape[at:]), part.values) for part in unpack(x, axis=axis)]


@fault(
    "UNPACK",
    mistake="A negative axis is counted from the rank of the outputs.",
    fix="Count it from the rank of the input.",
)
def axis_from_output_rank(x: Tensor, *, axis: int) -> list[Tensor]:
    unaffected(axis >= 0)
    return unpack(x, axis=max(axis + x.rank - 1, 0))
