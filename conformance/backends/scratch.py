"""The memory behind `opgold_scratch`: poisoned, with a guard on either side of each block."""

import ctypes
import mmap
from types import TracebackType
from typing import NamedTuple

from .arena import GUARD_BYTES
from .fences import Fences
from .poison import wrong

MAX_BYTES = 1 << 28
"""Of all blocks of one call."""
_MAX_GUARD_BYTES = 1 << 20
_MARGIN_BYTES = 1 << 20
"""Never touched, so free: a long overrun lands here, and not on the worker's heap."""


class _Block(NamedTuple):
    memory: mmap.mmap
    start: int
    size: int
    guard: int


class Scratch:
    """A context manager that raises on leaving if a guard has changed."""

    def __init__(self, poison: int) -> None:
        self._poison, self._blocks = poison, list[_Block]()

    def allocate(self, size: int, fences: Fences) -> int | None:
        """The address of a new block, or None past the limit."""
        if size + sum(block.size for block in self._blocks) > MAX_BYTES:
            return None
        # A wrong size is mostly wrong by a factor, so the guards grow with it.
        guard = min((size // GUARD_BYTES + 4) * GUARD_BYTES, _MAX_GUARD_BYTES)
        start = _MARGIN_BYTES + guard
        memory = mmap.mmap(-1, size + 2 * start, flags=mmap.MAP_PRIVATE)
        address = ctypes.addressof(ctypes.c_char.from_buffer(memory)) + start
        ctypes.memset(address - guard, self._poison, size + 2 * guard)
        self._blocks.append(_Block(memory, start, size, guard))
        fences.around("its scratch", address, size, guard)
        return address

    def __enter__(self) -> "Scratch":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        for memory, start, size, guard in self._blocks:
            for where, at in (("past the end", start + size), ("before the start", start - guard)):
                if memory[at : at + guard].count(self._poison) != guard:
                    raise wrong(f"the kernel wrote {where} of its scratch of {size:,} bytes")
