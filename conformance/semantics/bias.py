"""The measure of a quantized output's bias."""

import numpy as np

from opgold.spec.tensor import Array


def biases(codes: Array, unrounded: Array, zero_point: int) -> tuple[float, float]:
    """The mean error, and the mean error away from zero, in steps. A NaN in `unrounded` leaves its element out."""
    counted = ~np.isnan(unrounded)
    error = (codes.ravel().astype(np.float64) - unrounded)[counted]
    if not error.size:
        return 0, 0
    return float(error.mean()), float((error * np.sign(unrounded[counted] - zero_point)).mean())
