"""How kernels get LEAKY_RELU wrong."""

from dataclasses import replace

from opgold.reference.activations.leaky_relu import leaky_relu
from opgold.reference.numbers import saturate
from opgold.reference.tensor import Quant, Tensor

from ...fault import fault, unaffected


@fault(
    "LEAKY_RELU", mistake="It is computed as max(x, alpha × x), which needs alpha ≤ 1.", fix="Select by the sign of x."
)
def greater_of_both_branches(x: Tensor, *, alpha: float) -> Tensor:
    unaffected(not x.is_float or alpha <= 1)
    return x.with_values(max(value, alpha * value) for value in x.values)


@fault("LEAKY_RELU", mistake="The multiplier for alpha loses its sign.", fix="Negate the product when alpha < 0.")
def alpha_loses_sign(x: Tensor, *, alpha: float, out: Tensor) -> Tensor:
    unaffected(x.is_float or alpha >= 0)
    return leaky_relu(x, alpha=-alpha, out=out)


@fault("LEAKY_RELU", mistake="The branch is chosen by the sign of the code.", fix="Subtract the zero point first.")
def branch_on_raw_code(x: Tensor, *, alpha: float, out: Tensor) -> Tensor:
    unaffected(x.is_float or x.zero_point == 0)
    results = ((code - x.zero_point) * x.scale * (1 if code >= 0 else alpha) for code in x.values)
    return out.like(x.shape, (saturate(out.zero_point + round(real / out.scale), out.type) for real in results))


@fault("LEAKY_RELU", mistake="Only the negative branch is rescaled.", fix="Requantize the positive branch too.")
def positive_branch_not_rescaled(x: Tensor, *, alpha: float, out: Tensor) -> Tensor:
    unaffected(x.is_float)
    unscaled = replace(x, quant=Quant((out.scale,), (x.zero_point,)))
    return leaky_relu(unscaled, alpha=alpha * x.scale / out.scale, out=out)


@fault("LEAKY_RELU", mistake="alpha is held with 8 fraction bits.", fix="Fold alpha into a full-precision multiplier.")
def alpha_in_eight_bits(x: Tensor, *, alpha: float, out: Tensor) -> Tensor:
    unaffected(x.is_float)
    return leaky_relu(x, alpha=round(alpha * 256) / 256, out=out)
