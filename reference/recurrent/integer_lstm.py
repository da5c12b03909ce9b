"""The parts of an LSTM's step with 8-bit data and weights, and 16-bit gates and cells.

A gate is Q3.12 before its activation and Q0.15 after it. The cell's scale is a power of two.
"""

import math

from ..fixed_functions import inverse_sqrt
from ..fixed_point import Multiplier, multiplier_of, requantize, shift_right
from ..numbers import divide_towards_zero, f32, saturate
from ..tensor import Tensor
from .gate_functions import ONE, logistic, tanh
from .lstm_layer import Arithmetic, Gate, Layer, clipped
from .sequence import Row, centred, dot

_GATE_SCALE = 2.0**-12


def _cell_exponent(layer: Layer) -> int:
    return round(math.log2(layer.cell_state.scale))


def _ratio(first: float, second: float, target: float) -> Multiplier:
    return multiplier_of(f32(f32(first * second) / target))


def _accumulated(sums: Row, terms: Row, multiplier: Multiplier) -> Row:
    return [saturate(total + requantize(term, multiplier), "int16") for total, term in zip(sums, terms)]


def _normalized(sums: Row, norm: Tensor, bias: Tensor) -> Row:
    """The mean and the normalized values have 10 bits of fraction."""
    mean = divide_towards_zero(sum(sums) << 10, len(sums))
    variance = (dot(sums, sums) * ((1 << 20) // len(sums)) - mean * mean) >> 20
    inverse = inverse_sqrt(variance if variance >= 1 else int(f32(10_000 * norm.scale)))
    normal = [requantize((total << 10) - mean, inverse) for total in sums]
    weighted = [shift_right(n * weight + offset, 10) for n, weight, offset in zip(normal, norm.values, bias.values)]
    return _accumulated([0] * len(sums), weighted, multiplier_of(norm.scale / _GATE_SCALE))


def gate(layer: Layer, own: Gate, x: Row, output: Row, cell: Row) -> Row:
    """Each product is rescaled and saturated by itself. A layer norm adds the bias after it."""
    scale = own.before_norm.scale if own.norm and own.before_norm else _GATE_SCALE
    x, output, zeros = centred(x, layer.x), centred(output, layer.output_state), [0] * len(cell)
    fed = [dot(row, x) + bias for row, bias in zip(own.weights.rows(), zeros if own.norm else own.bias.values)]
    sums = _accumulated(zeros, fed, _ratio(own.weights.scale, layer.x.scale, scale))
    fed_back = [dot(row, output) for row in own.recurrent.rows()]
    sums = _accumulated(sums, fed_back, _ratio(own.recurrent.scale, layer.output_state.scale, scale))
    if own.peephole:
        peeped = [weight * value for weight, value in zip(own.peephole.values, cell)]
        sums = _accumulated(sums, peeped, _ratio(own.peephole.scale, 2.0 ** _cell_exponent(layer), scale))
    if own.norm:
        sums = _normalized(sums, own.norm, own.bias)
    return [tanh(total) if own is layer.cell_gate else logistic(total) for total in sums]


def new_cell(layer: Layer, cell: Row, admitted: Row | None, kept: Row, candidate: Row) -> Row:
    admitted, shift = admitted or [ONE - share for share in kept], 30 + _cell_exponent(layer)
    sums = [shift_right(f * c, 15) + shift_right(i * g, shift) for f, c, i, g in zip(kept, cell, admitted, candidate)]
    limit = int(min(f32(layer.cell_clip / layer.cell_state.scale), ONE))
    return clipped([saturate(total, "int16") for total in sums], limit)


def projection_limit(layer: Layer) -> int:
    """In steps from the zero point. It stops one short of the far end of int8."""
    return int(min(f32(layer.proj_clip / layer.output_state.scale), 127 + abs(layer.output_state.zero_point)))


def new_output(layer: Layer, cell: Row, shown: Row) -> Row:
    hidden, state, bits = layer.hidden or layer.output_state, layer.output_state, 15 + _cell_exponent(layer)
    to_hidden = multiplier_of(f32(2.0**-30 / hidden.scale))
    steps = [requantize(share * tanh(value, bits), to_hidden) for share, value in zip(shown, cell)]
    if not layer.projection:
        return [saturate(step + hidden.zero_point, "int8") for step in steps]
    # Before a projection, TFLite gives this zero point the other sign. That only moves where the codes saturate.
    steps = [saturate(step - hidden.zero_point, "int8") + hidden.zero_point for step in steps]
    biases = layer.projection_bias.values if layer.projection_bias else [0] * layer.projection.shape[0]
    sums = [dot(row, steps) + bias for row, bias in zip(layer.projection.rows(), biases)]
    to_output = _ratio(layer.projection.scale, hidden.scale, state.scale)
    codes = [saturate(requantize(total, to_output) + state.zero_point, "int8") for total in sums]
    return clipped(codes, projection_limit(layer), state.zero_point)


IN_INTEGERS = Arithmetic(gate, new_cell, new_output)
