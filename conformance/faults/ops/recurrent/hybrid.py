"""Faults of recurrent ops with float data and quantized weights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from opgold.reference.recurrent.sequence import Row, chunks
from opgold.reference.registry import call
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected
from ..neural.run_time_grid import Grid, Reading, read_rows
from .state import BIDIRECTIONAL, LSTMS, RECURRENT, RNNS, kind_of


def _codes(operands: Sequence[Any]) -> dict[int, Tensor]:
    """The quantized weights of a hybrid layer, by position."""
    codes = {at: tensor for at, tensor in enumerate(operands) if tensor and tensor.quant}
    unaffected(not (operands[0].is_float and codes))
    return codes


def _run(operands: Sequence[Any], offered: dict[str, Any], changed: dict[int, Tensor]) -> list[Tensor]:
    return call(kind_of(operands, offered)[0], [changed.get(at, t) for at, t in enumerate(operands)], offered)


def _with_input_read(
    operands: Sequence[Any], offered: dict[str, Any], reading: Reading, *, symmetric: bool = False
) -> list[Tensor]:
    _codes(operands)
    x = operands[0]
    return _run(operands, offered, {0: x.with_values(read_rows(x.rows(), reading, symmetric=symmetric))})


def _with_state_read(operands: Sequence[Any], offered: dict[str, Any], reading: Reading) -> list[Tensor]:
    """Step by step. The last output is the first state, and nothing but the recurrent product reads it."""
    _codes(operands)
    x, positions, outs = operands[0], kind_of(operands, offered)[1], offered["outs"]
    states, batches = [operands[at] for at in positions], operands[positions[0]].shape[0]
    rows, by_time, outputs = x.rows(), offered.get("time_major"), dict[int, Row]()
    steps = len(rows) // batches
    for step in range(steps):
        places = [step * batches + batch if by_time else batch * steps + step for batch in range(batches)]
        fed = x.like((batches, x.shape[-1]), (value for at in places for value in rows[at]))
        states[0] = states[0].with_values(read_rows(states[0].rows(), reading, symmetric=False))
        changed = {0: fed, **dict(zip(positions, states))}
        output, *states = _run(operands, offered | {"outs": [outs[0], *states]}, changed)
        outputs.update(zip(places, output.rows()))
    whole = outs[0].like((*x.shape[:-1], len(outputs[0])), (value for at in sorted(outputs) for value in outputs[at]))
    return [whole, *states][: len(outs)]


def _zero_point_kept(value: float, grids: Sequence[Grid], at: int) -> float:
    return value + grids[at].zero_point * grids[at].scale


def _one_step_up(value: float, grids: Sequence[Grid], at: int) -> float:
    """A row of zeros has no grid, and is skipped."""
    return value if grids[at] == Grid(1, 0) else value + grids[at].scale


def _on_the_first_scale(value: float, grids: Sequence[Grid], at: int) -> float:
    return value / grids[at].scale * grids[0].scale


@fault(*RECURRENT, mistake="The input's run-time zero point stays in the sums.", fix="Subtract it × each row's sum.")
def input_zero_point_not_taken_out(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_input_read(operands, offered, _zero_point_kept)


@fault(*RECURRENT, mistake="The input's run-time zero point is off by one.", fix="Use one for codes and sums.")
def input_zero_point_off_by_one(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_input_read(operands, offered, _one_step_up)


@fault(*RECURRENT, mistake="Every row is scaled back by the first one's scale.", fix="Keep a scale for each.")
def input_scale_of_the_first_row(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_input_read(operands, offered, _on_the_first_scale, symmetric=True)


@fault(*RECURRENT, mistake="The input is scaled to ±128, and 128 saturates.", fix="The greatest size is 127 steps.")
def input_scaled_to_128(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_input_read(
        operands, offered, lambda x, grids, at: min(x, 127 * 127 / 128 * grids[at].scale), symmetric=True
    )


@fault(*RECURRENT, mistake="A row of zeros gets a scale of 0, and 0 / 0 follows.", fix="Give it any scale.")
def input_of_zeros_divided_by_zero(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_input_read(operands, offered, lambda x, grids, at: float("nan") if grids[at] == Grid(1, 0) else x)


@fault(
    *RECURRENT,
    mistake="The product is skipped for every batch where the first one's row is all zero.",
    fix="Test all the rows that the product takes.",
)
def zero_test_of_the_first_batch(*operands: Any, **offered: Any) -> list[Tensor]:
    _codes(operands)
    x = operands[0]
    unaffected(x.rank == 3 and not offered["time_major"])
    steps = chunks(x.values, x.shape[0] if x.rank == 3 else 1)
    kept = (value if any(step[: x.shape[-1]]) else 0.0 for step in steps for value in step)
    return _run(operands, offered, {0: x.with_values(kept)})


@fault(*LSTMS, *RNNS, mistake="The state's run-time zero point stays in the sums.", fix="Sum the recurrent rows too.")
def state_zero_point_not_taken_out(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_state_read(operands, offered, _zero_point_kept)


@fault(*LSTMS, *RNNS, mistake="The state's run-time zero point is off by one.", fix="Use one for codes and sums.")
def state_zero_point_off_by_one(*operands: Any, **offered: Any) -> list[Tensor]:
    unaffected(operands[kind_of(operands, offered)[1][0]].shape[-1] == 1)
    return _with_state_read(operands, offered, _one_step_up)


@fault(*LSTMS, *RNNS, mistake="Every batch's state is scaled back by the first one's scale.", fix="Keep one for each.")
def state_scale_of_the_first_batch(*operands: Any, **offered: Any) -> list[Tensor]:
    return _with_state_read(operands, offered, _on_the_first_scale)


@fault(*RECURRENT, mistake="Every matrix of a hybrid layer has the first one's scale.", fix="Read each one's own.")
def hybrid_scales_shared(*operands: Any, **offered: Any) -> list[Tensor]:
    codes = _codes(operands)
    return _run(operands, offered, {at: replace(t, quant=codes[min(codes)].quant) for at, t in codes.items()})


@fault(*LSTMS, BIDIRECTIONAL[0], mistake="A peephole's codes are used without its scale.", fix="Dequantize them.")
def peepholes_not_dequantized(*operands: Any, **offered: Any) -> list[Tensor]:
    vectors = {at: replace(t, quant=None) for at, t in _codes(operands).items() if t.rank == 1}
    unaffected(not vectors)
    return _run(operands, offered, vectors)
