"""Which goldens and which backend a run was of, in terms that survive growth and a move to another folder."""

import hashlib
import heapq
import re
import shlex
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from opgold.goldens.reader import SHIPPED, GoldenSet

from ..judging.report import Provenance, Report

SAMPLE = 32
DEVICE = "a device"
"""The backend of every export, whose folder says nothing of it."""


def portable_name(backend: str, options: Mapping[str, str]) -> str:
    """With each path cut down to its last part."""
    kind, colon, rest = backend.partition(":")
    if not (colon and kind in ("lib", "cmd", "delegate")):
        return " ".join([Path(backend).name, *(f"{key}={Path(value).name}" for key, value in sorted(options.items()))])
    try:
        words = shlex.split(rest) if kind == "cmd" else [rest]
    except ValueError:
        words = [rest]  # Starting it will say what is wrong.
    words += [f"{key}={value}" for key, value in sorted(options.items())]
    return f"{kind}:{' '.join(re.sub(r'[^=]*/', '', word.rstrip('/')) for word in words)}"


class Holdings(NamedTuple):
    """A run's goldens."""

    provenance: Provenance
    lacks: Callable[[str], bool]
    """Whether a case is surely not among them."""

    def are(self, recorded: Provenance) -> bool:
        own = self.provenance
        if own.kind != "folder" or recorded.kind == "model":
            return (own.kind, own.sha256) == (recorded.kind, recorded.sha256)
        # A copy of the shipped goldens is as good as they are.
        sample = recorded.sample if recorded.kind == "folder" else _sample(_ids(GoldenSet()))
        lost = sum(map(self.lacks, sample))
        # Another folder may share cases with the recorded one. Only under the same name may it have lost some.
        return not lost or (own.name.lower() == recorded.name.lower() and 2 * lost <= len(sample))


def holdings_of(goldens: GoldenSet, model: Path | None = None) -> Holdings:
    if not model and goldens.folder.samefile(SHIPPED):
        return Holdings(Provenance("shipped"), lambda case: False)
    ids = _ids(goldens)
    if model:
        with model.open("rb") as file:
            provenance = Provenance("model", model.name, sha256=hashlib.file_digest(file, "sha256").hexdigest())
    else:
        provenance = Provenance("folder", goldens.folder.resolve().name, _sample(ids))
    return Holdings(provenance, lambda case: case not in ids)


def reported_holdings(report: Report) -> Holdings | None:
    """The folder is not at hand. Its sample still shows which cases it lacks, up to the sample's greatest hash."""
    if not report.goldens:
        return None
    sample = report.goldens.sample
    reach = max(map(_hash, sample)) if len(sample) == SAMPLE else "g" if sample else ""
    return Holdings(report.goldens, lambda case: case not in sample and _hash(case) < reach)


def shipped_among(cases: Iterable[str]) -> set[str]:
    return _ids(GoldenSet()).intersection(cases)


def _ids(goldens: GoldenSet) -> set[str]:
    return {entry.id for op in goldens.ops for entry in goldens.entries(op)}


def _hash(case: str) -> str:
    return case[-12:]


def _sample(ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(heapq.nsmallest(SAMPLE, ids, key=lambda case: (_hash(case), case)))
