"""What quantizing at run time can do to the float input of a hybrid layer."""

from collections.abc import Sequence

from ..operand import Operand, array_of
from ..tensor import Array
from . import function

HALF_STEPS = 254
"""In the greatest size among those that share a scale. Symmetric codes have the coarser steps: 127 for that size."""


def peaks_and_errors(x: Array, count: int, stride: int) -> tuple[Array, Array]:
    """For each element: the greatest size among those that share its scale, and how far quantizing can move it."""
    import numpy as np

    groups = x.astype(np.float64).reshape(-1, count, stride)
    sizes = np.abs(groups)
    least, most = groups.min(1, keepdims=True, initial=0), groups.max(1, keepdims=True, initial=0)
    peaks = np.maximum(most, -least)
    # 0 and one other value are the two ends of the range, or its middle and one end.
    is_exact = ((groups == 0) | (groups == np.where(most > 0, most, least))).all(1, keepdims=True)
    errors = np.where(is_exact, 0, np.minimum(sizes, peaks / HALF_STEPS))
    return np.broadcast_to(peaks, groups.shape).reshape(x.shape), errors.reshape(x.shape)


@function
def quantizes_exactly(x: Operand, shared_scale: Sequence[int]) -> bool:
    return not peaks_and_errors(array_of(x), *shared_scale)[1].any()


@function
def group_peaks(x: Operand, shared_scale: Sequence[int]) -> list[float]:
    """The element of the greatest size in each group that shares a scale."""
    import numpy as np

    groups = array_of(x).reshape(-1, *shared_scale)
    return list(np.take_along_axis(groups, np.abs(groups).argmax(1, keepdims=True), 1).ravel().tolist())
