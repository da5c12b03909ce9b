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
