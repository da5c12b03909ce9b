"""How kernels get the clamping ops wrong."""

import math
from collections.abc import Callable

from opgold.reference.activations.relu import clamp, code_of, rescale_between
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

_LIMITS = {"RELU": (0.0, math.inf), "RELU6": (0.0, 6.0), "RELU_0_TO_1": (0.0, 1.0), "RELU_N1_TO_1": (-1.0, 1.0)}


def _register(op: str, low: float, high: float) -> None:
    def where(applies: bool, *, mistake: str, fix: str) -> Callable[[Callable[..., Tensor]], object]:
        return fault(*([op] if applies else []), mistake=mistake, fix=fix)

    @fault(op, mistake="The limits are turned into codes without the zero point.", fix="Add the output's zero point.")
    def limits_without_zero_point(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.is_float)
        return rescale_between(x, code_of(low, out) - out.zero_point, code_of(high, out) - out.zero_point, out)

    @fault(
        op,
        mistake="The limits are turned into codes with the input's quantization, and applied to output codes.",
        fix="Use the output's scale and zero point.",
    )
    def limits_from_input_quantization(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.is_float)
        return rescale_between(x, code_of(low, x), code_of(high, x), out)

    @fault(
        op,
        mistake="Codes are clamped and copied, as if input and output had one quantization.",
        fix="Requantize by input scale / output scale, then clamp.",
    )
    def codes_copied(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.is_float)
        return out.like(x.shape, clamp(x, low, high, x).values)

    @fault(
        op,
        mistake="The lower limit is left to the type's saturation, as if the output's range began there.",
        fix="Clamp at the lower limit's code.",
    )
    def lower_limit_left_to_saturation(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.is_float)
        return clamp(x, -math.inf, high, out)

    @where(
        math.isfinite(high),
        mistake="The upper limit is left to the type's saturation, as if the output's range ended there.",
        fix="Clamp at the upper limit's code.",
    )
    def upper_limit_left_to_saturation(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.is_float)
        return clamp(x, low, math.inf, out)

    @where(
        math.isfinite(high),
        mistake="The upper limit's code is stored in the element type, and wraps when it lies past the type's end.",
        fix="Clamp the limit to the type's range first.",
    )
    def upper_limit_wraps(x: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.is_float)
        return rescale_between(x, code_of(low, out), wrap(int(code_of(high, out)), out.type), out)

    @where(
        math.isfinite(high),
        mistake="The float clamp is a difference of two ReLUs, which cancels for large inputs.",
        fix="Use min and max.",
    )
    def difference_of_relus(x: Tensor) -> Tensor:
        unaffected(not x.is_float)
        return x.with_values(low + (max(value - low, 0) - max(value - high, 0)) for value in x.values)


for _op, (_low, _high) in _LIMITS.items():
    _register(_op, _low, _high)


@fault("RELU", mistake="x is multiplied by the mask x > 0, so −∞ gives NaN.", fix="Select, or use max.")
def multiplied_by_mask(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(value * (value > 0) for value in x.values)


@fault("RELU_N1_TO_1", mistake="The lower limit is 0, as in the other ReLUs.", fix="Clamp at −1.")
def lower_limit_zero(x: Tensor, *, out: Tensor) -> Tensor:
    return clamp(x, 0.0, 1.0, out)
