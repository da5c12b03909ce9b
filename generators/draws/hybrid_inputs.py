"""The float input of a small hybrid layer."""

from collections.abc import Sequence

import numpy as np

from opgold.spec.expression import Rejected
from opgold.spec.tensor import Array

from ..drawing import Drawing
from . import draw
from .values import subject


@draw
def hybrid_input(d: Drawing, shared_scale: Sequence[int], exact: bool) -> Array:
    """Each group that shares a scale has a size and a sign of its own, and now and then is all zero.

    An `exact` group holds only 0 and one other value. Any other lies mostly on one side, so that its zero point falls
    anywhere among the codes.
    """
    tensor, rng, (count, stride) = subject(d), d.rng(), shared_scale
    if not tensor.size:
        raise Rejected
    each = (tensor.size // (count * stride), 1, stride)
    groups = each[0] * stride
    signs = np.resize(rng.permutation([1, -1]), groups) if groups < 4 else rng.choice([1, -1], groups)
    peaks = (signs * rng.uniform(1, 2, groups) * 2.0 ** rng.integers(-3, 3, groups)).reshape(each)
    peaks *= (rng.random(each) > 0.1) | (groups < 3)
    shape = (each[0], count, stride)
    shares: Array
    if exact:
        shares = rng.random(shape) < rng.choice([0.5, 0.8, 1], each, p=[0.5, 0.4, 0.1])
    else:
        shares = rng.uniform(-rng.random(each), 1, shape)
    return np.asarray(peaks * shares + 0.0).reshape(tensor.shape)


@draw
def hybrid_steps(d: Drawing, exact: bool, time_axis: int | None, silent: Sequence[int]) -> Array:
    """The rows of a recurrent layer, small enough for its gates. The `silent` steps are all zero."""
    rows = hybrid_input(d, [subject(d).shape[-1], 1], exact) / 2
    steps = rows[None] if time_axis is None else rows.swapaxes(0, time_axis)
    steps[list(silent)] = 0
    if steps.shape[1] > 1 and d.chance(0.4):
        # Kernels skip the product of a step of zeros, and must look at every batch for that.
        steps[len(steps) // 2, 0] = 0
    return rows


@draw
def priming_bias(d: Drawing) -> Array:
    """0 and one positive value, with which a step of zeros gives a state that is quantized without loss."""
    rng, size = d.rng(), subject(d).size
    return np.asarray(rng.permutation(np.arange(size) % 3 < 2) * rng.uniform(0.5, 1))
