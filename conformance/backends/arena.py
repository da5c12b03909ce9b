"""Memory for one call of a native kernel, with poisoned guards around each buffer."""

import ctypes
import mmap
from collections.abc import Sequence
from types import TracebackType
from typing import NamedTuple

from opgold.spec.case import Case
from opgold.spec.tensor import Tensor

from .poison import room, wrong

GUARD_BYTES = 1024
_LINE_BYTES = 64
_MARGIN_BYTES = 16 << 20
"""Never touched, so free: a long overrun lands here, and not on the worker's heap."""


class Buffer(NamedTuple):
    tensor: Tensor
    start: int
    size: int


class Arena:
    """A context manager that raises on leaving if a guard or an input has changed, whether or not the kernel refused.

    Each buffer starts one element past a cache line, unless it is `aligned`.
    """

    def __init__(self, case: Case, inputs: Sequence[Tensor], poison: int, *, aligned: bool = False) -> None:
        self._end, self._aligned, self._guard = _MARGIN_BYTES, aligned, bytes([poison]) * GUARD_BYTES
        self.inputs = [self._place(tensor, len(tensor.data or b"")) for tensor in inputs]
        self.outputs = [self._place(tensor, room(case, tensor)) for tensor in case.outputs]
        self._memory = mmap.mmap(-1, self._end + _MARGIN_BYTES, flags=mmap.MAP_PRIVATE)
        self._base = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        ctypes.memset(self._base + _MARGIN_BYTES, poison, self._end - _MARGIN_BYTES)
        for tensor, start, size in self.inputs:
            self._memory[start : start + size] = tensor.data or b""

    def _place(self, tensor: Tensor, size: int) -> Buffer:
        skew = 0 if self._aligned else 4 if tensor.type == "STRING" else tensor.element.width
        start = self._end + -self._end % _LINE_BYTES + GUARD_BYTES + skew
        self._end = start + size + GUARD_BYTES
        return Buffer(tensor, start, size)

    def address(self, buffer: Buffer) -> int:
        return self._base + buffer.start

    def read(self, buffer: Buffer) -> bytes:
        return self._memory[buffer.start : buffer.start + buffer.size]

    def __enter__(self) -> "Arena":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        for tensor, start, size in (*self.outputs, *self.inputs):
            if self._memory[start + size : start + size + GUARD_BYTES] != self._guard:
                raise wrong(f"the kernel wrote past the end of {tensor.name}")
            if self._memory[start - GUARD_BYTES : start] != self._guard:
                raise wrong(f"the kernel wrote before the start of {tensor.name}")
        for buffer in self.inputs:
            if self.read(buffer) != buffer.tensor.data:
                raise wrong(f"the kernel modified its input {buffer.tensor.name}")
