"""Diagnoses for an op whose cases are programs: the fault, or TFLite's divergence, that gives the same outputs."""

from collections.abc import Iterator, Mapping, Sequence

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.origin import Origin
from opgold.spec.program_ops import load_program_op

from ..faults.program_excuses import reproduces, spoils
from ..faults.programs import ProgramFault, program_faults
from ..judging.outcome import Outcome
from ..judging.report import Diagnosis
from ..semantics.recipes import in_full
from .attribution import MIN_AGREEMENT, MIN_SHARE
from .splitting import Excuses


def diagnose_programs(
    entries: Sequence[Entry], outcomes: Mapping[str, Outcome], excuses: Excuses
) -> Iterator[Diagnosis]:
    op = entries[0].op
    for name, divergence in load_program_op(op).divergences.items():
        if cases := tuple(entry.id for entry in entries if name in excuses.get(entry.id, ())):
            yield Diagnosis(op, cases, " ".join([f"TFLite is wrong here too ({name}).", *divergence.why.split()]))

    def with_verdict(verdict: str) -> list[Golden]:
        # A user's loop may be far too long to run under every fault.
        drawn = (e for e in entries if not e.invalid and e.id not in excuses and Origin.parse(e.origin).kind != "layer")
        return [in_full(e.load(), single_rounding=False) for e in drawn if outcomes[e.id].verdict == verdict]

    if not (wrong := with_verdict("wrong")):
        return
    matches = {f: [g for g in wrong if reproduces(f, g, outcomes[g.id], "standard")] for f in program_faults(op)}
    passing, explained = with_verdict("pass") if any(matches.values()) else [], set[str]()
    for fault in sorted(matches, key=lambda fault: -len(matches[fault])):
        own = [golden for golden in matches[fault] if golden.id not in explained]
        if own and len(own) >= MIN_SHARE * (len(wrong) - len(explained)) and _is_credible(fault, own, passing):
            explained |= {golden.id for golden in own}
            yield Diagnosis(op, tuple(golden.id for golden in own), "", fault.name, fault.mistake, fault.fix)


def _is_credible(fault: ProgramFault, reproduced: Sequence[Golden], passing: Sequence[Golden]) -> bool:
    types = {golden.dtype for golden in reproduced}
    contradicted = sum(golden.dtype in types and spoils(fault, golden) for golden in passing)
    return len(reproduced) >= MIN_AGREEMENT * (len(reproduced) + contradicted)
