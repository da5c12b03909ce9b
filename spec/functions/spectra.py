"""What bounds the bins of a Fourier transform."""

from ..operand import Operand
from . import function


@function
def cropped_magnitude(x: Operand, height: int, width: int) -> float:
    """The greatest sum of magnitudes in the leading height × width corner of any of x's matrices."""
    import numpy as np

    corners = np.abs(np.reshape(x.reals, x.shape))[..., :height, :width]
    return float(corners.sum(axis=(-2, -1)).max(initial=0))
