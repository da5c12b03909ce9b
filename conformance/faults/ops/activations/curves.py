"""How kernels get the formulas of ELU, GELU, HARD_SWISH, LOGISTIC and TANH wrong."""

import math
from dataclasses import replace

from opgold.reference.activations.elu import real_elu
from opgold.reference.activations.gelu import gelu, real_gelu
from opgold.reference.activations.hard_swish import real_hard_swish
from opgold.reference.activations.sigmoids import logistic, real_logistic, tanh
from opgold.reference.lookup_table import RealFunction, look_up
from opgold.reference.numbers import f32
from opgold.reference.tensor import Quant, Tensor

from ...fault import fault, unaffected

_Q3_12 = Quant((2.0**-12,), (0,))


def _exp32(x: float) -> float:
    """Infinite where float32 overflows."""
    return f32(math.exp(min(x, 100)))


def _on_floats(function: RealFunction, x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(map(function, x.values))


@fault("ELU", mistake="Both branches are computed and blended by a mask, so eˣ overflows.", fix="Select one branch.")
def branches_blended(x: Tensor) -> Tensor:
    return _on_floats(lambda value: real_elu(value) + 0 * _exp32(value), x)


@fault("ELU", mistake="Below −8 the result is taken to be −1.", fix="In float32 it reaches −1 only near −17.")
def saturates_early(x: Tensor) -> Tensor:
    return _on_floats(lambda value: -1 if value < -8 else real_elu(value), x)


@fault("ELU", mistake="It is computed as max(x, eˣ − 1), which is always the latter.", fix="Select by the sign of x.")
def greater_of_both_branches(x: Tensor, *, out: Tensor) -> Tensor:
    return look_up(lambda value: _exp32(value) - 1 if value > 0 else real_elu(value), x, out)


@fault("GELU", mistake="The tanh form is used whatever the option says.", fix="Use erf unless `approximate` is set.")
def always_approximate(x: Tensor, *, approximate: bool, out: Tensor) -> Tensor:
    unaffected(approximate)
    return gelu(x, approximate=True, out=out)


@fault("GELU", mistake="The approximation is x · σ(1.702 x).", fix="TFLite's approximation is the tanh form.")
def sigmoid_approximation(x: Tensor, *, approximate: bool, out: Tensor) -> Tensor:
    unaffected(not approximate)
    return look_up(lambda value: value * real_logistic(1.702 * value), x, out)


@fault("GELU", mistake="The factor ½ comes last, so x · (1 + erf) overflows.", fix="Halve x first.")
def halved_last(x: Tensor, *, approximate: bool) -> Tensor:
    return _on_floats(lambda value: f32(2 * real_gelu(value, approximate)) / 2, x)


@fault("GELU", mistake="Beyond ±3 the result is taken to be that of RELU.", fix="Follow the curve to ±6 at least.")
def tails_cut_off(x: Tensor, *, approximate: bool) -> Tensor:
    return _on_floats(lambda value: max(value, 0) if abs(value) > 3 else real_gelu(value, approximate), x)


@fault("HARD_SWISH", mistake="The gate is Keras's old hard sigmoid, 0.2 x + 0.5.", fix="Its slope is 1/6.")
def gate_slope_one_fifth(x: Tensor, *, out: Tensor) -> Tensor:
    return look_up(lambda value: value * min(max(0.2 * value + 0.5, 0), 1), x, out)


@fault("HARD_SWISH", mistake="The gate has no upper limit.", fix="Use RELU6(x + 3), not RELU(x + 3).")
def gate_unbounded(x: Tensor, *, out: Tensor) -> Tensor:
    return look_up(lambda value: value * max(value + 3, 0) / 6, x, out)


@fault("HARD_SWISH", mistake="A sixth is written as 0.16667.", fix="Give the constant its full precision.")
def sixth_too_short(x: Tensor) -> Tensor:
    return _on_floats(lambda value: real_hard_swish(value) * 6 * 0.16667, x)


@fault("LOGISTIC", mistake="It is computed as eˣ / (1 + eˣ), which is ∞/∞ above 88.", fix="Use 1 / (1 + e⁻ˣ) there.")
def exp_over_one_plus_exp(x: Tensor) -> Tensor:
    return _on_floats(lambda value: math.nan if math.isinf(_exp32(value)) else real_logistic(value), x)


@fault("LOGISTIC", mistake="The input is clamped to ±8.", fix="In float32 the curve flattens only near ±17.")
def input_clamped_at_eight(x: Tensor) -> Tensor:
    return _on_floats(lambda value: real_logistic(min(max(value, -8), 8)), x)


@fault("LOGISTIC", mistake="A 16-bit input is taken to be Q3.12.", fix="Rescale it by its own scale.")
def logistic_input_in_q3_12(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type != "int16")
    return logistic(replace(x, quant=_Q3_12), out=out)


@fault(
    "TANH", mistake="It is computed as (e²ˣ − 1) / (e²ˣ + 1), which is ∞/∞ above 44.", fix="Use e^−2|x| and the sign."
)
def ratio_of_exps(x: Tensor) -> Tensor:
    return _on_floats(lambda value: math.nan if math.isinf(_exp32(2 * value)) else math.tanh(value), x)


@fault("TANH", mistake="Beyond ±5 the result is taken to be ±1.", fix="In float32 it reaches ±1 only near ±9.")
def saturates_at_five(x: Tensor) -> Tensor:
    return _on_floats(lambda value: math.copysign(1, value) if abs(value) > 5 else math.tanh(value), x)


@fault("TANH", mistake="A 16-bit input is taken to be Q3.12.", fix="Rescale it by its own scale.")
def tanh_input_in_q3_12(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type != "int16")
    return tanh(replace(x, quant=_Q3_12), out=out)
