"""Cuts work into pieces that fit the cache, so that temporaries do not grow with the layer."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from opgold.spec.tensor import Array

CHUNK_ELEMENTS = 1 << 15


def chunks(shape: Sequence[int], cost: int = 1, scale: int = 1) -> Iterator[tuple[slice, ...]]:
    """Slices of leading axes that cover the shape in order. Each index of the shape counts as `cost` elements.

    A slice holds up to `scale` times CHUNK_ELEMENTS.
    """
    budget = scale * CHUNK_ELEMENTS
    if not shape or math.prod(shape) * cost <= budget:
        yield ()
    elif step := budget // (math.prod(shape[1:]) * cost):
        yield from ((slice(start, start + step),) for start in range(0, shape[0], step))
    else:
        for index in range(shape[0]):
            yield from ((slice(index, index + 1), *rest) for rest in chunks(shape[1:], cost, scale))


def in_chunks(function: Callable[..., Array], *operands: Array) -> Array:
    """A function that works on each row along the last axis by itself, and keeps its length. Operands broadcast."""
    if (together := np.broadcast(*operands)).size <= CHUNK_ELEMENTS:
        return np.asarray(function(*operands))
    shape, result = together.shape, None
    operands = tuple(np.broadcast_to(operand, shape) for operand in operands)
    for part in chunks(shape[:-1], shape[-1]):
        values = function(*(operand[part] for operand in operands))
        if result is None:
            result = np.empty(shape, values.dtype)
        result[part] = values
    assert result is not None
    return result


def groups_at(groups: Sequence[Array], where: Array) -> Iterator[tuple[tuple[Array, ...], list[Array]]]:
    """For batches of the indices at which `where` holds: those indices, and from each array a row for each index.

    The arrays have the axes of `where`, then those that make up a row.
    """
    found = np.nonzero(where)
    for part in chunks([len(found[0])], math.prod(groups[0].shape[where.ndim :])):
        index = tuple(along[part] for along in found)
        if count := len(index[0]):
            yield index, [array[index].reshape(count, -1) for array in groups]
