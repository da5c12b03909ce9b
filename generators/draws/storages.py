"""Pruned values, and scales for blocks."""

from collections.abc import Sequence

import numpy as np

from opgold.spec.encoding import Blockwise
from opgold.spec.expression import Rejected
from opgold.spec.functions.storages import blockwise
from opgold.spec.tensor import Array

from ..drawing import Drawing
from . import draw
from .values import subject


@draw
def pruned(d: Drawing, values: Array, block: Sequence[int], share: float) -> Array:
    """About that share of the blocks keep their values, and one at least. The others are zero."""
    shape, rng = subject(d).shape, d.rng()
    if 0 in shape or any(whole % size for whole, size in zip(shape, block)):
        raise Rejected
    kept = rng.random([whole // size for whole, size in zip(shape, block)]) < share
    # In a long tensor the last block is kept, since it has the greatest index.
    kept.flat[-1 if kept.size > 255 else rng.integers(kept.size)] = True
    for axis, size in enumerate(block):
        kept = kept.repeat(size, axis)
    # A storage cannot tell −0 from a zero that it leaves out.
    values = values.astype(subject(d).dtype)
    result = np.where(kept & (values != 0), values, np.zeros_like(values))
    if not result.any():
        raise Rejected
    return result


@draw
def block_scales(d: Drawing, block_size: int, typical: float, bits: int = 8) -> Blockwise:
    """Scales within a factor of two of `typical`, with so many significant bits. bfloat16 holds 8, and float16 11."""
    tensor = subject(d)
    if not tensor.size or tensor.shape[-1] % block_size:
        raise Rejected
    fractions, exponents = np.frexp(typical * d.rng().uniform(0.5, 2, tensor.size // block_size))
    return blockwise(block_size, np.ldexp(np.round(fractions * 2**bits), exponents - bits).tolist())
