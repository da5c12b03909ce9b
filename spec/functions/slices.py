"""Slices in NumPy's manner, whose terms are described by bit masks."""

from collections.abc import Iterable

from ..types import TYPES
from . import function


@function
def mask_of(flags: Iterable[object]) -> int:
    return sum(bool(flag) << bit for bit, flag in enumerate(flags))


@function
def has_bit(mask: int, bit: int) -> bool:
    return bool(mask >> bit & 1)


@function
def term_axes(rank: int, count: int, ellipsis_mask: int, new_axis_mask: int) -> list[int | None]:
    """The input axis that each term names; None for an ellipsis or a new axis."""
    naming = [term for term in range(count) if not has_bit(ellipsis_mask | new_axis_mask, term)]
    axes: list[int | None] = [None] * count
    for position, term in enumerate(naming):
        follows_ellipsis = ellipsis_mask % (1 << term) != 0
        axes[term] = position + (rank - len(naming)) * follows_ellipsis
    return axes


@function
def slice_bounds(extent: int, begin: int | None, end: int | None, stride: int) -> list[int]:
    """Begin and end, counted from the start and clamped. -1 is the place before the first element."""
    return list(slice(begin, end, stride).indices(extent)[:2])


@function
def bound_spellings(place: int, extent: int, stride: int) -> list[int]:
    """Bounds that resolve to a place on an axis: from the start, from the end, and past either end."""
    int32 = TYPES["int32"]
    written = [place, place, place - extent, place - extent, extent + 2, -extent - 3, int32.high, int32.low]
    return [bound for bound in written if slice_bounds(extent, bound, None, stride)[0] == place]
