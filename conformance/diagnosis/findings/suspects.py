"""Which of a failure's traits go with failure in its op."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

from ...judging.report import Result
from .traits import HOLDS, OF_TYPE

MIN_RATE = 0.35
"""Of the cases with the trait, the share that must fail."""
MAX_RATE_WITHOUT = 0.25
MOSTLY = 0.5

_ANY = ""


def suspects_of(
    failures: Sequence[Result], passes: Sequence[Result], traits: Mapping[str, Collection[str]]
) -> Iterator[tuple[Result, dict[str, float]]]:
    """Each with the share of such cases that fail. One verdict is weighed against the passes at a time."""
    rows = [*failures, *passes]
    counts = Counter[tuple[str, str, str]]((r.verdict, r.dtype, trait) for r in rows for trait in (_ANY, *traits[r.id]))
    dtypes = {result.dtype for result in rows}

    def tally(verdict: str, among: Collection[str], trait: str) -> tuple[int, int]:
        failed, passed = (sum(counts[each, dtype, trait] for dtype in among) for each in (verdict, "pass"))
        return failed, failed + passed

    def rate(verdict: str, among: Collection[str], trait: str) -> float:
        failed, total = tally(verdict, among, trait)
        # As if one more had passed: a lone case shows little.
        return failed / (total + 1)

    def telling(verdict: str, among: Collection[str], trait: str) -> float:
        failed, total = (whole - own for whole, own in zip(tally(verdict, among, _ANY), tally(verdict, among, trait)))
        return rate(verdict, among, trait) if total and failed <= MAX_RATE_WITHOUT * total else 0

    @cache
    def weighed(verdict: str, dtype: str, trait: str) -> dict[str, float]:
        if trait.startswith(OF_TYPE):
            return {trait: rate(verdict, [dtype], trait)}
        # Each type has a kernel of its own. Another that mostly fails, for a reason of its own, would blur the trait.
        others = [each for each in dtypes - {dtype} if rate(verdict, [each], _ANY) < MOSTLY]
        rates = {trait: telling(verdict, [dtype, *others], trait)}
        if not trait.startswith(HOLDS):
            rates[f"{OF_TYPE}{dtype} and {trait}"] = telling(verdict, [dtype], trait)
        return rates

    for result in failures:
        rates: dict[str, float] = {}
        for trait in sorted(traits[result.id]):
            rates |= weighed(result.verdict, result.dtype, trait)
            if result.layer and trait.startswith(HOLDS):
                # A model's windows are made of the very layers that ran alone.
                rates[trait] = max(rates[trait], MIN_RATE)
        yield result, {trait: round(own, 2) for trait, own in rates.items() if own >= MIN_RATE}
