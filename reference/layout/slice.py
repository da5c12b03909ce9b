"""SLICE and STRIDED_SLICE."""

from typing import Any

from ..registry import op
from ..tensor import Tensor
from ..walk import take


@op("SLICE")
def slice_(x: Tensor, begin: Tensor, size: Tensor) -> Tensor:
    """A size of -1 reaches to the end of the axis."""
    spans = zip(begin.values, size.values, x.shape, strict=True)
    return take(x, [range(start, dim if length == -1 else start + length) for start, length, dim in spans])


@op("STRIDED_SLICE")
def strided_slice(x: Tensor, begin: Tensor, end: Tensor, strides: Tensor, **masks: Any) -> Tensor:
    picks, shape = strided_picks(x, begin, end, strides, **masks)
    return x.like(shape, take(x, picks).values)


def strided_picks(
    x: Tensor,
    begin: Tensor,
    end: Tensor,
    strides: Tensor,
    *,
    begin_mask: int,
    end_mask: int,
    ellipsis_mask: int,
    new_axis_mask: int,
    shrink_axis_mask: int,
    offset: bool,
    **_: Any,
) -> tuple[list[range], list[int]]:
    """The indices along each axis, and the output's shape, of NumPy's x[term, term, ...].

    Bit i of each mask says what term i is; axes after the last term are kept whole.
    """
    named_axes = sum(not (ellipsis_mask | new_axis_mask) >> term & 1 for term in range(begin.size))
    picks: list[range] = []
    shape: list[int] = []
    for term, (first, stop, stride) in enumerate(zip(begin.values, end.values, strides.values, strict=True)):
        bit, dims_left = 1 << term, x.shape[len(picks) :]
        if ellipsis_mask & bit:
            skipped = dims_left[: x.rank - named_axes]
            picks += map(range, skipped)
            shape += skipped
        elif new_axis_mask & bit:
            shape.append(1)
        elif shrink_axis_mask & bit:
            index = range(dims_left[0])[first]
            picks.append(range(index, index + 1))
        else:
            axis = range(dims_left[0])
            start = None if begin_mask & bit else first
            if offset:
                stop += axis[start::stride].start
            picks.append(axis[start : None if end_mask & bit else stop : stride])
            shape.append(len(picks[-1]))
    whole = x.shape[len(picks) :]
    return [*picks, *map(range, whole)], [*shape, *whole]
