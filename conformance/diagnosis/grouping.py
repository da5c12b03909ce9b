"""Groups an op's failures, and says of each group what causes it and what separates it from the passes."""

from collections.abc import Collection, Container, Mapping, Sequence

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.loader import declarations_of, load_spec, spec_files
from opgold.spec.program_ops import program_ops
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope

from ..faults.catalogue import possible_faults
from ..faults.separation import words
from ..judging.compare import compare
from ..judging.outcome import Outcome, Verdict
from ..judging.report import Diagnosis
from ..semantics.recipes import in_full
from .attribution import Evidence, cause_of_refusals, cause_of_wrong_outputs
from .cause import Cause
from .patterns import pattern_of
from .programs import diagnose_programs
from .splitting import Excuses, Group, Match, split


def diagnose(
    entries: Sequence[Entry],
    outcomes: Mapping[str, Outcome],
    profile: str,
    excuses: Excuses | None = None,
    causes: Sequence[Cause] = (),
    suspects: Container[str] = (),
    rounding: str = "double",
    is_tflite: bool = False,
) -> list[Diagnosis]:
    """For one op. `outcomes` has the controls' too. The best-supported diagnosis comes first.

    Only a group with one of the `suspects` is told where and how it is wrong.
    """
    if entries[0].op in program_ops():
        return [*diagnose_programs(entries, outcomes, excuses or {})]
    if entries[0].op not in spec_files() or all(outcomes[entry.id].verdict == "unsupported" for entry in entries):
        return []
    excuses = excuses or {}
    failing = [entry for entry in entries if outcomes[entry.id].verdict != "pass"]
    if is_tflite and all(entry.id in excuses and not entry.invalid for entry in failing):
        return _divergences(failing, outcomes, excuses)
    spec = load_spec(entries[0].op)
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

    def wrong(goldens: list[Golden], cause: Cause | None, named: Collection[str]) -> Evidence | None:
        spared = [golden for golden in passing if not cause or golden.id in cause.passes]
        return cause_of_wrong_outputs(faults, goldens, spared, outcomes, profile, named)

    def refusing(goldens: list[Golden], *_: object) -> Evidence | None:
        return cause_of_refusals(faults, goldens, [*passing, *valid.get("wrong", [])])

    matches: dict[str, Match] = {"wrong": wrong, "unsupported": refusing}
    groups = [group for verdict, own in valid.items() for group in split(own, matches.get(verdict), causes, excuses)]
    for (verdict, rule), goldens in invalid.items():
        # Unless it gets the valid neighbours right, nothing says that a missing check is the trouble.
        sound = all(outcomes[golden.invalid.control].verdict == "pass" for golden in goldens if golden.invalid)
        skipping = (fault for fault in faults if fault.skips_rule == rule and verdict == "accepted" and sound)
        groups.append(Group(goldens, next(skipping, None)))

    def refused(group: Group) -> bool:
        return outcomes[group.goldens[0].id].verdict == "unsupported"

    def excuse(group: Group) -> str | None:
        shared = set.intersection(*({*excuses.get(golden.id, ())} for golden in group.goldens))
        return min(shared) if shared and not group.goldens[0].invalid else None

    passing_words = [] if all(map(excuse, groups)) else [words(spec, golden) for golden in passing]
    diagnoses = []
    for group in sorted(groups, key=lambda group: (refused(group), not group.fault, -len(group.goldens))):
        goldens, fault, cause = group
        if divergence := excuse(group):
            pattern = _excusing(spec, divergence)
        else:
            imprecision = "" if fault else _imprecision(goldens, outcomes)
            pattern = imprecision or pattern_of(spec, goldens, passing_words, refused(group))
        named = (fault.name, fault.mistake, fault.fix) if fault else ()
        diagnosis = Diagnosis(spec.op, tuple(golden.id for golden in goldens), pattern, *named)
        if cause and cause.trigger:
            diagnosis.trigger, diagnosis.smallest = cause.trigger, cause.smallest
        if any(golden.id in suspects for golden in goldens):
            from .depicting import depicted

            diagnosis.where, diagnosis.how = depicted(spec, group, outcomes, profile, rounding)
        diagnoses.append(diagnosis)
    return diagnoses


def _divergences(failing: Sequence[Entry], outcomes: Mapping[str, Outcome], excuses: Excuses) -> list[Diagnosis]:
    """Where they account for all of TFLite's own failures, no fault need be looked for."""
    groups: dict[tuple[Verdict, tuple[str, ...]], list[Entry]] = {}
    for entry in sorted(failing, key=lambda entry: entry.size):
        groups.setdefault((outcomes[entry.id].verdict, excuses[entry.id]), []).append(entry)
    return [
        Diagnosis(own[0].op, tuple(entry.id for entry in own), _excusing(declarations_of(own[0].op), min(names)))
        for (_, names), own in sorted(groups.items(), key=lambda item: (item[0][0] == "unsupported", -len(item[1])))
    ]


def _excusing(spec: Spec, divergence: str) -> str:
    return " ".join([f"TFLite is wrong here too ({divergence}).", *spec.divergences[divergence].why.split()])


def _imprecision(goldens: Sequence[Golden], outcomes: Mapping[str, Outcome]) -> str:
    """No one fault reproduces a kernel that rounds at every step, but its errors are all small."""
    got = [(golden, outcomes[golden.id].outputs or ()) for golden in goldens if outcomes[golden.id].outputs]
    floating = all(any(t.element.epsilon for t in (*golden.inputs, *golden.outputs) if t) for golden, _ in got)
    if len(got) < 3 or not floating:
        return ""
    if any(compare(in_full(golden), [tensor.view() for tensor in outputs], "fp16") for golden, outputs in got):
        return ""
    return "these failures are all within --profile fp16, as with float16 arithmetic or a coarse approximation"
