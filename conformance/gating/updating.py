"""Writes a run's results into a baseline, and leaves the rest of it alone."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.atomic import locked
from opgold.goldens.selection import Selection

from ..judging.report import Diagnosis, Report, Result
from .baseline import Allowance, Baseline, Group, Listed, Run, open_baseline, write_baseline
from .provenance import Holdings
from .standing import Standings

MAX_REASON = 160
_DIVERGENCE = "TFLite's own divergence "


def update_baseline(path: Path, report: Report, repeats: Sequence[Report], holdings: Holdings | None) -> str:
    """`repeats` are further runs of the same check. Afterwards all stand against the new baseline."""
    with locked(path.resolve().parent):
        # Another shard may have written it since this run began.
        baseline = open_baseline(path, report.profile, report.rounding, report.dialect, updating=True)
        baseline.admit(holdings, path, updating=True)
        before = baseline.listed()
        after = _entries(before, report, repeats)
        updated = replace(
            baseline,
            backend=report.backend_name or baseline.backend,
            goldens=holdings.provenance if holdings else baseline.goldens,
            runs=_with_run(baseline.runs, report),
            known=_grouped(after),
        )
        _allow_unrepeated(updated, [report, *repeats])
        write_baseline(path, updated)
    for run in (report, *repeats):
        run.baseline, run.stale = str(path), []
        Standings(updated, run.selection.target).apply(run)
    added, removed = len(after.keys() - before.keys()), len(before.keys() - after.keys())
    return f"Wrote {path}: {len(after):,} entries; {added:,} added, {removed:,} removed."


def _entries(
    before: dict[str, tuple[Listed, str]], report: Report, repeats: Sequence[Report]
) -> dict[str, tuple[Listed, str]]:
    stale = set(report.stale)
    after = {case: entry for case, entry in before.items() if case not in stale}
    diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
    seen: dict[str, list[Result]] = {}
    for result in (result for run in (report, *repeats) for result in run.rows()):
        seen.setdefault(result.id, []).append(result)
    for case, results in seen.items():
        listed, reason = before.get(case, (None, ""))
        result, verdicts = results[0], sorted({result.verdict for result in results})
        if listed == "unstable":
            continue  # One run cannot show that it has become steady.
        if len(verdicts) > 1:
            after[case] = "unstable", reason or f"seen as {' and '.join(verdicts)}"
        elif result.verdict == "pass":
            after.pop(case, None)
        else:
            # That TFLite does the same is a claim about this run, not the team's own words.
            kept = "" if re.fullmatch(rf"{_DIVERGENCE}\w+(, \w+)*", reason) else reason
            after[case] = result.verdict, kept or _first_reason(result, diagnoses.get(case))
    return after


def _allow_unrepeated(baseline: Baseline, reports: Sequence[Report]) -> None:
    """An allowance is never taken back, since a run without such a breakdown proves nothing."""
    standings = Standings(baseline)
    for breakdown in (breakdown for report in reports for breakdown in report.unrepeated):
        standings.allow(breakdown)
        if not breakdown.known:
            reason = f"first seen during {breakdown.case}: {breakdown.detail}"[:MAX_REASON]
            baseline.unrepeated[breakdown.verdict] = Allowance(reason)


def _first_reason(result: Result, diagnosis: Diagnosis | None) -> str:
    """A start for the team to edit."""
    if result.divergences:
        return _DIVERGENCE + ", ".join(result.divergences)
    if result.verdict == "unsupported":
        # Without their numbers, refusals of one kind fall into one group.
        reason = result.detail.removeprefix("its control is refused: ").partition("\n")[0]
        return re.sub(r"(?<![A-Za-z_\d])\d+(\.\d+)?", "N", reason)[:MAX_REASON]
    return (diagnosis.mistake or diagnosis.pattern) if diagnosis else ""


def _with_run(runs: list[Run], report: Report) -> list[Run]:
    selection = report.selection
    if selection.max_cases or report.partial:
        # Which cases are strongest, or fit a board, changes with the corpus, so they are named.
        selection = replace(selection, case=tuple(sorted(result.id for result in report.results)))
    if selection == Selection():
        return [Run(report.revision)]
    if Run(report.revision) in runs:
        return runs

    def same(other: Selection) -> bool:
        if selection.max_cases and not report.partial:
            return replace(other, case=()) == replace(selection, case=())
        return other == selection

    return sorted([*(run for run in runs if not same(run.selection)), Run(report.revision, selection)], key=repr)


def _grouped(entries: dict[str, tuple[Listed, str]]) -> dict[str, dict[Listed, list[Group]]]:
    known: dict[str, dict[Listed, list[Group]]] = {}
    for op, verdict, reason, case in sorted((case.rpartition("-")[0], *entry, case) for case, entry in entries.items()):
        groups = known.setdefault(op, {}).setdefault(verdict, [])
        if not groups or groups[-1].reason != reason:
            groups.append(Group(reason=reason))
        groups[-1].cases.append(case)
    return known
