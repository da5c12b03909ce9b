"""The starts of a StableHLO gather."""

import math

from ..operand import Operand, array_of
from . import function


@function
def index_vectors(indices: Operand, axis: int) -> list[list[int]]:
    """The runs along that axis, in row-major order. An axis past the last has one element."""
    import numpy as np

    array = np.moveaxis(array_of(indices).reshape(*indices.shape, *[1] * (axis == indices.rank)), axis, -1)
    return list(array.reshape(math.prod(array.shape[:-1]), array.shape[-1]).tolist())
