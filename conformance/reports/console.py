"""Printing. Whatever a user or a backend wrote stays text: it is never markup, and never a control sequence."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """With control characters spelt out. XML cannot hold them either."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


@cache
def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def say(text: str = "", style: str | None = None) -> None:
    # rich costs a sixth of a short run, and a pipe has no use for it.
    if style and sys.stdout.isatty():
        _console().print(printable(text), style=style)
    else:
        print(printable(text), flush=True)


def aside(text: str) -> None:
    """On standard error. That nobody reads it any more is no reason to end a run."""
    try:
        print(printable(text), file=sys.stderr, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """The first `left` columns are aligned left, the others right."""
    widths = [max(map(len, column)) for column in zip(header, *rows)]
    for row in (header, *rows):
        cells = (
            cell.ljust(width) if at < left else cell.rjust(width) for at, (cell, width) in enumerate(zip(row, widths))
        )
        say("  ".join(cells).rstrip(), style="bold" if row is header else "red" if row[-1] == "FAIL" else None)


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that counts one step. A terminal gets a bar; a log, a line every few seconds."""
    if not sys.stderr.isatty():
        yield _logged_progress(title, total)
        return
    from rich import progress as bars
    from rich.markup import escape

    columns = (*bars.Progress.get_default_columns()[:2], bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    with bars.Progress(*columns, console=_console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(escape(printable(title)), total=total)
        yield lambda: bar.advance(task)


def _logged_progress(title: str, total: int, every: float = 10) -> Callable[[], None]:
    done, due = 0, monotonic() + every

    def advance() -> None:
        nonlocal done, due
        done += 1
        if monotonic() > due:
            aside(f"{title}: {done:,} of {total:,}")
            due = monotonic() + every

    return advance
