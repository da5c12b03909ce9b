"""Generic faults in how a kernel shares out a large output: among tiles, and among threads.

The output is seen as rows, with its last axis as the columns.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from opgold.spec.case import Case
from opgold.spec.tensor import Array, Tensor

from .fault import Fault, narrow_fault

TILE_ROWS, TILE_COLUMNS = 8, 16
THREADS = 4
THREADED_ELEMENTS = 4096
"""No kernel wakes its threads for a smaller output."""


def _rows(output: Tensor) -> int:
    return math.prod(output.shape[:-1])


def _has_corner(output: Tensor) -> bool:
    rows, columns = _rows(output), output.shape[-1]
    return rows > TILE_ROWS and columns > TILE_COLUMNS and rows % TILE_ROWS > 0 and columns % TILE_COLUMNS > 0


def _blank_corner(rows: Array, output: Tensor) -> None:
    rows[-(len(rows) % TILE_ROWS) :, -(rows.shape[1] % TILE_COLUMNS) :] = 0


def _is_threaded(output: Tensor) -> bool:
    return output.size >= THREADED_ELEMENTS and _rows(output) >= 2 * THREADS


def _share(output: Tensor) -> int:
    return -(-_rows(output) // THREADS)


def _blank_remainder(rows: Array, output: Tensor) -> None:
    rows[-(len(rows) % THREADS) :] = 0


def _repeat_first_share(rows: Array, output: Tensor) -> None:
    rows[:] = rows[np.arange(len(rows)) % _share(output)]


def _share_crosses_a_batch(output: Tensor) -> bool:
    batches = output.shape[0] if len(output.shape) > 2 else 1
    return _is_threaded(output) and batches > 1 and _rows(output) // batches % _share(output) > 0


def _stay_in_first_batch(rows: Array, output: Tensor) -> None:
    at, per_batch = np.arange(len(rows)), len(rows) // output.shape[0]
    first_of_share = at - at % _share(output)
    rows[:] = rows[first_of_share - first_of_share % per_batch + at % per_batch]


def _on_rows(
    name: str, mistake: str, fix: str, fits: Callable[[Tensor], bool], spoil: Callable[[Array, Tensor], None]
) -> Fault:
    def reaches(case: Case) -> bool:
        output = case.outputs[0]
        return len(output.shape) > 1 and output.type != "STRING" and fits(output)

    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor]:
        output = right[0]
        rows = output.view().reshape(-1, output.shape[-1]).copy()
        spoil(rows, output)
        return [output.holding(rows.reshape(output.shape)), *right[1:]]

    return narrow_fault(name, mistake, fix, reaches, behaviour)


def faults() -> Iterator[Fault]:
    yield _on_rows(
        "output_tile_corner_unwritten",
        f"Tiles of {TILE_ROWS} rows × {TILE_COLUMNS} columns have a loop for the rows left over and one for the columns"
        " left over, and neither writes the corner where they meet.",
        "Let the loop over leftover rows run over the leftover columns too.",
        _has_corner,
        _blank_corner,
    )
    yield _on_rows(
        "output_threads_drop_the_remainder",
        f"Each of {THREADS} threads takes rows / {THREADS} rows, rounded down, and nobody takes the rest.",
        "Divide what is left among the threads that are left.",
        lambda output: _is_threaded(output) and _rows(output) % THREADS > 0,
        _blank_remainder,
    )
    yield _on_rows(
        "output_threads_read_the_first_share",
        "Each thread writes its own rows of the output, but reads from the first row on.",
        "Offset the input by the thread's first row too.",
        _is_threaded,
        _repeat_first_share,
    )
    yield _on_rows(
        "output_threads_stay_in_one_batch",
        "A thread works out the batch for its first row only, though its share runs on into the next batch.",
        "Work out the batch for each row, or end each share at a batch's end.",
        _share_crosses_a_batch,
        _stay_in_first_batch,
    )
