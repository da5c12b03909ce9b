"""Two recurrent layers over one sequence, of which the second runs from its end.

An auxiliary input with weights adds to what both read. Without weights, it is the input of the second layer.
"""

from collections.abc import Sequence
from typing import Any

from ..registry import op
from ..tensor import Tensor
from .float_lstm import IN_FLOATS
from .lstm import run_layer
from .lstm_layer import layer_of
from .rnn import rnn_step
from .sequence import for_data, unroll


def _side_by_side(left: Tensor, right: Tensor | None) -> Tensor:
    if not right:
        return left
    values = (value for first, second in zip(left.rows(), right.rows()) for value in (*first, *second))
    return left.like((*left.shape[:-1], left.shape[-1] + right.shape[-1]), values)


def _sequence(x: Tensor, aux: Tensor | None, aux_weights: Tensor | None, backwards: bool) -> Tensor:
    return _side_by_side(x, aux) if aux_weights else aux if aux and backwards else x


def _joined(forward: list[Tensor], backward: list[Tensor], merge: bool) -> list[Tensor]:
    outputs = [_side_by_side(forward[0], backward[0])] if merge else [forward[0], backward[0]]
    return [*outputs, *forward[1:], *backward[1:]]


@op("BIDIRECTIONAL_SEQUENCE_RNN")
def bidirectional_rnn(
    *operands: Any, fused_activation_function: str, time_major: bool, merge_outputs: bool, outs: Sequence[Tensor]
) -> list[Tensor]:
    def run(own: Sequence[Tensor], aux_weights: Tensor | None, backwards: bool) -> list[Tensor]:
        weights, recurrent, bias, state = own
        step = rnn_step(_side_by_side(weights, aux_weights), recurrent, bias, fused_activation_function)
        x = _sequence(operands[0], operands[9], aux_weights, backwards)
        return unroll(step, x, [state], time_major, outs[0], backwards)

    operands = tuple(for_data(operands[0], operand) for operand in operands)
    forward, backward = run(operands[1:5], operands[10], False), run(operands[5:9], operands[11], True)
    return _joined(forward, backward, merge_outputs)[: len(outs)]


@op("BIDIRECTIONAL_SEQUENCE_LSTM")
def bidirectional_lstm(
    *operands: Any,
    fused_activation_function: str,
    cell_clip: float,
    proj_clip: float,
    time_major: bool,
    merge_outputs: bool,
    outs: Sequence[Tensor],
) -> list[Tensor]:
    def run(own: Sequence[Any], aux_weights: Sequence[Tensor | None], backwards: bool) -> list[Tensor]:
        x = _sequence(operands[0], operands[39], aux_weights[1], backwards)
        weights = [matrix and _side_by_side(matrix, aux) for matrix, aux in zip(own[:4], aux_weights)]
        # It has no layer norms and no intermediates.
        layer = layer_of([x, *weights, *own[4:], *[None] * 9], fused_activation_function, cell_clip, proj_clip)
        return run_layer(layer, IN_FLOATS, time_major, outs[0], backwards)

    operands = tuple(for_data(operands[0], operand) for operand in operands)
    forward = run((*operands[1:18], *operands[35:37]), operands[40:44], False)
    backward = run((*operands[18:35], *operands[37:39]), operands[44:48], True)
    return _joined(forward, backward, merge_outputs)[: len(outs)]
