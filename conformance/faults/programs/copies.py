"""Faults in how a tensor is handed to a subgraph or a variable."""

import numpy as np

from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.control import Tensors
from . import Faulty

_BUFFER_BYTES = 256


class _Copying(Faulty):
    ops = ("WHILE", "IF", "STABLEHLO_CASE", "STABLEHLO_COMPOSITE", "ASSIGN_VARIABLE", "READ_VARIABLE")

    def copied(self, tensor: Tensor) -> Tensor:
        raise NotImplementedError

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        given = [t if t.type in ("RESOURCE", "STRING") else self.copied(t) for t in operands]
        return super().step(node, given, outputs)


def _cut(tensor: Tensor, count: int) -> Tensor:
    flat = tensor.view().ravel()
    return tensor.holding(np.where(np.arange(flat.size) < count, flat, flat.dtype.type(0)).reshape(tensor.shape))


class _Short(_Copying, name="copies_256_bytes"):
    """Only the first 256 bytes of an operand are handed over."""

    fix = "Size the copy by the tensor, not by a fixed buffer or a narrow count."

    def copied(self, tensor: Tensor) -> Tensor:
        return _cut(tensor, _BUFFER_BYTES // tensor.element.width)


class _Words(_Copying, name="copies_whole_words"):
    """An operand is copied four bytes at a time, and the bytes after the last whole word are lost."""

    fix, types = "Copy the tail too.", ("int8",)

    def copied(self, tensor: Tensor) -> Tensor:
        width = tensor.element.width
        return _cut(tensor, tensor.size * width // 4 * 4 // width) if tensor.size > 1 else tensor


class _AsFloat32(_Copying, name="copies_four_bytes_an_element"):
    """The size of a copy assumes elements of at most four bytes."""

    fix, types = "Take the size from the tensor's type.", ()

    def copied(self, tensor: Tensor) -> Tensor:
        return _cut(tensor, tensor.size * 4 // tensor.element.width)


class _Half(_Copying, name="hands_over_in_half"):
    """A float32 operand passes through float16."""

    fix, types = "Keep the tensor's own type at the boundary.", ("float32",)

    def copied(self, tensor: Tensor) -> Tensor:
        with np.errstate(over="ignore"):
            return tensor.holding(tensor.view().astype(np.float16)) if tensor.type == "FLOAT32" else tensor


class _Narrow(_Copying, name="hands_over_in_32_bits"):
    """An int64 operand passes through int32."""

    fix, types = "Keep the tensor's own type at the boundary.", ()

    def copied(self, tensor: Tensor) -> Tensor:
        return tensor.holding(tensor.view().astype(np.int32)) if tensor.type == "INT64" else tensor
