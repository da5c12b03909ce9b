"""What a finding says: a summary, and notes with the most useful first."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from ...judging.report import Diagnosis
from .cause import MOST, Cause, Failure, grouped
from .merging import UNCHECKED
from .traits import OF_TYPE

MAX_OPS = 4
MAX_TYPES = 3
MIN_FOR_A_TRAIT = 5

_KINDS: tuple[str | tuple[str, ...], ...] = (("fails", "sometimes", "passes"), "where", "how", "smallest")


def some(names: Collection[str], most: int = MAX_OPS) -> str:
    """A list that names all, or says how many it leaves out."""
    listed = [*names]
    return (
        ", ".join(listed)
        if len(listed) <= most
        else f"{', '.join(listed[: most - 1])} and {len(listed) - most + 1} more"
    )


def summary_of(cause: Cause, failures: Sequence[Failure], ops: Sequence[str]) -> str:
    dtypes = [dtype for dtype, _ in Counter(failure.result.dtype for failure in failures).most_common()]
    says_type = len(dtypes) <= MAX_TYPES and OF_TYPE not in cause.text and cause.text != UNCHECKED
    return f"{some(ops)} ({', '.join(dtypes)}): {cause.text}" if says_type else f"{some(ops)}: {cause.text}"


def notes_of(cause: Cause, failures: Sequence[Failure], followers: Sequence[Failure]) -> Iterator[str]:
    """`failures` has the best example first."""
    if cause.text == UNCHECKED:
        yield from _unchecked(failures)
        return
    groups = [*grouped(failures, lambda failure: id(failure.diagnosis)).values()]
    diagnoses = [group[0].diagnosis for group in groups if group[0].diagnosis.cases]
    yield from _faults(cause, failures, diagnoses) if cause.named else ()
    evidence = [*_evidence(cause, diagnoses, len({failure.result.op for failure in failures}))]
    yield from evidence or _trait(cause, failures)
    yield from () if cause.named else _faults(cause, failures, diagnoses)
    if graphs := sum(failure.result.tier != "invalid" for failure in followers):
        yield f"Counted here too: the graphs that hold such a layer and fail likewise ({graphs:,})."
    if invalid := sum(failure.result.tier == "invalid" for failure in followers):
        yield f"Counted here too: the invalid cases that fail just as their controls do ({invalid:,})."


def _faults(cause: Cause, failures: Sequence[Failure], diagnoses: list[Diagnosis]) -> Iterator[str]:
    for fault, fix in {diagnosis.fault: diagnosis.fix for diagnosis in diagnoses if diagnosis.fault}.items():
        yield f"fix: {fix} ({fault})"
    if cause.named and (others := sum(not failure.diagnosis.fault for failure in failures)):
        yield f"{others:,} of the {len(failures):,} are alike, but were not shown to be this very mistake."


def _evidence(cause: Cause, diagnoses: list[Diagnosis], op_count: int) -> Iterator[str]:
    """Each sentence once, with the ops that it is about."""
    sentences: dict[str, dict[str, None]] = {}
    for diagnosis in diagnoses:
        for sentence in diagnosis.observations():
            sentences.setdefault(sentence.removeprefix(f"{cause.text}. "), {})[diagnosis.op] = None
    kinds: dict[int, list[str]] = {}
    for sentence, ops in sorted(sentences.items(), key=lambda item: -len(item[1])):
        if not cause.text.endswith(sentence.removeprefix("fails ")):
            kind = next((at for at, start in enumerate(_KINDS) if sentence.startswith(start)), len(_KINDS))
            kinds.setdefault(kind, []).append(sentence if len(ops) == op_count else f"{some(ops)}: {sentence}")
    # A short report has room for few, so one of each kind comes before a second of any.
    for row in zip_longest(*(kinds[kind] for kind in sorted(kinds))):
        yield from filter(None, row)


def _trait(cause: Cause, failures: Sequence[Failure]) -> Iterator[str]:
    """For where diagnosis says nothing."""
    rated = Counter(trait for failure in failures for trait, rate in failure.suspects.items() if rate >= MOST)
    trait = max(rated, key=lambda each: (rated[each], -len(each)), default="")
    is_said = trait in cause.text or trait in {OF_TYPE + failure.result.dtype for failure in failures}
    if rated[trait] >= max(MIN_FOR_A_TRAIT, MOST * len(failures)) and not is_said:
        yield f"in {rated[trait]:,} of the {len(failures):,}, {trait}; most such cases fail"


def _unchecked(failures: Sequence[Failure]) -> Iterator[str]:
    yield "fix: Check each op's rules before it runs. Where models are trusted, say `validates: false` in a --target."
    if broken := [f for f in failures if f.result.verdict != "accepted"]:
        yield f"It breaks down on such input in {some(_commonest([f.result.op for f in broken]))}."
    if rules := _commonest([f.result.clues.rule for f in failures if f.result.clues]):
        yield f"The rules: {some(rules, 6)}."
    for op, own in grouped(failures, lambda failure: failure.result.op).items():
        for diagnosis in {f.diagnosis.fault: f.diagnosis for f in own if f.diagnosis.fault}.values():
            yield f"{op}: {diagnosis.fix} ({diagnosis.fault})"


def _commonest(names: list[str]) -> list[str]:
    return [name for name, _ in Counter(names).most_common() if name]
