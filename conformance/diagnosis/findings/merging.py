"""Decides which failures have one cause."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...judging.report import Diagnosis, Report, Result
from .symptoms import symptom


@dataclass
class Cause:
    text: str
    results: list[Result] = field(default_factory=list)
    diagnoses: list[Diagnosis] = field(default_factory=list)


def causes_of(report: Report, failures: Sequence[Result]) -> list[Cause]:
    diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
    causes: dict[object, Cause] = {}
    for result in failures:
        diagnosis = diagnoses.get(result.id)
        key, text = _key(result, diagnosis)
        cause = causes.setdefault(key, Cause(text))
        cause.results.append(result)
        if diagnosis and not any(diagnosis is known for known in cause.diagnoses):
            cause.diagnoses.append(diagnosis)
    return list(causes.values())


def _key(result: Result, diagnosis: Diagnosis | None) -> tuple[object, str]:
    if result.verdict == "missing":
        return "missing", "no answer"
    if result.verdict == "unsupported":
        return symptom(result), symptom(result)
    if result.tier == "invalid":
        return "invalid", "invalid input is not refused"
    if result.divergences:
        return result.divergences[0], f"TFLite is wrong here too ({result.divergences[0]})"
    if diagnosis and diagnosis.fault:
        return diagnosis.fault, diagnosis.mistake
    return (result.op, id(diagnosis), symptom(result)), symptom(result)
