"""Operands, and what is worked out from them, that are not read again."""

from collections.abc import Iterable

import numpy as np

from opgold.spec.tensor import Tensor

from ..fault import unaffected
from ..graphs.faulty import Habitat
from ..tampering import with_operands
from .turn import Turn, call_fault

_FED_AT_RUN_TIME = Habitat(ordinary=False)


def _as_at_first(turn: Turn, operands: Iterable[tuple[Tensor, Tensor, Tensor]]) -> list[Tensor]:
    kept = [first for now, first, _ in operands if first.shape == now.shape and first.data != now.data]
    unaffected(not kept)
    return with_operands(turn.now.case, *kept)


@call_fault()
def input_bound_once(turn: Turn) -> list[Tensor]:
    """The address of the first operand is taken once, and later data is never seen."""
    return _as_at_first(turn, [*turn.operands("data")][:1])


@call_fault()
def second_operand_packed_once(turn: Turn) -> list[Tensor]:
    """A run-time operand after the first is packed as if it were a constant."""
    return _as_at_first(turn, [*turn.operands("data")][1:])


@call_fault(_FED_AT_RUN_TIME)
def run_time_weights_packed_once(turn: Turn) -> list[Tensor]:
    """Weights that are fed or computed are packed in the first call only."""
    return _as_at_first(turn, turn.operands("weights"))


@call_fault(_FED_AT_RUN_TIME)
def run_time_bias_packed_once(turn: Turn) -> list[Tensor]:
    """A bias that is fed or computed is packed in the first call only."""
    return _as_at_first(turn, turn.operands("bias"))


@call_fault(_FED_AT_RUN_TIME)
def run_time_parameters_read_once(turn: Turn) -> list[Tensor]:
    """Indices, axes or sizes that are fed or computed are read in the first call only."""
    return _as_at_first(turn, turn.operands("parameter", "index"))


@call_fault(Habitat(("int8",), ordinary=False))
def weight_sums_kept(turn: Turn) -> list[Tensor]:
    """The sums of run-time weights, which take the input's zero point out, are those of the first call."""
    (x, *_), (weights, first, _), (bias, *_) = [next(turn.operands(part)) for part in ("data", "weights", "bias")]
    unaffected(not x.quant or weights.shape != first.shape or weights.data == first.data)
    assert x.quant
    change = weights.view().astype(np.int64) - first.view()
    by_channel = change.reshape(bias.size, -1) if len(change) == bias.size else change.reshape(-1, bias.size).T
    return with_operands(turn.now.case, bias.holding(bias.view() + x.quant.zero_points[0] * by_channel.sum(axis=1)))


@call_fault()
def node_skipped_for_one_unchanged_input(turn: Turn) -> list[Tensor]:
    """A node is not run again if one of its inputs is as in the last call, though another is not."""
    unaffected(not any(now.name in turn.fed and now == last for now, _, last in turn.operands("data")))
    return turn.last.outputs
