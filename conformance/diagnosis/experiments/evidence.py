"""Puts one condition of a trigger to the test."""

import math

from .crossing import crossings, is_restored
from .facts import DERIVED, RANK, Facts
from .laboratory import Trial
from .notebook import Notebook, Pair
from .probing import challenge, outgrow, size_of, with_other_values
from .skirting import finds_a_way_around
from .triggers import Condition, Trigger, holds, near_misses, nearest_pass

MOSTLY = 0.85
"""The share of the cases under a trigger that must fail, for it to be stated without "sometimes"."""
REDRAWS = (4, 12)
PAIR_CHANCE = 0.02
MIN_CASES = 20
CHANCE = 1e-4
FEW_MENDED, MIN_MENDED = 3, 5


def failing_share(book: Notebook, trigger: Trigger) -> float:
    """Trials crowd around the edges, so they count only where stored cases are few."""
    failed, passed = (
        sum(holds(trigger, facts) for facts in side) for side in (book.stored_failures, book.stored_passes)
    )
    stored = (failed + 1) / (failed + passed + 1)
    tried = [sum(holds(trigger, facts) for facts in side) for side in (book.failures, book.passes)]
    return stored if failed >= MIN_CASES else min(stored, tried[0] / max(1, sum(tried)))


def pairs_for(book: Notebook, trigger: Trigger, condition: Condition) -> list[Pair]:
    """Those whose one change undoes the condition. The one that changes least comes first."""

    def distance(pair: Pair) -> tuple[int, ...]:
        before, after = (condition.value(trial.facts) for trial in pair)
        gap = abs(before - after) if isinstance(before, int) and isinstance(after, int) else 1 << 30
        undone = sum(not other.holds(pair.passed.facts) for other in trigger)
        return undone, gap * condition.is_bound, -min(size_of(pair.passed), 200)

    def spares(other: Condition, facts: Facts) -> bool:
        """A change of type, say, may leave it without a meaning."""
        return other.holds(facts) or (other.value(facts) is None and not condition.is_size)

    found = [
        pair for pair in book.pairs if holds(trigger, pair.failure.facts) and not condition.holds(pair.passed.facts)
    ]
    # Of two conditions that are undone together, either may be the one that matters.
    pure = [pair for pair in found if all(spares(other, pair.passed.facts) for other in trigger if other != condition)]
    return sorted(found if condition.is_slight else pure, key=distance)


def is_proven(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    if condition.is_ceiling and not _is_firm(book, trigger, condition):
        return False
    # A small product of dims with no pass just below it says only that several dims must be more than 1.
    is_small_product = (condition.relation, condition.fact.kind) == ("≥", "volume") and 3 < condition.operand < 16
    if is_small_product and not _is_sharp(book, trigger, condition):
        return False
    if condition.fact.is_of_values and not _is_round(condition):
        return False
    # Several numbers together can be fitted around nearly any failures, so a single one outside of them tells.
    numbers = [own for own in trigger if own.is_size or own.fact == RANK]
    if condition in numbers and len(numbers) > 1 and near_misses(trigger, condition, book.failures):
        return False
    if is_evaded(book, trigger, condition):
        return False
    if condition.relation in ("multiple", "no multiple") and not _is_periodic(book, trigger, condition):
        return False
    if _may_only_follow(condition) and not brings_failures_back(book, trigger, condition):
        return False
    # A bound is always put to the test, as the pass at its edge may have been luck.
    tests = (_matters, _is_plain, _is_a_kernels_limit) if condition.is_bound else (_is_plain, _matters)
    mended = {pair.failure.golden.id for pair in pairs_for(book, trigger, condition)}
    if condition.fact.cost > DERIVED and not condition.is_slight and len(mended) < FEW_MENDED:
        # What is so hard to undo has hardly been tested.
        return _is_plain(book, trigger, condition)
    return any(test(book, trigger, condition) for test in tests)


def is_evaded(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """Whether a search just outside of the condition finds a failure. Types and options have been tried one by one."""
    if condition.fact.kind == "choice" and condition.fact.cost < DERIVED:
        return False
    if condition not in book.crossings:
        crossed = crossings(book, trigger, condition)
        is_around = crossed.is_evaded or finds_a_way_around(book, trigger, condition)
        book.crossings[condition] = crossed._replace(is_evaded=is_around)
    return book.crossings[condition].is_evaded


def _may_only_follow(condition: Condition) -> bool:
    """A limit on a number that several others go into may be a mere consequence of a limit on one of them."""
    fact = condition.fact
    return bool(fact.parts) or (condition.is_bound and fact.kind in ("length", "volume") and not condition.is_slight)


def brings_failures_back(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    if condition not in book.restored:
        book.restored[condition] = is_restored(book, trigger, condition, book.crossings[condition].mended)
    return book.restored[condition]


def stands_alone(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """A size that failures get around is a stand-in for some other measure."""
    if condition.is_size and near_misses(trigger, condition, [trial.facts for trial in book.failed.values()]):
        return False
    around = [near_misses(trigger, condition, side) for side in (book.failures, book.passes)]
    # The many passes far from a bound would hide the failures next to it.
    edge = nearest_pass(trigger, condition, book.passes) if condition.is_bound else None
    at_edge = [[facts for facts in side if edge is not None and condition.value(facts) == edge] for side in around]
    most = 0.15 if condition.is_size else 0.6
    return all(len(failed) <= most * (len(failed) + len(passed)) for failed, passed in (around, at_edge))


def has_a_true_edge(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """Where many cases pass under a trigger, a bound must be sharp, and must have mended several failures."""
    edge = nearest_pass(trigger, condition, book.passes) if condition.is_bound and condition.is_size else None
    if edge in (None, 0, 1):
        return True
    return _is_sharp(book, trigger, condition) and len(book.crossings[condition].mended) >= FEW_MENDED


def _is_firm(book: Notebook, trigger: Trigger, ceiling: Condition) -> bool:
    """Kernels seldom fail on small tensors only. Unless it is sharp and no failure gets past it, it is a stand-in."""
    for _, passed in pairs_for(book, trigger, ceiling)[:1]:
        challenge(book, passed, ())
        outgrow(book, passed, ceiling.operand)
    return _is_sharp(book, trigger, ceiling) and not near_misses(trigger, ceiling, book.failures)


def _is_sharp(book: Notebook, trigger: Trigger, bound: Condition) -> bool:
    """Whether the next value that the other conditions allow was seen to pass."""
    passed = nearest_pass(trigger, bound, book.passes)
    others = [own for own in trigger if own.fact == bound.fact and own != bound]
    between = range(0) if passed is None else range(min(passed, bound.operand) + 1, max(passed, bound.operand))
    return passed is not None and not any(all(own.admits(value) for own in others) for value in between)


def _is_periodic(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """Some multiple that is no power of two must bear it out."""
    failing = [facts for facts in book.failures if holds(trigger, facts)]
    multiples = failing if condition.relation == "multiple" else near_misses(trigger, condition, book.passes)
    return any(int(condition.value(facts) or 0).bit_count() > 1 for facts in multiples)


def _is_round(condition: Condition) -> bool:
    """A kernel's own limit on a value is about 0 or a power of two. Any other is where the error begins to show."""
    operands = condition.operand if condition.relation == "in" else [condition.operand]
    return all(any(abs(operand + step).bit_count() <= 1 for step in (-1, 0, 1)) for operand in operands)


def _matters(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """Undoing it alone mends a failure, whatever the values. A rare error, too, is seen in large cases only."""
    pairs = pairs_for(book, trigger, condition)
    # A failure of one element may not come back with other values.
    most_wrong = [] if condition.is_bound else sorted(pairs[2:], key=lambda pair: -pair.failure.wrong_share)[:1]
    for failure, passed in (*pairs[:2], *most_wrong):
        if condition.fact.kind == "volume" and condition.is_bound and not _is_near(condition, failure, passed):
            break
        # The shorter case may have lost the very value that fails.
        like = failure if condition.fact.kind in ("length", "volume") else None
        for count in REDRAWS:
            drawn = with_other_values(book, failure, count), with_other_values(book, passed, count, like)
            inside = [trial for trial in drawn[0] if holds(trigger, trial.facts)]
            outside = [trial for trial in drawn[1] if not condition.holds(trial.facts)]
            if any(map(book.fails, outside)):
                return False
            failed = sum(map(book.fails, inside))
            # Fisher's exact test. Values that cannot be drawn anew leave the pair itself as the evidence.
            chance = math.comb(len(inside), failed) / math.comb(len(inside) + len(outside), failed)
            # A condition on values is undone by drawing them.
            is_of_values = len(outside) < count / 2 or not all(condition.holds(trial.facts) for trial in drawn[0])
            is_fixed = len(drawn[0]) < count / 2 or (is_of_values and min(len(inside), len(outside)) < count / 2)
            if chance < PAIR_CHANCE or (failed == len(inside) and condition.fact.kind != "volume" and is_fixed):
                return True
            if not failed:
                break
    return False


def _is_a_kernels_limit(book: Notebook, trigger: Trigger, bound: Condition) -> bool:
    """A rare error seldom shows at the very edge. But chance does not make it begin exactly at a multiple of 8."""
    is_usual = bound.relation == "≥" and bound.operand >= 8 and bound.operand % 8 <= 1
    if not (is_usual and bound.fact.kind in ("length", "volume")) or near_misses(trigger, bound, book.failures):
        return False
    return len(book.crossings[bound].mended) >= MIN_MENDED and _is_sharp(book, trigger, bound)


def _is_near(condition: Condition, *pair: Trial) -> bool:
    low, high = sorted(int(condition.value(trial.facts) or 0) for trial in pair)
    return high <= 2 * low


def _is_plain(book: Notebook, trigger: Trigger, condition: Condition) -> bool:
    """The stored cases can be proof enough: so many pass without it, and no case fails."""
    share, fact = failing_share(book, trigger), condition.fact
    if (fact.kind == "volume" and condition.is_bound) or near_misses(trigger, condition, book.failures):
        return False
    if (condition.is_size or fact.cost > DERIVED) and share < (0.5 if pairs_for(book, trigger, condition) else MOSTLY):
        return False
    spared = len(near_misses(trigger, condition, book.stored_passes))
    failed = sum(holds(trigger, facts) for facts in book.stored_failures)
    # A type, unlike a number, has few values to be fitted to the failures.
    weight = 4 if fact.kind == "choice" and fact.cost <= DERIVED else 2
    return min(spared, weight * failed) >= MIN_CASES and (1 - share) ** spared < CHANCE
