"""Decides what the evidence allows to be said. A trigger that fits the cases is only a guess until it is tested."""

from collections.abc import Sequence
from typing import NamedTuple

from .compounds import compounds
from .evidence import MIN_CASES, MOSTLY, brings_failures_back, failing_share, has_a_true_edge, is_proven, stands_alone
from .facts import Fact, Facts
from .notebook import Notebook
from .triggers import Condition, Trigger, best_trigger, holds, near_misses, spelt

MIN_SHARE = 0.15
MAX_REFITS = 5
MIN_RIVAL_CASES = 8
MAX_RIVALS = 2


class Proven(NamedTuple):
    trigger: Trigger
    words: str
    is_partial: bool = False


def rivals(seed: Facts, failures: Sequence[Facts], passes: Sequence[Facts]) -> list[Trigger]:
    """Triggers that the stored cases suggest for other causes. They must be set aside, or no change mends a failure."""
    found: list[Trigger] = []
    own = best_trigger([failures.index(seed)], failures, passes)
    rest = [facts for facts in failures if not holds(own, facts)]
    while len(rest) >= MIN_RIVAL_CASES and len(found) < MAX_RIVALS:
        rival = best_trigger([0], rest, passes)
        failed, passed = (sum(holds(rival, facts) for facts in side) for side in (rest, passes))
        # Two triggers about one size are likely two pieces of one that has no name here.
        is_apart = not {c.fact for c in own if c.is_size} & {c.fact for c in rival}
        if not (rival and is_apart and failed >= max(MIN_RIVAL_CASES, len(rest) / 3, MOSTLY * (failed + passed))):
            break
        found.append(rival)
        rest = [facts for facts in rest if not holds(rival, facts)]
    return found


def guess(book: Notebook, centre: Facts) -> Trigger:
    wide = _fit(book)
    return _without_corners(book, wide if failing_share(book, wide) >= MOSTLY else _fit(book, centre) or wide)


def proven(book: Notebook, centre: Facts) -> Proven | None:
    """Best is one trigger for every trial that failed. Trials may have strayed into a second cause, though."""
    wide = _tested(book)
    if not wide and len(book.failed) >= MIN_CASES and failing_share(book, ()) >= 0.95:
        return Proven((), "fails on nearly every case that was tried")
    if failing_share(book, wide) < MOSTLY:
        wide = _with_a_compound(book, wide) or wide
    wide = () if book.has_rivals and _has_two_periods(wide) else wide
    if wide and failing_share(book, wide) >= MOSTLY:
        return _stated(book, wide)
    narrow = _tested(book, centre)
    narrow = () if _has_two_periods(narrow) else narrow
    if narrow and failing_share(book, narrow) >= MOSTLY and all(stands_alone(book, narrow, own) for own in narrow):
        return _stated(book, narrow)
    wide = tuple(own for own in wide if not _is_doubtful_in_part(own) and has_a_true_edge(book, wide, own))
    wide = tuple(own for own in wide if not own.is_periodic or brings_failures_back(book, wide, own))
    # Beside another trigger, a size may only mark out what that one left over of the same cause.
    wide = tuple(own for own in wide if not (book.has_rivals and own.is_size))
    wide = () if all(own.is_slight for own in wide) else wide
    outside = sum(not holds(wide, facts) for facts in book.stored_failures)
    if wide and failing_share(book, wide) >= MIN_SHARE and outside <= len(book.stored_failures) // 20:
        return Proven(wide, f"sometimes fails when {spelt(wide, book.passes)}", is_partial=True)
    return None


def _stated(book: Notebook, trigger: Trigger) -> Proven:
    """What is claimed is of all stored cases, not only of the sample that the trigger was fitted to."""
    failed, passed = (
        sum(holds(trigger, facts) for facts in side) for side in (book.stored_failures, book.stored_passes)
    )
    is_mostly = failed >= MOSTLY * (failed + passed * book.thinning)
    return Proven(trigger, f"{'' if is_mostly else 'sometimes '}fails when {spelt(trigger, book.passes)}")


def _fit(book: Notebook, centre: Facts | None = None, offered: Sequence[Fact] = ()) -> Trigger:
    """It holds for that failure; without one, for every trial that failed."""
    book.lab.check_time()
    failures = book.failures
    covered = [failures.index(centre)] if centre else range(len(book.stored_failures), len(failures))
    return best_trigger(covered, failures, book.passes, offered)


def _tested(book: Notebook, centre: Facts | None = None, offered: Sequence[Fact] = ()) -> Trigger:
    """What is left of the best fit without its doubtful conditions. The next best would be a mere stand-in for it."""
    trigger = _fit(book, centre, offered)
    for _ in range(MAX_REFITS):
        plain = _without_corners(book, trigger)
        kept = tuple(own for own in plain if is_proven(book, plain, own))
        # The tests are trials too, and may have changed the picture.
        tested, trigger = trigger, _fit(book, centre, offered)
        if trigger == tested:
            break
    return _without_corners(book, kept)


def _without_corners(book: Notebook, trigger: Trigger) -> Trigger:
    for condition in trigger:
        rest = tuple(own for own in trigger if own != condition)
        trigger = rest if rest and _is_incidental(book, rest, condition) else trigger
    return trigger


def _with_a_compound(book: Notebook, rough: Trigger) -> Trigger:
    """A trigger that accounts for the passes under a rough one by a measure that has no name of its own."""
    failed, passed = ([facts for facts in side if holds(rough, facts)] for side in (book.failures, book.passes))
    offered = compounds(failed, passed)
    trigger = _tested(book, offered=offered) if offered else ()
    # Two of them can be fitted around nearly anything.
    return trigger if sum(bool(own.fact.parts) for own in trigger) == 1 else ()


def _is_incidental(book: Notebook, rest: Trigger, condition: Condition) -> bool:
    """Trials find corners in which a fault cannot show. If few stored cases lie there, the corner only distracts."""
    if condition.is_slight and condition.operand == 1:
        return True  # An empty tensor is always such a corner.
    failed, passed = (sum(holds(rest, facts) for facts in side) for side in (book.stored_failures, book.stored_passes))
    spared = len(near_misses((*rest, condition), condition, book.stored_passes))
    if condition.is_slight:
        spared = round(spared * book.thinning)
    is_corner = condition.relation == "≤" or condition.is_slight
    return is_corner and failed >= max(MIN_CASES, 10 * spared, MOSTLY * (failed + passed))


def is_a_piece(one: Trigger, other: Trigger) -> bool:
    """An intricate trigger that shares a size with another is likely a piece of one that has no name here."""
    own, theirs = ({condition.fact for condition in trigger if condition.is_size} for trigger in (one, other))
    return len(own) > 1 and bool(own & theirs)


def _has_two_periods(trigger: Trigger) -> bool:
    """Where other failures are left over, that is likely one piece of a period of the two numbers' product."""
    return len({own.fact for own in trigger if own.is_periodic}) > 1


def _is_doubtful_in_part(condition: Condition) -> bool:
    """In a trigger that only some of its cases fail under.

    A ceiling, an unusual modulus or a long list of an option's values is then what chance left out. A relation of two
    products of dims follows from one of fewer.
    """
    fact, relation, operand, _ = condition
    if fact.kind == "flag" and {part.kind for part in fact.parts} == {"volume"}:
        return True
    modulus = operand[0] if relation == "remainder" else operand if relation in ("multiple", "no multiple") else 1
    if relation == "in" and fact.neutral is not None and len(operand) > 2:
        return True
    return modulus.bit_count() > 1 or condition.is_ceiling
