"""Failures are merged by cause, across ops, and ranked by harm."""

import importlib.util
import json
from collections import Counter
from itertools import count

import msgspec
import pytest
from commands import ROOT, SHARED, check, opgold, shipped
from planted_causes import CAUSES, OPS, UNCHECKED, struck_by

from opgold.conformance.diagnosis.findings import usage
from opgold.conformance.diagnosis.findings.ranking import findings_of
from opgold.conformance.judging.outcome import Damage
from opgold.conformance.judging.report import Clues, Diagnosis, Report, Result
from opgold.conformance.semantics.recipes import with_inputs
from opgold.goldens.selection import Selection

PLANTED = ROOT / "tests/planted_causes.py"
TEN_OPS = [word for op in OPS for word in ("--op", op)]
NUMBERS = count()


@pytest.mark.parametrize(
    "causes",
    [
        ("int8_off_by_5", "int64_as_int32", UNCHECKED),
        ("long_rows_lose_their_end", "int16_bit_flipped", "raises_on_rank_3"),
        ("via_half", "int8_rotated", "aborts_when_empty"),
        ("float_scaled", "rank_6_rotated", UNCHECKED),
    ],
    ids="+".join,
)
def test_three_causes_over_ten_ops_give_few_findings_and_the_harmful_one_first(tmp_path, causes):
    ran = check(tmp_path, f"{PLANTED}:{'+'.join(causes)}", *TEN_OPS)
    goldens = {golden.id: golden for op in OPS for golden in shipped(op)}

    def planted(case):
        return UNCHECKED if goldens[case].invalid else struck_by(causes, with_inputs(goldens[case]).case())

    findings = ran.report["findings"]
    assert sorted(case for each in findings for case in each["cases"]) == sorted(
        row["id"] for row in ran.rows("wrong", "accepted", "error", "crash")
    )
    truths = [Counter(map(planted, each["cases"])).most_common(1)[0] for each in findings]
    assert len(findings) <= 6 and truths[0][0] == causes[0] and {name for name, _ in truths} == {*causes}
    assert all(own >= 0.85 * len(each["cases"]) for each, (_, own) in zip(findings, truths)), "causes are mixed"
    assert {*findings[0]["ops"]} <= {*CAUSES[causes[0]].ops}
    assert ran.out.index(findings[0]["summary"]) < ran.out.index("\nop ")


@pytest.mark.skipif(not importlib.util.find_spec("tflite_micro"), reason="tflite-micro is not installed")
def test_micro_s_harmful_faults_come_before_its_unchecked_input(tmp_path):
    ran = check(tmp_path, "micro", *(f"--op={op}" for op in ("PACK", "RELU6", "SPACE_TO_BATCH_ND", "SQUEEZE")))
    findings = ran.report["findings"]
    wrong = [each for each in findings if each["harm"] == "wrong"]
    assert {each["ops"][0] for each in wrong} == {"RELU6", "SPACE_TO_BATCH_ND"} and findings[: len(wrong)] == wrong
    assert findings[-1]["harm"] == "invalid" and len(findings[-1]["ops"]) > 1


def row(op, verdict="wrong", dtype="int8", tier="core", ordinary=True, detail="", error=None, **clues):
    detail = detail or "output[0] is 1, expected 2 (1 of 4 elements differ)"
    damage = error and Damage("output", (4,), 1, error, (0,), ("4444",))
    return Result(f"{op}-{next(NUMBERS)}", op, verdict, dtype, tier, 1, detail, clues=Clues(damage, ordinary, **clues))


def found(results, diagnoses=()):
    judged = {"profile": "standard", "rounding": "double", "dialect": "tflite", "revision": 1, "rerun": ""}
    return findings_of(Report(backend="b", selection=Selection(), results=results, diagnoses=[*diagnoses], **judged))


def ops_of(results, diagnoses=()):
    return [sorted(finding.ops) for finding in found(results, diagnoses)]


def diagnosed(*results, **fields):
    return Diagnosis(results[0].op, tuple(result.id for result in results), **fields)


def test_the_kind_of_harm_outranks_any_count_and_any_usage():
    results = [row("CONV_2D", "accepted", tier="invalid") for _ in range(50)]
    results += [row("ADD", tier="edge"), row("SOFTMAX", ordinary=False), row("MUL", "crash"), row("SIGN")]
    assert [finding.harm for finding in found(results)] == ["wrong", "broken", "valid", "edge", "invalid"]
    assert ops_of(results) == [["SIGN"], ["MUL"], ["SOFTMAX"], ["ADD"], ["CONV_2D"]]


def test_within_a_kind_what_models_use_most_and_fails_most_comes_first():
    assert ops_of([row("ABS"), row("CONV_2D"), row("PAD")]) == [["CONV_2D"], ["PAD"], ["ABS"]]
    assert ops_of([row("ABS", dtype="int64"), row("SIGN", dtype="float32")]) == [["SIGN"], ["ABS"]]
    assert ops_of([row("ABS"), *(row("ABS", "pass") for _ in range(9)), row("SIGN")]) == [["SIGN"], ["ABS"]]


def test_a_baseline_parts_a_finding_and_leaves_its_cause_alone():
    results = [row(op, suspects={"a tensor is empty": 0.9}) for op in ("CONV_2D", "ABS")]
    (whole,) = found(results)
    results[0].standing = "known"
    assert [(each.ops, each.gates, each.cause) for each in found(results)] == [
        (("ABS",), True, whole.cause),
        (("CONV_2D",), False, whole.cause),
    ]


def test_ops_are_linked_by_a_trait_or_a_trigger_and_not_by_failing_alike():
    one, other = row("ABS"), row("NEG")
    assert len(found([one, other])) == 2
    triggers = [diagnosed(each, trigger=f"fails when rank > 4; passes at {at}") for at, each in enumerate((one, other))]
    assert [each.cause for each in found([one, other], triggers)] == ["wrong values when rank > 4"]
    assert len(found([row(op, suspects={"a tensor is empty": 0.5}) for op in ("ABS", "NEG")])) == 2, "too unsure"


def test_a_shared_trait_does_not_link_outputs_that_are_wrong_in_different_ways():
    sure = {"the type is int8": 0.9}
    assert len(found([row("ABS", suspects=sure, error=0.5), row("NEG", suspects=sure, error=0.2)])) == 1
    assert len(found([row("ABS", suspects=sure, error=0.5), row("NEG", suspects=sure, error=0.001)])) == 2
    results = [row("ABS", suspects=sure), row("NEG", suspects=sure)]
    assert len(found(results, [diagnosed(r, how=how) for r, how in zip(results, ("off by 3", "off by 5"))])) == 1
    assert len(found(results, [diagnosed(r, how=how) for r, how in zip(results, ("off by 3", "never written"))])) == 2


def test_ops_that_experiments_had_no_time_for_join_those_with_a_trigger():
    long = {"the input's last dim is above 16": 0.7}
    tried = [row(op, suspects=long) for op in ("ABS", "NEG") for _ in range(9)]
    triggers = [diagnosed(*own, trigger="fails when the last dim > 20") for own in (tried[:9], tried[9:])]
    (finding,) = found([*tried, row("SIGN", suspects=long)], triggers)
    assert finding.cause.endswith("above 16") and "NEG, ABS: fails when the last dim > 20" in finding.notes


def test_a_trigger_of_two_types_does_not_lend_one_s_fault_to_the_other():
    results = [row("ABS", dtype=dtype, suspects={f"the type is {dtype}": 0.9}) for dtype in ("float32", "int8")]
    trigger = "fails when the type is float32 or int8"
    named = diagnosed(results[0], trigger=trigger, fault="f", mistake="A mistake.")
    assert len(found(results, [named, diagnosed(results[1], trigger=trigger)])) == 2


def test_ops_that_fail_in_every_type_are_one_finding():
    results = [
        row(op, dtype=dtype, suspects={f"the type is {dtype}": 0.9})
        for op, dtypes in (("ABS", ("int8", "float32")), ("NEG", ("int8", "float32", "int64")))
        for dtype in dtypes
    ]
    assert [each.cause for each in found(results)] == ["wrong values"]


def test_a_named_fault_takes_in_its_like_and_says_so_but_not_another_op_s_whole_type():
    def named(trait, *ops):
        results = [row(op, suspects={trait: 0.9}) for op in ops]
        return found(
            results, [diagnosed(each, fault="f", mistake="A mistake.", fix="Mend it.") for each in results[1:]]
        )

    (finding,) = named("an integer needs more than 32 bits", "ADD", "ABS", "NEG")
    assert finding.cause == "A mistake." and finding.cases[-1].startswith("ADD")
    assert any("1 of the 3" in note for note in finding.notes)
    assert len(named("the type is int8", "ADD", "ABS")) == 2


def test_a_graph_follows_only_a_layer_that_fails_likewise_on_ordinary_cases():
    def graph():
        return row("GRAPH", suspects={"it holds RELU6 on int8": 0.8})

    assert ops_of([row("RELU6"), graph(), row("GRAPH")]) == [["GRAPH"], ["GRAPH", "RELU6"]]
    assert ops_of([row("RELU6", tier="edge"), graph()]) == [["GRAPH"], ["RELU6"]]
    assert ops_of([row("RELU6", "crash"), graph()]) == [["GRAPH"], ["RELU6"]]


def test_an_invalid_case_that_crashes_as_its_control_does_is_no_missing_check():
    control = row("ABS", "crash", detail="killed")
    (finding,) = found([control, row("ABS", "crash", tier="invalid", detail="killed", control=control.id)])
    assert finding.harm == "broken" and len(finding.cases) == 2


def test_many_findings_fit_two_screens(tmp_path):
    results = [row(f"OP_{number}", detail="x" * 900 + " (1 of 4 elements differ)") for number in range(150)]
    said = {name: f"{name} " * 60 for name in ("pattern", "where", "how", "fix")}
    diagnoses = [diagnosed(each, fault=each.op, mistake=each.op * 80, **said) for each in results]
    judged = {"profile": "standard", "rounding": "double", "dialect": "tflite", "revision": 1, "rerun": "opgold check"}
    report = Report(backend="b", selection=Selection(), results=results, diagnoses=diagnoses, **judged)
    (tmp_path / "report.json").write_bytes(msgspec.json.encode(report))
    lines = opgold("report", tmp_path / "report.json").out.splitlines()
    assert sum(-(-len(line) // 120) or 1 for line in lines) <= 100 and any(line.startswith("10. ") for line in lines)
    assert "140 more findings" in "".join(lines)
    assert opgold("report", tmp_path / "report.json", "-v").out.count("fix: ") == 150


def test_the_first_release_s_report_gets_findings(tmp_path):
    files = "--json", tmp_path / "new.json", "--html", tmp_path / "new.html", "--markdown", tmp_path / "new.md"
    assert opgold("report", ROOT / "tests/format_1/report.json", *files).status == 1
    report = json.loads((tmp_path / "new.json").read_text())
    failed = [row["id"] for row in report["results"] if row["verdict"] not in ("pass", "unsupported")]
    assert failed and sorted(case for each in report["findings"] for case in each["cases"]) == sorted(failed)
    assert all(failed[0] in (tmp_path / name).read_text() for name in ("new.html", "new.md"))


def test_verify_has_findings(tmp_path):
    opgold("export", tmp_path / "cases", "--op", "NEG", "--op", "ABS", "--max-cases", 2)
    opgold("verify", tmp_path / "cases", "--json", tmp_path / "report.json")
    (finding,) = json.loads((tmp_path / "report.json").read_text())["findings"]
    assert sorted(finding["ops"]) == ["ABS", "NEG"] and finding["summary"].endswith("no answer")


def test_fuzz_merges_its_failures_and_its_report_opens(tmp_path):
    words = "--op", "NEG", "--op", "TILE", "--dtype", "int64", "--dtype", "int32", "--cases", 60, "--seed", 1
    files = "--out", tmp_path / "out", "--json", tmp_path / "fuzz.json"
    ran = opgold("fuzz", "--backend", f"{PLANTED}:int64_as_int32", *words, *files)
    report = json.loads((tmp_path / "fuzz.json").read_text())
    (finding,) = report["findings"]
    assert sorted(finding["ops"]) == ["NEG", "TILE"] and "narrowed to 32 bits" in finding["summary"]
    assert ran.status == 1 and finding["summary"] in ran.out
    again = check(tmp_path, f"{PLANTED}:int64_as_int32", "--goldens", tmp_path / "out")
    assert sorted(finding["cases"]) == sorted(row["id"] for row in again.rows("wrong"))
    assert f"--goldens {tmp_path / 'out'} --case" in opgold("report", tmp_path / "fuzz.json").out


def test_a_search_that_finds_nothing_reports_its_passes(tmp_path):
    files = "--out", tmp_path / "out", "--json", tmp_path / "fuzz.json"
    ran = opgold("fuzz", "--backend", "reference", "--op", "GRAPH", "--cases", 3, "--seed", 1, *files)
    report = json.loads((tmp_path / "fuzz.json").read_text())
    assert (ran.status, report["findings"], [row["verdict"] for row in report["results"]]) == (0, [], ["pass"] * 3)
    assert opgold("report", tmp_path / "fuzz.json").status == 0


@pytest.mark.skipif(not (SHARED / "models").exists(), reason="the real models are not at hand")
def test_usage_is_that_of_the_real_models():
    from opgold.conformance.tflite.reader import ModelFile

    programs = [ModelFile(path.read_bytes()).program for path in (SHARED / "models").glob("*.tflite")]
    ops, types = Counter(), Counter()
    for program in programs:
        ops.update({node.op for graph in program.graphs for node in graph.nodes})
        types.update({g.tensors[at].kind for g in program.graphs for node in g.nodes for at in node.outputs})
    assert (len(programs), ops, types) == (usage.MODELS, usage.MODELS_WITH_OP, usage.MODELS_WITH_TYPE)
