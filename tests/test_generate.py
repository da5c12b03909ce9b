"""Generators, and the generate command."""

import re
import subprocess
import sys

import pytest
from commands import ROOT, example, opgold, shipped
from hypothesis import HealthCheck, given, settings
from msgspec.structs import replace

from opgold.conformance.cli.main import main
from opgold.conformance.corpus.coverage import cover_points
from opgold.conformance.corpus.fuzzing import cases
from opgold.conformance.semantics.reference_bridge import reference_kernel
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.reference import registry
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope

QUICK_OPS = ("--op", "LOGICAL_NOT", "--op", "MATRIX_DIAG")


@pytest.mark.parametrize("op", ["GATHER", "SPLIT_V", "STRIDED_SLICE", "ADD", "CONV_2D"])
def test_a_drawn_case_is_valid_or_breaks_one_rule_beside_a_valid_control(op):
    spec, kinds = load_spec(op), set()

    @settings(max_examples=80, suppress_health_check=list(HealthCheck))
    @given(cases(spec, "tflite", ()))
    def check(candidate):
        kinds.add(bool(candidate.control))
        assert Scope(spec, candidate.case).broken_rules("tflite") == ([candidate.rule] if candidate.control else [])
        assert not Scope(spec, (candidate.control or candidate).case).broken_rules("tflite")

    check()
    assert False in kinds


def test_the_generators_name_no_op():
    source = "".join(path.read_text() for path in (ROOT / "generators").rglob("*.py"))
    assert not re.findall(rf"[\"']({'|'.join(spec_files())})[\"']", source)


def test_hypothesis_draws_do_not_depend_on_the_constants_in_loaded_modules(tmp_path):
    (tmp_path / "bystander.py").write_text(f"NUMBERS = {list(range(-300, 3000, 7))}")
    script = """
from opgold.conformance.corpus.fuzzing import cases
from opgold.generators.sources import explore
from opgold.spec.loader import load_spec
explore(cases(load_spec("GATHER"), "tflite", ()), lambda candidate: print(candidate.id), 60, seed=1)
"""
    plain, disturbed = (
        subprocess.run([sys.executable, "-c", extra + script], cwd=tmp_path, capture_output=True, check=True).stdout
        for extra in ("", "import bystander")
    )
    assert plain == disturbed and len(set(plain.split())) > 20


@pytest.mark.parametrize("op", ["TOPK_V2", "HASHTABLE_LOOKUP", "SPLIT", "SPLIT_V", "GATHER"])
def test_every_cover_point_and_rule_has_witnessed_cases(op):
    spec, goldens = load_spec(op), shipped(op)
    assert {name for golden in goldens for name in golden.covers} == {*cover_points(spec)}
    assert {golden.invalid.rule for golden in goldens if golden.invalid} >= spec.rules.keys()
    assert all(golden.witnesses or golden.divergences or golden.source for golden in goldens)


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_one_seed_gives_the_same_bytes_whatever_the_jobs_and_a_second_run_adds_nothing(tmp_path):
    for name, seed, jobs in (("one", 5, 1), ("two", 5, 2), ("other", 6, 2)):
        assert (
            opgold("generate", *QUICK_OPS, "--fresh", "--seed", seed, "--jobs", jobs, "--out", tmp_path / name).status
            == 0
        )
    assert files(tmp_path / "one") == files(tmp_path / "two") != files(tmp_path / "other")
    assert opgold("generate", *QUICK_OPS, "--seed", 5, "--out", tmp_path / "one").status == 0
    assert files(tmp_path / "one") == files(tmp_path / "two")


def test_a_gap_fails_the_check_and_generate_fills_it_under_a_new_revision(tmp_path):
    op, point = "MATRIX_DIAG", next(iter(load_spec("MATRIX_DIAG").cover))
    kept = [golden for golden in shipped(op) if point not in golden.covers and not golden.invalid]
    write_op(tmp_path, op, kept, "tensorflow-cpu 1.0")
    before = files(tmp_path)
    checked = opgold("generate", "--check", "--out", tmp_path)
    assert checked.status == 1 and f"the cover point {point} has 0 of 3" in checked.out
    assert "note: the goldens were witnessed by tensorflow-cpu 1.0" in checked.out and files(tmp_path) == before
    assert opgold("generate", "--op", op, "--out", tmp_path).status == 0
    after, old = {golden.id: golden for golden in GoldenSet(tmp_path).goldens(op)}, {golden.id for golden in kept}
    assert all(after[golden.id].revision == golden.revision for golden in kept)
    assert min(after[id].revision for id in after.keys() - old) > max(golden.revision for golden in kept)
    assert opgold("generate", "--check", "--out", tmp_path).status == 0


def test_a_changed_expectation_fails_the_check_and_other_witnesses_do_not(tmp_path):
    target = example("SPLIT", "columns")
    for change, status, said in [
        ({"outputs": target.outputs[::-1]}, 1, f"{target.id} has changed in its answer"),
        ({"witnesses": ("tflite",)}, 0, "other witnesses"),
    ]:
        write_op(
            tmp_path,
            "SPLIT",
            [replace(g, **change) if g is target else g for g in shipped("SPLIT")],
            "",
            GoldenSet().manifest.files["split.jsonl"].scarce,
        )
        ran = opgold("generate", "--check", "--out", tmp_path)
        assert ran.status == status and said in ran.out


def test_a_disagreement_stops_generate_with_a_shrunk_case_and_writes_nothing(tmp_path, monkeypatch, capfd):
    sound = reference_kernel("LOGICAL_NOT")

    def wrong_when_long(*operands, **given):
        (result,) = registry.call(sound, operands, given)
        return result if result.size < 20 else result.with_values(not value for value in result.values)

    monkeypatch.setitem(registry._KERNELS, "LOGICAL_NOT", wrong_when_long)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["generate", "--op", "LOGICAL_NOT", "--fresh", "--jobs", "1", "--out", str(tmp_path)]) == 1
    printed = capfd.readouterr().out
    assert "TFLite disagrees" in printed and re.search(r"\(2\d of 2\d elements differ\)", printed), printed
    assert not files(tmp_path)
