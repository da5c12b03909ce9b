"""Inputs for ops that TFLite serves from a table, which it fills in float32 with the platform's libm.

An entry that lies almost on a rounding edge depends on that libm's last bit. `steady` keeps such entries out of the
drawn cases, so that the exact profile holds on every platform.
"""

import math
from collections.abc import Callable

import numpy as np

from opgold.spec.expression import Rejected
from opgold.spec.tensor import Array, Quant, Tensor

from ..drawing import Drawing
from . import draw
from .quantization import fitted, quantization
from .values import subject

_DOUBT = 4 * 2.0**-23
"""Two ULP for libm, and two for the float32 steps around it."""
_SEGMENTS = 512

_CURVES: dict[str, Callable[[Array], Array]] = {
    "elu": lambda x: np.where(x < 0, np.expm1(np.minimum(x, 0)), x),
    "gelu": lambda x: x / 2 * np.vectorize(math.erfc)(-x / math.sqrt(2)),
    "gelu_tanh": lambda x: x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))),
    "logistic": lambda x: (1 + np.tanh(x / 2)) / 2,
    "tanh": np.tanh,
}


@draw
def quantization_for(d: Drawing, kind: str, low: float | None = None, high: float | None = None) -> Quant | None:
    """`quantization`, outside an operand."""
    d.subject = Tensor("", kind.upper(), ())
    return quantization(d, low, high)


@draw
def covering(d: Drawing, curve: str, kind: str, source: Quant | None) -> Quant | None:
    """`fitted`, to the curve over all of the input's codes, so that it is known before the values are."""
    d.subject = Tensor("", kind.upper(), ())
    fit, element = fitted(d), d.subject.element
    if not (fit and source):
        return None
    codes = np.linspace(element.low, element.high, 256)
    return fit.settle(_CURVES[curve]((codes - source.zero_points[0]) * source.scales[0]))


def _sampled(curve: str, reals: Array, per_unit: float) -> tuple[Array, Array]:
    """The curve in output steps, and how far float32 may be from that."""
    reals = reals.astype(np.float64)
    results = _CURVES[curve](reals)
    # GELU's factor 1 + tanh cancels, and ELU calls no libm above zero.
    size = np.abs(reals) if curve.startswith("gelu") else np.abs(results) * (reals < 0 if curve == "elu" else 1)
    return results * per_unit, _DOUBT * size * per_unit


def _on_edge(steps: Array, doubt: Array) -> Array:
    return np.asarray(np.abs(steps % 1 - 0.5) < doubt)


def _unsteady_segments(curve: str, scale: float, output_scale: float) -> Array:
    """A segment reads two entries, and each entry rounds the curve at its start and middle, and the chord's middle."""
    first, last = np.float32(-32768 * scale), np.float32(32767 * scale)
    width = (last - first) / np.float32(_SEGMENTS)
    starts = first + np.arange(_SEGMENTS + 2, dtype=np.float32) * width
    starts[_SEGMENTS] = last
    per_unit = 65536 / (65535 * output_scale)
    steps, doubt = _sampled(curve, starts, per_unit)
    entries = (
        _on_edge(steps, doubt)[:-1]
        | _on_edge((np.round(steps[:-1]) + steps[1:]) / 2, doubt[1:])
        | _on_edge(*_sampled(curve, starts[:-1] + width / 2, per_unit))
    )
    return np.asarray(entries[:-1] | entries[1:])


@draw
def steady(d: Drawing, codes: Array, curve: str, output: Quant | None) -> Array:
    """The codes, with any that would read a doubtful entry moved to the next entry that is beyond doubt."""
    tensor = subject(d)
    if not (tensor.quant and output):
        return codes
    scale, low = tensor.quant.scales[0], int(tensor.element.low)
    if tensor.element.bits == 8:
        reals = (np.arange(low, low + 256) - tensor.quant.zero_points[0]) * scale
        unsteady = _on_edge(*_sampled(curve, reals.astype(np.float32), 1 / output.scales[0]))
    else:
        unsteady = _unsteady_segments(curve, scale, output.scales[0])
    good = np.flatnonzero(~unsteady)
    if not len(good):
        raise Rejected
    codes_per_entry = (1 << tensor.element.bits) // len(unsteady)
    entry, along = np.divmod(codes.astype(np.int64) - low, codes_per_entry)
    moved = good[np.minimum(np.searchsorted(good, entry), len(good) - 1)]
    return np.asarray(low + moved * codes_per_entry + along, codes.dtype)
