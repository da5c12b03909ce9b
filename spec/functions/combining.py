"""The groups of elements that a window or a scatter combines, one group per output element."""

import math
from collections.abc import Sequence
from typing import Any

from ..elements import Elements
from ..operand import Operand, array_of
from . import function


@function
def window_groups(
    x: Operand,
    init_value: Operand,
    window: Sequence[int],
    steps: Sequence[int],
    dilations: Sequence[int],
    spread: Sequence[int],
    padding: Sequence[int],
) -> Elements:
    """Each starts with the initial value, which also fills the holes and the padding."""
    import numpy as np

    array, filler = array_of(x), array_of(init_value).ravel()[0]
    spaced = np.full([max((dim - 1) * gap + 1, 0) for dim, gap in zip(x.shape, spread)], filler)
    spaced[tuple(slice(None, None, gap) for gap in spread)] = array
    edges = [*zip(padding[::2], padding[1::2])]
    padded = np.pad(spaced, [(max(low, 0), max(high, 0)) for low, high in edges], constant_values=filler)
    padded = padded[tuple(slice(max(-low, 0), dim + min(high, 0)) for (low, high), dim in zip(edges, padded.shape))]
    spans = [(size - 1) * gap + 1 for size, gap in zip(window, dilations)]
    if any(span > dim for span, dim in zip(spans, padded.shape)):
        return Elements(np.empty((0, 1), array.dtype))
    views = np.lib.stride_tricks.sliding_window_view(padded, spans)
    rows = views[tuple(slice(None, None, gap) for gap in (*steps, *dilations))].reshape(-1, math.prod(window))
    return Elements(np.insert(rows, 0, filler, axis=1))


@function
def scatter_groups(
    x: Operand, updates: Operand, starts: Sequence[Sequence[int]], window_dims: Sequence[int], sizes: Sequence[int]
) -> list[list[Any]]:
    """Each starts with the element of x. `starts` and `sizes` have a number for each of its axes."""
    import numpy as np

    groups = [[value] for value in x.values]
    outer = [axis for axis in range(updates.rank) if axis not in window_dims]
    windows = array_of(updates).transpose(*outer, *window_dims).reshape(len(starts), *sizes)
    places = np.arange(x.size).reshape(x.shape)
    for start, window in zip(starts, windows):
        spans = [(max(at, 0), min(at + size, dim), at) for at, size, dim in zip(start, sizes, x.shape)]
        if all(low < high for low, high, _ in spans):
            landing = np.ravel(window[tuple(slice(low - at, high - at) for low, high, at in spans)])
            for place, value in zip(np.ravel(places[tuple(slice(*span[:2]) for span in spans)]), landing.tolist()):
                groups[place].append(value)
    return groups


@function
def has_rivals(groups: Sequence[Sequence[Any]]) -> bool:
    """Whether two of a group's later elements differ, be it in the sign of a zero."""
    return any(len({*map(repr, group[1:])}) > 1 for group in groups)
