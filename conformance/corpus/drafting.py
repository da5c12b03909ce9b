"""One op's goldens, complete but for their witnesses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from opgold.goldens.format import MANIFEST, Golden
from opgold.goldens.reader import Entry, GoldenSet
from opgold.spec.case import GRAPH
from opgold.spec.loader import load_spec
from opgold.spec.program_ops import program_ops
from opgold.spec.schema import Spec

from ..faults.catalogue import possible_faults
from ..semantics.leeway import with_leeway
from ..tflite.reader import is_signed
from .candidate import Candidate, NotAskable, restored
from .changes import changed_expectation
from .coverage import gaps, thin_pairs
from .graphs import graph_goldens
from .recipes import recomputed
from .suites import further_recipes, suite_gaps

if TYPE_CHECKING:
    from .survey import Survey


@dataclass
class Draft:
    op: str
    stored: dict[str, Golden]
    scarce: Sequence[str] = ()
    goldens: list[Golden] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)
    """Stored cases that the spec no longer asks, each with the reason."""

    def add(self, golden: Golden, revision: int) -> None:
        """A stored question keeps the revision that added it, unless it changes its tier: a baseline of the tier that
        it joins has never seen it."""
        stored, golden = self.stored.get(golden.id), with_leeway(golden)
        self.goldens.append(
            replace(golden, revision=stored.revision if stored and stored.tier == golden.tier else revision)
        )

    def golden_of(self, candidate: Candidate) -> Golden:
        """A stored model stays without a signature if it has none."""
        model = self.stored[candidate.id].model if candidate.id in self.stored else None
        return candidate.golden(signed=not model or is_signed(model))


def blank_draft(op: str, folders: Sequence[Path]) -> Draft:
    """With the stored cases of the first folder that has the op."""
    for folder in folders:
        if (folder / MANIFEST).exists() and op in (goldens := GoldenSet(folder)).ops:
            return Draft(op, {g.id: g for g in goldens.goldens(op)}, goldens.scarce(op))
    return Draft(op, {})


def with_layers(draft: Draft, layers: Sequence[Entry], revision: int) -> Draft:
    cut = {entry.id: replace(entry.load(), origin=entry.origin) for entry in layers}
    for golden in (draft.stored | cut).values():
        draft.add(golden, revision)
    return draft


def _restore(spec: Spec, draft: Draft) -> list[Candidate]:
    candidates: dict[str, Candidate] = {}
    whole = (golden for golden in draft.stored.values() if not golden.recipe)
    for golden in sorted(whole, key=lambda golden: golden.invalid is not None):
        try:
            candidates[golden.id] = restored(spec, golden, candidates)
        except NotAskable as reason:
            draft.dropped[golden.id] = str(reason)
    return list(candidates.values())


def _restore_recipes(spec: Spec, draft: Draft) -> list[Golden]:
    recipes = []
    for golden in draft.stored.values():
        try:
            recipes += [recomputed(spec, golden)] if golden.recipe else []
        except NotAskable as reason:
            draft.dropped[golden.id] = str(reason)
    return recipes


def _restore_graphs(draft: Draft) -> list[Golden]:
    """The drawn programs that are stored."""
    from .graph_recipes import recomputed_graph

    recipes = []
    for golden in draft.stored.values():
        try:
            recipes += [replace(recomputed_graph(golden), catches=golden.catches)] if golden.recipe else []
        except NotAskable as reason:
            draft.dropped[golden.id] = str(reason)
    return recipes


def _declared_graphs(draft: Draft) -> list[Golden]:
    declared = list(graph_goldens())
    whole = {golden.id for golden in draft.stored.values() if not golden.recipe}
    draft.dropped |= dict.fromkeys(sorted(whole - {golden.id for golden in declared}), "no graph declares it")
    return declared


def _recompute_graphs(draft: Draft) -> Draft:
    from .graph_covering import graph_gaps

    declared = _declared_graphs(draft)
    draft.goldens = [*(golden for golden in declared if golden.id in draft.stored), *_restore_graphs(draft)]
    draft.gaps = [f"the {golden.origin} is not stored" for golden in declared if golden.id not in draft.stored]
    draft.gaps += graph_gaps(draft.goldens)
    return draft


def _extend_graphs(draft: Draft, seed: int, fresh: bool, revision: int) -> Draft:
    from .graph_covering import further_graphs
    from .graph_strength import with_catches

    recipes = [] if fresh else _restore_graphs(draft)
    recipes = with_catches([*recipes, *further_graphs(recipes, seed, draft.gaps)])
    for golden in (*_declared_graphs(draft), *recipes):
        draft.add(golden, revision)
    return draft


def recompute(op: str, folder: Path) -> Draft:
    """The stored questions answered anew. Nothing is drawn."""
    draft = blank_draft(op, [folder])
    if op == GRAPH:
        return _recompute_graphs(draft)
    if op in program_ops():
        from .program_drafting import recompute_programs

        return recompute_programs(draft)
    spec = load_spec(op)
    candidates = _restore(spec, draft)
    draft.goldens = [*map(draft.golden_of, candidates), *map(with_leeway, _restore_recipes(spec, draft))]
    # A model's layers, or what fuzz found, make no claim to cover the op.
    if not candidates or not all(candidate.origin.kind in ("layer", "fuzz") for candidate in candidates):
        draft.gaps = [*gaps(spec, candidates, draft.scarce), *suite_gaps(op, draft.goldens)]
    return draft


def extend(op: str, folders: Sequence[Path], seed: int, fresh: bool, revision: int) -> Draft:
    """The stored questions, unless `fresh`, and new ones for whatever they leave uncovered."""
    from .call_strength import with_call_catches
    from .duties import list_on_recipes, meet
    from .stock import Stock
    from .survey import Survey

    draft = blank_draft(op, folders)
    if op == GRAPH:
        return _extend_graphs(draft, seed, fresh, revision)
    if op in program_ops():
        from .program_drafting import extend_programs

        return extend_programs(draft, seed, fresh, revision)
    spec = load_spec(op)
    survey = Survey(spec)
    whole = _whole_cases(survey, draft, seed, fresh)
    recipes = [] if fresh else _restore_recipes(spec, draft)
    further = list(further_recipes(op, recipes, seed, draft.gaps))
    stock, duties = Stock(spec, [*whole, *recipes, *further]), survey.duties()
    if further or not any(golden.catches for golden in recipes):
        list_on_recipes(stock, duties)
    meet(stock, duties, survey.faults)
    for golden in with_call_catches(op, [*stock.goldens.values()]):
        draft.add(golden, revision)
    return draft


def _whole_cases(survey: "Survey", draft: Draft, seed: int, fresh: bool) -> list[Golden]:
    from .selection import Selection

    stored = [] if fresh else _restore(survey.spec, draft)
    goldens = {candidate.id: draft.golden_of(candidate) for candidate in stored}
    before = {case: draft.stored[case] for case in goldens if case in draft.stored}
    listed = {case: was.catches for case, was in before.items() if not changed_expectation(was, goldens[case])}
    selection = Selection(survey, stored, listed, seed)
    candidates = selection.choose(draft.scarce)
    draft.scarce = thin_pairs(candidates)
    draft.gaps = gaps(survey.spec, candidates, draft.scarce)
    # What a line lists beyond these, it was chosen for.
    listed_in_part = {fault.name for fault in possible_faults(survey.spec)} - {fault.name for fault in survey.faults}

    def with_catches(candidate: Candidate) -> Golden:
        chosen_for = (name for name in listed.get(candidate.id, ()) if name in listed_in_part)
        golden = goldens.get(candidate.id) or draft.golden_of(candidate)
        return replace(golden, catches=(*selection.catches(candidate), *chosen_for))

    return list(map(with_catches, candidates))
