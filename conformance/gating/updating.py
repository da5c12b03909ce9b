"""Writes a run's results into a baseline, and leaves the rest of it alone."""

import re
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selection

from ..judging.report import Diagnosis, Report, Result
from .baseline import Baseline, Group, Listed, Run, write_baseline
from .standing import apply_baseline

MAX_REASON = 160


def update_baseline(baseline: Baseline, path: Path, report: Report, goldens: GoldenSet) -> str:
    """Afterwards the report stands against the new baseline. Returns a line that says what changed."""
    before = baseline.listed()
    gone = {*report.stale, *(result.id for result in report.results)}
    after = {case: entry for case, entry in before.items() if case not in gone}
    diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
    for result in report.results:
        if result.verdict != "pass":
            kept = before[result.id][1] if result.id in before else ""
            after[result.id] = result.verdict, kept or _first_reason(result, diagnoses.get(result.id))
    updated = replace(baseline, runs=_with_run(baseline.runs, report), known=_grouped(after))
    write_baseline(path, updated)
    apply_baseline(updated, str(path), report, goldens)
    added, removed = len(after.keys() - before.keys()), len(before.keys() - after.keys())
    return f"Wrote {path}: {len(after):,} entries; {added:,} added, {removed:,} removed."


def _first_reason(result: Result, diagnosis: Diagnosis | None) -> str:
    """A start for the team to edit."""
    if result.divergences:
        return f"TFLite's own divergence {', '.join(result.divergences)}"
    if result.verdict == "unsupported":
        # Without their numbers, refusals of one kind fall into one group.
        reason = result.detail.removeprefix("its control is refused: ").partition("\n")[0]
        return re.sub(r"(?<![A-Za-z_\d])\d+(\.\d+)?", "N", reason)[:MAX_REASON]
    return (diagnosis.mistake or diagnosis.pattern) if diagnosis else ""


def _with_run(runs: list[Run], report: Report) -> list[Run]:
    selection = report.selection
    if selection.max_cases:
        # Which cases are strongest changes with the corpus, so they are named.
        selection = replace(selection, case=tuple(sorted(result.id for result in report.results)))
    if selection == Selection():
        return [Run(report.revision)]
    if Run(report.revision) in runs:
        return runs

    def same(other: Selection) -> bool:
        return replace(other, case=()) == replace(selection, case=()) if selection.max_cases else other == selection

    return sorted([*(run for run in runs if not same(run.selection)), Run(report.revision, selection)], key=repr)


def _grouped(entries: dict[str, tuple[Listed, str]]) -> dict[str, dict[Listed, list[Group]]]:
    known: dict[str, dict[Listed, list[Group]]] = {}
    for op, verdict, reason, case in sorted((case.rpartition("-")[0], *entry, case) for case, entry in entries.items()):
        groups = known.setdefault(op, {}).setdefault(verdict, [])
        if not groups or groups[-1].reason != reason:
            groups.append(Group(reason=reason))
        groups[-1].cases.append(case)
    return known
