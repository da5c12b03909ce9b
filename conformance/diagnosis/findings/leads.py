"""Cuts an op's unexplained failures into parts, each with the leads that may tie it to other ops."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .cause import Failure
from .looks import Look, look_of
from .symptoms import message

SURE = 0.6
"""The rate of failure at which a trait counts as evidence, and not only as no objection."""
NEARLY = 0.75
"""A trait is as good as the best while it accounts for this much of what that does."""
NEARLY_ALL = 0.85

_CHATTER = re.compile(r"\W*(info|warn|debug|verbose)", re.IGNORECASE)


@dataclass(eq=False)
class Part:
    failures: list[Failure]
    leads: dict[str, float]
    """Words that follow the symptom in a sentence, each with how surely it goes with failure."""
    best: set[str]
    """Those that account for it about as well as any."""
    look: Look

    @property
    def op(self) -> str:
        return self.failures[0].result.op

    @property
    def symptom(self) -> str:
        return self.failures[0].symptom


def parts_of(group: list[Failure]) -> Iterator[Part]:
    """Of failures with one diagnosis."""
    while group:
        totals = _totals(group)
        best = max(sorted(totals), key=totals.__getitem__, default=None)
        own = (
            group if group[0].has_one_cause or not best else [failure for failure in group if best in failure.suspects]
        )
        observed = _observed(own)
        yield Part(own, _common(own) | observed, {*strongest(own), *observed}, look_of(own))
        group = [] if own is group else [failure for failure in group if best not in failure.suspects]


def strongest(failures: list[Failure]) -> set[str]:
    totals, common = _totals(failures), _common(failures)
    least = NEARLY * max(totals.values(), default=0)
    return {f"when {trait}" for trait, total in totals.items() if total >= least} & common.keys()


def _common(failures: list[Failure]) -> dict[str, float]:
    having = Counter(trait for failure in failures for trait in failure.suspects)
    return {
        f"when {trait}": total / having[trait]
        for trait, total in _totals(failures).items()
        if having[trait] >= NEARLY_ALL * len(failures)
    }


def _totals(failures: list[Failure]) -> dict[str, float]:
    totals: dict[str, float] = {}
    for failure in failures:
        for trait, rate in failure.suspects.items():
            totals[trait] = totals.get(trait, 0) + rate
    return totals


def _observed(failures: list[Failure]) -> dict[str, float]:
    result, diagnosis, _ = failures[0]
    leads = {failures[0].trigger: 1.0} if failures[0].has_one_cause else {}
    if diagnosis.how and diagnosis.where:
        leads[f"({diagnosis.where}: {diagnosis.how})"] = SURE
    if result.verdict == "crash":
        last, *others = {message(f.result, f.result.log.strip().rpartition("\n")[2]) for f in failures}
        if last and not others and not _CHATTER.match(last):
            leads[f"after printing: {last}"] = 1
    return leads
