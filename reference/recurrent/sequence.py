"""What the recurrent ops share: the walk through time, and their activations.

Their functions return the outputs, and then the new value of each state operand if `outs` has room for those.
"""

import math
from collections.abc import Callable, Sequence
from operator import mul
from typing import Any, TypeAlias, TypeVar, cast

from ..activation import REAL_RANGES
from ..numbers import sum_in_order
from ..tensor import Tensor

T = TypeVar("T", bound=Tensor | None)
Row: TypeAlias = list[Any]
Step: TypeAlias = Callable[[Row, list[Row]], list[Row]]
"""From one batch's input and its row of each state to the new rows. The first is also the output."""


def dot(left: Row, right: Row) -> Any:
    return sum_in_order(map(mul, left, right))


def for_data(data: Tensor, weights: T) -> T:
    """With float data, quantized weights count as the numbers that they stand for."""
    if weights is None or not data.is_float or not weights.quant:
        return weights
    return cast(T, Tensor(data.type, weights.shape, [code * weights.scale for code in weights.values]))


def centred(row: Row, tensor: Tensor) -> Row:
    return [code - tensor.zero_point for code in row]


def activated(value: float, activation: str) -> float:
    if activation == "TANH":
        return math.tanh(value)
    low, high = REAL_RANGES[activation]
    return float(min(max(value, low), high))


def chunks(values: Row, count: int) -> list[Row]:
    length = len(values) // count
    return [values[at * length : (at + 1) * length] for at in range(count)]


def unroll(
    step: Step, x: Tensor, states: Sequence[Tensor], time_major: bool, out: Tensor, backwards: bool = False
) -> list[Tensor]:
    """The output at every step, and the states after the last. An input of rank 2 is one step of each batch."""
    inputs = x.rows()
    batches = x.shape[1 if time_major and x.rank == 3 else 0]
    steps = len(inputs) // batches
    carried = [list(rows) for rows in zip(*(chunks(state.values, batches) for state in states))]
    outputs = {}
    for batch in range(batches):
        for time in reversed(range(steps)) if backwards else range(steps):
            at = time * batches + batch if time_major else batch * steps + time
            carried[batch] = step(inputs[at], carried[batch])
            outputs[at] = carried[batch][0]
    return [
        out.like((*x.shape[:-1], states[0].size // batches), (v for at in sorted(outputs) for v in outputs[at])),
        *(state.with_values(v for rows in carried for v in rows[at]) for at, state in enumerate(states)),
    ]
