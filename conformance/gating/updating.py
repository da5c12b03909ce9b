"""Writes a run's results into a baseline, and leaves the rest of it alone."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.atomic import locked
from opgold.goldens.selection import Selection
from opgold.spec.errors import InputError

from ..judging.report import Provenance, Report, Result
from .baseline import Allowance, Baseline, Header, Listing, Run
from .baseline_file import open_baseline, write_baseline
from .listings import Listings, Shipped
from .patterns import op_of
from .provenance import Holdings
from .standing import Standings
from .summarizing import summarize

MAX_REASON = 160
_DIVERGENCE = "TFLite's own divergence "


def update_baseline(path: Path, report: Report, repeats: Sequence[Report], holdings: Holdings | None) -> str:
    """`repeats` are further runs of the same check. Afterwards all stand against the new baseline."""
    with locked(path.resolve().parent):
        # Another shard may have written it since this run began.
        baseline = open_baseline(path, report.profile, report.rounding, report.dialect, updating=True)
        baseline.admit(holdings, path, updating=True)
        old = Listings(baseline)
        ops = {result.op for run in (report, *repeats) for result in run.rows()} | {*map(op_of, report.stale)}
        ops.update(filter(report.selection.takes_op, baseline.patterns))
        ops.update(map(op_of, baseline.cases if baseline.is_migrated or baseline.is_short else ()))
        before = {case: listing for op in ops for case, listing in old.of_op(op).items()}
        after = _listings(before, report, repeats)
        header = replace(
            baseline.header,
            backend=report.backend_name or baseline.header.backend,
            goldens=holdings.provenance if holdings else baseline.header.goldens,
            runs=_with_run(baseline.header.runs, report),
        )
        updated = Baseline(
            header,
            {case: listing for case, listing in baseline.cases.items() if op_of(case) not in ops} | after,
            {op: patterns for op, patterns in baseline.patterns.items() if op not in ops},
        )
        if header.goldens == Provenance("shipped") and not updated.is_short:
            _require_corpus(path, header, old.shipped)
            summarize(updated, ops, old.shipped)
        _allow_unrepeated(updated, [report, *repeats])
        write_baseline(path, updated)
    for run in (report, *repeats):
        run.baseline, run.stale = str(path), []
        Standings(updated, run.selection.target, old.shipped).apply(run)
    added, removed = len(after.keys() - before.keys()), len(before.keys() - after.keys())
    return f"Wrote {path}: {added:,} cases added, {removed:,} removed."


def _require_corpus(path: Path, header: Header, shipped: Shipped) -> None:
    """A pattern might otherwise cover passing cases that this release does not have."""
    if (latest := max(run.revision for run in header.runs)) > shipped.goldens.revision:
        raise InputError(
            f"{path} would speak of corpus revision {latest}, and this opgold has {shipped.goldens.revision}."
            " Update it with the later release"
        )


def _listings(before: dict[str, Listing], report: Report, repeats: Sequence[Report]) -> dict[str, Listing]:
    stale = set(report.stale)
    after = {case: listing for case, listing in before.items() if case not in stale}
    causes = {case: finding.cause for finding in report.findings for case in finding.cases}
    seen: dict[str, list[Result]] = {}
    for result in (result for run in (report, *repeats) for result in run.rows()):
        seen.setdefault(result.id, []).append(result)
    for case, results in seen.items():
        listed, reason = before.get(case, (None, ""))
        result, verdicts = results[0], sorted({result.verdict for result in results})
        if listed == "unstable":
            continue  # One run cannot show that it has become steady.
        if len(verdicts) > 1:
            after[case] = Listing("unstable", reason or f"seen as {' and '.join(verdicts)}")
        elif result.verdict == "pass":
            after.pop(case, None)
        else:
            # That TFLite does the same is a claim about this run, not the team's own words.
            kept = "" if re.fullmatch(rf"{_DIVERGENCE}\w+(, \w+)*", reason) else reason
            after[case] = Listing(result.verdict, kept or _first_reason(result, causes.get(case, "")))
    return after


def _allow_unrepeated(baseline: Baseline, reports: Sequence[Report]) -> None:
    """An allowance is never taken back, since a run without such a breakdown proves nothing."""
    standings = Standings(baseline)
    for breakdown in (breakdown for report in reports for breakdown in report.unrepeated):
        standings.allow(breakdown)
        if not breakdown.known:
            reason = f"first seen during {breakdown.case}: {breakdown.detail}"[:MAX_REASON]
            baseline.header.unrepeated[breakdown.verdict] = Allowance(reason)


def _first_reason(result: Result, cause: str) -> str:
    """A start for the team to edit."""
    if result.divergences:
        return _DIVERGENCE + ", ".join(result.divergences)
    return cause if result.verdict != "unsupported" or result.promised else ""


def _with_run(runs: list[Run], report: Report) -> list[Run]:
    selection = report.selection
    if selection.max_cases or report.partial:
        # Which cases are strongest, or fit a board, changes with the corpus, so they are named.
        selection = replace(selection, case=tuple(sorted(result.id for result in report.results)))
    run = Run(report.revision, selection)
    if selection == Selection():
        return [run]

    def is_replaced(other: Run) -> bool:
        if selection.max_cases and not report.partial:
            return replace(other.selection, case=()) == replace(selection, case=())
        return other.selection == selection or _includes(run, other)

    kept = [other for other in runs if not is_replaced(other)]
    return kept if any(_includes(other, run) for other in kept) else sorted([*kept, run], key=repr)


def _includes(wide: Run, narrow: Run) -> bool:
    """Whether the one surely took every case of the other."""
    one, other = wide.selection, narrow.selection
    filters = (one.op, other.op), (one.dtype, other.dtype), (one.tier, other.tier), (one.case, other.case)
    return (
        wide.revision >= narrow.revision
        and all(not own or (theirs and {*theirs} <= {*own}) for own, theirs in filters)
        and one.shard in (None, other.shard)
        and one.target in (None, other.target)
    )
