"""Adds to a report what helps with its failures: their questions, TFLite's part in them, and diagnoses."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import TypeAlias

from opgold.goldens.describe import describe_question
from opgold.goldens.reader import Entry
from opgold.goldens.selection import Selected

from ..diagnosis.experiments.access import Access
from ..judging.outcome import FAILURES, Outcome
from ..judging.report import Report, Result
from ..running.session import settled

Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[], None]]]
"""Takes a title and a number of steps, and yields the function that counts one."""


def explain(
    report: Report,
    selected: Selected,
    outcomes: Mapping[str, Outcome],
    progress: Progress,
    *,
    everything: bool,
    rounding: bool,
    is_tflite: bool,
    access: Access | None = None,
) -> None:
    """Costs nothing when all is well, and little unless `everything` asks about what is known already."""
    wanted = {r.op for r in report.rows() if report.gates(r) or (everything and r.verdict != "pass")}
    entries = selected.entries
    outcomes = {**outcomes, **settled(entries, outcomes)}
    if wanted:
        from ..diagnosis.findings.clues import add_clues
        from ..diagnosis.grouping import diagnose

        by_id = {entry.id: entry for entry in (*entries, *selected.controls)}
        results = report.by_op()
        for op in wanted:
            for result in results[op]:
                if result.verdict != "pass" or result.standing == "regressed":
                    _describe(report, result, by_id[result.id], outcomes[result.id], is_tflite)
            add_clues(results[op], by_id)
        suspects = {r.id: r for r in report.results if report.gates(r) and r.tier != "invalid" and not r.divergences}
        causes = {}
        if access and suspects:
            from ..diagnosis.experiments.schedule import causes_by_experiment

            causes = causes_by_experiment(access, report, [*suspects.values()], entries, outcomes)
        by_op: dict[str, list[Entry]] = {}
        for entry in entries:
            by_op.setdefault(entry.op, []).append(entry)
        with progress("diagnosing", len(wanted)) as advance:
            for op in sorted(wanted):
                excuses = {result.id: result.divergences for result in results[op] if result.divergences}
                own = by_op.get(op, [])
                report.diagnoses += diagnose(
                    own, outcomes, report.profile, excuses, causes.get(op, ()), suspects, report.rounding, is_tflite
                )
                advance()
    misrounded = {r.op for r in report.results if r.verdict == "wrong" and report.gates(r) and not r.divergences}
    if rounding or misrounded:
        from ..diagnosis.rounding import rounding_notes

        noted = [entry for entry in entries if rounding or entry.op in misrounded]
        report.notes += rounding_notes(noted, outcomes, report.rounding)


def _describe(report: Report, result: Result, entry: Entry, outcome: Outcome, is_tflite: bool) -> None:
    from ..faults.excuses import same_as_tflite
    from ..semantics.recipes import with_inputs

    if result.verdict in FAILURES or result.promised or result.standing == "regressed":
        result.question = describe_question(with_inputs(entry.load()).case(report.dialect))
    if result.verdict != "pass" and entry.divergences and not result.excused:
        result.divergences = same_as_tflite(entry.load(), outcome, report.profile, is_tflite=is_tflite)
