"""How much harm failures do."""

import math
from collections import Counter
from collections.abc import Sequence

from ...judging.report import HARMS, Harm, Report, Result
from .usage import usage


def harm_of(result: Result) -> Harm:
    if result.verdict == "missing":
        return "missing"
    if result.tier != "core":
        return "invalid" if result.tier == "invalid" else "edge"
    if not (result.layer or (result.clues and result.clues.ordinary)):
        return "valid"
    return "wrong" if result.verdict == "wrong" else "refused" if result.verdict == "unsupported" else "broken"


class Scales:
    """Weighs failures against all that the backend answered."""

    def __init__(self, report: Report) -> None:
        self._asked = Counter((r.op, r.dtype) for r in report.rows() if r.verdict != "unsupported" or r.fails)

    def _rates(self, results: Sequence[Result]) -> dict[tuple[str, str], float]:
        """By op and type, the share of the answered cases that these are."""
        counts = Counter((result.op, result.dtype) for result in results)
        return {place: count / max(count, self._asked[place]) for place, count in counts.items()}

    def _weights(self, results: Sequence[Result]) -> dict[tuple[str, str], float]:
        # The root, since a few cases of many may stand for a shape that every second model has.
        return {place: usage(*place) * math.sqrt(rate) for place, rate in self._rates(results).items()}

    def ops(self, results: Sequence[Result]) -> list[str]:
        """The one that suffers most comes first."""
        by_op: dict[str, list[Result]] = {}
        for result in results:
            by_op.setdefault(result.op, []).append(result)
        return sorted(by_op, key=lambda op: (self.rank(by_op[op]), op))

    def rank(self, results: Sequence[Result]) -> tuple[int, float]:
        """The least is the worst. Only the failures of the worst kind count."""
        harm = min(map(harm_of, results), key=HARMS.index)
        worst = [result for result in results if harm_of(result) == harm]
        return HARMS.index(harm), -sum(self._weights(worst).values())


def telling_first(result: Result, explained: bool, ops: Sequence[str]) -> tuple[object, ...]:
    """Sorts the cases of one finding, so that the first is the best example."""
    place = ops.index(result.op) if result.op in ops else len(ops)
    return HARMS.index(harm_of(result)), not explained, place, len("".join(result.question)), result.id
