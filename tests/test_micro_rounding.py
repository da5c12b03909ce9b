"""--rounding micro, against TFLite Micro itself."""

import pytest
from commands import check, opgold

from opgold.conformance.semantics import micro
from opgold.conformance.semantics.recipes import as_rounded, in_full
from opgold.conformance.semantics.reference_bridge import run_pure_reference
from opgold.goldens.reader import GoldenSet
from opgold.reference.fixed_point import as_micro

pytest.importorskip("tflite_micro")

LSTM = "UNIDIRECTIONAL_SEQUENCE_LSTM"
LIMITS = f"""
  TRANSPOSE_CONV: {{omitted: [bias]}}
  {LSTM}: {{given: [input_to_input], omitted: [cell_to_forget, projection, forget_norm]}}
"""
"""Micro misreads TRANSPOSE_CONV's int32 bias, and has only the plain LSTM."""


def test_micro_is_exact_on_each_op_that_it_rounds_otherwise(tmp_path):
    target = tmp_path / "target.yaml"
    encodings = "encodings: [plain, per_tensor, per_channel]"
    target.write_text(f"format: 1\ntypes: [int8, int16]\n{encodings}\nordinary: true\nlimits:{LIMITS}")
    words = *(f"--op={op}" for op in micro.OPS), "--target", target, "--tier", "core", "--profile", "exact"
    own, default = (check(tmp_path, "micro", *words, *rounding) for rounding in (["--rounding", "micro"], []))
    assert own.rows("wrong") == [] and len(own.rows("pass")) > 800
    # No stored LOGISTIC or TANH falls so near a half.
    assert {row["op"] for row in default.rows("wrong")} >= micro.OPS - {"LOGISTIC", "TANH"}
    assert any("check it with --rounding micro" in note for note in default.report["notes"])


@pytest.mark.parametrize("op", ["LOGISTIC", "TANH"])
def test_micro_is_exact_on_every_code_of_its_sigmoids(tmp_path, op):
    file = tmp_path / "cases.yaml"
    scales = [2.0**-8, 2.0**-7, 2.0**-9, 0.0123, 0.05, 0.11, 0.3, 1.7]
    file.write_text(
        f"format: 1\ncases:\n  - op: {op}\n    type: int8\n    inputs:\n"
        f"      input: {{shape: [256], scale: {scales}, zero_point: 0, values: {[*range(-128, 128)]}}}\n"
    )
    ran = check(tmp_path, "micro", "--case-file", file, "--profile", "exact", "--rounding", "micro")
    assert ran.status == 0 and len(ran.rows("pass")) == len(scales), ran.err


@pytest.mark.parametrize("op", ["ADD", "FULLY_CONNECTED", "TRANSPOSE_CONV", "SOFTMAX", "RSQRT"])
def test_twins_give_the_references_bits_there_too(op):
    entries = [e for e in GoldenSet().entries(op) if e.dtype == "int16" and e.recipe and e.size < 8000]
    for entry in entries[:: len(entries) // 8 + 1]:
        golden = as_rounded(entry.load(), "micro")
        with as_micro():
            assert [t.data for t in run_pure_reference(golden.case())] == [t.data for t in golden.outputs]
    assert entries


def test_an_export_is_judged_by_micros_answers(tmp_path):
    layers = (in_full(e.load()) for e in GoldenSet().entries("FULLY_CONNECTED") if e.dtype == "int8" and e.recipe)
    golden = next(g for g in layers if not g.later_calls and as_rounded(g, "micro").outputs != g.outputs)
    folder = tmp_path / "cases"
    assert opgold("export", folder, "--case", golden.id).status == 0
    (folder / golden.id / "output_0.bin").write_bytes(as_rounded(golden, "micro").outputs[0].data)
    assert opgold("verify", folder, "--profile", "exact", "--rounding", "micro").status == 0
    assert opgold("verify", folder, "--profile", "exact").status == 1
