"""On layers of real size, sound kernels pass and a lost term shows."""

from functools import cache

import numpy as np
import pytest
import sound_backends
from commands import stored_whole
from msgspec.structs import replace
from random_layers import golden_of, layer
from sound_kernels.running import EXACT, run_floats

from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.tolerance import judges_nothing

LAYERS = {
    "first 3x3": ("CONV_2D", (1, 20, 20, 3), (8, 3, 3, 3), {"padding": "VALID"}),
    "3x3": ("CONV_2D", (1, 14, 14, 32), (8, 3, 3, 32), {"fused_activation_function": "RELU"}),
    "deep 3x3": ("CONV_2D", (1, 7, 7, 384), (8, 3, 3, 384), {}),
    "depthwise": ("DEPTHWISE_CONV_2D", (1, 14, 14, 16), (1, 3, 3, 16), {"depth_multiplier": 1}),
    "strided": ("CONV_2D", (1, 7, 7, 512), (8, 3, 3, 512), {"stride_h": 2, "stride_w": 2}),
    "dense": ("FULLY_CONNECTED", (4, 5000), (32, 5000), {}),
    "matmul": ("BATCH_MATMUL", (2, 8, 768), (768, 16), {}),
    "sum": ("SUM", (1, 56, 56, 16), None, {}),
    "mean": ("MEAN", (1, 56, 56, 16), None, {}),
    "small mean": ("MEAN", (1, 7, 7, 64), None, {}),
    "pool": ("AVERAGE_POOL_2D", (1, 14, 14, 32), None, {}),
}
STYLES = ["whole", "pruned", "short", "real"]


@cache
def made(name, style):
    op, shape, weights, attrs = LAYERS[name]
    case = layer(op, style, shape, weights, **attrs)
    return golden_of(case, [case.outputs[0].holding(run_floats(EXACT, case)[0])])


def without(golden, operand, where):
    """The answer of a kernel that leaves those elements out of its sums."""
    inputs = list(golden.inputs)
    values = inputs[operand].view().copy()
    values[where] = 0
    inputs[operand] = inputs[operand].holding(values)
    return run_floats(EXACT, replace(golden.case(), inputs=tuple(inputs)))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", LAYERS)
def test_sound_kernels_pass(name, style):
    golden = made(name, style)
    for profile, backends in sound_backends.FLOAT.items():
        for backend in backends:
            assert compare(golden, getattr(sound_backends, backend)(golden.case()), profile) is None, backend


@pytest.mark.parametrize(("style", "profile"), [("whole", "fp16"), ("whole", "standard"), ("short", "standard")])
@pytest.mark.parametrize("name", ["strided", "dense", "matmul", "sum"])
def test_one_step_shows_in_every_element_of_an_exact_sum(name, style, profile):
    golden = made(name, style)
    right = golden.outputs[0].view()
    step = np.diff(np.unique(right)).min()
    for place in range(0, right.size, 7):
        wrong = right.copy()
        wrong.flat[place] += step
        assert compare(golden, [wrong], profile)


@pytest.mark.parametrize("style", ["whole", "short"])
@pytest.mark.parametrize("name", ["mean", "small mean", "pool"])
def test_a_lost_pixel_shows_in_an_average(name, style):
    golden = made(name, style)
    assert compare(golden, without(golden, 0, np.s_[:, -1, -1]))
    if style == "whole":
        assert compare(golden, without(golden, 0, np.s_[:, -2:] if name == "mean" else np.s_[:, -1]), "fp16")


@pytest.mark.parametrize(
    ("style", "profile"), [("whole", "fp16"), ("pruned", "fp16"), ("whole", "standard"), ("real", "standard")]
)
@pytest.mark.parametrize("name", ["first 3x3", "3x3", "deep 3x3", "depthwise"])
def test_the_allowance_for_winograd_hides_no_lost_channel_or_tap(name, style, profile):
    golden = made(name, style)
    assert compare(golden, without(golden, 0, np.s_[..., -1]), profile)
    assert compare(golden, without(golden, 1, np.s_[:, -1, -1]), profile)


@pytest.mark.parametrize("name", ["deep 3x3", "strided", "dense"])
def test_a_deep_layer_of_real_numbers_is_still_judged(name):
    golden = made(name, "real")
    assert compare(golden, without(golden, 0, np.s_[..., -1]))
    assert not judges_nothing(golden.outputs, golden.tolerances, "fp16")


def test_a_long_mean_of_real_numbers_judges_nothing_in_half():
    golden = made("mean", "real")
    assert judges_nothing(golden.outputs, golden.tolerances, "fp16")
    assert not judges_nothing(golden.outputs, golden.tolerances, "standard")


@pytest.mark.parametrize("op", ["MUL", "MEAN", "RESIZE_BILINEAR", "QUANTIZE", "TILE"])
def test_judging_nothing_is_letting_zeros_pass(op):
    seen = set()
    for golden in stored_whole(op):
        (output,) = golden.outputs
        if golden.invalid or (output.quant and len(output.quant.scales) > 1):
            continue
        zero = b"" if output.type == "STRING" else output.quant.zero_points[0] if output.quant else 0
        zeros = np.full(output.shape, zero, output.dtype)
        for profile in ("standard", "fp16"):
            passes = compare(replace(golden, half_outputs=()), [zeros], profile) is None
            verdict = judges_nothing(golden.outputs, golden.tolerances, profile)
            assert verdict == (passes and (output.view() != zeros).any()), golden.id
            seen.add(verdict)
    assert False in seen
