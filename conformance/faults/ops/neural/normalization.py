"""How kernels get L2_NORMALIZATION and LOCAL_RESPONSE_NORMALIZATION wrong."""

import math
from collections.abc import Callable

from opgold.reference.neural.l2_normalization import LEAST_NORM, l2_normalization
from opgold.reference.neural.local_response_normalization import local_response_normalization, normalize
from opgold.reference.numbers import saturate
from opgold.reference.rows import by_rows
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

_L2 = "L2_NORMALIZATION"
_LRN = "LOCAL_RESPONSE_NORMALIZATION"


def _divided_by(norm_of: Callable[[float], float], x: Tensor, out: Tensor) -> Tensor:
    """`norm_of` takes the row's sum of squares."""

    def of_row(row: list[float]) -> list[float]:
        steps = [value - x.zero_point for value in row]
        norm = norm_of(sum(step * step for step in steps))
        if x.is_float:
            return [step / norm if norm else math.nan for step in steps]
        return [saturate(out.zero_point + round(128 * step / (norm or 1)), out.type) for step in steps]

    return by_rows(of_row, x, out)


@fault(_L2, mistake="A row of zeros is divided by zero.", fix="Divide by max(norm, 1e-6).")
def no_least_norm(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return _divided_by(math.sqrt, x, out)


@fault(_L2, mistake="The limit of 1e-6 is put on the sum of squares.", fix="Put it on the root, or use 1e-12.")
def least_norm_before_root(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return _divided_by(lambda total: math.sqrt(max(total, LEAST_NORM)), x, out)


@fault(_L2, mistake="1e-6 is added to the norm.", fix="It is a lower limit: take the maximum.")
def least_norm_added(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return _divided_by(lambda total: math.sqrt(total) + LEAST_NORM, x, out)


@fault(_L2, mistake="The quantized sum of squares is kept in 16 bits.", fix="Use 32 bits.")
def squares_in_16_bits(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.is_float)
    return _divided_by(lambda total: math.sqrt(total % 65536), x, out)


@fault(_L2, mistake="The quantized norm is a whole number.", fix="Keep the root's fraction.")
def integer_root(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.is_float)
    return _divided_by(lambda total: math.isqrt(int(total)), x, out)


@fault(_L2, mistake="All axes but the first are normalized together.", fix="Normalize along the last axis alone.")
def flattened_from_axis_one(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.rank < 3)
    return out.like(x.shape, l2_normalization(x.like([x.shape[0], math.prod(x.shape[1:])], x.values), out=out).values)


@fault(
    _LRN,
    mistake="The window leaves out channel c + radius, as TFLite's reference kernel does.",
    fix="Include both ends: it has 2 × radius + 1 channels.",
)
def window_end_excluded(x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    return by_rows(lambda row: normalize(row, radius, radius - 1, bias, alpha, beta), x, x)


@fault(_LRN, mistake="radius is taken for the window's whole size.", fix="It reaches that far to each side.")
def radius_as_size(x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    return local_response_normalization(x, radius=radius // 2, bias=bias, alpha=alpha, beta=beta)


@fault(_LRN, mistake="alpha is divided by the window's size, as in Caffe and ONNX.", fix="Use alpha as it is.")
def alpha_per_channel(x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    return local_response_normalization(x, radius=radius, bias=bias, alpha=alpha / (2 * radius + 1), beta=beta)


@fault(_LRN, mistake="The window runs on into the neighbouring pixels.", fix="Cut it at the first and last channel.")
def window_crosses_pixels(x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    return x.with_values(normalize(x.values, radius, radius, bias, alpha, beta))


@fault(_LRN, mistake="The fast path for beta = 0.75 is taken for any beta but ½ and 1.", fix="Fall back on pow.")
def beta_three_quarters_assumed(x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    unaffected(beta in (0.5, 0.75, 1))
    return local_response_normalization(x, radius=radius, bias=bias, alpha=alpha, beta=0.75)
