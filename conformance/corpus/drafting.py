"""One op's goldens, complete but for their witnesses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.format import MANIFEST, Golden
from opgold.goldens.reader import Entry, GoldenSet
from opgold.spec.case import GRAPH
from opgold.spec.loader import load_spec
from opgold.spec.schema import Spec

from ..tflite.reader import is_signed
from .candidate import Candidate, NotAskable, restored
from .coverage import gaps, thin_pairs
from .graphs import graph_goldens
from .recipes import recomputed
from .suites import further_recipes, suite_gaps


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
        stored = self.stored.get(golden.id)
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


def _with_graphs(draft: Draft, revision: int) -> Draft:
    for golden in graph_goldens():
        draft.add(golden, revision)
    draft.dropped = dict.fromkeys(draft.stored.keys() - {golden.id for golden in draft.goldens}, "no graph declares it")
    return draft


def recompute(op: str, folder: Path) -> Draft:
    """The stored questions answered anew. Nothing is drawn."""
    draft = blank_draft(op, [folder])
    if op == GRAPH:
        declared = _with_graphs(draft, revision=1).goldens
        draft.goldens = [golden for golden in declared if golden.id in draft.stored]
        draft.gaps = [f"the {golden.origin} is not stored" for golden in declared if golden.id not in draft.stored]
        return draft
    spec = load_spec(op)
    candidates = _restore(spec, draft)
    draft.goldens = [*map(draft.golden_of, candidates), *_restore_recipes(spec, draft)]
    # A model's layers, or what fuzz found, make no claim to cover the op.
    if not candidates or not all(candidate.origin.kind in ("layer", "fuzz") for candidate in candidates):
        draft.gaps = [*gaps(spec, candidates, draft.scarce), *suite_gaps(op, draft.goldens)]
    return draft


def extend(op: str, folders: Sequence[Path], seed: int, fresh: bool, revision: int) -> Draft:
    """The stored questions, unless `fresh`, and new ones for whatever they leave uncovered."""
    from .selection import Selection

    draft = blank_draft(op, folders)
    if op == GRAPH:
        return _with_graphs(draft, revision)
    spec = load_spec(op)
    selection = Selection(spec, [] if fresh else _restore(spec, draft), seed)
    candidates = selection.choose()
    for candidate in candidates:
        draft.add(replace(draft.golden_of(candidate), catches=selection.catches(candidate)), revision)
    draft.scarce = thin_pairs(candidates)
    draft.gaps = gaps(spec, candidates, draft.scarce)
    recipes = [] if fresh else _restore_recipes(spec, draft)
    for golden in (*recipes, *further_recipes(op, recipes, seed, draft.gaps)):
        draft.add(golden, revision)
    return draft
