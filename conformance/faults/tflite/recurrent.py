"""What TFLite computes for the recurrent ops."""

from collections.abc import Sequence
from typing import Any

from opgold.reference.recurrent.integer_lstm import IN_INTEGERS, new_output, projection_limit
from opgold.reference.recurrent.lstm import run_layer
from opgold.reference.recurrent.lstm_layer import Layer, clipped, layer_of
from opgold.reference.recurrent.sequence import Row
from opgold.reference.tensor import Tensor

from ..fault import ARBITRARY, instead, unaffected

_LSTMS = ("LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM")


@instead(*_LSTMS, "BIDIRECTIONAL_SEQUENCE_LSTM", "SVDF")
def stale_scratch(*operands: Tensor | None, outs: Sequence[Tensor]) -> list[Tensor]:
    """Memory that is unwritten, or not the tensor's own, enters the state, and from there every output."""
    return [out.with_values([ARBITRARY] * out.size) for out in outs]


@instead("BIDIRECTIONAL_SEQUENCE_RNN")
def other_rows_quantized(x: Tensor, weights: Tensor, *others: Tensor | None, outs: Sequence[Tensor]) -> list[Tensor]:
    """The case's bound on quantizing holds for the right rows only, so no other answer can be told by it."""
    unaffected(weights.is_float)
    return stale_scratch(outs=outs)


@instead(*_LSTMS)
def clip_without_zero_point(*operands: Tensor | None, **offered: Any) -> Tensor:
    def around_zero(layer: Layer, cell: Row, shown: Row) -> Row:
        return clipped(new_output(layer._replace(proj_clip=0), cell, shown), min(projection_limit(layer), 127))

    layer = layer_of(operands, "TANH", offered["cell_clip"], offered["proj_clip"])
    parts = IN_INTEGERS._replace(new_output=around_zero)
    return run_layer(layer, parts, offered.get("time_major", False), offered["out"])[0]
