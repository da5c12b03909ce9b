"""TFLite Micro's integer LSTM, which is put together from its FULLY_CONNECTED, LOGISTIC, TANH and MUL."""

import math

from ..activations.sigmoids import logistic_at, tanh_at
from ..fixed_point import multiplier_of, requantize
from ..numbers import saturate
from ..tensor import Tensor
from .lstm_layer import Arithmetic, Gate, Layer, clipped
from .sequence import Row, centred, dot

_GATE_SCALE = 2.0**-12
_SHARE_SCALE = 2.0**-15
_POSITIONS_PER_STEP = 3
"""In the table of LOGISTIC and TANH, for a step of a gate."""


def is_plain(layer: Layer) -> bool:
    """It has no other kind."""
    return bool(layer.input_gate) and not (layer.projection or layer.forget_gate.peephole or layer.forget_gate.norm)


def _rescaled(terms: Row, real: float) -> Row:
    multiplier = multiplier_of(real)
    return [saturate(requantize(term, multiplier), "int16") for term in terms]


def _dense(codes: Row, source: Tensor, weights: Tensor, biases: Row) -> Row:
    sums = [dot(row, centred(codes, source)) + bias for row, bias in zip(weights.rows(), biases)]
    return _rescaled(sums, source.scale * weights.scale / _GATE_SCALE)


def _added(first: Row, second: Row) -> Row:
    return [saturate(a + b, "int16") for a, b in zip(first, second)]


def gate(layer: Layer, own: Gate, x: Row, output: Row, cell: Row) -> Row:
    fed = _dense(x, layer.x, own.weights, own.bias.values)
    sums = _added(fed, _dense(output, layer.output_state, own.recurrent, [0] * len(cell)))
    return [(tanh_at if own is layer.cell_gate else logistic_at)(total * _POSITIONS_PER_STEP) for total in sums]


def new_cell(layer: Layer, cell: Row, admitted: Row | None, kept: Row, candidate: Row) -> Row:
    scale = layer.cell_state.scale
    old = _rescaled([share * value for share, value in zip(kept, cell)], _SHARE_SCALE)
    new = _rescaled([share * value for share, value in zip(admitted or (), candidate)], _SHARE_SCALE**2 / scale)
    return clipped(_added(old, new), int(min(layer.cell_clip / scale, 32767)))


def new_output(layer: Layer, cell: Row, shown: Row) -> Row:
    state, shift = layer.output_state, round(math.log2(layer.cell_state.scale / _GATE_SCALE))
    positions = (math.floor(math.ldexp(value * _POSITIONS_PER_STEP, shift) + 0.5) for value in cell)
    products = [share * tanh_at(position) for share, position in zip(shown, positions)]
    return [
        saturate(step + state.zero_point, state.type) for step in _rescaled(products, _SHARE_SCALE**2 / state.scale)
    ]


AS_MICRO = Arithmetic(gate, new_cell, new_output)
