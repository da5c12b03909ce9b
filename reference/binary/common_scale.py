"""Brings two quantized operands to one scale, so that their codes can be added or subtracted."""

from ..fixed_point import multiplier_of, requantize
from ..tensor import Tensor


def on_common_scale(x: Tensor, y: Tensor, extra_bits: int) -> tuple[Tensor, Tensor, float]:
    """Both operands as multiples of one step, and that step.

    The step is twice the larger scale, which keeps both multipliers below 1, refined by `extra_bits`.
    """
    coarse = 2 * max(x.scale, y.scale)

    def in_steps(operand: Tensor) -> Tensor:
        multiplier, zero_point = multiplier_of(operand.scale / coarse), operand.zero_point
        steps = {code: requantize(code - zero_point << extra_bits, multiplier) for code in set(operand.values)}
        return Tensor("int32", operand.shape, [steps[code] for code in operand.values])

    return in_steps(x), in_steps(y), coarse / (1 << extra_bits)
