"""Groups an op's failures, and says of each group what causes it and what separates it from the passes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope

from ..faults.catalogue import possible_faults
from ..faults.fault import Fault
from ..faults.separation import words
from ..judging.compare import compare
from ..judging.outcome import Outcome, Verdict
from ..judging.report import Diagnosis
from ..semantics.recipes import in_full
from .attribution import Evidence, cause_of_refusals, cause_of_wrong_outputs
from .patterns import pattern_of

Group: TypeAlias = tuple[list[Golden], Fault | None]
Excuses: TypeAlias = Mapping[str, tuple[str, ...]]
"""By id, the divergences by which TFLite does just what the backend did."""


def diagnose(
    entries: Sequence[Entry], outcomes: Mapping[str, Outcome], profile: str, excuses: Excuses | None = None
) -> list[Diagnosis]:
    """For one op. `outcomes` has the controls' too. The best-supported diagnosis comes first."""
    if entries[0].op not in spec_files() or all(outcomes[entry.id].verdict == "unsupported" for entry in entries):
        return []
    spec, excuses = load_spec(entries[0].op), excuses or {}
    valid: dict[Verdict, list[Golden]] = {}
    invalid: dict[tuple[Verdict, str], list[Golden]] = {}
    for entry in sorted(entries, key=lambda entry: entry.size):
        verdict = outcomes[entry.id].verdict
        if not entry.invalid:
            valid.setdefault(verdict, []).append(entry.load())
        elif verdict not in ("pass", "unsupported"):
            invalid.setdefault((verdict, entry.invalid.rule), []).append(entry.load())
    # Goldens that another release made may not fit this one's spec. They are judged all the same.
    for golden, *_ in valid.values():
        case = golden.case()
        if golden.attrs.keys() < spec.attrs.keys() or not Scope(spec, case).has_signature(case.dialect):
            return []
    passing, faults = valid.pop("pass", []), possible_faults(spec)
    causes: dict[str, Callable[[list[Golden]], Evidence | None]] = {
        "wrong": lambda goldens: cause_of_wrong_outputs(faults, goldens, passing, outcomes, profile),
        "unsupported": lambda goldens: cause_of_refusals(faults, goldens, [*passing, *valid.get("wrong", [])]),
    }
    groups = [group for verdict, goldens in valid.items() for group in _by_cause(goldens, causes.get(verdict), excuses)]
    for (verdict, rule), goldens in invalid.items():
        # Unless it gets the valid neighbours right, nothing says that a missing check is the trouble.
        sound = all(outcomes[golden.invalid.control].verdict == "pass" for golden in goldens if golden.invalid)
        skipping = (fault for fault in faults if fault.skips_rule == rule and verdict == "accepted" and sound)
        groups.append((goldens, next(skipping, None)))

    def refused(group: Group) -> bool:
        return outcomes[group[0][0].id].verdict == "unsupported"

    def excuse(group: Group) -> str | None:
        shared = set.intersection(*({*excuses.get(golden.id, ())} for golden in group[0]))
        return min(shared) if shared and not group[0][0].invalid else None

    passing_words = [] if all(map(excuse, groups)) else [words(spec, golden) for golden in passing]
    diagnoses = []
    for group in sorted(groups, key=lambda group: (refused(group), not group[1], -len(group[0]))):
        goldens, fault = group
        if divergence := excuse(group):
            pattern = " ".join([f"TFLite is wrong here too ({divergence}).", *spec.divergences[divergence].why.split()])
        else:
            imprecision = "" if fault else _imprecision(goldens, outcomes)
            pattern = imprecision or pattern_of(spec, goldens, passing_words, refused(group))
        named = (fault.name, fault.mistake, fault.fix) if fault else ()
        diagnoses.append(Diagnosis(spec.op, tuple(golden.id for golden in goldens), pattern, *named))
    return diagnoses


def _by_cause(
    goldens: list[Golden], cause: Callable[[list[Golden]], Evidence | None] | None, excuses: Excuses
) -> Iterator[Group]:
    while cause and (found := cause(goldens)):
        yield found.reproduced, found.fault
        explained = {golden.id for golden in found.reproduced}
        goldens = [golden for golden in goldens if golden.id not in explained]
    # Where TFLite does the same, the spec has the explanation.
    for divergences in dict.fromkeys(excuses.get(golden.id) for golden in goldens):
        yield [golden for golden in goldens if excuses.get(golden.id) == divergences], None


def _imprecision(goldens: Sequence[Golden], outcomes: Mapping[str, Outcome]) -> str:
    """No one fault reproduces a kernel that rounds at every step, but its errors are all small."""
    got = [(golden, outcomes[golden.id].outputs or ()) for golden in goldens if outcomes[golden.id].outputs]
    floating = all(any(t.element.epsilon for t in (*golden.inputs, *golden.outputs) if t) for golden, _ in got)
    if len(got) < 3 or not floating:
        return ""
    if any(compare(in_full(golden), [tensor.view() for tensor in outputs], "fp16") for golden, outputs in got):
        return ""
    return "these failures are all within --profile fp16, as with float16 arithmetic or a coarse approximation"
