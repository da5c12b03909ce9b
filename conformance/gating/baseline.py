"""What a baseline holds. docs/ci.md describes it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec

from opgold.goldens.selection import Selection
from opgold.spec.errors import InputError

from ..judging.outcome import Breakdown
from ..judging.report import Provenance
from .patterns import Pattern
from .provenance import Holdings, shipped_among

MAX_SHORT = 50

Listed: TypeAlias = Literal["wrong", "crash", "timeout", "error", "missing", "accepted", "unstable", "unsupported"]
"""A verdict, or `unstable` for a case that has another one from run to run. In the order of the file."""


class Listing(NamedTuple):
    verdict: Listed
    reason: str = ""


class Allowance(msgspec.Struct, forbid_unknown_fields=True):
    reason: str = ""


class Run(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A case that it selected, that existed at its revision and that is not listed, passed."""

    revision: Annotated[int, msgspec.Meta(ge=0)]
    selection: Selection = Selection()


class Header(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    profile: str
    rounding: str = "double"
    dialect: str
    backend: str = ""
    goldens: Provenance | None = None
    runs: list[Run] = []
    unrepeated: dict[Breakdown, Allowance] = {}


@dataclass
class Baseline:
    header: Header
    cases: dict[str, Listing] = field(default_factory=dict)
    """Those that it names."""
    patterns: dict[str, list[tuple[Pattern, Listing]]] = field(default_factory=dict)
    """By op. They speak only of shipped cases that a run took."""
    is_migrated: bool = False
    """It was read from an earlier format."""

    @property
    def is_short(self) -> bool:
        """Its cases are then listed one by one, which is easier to read and to search than any pattern."""
        return not self.patterns and len(self.cases) <= MAX_SHORT

    def admit(self, holdings: Holdings | None, path: Path, updating: bool) -> None:
        """Refuses goldens that it is not for."""
        if not holdings:
            return
        recorded = self.header.goldens
        if not recorded and updating and holdings.provenance.kind != "shipped":
            # It does not say what it is for, and an update would drop these entries as stale.
            lacking = [case for case in self.cases if holdings.lacks(case)]
            if lacking and 2 * len(shipped_among(lacking)) > len(self.cases):
                raise _other_goldens(path, Provenance("shipped"), holdings)
        if recorded and not holdings.are(recorded):
            raise _other_goldens(path, recorded, holdings)


def _other_goldens(path: Path, recorded: Provenance, holdings: Holdings) -> InputError:
    return InputError(
        f"{path} was recorded for other goldens: {recorded}, and this run has {holdings.provenance}."
        " Each needs a baseline of its own"
    )
