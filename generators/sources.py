"""Where a drawing's choices come from: hypothesis, or a seed."""

import random
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

import hypothesis
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from opgold.spec.expression import Rejected

from .drawing import Choose

T = TypeVar("T")

_OFFSET = 3**33
"""Hypothesis mixes in constants that it finds in whatever source files are imported, if they lie within a draw's
bounds. No file has any up here, so a seed's cases do not depend on what else is loaded."""


@cache
def _integers(span: int) -> st.SearchStrategy[int]:
    return st.integers(_OFFSET, _OFFSET + span)


def strategy(make: Callable[[Choose], T]) -> st.SearchStrategy[T]:
    """Whatever `make` builds from choices, as a hypothesis strategy that shrinks by lowering them."""

    @st.composite
    def made(draw: st.DrawFn) -> T:
        try:
            return make(lambda low, high: low + draw(_integers(high - low)) - _OFFSET)
        except Rejected:
            hypothesis.reject()

    return made()


@cache
def _scratch_home() -> tempfile.TemporaryDirectory[str]:
    """Hypothesis would leave its caches in the working directory."""
    home = tempfile.TemporaryDirectory(prefix="opgold-")
    set_hypothesis_home_dir(home.name)
    return home


def explore(cases: st.SearchStrategy[T], visit: Callable[[T], object], count: int, seed: int) -> None:
    """Calls `visit` on `count` draws. If it raises, hypothesis shrinks the draw and raises that error again."""
    _scratch_home()

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        suppress_health_check=list(hypothesis.HealthCheck),
        report_multiple_bugs=False,
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(cases)
    def run(case: T) -> None:
        visit(case)

    run()


def seeded(*key: object) -> Choose:
    """For aimed draws, which hypothesis's search would pull away from their aim."""
    return random.Random(repr(key)).randint


def varied(choices: Sequence[int], fresh: Choose, changes: int) -> Choose:
    """Replays a drawing with other values, and with that many of its other choices made anew."""
    redrawn = {0, *(fresh(0, len(choices)) for _ in range(changes))}
    recorded = iter(enumerate(choices))

    def choose(low: int, high: int) -> int:
        position, choice = next(recorded, (0, low))
        return choice if position not in redrawn and low <= choice <= high else fresh(low, high)

    return choose


def mostly_simplest(fresh: Choose) -> Choose:
    """Takes the first of any few alternatives, and leaves numbers and chances to `fresh`."""
    return lambda low, high: low if high - low < 20 else fresh(low, high)
