"""What a set of cases must cover, and what a given set lacks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from opgold.generators.examples import worked_examples
from opgold.generators.sweeps import data_types, main_types
from opgold.spec.case import TFLITE
from opgold.spec.features import features
from opgold.spec.schema import Spec

from ..faults.instead import check_names
from .candidate import Candidate
from .unwitnessed import example_gaps

ENOUGH = 3
LARGE_ELEMENTS = 256


def is_unpaired(candidate: Candidate) -> bool:
    return bool(candidate.spec.unpaired and candidate.scope.value(candidate.spec.unpaired))


def pairs(candidate: Candidate) -> list[str]:
    """Only core cases count, so that the core tier covers them all by itself."""
    if candidate.tier != "core" or is_unpaired(candidate):
        return []
    found = features(candidate.spec, candidate.case)
    if candidate.case.dialect != TFLITE:
        return [f"{candidate.case.dialect} with {feature}" for feature in found]
    return [f"{first} with {second}" for first, second in combinations(found, 2)] or found


def cases_per_pair(spec: Spec) -> int:
    return 1 if spec.brief else ENOUGH


def enough(spec: Spec) -> int:
    """Of the cases for a cover point, a rule, a type or a fault."""
    return 2 if spec.brief else ENOUGH


def is_large(candidate: Candidate) -> bool:
    return any(tensor.size >= LARGE_ELEMENTS for tensor in candidate.tensors)


def is_enough(hits: Sequence[Candidate]) -> bool:
    """One case is, where it takes a large tensor."""
    return bool(hits) and (len(hits) >= enough(hits[0].spec) or all(map(is_large, hits)))


def cover_points(spec: Spec) -> list[str]:
    return [*spec.cover, *(name for dialect in spec.dialects.values() for name in dialect.cover)]


def thin_pairs(candidates: Sequence[Candidate]) -> list[str]:
    """Pairs that a freely drawn case has, and fewer than three cases in all."""
    hits = Counter(pair for candidate in candidates for pair in pairs(candidate))
    drawn = {pair for candidate in candidates if candidate.origin.kind == "drawn" for pair in pairs(candidate)}
    return sorted(pair for pair in drawn if hits[pair] < cases_per_pair(candidates[0].spec))


def gaps(spec: Spec, candidates: Sequence[Candidate], scarce: Iterable[str]) -> list[str]:
    check_names(spec)
    found = list(example_gaps(spec, candidates))

    def require(what: str, hits: list[Candidate]) -> None:
        if not is_enough(hits):
            found.append(f"{what} has {len(hits)} of {enough(spec)} cases")

    for name in cover_points(spec):
        require(f"the cover point {name}", [c for c in candidates if name in c.covers])
    for name in dict.fromkeys(name for dialect in (TFLITE, *spec.dialects) for name in spec.rules_in(dialect)):
        require(f"the rule {name}", [c for c in candidates if c.rule == name])
    for kind in data_types(spec):
        hits = [c for c in candidates if c.data.kind == kind and not c.control]
        if not (hits and spec.brief and kind not in main_types(list(data_types(spec)))):
            require(f"the type {kind}", hits)
    for name in spec.divergences:
        if not any(name in c.divergences for c in candidates):
            found.append(f"the divergence {name} has no case")
    origins = {str(candidate.origin) for candidate in candidates}
    found += [f"the aim {name} has no case" for name in spec.aims if f"aim {name} 1" not in origins]
    questions = {(repr(c.case.attrs), c.case.inputs, c.case.dialect) for c in candidates}
    for worked in worked_examples(spec):
        if (repr(worked.case.attrs), worked.case.inputs, worked.case.dialect) not in questions:
            found.append(f"the {worked.label} is not stored")
    found += [f"{pair} has fewer than {ENOUGH} cases" for pair in sorted({*thin_pairs(candidates)} - {*scarce})]
    return found
