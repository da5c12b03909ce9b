"""The sums by which SOFTMAX, LOG_SOFTMAX and the normalizations divide."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..elements import listed
from ..operand import Operand, array_of, reals_of
from . import function

if TYPE_CHECKING:
    from ..tensor import Array


def _real_rows(x: Operand) -> "Array":
    """An empty tensor counts as a single zero."""
    import numpy as np

    return reals_of(x).reshape(-1, x.shape[-1] if x.shape else 1) if x.size else np.zeros((1, 1))


def _gaps(x: Operand) -> "Array":
    """How far each element lies below the greatest of its row."""
    import numpy as np

    rows = _real_rows(x)
    with np.errstate(invalid="ignore"):
        return np.asarray(rows.max(axis=1, keepdims=True) - rows)


@function
def widest_gap(x: Operand) -> float:
    """The greatest finite distance between two elements of a row."""
    gaps = _gaps(x)
    return float(gaps[gaps < math.inf].max(initial=0))


@function
def code_gaps(x: Operand) -> Sequence[int]:
    """Each code, less the greatest of its row."""
    codes = array_of(x).astype("int64")
    return listed((codes - codes.max(-1, keepdims=True)).ravel()) if x.size else []


@function
def softmax_sums(x: Operand, beta: float) -> Sequence[float]:
    """Per row, the sum of exp(beta × (x − the row's maximum))."""
    import numpy as np

    with np.errstate(all="ignore"):
        return listed(np.exp(-beta * _gaps(x)).sum(axis=1))


@function
def log_softmax_between(x: Operand, least_gap: float, least_result: float) -> bool:
    """Whether an element lies further than `least_gap` below its row's maximum, yet gives more than `least_result`."""
    import numpy as np

    gaps = _gaps(x)
    return bool(((gaps > least_gap) & (-gaps - np.log(softmax_sums(x, 1))[:, None] > least_result)).any())


@function
def square_sum_range(x: Operand, radius: int | None = None) -> tuple[float, float]:
    """The least and greatest sum of squares, over whole rows or over the windows that reach `radius` to each side."""
    import numpy as np

    squares = _real_rows(x) ** 2
    if radius is None or radius >= squares.shape[1]:
        sums = squares.sum(axis=1)
    else:
        padded = np.pad(squares, [(0, 0), (radius, radius)])
        sums = np.lib.stride_tricks.sliding_window_view(padded, 2 * radius + 1, axis=1).sum(axis=2)
    return float(sums.min()), float(sums.max())
