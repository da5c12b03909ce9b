"""A layer's data and quantization as training and calibration give them, for a suite's `fill` and `outputs`.

They read the suite's `source`, `calibration` and `grain`: see spec/suites/fragments/calibrated.yaml.
"""

import math

from msgspec.structs import replace

from opgold.spec.fill import ALL, Fill
from opgold.spec.functions.basic import f32
from opgold.spec.operand import Operand, real_values
from opgold.spec.tensor import Array, Quant, Tensor

from ..drawing import Fit
from ..layer_drawing import Filling, LayerDrawing
from . import draw
from .choices import log_real
from .values import subject

_HALF_REACH = 1023
"""Whole numbers up to here are exact in half precision."""
_HALF_SUM = 1800
"""Of the 2,048 steps that half precision can count, what the terms of a sum may take. The bias has the rest."""
_FLOAT_SUM = 15 << 20
_LEAST_REACH = 3
_AFTER_RELU = ALL * 6 // 10


def _reach(d: LayerDrawing, terms: int, factors: int) -> int:
    """How large whole numbers may be, for `terms` products of `factors` of them to sum exactly in any order."""
    room = _HALF_SUM if d["grain"] == "whole" else _FLOAT_SUM
    return min(max(int((room / terms) ** (1 / factors)), _LEAST_REACH), _HALF_REACH)


def _thinned(d: LayerDrawing, terms: int, typical_term: float) -> int:
    """Where even the least numbers would outgrow half precision, most of them are zero."""
    return int(ALL * min(1, 0.8 * _HALF_SUM / (terms * typical_term))) if d["grain"] == "whole" else ALL


@draw
def activations(
    d: LayerDrawing, terms: int = 1, weighted: bool = False, span: float | None = None, like: Operand | None = None
) -> Filling:
    """What an earlier layer hands on. The op sums `terms` of them, each times a weight if `weighted`.

    `span` is about the largest real number. `like` is an operand whose quantization it must share, as does an operand
    that has a `quant` of its own.
    """
    tensor, source = subject(d), d["source"]
    element, rectified = tensor.element, source in ("relu", "relu6")
    span = span or (6 if source == "relu6" else log_real(d, 2, 12))
    kept = _AFTER_RELU if rectified else ALL
    if element.epsilon:
        reach = _reach(d, terms, 1 + weighted)
        kept = kept if weighted else min(kept, _thinned(d, terms, _LEAST_REACH / 1.5))
        low, high = (0, reach) if rectified else (-reach, 0) if source == "negative" else (-reach, reach)
        return Filling(None, Fill(d.fill_seed(), low, high, kept=kept, exponent=round(math.log2(span / reach))))
    if element.bits > 16 or element.family != "int":
        return Filling(None, Fill(d.fill_seed(), max(int(element.low), -30_000), min(int(element.high), 30_000)))
    quant = (like.quant if like else tensor.quant) or _calibrated_input(d, source, span)
    zero_point = quant.zero_points[0]
    low = zero_point if rectified and zero_point < element.high else element.low
    high = zero_point if source == "negative" and zero_point > element.low else element.high
    return Filling(quant, Fill(d.fill_seed(), low, high, kept=kept))


def _calibrated_input(d: LayerDrawing, source: str, span: float) -> Quant:
    element = subject(d).element
    middle, codes = (element.low + element.high + 1) // 2, element.high - element.low
    if element.bits != 8 or source == "symmetric":
        return Quant((f32(span / (element.high - middle)),), (middle,))
    if source == "linear":
        return Quant((f32(2 * span / codes),), (middle + d.between(1, 60) * d.pick([-1, 1]),))
    return Quant((f32(span / codes),), (element.high if source == "negative" else element.low,))


@draw
def trained(
    d: LayerDrawing, x: str, terms: int, spread: float = 3, axis: int | None = None, zero_point: int | None = None
) -> Filling:
    """Weights for sums of `terms` products with the operand named x, with a standard deviation near `spread`.

    With `axis`, there is a scale per channel. Signed weights are symmetric, unless a `zero_point` is given.
    """
    element = subject(d).element
    typical = spread / math.sqrt(terms) / (_root_mean_square(d.tensor(x)) or 1)
    if element.epsilon:
        reach, kept = _reach(d, terms, 2), _thinned(d, terms, _LEAST_REACH)
        exponent = round(math.log2(typical / (reach * math.sqrt(kept / ALL / 3))))
        return Filling(None, Fill(d.fill_seed(), -reach, reach, kept=kept, exponent=exponent))
    if zero_point is None:
        zero_point = 0 if element.low else 128 + d.pick([0, d.between(-40, 40)], [1, 3])
    # TFLite's scheme leaves out the least code, so that the range is symmetric.
    fill = Fill(d.fill_seed(), element.low + 1, element.high, "peaked" if d.chance(0.3) else "uniform")
    scale = typical * log_real(d, 0.8, 1.25) * math.sqrt(3) / ((element.high - element.low) / 2)
    return Filling(Quant((f32(scale),), (zero_point,), axis or 0), replace(fill, per_channel=axis is not None))


def _root_mean_square(x: Tensor) -> float:
    sample = real_values(x.holding(x.view().ravel()[:4096]))
    return math.sqrt(math.fsum(sample * sample) / len(sample))


@draw
def offsets(d: LayerDrawing, x: str, weights: str, spread: float = 3) -> Filling:
    """A bias as large as the sums of the operands of those names, in the sums' own steps."""
    first, second = (d.fillings[d.tensor(name).name] for name in (x, weights))
    if first.quant and second.quant:
        reach = min(math.ceil(spread / (first.quant.scales[0] * second.quant.scales[0])), 1 << 29)
        return Filling(
            None, Fill(d.fill_seed(), -reach, reach, scale_of=(d.operand_position(x), d.operand_position(weights)))
        )
    exponent = first.fill.exponent + second.fill.exponent
    reach = max(math.ceil(math.ldexp(spread, -exponent)), _LEAST_REACH)
    # Past what half precision holds, the bias takes coarser steps.
    coarser = max(0, reach.bit_length() - _HALF_REACH.bit_length())
    reach = min(reach, 2048 - _HALF_SUM) if d["grain"] == "whole" else reach >> coarser
    return Filling(None, Fill(d.fill_seed(), -reach, reach, exponent=exponent + coarser * (d["grain"] != "whole")))


@draw
def calibrated(d: LayerDrawing, symmetric: bool = False) -> Fit | None:
    """An output's quantization from the range of its real values, which always takes in zero."""
    element, calibration = subject(d).element, d["calibration"]
    if element.family != "int" or element.bits > 16:
        return None
    stretch = log_real(d, *{"tight": (1.001, 1.05), "clipped": (0.5, 0.7), "loose": (1.3, 1.8)}[calibration])
    middle, codes = (element.low + element.high + 1) // 2, element.high - element.low

    def settle(reals: Array) -> Quant:
        # To four digits, so that no library's last bit decides a stored scale.
        least, most = (float(f"{end:.4g}") for end in (reals.min(initial=0), reals.max(initial=0)))
        if calibration == "loose":
            margin = (most - least) * (stretch - 1) / 2
            least, most = least - margin, most + margin
        elif calibration == "clipped" or (least, most) != (0, 6):
            least, most = least * stretch, most * stretch
        if symmetric or element.bits > 8:
            return Quant((f32((max(-least, most) or 1) / (element.high - middle)),), (middle,))
        scale = (most - least or 1) / codes
        return Quant((f32(scale),), (element.low + round(-least / scale),))

    return Fit(settle)
