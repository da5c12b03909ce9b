"""Cuts a failing case down. It needs no record of how the case was drawn: the spec judges each smaller one."""

from collections.abc import Callable
from contextlib import suppress

from opgold.generators.cuts import smaller_cases
from opgold.spec.expression import ExpressionError

from .candidate import Candidate, NotAskable, too_slow

MAX_TRIALS = 300


def shrunk(candidate: Candidate, fails: Callable[[Candidate], bool]) -> Candidate:
    trials = 0
    progressing = not candidate.control
    while progressing and trials < MAX_TRIALS:
        progressing = False
        for case in smaller_cases(candidate.spec, candidate.case):
            # A cut may leave operands that the spec's expressions were not written for.
            with suppress(NotAskable, ExpressionError, ArithmeticError, LookupError, ValueError):
                smaller = Candidate(candidate.spec, case, candidate.origin, bounded=not too_slow(candidate.scope))
                trials += 1
                if trials > MAX_TRIALS:
                    break
                if smaller.answer[0].size >= min(1, candidate.answer[0].size) and fails(smaller):
                    candidate, progressing = smaller, True
                    break
    return candidate
