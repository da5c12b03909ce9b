"""A worker makes several cases before it runs any: the processor is quicker at one kind of work at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from opgold.goldens.format import Golden
from opgold.spec.errors import InputError

from ..semantics.recipes import posed
from .protocol import Task

MOST_CASES = 48
MOST_BYTES = 1 << 20


def read_ahead(tasks: Sequence[Task]) -> Iterator[tuple[Task, Golden | None]]:
    """Each with its golden, posed. Without one where that fails: the trouble then shows in the task's own turn."""
    ready, size = list[tuple[Task, Golden | None]](), 0
    for task in tasks:
        golden = None
        with suppress(InputError, OSError, MemoryError):
            golden = posed(task.load())
        ready.append((task, golden))
        size += (task.place[3] if task.place else 0) + (golden.recipe.size if golden and golden.recipe else 0)
        if len(ready) == MOST_CASES or size > MOST_BYTES:
            yield from ready
            ready, size = [], 0
    yield from ready
