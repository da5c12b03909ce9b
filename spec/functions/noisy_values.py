"""Values that carry the variance of their error, to first order and with all errors taken as independent."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ..operand import Operand, reals_of
from ..tensor import Array
from .hybrid_inputs import HALF_STEPS

_RANGES = {"NONE": (-math.inf, math.inf), "RELU": (0, math.inf), "RELU6": (0, 6), "RELU_N1_TO_1": (-1, 1)}
_TABLE_ERROR = 2.0**-12
"""Of a 16-bit tanh or logistic function: a table and a series differ by about this much."""
_REACH = 3
"""Deviations by which a quantized value may have moved, where that changes a scale or a slope."""
_HOPELESS = 1e60
"""A variance that judges nothing, and whose root float32 still holds."""
_COMMON_SHARE = 1 / 24
"""Equal values share one error. With this much of that error's square, 8 deviations are 1.6 times the error."""


class Noisy(NamedTuple):
    value: Any
    variance: Any


class Deviations(NamedTuple):
    rounding: Array
    quantizing: Any
    """Those from quantizing at run time, or None."""
    kept: Sequence[Any]
    """The variances of each state after the call."""


class Matrix:
    """Weights, ready to multiply rows. Several, such as those of an LSTM's gates, lie along a first axis."""

    def __init__(self, *weights: Operand) -> None:
        import numpy as np

        self.is_diagonal = weights[0].rank == 1
        each = [np.diag(reals_of(one)) if self.is_diagonal else reals_of(one).T for one in weights]
        self.values = np.stack(each)
        self.squares = self.values**2

    @cached_property
    def sums(self) -> Any:
        return self.values.sum(-2, keepdims=True)

    @cached_property
    def sizes(self) -> Any:
        return abs(self.values).sum(-2, keepdims=True)

    @cached_property
    def gain(self) -> float:
        """The size of a sum over inputs of size 1."""
        return math.sqrt(self.squares.sum(-2).mean())


class Floats:
    """Every result is rounded. The unit is ε."""

    rounding: Any = 1
    """What a rounding adds, for a value of 1."""
    curve_error: Any = 1

    def product(self, x: Noisy, weights: Matrix) -> Noisy:
        """Each partial sum is rounded, and is about as large as the terms or the sum."""
        total = x.value @ weights.values
        rounding = self.rounding * (1 + x.value.shape[-1] / 8)
        return Noisy(total, (x.variance + rounding * x.value**2) @ weights.squares + rounding * total**2)

    def fed_earlier(self, rows: Array, weights: Matrix, state_size: float) -> Noisy:
        """The product of an op's input, with the error of an earlier call's input, which is not known."""
        return self.product(Noisy(rows, 0), weights)

    def sum(self, *terms: Noisy) -> Noisy:
        squares = sum(term.value**2 for term in terms)
        return Noisy(sum(term.value for term in terms), sum(term.variance for term in terms) + self.rounding * squares)

    def accumulated(self, kept: Noisy, added: Noisy) -> Noisy:
        return self.sum(kept, added)

    def times(self, a: Noisy, b: Noisy) -> Noisy:
        return Noisy(a.value * b.value, a.variance * b.value**2 + b.variance * a.value**2)

    def activated(self, x: Noisy, activation: str) -> Noisy:
        """A clamp passes its error on, since the error may carry a value over the clamp's edge."""
        import numpy as np

        if activation in _RANGES:
            return Noisy(x.value.clip(*_RANGES[activation]), x.variance)
        if activation == "TANH":
            return Noisy(np.tanh(x.value), x.variance * (1 - np.tanh(self._steepest(x)) ** 2) ** 2 + self.curve_error)
        slope = (1 - np.tanh(self._steepest(x) / 2) ** 2) / 4
        return Noisy((1 + np.tanh(x.value / 2)) / 2, x.variance * slope**2 + self.curve_error)

    def _steepest(self, x: Noisy) -> Any:
        return x.value

    def stored(self, x: Noisy, scale: Any, clip: float = 0) -> Noisy:
        """Clipped, and rounded to a code of that scale where the layer has codes."""
        return Noisy(x.value.clip(-clip, clip), x.variance) if clip > 0 else x

    def deviations(self, variances: Array, kept: Sequence[Any]) -> Deviations:
        return Deviations(_steady(variances), None, kept)


class Codes(Floats):
    """Only what is stored as a code is rounded."""

    rounding, curve_error = 0, _TABLE_ERROR**2

    def stored(self, x: Noisy, scale: Any, clip: float = 0) -> Noisy:
        return super().stored(Noisy(x.value, x.variance + scale**2 / 12), scale, clip)


class Hybrid(Floats):
    """As floats, and each row is quantized before a product. A variance has those two causes along its first axis."""

    def __init__(self) -> None:
        import numpy as np

        # Values have axes for step, gate, batch and unit.
        self.rounding, self._quantizing = np.eye(2).reshape(2, 2, 1, 1, 1, 1)
        self.curve_error = self.rounding

    def product(self, x: Noisy, weights: Matrix) -> Noisy:
        """Every grid has 0, and in a row of one sign its peak: no value moves by more than its distance from those."""
        import numpy as np

        if weights.is_diagonal:
            return super().product(x, weights)
        moved, sizes = _REACH * self._moved(x), abs(x.value)
        above, below = ((moved + side).max(-1, keepdims=True, initial=0) for side in (x.value, -x.value))
        peaks, opposite = np.maximum(above, below), np.minimum(above, below)
        half_steps = peaks / HALF_STEPS * (x.value.shape[-1] > 1)
        errors = np.minimum(half_steps, np.minimum(sizes, peaks - sizes + opposite) + moved)
        variances = np.minimum(errors**2, half_steps**2 / 3)
        return self._quantized(x, weights, peaks, errors.max(-1, keepdims=True), variances)

    def fed_earlier(self, rows: Array, weights: Matrix, state_size: float) -> Noisy:
        """It is taken to be as large as this one, and at least large enough for sums of 1 or of the state's size."""
        peak = max(abs(rows).max(), 2 * max(state_size, 1) / (weights.gain or math.inf))
        half_step = peak / HALF_STEPS * (rows.shape[-1] > 1)
        return self._quantized(Noisy(rows, 0), weights, peak, half_step, half_step**2 / 3)

    def _quantized(self, x: Noisy, weights: Matrix, peaks: Any, half_steps: Any, variances: Any) -> Noisy:
        total = super().product(Noisy(x.value, x.variance + self._quantizing * variances), weights)
        # A zero point that is taken out in floats leaves the rounding of a sum in which each input is the greatest.
        further = _COMMON_SHARE * (half_steps * weights.sums) ** 2 + (2.0**-23 * peaks * weights.sizes) ** 2
        return Noisy(total.value, total.variance + self._quantizing * further)

    def accumulated(self, kept: Noisy, added: Noisy) -> Noisy:
        """A steady input is quantized alike at each step, so a cell adds up the errors themselves."""
        total = self.sum(kept, added)
        return Noisy(total.value, total.variance + self._quantizing * 2 * (kept.variance * added.variance) ** 0.5)

    def times(self, a: Noisy, b: Noisy) -> Noisy:
        """Errors of a step's size are not small beside a factor near 0."""
        total = super().times(a, b)
        return Noisy(total.value, total.variance + self._quantizing * a.variance * b.variance)

    def _steepest(self, x: Noisy) -> Any:
        return (abs(x.value) - _REACH * self._moved(x)).clip(0)

    def _moved(self, x: Noisy) -> Any:
        return (self._quantizing * x.variance)[1] ** 0.5

    def deviations(self, variances: Array, kept: Sequence[Any]) -> Deviations:
        rounding, quantizing = variances.clip(0, _HOPELESS)
        return Deviations(_steady(rounding), _steady(quantizing), kept)


def noise_of(x: Operand, weights: Sequence[Operand]) -> Floats:
    return Codes() if not x.is_float else Floats() if all(each.is_float for each in weights) else Hybrid()


def normalized(x: Noisy) -> Noisy:
    gaps = x.value - x.value.mean(-1, keepdims=True)
    spread = (gaps**2).mean(-1, keepdims=True) + 1e-8
    return Noisy(gaps / spread**0.5, (x.variance + x.variance.mean(-1, keepdims=True)) / spread * (gaps.shape[-1] > 1))


def _steady(variances: Array) -> Array:
    """Deviations, rounded up to quarter octaves so that they do not depend on the last bits of BLAS or libm."""
    import numpy as np

    fraction, exponent = np.frexp(np.sqrt(np.nan_to_num(variances, nan=_HOPELESS, posinf=_HOPELESS)))
    return np.asarray(np.ldexp(np.ceil(fraction * 8 + 1e-3) / 8 * (fraction > 0), exponent))
