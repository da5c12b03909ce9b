"""Faults in how any recurrent op keeps its state, and walks through time."""

from collections.abc import Callable, Sequence
from typing import Any

from opgold.reference.recurrent.bidirectional import bidirectional_lstm, bidirectional_rnn
from opgold.reference.recurrent.lstm import lstm
from opgold.reference.recurrent.rnn import rnn
from opgold.reference.recurrent.sequence import chunks
from opgold.reference.recurrent.svdf import svdf
from opgold.reference.registry import Kernel, call
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

LSTMS = ("LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM")
RNNS = ("RNN", "UNIDIRECTIONAL_SEQUENCE_RNN")
_SEQUENCES = (LSTMS[1], RNNS[1])
BIDIRECTIONAL = ("BIDIRECTIONAL_SEQUENCE_LSTM", "BIDIRECTIONAL_SEQUENCE_RNN")
RECURRENT = (*LSTMS, *RNNS, *BIDIRECTIONAL, "SVDF")


def kind_of(operands: Sequence[Any], offered: dict[str, Any]) -> tuple[Kernel, Sequence[int]]:
    """The op's reference function, and the positions of its states."""
    if "merge_outputs" in offered:
        return (bidirectional_lstm, range(35, 39)) if "cell_clip" in offered else (bidirectional_rnn, (4, 8))
    return (lstm, (18, 19)) if len(operands) > 5 else (svdf if "rank" in offered else rnn, (4,))


def _on_states(operands: Sequence[Any], offered: dict[str, Any], change: Callable[[Tensor], Tensor]) -> list[Tensor]:
    kernel, states = kind_of(operands, offered)
    return call(kernel, [change(t) if at in states else t for at, t in enumerate(operands)], offered)


def at_rest(state: Tensor) -> Tensor:
    return state.with_values([state.zero_point] * state.size)


@fault(
    *RECURRENT, mistake="The state is cleared at the start of each call.", fix="Clear it only when the model is loaded."
)
def state_forgotten(*operands: Any, **offered: Any) -> list[Tensor]:
    return _on_states(operands, offered, at_rest)


@fault(*RECURRENT, mistake="Every batch starts from the first batch's state.", fix="Offset the state by the batch.")
def state_of_first_batch(*operands: Any, **offered: Any) -> list[Tensor]:
    def first(state: Tensor) -> Tensor:
        return state.with_values(chunks(state.values, state.shape[0])[0] * state.shape[0])

    return _on_states(operands, offered, first)


@fault(
    *RECURRENT, mistake="The state is saved four values at a time, and the rest is lost.", fix="Save the remainder too."
)
def state_tail_of_4(*operands: Any, **offered: Any) -> list[Tensor]:
    def whole_vectors(state: Tensor) -> Tensor:
        kept = state.size - state.size % 4 or state.size
        return state.with_values(state.values[:kept] + at_rest(state).values[kept:])

    return _on_states(operands, offered, whole_vectors)


@fault(*RECURRENT, mistake="Only the first call writes the state back.", fix="Write it after every call.")
def state_saved_once(*operands: Any, **offered: Any) -> list[Tensor]:
    kernel, positions = kind_of(operands, offered)
    results, states = call(kernel, operands, offered), [operands[at] for at in positions]
    return (
        results
        if states == [*map(at_rest, states)]
        else [*results[: 2 - offered.get("merge_outputs", True)], *states][: len(results)]
    )


@fault(
    *LSTMS, *RNNS, mistake="The recurrent weights are read transposed.", fix="A row belongs to the unit that it feeds."
)
def recurrent_weights_transposed(*operands: Any, **offered: Any) -> list[Tensor]:
    def transposed(weights: Tensor) -> Tensor:
        rows = weights.shape[0]
        return weights.with_values(value for row in range(rows) for value in weights.values[row::rows])

    kernel = kind_of(operands, offered)[0]
    positions = range(5, 9) if kernel is lstm else (2,)
    return call(kernel, [transposed(t) if t and at in positions else t for at, t in enumerate(operands)], offered)


@fault(*_SEQUENCES, mistake="Every step sees the state from before the call.", fix="Update the state after each step.")
def state_stale_within_call(*operands: Any, **offered: Any) -> list[Tensor]:
    x = operands[0]
    unaffected(offered["time_major"] or len(offered["outs"]) > 1)

    def repeated(state: Tensor) -> Tensor:
        rows = [row * x.shape[1] for row in chunks(state.values, x.shape[0])]
        return state.like((x.shape[0] * x.shape[1], state.shape[-1]), (value for row in rows for value in row))

    apart = [x.like((x.shape[0] * x.shape[1], 1, x.shape[2]), x.values), *operands[1:]]
    (output,) = _on_states(apart, offered, repeated)
    return [output.like((*x.shape[:2], output.shape[2]), output.values)]


@fault(
    *_SEQUENCES,
    mistake="A batch goes on from the state in which the one before it ended.",
    fix="Keep a state per batch.",
)
def batches_as_one_sequence(*operands: Any, **offered: Any) -> list[Tensor]:
    x = operands[0]
    unaffected(offered["time_major"] or len(offered["outs"]) > 1)

    def first(state: Tensor) -> Tensor:
        return state.like((1, state.size // x.shape[0]), chunks(state.values, x.shape[0])[0])

    (output,) = _on_states([x.like((1, x.shape[0] * x.shape[1], x.shape[2]), x.values), *operands[1:]], offered, first)
    return [output.like((*x.shape[:2], output.shape[2]), output.values)]
