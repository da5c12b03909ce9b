"""The report that `--json` writes and `opgold report` reads. docs/ci.md describes it."""

from collections import Counter
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import msgspec

from opgold.goldens.reader import Entry
from opgold.goldens.selection import Selection
from opgold.goldens.versioned import read_versioned
from opgold.spec.origin import Origin

from .outcome import FAILURES, Damage, Difference, Outcome, Unrepeated, Verdict

FORMAT = 1

Standing: TypeAlias = Literal["known", "fixed", "new", "regressed"]
"""A result against the baseline: listed there and still so; listed and now passing; added to the corpus since;
or passing there and now unsupported."""

Harm: TypeAlias = Literal["wrong", "broken", "refused", "valid", "edge", "invalid", "missing"]
"""The worst first. The first three are what became of an ordinary case; `valid` is any other of the core tier."""

HARMS: tuple[Harm, ...] = get_args(Harm)


class Clues(msgspec.Struct, omit_defaults=True, gc=False):
    """What findings are made from, kept so that `opgold report` needs no goldens. No part of the stable format."""

    damage: Damage | None = None
    ordinary: bool = False
    suspects: dict[str, float] = {}
    """Its traits that go with failure in its op, each with the share of such cases that fail."""
    rule: str = ""
    """For an invalid case: the one that it breaks."""
    control: str = ""


class Result(msgspec.Struct, omit_defaults=True, gc=False):
    id: str
    op: str
    verdict: Verdict
    dtype: str
    tier: str
    revision: int
    detail: str = ""
    log: str = ""
    differences: tuple[Difference, ...] = ()
    layer: str = ""
    """For a case cut from a model: its layer's number and name. For one of a case file: its line."""
    question: tuple[str, ...] = ()
    """For a failure: its options and inputs, readable."""
    divergences: tuple[str, ...] = ()
    standing: Standing | None = None
    reason: str = ""
    """The baseline's, for a known result."""
    was: Verdict | None = None
    """The baseline's verdict, where a known failure has become a crash or a hang."""
    rerun: str = ""
    """Where it is not the report's: shards may have run in different folders."""
    promised: bool = False
    """It was refused, though it is inside the backend's target."""
    excused: bool = False
    """It goes wrong just as in TFLite, which the target accepts."""
    clues: Clues | None = None

    @property
    def is_failure(self) -> bool:
        """Even if a baseline or the target lets it hold."""
        return self.verdict in FAILURES or self.promised or self.standing == "regressed"

    @property
    def fails(self) -> bool:
        return (self.verdict in FAILURES or self.promised) and not self.excused

    def gates(self, strict: bool) -> bool:
        """Whether it fails the gate."""
        if self.standing == "new" or self.was:
            return strict and self.fails
        return self.standing == "regressed" or (self.fails and self.standing != "known")


def result_of(entry: Entry, outcome: Outcome) -> Result:
    facts = entry.id, entry.op, outcome.verdict, entry.dtype, entry.tier, entry.revision
    layer = entry.origin if Origin.kind_of(entry.origin) in ("layer", "file") else ""
    clues = Clues(outcome.damage) if outcome.damage else None
    return Result(*facts, outcome.detail, outcome.log, outcome.differences, layer, clues=clues)


class Diagnosis(msgspec.Struct, omit_defaults=True):
    """What is known about one group of an op's results."""

    op: str
    cases: tuple[str, ...]
    pattern: str = ""
    fault: str = ""
    mistake: str = ""
    fix: str = ""
    trigger: str = ""
    """What experiments on the live backend showed, such as "fails when height > 64; passes at 64"."""
    where: str = ""
    """The part of the output that is wrong."""
    how: str = ""
    """What stands there in place of the answer."""
    smallest: str = ""
    """The smallest case that experiments found to fail."""

    def observations(self) -> list[str]:
        """The most telling first."""
        shown = {"where": self.where, "how": self.how, "smallest failure": self.smallest}
        labelled = [f"{label}: {text}" for label, text in shown.items() if text]
        return [*filter(None, (self.trigger, *labelled, self.pattern))]

    def sentences(self) -> list[str]:
        named = [f"cause: {self.fault}. {self.mistake}", f"fix: {self.fix}"] if self.fault else []
        return [*self.observations(), *named]


class Finding(msgspec.Struct):
    """The failures that have one cause, in any op."""

    summary: str
    ops: tuple[str, ...]
    cases: tuple[str, ...]
    """The best example first."""
    cause: str
    """The summary without its ops. It counts nothing, so it holds for any part of a run."""
    harm: Harm
    """That of its worst case."""
    gates: bool
    """All of its cases fail the gate, or none does."""
    notes: tuple[str, ...] = ()


class Untested(msgspec.Struct, frozen=True):
    """A layer of a model that no case covers."""

    layer: str
    op: str
    reason: str


class Provenance(msgspec.Struct, frozen=True, omit_defaults=True):
    """Which goldens a run was of."""

    kind: Literal["shipped", "folder", "model"]
    name: str = ""
    sample: tuple[str, ...] = ()
    """A folder's cases with the least hashes."""
    sha256: str = ""
    """A model's."""

    def __str__(self) -> str:
        digest = f" ({self.sha256[:8]})" if self.sha256 else ""
        return "the shipped goldens" if self.kind == "shipped" else f"the {self.kind} {self.name}{digest}"


class Report(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    backend: str
    backend_name: str = ""
    """Without the folders in its paths."""
    versions: dict[str, str] = {}
    """Under a target: those of the backend and of opgold."""
    target: str = ""
    """The name of the one in `selection`."""
    profile: str
    rounding: str
    dialect: str
    revision: int
    goldens: Provenance | None = None
    digest: str = ""
    """Of the selected ops' goldens."""
    selection: Selection
    partial: bool = False
    """Whether the selection holds cases that were never asked for, as when an export left some out."""
    stopped: str = ""
    """Why the run ended early. The cases that it did not reach are `missing`."""
    rerun: str
    """The command that, followed by `--case ID`, runs one case again."""
    baseline: str | None = None
    strict: bool = False
    stale: list[str] = []
    """Baseline entries whose cases no longer exist."""
    notes: list[str] = []
    findings: list[Finding] = []
    diagnoses: list[Diagnosis] = []
    untested: list[Untested] = []
    unrepeated: list[Unrepeated] = []
    controls: list[Result] = []
    """Those outside the selection that broke down, or that no longer do."""
    results: list[Result]

    def rows(self) -> list[Result]:
        return [*self.results, *self.controls]

    def failures(self) -> list[Result]:
        """One for each case. Between shards, a case may have been wrong in one and broken down in another."""
        failing = [result for result in self.rows() if result.is_failure]
        return list({result.id: result for result in sorted(failing, key=self.gates)}.values())

    def rerun_of(self, result: Result) -> str:
        return f"{result.rerun or self.rerun} --case {result.id}"

    def gates(self, result: Result) -> bool:
        return result.gates(self.strict)

    @property
    def holds(self) -> bool:
        if self.stopped or (self.strict and self.untested) or not all(each.known for each in self.unrepeated):
            return False
        return any(result.verdict == "pass" for result in self.results) and not any(map(self.gates, self.rows()))

    def counts(self) -> Counter[str]:
        return Counter(result.verdict for result in self.results)

    def by_op(self) -> dict[str, list[Result]]:
        grouped: dict[str, list[Result]] = {}
        for result in self.rows():
            grouped.setdefault(result.op, []).append(result)
        return grouped


def read_report(path: Path) -> Report:
    return read_versioned(path, Report, "report", FORMAT)
