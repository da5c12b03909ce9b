"""The measure of a quantized output's bias, and the cases on which it tells rounding from truncation."""

import numpy as np

from opgold.goldens.format import Bias
from opgold.spec.tensor import Array, Tensor

MIN_BIAS_OUTPUTS = 256


def biases(codes: Array, unrounded: Array, zero_point: int) -> tuple[float, float]:
    """The mean error, and the mean error away from zero, in steps. A NaN in `unrounded` leaves its element out."""
    counted = ~np.isnan(unrounded)
    error = (codes.ravel().astype(np.float64) - unrounded)[counted]
    if not error.size:
        return 0, 0
    return float(error.mean()), float((error * np.sign(unrounded[counted] - zero_point)).mean())


def bias_check(unrounded: Array, tensor: Tensor, limit: float) -> Bias | None:
    """Only where the check separates: no rounding of halves can trip it, and truncation must."""
    assert tensor.quant is not None
    codes, zero_point = tensor.view().ravel(), tensor.quant.zero_points[0]
    with np.errstate(invalid="ignore"):
        from_half = np.abs(unrounded % 1 - 0.5)
    # The least and greatest code may be clamped, by the type or by an activation.
    counted = (codes > codes.min()) & (codes < codes.max()) & (from_half > 1e-3) & (from_half < 0.499)
    if counted.sum() < MIN_BIAS_OUTPUTS or len(np.unique(np.round(unrounded[counted] % 1, 3))) < 32:
        return None
    unrounded = np.where(counted, unrounded, np.nan).astype(np.float32)

    def worst(rounded: Array) -> float:
        return max(map(abs, biases(rounded, unrounded, zero_point)))

    truncated = (np.floor(unrounded), np.trunc(unrounded - zero_point) + zero_point)
    if max(worst(codes), worst(np.round(unrounded))) > 0.1 or min(map(worst, truncated)) < limit + 0.03:
        return None
    return Bias(limit=limit, unrounded=unrounded.tobytes())
