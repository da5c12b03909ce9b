"""A search for a failure just outside of one condition of a trigger.

A stand-in for some other measure may hold against any one change, but seldom against several together.
"""

import random
from collections.abc import Iterator

from .dims import Change
from .facts import TYPE
from .laboratory import Trial
from .notebook import Notebook
from .picking import some_of
from .probing import MAX_GROWN_ELEMENTS, size_of
from .ranks import other_ranks
from .triggers import Condition, Trigger, holds
from .variations import dials, redrawn, switches, transplanted

STEPS = 8
MAX_ELEMENTS = MAX_GROWN_ELEMENTS // 4


def finds_a_way_around(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """Walks at random among the cases that meet the other conditions, with the values of one failure after another."""
    rng, others = random.Random(len(book.passed)), tuple(own for own in trigger if own != condition)

    def is_beside(trial: Trial) -> bool:
        return holds(others, trial.facts) and not condition.holds(trial.facts)

    def promise(trial: Trial) -> tuple[float, ...]:
        """A fault is nearest at the condition's edge, and has most room in a large case."""
        value = condition.value(trial.facts)
        remoteness = abs(value - condition.operand) if condition.is_bound and isinstance(value, int) else 0
        size = size_of(trial)
        return value is not None, -remoteness, -max(size, MAX_ELEMENTS), size * rng.random()

    failures = [trial for trial in book.failed.values() if holds(trigger, trial.facts)]
    passed = max(filter(is_beside, book.passed.values()), key=promise, default=None)
    for _ in range(STEPS):
        if not (passed and failures):
            break
        alike = [trial for trial in failures if trial.facts[TYPE] == passed.facts[TYPE]]
        source = max(some_of(rng, alike or failures, 3), key=lambda failure: failure.wrong_share)
        beside = [trial for trial in book.ask(_changes(book, rng, passed, source)) if trial and is_beside(trial)]
        if any(map(book.fails, beside)):
            return True
        passed = max([passed, *beside], key=promise)
    return False


def _changes(book: Notebook, rng: random.Random, passed: Trial, source: Trial) -> Iterator[Change]:
    spec, case = book.spec, passed.case
    yield transplanted(spec, case, source.case)
    yield redrawn(spec, case, rng.randrange(1 << 30), source.case)
    yield from some_of(rng, [*switches(spec, case, ()), *other_ranks(spec, case)], 1)
    for dial in some_of(rng, [dial for dial in dials(spec, case) if dial.is_size], 3):
        steps = (1, 2, 8, 16, dial.value + 9) if dial.kind == "dim" else (-2, -1, 1, 2)
        yield dial.turned(dial.value + rng.choice(steps))
