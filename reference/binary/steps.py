"""Between a tensor's elements and the numbers that arithmetic works on."""

from ..activation import activate
from ..fixed_point import multiplier_of, requantize
from ..tensor import Tensor


def centred(x: Tensor) -> Tensor:
    """Each code's distance from the zero point."""
    zero_point = x.zero_point
    return Tensor("int32", x.shape, [code - zero_point for code in x.values])


def rescaled(result: Tensor, factor: float) -> Tensor:
    multiplier = multiplier_of(factor)
    return result.with_values(requantize(value, multiplier) for value in result.values)


def finished(result: Tensor, activation: str = "NONE") -> Tensor:
    """Adds the zero point, if there is one, and clamps to the activation's range."""
    zero_point = result.zero_point
    values = [steps + zero_point for steps in result.values] if zero_point else result.values
    return result.with_values(activate(values, activation, result))
