"""Long short-term memory: gates decide what a cell keeps, admits and shows."""

from collections.abc import Sequence
from functools import partial

from ..fixed_point import is_micro
from ..registry import op
from ..tensor import Tensor
from .float_lstm import IN_FLOATS
from .integer_lstm import IN_INTEGERS
from .lstm_layer import Arithmetic, Layer, layer_of
from .micro_lstm import AS_MICRO, is_plain
from .sequence import Row, unroll


def arithmetic_of(layer: Layer) -> Arithmetic:
    if layer.x.is_float:
        return IN_FLOATS
    return AS_MICRO if is_micro() and is_plain(layer) else IN_INTEGERS


def step(layer: Layer, parts: Arithmetic, x: Row, state: list[Row]) -> list[Row]:
    """The output gate's peephole sees the new cell, and the others the old one."""
    output, cell = state
    admitted = parts.gate(layer, layer.input_gate, x, output, cell) if layer.input_gate else None
    kept = parts.gate(layer, layer.forget_gate, x, output, cell)
    cell = parts.new_cell(layer, cell, admitted, kept, parts.gate(layer, layer.cell_gate, x, output, cell))
    return [parts.new_output(layer, cell, parts.gate(layer, layer.output_gate, x, output, cell)), cell]


def run_layer(layer: Layer, parts: Arithmetic, time_major: bool, out: Tensor, backwards: bool = False) -> list[Tensor]:
    states = (layer.output_state, layer.cell_state)
    return unroll(partial(step, layer, parts), layer.x, states, time_major, out, backwards)


@op("LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM")
def lstm(
    *operands: Tensor | None,
    fused_activation_function: str,
    cell_clip: float,
    proj_clip: float,
    outs: Sequence[Tensor],
    time_major: bool = False,
) -> list[Tensor]:
    layer = layer_of(operands, fused_activation_function, cell_clip, proj_clip)
    return run_layer(layer, arithmetic_of(layer), time_major, outs[0])[: len(outs)]
