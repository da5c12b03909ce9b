"""Faults of SLICE and STRIDED_SLICE."""

from collections.abc import Callable
from typing import Any

from opgold.reference.layout.slice import slice_, strided_slice
from opgold.reference.numbers import wrap
from opgold.reference.registry import call
from opgold.reference.tensor import Tensor
from opgold.reference.walk import strides as strides_of
from opgold.reference.walk import take
from opgold.spec.functions.slices import term_axes

from ...fault import fault, unaffected


@fault("SLICE", mistake="A size of -1 is taken for the whole dim.", fix="It stands for the dim less `begin`.")
def rest_ignores_begin(x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    starts = (0 if length == -1 else start for start, length in zip(begin.values, size.values, strict=True))
    return slice_(x, begin.with_values(starts), size)


@fault("SLICE", mistake="A size of 0 is taken for the rest of the axis.", fix="Only -1 means that; 0 is empty.")
def zero_size_as_rest(x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    return slice_(x, begin, size.with_values(length or -1 for length in size.values))


@fault("SLICE", mistake="`size` is taken for the end index.", fix="The end is begin + size.")
def size_as_end(x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    spans = zip(x.shape, begin.values, size.values, strict=True)
    return take(x, [range(start, dim if length == -1 else length) for dim, start, length in spans])


@fault(
    "SLICE",
    mistake="With a whole last axis, the slice is copied as one block.",
    fix="It is contiguous only when every axis after the first sliced one is whole.",
)
def one_block_for_whole_rows(x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    right = slice_(x, begin, size)
    unaffected(right.shape[-1:] != x.shape[-1:])
    start = sum(index * stride for index, stride in zip(begin.values, strides_of(x.shape), strict=True))
    return right.with_values(x.values[start : start + right.size])


@fault("SLICE", mistake="An int64 `begin` is read as int32.", fix="Read it by its type.")
def begin_read_as_int32(x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    unaffected(begin.type != "int64")
    halves = [half for start in begin.values for half in (start, 0)]
    return slice_(x, begin.with_values(halves[: begin.size]), size.with_values(slice_(x, begin, size).shape))


def _sliced(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, attrs: dict[str, Any]) -> list[Tensor]:
    return call(strided_slice, [x, begin, end, strides], attrs)


def _with_ranges(
    operands: tuple[Tensor, ...], attrs: dict[str, Any], edit: Callable[[int, range], range]
) -> list[Tensor]:
    """Slices with each range term replaced by `edit(term, the indices that it should pick)`."""
    x, begin, end, strides = operands
    starts, stops = list(begin.values), list(end.values)
    unaffected(attrs["offset"])
    for term, axis in enumerate(term_axes(x.rank, begin.size, attrs["ellipsis_mask"], attrs["new_axis_mask"])):
        if axis is not None and not attrs["shrink_axis_mask"] >> term & 1:
            start = None if attrs["begin_mask"] >> term & 1 else starts[term]
            stop = None if attrs["end_mask"] >> term & 1 else stops[term]
            picked = edit(term, range(*slice(start, stop, strides.values[term]).indices(x.shape[axis])))
            starts[term], stops[term] = (-x.shape[axis] - 1 if at < 0 else at for at in (picked.start, picked.stop))
    unmasked = attrs | {"begin_mask": 0, "end_mask": 0}
    return _sliced(x, begin.with_values(starts), end.with_values(stops), strides, unmasked)


@fault(
    "STRIDED_SLICE",
    mistake="A masked begin is 0 whatever the stride's sign.",
    fix="With a negative stride it is the last element.",
)
def masked_begin_is_zero(*operands: Tensor, **attrs: Any) -> list[Tensor]:
    mask = attrs["begin_mask"]
    return _with_ranges(operands, attrs, lambda term, at: range(0, at.stop) if mask >> term & 1 else at)


@fault(
    "STRIDED_SLICE",
    mistake="With a negative stride the end is clamped to 0, so the first element is never reached.",
    fix="Clamp it to -1, the place before the first element.",
)
def backward_end_clamped_to_zero(*operands: Tensor, **attrs: Any) -> list[Tensor]:
    return _with_ranges(operands, attrs, lambda _, at: range(at.start, max(at.stop, 0)))


@fault(
    "STRIDED_SLICE",
    mistake="The output's length is (end - begin) / stride, rounded down.",
    fix="Round it up: a partial stride still starts with an element.",
)
def length_rounded_down(*operands: Tensor, **attrs: Any) -> list[Tensor]:
    def whole_strides(_: int, at: range) -> range:
        return range(at.start, at.start + max((at.stop - at.start) // at.step, 0) * at.step)

    return _with_ranges(operands, attrs, whole_strides)


@fault(
    "STRIDED_SLICE",
    mistake="A slice whose end lies before its begin has the two swapped.",
    fix="Such a slice is empty.",
)
def crossed_bounds_swapped(*operands: Tensor, **attrs: Any) -> list[Tensor]:
    return _with_ranges(operands, attrs, lambda _, at: at or range(at.stop, at.start))


@fault(
    "STRIDED_SLICE",
    mistake="Bounds are narrowed to 16 bits before they are clamped.",
    fix="Clamp first: converters write INT32_MAX and INT32_MIN for an open end.",
)
def bounds_in_16_bits(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, **attrs: Any) -> list[Tensor]:
    begin, end = (bounds.with_values(wrap(at, "int16") for at in bounds.values) for bounds in (begin, end))
    return _sliced(x, begin, end, strides, attrs)


@fault(
    "STRIDED_SLICE",
    mistake="A shrunk axis is sliced from begin to end, which picks nothing for x[-1], whose end is 0.",
    fix="Take the one element at begin, and ignore end.",
)
def shrink_reads_end(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, **attrs: Any) -> list[Tensor]:
    shrunk = attrs["shrink_axis_mask"] & ~(attrs["new_axis_mask"] | attrs["ellipsis_mask"])
    terms = enumerate(zip(begin.values, end.values, strict=True))
    unaffected(not any(shrunk >> term & 1 and bounds == (-1, 0) for term, bounds in terms))
    [right] = _sliced(x, begin, end, strides, attrs)
    return [right.with_values([right.zero] * right.size)]


@fault(
    "STRIDED_SLICE",
    mistake="Bit i of begin_mask and end_mask is applied to the input's axis i.",
    fix="It belongs to term i, whose axis moves after an ellipsis or a new axis.",
)
def masks_by_input_axis(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, **attrs: Any) -> list[Tensor]:
    axes = term_axes(x.rank, begin.size, attrs["ellipsis_mask"], attrs["new_axis_mask"])
    moved = {
        mask: sum((attrs[mask] >> axis & 1) << term for term, axis in enumerate(axes) if axis is not None)
        for mask in ("begin_mask", "end_mask")
    }
    return _sliced(x, begin, end, strides, attrs | moved)


@fault(
    "STRIDED_SLICE",
    mistake="An ellipsis stands for exactly one axis.",
    fix="It stands for all the axes that no term names.",
)
def ellipsis_as_one_axis(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, **attrs: Any) -> list[Tensor]:
    bit = attrs["ellipsis_mask"]
    unaffected(not bit)
    whole = {name: attrs[name] | bit for name in ("begin_mask", "end_mask")} | {"ellipsis_mask": 0}
    return _sliced(x, begin, end, strides, attrs | whole)
