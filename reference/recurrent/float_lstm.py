"""The parts of an LSTM's step in real numbers."""

import math

from ..numbers import sum_in_order
from .lstm_layer import Arithmetic, Gate, Layer, clipped
from .sequence import Row, activated, dot

VARIANCE_FLOOR = 1e-8


def _logistic(value: float) -> float:
    return (1 + math.tanh(value / 2)) / 2


def _normalized(row: Row) -> Row:
    mean = sum_in_order(row) / len(row)
    gaps = [value - mean for value in row]
    deviation = math.sqrt(dot(gaps, gaps) / len(row) + VARIANCE_FLOOR)
    return [gap / deviation for gap in gaps]


def gate(layer: Layer, own: Gate, x: Row, output: Row, cell: Row) -> Row:
    if own.recurrent.rank == 1:
        fed_back = [weight * value for weight, value in zip(own.recurrent.values, output)]
    else:
        fed_back = [dot(row, output) for row in own.recurrent.rows()]
    sums = [dot(row, x) + back for row, back in zip(own.weights.rows(), fed_back)]
    if own.peephole:
        sums = [total + weight * value for total, weight, value in zip(sums, own.peephole.values, cell)]
    if own.norm:
        sums = [value * weight for value, weight in zip(_normalized(sums), own.norm.values)]
    sums = [total + bias for total, bias in zip(sums, own.bias.values)]
    return [activated(total, layer.activation) if own is layer.cell_gate else _logistic(total) for total in sums]


def new_cell(layer: Layer, cell: Row, admitted: Row | None, kept: Row, candidate: Row) -> Row:
    admitted = admitted or [1 - share for share in kept]
    return clipped([f * c + i * g for f, c, i, g in zip(kept, cell, admitted, candidate)], layer.cell_clip)


def new_output(layer: Layer, cell: Row, shown: Row) -> Row:
    hidden = [share * activated(value, layer.activation) for share, value in zip(shown, cell)]
    if not layer.projection:
        return hidden
    biases = layer.projection_bias.values if layer.projection_bias else [0] * layer.projection.shape[0]
    return clipped([dot(row, hidden) + bias for row, bias in zip(layer.projection.rows(), biases)], layer.proj_clip)


IN_FLOATS = Arithmetic(gate, new_cell, new_output)
