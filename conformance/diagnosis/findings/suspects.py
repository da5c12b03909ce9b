"""Which of a failure's traits go with failure in its op. A set of cases is an integer, with a bit for each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from ...judging.report import Result
from .traits import HOLDS, OF_TYPE

MIN_RATE = 0.35
"""Of the cases with the trait, the share that must fail."""
MAX_RATE_WITHOUT = 0.25
MOSTLY = 0.5
MIN_FOR_A_PAIR = 4
MAX_MISSES_OF_A_PAIR = 0.8
"""The share of passes among its cases, against that of the better of its two traits."""
MAX_PAIRS = 16


def suspects_of(
    failures: Sequence[Result], passes: Sequence[Result], traits: Mapping[str, Collection[str]]
) -> Iterator[tuple[Result, dict[str, float]]]:
    """Each with the share of such cases that fail. One verdict is weighed against the passes at a time."""
    having, ending, typed = (defaultdict[str, int](int) for _ in range(3))
    for at, result in enumerate((*failures, *passes)):
        ending[result.verdict] |= 1 << at
        typed[result.dtype] |= 1 << at
        for trait in traits[result.id]:
            having[trait] |= 1 << at
    weighed: dict[tuple[str, str], list[tuple[str, int, float]]] = {}
    for at, result in enumerate(failures):
        place = result.verdict, result.dtype
        if place not in weighed:
            failed = ending[result.verdict]
            kernels = {dtype: cases & (failed | ending["pass"]) for dtype, cases in typed.items()}
            weighed[place] = [*_weighed(failed, kernels, result.dtype, dict(sorted(having.items())))]
        rates = {trait: round(rate, 2) for trait, cases, rate in weighed[place] if cases >> at & 1 and rate >= MIN_RATE}
        # A model's windows are made of the very layers that ran alone.
        layers = [trait for trait in sorted(traits[result.id]) if result.layer and trait.startswith(HOLDS)]
        yield result, dict.fromkeys(layers, MIN_RATE) | rates


def _weighed(
    failed: int, kernels: Mapping[str, int], dtype: str, having: Mapping[str, int]
) -> Iterator[tuple[str, int, float]]:
    """For the failures of one type: traits, each with its cases and their rate of failure."""

    def rate(cases: int) -> float:
        # As if one more had passed: a lone case shows little.
        return (cases & failed).bit_count() / (cases.bit_count() + 1)

    def telling(cases: int, among: int) -> float:
        without = among & ~cases
        is_telling = without and (without & failed).bit_count() <= MAX_RATE_WITHOUT * without.bit_count()
        return rate(cases & among) if is_telling else 0

    own = kernels[dtype]
    yield OF_TYPE + dtype, own, rate(own)
    # Each type has a kernel of its own. Another that mostly fails, for a reason of its own, would blur a trait.
    pool = own | sum(cases for other, cases in kernels.items() if other != dtype and rate(cases) < MOSTLY)
    met = {trait: cases for trait, cases in having.items() if cases & own & failed and not trait.startswith(OF_TYPE)}
    for among, prefix in ((pool, ""), (own, f"{OF_TYPE}{dtype} and ")):
        rates = {trait: telling(cases, among) for trait, cases in met.items() if not (prefix and HOLDS in trait)}
        yield from ((prefix + trait, met[trait], each) for trait, each in rates.items())
        pairs = []
        for one, other in combinations([trait for trait in rates if HOLDS not in trait and own & ~met[trait]], 2):
            both = met[one] & met[other] & among
            count = (both & failed).bit_count()
            if count >= MIN_FOR_A_PAIR and 1 - rate(both) <= MAX_MISSES_OF_A_PAIR * (1 - max(rates[one], rates[other])):
                pairs.append((-count * telling(both, among) ** 2, f"{prefix}{one} and {other}", both))
        yield from ((trait, both, telling(both, among)) for _, trait, both in sorted(pairs)[:MAX_PAIRS])
