"""Decides which failures have one cause."""

import re
from collections.abc import Hashable

from ...judging.report import HARMS, Diagnosis, Report
from .cause import Cause, Failure
from .harm import harm_of
from .linking import linked
from .symptoms import is_distinctive, symptom
from .traits import HOLDS, holding

UNCHECKED = "invalid input is not refused"

_KIN = {
    r"(input|output)_via_float16": "Floats are rounded to half precision.",
    r"rounding_(single|float|in_reals)": "Requantization rounds in another way than TFLite's.",
    r"rounding_(by_shift|down|towards_zero)": "Quantized results are truncated, not rounded.",
    r"output_(row_)?tail_of_\d+": "A vector loop leaves its remainder unwritten.",
}
"""Faults that give the same outputs in many an op, so that one mistake is named now as one and now as another."""

_UNDIAGNOSED = Diagnosis("", ())


def causes_of(report: Report) -> list[Cause]:
    diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
    failures = {r.id: Failure(r, diagnoses.get(r.id, _UNDIAGNOSED), symptom(r)) for r in report.failures()}
    plain: dict[Hashable, Cause] = {}
    loose, programs, echoes = list[Failure](), list[Failure](), []
    for failure in failures.values():
        result = failure.result
        control = failures.get(result.clues.control) if result.clues else None
        if control and (control.result.verdict, control.symptom) == (result.verdict, failure.symptom):
            echoes.append((control.result.id, failure))
        elif known := _known(failure):
            key, cause = known
            plain.setdefault(key, cause).failures.append(failure)
        else:
            (programs if result.op == "GRAPH" or _layers(failure) else loose).append(failure)
    answered = {(result.op, result.dtype) for result in report.rows() if result.verdict != "unsupported"}
    causes = [*plain.values()]
    named = [cause for cause in causes if cause.named]
    causes += linked(loose, named, answered)
    causes += linked(_unexplained(programs, causes), named, answered)
    homes = {failure.result.id: cause for cause in causes for failure in (*cause.failures, *cause.followers)}
    for case, failure in echoes:
        homes[case].followers.append(failure)
    return causes


def _known(failure: Failure) -> tuple[Hashable, Cause] | None:
    """Where the failure itself says which others it belongs with."""
    result, diagnosis, words = failure
    if result.verdict == "missing":
        return "missing", Cause("no answer")
    if result.verdict == "unsupported":
        return (diagnosis.fault, Cause(diagnosis.mistake)) if diagnosis.fault else (words, Cause(words))
    if result.tier == "invalid":
        return "invalid", Cause(UNCHECKED)
    if result.divergences:
        return result.divergences[0], Cause(f"TFLite is wrong here too ({result.divergences[0]})")
    if diagnosis.fault:
        text = next((text for kin, text in _KIN.items() if re.fullmatch(kin, diagnosis.fault)), diagnosis.mistake)
        return text, Cause(text, named=True)
    return (words, Cause(words)) if is_distinctive(result, words) else None


def _layers(failure: Failure) -> dict[str, float]:
    """Its suspects that name a layer, other than the op that the case is about."""
    own = holding(failure.result.op, "")
    return {t: rate for t, rate in failure.suspects.items() if t.startswith(HOLDS) and not t.startswith(own)}


def _unexplained(programs: list[Failure], causes: list[Cause]) -> list[Failure]:
    """A graph follows a layer that fails alone in the same way, where graphs with that layer tend to fail."""
    layers: dict[tuple[str, str], list[tuple[int, Cause]]] = {}
    for cause in causes:
        for result, *_ in cause.failures:
            if result.tier != "invalid":
                place = result.verdict, holding(result.op, result.dtype)
                layers.setdefault(place, []).append((HARMS.index(harm_of(result)), cause))
    rest: list[Failure] = []
    for failure in programs:
        votes: dict[Cause, tuple[float, int]] = {}
        for trait, rate in _layers(failure).items():
            for harm, cause in layers.get((failure.result.verdict, trait), ()):
                # What only an odd layer shows explains no ordinary graph.
                if harm <= HARMS.index(harm_of(failure.result)):
                    surest, count = votes.get(cause, (0, 0))
                    votes[cause] = max(rate, surest), count + 1
        (max(votes, key=votes.__getitem__).followers if votes else rest).append(failure)
    return rest
