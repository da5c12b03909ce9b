"""How far roundings move the output of a recurrent op, as one standard deviation per element.

A worst-case bound grows exponentially with the steps even where the layer damps every error. So each value carries
the variance of its error. Arrays have axes for step, gate, batch and unit. `before` is what the same function gave for
the call before this one, where that is known.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from ..operand import Operand, reals_of
from ..tensor import Array, Tensor
from . import function
from .noisy_values import Deviations, Floats, Matrix, Noisy, noise_of, normalized

_EARLIER_STEPS = 16
_GATE_SCALE = 2.0**-12
_NORMALIZED_SCALE = 2.0**-10

_Step: TypeAlias = Callable[[Noisy, list[Noisy]], list[Noisy]]
"""From the product of one step's input, and the states, to the new states. The first is also the output."""


def _exact(*vectors: Operand | None) -> Noisy:
    """One for each gate. Those that are missing are 0."""
    import numpy as np

    rows = np.broadcast_arrays(*(reals_of(vector) if vector else [0] for vector in vectors))
    return Noisy(np.stack(rows)[:, None], 0)


def _part(x: Noisy, gates: slice) -> Noisy:
    return Noisy(x.value[..., gates, :, :], x.variance[..., gates, :, :])


def _unrolled(
    noise: Floats,
    step: _Step,
    x: Operand,
    weights: Matrix,
    states: Sequence[Operand],
    by_time: bool,
    before: Deviations | None,
    backwards: bool,
) -> Deviations:
    """A state that unknown calls left is taken to have the error that several calls like this one would give it."""
    import numpy as np

    inputs = (reals_of(x)[None] if x.rank == 2 else reals_of(x) if by_time else reals_of(x).swapaxes(0, 1))[:, None]
    carried = starts = [Noisy(reals_of(state).reshape(1, 1, inputs.shape[2], -1), 0) for state in states]
    order = slice(None, None, -1 if backwards else 1)
    with np.errstate(all="ignore"):
        calls = [noise.product(Noisy(inputs, 0), weights)]
        if before:
            carried = [Noisy(start.value, variance) for start, variance in zip(starts, before.kept)]
        elif any(start.value.any() for start in starts):
            earlier = noise.fed_earlier(inputs, weights, states[0].largest)
            calls = [earlier] * math.ceil(_EARLIER_STEPS / len(inputs)) + calls
        for fed in calls:
            carried, variances = [Noisy(start.value, end.variance) for start, end in zip(starts, carried)], []
            for at in range(len(inputs))[order]:
                carried = step(Noisy(fed.value[at : at + 1], fed.variance[..., at : at + 1, :, :, :]), carried)
                variances.append(carried[0].variance[..., 0, :, :])
    joined = np.concatenate(variances[order], -3)
    as_output = joined[..., 0, :, :] if x.rank == 2 else joined if by_time else joined.swapaxes(-3, -2)
    return noise.deviations(as_output, [state.variance for state in carried])


@function
def rnn_error(
    x: Operand,
    operands: Sequence[Operand],
    activation: str,
    time_major: bool,
    before: Deviations | None,
    backwards: bool = False,
) -> Deviations:
    weights, recurrent, bias, start = operands
    noise, back, offsets = noise_of(x, [weights, recurrent]), Matrix(recurrent), _exact(bias)

    def step(fed: Noisy, state: list[Noisy]) -> list[Noisy]:
        return [noise.activated(noise.sum(fed, noise.product(state[0], back), offsets), activation)]

    return _unrolled(noise, step, x, Matrix(weights), [start], time_major, before, backwards)


class _Gates:
    """Those that see the same cell, side by side."""

    def __init__(self, noise: Floats, gates: Sequence[Sequence[Any]], among: slice) -> None:
        import numpy as np

        _, _, peepholes, biases, norms, sums = zip(*gates[among])
        self._noise, self._among, self._biases = noise, among, _exact(*biases)
        self._peepholes = _exact(*peepholes) if any(peepholes) else None
        self._norms = _exact(*norms) if any(norms) else None
        scales = [own.scale if norm and own else _GATE_SCALE for norm, own in zip(norms, sums)]
        # The input, the last output and the peephole are each rescaled by themselves.
        self._scales = np.reshape(scales, (-1, 1, 1)) * math.sqrt(3)

    def sums(self, products: Noisy, cell: Noisy) -> Noisy:
        noise, total = self._noise, _part(products, self._among)
        if self._peepholes:
            peeped = noise.sum(noise.times(cell, self._peepholes))
            total = Noisy(total.value + peeped.value, total.variance + peeped.variance)
        total = noise.stored(total, self._scales)
        if self._norms:
            total = noise.times(noise.stored(normalized(total), _NORMALIZED_SCALE), self._norms)
        return noise.sum(total, self._biases)


@function
def lstm_error(
    x: Operand,
    gates: Sequence[Sequence[Any]],
    rest: Sequence[Any],
    activation: str,
    clips: Sequence[float],
    time_major: bool,
    before: Deviations | None,
    backwards: bool = False,
) -> Deviations:
    """A gate is its weights, recurrent weights, peephole, bias, norm, and the intermediate before the norm."""
    projection, projection_bias, output_state, cell_state, hidden = rest
    gates = [gate for gate in gates if gate[0]]
    noise, back = noise_of(x, gates[0][:2]), Matrix(*(gate[1] for gate in gates))
    early, late = _Gates(noise, gates, slice(-1)), _Gates(noise, gates, slice(-1, None))
    onto, offsets = projection and Matrix(projection), _exact(projection_bias)

    def step(fed: Noisy, state: list[Noisy]) -> list[Noisy]:
        products = noise.sum(fed, noise.product(state[0], back))
        sums = early.sums(products, state[1])
        shares = noise.activated(_part(sums, slice(-1)), "LOGISTIC")
        kept = _part(shares, slice(-1, None))
        admitted = _part(shares, slice(1)) if len(gates) == 4 else Noisy(1 - kept.value, kept.variance)
        added = noise.times(admitted, noise.activated(_part(sums, slice(-1, None)), activation))
        cell = noise.stored(noise.accumulated(noise.times(kept, state[1]), added), cell_state.scale, clips[0])
        shown = noise.activated(late.sums(products, cell), "LOGISTIC")
        output = noise.sum(noise.times(shown, noise.activated(cell, activation)))
        if onto:
            output = noise.sum(noise.product(noise.stored(output, hidden and hidden.scale), onto), offsets)
        return [noise.stored(output, output_state.scale, clips[1] if onto else 0), cell]

    weights = Matrix(*(gate[0] for gate in gates))
    return _unrolled(noise, step, x, weights, [output_state, cell_state], time_major, before, backwards)


@function
def steps_of_error(deviations: Array, scale: float) -> int:
    """Four deviations of the worst element, apart from its own last rounding; one step at least."""
    return max(1, math.ceil(4 * math.sqrt(max(0, (float(deviations.max()) / scale) ** 2 - 1 / 12)) - 0.5))


@function
def svdf_error(
    x: Operand,
    weights: Operand,
    time: Operand,
    bias: Operand | None,
    state: Operand,
    rank: int,
    before: Deviations | None,
) -> Deviations:
    """A value that an unknown call left is taken to be a sum of terms as large as this call's largest."""
    import numpy as np

    noise, features, rows, taps = noise_of(x, [weights]), Matrix(weights), reals_of(x)[None, None], reals_of(time)
    rounding, newest = np.expand_dims(noise.rounding, -1), noise.product(Noisy(rows, 0), features)
    older = reals_of(state).reshape(x.shape[0], *time.shape)[..., 1:]
    if before:
        remembered = before.kept[0][..., 1:]
    else:
        terms = (reals_of(weights) ** 2).sum(-1)[:, None] * x.largest**2
        quantized = noise.fed_earlier(rows, features, state.largest).variance[..., None] * (1 - rounding)
        remembered = (rounding * (1 + x.shape[1] / 8) * (older**2 + terms) + quantized) * older.any()
    memory = np.concatenate([remembered, newest.variance[..., None]], -1)
    # A steady input is quantized alike in each call, so its errors may add up themselves.
    in_step = ((1 - rounding) * memory**0.5 * taps).sum(-1) ** 2
    inherited = np.maximum((memory * taps**2).sum(-1), in_step)
    values = np.concatenate([older, newest.value[0, 0, ..., None]], -1) * taps
    values = values.reshape(x.shape[0], -1, rank * time.shape[1])
    squares = (values**2).sum(-1) + values.sum(-1) ** 2 + _exact(bias).value[0] ** 2
    of_units = inherited.reshape(*inherited.shape[:-1], -1, rank).sum(-1)
    variances = of_units + noise.rounding * (1 + values.shape[-1] / 8) * squares
    return noise.deviations(variances[..., 0, 0, :, :], [memory])


@function
def side_by_side(left: Operand | None, right: Operand | None) -> Operand | None:
    """The numbers of two operands joined along their last axis, or the first alone."""
    import numpy as np

    if not (left and right):
        return left
    return Operand(Tensor("", "FLOAT32", ()).holding(np.concatenate([reals_of(left), reals_of(right)], -1)))


@function
def merged(directions: Sequence[Deviations]) -> Deviations:
    import numpy as np

    rounding, quantizing, _ = zip(*directions)
    return Deviations(
        np.concatenate(rounding, -1), None if quantizing[0] is None else np.concatenate(quantizing, -1), ()
    )
