"""How a model's buffers hold narrow integers and sparse tensors."""

import math
from functools import reduce

import numpy as np

from opgold.spec.encoding import Sparse
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES


def packed(tensor: Tensor) -> bytes:
    """A model's buffer. Types narrower than a byte share one, the first element in the lowest bits."""
    bits, data = tensor.element.bits, tensor.data or b""
    if isinstance(tensor.storage, Sparse):
        data = tensor.view().ravel()[stored_places(tensor.storage, tensor.shape)].tobytes()
    if bits not in (2, 4):
        return data
    per_byte = 8 // bits
    codes = np.frombuffer(data + bytes(-len(data) % per_byte), np.uint8) & (1 << bits) - 1
    return bytes(reduce(np.bitwise_or, (codes[at::per_byte] << at * bits for at in range(per_byte))).tobytes())


def unpacked(buffer: bytes, kind: str, count: int) -> bytes:
    element = TYPES[kind]
    if element.bits not in (2, 4):
        return buffer
    bits = np.unpackbits(np.frombuffer(buffer, np.uint8), bitorder="little")[: count * element.bits]
    codes = np.packbits(bits.reshape(-1, element.bits), axis=1, bitorder="little").astype(np.int8)
    return bytes(np.where(codes > element.high, codes - (1 << element.bits), codes).astype(np.int8).tobytes())


def stored_places(sparse: Sparse, shape: tuple[int, ...]) -> Array:
    """The flat position of each stored element, in the order of storing. Raises ValueError where they do not fit."""
    rank = len(shape)
    if sorted(sparse.traversal_order) != [*range(rank + len(sparse.block_map))]:
        raise ValueError("a sparse tensor's traversal order does not name each axis once")
    levels = dict(zip(sparse.traversal_order, sparse.levels, strict=True))
    steps, extents = [math.prod(shape[axis + 1 :]) for axis in range(rank)], list(shape)
    for inner, axis in enumerate(sparse.block_map, rank):
        steps.append(steps[axis])
        extents.append(levels[inner].size)
        steps[axis], extents[axis] = steps[axis] * extents[inner], extents[axis] // extents[inner]
    places = np.zeros(1, np.int64)
    for axis, level in levels.items():
        if level.segments is None and level.size == extents[axis]:
            places = (places[:, None] + np.arange(level.size) * steps[axis]).ravel()
        elif (
            level.segments and level.segments[-1] == len(level.indices) and {*level.indices} <= {*range(extents[axis])}
        ):
            places = np.repeat(places, np.diff(level.segments)) + np.array(level.indices, np.int64) * steps[axis]
        else:
            raise ValueError("a sparse tensor's indices do not fit its shape")
    return places
