"""Blockwise and sparse storage."""

from collections.abc import Sequence

from ..encoding import Blockwise, Level, Sparse
from ..operand import Operand, array_of
from . import function


@function
def blockwise(block_size: int, scales: Sequence[float]) -> Blockwise:
    import numpy as np

    return Blockwise(block_size, np.asarray(scales, "<f2").tobytes())


@function
def sparse(
    x: Operand, block: Sequence[int] = (), compressed: Sequence[int] = (-1,), order: Sequence[int] = ()
) -> Sparse:
    """The storage that leaves out x's zeros.

    x is cut into blocks of that shape, and those are walked in that `order` of axes. The levels of that walk which are
    `compressed` list only what holds a nonzero element.
    """
    import numpy as np

    block = block or [1] * x.rank
    block_map = [axis for axis, size in enumerate(block) if size > 1]
    walk = [*(order or range(x.rank))]
    split = (array_of(x) != 0).reshape([n for whole, size in zip(x.shape, block) for n in (whole // size, size)])
    kept = split.any(axis=tuple(range(1, 2 * x.rank, 2))).transpose(walk)[None]
    levels = []
    for level in range(x.rank):
        if level in compressed or level - x.rank in compressed:
            used = kept.any(axis=tuple(range(2, kept.ndim)))
            levels.append(Level(0, (0, *np.cumsum(used.sum(1)).tolist()), tuple(np.nonzero(used)[1].tolist())))
            kept = kept[used]
        else:
            levels.append(Level(kept.shape[1]))
            kept = kept.reshape(kept.shape[0] * kept.shape[1], *kept.shape[2:])
    levels += [Level(block[axis]) for axis in block_map]
    return Sparse((*walk, *range(x.rank, len(levels))), tuple(block_map), tuple(levels))


@function
def block_of(x: Operand) -> list[int]:
    """The shape of the elements that share a scale, or that are stored or left out together."""
    block, storage = [1] * x.rank, x.storage
    if isinstance(storage, Blockwise):
        block[-1] = storage.block_size
    elif isinstance(storage, Sparse):
        for inner, axis in enumerate(storage.block_map, x.rank):
            block[axis] = storage.levels[storage.traversal_order.index(inner)].size
    return block


@function
def walk_of(x: Operand) -> list[int]:
    """The order in which a sparse tensor's own axes are walked."""
    return [axis for axis in x.storage.traversal_order if axis < x.rank] if isinstance(x.storage, Sparse) else []


@function
def compressed_levels(x: Operand) -> list[int]:
    levels = x.storage.levels if isinstance(x.storage, Sparse) else ()
    return [at for at, level in enumerate(levels) if level.segments is not None]


@function
def greatest_sparse_index(x: Operand) -> int:
    """Of segments and indices, which a model holds in 8, 16 or 32 bits."""
    levels = x.storage.levels if isinstance(x.storage, Sparse) else ()
    return max((number for level in levels for number in (*(level.segments or ()), *level.indices)), default=0)
