"""The measure of a quantized output's bias, and the cases on which it tells rounding from truncation."""

from collections.abc import Sequence

import numpy as np

from opgold.goldens.format import Bias
from opgold.spec.tensor import Array, Tensor

MIN_BIAS_OUTPUTS = 256
_DOUBLE_ROUNDING = 0.125
"""How far rounding twice, by two bits or more, moves the threshold between two codes."""
_SOUND_BIAS = 0.15
_SOUND_SPREAD = 0.6
"""Of the reference's errors; rounding alone gives 0.29. Past it, another kernel's own errors could add up to a bias."""
_MARGIN = 0.03


def biases(codes: Array, unrounded: Array, zero_point: int) -> tuple[float, float]:
    """The mean error, and the mean error away from zero, in steps. A NaN in `unrounded` leaves its element out."""
    counted = ~np.isnan(unrounded)
    error = (codes.ravel().astype(np.float64) - unrounded)[counted]
    if not error.size:
        return 0, 0
    return float(error.mean()), float((error * np.sign(unrounded[counted] - zero_point)).mean())


def bias_check(unrounded: Array, tensor: Tensor, limit: float, within: float, others: Sequence[Array]) -> Bias | None:
    """Only where the check separates: no sound rounding can trip it, and truncation must.

    `tensor` is the reference's answer and `others` are further sound ones. Elements count `within` that many steps of
    the zero point.
    """
    assert tensor.quant is not None
    codes, zero_point = tensor.view().ravel(), tensor.quant.zero_points[0]
    with np.errstate(invalid="ignore"):
        from_half = np.abs(unrounded - np.floor(unrounded) - 0.5)
    # The least and greatest code may be clamped, by the type or by an activation.
    counted = (codes > codes.min()) & (codes < codes.max()) & (from_half > 1e-3) & (from_half < 0.499)
    counted &= np.abs(unrounded - zero_point) <= within
    if counted.sum() < MIN_BIAS_OUTPUTS:
        return None
    steps = unrounded[counted].astype(np.float32) - np.float64(zero_point)
    signs = np.sign(steps)

    def worst(rounded: Array) -> float:
        errors = rounded - steps
        return float(max(abs(errors.mean()), abs((errors * signs).mean())))

    answers = [np.round(steps), *(answer[counted] - np.float64(zero_point) for answer in (codes, *others))]
    # Where the results have few different fractions, moving the threshold can flip many of them together.
    moved = (np.round(steps + side * way) for side in (_DOUBLE_ROUNDING, -_DOUBLE_ROUNDING) for way in (1, signs))
    if not max(map(worst, answers)) <= _SOUND_BIAS or max(map(worst, moved)) > limit - _MARGIN:
        return None
    if (codes[counted] - steps).std() > _SOUND_SPREAD or min(
        worst(np.floor(steps)), worst(np.trunc(steps))
    ) < limit + _MARGIN:
        return None
    return Bias(limit=limit, unrounded=np.where(counted, unrounded, np.nan).astype(np.float32).tobytes())
