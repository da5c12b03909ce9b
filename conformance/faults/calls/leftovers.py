"""Memory that a call leaves behind, and the next takes for what it once was."""

from collections.abc import Callable

import numpy as np

from opgold.spec.tensor import Array, Tensor

from ..fault import unaffected
from ..graphs.faulty import BINARY, IN_PLACE, LAYERS, Habitat, zeros
from ..tampering import with_operands
from .turn import Turn, call_fault

_SUMS = LAYERS | {"CONV_3D", "TRANSPOSE_CONV", "CONV_3D_TRANSPOSE", "BATCH_MATMUL", "AVERAGE_POOL_2D", "MEAN", "SUM"}
_SUMS |= {"ADD_N", "SCATTER_ND", "SEGMENT_SUM", "UNSORTED_SEGMENT_SUM"}
_FOLDS: dict[str, Callable[[Array, Array], Array]] = {
    **dict.fromkeys(_SUMS, np.add),
    **dict.fromkeys(["MAX_POOL_2D", "REDUCE_MAX", "REDUCE_ANY", "UNSORTED_SEGMENT_MAX"], np.maximum),
    **dict.fromkeys(["REDUCE_MIN", "REDUCE_ALL", "UNSORTED_SEGMENT_MIN"], np.minimum),
    **dict.fromkeys(["REDUCE_PROD", "UNSORTED_SEGMENT_PROD"], np.multiply),
}
_FILLING = {"PAD", "PADV2", "SPACE_TO_BATCH_ND", "SCATTER_ND", "SPARSE_TO_DENSE", "MATRIX_DIAG", "DILATE", "ONE_HOT"}


def _left_behind(turn: Turn) -> Array:
    """What the first output's memory holds from the last call."""
    return np.resize(turn.last.outputs[0].view(), turn.now.outputs[0].shape)


def _overwritten(turn: Turn, chosen: Callable[[Tensor, Tensor], bool]) -> list[Tensor]:
    """With the last call's result in place of the first operand that is chosen, by what it is and last was."""
    result = turn.last.outputs[0]
    fitting = (now for now, _, last in turn.operands("data") if now.shape == result.shape and chosen(now, last))
    return with_operands(turn.now.case, next(fitting).holding(result.view()))


@call_fault()
def scratch_not_cleared(turn: Turn) -> list[Tensor]:
    """A sum, a product or an extreme goes on from where the last call left it."""
    unaffected(turn.now.case.op not in _FOLDS)
    (right,) = turn.now.outputs
    zero = right.quant.zero_points[0] if right.quant else 0
    now, before = (values.astype(np.float64) - zero for values in (right.view(), _left_behind(turn)))
    folded = _FOLDS[turn.now.case.op](now, before) + zero
    return [right.holding(folded.clip(right.element.low, right.element.high))]


@call_fault()
def background_written_once(turn: Turn) -> list[Tensor]:
    """What no operand's element reaches, such as a border, is filled in the first call only."""
    unaffected(turn.now.case.op not in _FILLING)
    (right,), (x, *_) = turn.now.outputs, next(turn.operands("data"))
    low, high = (with_operands(turn.now.case, x.holding(np.full(x.shape, mark)))[0].view() for mark in (0, 1))
    return [right.holding(np.where(low == high, _left_behind(turn), right.view()))]


@call_fault()
def constant_clobbered(turn: Turn) -> list[Tensor]:
    """A binary op writes its result over a constant operand."""
    unaffected(turn.now.case.op not in BINARY)
    return _overwritten(turn, lambda now, last: now.constant)


@call_fault()
def input_clobbered(turn: Turn) -> list[Tensor]:
    """An elementwise op writes over an input, and a feed that has not changed is not copied in again."""
    unaffected(turn.now.case.op not in IN_PLACE)
    return _overwritten(turn, lambda now, last: now.name in turn.fed and now == last)


@call_fault(Habitat(ordinary=False))
def folded_constant_left_in_the_arena(turn: Turn) -> list[Tensor]:
    """A node of constants is run once, and the memory of its result is lent to other tensors."""
    unaffected(not turn.is_folded)
    return [*map(zeros, turn.now.outputs)]


@call_fault(Habitat(ordinary=False))
def folded_constant_lost_in_a_resize(turn: Turn) -> list[Tensor]:
    """A node of constants is run once, and its result is not moved when the memory is planned anew."""
    unaffected(not turn.is_resized)
    return folded_constant_left_in_the_arena(turn)
