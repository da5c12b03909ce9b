"""Joins the reports of one run's shards."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from opgold.spec.errors import InputError

from ..judging.report import Diagnosis, Report, read_report


class _Shard(NamedTuple):
    path: Path
    report: Report


def merged_reports(paths: Sequence[Path]) -> list[Report]:
    """One report per run, in the order given."""
    alike: dict[object, list[_Shard]] = {}
    for position, path in enumerate(paths):
        report = read_report(path)
        key = (report.backend, _judged(report)) if report.selection.shard else position
        alike.setdefault(key, []).append(_Shard(path, report))
    # The shards of one run may have had the backend, or an export, in different folders.
    runs: dict[object, list[_Shard]] = {}
    for place, shards in alike.items():
        first = shards[0].report
        partial = first.selection.shard and len(shards) < first.selection.shard[1]
        runs.setdefault(_judged(first) if partial else place, []).extend(shards)
    return [_merged(shards) if shards[0].report.selection.shard else shards[0].report for shards in runs.values()]


def _judged(report: Report) -> tuple[str, ...]:
    return report.backend_name or report.backend, report.profile, report.rounding, report.dialect


def difference(one: Report, other: Report) -> str | None:
    """What, but for the shard taken, keeps two reports from being of the same check."""

    def traits(report: Report) -> dict[str, object]:
        shard = report.selection.shard
        return {
            "backend, profile, rounding or dialect": _judged(report),
            "selection": (shard and shard[1], replace(report.selection, shard=None)),
            "goldens": (report.revision, report.digest, report.goldens and replace(report.goldens, name="")),
        }

    return next((name for name, trait in traits(one).items() if trait != traits(other)[name]), None)


def _merged(shards: list[_Shard]) -> Report:
    first_path, first = shards[0]
    seen: dict[int, Path] = {}
    for path, report in shards:
        assert report.selection.shard
        index, count = report.selection.shard
        gated_alike = (report.strict, bool(report.baseline)) == (first.strict, bool(first.baseline))
        if differing := difference(first, report) or (not gated_alike and "--strict or --baseline"):
            raise InputError(f"{first_path} and {path} are shards of different runs: they differ in their {differing}")
        if index in seen:
            raise InputError(f"{seen[index]} and {path} are both shard {index}/{count} of {report.backend}")
        seen[index] = path
    if len(seen) < count:
        missing = next(index for index in range(1, count + 1) if index not in seen)
        raise InputError(f"shard {missing}/{count} of {first.backend} is missing ({len(seen)} of {count} were given)")
    reports = [report for _, report in shards]
    for report in reports:
        for result in report.rows() if report.rerun != first.rerun else ():
            result.rerun = report.rerun
    results = sorted((result for report in reports for result in report.results), key=lambda r: (r.op, r.id))
    told = {(result.id, result.verdict) for result in results}
    controls = {(control.id, control.verdict): control for report in reports for control in report.controls}
    return replace(
        first,
        selection=replace(first.selection, shard=None),
        partial=any(report.partial for report in reports),
        stopped=next((report.stopped for report in reports if report.stopped), ""),
        stale=sorted({case for report in reports for case in report.stale}),
        notes=list(dict.fromkeys(note for report in reports for note in report.notes)),
        untested=list(dict.fromkeys(layer for report in reports for layer in report.untested)),
        unrepeated=[breakdown for report in reports for breakdown in report.unrepeated],
        diagnoses=_joined([diagnosis for report in reports for diagnosis in report.diagnoses]),
        controls=[control for key, control in controls.items() if key not in told],
        results=results,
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
