"""Which faults between layers a set of programs catches, and the few catchers that list each."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.case import GRAPH

from ..faults.catalogue import catches
from ..faults.fault import Fault
from ..faults.graphs.catalogue import GRAPH_FAULTS, HABITATS
from ..semantics.recipes import in_full
from .call_strength import call_catchers, with_call_catches
from .strength import Score, Strength

_CATCHERS = 3
"""For each fault and type."""


def _catches(golden: Golden, fault: Fault) -> bool:
    if not (golden.wiring and fault.reaches and fault.reaches(golden.case())):
        return False
    whole = in_full(golden, single_rounding=False)
    return catches(whole, whole.case(), fault)


def with_catches(goldens: Sequence[Golden]) -> list[Golden]:
    """Those that list a fault are asked first, so that new cases rewrite no old line."""
    listed, counts = {golden.id: list[str]() for golden in goldens}, Counter[tuple[str, str]]()
    for fault in GRAPH_FAULTS:
        for golden in sorted(goldens, key=lambda golden: fault.name not in golden.catches):
            if counts[fault.name, golden.dtype] < _CATCHERS and not golden.later_calls and _catches(golden, fault):
                counts[fault.name, golden.dtype] += 1
                listed[golden.id].append(fault.name)
    once = [g if g.later_calls else replace(g, catches=tuple(listed[g.id])) for g in goldens]
    return with_call_catches(GRAPH, once)


def measure_graphs(entries: Sequence[Entry], kinds: Collection[str]) -> Strength:
    """Every catch is run. A golden's own list of faults only says which case to try first."""
    goldens, strength = [entry.load() for entry in entries], Strength(GRAPH, len(entries), Score(), Score())
    ordinary = [g for g in goldens if g.recipe and g.recipe.ordinary and not g.later_calls and _rank(g) <= 4]
    for fault in GRAPH_FAULTS:
        types = [kind for kind in HABITATS[fault.name].types if kind in kinds]
        duties = [(strength.overall, fault.name, goldens)] if types else []
        for kind in types if HABITATS[fault.name].ordinary else ():
            duties.append((strength.by_type, f"{fault.name} in {kind}", [g for g in ordinary if g.dtype == kind]))
        for score, name, eligible in duties:
            likely_first = sorted(eligible, key=lambda golden: fault.name not in golden.catches)
            if catcher := next((golden for golden in likely_first if _catches(golden, fault)), None):
                score.caught[name] = catcher.id
            else:
                score.survivors[name] = fault.mistake
    for met in call_catchers(GRAPH, goldens, kinds).items():
        strength.record(*met)
    return strength


def _rank(golden: Golden) -> int:
    assert golden.wiring is not None
    return max(len(tensor.shape) for tensor in golden.wiring.graphs[0].tensors)
