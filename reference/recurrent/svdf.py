"""A filter over features and time, factored into one over each."""

from collections.abc import Sequence

from ..fixed_point import multiplier_of, requantize
from ..numbers import f32, saturate, sum_in_order
from ..registry import op
from ..tensor import Tensor
from .sequence import Row, activated, centred, chunks, dot, for_data


def _rescaled(sums: Row, first: Tensor, second: Tensor, target: Tensor) -> Row:
    multiplier = multiplier_of(f32(f32(first.scale * second.scale) / target.scale))
    return [saturate(requantize(total, multiplier) + target.zero_point, target.type) for total in sums]


def remembered(x: Tensor, feature_weights: Tensor, state: Tensor) -> Tensor:
    """Each filter of each batch drops its oldest value, which is the first, and appends its response to the input."""
    filters = for_data(x, feature_weights).rows()
    newest = [dot(weights, centred(row, x)) for row in x.rows() for weights in filters]
    if not x.is_float:
        newest = _rescaled(newest, x, feature_weights, state)
    memories = chunks(state.values, len(newest))
    return state.with_values(value for memory, new in zip(memories, newest) for value in (*memory[1:], new))


def recalled(
    state: Tensor, time_weights: Tensor, bias: Tensor | None, rank: int, activation: str, out: Tensor
) -> Tensor:
    """A unit sums `rank` adjacent filters. The integer form only saturates, whatever the activation."""
    filters, batches = for_data(state, time_weights).rows(), state.shape[0]
    units = len(filters) // rank
    memories = chunks(centred(state.values, state), batches * len(filters))
    responses = [dot(weights, memory) for weights, memory in zip(filters * batches, memories)]
    biases = (bias.values if bias else [0] * units) * batches
    sums = [sum_in_order(group) + offset for group, offset in zip(chunks(responses, batches * units), biases)]
    if out.is_float:
        return out.like((batches, units), (activated(total, activation) for total in sums))
    return out.like((batches, units), _rescaled(sums, state, time_weights, out))


@op("SVDF")
def svdf(
    x: Tensor,
    feature_weights: Tensor,
    time_weights: Tensor,
    bias: Tensor | None,
    state: Tensor,
    *,
    rank: int,
    fused_activation_function: str,
    outs: Sequence[Tensor],
) -> list[Tensor]:
    state = remembered(x, feature_weights, state)
    return [recalled(state, time_weights, bias, rank, fused_activation_function, outs[0]), state][: len(outs)]
