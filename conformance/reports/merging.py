"""Joins the reports of one run's shards."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from opgold.spec.errors import InputError

from ..judging.report import Diagnosis, Report, read_report


def merged_reports(paths: Sequence[Path]) -> list[Report]:
    """One report per run, in the order given."""
    runs: dict[object, list[tuple[Path, Report]]] = {}
    for position, path in enumerate(paths):
        report = read_report(path)
        key = (report.backend, report.profile, report.rounding, report.dialect) if report.selection.shard else position
        runs.setdefault(key, []).append((path, report))
    return [_merged(shards) if shards[0][1].selection.shard else shards[0][1] for shards in runs.values()]


def _merged(shards: list[tuple[Path, Report]]) -> Report:
    first_path, first = shards[0]

    def run_of(report: Report) -> object:
        count = report.selection.shard and report.selection.shard[1]
        return count, replace(report.selection, shard=None), report.revision, report.strict, bool(report.baseline)

    seen: dict[int, Path] = {}
    for path, report in shards:
        assert report.selection.shard
        index, count = report.selection.shard
        if run_of(report) != run_of(first):
            raise InputError(
                f"{first_path} and {path} are shards of different runs: their selection, corpus or gate differ"
            )
        if index in seen:
            raise InputError(f"{seen[index]} and {path} are both shard {index}/{count} of {report.backend}")
        seen[index] = path
    if len(seen) < count:
        missing = next(index for index in range(1, count + 1) if index not in seen)
        raise InputError(f"shard {missing}/{count} of {first.backend} is missing ({len(seen)} of {count} were given)")
    reports = [report for _, report in shards]
    return replace(
        first,
        selection=replace(first.selection, shard=None),
        stale=sorted({case for report in reports for case in report.stale}),
        notes=list(dict.fromkeys(note for report in reports for note in report.notes)),
        diagnoses=_joined([diagnosis for report in reports for diagnosis in report.diagnoses]),
        results=sorted((result for report in reports for result in report.results), key=lambda r: (r.op, r.id)),
    )


def _joined(diagnoses: Sequence[Diagnosis]) -> list[Diagnosis]:
    """Shards that name one fault make one group. A pattern counts one shard's cases, and says so."""
    joined: dict[object, Diagnosis] = {}
    for position, diagnosis in enumerate(diagnoses):
        key = (diagnosis.op, diagnosis.fault) if diagnosis.fault else position
        if key in joined:
            joined[key].cases += diagnosis.cases
        else:
            joined[key] = replace(diagnosis, pattern=diagnosis.pattern and f"in one shard, {diagnosis.pattern}")
    return list(joined.values())
