"""An LSTM's operands, by what they do."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..tensor import Tensor
from .sequence import Row, for_data


class Gate(NamedTuple):
    weights: Tensor
    recurrent: Tensor
    peephole: Tensor | None
    bias: Tensor
    norm: Tensor | None
    before_norm: Tensor | None
    """Only its scale matters: that of the integer sum which is normalized."""


class Layer(NamedTuple):
    x: Tensor
    input_gate: Gate | None
    """Without one, it is 1 − the forget gate."""
    forget_gate: Gate
    cell_gate: Gate
    output_gate: Gate
    projection: Tensor | None
    projection_bias: Tensor | None
    output_state: Tensor
    cell_state: Tensor
    hidden: Tensor | None
    """Only its quantization matters: that of the output before any projection."""
    activation: str
    cell_clip: float
    proj_clip: float


class Arithmetic(NamedTuple):
    """The three parts of a step, in floats or in integers."""

    gate: Callable[[Layer, Gate, Row, Row, Row], Row]
    new_cell: Callable[[Layer, Row, Row | None, Row, Row], Row]
    new_output: Callable[[Layer, Row, Row], Row]


def layer_of(operands: Sequence[Any], activation: str, cell_clip: float, proj_clip: float) -> Layer:
    """From TFLite's 24 inputs and 5 intermediates."""
    operands = [for_data(operands[0], operand) for operand in operands]
    peepholes = (operands[9], operands[10], None, operands[11])
    parts = zip(operands[1:5], operands[5:9], peepholes, operands[12:16], operands[20:24], operands[24:28])
    first, forget, cell, output = (Gate(*part) for part in parts)
    projection, bias, output_state, cell_state = operands[16:20]
    return Layer(
        operands[0], first if operands[1] else None, forget, cell, output, projection, bias,
        output_state, cell_state, operands[28], activation, cell_clip, proj_clip,
    )  # fmt: skip


def clipped(row: Row, limit: float, centre: int = 0) -> Row:
    """A limit of 0 is none."""
    return [min(max(value, centre - limit), centre + limit) for value in row] if limit > 0 else row
