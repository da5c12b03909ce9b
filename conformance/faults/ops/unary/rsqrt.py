"""How kernels get RSQRT wrong."""

import math
import struct

from opgold.reference.numbers import f32, saturate
from opgold.reference.tensor import Tensor
from opgold.reference.unary.rsqrt import by_table, real_rsqrt, rsqrt

from ...fault import fault, unaffected


def _estimate(x: float) -> float:
    """1/√x to 12 bits, as a processor's estimate instruction gives it."""
    (bits,) = struct.unpack("<I", struct.pack("<f", real_rsqrt(x)))
    return float(struct.unpack("<f", struct.pack("<I", bits & ~0x7FF))[0])


@fault("RSQRT", mistake="The processor's 12-bit estimate is returned as it is.", fix="Refine it by a Newton step.")
def estimate_unrefined(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(map(_estimate, x.values))


@fault("RSQRT", mistake="A Newton step multiplies 0 by ∞ for the inputs 0 and ∞.", fix="Keep the estimate for those.")
def newton_step_at_the_ends(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(math.nan if value in (0, math.inf) else real_rsqrt(value) for value in x.values)


@fault("RSQRT", mistake="A small constant is added to keep clear of zero.", fix="RSQRT has no epsilon.")
def epsilon_added(x: Tensor) -> Tensor:
    unaffected(not x.is_float)
    return x.with_values(real_rsqrt(f32(value + 1e-12)) for value in x.values)


@fault("RSQRT", mistake="A quantized zero gives zero.", fix="Saturate to the greatest code.")
def zero_gives_zero(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.is_float)
    results = zip(x.values, rsqrt(x, out=out).values)
    return out.like(x.shape, (out.zero_point if code == x.zero_point else result for code, result in results))


@fault(
    "RSQRT", mistake="The multiplier has the input's scale, not its root.", fix="Use 1 / (√input scale × output scale)."
)
def scale_not_rooted(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.is_float)
    steps = (min(real_rsqrt(code - x.zero_point) / (x.scale * out.scale), 2.0**20) for code in x.values)
    return out.like(x.shape, (saturate(out.zero_point + round(step), out.type) for step in steps))


@fault(
    "RSQRT",
    mistake="16-bit codes below 128 are interpolated on a line from the pole, as TFLite's kernel does.",
    fix="Compute them directly, or normalize the input before the table.",
)
def interpolated_from_the_pole(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type != "int16")
    return by_table(x, out)
