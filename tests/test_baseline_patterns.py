"""A long baseline describes its cases by patterns, which must say just what a list of ids would."""

import random
import zlib

import pytest
import yaml
from commands import ROOT, backend, check
from msgspec.structs import replace

from opgold.conformance.gating.baseline import MAX_SHORT, Listing
from opgold.conformance.gating.baseline_file import open_baseline, write_baseline
from opgold.conformance.gating.gate import Gate, Policy
from opgold.conformance.gating.listings import Listings
from opgold.conformance.gating.traits import Traits
from opgold.conformance.judging.outcome import Outcome
from opgold.conformance.judging.report import Finding, Provenance, Report, result_of
from opgold.conformance.semantics.recipes import with_inputs
from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selection, select
from opgold.spec.errors import InputError
from opgold.spec.target import Target

GOLDENS = GoldenSet()
OPS = ("NEG", "SPLIT", "WHERE")
EVERYTHING = Selection(op=OPS)
ENTRIES = select(GOLDENS, EVERYTHING).entries


def report_of(verdict_of, selection=EVERYTHING, revision=GOLDENS.revision):
    entries = [entry for entry in select(GOLDENS, selection).entries if entry.revision <= revision]
    return Report(
        backend="mine",
        profile="standard",
        rounding="double",
        dialect="tflite",
        revision=revision,
        goldens=Provenance("shipped"),
        selection=selection,
        rerun="",
        results=[result_of(entry, Outcome(verdict_of(entry))) for entry in entries],
    )


def record(path, report):
    Gate.over(report, Policy(path, update=True)).record(report)


def gating(path, report, strict=False):
    Gate.over(report, Policy(path, strict)).hold(report)
    return {result.id for result in report.results if report.gates(result)}


def opened(path):
    return open_baseline(path, "standard", "double", "tflite", updating=False)


def listings(path):
    return {case: listing for op in OPS for case, listing in Listings(opened(path)).of_op(op).items()}


def floats_only(entry):
    return "pass" if entry.dtype == "float32" else "unsupported"


def some_backend(draw):
    """Verdicts that mostly follow from the type and the tier, as a real backend's do."""
    verdicts = ["pass", "pass", "unsupported", "unsupported", "wrong", "crash"]
    usual, salt = {(e.op, e.dtype, e.tier): draw.choice(verdicts) for e in ENTRIES}, draw.getrandbits(32)

    def verdict_of(entry):
        luck = zlib.crc32(entry.id.encode(), salt)
        return usual[entry.op, entry.dtype, entry.tier] if luck % 12 else verdicts[luck // 12 % len(verdicts)]

    return verdict_of


@pytest.mark.parametrize("seed", range(4))
def test_after_any_updates_it_lists_just_what_the_runs_found(tmp_path, seed):
    draw, path, latest = random.Random(seed), tmp_path / "known.yaml", {}
    selections = [
        EVERYTHING,
        Selection(op=("SPLIT",)),
        replace(EVERYTHING, shard=(1, 2)),
        replace(EVERYTHING, shard=(2, 3)),
        replace(EVERYTHING, dtype=("int32", "int8")),
        replace(EVERYTHING, tier=("core",)),
        replace(EVERYTHING, max_cases=40),
        replace(EVERYTHING, target=Target(max_rank=2)),
    ]
    for selection in draw.sample(selections, 5):
        record(path, report := report_of(some_backend(draw), selection))
        latest |= {result.id: result.verdict for result in report.results}
        assert {case: own.verdict for case, own in listings(path).items()} == {
            case: verdict for case, verdict in latest.items() if verdict != "pass"
        }
    assert opened(path).patterns
    known = {case for case, verdict in latest.items() if verdict in ("wrong", "crash")}
    assert gating(path, report_of(lambda entry: "wrong")) == {entry.id for entry in ENTRIES} - known
    passed = {case for case, verdict in latest.items() if verdict == "pass"}
    assert gating(path, report_of(lambda entry: "unsupported")) == passed


def test_support_takes_a_line_for_each_op(tmp_path):
    record(path := tmp_path / "known.yaml", report_of(lambda e: "unsupported" if e.op == "WHERE" else floats_only(e)))
    ((lines,),) = ([group["unsupported"]] for group in yaml.safe_load(path.read_text())["known"])
    assert lines[0] == "WHERE always" and len(lines) <= 3 and all(" where dtype" in line for line in lines[1:])


def test_a_short_one_names_its_cases_and_a_long_one_that_shrinks_becomes_short(tmp_path):
    record(path := tmp_path / "known.yaml", report_of(floats_only))
    few = [entry.id for entry in ENTRIES if entry.dtype == "int32"][:MAX_SHORT]
    record(path, report_of(lambda entry: "unsupported" if entry.id in few else "pass"))
    assert yaml.safe_load(path.read_text())["known"] == [{"reason": "", "unsupported": sorted(few)}]


def test_a_pattern_does_not_speak_of_cases_added_since(tmp_path):
    path, added = tmp_path / "known.yaml", {entry.id for entry in ENTRIES if entry.revision > 1}
    record(path, report_of(lambda entry: "wrong", revision=1))
    assert added and opened(path).patterns
    assert gating(path, report_of(lambda entry: "wrong")) == set()
    assert gating(path, report_of(lambda entry: "wrong"), strict=True) == added


def test_a_later_releases_report_is_not_summarized_over_fewer_cases(tmp_path):
    with pytest.raises(InputError, match="Update it with the later release"):
        record(tmp_path / "known.yaml", report_of(floats_only, revision=GOLDENS.revision + 1))


def test_failures_are_grouped_by_finding_and_a_reason_outlasts_its_patterns(tmp_path):
    path, report = (
        tmp_path / "known.yaml",
        report_of(lambda entry: "wrong" if entry.dtype == "int64" else floats_only(entry)),
    )
    wrong = [result.id for result in report.results if result.verdict == "wrong"]
    report.findings = [Finding("3 ops: cut short", OPS, tuple(wrong), "cut short", "wrong", gates=True)]
    record(path, report)
    first = yaml.safe_load(path.read_text())["known"][0]
    assert first == {"reason": "cut short", "wrong": ["NEG SPLIT WHERE where dtype=int64"]}
    path.write_text(path.read_text().replace("cut short", "Bug 12"))
    for shard in (1, 2):
        record(
            path, report_of(lambda e: "wrong" if e.id in wrong[1:] else "crash", replace(EVERYTHING, shard=(shard, 2)))
        )
    assert {case for case, own in listings(path).items() if own.reason == "Bug 12"} == set(wrong)


def test_a_released_baseline_says_the_same_once_any_update_has_migrated_it(tmp_path):
    path, released = tmp_path / "known.yaml", [entry for entry in ENTRIES if entry.revision == 1]
    refused = {op: [e.id for e in released if e.op == op and e.dtype != "float32"] for op in OPS}
    written = yaml.safe_load((ROOT / "tests" / "format_1" / "baseline.yaml").read_text())
    written["known"] = {op: {"unsupported": [{"reason": f"no {op}", "cases": cases}]} for op, cases in refused.items()}
    path.write_text(yaml.safe_dump(written))
    before = listings(path)
    assert before == {case: Listing("unsupported", f"no {op}") for op, cases in refused.items() for case in cases}
    record(path, report_of(lambda entry: "pass", Selection(op=("ABS",))))
    assert listings(path) == before and opened(path).patterns.keys() == set(OPS) and "format: 2" in path.read_text()


def test_writing_what_was_read_changes_nothing(tmp_path):
    record(path := tmp_path / "known.yaml", report_of(some_backend(random.Random(9))))
    write_baseline(tmp_path / "again.yaml", opened(path))
    assert (tmp_path / "again.yaml").read_text() == path.read_text()


@pytest.mark.parametrize(
    ("line", "covers"),
    [
        (
            "neg WHERE dtype = int32 | int64 , rank > 2",
            lambda g: g.dtype in ("int32", "int64") and len(g.inputs[0].shape) > 2,
        ),
        (
            "NEG where dtype!=float32|int32 rank<1",
            lambda g: g.dtype not in ("float32", "int32") and not g.inputs[0].shape,
        ),
        ("NEG where mistyped=none", lambda g: False),
        ("NEG where mistyped!=int8", lambda g: False),
        ("NGE always", lambda g: False),
    ],
)
def test_a_pattern_written_by_hand(tmp_path, line, covers):
    record(path := tmp_path / "known.yaml", report_of(lambda entry: "pass"))
    path.write_text(path.read_text().replace("known: []", f"known:\n- wrong: {line}"))
    report, valid = report_of(lambda entry: "wrong"), [g for g in GOLDENS.goldens("NEG") if not g.invalid]
    held = {golden.id for golden in valid} - gating(path, report)
    assert held == {golden.id for golden in valid if covers(golden)}
    assert any("describe no case" in note for note in report.notes) != bool(held)


def test_one_case_that_stops_passing_among_patterns_fails_the_command(tmp_path):
    source = """
    def run(case):
        if case.inputs[0].type != "FLOAT32" or case.id == {!r}:
            raise Refused("no")
        return right(case)
    """
    words = "--op", "WHERE", "--baseline", tmp_path / "known.yaml"
    lost = check(tmp_path, backend(tmp_path, source.format("")), *words, "--update-baseline").rows("pass")[0]["id"]
    assert " where " in (tmp_path / "known.yaml").read_text()
    ran = check(tmp_path, backend(tmp_path, source.format(lost), "worse"), *words)
    assert ran.status == 1 and lost in {
        row["id"] for row in ran.report["results"] if row.get("standing") == "regressed"
    }


def test_a_recipe_has_the_traits_of_the_case_that_it_makes():
    entries = [entry for entry in GOLDENS.entries("FULLY_CONNECTED") if entry.recipe and entry.size < 4000]
    seen = {(Traits(entry).of("weights.encoding"), with_inputs(entry.load()).inputs[1].encoding) for entry in entries}
    assert (("per_channel",), "per_channel") in seen and all(said == (made,) for said, made in seen)
