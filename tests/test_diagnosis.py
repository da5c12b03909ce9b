"""Strength, diagnosis and fuzzing."""

import re

import pytest
from commands import backend, check, opgold, shipped
from msgspec.structs import replace

from opgold.conformance.faults.catalogue import possible_faults
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.loader import load_spec

FIRST_FIVE = ["TOPK_V2", "HASHTABLE_LOOKUP", "SPLIT", "SPLIT_V", "GATHER"]

IGNORES_BATCH_DIMS = """
def run(case):
    outputs = right(case)
    params, indices = (tensor.array for tensor in case.inputs)
    if case.attrs["batch_dims"]:
        return [np.asarray(np.take(params, indices, case.attrs["axis"]), params.dtype)]
    return outputs
"""

NOISE = """
def run(case):
    rng = np.random.default_rng(int(case.id[-8:], 16))
    if any(output.dtype == object for output in case.outputs):
        raise Refused("no strings")
    return [rng.integers(0, 100, output.shape).astype(output.dtype) for output in case.outputs]
"""


def serving(op, *names):
    """A backend with those catalogued faults."""
    return f"""
from opgold.conformance.faults.catalogue import behaviour, possible_faults
from opgold.conformance.semantics.answering import answer
from opgold.spec.loader import load_spec
FAULTS = [fault for fault in possible_faults(load_spec({op!r})) if fault.name in {names!r}]
def run(case):
    outputs = answer(case)
    for fault in FAULTS:
        outputs = behaviour(fault, case, outputs) or outputs
    return [tensor.view() for tensor in outputs]
"""


def named(ran):
    return [diagnosis["fault"] for diagnosis in ran.report["diagnoses"] if diagnosis.get("fault")]


@pytest.mark.parametrize("op", FIRST_FIVE)
def test_each_of_the_first_ops_has_15_faults_with_a_mistake_and_a_fix(op):
    caught = {name for golden in shipped(op) for name in golden.catches}
    faults = [fault for fault in possible_faults(load_spec(op)) if fault.name in caught]
    assert len(faults) >= 15 and all(fault.mistake.endswith(".") and fault.fix.endswith(".") for fault in faults)


def test_weak_goldens_leave_survivors_whatever_they_claim(tmp_path):
    claims = tuple({name for golden in shipped("GATHER") for name in golden.catches})
    weak = [replace(g, catches=claims) for g in shipped("GATHER") if not g.invalid and g.attrs["batch_dims"] == 0]
    write_op(tmp_path, "GATHER", weak, "")
    ran = opgold("strength", "--goldens", tmp_path)
    assert ran.status == 1 and "ignores_batch_dims survives" in ran.out and "skips_index_in_range survives" in ran.out


def test_max_cases_keeps_the_strongest_and_says_what_they_catch(tmp_path):
    ran = check(tmp_path, "reference", "--op", "GATHER", "--op", "SPLIT", "--max-cases", 25)
    kept, total = map(int, re.search(r"catch (\d+) of the (\d+) faults", ran.out).groups())
    assert len(ran.verdicts) == 50 and kept == total > 30
    assert re.search(r"\b(\d+) of \1 faults are caught", opgold("strength", "--op", "GATHER", "--max-cases", 25).out)
    assert opgold("strength", "--op", "GATHER", "--max-cases", 2).status == 1


def test_an_ignored_option_is_named_with_its_pattern_and_fix(tmp_path):
    ran = check(tmp_path, backend(tmp_path, IGNORES_BATCH_DIMS), "--op", "GATHER")
    assert named(ran) == ["ignores_batch_dims"]
    assert re.search(r"all \d+ failures have batch", ran.out) and "fix: Implement batch_dims" in ran.out


def test_a_fault_outside_the_catalogue_gets_a_pattern_and_no_name(tmp_path):
    source = """
    def run(case):
        (out,) = right(case)
        return [out ^ 5 if out.dtype == "int16" and case.attrs["axis"] < 0 and out.size else out]
    """
    ran = check(tmp_path, backend(tmp_path, source), "--op", "GATHER", "--tier", "core")
    assert not named(ran) and "have axis < 0 and params of type int16; no passing case does" in ran.out


@pytest.mark.parametrize("op", ["TOPK_V2", "GATHER", "LESS", "ADD"])
def test_noise_is_given_no_name(tmp_path, op):
    ran = check(tmp_path, backend(tmp_path, NOISE), "--op", op)
    assert ran.status == 1 and not named(ran)


def test_two_faults_are_both_named(tmp_path):
    faults = "input_via_int32", "first_batch_of_indices"
    ran = check(tmp_path, backend(tmp_path, serving("GATHER", *faults[::-1])), "--op", "GATHER")
    assert sorted(named(ran)) == sorted(faults)


@pytest.mark.parametrize(
    ("fault", "said", "standard_status"),
    [
        ("rounding_single", "single rounding", 0),
        ("rounding_float", "float requantization", 0),
        ("rounding_by_shift", "truncation", 1),
    ],
)
def test_the_rounding_scheme_is_recognised(tmp_path, fault, said, standard_status):
    words = backend(tmp_path, serving("MUL", fault)), "--op", "MUL", "--dtype", "int8"
    assert check(tmp_path, *words).status == standard_status
    exact = check(tmp_path, *words, "--profile", "exact")
    assert exact.status == 1 and re.search(f"Rounding: [^.]*{said}", exact.out), exact.out


def test_rounding_single_holds_a_backend_to_those_bits(tmp_path):
    words = "--op", "CONV_2D", "--dtype", "int8", "--profile", "exact", "--rounding", "single"
    assert check(tmp_path, backend(tmp_path, serving("CONV_2D", "rounding_single")), *words).status == 0
    double = check(tmp_path, "reference", *words)
    assert double.status == 1 and "Rounding: TFLite's default rounding in CONV_2D" in double.out
    assert "Check it without --rounding single" in double.out


def test_the_rounding_note_does_not_ask_for_the_rounding_that_is_in_force(tmp_path):
    words = "--op", "MUL", "--dtype", "int8", "--rounding", "single", "--verbose"
    notes = check(tmp_path, backend(tmp_path, serving("MUL", "rounding_single")), *words).report["notes"]
    assert notes == ["Rounding: single rounding in MUL."]


def test_an_ignored_option_is_named_in_a_kernel_that_also_rounds_its_own_way(tmp_path):
    source = serving("FULLY_CONNECTED", "ignores_fused_activation_function").replace(
        "tensor.view() for", "tensor.view() ^ (np.arange(tensor.size) % 9 == 0).reshape(tensor.shape) for"
    )
    ran = check(tmp_path, backend(tmp_path, source), "--op", "FULLY_CONNECTED", "--dtype", "uint8", "--tier", "core")
    assert "ignores_fused_activation_function" in named(ran)


def fuzzed(tmp_path, source, op, seed):
    name, out = backend(tmp_path, source), tmp_path / "found"
    ran = opgold("fuzz", "--backend", name, "--op", op, "--seed", seed, "--cases", 400, "--out", out)
    assert ran.status == 1, ran.out
    replayed = check(tmp_path, name, "--goldens", out)
    found = [golden for golden in GoldenSet(out).goldens(op) if replayed.verdicts[golden.id] != "pass"]
    assert found and opgold("show", found[0].id, "--goldens", out).status == 0
    return found, replayed


def test_fuzz_shrinks_the_subtracting_comparator_to_3_keys(tmp_path):
    found, _ = fuzzed(tmp_path, serving("HASHTABLE_LOOKUP", "keys_compared_by_subtraction"), "HASHTABLE_LOOKUP", 1)
    assert max(golden.inputs[1].size for golden in found) <= 3


def test_fuzz_shrinks_an_ignored_batch_dims_to_8_elements(tmp_path):
    found, _ = fuzzed(tmp_path, IGNORES_BATCH_DIMS, "GATHER", 1)
    assert max(sum(tensor.size for tensor in golden.inputs) for golden in found) <= 8


def test_one_failure_does_not_hide_the_next(tmp_path):
    source = """
    def run(case):
        outputs = right(case)
        x, count = case.inputs[1], case.attrs["num_splits"]
        if x.type == "INT16" and count == 3:
            os.abort()
        if x.type == "INT64":
            return [output + 1 for output in outputs]
        return outputs[::-1] if len(x.shape) > 4 else outputs
    """
    found, replayed = fuzzed(tmp_path, source, "SPLIT", 1)
    causes = {(replayed.verdicts[g.id], g.dtype == "int64", len(g.inputs[1].shape) > 4) for g in found}
    assert {("crash", False, False), ("wrong", True, False), ("wrong", False, True)} <= causes
    assert len(found) <= 5


def test_fuzz_passes_a_sound_backend_and_saves_nothing(tmp_path):
    ran = opgold("fuzz", "--backend", "litert-ref", "--op", "split", "--cases", 100, "--seed", 1, cwd=tmp_path)
    assert ran.status == 0 and not list(tmp_path.iterdir())
