"""Strength among the ordinary cases of each type, how generate keeps it, and fuzzing on layers."""

import re

import pytest
from commands import backend, opgold, shipped
from msgspec.structs import replace

from opgold.conformance.corpus.drafting import extend
from opgold.conformance.corpus.ordinary import stored_type
from opgold.conformance.corpus.strength import measure
from opgold.conformance.faults.catalogue import possible_faults
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.loader import load_spec
from opgold.spec.ordinary import unusual

OP = "DEPTH_TO_SPACE"


@pytest.fixture
def without_ordinary_int8(tmp_path):
    kept = [g for g in shipped(OP) if not g.invalid and stored_type(load_spec(OP), g) != "int8"]
    write_op(tmp_path, OP, kept, "")
    return tmp_path


def test_a_fault_that_only_other_types_catch_survives(without_ordinary_int8):
    ran = opgold("strength", "--goldens", without_ordinary_int8)
    by_type = set(re.findall(r"in ordinary (\w+) survives", ran.out))
    assert ran.status == 1 and by_type == {"int8"}
    assert "input_first_batch_only in ordinary int8 survives" in ran.out
    assert "input_first_batch_only survives" not in ran.out


def test_generate_closes_the_gap_and_then_changes_nothing(without_ordinary_int8):
    folder = without_ordinary_int8
    first = extend(OP, [folder], seed=0, fresh=False, revision=2)
    write_op(folder, OP, first.goldens, "", first.scarce)
    strength = measure(OP, GoldenSet(folder).entries(OP))
    assert strength.by_type.caught and not strength.by_type.survivors and not strength.overall.survivors
    second = extend(OP, [folder], seed=0, fresh=False, revision=3)
    assert {g.id: g for g in second.goldens} == {g.id: g for g in first.goldens}


def test_generate_mends_a_list_of_faults_that_is_wrong(tmp_path):
    fault = "output_count_in_8_bits"
    write_op(tmp_path, OP, [replace(g, catches=(fault,)) for g in shipped(OP) if not g.recipe], "")
    mended = extend(OP, [tmp_path], seed=0, fresh=False, revision=2).goldens
    sizes = [g.outputs[0].size for g in mended if fault in g.catches]
    assert sizes and min(sizes) >= 256


@pytest.mark.parametrize("op", ["CONV_2D", "BATCH_MATMUL", "MAX_POOL_2D", "MEAN"])
def test_no_tiny_case_reaches_a_fault_of_tiles_panels_blocks_or_threads(op):
    faults = [f for f in possible_faults(load_spec(op)) if re.search("tile|threads|panels|depth_blocks|256", f.name)]
    tiny = [g for g in shipped(op) if not g.invalid and all(t.size <= 16 for t in (*g.inputs, *g.outputs) if t)]
    assert len(faults) >= 4 and tiny
    assert not [(f.name, g.id) for f in faults if f.reaches for g in tiny if f.reaches(g.case())]


def test_list_counts_the_ordinary_cases():
    header, row, _ = (line.split() for line in opgold("list", "--op", OP).out.splitlines())
    ordinary = sum(not g.invalid and (g.recipe.ordinary if g.recipe else not unusual(g.case())) for g in shipped(OP))
    assert 0 < int(row[header.index("ordinary")]) == ordinary < len(shipped(OP))


def fuzzed(tmp_path, source, *words):
    ran = opgold("fuzz", "--backend", backend(tmp_path, source), "--seed", 1, "--out", tmp_path / "found", *words)
    assert ran.status == 1, ran.out
    return GoldenSet(tmp_path / "found")


def test_fuzz_finds_and_shrinks_a_fault_that_takes_a_layer(tmp_path):
    source = """
    def run(case):
        (output,) = right(case)
        if min(case.inputs[1].shape) > 16:
            output = np.zeros_like(output)
        return [output]
    """
    found = fuzzed(tmp_path, source, "--op", "FULLY_CONNECTED", "--dtype", "int8", "--cases", 150)
    shapes = [golden.inputs[1].shape for golden in found.goldens("FULLY_CONNECTED")]
    assert min(map(max, shapes)) <= 20


@pytest.mark.parametrize("tier", ["core", "edge", "invalid"])
def test_fuzz_stays_in_its_tier(tmp_path, tier):
    source = """
    def run(case):
        return [np.ones(output.shape, output.dtype) for output in case.outputs] * 2
    """
    found = fuzzed(tmp_path, source if tier != "invalid" else ANSWERS_ALL, "--op=SPLIT", "--tier", tier, "--cases", 5)
    goldens = found.goldens("SPLIT")
    controls = {golden.invalid.control for golden in goldens if golden.invalid}
    assert {golden.tier for golden in goldens if golden.id not in controls} == {tier}


ANSWERS_ALL = """
def run(case):
    try:
        return right(case)
    except Refused:
        return [np.zeros(output.shape, output.dtype) for output in case.outputs]
"""
