"""A worker makes several cases before it runs any: the processor is quicker at one kind of work at a time."""

import os
from collections.abc import Iterator, Sequence

from opgold.goldens.format import Golden
from opgold.goldens.reader import decode_golden
from opgold.spec.errors import InputError

from ..semantics.recipes import posed
from .protocol import Task

MOST_CASES = 48
MOST_BYTES = 1 << 20
_READ_BYTES = 64 << 10


def read_ahead(tasks: Sequence[Task]) -> Iterator[tuple[Task, Golden | None]]:
    """Each with its golden, posed. Without one where that fails: the trouble then shows in the task's own turn."""
    ready, size = list[tuple[Task, Golden | None]](), 0
    for task, golden in _loaded(tasks):
        try:
            ready.append((task, golden and posed(golden)))
        except (InputError, MemoryError):
            ready.append((task, None))
        size += (task.place[3] if task.place else 0) + (golden.recipe.size if golden and golden.recipe else 0)
        if len(ready) == MOST_CASES or size > MOST_BYTES:
            yield from ready
            ready, size = [], 0
    yield from ready


def _loaded(tasks: Sequence[Task]) -> Iterator[tuple[Task, Golden | None]]:
    """Lines that follow each other in a file are read together."""
    start, held, path = 0, b"", ""
    for task in tasks:
        golden = task.golden
        if task.place:
            own, line, offset, length = task.place
            try:
                if own != path or not start <= offset <= start + len(held) - length:
                    with open(own, "rb", buffering=0) as file:  # noqa: PTH123
                        start, held, path = offset, os.pread(file.fileno(), max(length, _READ_BYTES), offset), own
                golden = decode_golden(held[offset - start : offset - start + length], path, line)
            except (InputError, OSError, MemoryError):
                golden = None
        yield task, golden
