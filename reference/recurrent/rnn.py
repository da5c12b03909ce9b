"""The plain recurrent layer: state = activation(weights · input + recurrent weights · state + bias)."""

from collections.abc import Sequence

from ..registry import op
from ..tensor import Tensor
from .sequence import Row, Step, activated, dot, for_data, unroll


def rnn_step(weights: Tensor, recurrent: Tensor, bias: Tensor, activation: str) -> Step:
    units = list(zip(weights.rows(), recurrent.rows(), bias.values))

    def step(x: Row, state: list[Row]) -> list[Row]:
        return [[activated(dot(row, x) + dot(back, state[0]) + offset, activation) for row, back, offset in units]]

    return step


@op("RNN", "UNIDIRECTIONAL_SEQUENCE_RNN")
def rnn(
    x: Tensor,
    weights: Tensor,
    recurrent: Tensor,
    bias: Tensor,
    state: Tensor,
    *,
    fused_activation_function: str,
    outs: Sequence[Tensor],
    time_major: bool = False,
) -> list[Tensor]:
    step = rnn_step(for_data(x, weights), for_data(x, recurrent), bias, fused_activation_function)
    return unroll(step, x, [state], time_major, outs[0])[: len(outs)]
