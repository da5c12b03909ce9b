"""The shortest condition that tells failures from passes.

A condition is worth its place if the bits that it saves in saying which cases fail exceed the bits that it costs.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from opgold.spec.tensor import Array

from .facts import DERIVED, PLAIN, RANK, Fact, Facts, Value, measure

MAX_CONDITIONS = 6
BEAM = 8
MODULI = (2, 3, 4, 8, 16, 32, 64, 5, 6, 10, 12, 24)

Relation: TypeAlias = Literal["≥", "≤", "in", "≠", "multiple", "no multiple", "remainder", "power"]
_TESTS: dict[Relation, Callable[[Any, Any], bool]] = {
    "≥": lambda value, bound: value >= bound,
    "≤": lambda value, bound: value <= bound,
    "in": lambda value, allowed: value in allowed,
    "≠": lambda value, other: value != other,
    "multiple": lambda value, modulus: value % modulus == 0,
    "no multiple": lambda value, modulus: value % modulus != 0,
    "power": lambda value, wanted: (value.bit_count() == 1) == wanted,
    "remainder": lambda value, rests: rests[1] <= value % rests[0] <= rests[2],
}


class Condition(NamedTuple):
    fact: Fact
    relation: Relation
    operand: Any
    surcharge: float = 0

    def value(self, facts: Facts) -> Value | None:
        return measure(self.fact, facts)

    def admits(self, value: Value | None) -> bool:
        return value is not None and _TESTS[self.relation](value, self.operand)

    def holds(self, facts: Facts) -> bool:
        return self.admits(measure(self.fact, facts))

    @property
    def is_bound(self) -> bool:
        return self.relation in ("≥", "≤")

    @property
    def is_periodic(self) -> bool:
        return self.relation in ("multiple", "no multiple", "remainder", "power")

    @property
    def is_size(self) -> bool:
        return self.fact.kind in ("length", "number", "volume") and self.fact != RANK

    @property
    def is_ceiling(self) -> bool:
        return self.relation == "≤" and self.is_size and self.operand > 1

    @property
    def is_slight(self) -> bool:
        """Most faults need a few elements to show in."""
        is_dim = self.fact.kind in ("length", "volume") and self.fact.neutral is None
        return is_dim and self.relation == "≥" and self.operand <= 3


Trigger: TypeAlias = tuple[Condition, ...]


def holds(trigger: Trigger, facts: Facts) -> bool:
    return all(condition.holds(facts) for condition in trigger)


def near_misses(trigger: Trigger, condition: Condition, cases: Sequence[Facts]) -> list[Facts]:
    """The cases that meet all of the trigger but that condition."""
    others = tuple(other for other in trigger if other != condition)
    return [facts for facts in cases if not condition.holds(facts) and holds(others, facts)]


def nearest_pass(trigger: Trigger, bound: Condition, passes: Sequence[Facts]) -> int | None:
    values = [int(own) for own in map(bound.value, near_misses(trigger, bound, passes)) if own is not None]
    return (max if bound.relation == "≥" else min)(values, default=None)


def best_trigger(
    covered: Sequence[int], failures: Sequence[Facts], passes: Sequence[Facts], compounds: Sequence[Fact] = ()
) -> Trigger:
    """One that holds for the failures at the `covered` positions. Empty where none is worth its cost."""
    cases = [*failures, *passes]
    columns = _columns(cases)
    conditions, rows = [], []
    for fact in (*failures[covered[0]], *compounds):
        column = [measure(fact, facts) for facts in cases] if fact.of else columns[fact]
        if None in (own := {column[at] for at in covered}):
            continue
        codes = {value: code for code, value in enumerate(dict.fromkeys(column))}
        coded = np.array([codes[value] for value in column])
        failing, passing = {*column[: len(failures)]} - {None}, {*column[len(failures) :]} - {None}
        for condition in filter(_is_sayable, _conditions(fact, own, failing, passing)):
            if not all(map(condition.admits, own)):
                continue
            # One that every value meets says only that the fact applies.
            if not all(map(condition.admits, (*failing, *passing))):
                conditions.append(condition)
                rows.append(np.array([*map(condition.admits, codes)])[coded])
    if not conditions:
        return ()
    chosen = _search(np.array(rows), np.array([c.fact.cost + c.surcharge for c in conditions]), len(failures))
    return tuple(conditions[at] for at in chosen)


def _columns(cases: Sequence[Facts]) -> dict[Fact, list[Value | None]]:
    """Each fact's values, case by case."""
    columns: dict[Fact, list[Value | None]] = defaultdict(lambda: [None] * len(cases))
    for at, facts in enumerate(cases):
        for fact, value in facts.items():
            columns[fact][at] = value
    return columns


def _conditions(fact: Fact, own: set[Any], failing: set[Any], passing: set[Any]) -> Iterator[Condition]:
    first = min(own)
    if fact.kind == "flag":
        if first or fact.opposite:
            yield Condition(fact, "in", (first,))
        return
    if fact.neutral is not None:
        yield Condition(fact, "≠", fact.neutral, 0.5)
    if fact.kind == "choice":
        for allowed in (own, failing):
            # A list of whole parameters would only repeat the samples.
            if len(allowed) <= (1 if fact.cost > DERIVED else 4):
                yield Condition(fact, "in", tuple(sorted(allowed)), 2 * (len(allowed) - 1))
        return
    if first == fact.neutral:
        yield Condition(fact, "in", (first,), PLAIN if fact.is_of_values else -0.1)
    # That a product is just 9 is better said of its factors, and that a zero point is -128, of the type.
    elif fact.cost <= DERIVED or fact.neutral is not None or (first <= 3 and not fact.is_of_values):
        yield Condition(fact, "in", (first,), 0.7 + PLAIN * fact.is_of_values)
    if fact.is_of_values and fact.neutral == 0:
        # A zero point matters by its sign or its top bit. Any other limit is where the error begins to show.
        yield from (Condition(fact, "≥", 1, 1), Condition(fact, "≤", -1, 1))
        if 0 <= min(failing) <= max(failing) < 256:
            yield from (Condition(fact, "≥", 128, 1), Condition(fact, "≥", 129, 1), Condition(fact, "≤", 127, 1))
        return
    passes = sorted(passing)
    # Failures at one value alone do not say that all below it fail.
    ceilings = sorted(failing, reverse=True) if len(failing) > 1 or first <= 0 else []
    for relation, ordered in (("≥", sorted(failing)), ("≤", ceilings)):
        # Only a value with a pass between it and the failure before it can be an edge.
        for before, value in zip([None, *ordered], ordered):
            if before is None or bisect_left(passes, min(before, value)) < bisect_right(passes, max(before, value)):
                yield Condition(fact, "≥" if relation == "≥" else "≤", value, 0 if before is None else 1)
            if value in own:
                break
    if fact.kind in ("length", "volume") and not fact.of:
        if sum(value > 2 and value.bit_count() == 1 for value in (*failing, *passing)) > 2 and len(own) > 2:
            yield Condition(fact, "power", first.bit_count() == 1, 4)
        for modulus in MODULI:
            unusual = 2 * (modulus > 4 and modulus.bit_count() > 1)
            # A period shows only in its repeats.
            repeats = sum(value % modulus == first % modulus for value in failing)
            if repeats > 1 or (first % modulus and len(failing) > 1):
                yield Condition(fact, "no multiple" if first % modulus else "multiple", modulus, 1 + unusual)
            if first % modulus and modulus > 2 and repeats > 2:
                yield Condition(fact, "remainder", (modulus, first % modulus, first % modulus), 4 + unusual)
            # A tail is often handled in halves and quarters of a block.
            low, high = min(value % modulus for value in own), max(value % modulus for value in own)
            is_an_end = 0 < high - low < modulus // 2 and (low == 1 or high == modulus - 1)
            if is_an_end and not unusual and len({value // modulus for value in own}) > 2:
                yield Condition(fact, "remainder", (modulus, low, high), 6)


def _is_sayable(condition: Condition) -> bool:
    """A few bytes are only a type and a few elements in other words, and a ceiling on a ratio only that it has one."""
    fact, relation, operand, _ = condition
    if fact.is_of_values and fact.neutral is None and relation == "≤":
        return bool(operand <= 4)
    if not fact.is_in_bytes:
        return True
    return bool(operand > 16 if relation == "≥" else relation in ("multiple", "no multiple") and operand > 2)


def _search(rows: Array, costs: Array, failures: int) -> tuple[int, ...]:
    """`rows` says for each condition which cases meet it; the first cases are the failures."""
    total, weights = rows.shape[1], rows.astype(np.float32)

    def bits(failed: Any, count: Any) -> Array:
        parts = np.array([failed, count - failed], float)
        return np.asarray(-(parts * np.log2(np.maximum(parts, 1) / np.maximum(count, 1))).sum(axis=0))

    def lengths(chosen: Sequence[int]) -> Array:
        """Of those conditions with each further one."""
        inside = np.asarray(rows[[*chosen]].all(axis=0))
        met, failed = weights @ inside, weights[:, :failures] @ inside[:failures]
        length: Array = bits(failed, met) + bits(failures - failed, total - met) + costs + costs[[*chosen]].sum()
        # It must single out failures, not passes.
        length[(met == inside.sum()) | (failed * total <= failures * met)] = np.inf
        return length

    best: tuple[float, tuple[int, ...]] = (float(bits(failures, total)), ())
    beam: list[tuple[int, ...]] = [()]
    for _ in range(MAX_CONDITIONS):
        scored: dict[bytes, tuple[float, tuple[int, ...]]] = {}
        for chosen in beam:
            inside, length = np.asarray(rows[[*chosen]].all(axis=0)), lengths(chosen)
            for at in np.argsort(length, kind="stable")[: 4 * BEAM].tolist():
                key, entry = (inside & rows[at]).tobytes(), (float(length[at]), tuple(sorted((*chosen, at))))
                if np.isfinite(length[at]):
                    scored[key] = min(entry, scored.get(key, entry))
        ranked = sorted(scored.values())[:BEAM]
        best, beam = min([best, *ranked]), [chosen for _, chosen in ranked]
    # An early choice may have been the best alone, and have a plainer match beside the later ones.
    for early in best[1]:
        others = [at for at in best[1] if at != early]
        length = lengths(others)
        if length.min() < best[0] - 1e-6:
            best = float(length.min()), tuple(sorted((*others, int(length.argmin()))))
    return best[1]


def spelt(trigger: Trigger, passes: Sequence[Facts]) -> str:
    """What follows "fails when". A bound comes with the nearest pass, so that a gap between the two is plain."""
    words, edges = [], []
    said = [own for own in trigger if not _goes_without_saying(own)] or trigger
    numbers = sum(own.is_bound or (own.relation == "in" and own.fact.kind in ("length", "volume")) for own in said)
    for condition in said:
        passed = nearest_pass(trigger, condition, passes) if condition.is_bound else None
        words.append(_words(condition, passed))
        if passed is not None and passed not in (0, 1) and not _is_one(condition):
            edges.append(f"at {passed}" if numbers == 1 else f"when {condition.fact.name} is {passed}")
    return " and ".join(words) + (f"; passes {', or '.join(edges)}" if edges else "")


def _goes_without_saying(condition: Condition) -> bool:
    """Few faults can show in a tensor that holds nothing but the smallest whole numbers."""
    return condition.fact.is_magnitude and condition.relation == "≥" and condition.operand <= 3


def _is_one(condition: Condition) -> bool:
    return condition.fact.kind == "length" and condition.fact.neutral != 0 and condition[1:3] == ("≤", 1)


def _words(condition: Condition, passed: int | None) -> str:
    fact, relation, operand, _ = condition
    if fact.kind == "flag":
        return fact.name if operand[0] else fact.opposite
    if _is_one(condition):
        return f"{fact.name} is 1"
    if (relation, operand) == ("≤", -1):
        return f"{fact.name} < 0"
    if condition.is_bound:
        # A magnitude or a ratio is rounded up, so that one below 3 may not be 2.5.
        is_rounded = relation == "≤" and fact.is_of_values and fact.neutral is None
        is_sharp = passed is not None and abs(passed - operand) == 1 and not is_rounded
        return (
            f"{fact.name} {'>' if relation == '≥' else '<'} {passed}"
            if is_sharp
            else f"{fact.name} {relation} {operand}"
        )
    if relation == "in":
        return f"{fact.name} is {' or '.join(map(str, operand))}"
    if relation == "≠":
        return f"{fact.name} is not {operand}"
    if relation == "power":
        return f"{fact.name} is {'a' if operand else 'not a'} power of two"
    if relation == "remainder":
        return f"{fact.name} is {' to '.join(map(str, sorted({*operand[1:]})))} more than a multiple of {operand[0]}"
    if operand == 2:
        return f"{fact.name} is {'even' if relation == 'multiple' else 'odd'}"
    return f"{fact.name} is {'a' if relation == 'multiple' else 'not a'} multiple of {operand}"
