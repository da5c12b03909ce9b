"""Says where and how a group's outputs are wrong, from stored cases and from trials."""

from collections import Counter
from collections.abc import Mapping

from opgold.spec.schema import Spec

from ..judging.outcome import Outcome
from ..semantics.recipes import in_full
from .attribution import MIN_AGREEMENT
from .manners import manner_of
from .places.choice import place_of
from .samples import sample_of
from .splitting import Group
from .symptom import symptom_of

MAX_STORED = 24
MAX_RECIPE_BYTES = 400_000


def depicted(spec: Spec, group: Group, outcomes: Mapping[str, Outcome], profile: str, rounding: str) -> tuple[str, str]:
    symptoms = Counter(symptom_of(outcomes[golden.id]) for golden in group.goldens)
    ((symptom, count),) = symptoms.most_common(1)
    if count < MIN_AGREEMENT * len(group.goldens):
        return "", ""
    mixed = group.cause.mixed if group.cause else ()
    usable = [
        golden
        for golden in group.goldens
        if (outcomes[golden.id].outputs or outcomes[golden.id].unwritten) and golden.id not in mixed
        if symptom_of(outcomes[golden.id]) == symptom
        if not (golden.wiring or (golden.recipe and golden.recipe.size > MAX_RECIPE_BYTES))
    ]
    # Infinities and the like obscure what a kernel does to ordinary values.
    core = [golden for golden in usable if golden.tier == "core"]
    usable = core if len(core) >= len(usable) / 2 else usable
    stored = (
        sample_of(in_full(golden, single_rounding=rounding == "single"), outcomes[golden.id], profile, rounding)
        for golden in usable[:: -(-len(usable) // MAX_STORED) or 1]
    )
    samples = [*filter(None, stored), *(group.cause.samples if group.cause else ())]
    return place_of(spec, samples, group.cause.checks if group.cause else ()), manner_of(spec, samples)
