"""The series of trials: shrink a failure, and change one thing about it at a time."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from opgold.spec.case import Case

from .dims import Change, dims_of, resized
from .laboratory import Trial
from .notebook import Notebook
from .picking import far_apart
from .ranks import other_ranks
from .triggers import Condition, Trigger, holds
from .variations import Dial, dials, redrawn, switches

ROOMY = 3
"""A dim this long has a first, a middle and a last place, so that a fault is seldom hidden by chance."""
PORTRAITS = 24
"""Of each kind: changes of one failure, and other failures."""
MAX_BISECTIONS = 20
MAX_GROWN_ELEMENTS = 20_000
_SHORTER = (1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 257, 513, 1025, 2049, 4097, 16_385, 65_537)
_LADDER = (*range(1, 13), 15, 16, 17, 20, 24, 25, 31, 32, 33, 36, 40, 48, 60, 64, 65, 96, 128)


def size_of(trial: Trial) -> int:
    return max(1, sum(tensor.size for tensor in (*trial.golden.inputs, *trial.golden.outputs) if tensor))


def with_other_values(book: Notebook, trial: Trial, count: int, like: Trial | None = None) -> list[Trial]:
    source = like.case if like else None
    return [*filter(None, book.ask(redrawn(book.spec, trial.case, seed, source) for seed in range(1, count + 1)))]


def shrunk(book: Notebook, failure: Trial, floor: int, *, steady: bool = False, edges: Sequence[int] = ()) -> Trial:
    """Each dim as short as still fails, down to `floor`. A `steady` failure must stay one with other values."""
    done: set[tuple[int, int]] = set()
    while dims := [d for d in dims_of(book.spec, failure.case) if d.length > floor and not done & {*d.places}]:
        dim = max(dims, key=lambda dim: dim.length)
        done |= {*dim.places}
        for length in (length for length in sorted({*_SHORTER, *edges}) if floor <= length < dim.length):
            (trial,) = book.ask([resized(book.spec, failure.case, dim, length)], failure)
            if trial and book.fails(trial) and all(map(book.fails, with_other_values(book, trial, steady))):
                failure = trial
                break
    return failure


def roomy(book: Notebook, failure: Trial) -> Trial:
    """A small failure like this one, with room for the fault to show."""
    done: set[tuple[int, int]] = set()
    failure = shrunk(book, failure, ROOMY, steady=all(map(book.fails, with_other_values(book, failure, 2))))
    while dims := [d for d in dims_of(book.spec, failure.case) if d.length < ROOMY and not done & {*d.places}]:
        done |= {*dims[0].places}
        if size_of(failure) * ROOMY <= MAX_GROWN_ELEMENTS:
            (trial,) = book.ask([resized(book.spec, failure.case, dims[0], ROOMY)], failure)
            failure = trial if trial and book.fails(trial) else failure
    return failure


def explore(book: Notebook, failure: Trial, donors: Sequence[Case], *, thorough: bool) -> None:
    """Tries each change, and follows each number that matters to its edge."""
    book.ask([*switches(book.spec, failure.case, donors), *other_ranks(book.spec, failure.case)], failure)
    for dial in dials(book.spec, failure.case):
        seen = {dial.value: failure} | _turned(book, failure, dial, _probes(dial, failure, thorough))
        passing = {value for value, trial in seen.items() if not book.fails(trial)}
        # Passes on the short side alone are a matter for bisection.
        irregular = any(value > min(seen.keys() - passing) for value in passing)
        if thorough and dial.kind == "dim" and irregular:
            around = range(dial.value + 1, dial.value + 9)
            seen |= _turned(book, failure, dial, _within_means(dial, failure, {*_LADDER, *around}))
        edges = [(low, high) for low, high in pairwise(sorted(seen)) if book.fails(seen[low]) != book.fails(seen[high])]
        for low, high in edges if len(edges) <= 2 else ():
            _bisect(book, dial, (low, seen[low]), (high, seen[high]))


def challenge(book: Notebook, passed: Trial, donors: Sequence[Case]) -> None:
    """Tries to bring the failure back by other means: a limit on the height may really be one on the size."""
    changes = [*switches(book.spec, passed.case, donors)]
    for dial in dials(book.spec, passed.case):
        # Eight more keeps most remainders, which another condition may need.
        lengths = _within_means(dial, passed, (2, dial.value + 1, dial.value + 8, 2 * dial.value + 2))
        changes += map(dial.turned, {"dim": lengths, "option": (dial.value - 1, dial.value + 1)}.get(dial.kind, ()))
    book.ask(changes, passed)


def outgrow(book: Notebook, passed: Trial, limit: int) -> None:
    """Takes each number past a limit, which may really be that of one number being less than another."""
    for dial in dials(book.spec, passed.case):
        if dial.is_size:
            _turned(book, passed, dial, _within_means(dial, passed, (limit + 2, 2 * limit + 4)))


def cross(book: Notebook, failure: Trial, condition: Condition) -> None:
    """Takes a failure just outside a condition on a number, in several ways, so that one may keep the others."""
    own = int(condition.value(failure.facts) or 0)
    edge = condition.operand if condition.is_bound else own
    steps = {"≥": (-1, -2, -4, -8), "≤": (1, 2, 4, 8)}.get(condition.relation, (-2, -1, 1, 2, 4, 8))
    if condition.relation in ("multiple", "no multiple"):
        steps = (*steps, 3 * condition.operand - edge)
    for dial in dials(book.spec, failure.case):
        if dial.value == own and dial.kind != "magnitude":
            _turned(book, failure, dial, (edge + step for step in steps if dial.kind != "dim" or edge + step > 0))


def sharpen(book: Notebook, failure: Trial, bound: Condition, passing: int) -> None:
    """A bound on a product of dims can be met exactly where all but one of them are 1."""
    for kept in reversed(dims_of(book.spec, failure.case)):
        case = failure.case
        for other in dims_of(book.spec, case):
            case = case if other == kept else next(resized(book.spec, case, other, 1))
        dial = Dial("dim", kept.length, lambda length, c=case, d=kept: resized(book.spec, c, d, length))  # type: ignore[misc]
        low, high = book.ask(map(dial.turned, (passing, bound.operand)))
        if low and high and book.fails(high) and not book.fails(low) and bound.value(high.facts) == bound.operand:
            _bisect(book, dial, (passing, low), (bound.operand, high))
            return


def portraits(book: Notebook, failure: Trial, trigger: Trigger) -> list[Trial]:
    """Failures of many shapes, each with values of its own. Only such show what the wrong elements have in common."""
    changes: list[Change] = []
    for dial in dials(book.spec, failure.case):
        lengths = {dial.value + 2, dial.value + 16, 2 * dial.value + 1, 2 * dial.value + 32, 3 * dial.value + 2}
        changes += map(dial.turned, _within_means(dial, failure, lengths) if dial.kind == "dim" else ())
        # A place's number may really be an option's.
        changes += [dial.turned(dial.value + 1)] if dial.kind == "option" else ()
    shaped = [failure, *(trial for trial in book.ask(changes, failure) if trial and book.fails(trial))]
    # A narrow trigger may survive few of those changes, and each leaves most of the shape as it was.
    known = {trial.golden.outputs[0].shape: trial for trial in book.failed.values() if holds(trigger, trial.facts)}
    sizable = sorted(known.values(), key=lambda trial: abs(size_of(trial) - 500))[: 3 * PORTRAITS]
    shaped = shaped[:: -(-len(shaped) // PORTRAITS)] + far_apart([(trial.facts, trial) for trial in sizable], PORTRAITS)
    fresh = book.ask(redrawn(book.spec, trial.case, 100 + seed) for seed, trial in enumerate(shaped))
    return [trial for trial in fresh if trial and book.fails(trial) and holds(trigger, trial.facts)]


def _probes(dial: Dial, base: Trial, thorough: bool) -> Iterable[int]:
    value = dial.value
    if dial.kind == "dim":
        multiples = {(value // lanes + 1) * lanes for lanes in (4, 16, 64)[: 3 if thorough else 2]}
        return _within_means(dial, base, {1, max(1, value - 1), value + 1, *multiples})
    if dial.kind == "option":
        return {0, 1, value - 1, value + 1, *((2, 3, 2 * value + 2) if thorough else ())}
    return {0, -value, 3, -3, 128} if dial.kind == "zero point" else {1, math.isqrt(value), value // 2} - {0}


def _within_means(dial: Dial, base: Trial, lengths: Iterable[int]) -> list[int]:
    """A large case may only double, or its trials would take all the time."""
    most = max(2 * dial.value + 32 * (dial.value > 32), MAX_GROWN_ELEMENTS * dial.value // size_of(base))
    return sorted(length for length in lengths if length <= most)


def _turned(book: Notebook, base: Trial, dial: Dial, values: Iterable[int]) -> dict[int, Trial]:
    others = sorted({*values} - {dial.value})
    return {value: trial for value, trial in zip(others, book.ask(map(dial.turned, others), base)) if trial}


def _bisect(book: Notebook, dial: Dial, *ends: tuple[int, Trial]) -> None:
    (low, below), (high, above) = ends
    for step in range(MAX_BISECTIONS):
        # A kernel's limits are mostly powers of two.
        power = 1 << max(0, (low.bit_length() + high.bit_length()) // 2 - 1)
        guesses = [power, power + 1, power - 1, 2 * power, 2 * power + 1, 2 * power - 1] if step < 8 else []
        middle = next((guess for guess in (*guesses, (low + high) // 2) if low < guess < high), None)
        (trial,) = [None] if middle is None else book.ask([dial.turned(middle)])
        if middle is None or not trial:
            break
        if book.fails(trial) == book.fails(below):
            low, below = middle, trial
        else:
            high, above = middle, trial
    book.ask([[below.case]], above)
