"""What each profile lets through, and what it does not."""

from fnmatch import fnmatchcase

import numpy as np
import pytest
from commands import backend, check, example, shipped

from opgold.conformance.judging.compare import compare
from opgold.goldens.reader import GoldenSet
from opgold.spec.loader import load_spec, spec_files


def test_moved_floats_need_the_same_bits_but_any_nan():
    golden = example("TOPK_V2", "nan_comes_last")
    values, indices = (tensor.view() for tensor in golden.outputs)
    other_nan, next_float = values.copy(), values.copy()
    other_nan.view(np.uint32)[2] = 0xFFC00123
    next_float[0] = np.nextafter(values[0], np.float32(2))
    assert compare(golden, [other_nan, indices]) is None
    assert "values[0] is 1.0000001, expected 1.0" in compare(golden, [next_float, indices]).message
    assert compare(golden, [next_float, indices], "fp16") is None
    assert compare(golden, [np.nan_to_num(values), indices], "fp16")


def test_truncation_fails_by_its_bias_though_each_element_is_within_a_step():
    golden = next(g for g in shipped("CONV_2D") if g.dtype == "int8" and g.tolerances and g.tolerances[0].bias)
    right = golden.outputs[0].view()
    unrounded = np.frombuffer(golden.tolerances[0].bias.unrounded, np.float32).reshape(right.shape)

    def rounded(how):
        return [np.where(np.isnan(unrounded), right, how(unrounded)).astype(np.int8)]

    assert compare(golden, rounded(np.round)) is None
    assert "biased downwards" in compare(golden, rounded(np.floor)).message


def test_no_op_is_blind_to_half_precision_or_truncation():
    """Each op that computes floats, or requantizes, has goldens that fail these under the standard profile."""
    blind = []
    for op in spec_files():
        spec = load_spec(op)
        if spec.tolerance:
            goldens = [entry.load() for entry in GoldenSet().entries(op) if entry.tier == "core"]
            caught = {name for golden in goldens for name in golden.catches}
            inexact = {g.outputs[0].element.family for g in goldens if g.tolerances and g.tolerances[0].standard}
            wanted = {"float": ["output_via_float16"], "int": ["rounding_down", "rounding_towards_zero"]}
            # An op whose own definition truncates says so in its spec.
            excused = {name for name in wanted["int"] if any(fnmatchcase(name, glob) for glob in spec.immune)}
            blind += [
                (op, name) for family in inexact for name in wanted.get(family, []) if name not in caught | excused
            ]
    assert blind == []


HALF = """
from msgspec.structs import replace
def halved(array):
    with np.errstate(over="ignore"):
        return array.astype("float16").astype("float32") if array.dtype == "float32" else array
def run(case):
    inputs = tuple(tensor and tensor.holding(halved(tensor.array)) for tensor in case.inputs)
    return [halved(output) for output in right(replace(case, inputs=inputs))]
"""


@pytest.mark.parametrize("op", ["TOPK_V2", "SUB", "FULLY_CONNECTED", "SOFTMAX", "LESS"])
def test_a_half_precision_backend_passes_fp16_and_fails_standard(tmp_path, op):
    words = backend(tmp_path, HALF), "--op", op, "--dtype", "float32"
    assert check(tmp_path, *words, "--profile", "fp16").status == 0
    standard = check(tmp_path, *words)
    assert standard.status == 1 and "float16" in standard.out
