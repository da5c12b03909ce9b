"""HARD_SWISH: x times a gate that rises in a straight line from 0 at −3 to 1 at 3."""

from ..fixed_point import multiplier_of, shift_right
from ..lookup_table import map_codes
from ..numbers import divide_towards_zero, f32, saturate
from ..registry import op
from ..tensor import Tensor

_ONE = 1 << 15


def real_hard_swish(x: float) -> float:
    return x * min(max(x + 3, 0), 6) / 6


def _short_multiplier(real: float) -> tuple[int, int]:
    """A Q0.15 mantissa and a shift."""
    mantissa, shift = multiplier_of(f32(real))
    return min(shift_right(mantissa, 16), _ONE - 1), shift


def _short_product(a: int, b: int) -> int:
    return (a * b + _ONE // 2) >> 15


@op("HARD_SWISH")
def hard_swish(x: Tensor, *, out: Tensor) -> Tensor:
    if x.is_float:
        return out.like(x.shape, map(real_hard_swish, x.values))
    # The arithmetic is 16 bits wide, on inputs that are moved up by 7 bits to fill it.
    fine_scale = x.scale / 128
    to_output, output_shift = _short_multiplier(fine_scale / out.scale)
    to_thirds, thirds_shift = _short_multiplier(fine_scale / (3 / _ONE))

    def third_of(fine: int) -> int:
        """x / 3 in Q0.15, whose saturation is the gate's clamp."""
        if thirds_shift <= 0:
            return shift_right(_short_product(fine, to_thirds), -thirds_shift)
        # The last doubling waits for the mantissa, so that only a true overflow saturates.
        return saturate(2 * _short_product(saturate(fine << thirds_shift - 1, "int16"), to_thirds), "int16")

    def gated(code: int) -> int:
        fine = (code - x.zero_point) << 7
        gate = (third_of(fine) + _ONE) >> 1
        unshifted = divide_towards_zero(gate * _short_product(fine, to_output), _ONE)
        return saturate(out.zero_point + shift_right(unshifted, -output_shift), out.type)

    return map_codes(gated, x, out)
