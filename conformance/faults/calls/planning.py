"""Shapes, strides and choices of kernel that outlive a resize."""

import math

import numpy as np
from msgspec.structs import replace

from opgold.spec.loader import load_spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from ..fault import unaffected
from ..graphs.faulty import Habitat
from ..tampering import with_operands, zeroed
from .turn import Turn, Visit, call_fault


def _shapes(visit: Visit) -> list[tuple[int, ...]]:
    return [tensor.shape for tensor in visit.outputs]


def _in_shapes(turn: Turn, shapes: list[tuple[int, ...]]) -> list[Tensor]:
    return [tensor.holding(np.resize(tensor.view(), shape)) for tensor, shape in zip(turn.now.outputs, shapes)]


def _ending_at(tensor: Tensor, count: int) -> Tensor:
    return zeroed(tensor, np.arange(tensor.size).reshape(tensor.shape) >= count)


def _paired(turn: Turn) -> list[tuple[Tensor, Tensor, Tensor]]:
    """The operands of an op that broadcasts them."""
    operands = [*turn.operands("data")]
    unaffected(len(operands) < 2 or load_spec(turn.now.case.op).work)
    for call, visit in enumerate((turn.now, turn.first)):
        unaffected([np.broadcast_shapes(*(each[call].shape for each in operands))] != _shapes(visit))
    return operands


@call_fault()
def output_not_resized(turn: Turn) -> list[Tensor]:
    """The outputs keep the shapes of the first call."""
    return _in_shapes(turn, _shapes(turn.first))


@call_fault()
def output_never_shrinks(turn: Turn) -> list[Tensor]:
    """An output is resized only where it needs more memory."""
    pairs = zip(turn.now.outputs, turn.last.outputs)
    return _in_shapes(turn, [(now if now.size > last.size else last).shape for now, last in pairs])


@call_fault()
def resize_to_the_declared_shape_skipped(turn: Turn) -> list[Tensor]:
    """A new shape is compared with the model's, not with the last call's, so the way back is taken for no change."""
    unaffected(_shapes(turn.now) != _shapes(turn.first))
    return _in_shapes(turn, _shapes(turn.last))


@call_fault()
def element_count_kept(turn: Turn) -> list[Tensor]:
    """An output that has grown gets only as many elements as in the first call."""
    return [_ending_at(now, first.size) for now, first in zip(turn.now.outputs, turn.first.outputs)]


@call_fault()
def plan_kept_at_an_equal_count(turn: Turn) -> list[Tensor]:
    """The plan is made anew only where an operand's count of elements changes."""
    operands = [*turn.operands("data")]
    unaffected(any(now.size != last.size for now, _, last in operands))
    turned = [replace(now, shape=last.shape) for now, _, last in operands if now.shape != last.shape]
    unaffected(not turned)
    return with_operands(turn.now.case, *turned)


@call_fault()
def strides_kept(turn: Turn) -> list[Tensor]:
    """The first operand is walked by the strides of the first call."""
    now, first, _ = next(turn.operands("data"))
    unaffected(now.shape[1:] == first.shape[1:])
    places = sum(at * math.prod(first.shape[axis + 1 :]) for axis, at in enumerate(np.indices(now.shape, sparse=True)))
    return with_operands(turn.now.case, now.holding(now.view().take(places, mode="wrap")))


@call_fault()
def padding_kept(turn: Turn) -> list[Tensor]:
    """A convolution pads as much ahead of the image as it did in the first call."""
    case, spec = turn.now.case, load_spec(turn.now.case.op)
    unaffected("overhangs" not in spec.let or not [*turn.operands("weights")])
    needed, before = ([max(n, 0) for n in Scope(spec, each)["overhangs"]] for each in (case, turn.first.case))
    unaffected([n // 2 for n in needed] == [n // 2 for n in before])
    (x, *_), (right,) = next(turn.operands("data")), turn.now.outputs
    margins = [(0, 0), *((old // 2, new) for old, new in zip(before, needed)), (0, 0)]
    padded = np.pad(x.view(), margins, constant_values=x.quant.zero_points[0] if x.quant else 0)
    (wide,) = with_operands(replace(case, attrs=case.attrs | {"padding": "VALID"}), x.holding(padded))
    return [right.holding(wide.view()[tuple(map(slice, right.shape))])]


@call_fault()
def start_of_a_broadcast_missed(turn: Turn) -> list[Tensor]:
    """Operands that had one shape in the first call are still read side by side, past the end of the shorter."""
    operands, (shape,) = _paired(turn), _shapes(turn.now)
    unaffected(len({first.shape for _, first, _ in operands}) > 1)
    short = [now for now, *_ in operands if now.shape != shape]
    unaffected(not short)
    return with_operands(turn.now.case, *(_ending_at(t.holding(np.resize(t.view(), shape)), t.size) for t in short))


@call_fault()
def end_of_a_broadcast_missed(turn: Turn) -> list[Tensor]:
    """An operand keeps a stride of 0 along each axis on which it was broadcast in the first call."""
    (shape,), stuck = _shapes(turn.first), []
    for now, first, _ in _paired(turn):
        whole = shape[len(shape) - len(first.shape) :]
        kept = now.view()[tuple(slice(1 if own < length else None) for own, length in zip(first.shape, whole))]
        stuck += [now.holding(np.broadcast_to(kept, now.shape))] if kept.shape != now.shape else []
    unaffected(not stuck)
    return with_operands(turn.now.case, *stuck)


@call_fault(Habitat(ordinary=False))
def shape_folded_at_load(turn: Turn) -> list[Tensor]:
    """SHAPE is taken for a constant, though its operand can be resized."""
    unaffected(turn.now.case.op != "SHAPE")
    return turn.first.outputs
