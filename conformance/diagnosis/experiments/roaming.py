"""Walks from failure to failure by random changes. What is true of failures far apart is no accident of the first."""

import random
from collections.abc import Iterator, Sequence

from opgold.spec.schema import Spec

from .dims import Change, dims_of, resized
from .laboratory import Trial
from .notebook import Notebook
from .picking import some_of
from .probing import MAX_GROWN_ELEMENTS, size_of
from .ranks import other_ranks
from .variations import Dial, dials, switches

WALKS = 6
STEPS = 8


def roam(book: Notebook, starts: Sequence[Trial]) -> None:
    rng = random.Random(0)
    for walk in range(WALKS):
        failure = starts[walk % len(starts)]
        most = max(size_of(failure), MAX_GROWN_ELEMENTS // 4)
        for _ in range(STEPS):
            tried = book.ask(_changes(book.spec, rng, failure), failure)
            onward = [trial for trial in tried if trial and book.fails(trial) and size_of(trial) <= most]
            failure = rng.choice(onward or [failure])
        book.ask([_grown(book.spec, failure, 8)])


def _changes(spec: Spec, rng: random.Random, failure: Trial) -> Iterator[Change]:
    case = failure.case
    yield from some_of(rng, [*switches(spec, case, ()), *other_ranks(spec, case)], 1)
    numbers = [dial for dial in dials(spec, case) if dial.is_size]
    for dial in some_of(rng, numbers, 3):
        yield dial.turned(_elsewhere(rng, dial, numbers, size_of(failure)))


def _elsewhere(rng: random.Random, dial: Dial, numbers: Sequence[Dial], size: int) -> int:
    """A step or a few away, at another of the case's numbers, or anywhere."""
    value, is_dim = dial.value, dial.kind == "dim"
    values = {1, 2, 3, rng.choice(numbers).value, *(value + step for step in (-8, -2, -1, 1, 2, 8))}
    values |= {round(2 ** rng.uniform(0, 6.3 if is_dim else 3.3)) for _ in range(5)}
    most = max(value + 2, MAX_GROWN_ELEMENTS // 4 * value // size) if is_dim else value + 16
    return rng.choice(sorted(other for other in values - {value} if min(value, is_dim) <= other <= most))


def _grown(spec: Spec, failure: Trial, step: int) -> Change:
    """Several dims longer at once, which keeps their order and most of their remainders."""
    case, size = failure.case, size_of(failure)
    for dim in sorted(dims_of(spec, case), key=lambda dim: -dim.length):
        if dim.length > 1 and (size := size * (dim.length + step) // dim.length) <= MAX_GROWN_ELEMENTS:
            case = next(resized(spec, case, dim, dim.length + step))
    yield case
