"""Puts patterns in the place of a baseline's ids, where they say just the same."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from math import log2
from operator import or_

from .baseline import Baseline, Listing
from .listings import Listings, Shipped
from .patterns import Condition, Pattern, op_of
from .traits import NONE, Traits, Value

MAX_CONDITIONS = 4
CASES_PER_CONDITION = 3
"""Fewer cases than this can be told apart by chance, and are listed by id."""
BEAM = 6


def summarize(baseline: Baseline, ops: Collection[str], shipped: Shipped) -> None:
    """All that it says of those ops is in its `cases`."""
    listings = Listings(baseline, shipped)
    groups: dict[str, dict[Listing, set[str]]] = {}
    for case, listing in baseline.cases.items():
        if op_of(case) in ops:
            groups.setdefault(op_of(case), {}).setdefault(listing, set()).add(case)
    for op, by_listing in groups.items():
        search = _Search([traits for traits in shipped.cases(op).values() if listings.is_recorded(traits)])
        failing = {case for listing, own in by_listing.items() if listing.verdict != "unsupported" for case in own}
        for listing, cases in sorted(by_listing.items()):
            patterns, covered = search.cover(cases, failing if listing.verdict == "unsupported" else ())
            if patterns:
                baseline.patterns.setdefault(op, []).extend((pattern, listing) for pattern in patterns)
            for case in covered:
                del baseline.cases[case]


class _Search:
    """Among one op's cases. A set of them is an integer, with a bit for each."""

    def __init__(self, cases: Sequence[Traits]) -> None:
        self._cases = cases
        self._everything = (1 << len(cases)) - 1

    def cover(self, wanted: Collection[str], harmless: Collection[str] = ()) -> tuple[list[Pattern], list[str]]:
        """Patterns, and the wanted cases that they cover. Besides these they cover only `harmless` ones."""
        left = self._bits(wanted)
        barred = self._everything & ~left & ~self._bits(harmless)
        patterns = []
        while left and (found := self._widest(left, barred)) is not None:
            patterns.append(found)
            left &= ~self._covered(found)
        done = (case.entry.id for at, case in enumerate(self._cases) if not left >> at & 1)
        return patterns, [case for case in done if case in wanted]

    def _bits(self, ids: Collection[str]) -> int:
        return sum(1 << at for at, case in enumerate(self._cases) if case.entry.id in ids)

    @cached_property
    def _having(self) -> dict[str, dict[Value, int]]:
        """By key and value."""
        having: dict[str, dict[Value, int]] = {}
        for at, case in enumerate(self._cases):
            for key, values in case.all.items():
                by_value = having.setdefault(key, {})
                for value in values:
                    by_value[value] = by_value.get(value, 0) | 1 << at
        for by_value in having.values():
            if lacking := self._everything & ~_union(by_value.values()):
                by_value[NONE[0]] = by_value.get(NONE[0], 0) | lacking
        return having

    def _meeting(self, condition: Condition) -> int:
        if condition.relation == "!=":
            return self._everything & ~self._meeting(condition._replace(relation="="))
        return _union(bits for value, bits in self._having[condition.key].items() if condition.holds((value,)))

    def _covered(self, pattern: Sequence[Condition]) -> int:
        bits = self._everything
        for condition in pattern:
            bits &= self._meeting(condition)
        return bits

    @cached_property
    def _conditions(self) -> dict[int, Condition]:
        """Of those that the same cases meet, the first."""
        conditions: dict[int, Condition] = {}
        for key, by_value in self._having.items():
            numbers = sorted(value for value in by_value if isinstance(value, int))
            for condition in (
                *(Condition(key, ">", (number,)) for number in numbers[:-1]),
                *(Condition(key, "=", (value,)) for value in sorted(by_value, key=str)),
                *(Condition(key, "<", (number,)) for number in numbers[1:]),
            ):
                conditions.setdefault(self._meeting(condition), condition)
        for key, by_value in self._having.items():
            # "Other than the usual value" describes something. "Other than a rare one" only fits the cases at hand.
            for value in (value for value, bits in by_value.items() if 4 * bits.bit_count() >= len(self._cases)):
                conditions.setdefault(self._everything & ~by_value[value], Condition(key, "!=", (value,)))
        return conditions

    def _widest(self, wanted: int, barred: int) -> Pattern | None:
        def worth(pattern: Pattern) -> int:
            return (self._covered(pattern) & wanted).bit_count() - CASES_PER_CONDITION * len(pattern)

        if wanted.bit_count() <= CASES_PER_CONDITION:
            return None
        if not barred:
            return ()
        widened = (self._widened(pattern, wanted, barred) for pattern in self._exact(wanted, barred))
        best = max(widened, key=worth, default=None)
        return best if best and worth(best) > 0 else None

    def _exact(self, wanted: int, barred: int) -> Iterator[Pattern]:
        """A beam search, led by how many wanted cases a pattern keeps and how much purer it makes them."""
        useful = [(bits, condition) for bits, condition in self._conditions.items() if bits & wanted and barred & ~bits]
        prior = log2((wanted | barred).bit_count() / wanted.bit_count())
        beam: list[tuple[int, Pattern]] = [(wanted | barred, ())]
        for _ in range(MAX_CONDITIONS):
            grown: dict[int, Pattern] = {}
            for covered, pattern in beam:
                for bits, condition in useful:
                    if (narrower := covered & bits) != covered and narrower & wanted:
                        grown.setdefault(narrower, (*pattern, condition))
            exact = sorted((bits for bits in grown if not bits & barred), key=int.bit_count, reverse=True)
            yield from (grown[bits] for bits in exact[:BEAM])
            enough = exact[0].bit_count() if exact else 1
            gains = {
                bits: kept * (prior + log2(kept / bits.bit_count()))
                for bits in grown
                if bits & barred and (kept := (bits & wanted).bit_count()) > enough
            }
            beam = [(bits, grown[bits]) for bits in sorted(gains, key=gains.__getitem__, reverse=True)[:BEAM]]

    def _widened(self, pattern: Pattern, wanted: int, barred: int) -> Pattern:
        """Without the conditions that it does not need, and with every alternative that adds wanted cases."""
        conditions = list(pattern)
        for condition in pattern:
            at = conditions.index(condition)
            others = self._covered(conditions[:at] + conditions[at + 1 :])
            if not others & barred:
                del conditions[at]
            elif condition.relation == "=":
                fresh = others & wanted & ~self._meeting(condition)
                by_value = self._having[condition.key]
                more = [
                    value
                    for value, bits in by_value.items()
                    if (bits & fresh).bit_count() >= (1 if str(value)[0].isalpha() else CASES_PER_CONDITION)
                    and not bits & others & barred
                ]
                conditions[at] = condition._replace(values=tuple(sorted({*condition.values, *more}, key=str)))
        return tuple(sorted(conditions, key=lambda condition: (condition.key != "dtype", str(condition))))


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)
