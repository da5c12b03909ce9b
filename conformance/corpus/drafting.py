"""One op's goldens, complete but for their witnesses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.format import MANIFEST, Golden, file_name
from opgold.goldens.reader import GoldenSet
from opgold.spec.case import GRAPH
from opgold.spec.loader import load_spec
from opgold.spec.schema import Spec

from .candidate import Candidate, NotAskable, restored
from .coverage import gaps, thin_pairs
from .graphs import graph_goldens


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
        """A question that is stored already keeps the revision that added it."""
        self.goldens.append(
            replace(golden, revision=self.stored[golden.id].revision if golden.id in self.stored else revision)
        )


def blank_draft(op: str, folders: Sequence[Path]) -> Draft:
    """With the stored cases of the first folder that has the op."""
    for folder in folders:
        if (folder / MANIFEST).exists() and op in (goldens := GoldenSet(folder)).ops:
            return Draft(op, {g.id: g for g in goldens.goldens(op)}, goldens.manifest.files[file_name(op)].scarce)
    return Draft(op, {})


def _restore(spec: Spec, draft: Draft) -> list[Candidate]:
    candidates: dict[str, Candidate] = {}
    for golden in sorted(draft.stored.values(), key=lambda golden: golden.invalid is not None):
        try:
            candidates[golden.id] = restored(spec, golden, candidates)
        except NotAskable as reason:
            draft.dropped[golden.id] = str(reason)
    return list(candidates.values())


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
    draft.goldens = [candidate.golden() for candidate in candidates]
    # A model's layers, or what fuzz found, make no claim to cover the op.
    if not candidates or not all(candidate.origin.startswith(("layer ", "fuzz")) for candidate in candidates):
        draft.gaps = gaps(spec, candidates, draft.scarce)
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
        draft.add(replace(candidate.golden(), catches=selection.catches(candidate)), revision)
    draft.scarce = thin_pairs(candidates)
    draft.gaps = gaps(spec, candidates, draft.scarce)
    return draft
