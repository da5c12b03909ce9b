"""Goldens that are made from a seed when they run."""

import hashlib
import struct

import numpy as np
import pytest
from commands import backend, check, opgold
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from opgold.conformance.backends.reference import run
from opgold.conformance.judging.verdict import attempt
from opgold.conformance.semantics import expectation
from opgold.conformance.semantics.recipes import in_full, posed
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.case import question_id
from opgold.spec.fill import Fill, filled, splitmix64
from opgold.spec.tensor import Quant, Tensor


def word(seed, number):
    z = (seed + number * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def f32(number):
    return struct.unpack("f", struct.pack("f", number))[0]


def test_the_generator_is_splitmix64():
    assert splitmix64(1234567, 0, 3).tolist() == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@given(st.integers(0, 2**53 - 1), st.integers(-128, 0), st.integers(0, 127), st.booleans(), st.integers(0, 65536))
def test_a_fill_is_what_the_docs_specify(seed, low, high, peaked, kept):
    fill = Fill(seed, low, high, "peaked" if peaked else "uniform", kept, per_channel=True)
    codes = filled(Tensor("", "INT8", (7, 5000), Quant((0.3,), (-5,))), fill, [])
    floats = filled(Tensor("", "FLOAT32", (7, 5000)), replace(fill, exponent=-3, per_channel=False), [])
    for i in (0, 1, 2, 32_767, 32_768, 34_999):
        w = word(seed, i + 1)
        place = ((w >> 40) + (w >> 16 & 0xFFFFFF)) << 7 if peaked else w >> 32
        number = low + (place * (high - low + 1) >> 32)
        assert codes.view().flat[i] == (number if w & 0xFFFF < kept else -5)
        assert floats.view().flat[i] == (number / 8 if w & 0xFFFF < kept else 0)
    words = [word(seed + 1, channel + 1) for channel in range(7)]
    assert codes.quant.scales == tuple(f32(0.3 * ((256 + (v >> 56)) / (256 << v % 3))) for v in words)
    x = Tensor("", "INT8", (), Quant((0.7,), (0,)))
    bias = filled(Tensor("", "INT32", (7,)), Fill(0, 0, 0, scale_of=(0, 1)), [x, codes])
    assert bias.quant == Quant(tuple(f32(0.7 * scale) for scale in codes.quant.scales), (0,) * 7)


@pytest.fixture(scope="module")
def recipe():
    entries = (entry for entry in GoldenSet().entries("CONV_2D") if entry.recipe and entry.dtype == "int8")
    return next(entry for entry in entries if 3000 < entry.recipe.size < 9000).load()


def test_a_recipe_has_the_id_and_the_hash_of_the_case_that_it_makes(recipe):
    whole = in_full(recipe)
    assert question_id(whole.case()) == recipe.id
    assert recipe.recipe.answers == (hashlib.sha256(whole.outputs[0].data).hexdigest()[:32],)


def test_the_stored_hash_spares_the_reference(recipe, monkeypatch):
    right = run(posed(recipe).case())
    monkeypatch.setattr(expectation, "expectations", None)
    assert attempt(lambda case: right, recipe, "tflite", "exact", "double").verdict == "pass"


@pytest.mark.parametrize(("steps", "verdict"), [(1, "pass"), (2, "wrong")])
def test_other_outputs_are_judged_by_the_tolerance(recipe, steps, verdict):
    nudged = run(posed(recipe).case())[0].copy()
    nudged.flat[0] += steps if nudged.flat[0] < 0 else -steps
    assert attempt(lambda case: [nudged], recipe, "tflite", "standard", "double").verdict == verdict


@pytest.mark.parametrize("source", ["run = right", "def run(case): return [right(case)[0] * 0]"])
def test_an_answer_that_does_not_hash_as_stored_is_an_error_of_the_goldens(tmp_path, recipe, source):
    write_op(tmp_path / "goldens", recipe.op, [replace(recipe, recipe=replace(recipe.recipe, answers=("0" * 32,)))], "")
    ran = check(tmp_path, backend(tmp_path, source), "--goldens", tmp_path / "goldens")
    assert ran.status == 2 and "does not have the stored hash" in ran.err
    assert not (ran.report and ran.report["results"])
    assert opgold("generate", "--check", "--out", tmp_path / "goldens").status != 0


def test_a_failure_of_a_recipe_is_shown_and_explained(tmp_path, recipe):
    ran = check(tmp_path, backend(tmp_path, "def run(case): return [right(case)[0] * 0]"), "--case", recipe.id)
    assert ran.status == 1 and "weights: int8" in ran.out and "outputs_never_written" in ran.out
    assert "→ output: int8" in (shown := opgold("show", recipe.id).out) and "ordinary" in shown


def test_export_writes_a_recipe_out_in_full(tmp_path, recipe):
    whole, home = in_full(recipe), tmp_path / "cases" / recipe.id
    assert opgold("export", tmp_path / "cases", "--case", recipe.id).status == 0
    assert (home / "input_0.bin").read_bytes() == whole.inputs[0].data
    assert (home / "model.tflite").read_bytes() == whole.model
    for output, status in ((whole.outputs[0].view(), 0), (np.flip(whole.outputs[0].view()), 1)):
        (home / "output_0.bin").write_bytes(output.tobytes())
        assert opgold("verify", tmp_path / "cases").status == status
