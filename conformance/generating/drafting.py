"""One op's goldens, complete but for their witnesses."""

from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.format import MANIFEST, Golden, file_name
from opgold.goldens.reader import GoldenSet
from opgold.spec.loader import load_spec
from opgold.spec.schema import Spec

from .candidate import Candidate, NotAskable, restored
from .coverage import gaps, thin_pairs


@dataclass
class Draft:
    op: str
    stored: dict[str, Golden]
    goldens: list[Golden] = field(default_factory=list)
    scarce: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)
    """Stored cases that the spec no longer asks, each with the reason."""


def _stored(op: str, folder: Path) -> tuple[Draft, tuple[str, ...]]:
    if (folder / MANIFEST).exists() and op in (goldens := GoldenSet(folder)).ops:
        return Draft(op, {g.id: g for g in goldens.goldens(op)}), goldens.manifest.files[file_name(op)].scarce
    return Draft(op, {}), ()


def _restore(spec: Spec, draft: Draft) -> list[Candidate]:
    candidates: dict[str, Candidate] = {}
    for golden in sorted(draft.stored.values(), key=lambda golden: golden.invalid is not None):
        try:
            candidates[golden.id] = restored(spec, golden, candidates)
        except NotAskable as reason:
            draft.dropped[golden.id] = str(reason)
    return list(candidates.values())


def recompute(op: str, folder: Path) -> Draft:
    """The stored questions answered anew. Nothing is drawn."""
    spec = load_spec(op)
    draft, scarce = _stored(op, folder)
    candidates = _restore(spec, draft)
    draft.goldens = [candidate.golden() for candidate in candidates]
    draft.gaps = gaps(spec, candidates, scarce)
    return draft


def extend(op: str, folder: Path, seed: int, fresh: bool, revision: int) -> Draft:
    """The stored questions, unless `fresh`, and new ones for whatever they leave uncovered."""
    from .selection import Selection

    spec = load_spec(op)
    draft, _ = _stored(op, folder)
    selection = Selection(spec, [] if fresh else _restore(spec, draft), seed)
    candidates = selection.choose()
    for candidate in candidates:
        added = draft.stored[candidate.id].revision if candidate.id in draft.stored else revision
        draft.goldens.append(replace(candidate.golden(), revision=added, catches=selection.catches(candidate)))
    draft.scarce = thin_pairs(candidates)
    draft.gaps = gaps(spec, candidates, draft.scarce)
    return draft
