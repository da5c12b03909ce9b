"""How far roundings move the output of a recurrent op, as one standard deviation per element.

A worst-case bound grows exponentially with the steps even where the layer damps every error. So each value carries
the variance of its error, to first order and with the roundings taken as independent. For floats the unit is ε.
"""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..operand import Operand, reals_of
from ..tensor import Tensor
from . import function

if TYPE_CHECKING:
    from ..tensor import Array

_RANGES = {"NONE": (-math.inf, math.inf), "RELU": (0, math.inf), "RELU6": (0, 6), "RELU_N1_TO_1": (-1, 1)}
_EARLIER_STEPS = 16
_TABLE_ERROR = 2.0**-12
"""Of a 16-bit tanh or logistic function: a table and a series differ by about this much."""


class _Noisy(NamedTuple):
    value: Any
    variance: Any


def _product(x: _Noisy, weights: Operand, rounds: bool) -> _Noisy:
    """Weights of rank 1 are a diagonal. Each partial sum is rounded, and is about as large as the terms or the sum."""
    import numpy as np

    matrix = np.diag(reals_of(weights)) if weights.rank == 1 else reals_of(weights).T
    total = x.value @ matrix
    rounded = (1 + len(matrix) / 8) * (x.value**2 @ matrix**2 + total**2)
    return _Noisy(total, (x.variance + 0 * x.value) @ matrix**2 + rounds * rounded)


def _sum(terms: Sequence[_Noisy], rounds: bool) -> _Noisy:
    return _Noisy(sum(t.value for t in terms), sum(t.variance + rounds * t.value**2 for t in terms))


def _times(a: _Noisy, b: _Noisy) -> _Noisy:
    return _Noisy(a.value * b.value, a.variance * b.value**2 + b.variance * a.value**2)


def _exact(x: Operand | None) -> _Noisy:
    return _Noisy(reals_of(x) if x else 0, 0)


def _activated(x: _Noisy, activation: str, rounds: bool) -> _Noisy:
    """A clamp passes its error on, since the error may carry a value over the clamp's edge."""
    import numpy as np

    if activation in _RANGES:
        return _Noisy(np.clip(x.value, *_RANGES[activation]), x.variance)
    curve = np.tanh(x.value if activation == "TANH" else x.value / 2)
    value, slope = (curve, 1 - curve**2) if activation == "TANH" else ((1 + curve) / 2, (1 - curve**2) / 4)
    return _Noisy(value, x.variance * slope**2 + (1 if rounds else _TABLE_ERROR**2))


def _normalized(x: _Noisy) -> _Noisy:
    gaps = x.value - x.value.mean(-1, keepdims=True)
    spread = (gaps**2).mean(-1, keepdims=True) + 1e-8
    return _Noisy(gaps / spread**0.5, (x.variance + x.variance.mean(-1, keepdims=True)) / spread * (gaps.shape[-1] > 1))


def _stored(x: _Noisy, scale: float | None, clip: float = 0) -> _Noisy:
    """Rounded to a code where there is a scale, and clipped."""
    return _Noisy(x.value.clip(-clip, clip) if clip > 0 else x.value, x.variance + (scale or 0) ** 2 / 12)


def _unrolled(
    step: Callable[[_Noisy, list[_Noisy]], list[_Noisy]],
    x: Operand,
    states: Sequence[Operand],
    time_major: bool,
    backwards: bool = False,
) -> "Array":
    """A state that earlier calls left is taken to have the error that several calls like this one would give it."""
    import numpy as np

    inputs = reals_of(x)[None] if x.rank == 2 else reals_of(x) if time_major else reals_of(x).swapaxes(0, 1)
    starts = [reals_of(state).reshape(inputs.shape[1], -1) for state in states]
    carried = [_Noisy(start, 0) for start in starts]
    with np.errstate(all="ignore"):
        for _ in range(1 + any(start.any() for start in starts) * math.ceil(_EARLIER_STEPS / len(inputs))):
            carried = [_Noisy(start, np.maximum(0 * start, end.variance)) for start, end in zip(starts, carried)]
            variances = []
            for row in inputs[::-1] if backwards else inputs:
                carried = step(_Noisy(row, 0), carried)
                variances.append(carried[0].variance)
    sizes = _steady(np.array(variances[::-1] if backwards else variances))
    return sizes[0] if x.rank == 2 else sizes if time_major else sizes.swapaxes(0, 1)


def _steady(variances: "Array") -> "Array":
    """Deviations, rounded up to quarter octaves so that they do not depend on the last bits of BLAS or libm."""
    import numpy as np

    fraction, exponent = np.frexp(np.sqrt(np.nan_to_num(variances, nan=1e60, posinf=1e60)))
    return np.asarray(np.ldexp(np.ceil(fraction * 8 + 1e-3) / 8 * (fraction > 0), exponent))


@function
def rnn_error(
    x: Operand, operands: Sequence[Operand], activation: str, time_major: bool, backwards: bool = False
) -> "Array":
    weights, recurrent, bias, start = operands

    def step(row: _Noisy, state: list[_Noisy]) -> list[_Noisy]:
        terms = [_product(row, weights, True), _product(state[0], recurrent, True), _exact(bias)]
        return [_activated(_sum(terms, True), activation, True)]

    return _unrolled(step, x, [start], time_major, backwards)


@function
def lstm_error(
    x: Operand,
    gates: Sequence[Sequence[Any]],
    rest: Sequence[Any],
    activation: str,
    clips: Sequence[float],
    time_major: bool,
    backwards: bool = False,
) -> "Array":
    """A gate is its weights, recurrent weights, peephole, bias, norm, and the intermediate before the norm."""
    projection, projection_bias, output_state, cell_state, hidden = rest
    rounds = x.is_float

    def gate(operands: Sequence[Any], row: _Noisy, output: _Noisy, cell: _Noisy, curve: str = "LOGISTIC") -> _Noisy:
        weights, recurrent, peephole, bias, norm, before_norm = operands
        scale = 0 if rounds else before_norm.scale if norm and before_norm else 2.0**-12
        terms = [_product(row, weights, rounds), _product(output, recurrent, rounds), _times(cell, _exact(peephole))]
        total = _sum([_stored(term, scale) for term in terms], rounds)
        if norm:
            # The integer form keeps 10 bits of a normalized value's fraction.
            total = _times(_stored(_normalized(total), 0 if rounds else 2.0**-10), _exact(norm))
        return _activated(_sum([total, _exact(bias)], rounds), curve, rounds)

    def step(row: _Noisy, state: list[_Noisy]) -> list[_Noisy]:
        output, cell = state
        kept = gate(gates[1], row, output, cell)
        admitted = gate(gates[0], row, output, cell) if gates[0][0] else _Noisy(1 - kept.value, kept.variance)
        terms = [_times(kept, cell), _times(admitted, gate(gates[2], row, output, cell, activation))]
        cell = _stored(_sum(terms, rounds), cell_state.scale, clips[0])
        shown = _sum([_times(gate(gates[3], row, output, cell), _activated(cell, activation, rounds))], rounds)
        if not projection:
            return [_stored(shown, output_state.scale), cell]
        projected = _product(_stored(shown, hidden and hidden.scale), projection, rounds)
        return [_stored(_sum([projected, _exact(projection_bias)], rounds), output_state.scale, clips[1]), cell]

    return _unrolled(step, x, [output_state, cell_state], time_major, backwards)


@function
def steps_of_error(deviations: "Array", scale: float) -> int:
    """Four deviations of the worst element, apart from its own last rounding; one step at least."""
    return max(1, math.ceil(4 * math.sqrt(max(0, (float(deviations.max()) / scale) ** 2 - 1 / 12)) - 0.5))


@function
def svdf_error(x: Operand, weights: Operand, time: Operand, bias: Operand | None, state: Operand, rank: int) -> "Array":
    """In floats. A value that an earlier call left is taken to be a sum of terms as large as this call's largest."""
    import numpy as np

    newest = _product(_exact(x), weights, True)
    older = reals_of(state).reshape(x.shape[0], *time.shape)[..., 1:]
    terms = (reals_of(weights) ** 2).sum(-1)[:, None] * x.largest**2
    values = np.concatenate([older, newest.value[..., None]], -1) * reals_of(time)
    of_older = (1 + x.shape[1] / 8) * (older**2 + terms) * older.any()
    inherited = np.concatenate([of_older, newest.variance[..., None]], -1) * reals_of(time) ** 2
    values, inherited = (each.reshape(x.shape[0], -1, rank * time.shape[1]) for each in (values, inherited))
    rounded = (1 + values.shape[-1] / 8) * ((values**2).sum(-1) + values.sum(-1) ** 2 + _exact(bias).value ** 2)
    return _steady(inherited.sum(-1) + rounded)


@function
def side_by_side(left: Operand | None, right: Operand | None) -> Operand | None:
    """Two float operands joined along their last axis, or the first alone."""
    import numpy as np

    if not (left and right):
        return left
    return Operand(Tensor("", "FLOAT32", ()).holding(np.concatenate([reals_of(left), reals_of(right)], -1)))


@function
def merged(directions: Sequence["Array"]) -> "Array":
    import numpy as np

    return np.concatenate(directions, -1)
