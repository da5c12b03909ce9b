"""The stored goldens have the conditions under which kernels in the field have gone wrong, on one op."""

import math
from itertools import islice

import numpy as np
import pytest
from commands import shipped
from msgspec.structs import replace
from ordinary_goldens import made, ordinary
from test_wrong_kernels import image, is_3x3, margins, strides, window

from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.reference_bridge import run_reference
from opgold.conformance.semantics.state import each_call
from opgold.spec.ordinary import unusual


def undilated(golden):
    return golden.attrs["dilation_h_factor"] == golden.attrs["dilation_w_factor"] == 1


def multiplier(golden):
    return golden.outputs[0].shape[3] // image(golden)[3]


def padded_only_after(golden):
    return max(margins(golden)) == 1


def one_row_whose_padded_ends_overlap(golden):
    _, height, width, channels = image(golden)
    step, taps, before = strides(golden)[1], window(golden)[1], margins(golden)[1] // 2
    starts = [column * step - before for column in range(golden.outputs[0].shape[2])]
    in_both = any(start < 0 and start + taps > width for start in starts)
    return height == window(golden)[0] == 1 and undilated(golden) and step * channels % 4 == 0 and in_both


def plain_depthwise_without_bias(golden):
    return undilated(golden) and multiplier(golden) == 1 and not any(golden.inputs[2:])


def lanes_scatter_past_255_bytes(golden):
    shape, order = image(golden), (golden.inputs[1].view() % max(len(image(golden)), 1)).tolist()
    if len(shape) < 3:
        return False
    apart = math.prod(golden.outputs[0].shape[order.index(len(shape) - 1) + 1 :])
    return (min(shape[-1], 16) - 1) * apart > 255


def mean_of_a_tall_image(golden):
    return len(image(golden)) == 4 and {*np.ravel(golden.inputs[1].view() % 4)} == {1, 2} and image(golden)[1] > 64


def halves_an_odd_width(golden):
    unpadded = window(golden) == strides(golden) == (2, 2) and margins(golden) == [0, 0]
    return unpadded and image(golden)[2] % 2 and golden.outputs[0].shape[1] > 1


def threaded_3x3_depthwise(golden):
    eights = multiplier(golden) == 1 and image(golden)[3] % 8 == 0
    return (is_3x3(golden, 1) or is_3x3(golden, 2)) and eights and 9 * golden.outputs[0].size >= 16_384


@pytest.mark.parametrize(
    ("op", "kind", "trigger"),
    [
        ("CONV_2D", "int8", padded_only_after),
        ("CONV_2D", "int8", one_row_whose_padded_ends_overlap),
        ("DEPTHWISE_CONV_2D", "int8", plain_depthwise_without_bias),
        ("DEPTHWISE_CONV_2D", "int8", lambda golden: multiplier(golden) % 4 == 0),
        ("DEPTHWISE_CONV_2D", "uint8", threaded_3x3_depthwise),
        ("TRANSPOSE", "int8", lanes_scatter_past_255_bytes),
        ("MEAN", "int8", mean_of_a_tall_image),
        ("MEAN", "uint8", mean_of_a_tall_image),
        ("MEAN", "int16", mean_of_a_tall_image),
        ("MAX_POOL_2D", "float32", halves_an_odd_width),
    ],
)
def test_three_ordinary_core_cases_have_the_trigger(op, kind, trigger):
    assert sum(golden.tier == "core" for golden in ordinary(op, kind, trigger)) >= 3


def is_hybrid(golden):
    return golden.dtype == "float32" and golden.inputs[1].kind == "int8"


def test_hybrid_convolutions_have_borders_and_images_with_zero_points_of_their_own():
    def zero_points_differ(golden):
        images = golden.inputs[0].view().reshape(image(golden)[0], -1)
        least, most = images.min(1, initial=0), images.max(1, initial=0)
        return (
            golden.inputs[1].encoding == "per_channel" and (least < most).all() and np.ptp(least / (most - least)) > 0.1
        )

    def has_it(golden):
        return is_hybrid(golden) and golden.tier == "core" and min(margins(golden)) > 0 and image(golden)[0] > 1

    padded = made(golden for golden in shipped("CONV_2D") if has_it(golden))
    assert len([*islice(filter(zero_points_differ, padded), 3)]) == 3


@pytest.mark.parametrize("state", ["int8", "int16"])
def test_integer_svdf_fills_the_memory_of_each_count_of_filters(state):
    counts = {
        min(golden.inputs[2].shape[0], 4 + golden.inputs[2].shape[0] % 4)
        for golden in shipped("SVDF")
        if golden.inputs[4].kind == state and len(golden.later_calls) >= golden.inputs[2].shape[1] > 1
    }
    assert counts >= {3, 4, 5, 6, 7}


@pytest.mark.parametrize("state", [18, 19])
@pytest.mark.parametrize("op", ["UNIDIRECTIONAL_SEQUENCE_LSTM", "LSTM"])
def test_an_integer_lstm_that_wipes_either_state_fails_three_ordinary_cases(op, state):
    def fails(golden):
        _, second, *_ = (alone for alone, _ in each_call(golden.case()))
        wiped = (*second.inputs[:state], golden.inputs[state], *second.inputs[state + 1 :])
        return compare(golden.calls()[1], [run_reference(replace(second, inputs=wiped))[0].view()])

    called_again = made(g for g in shipped(op) if g.dtype == "int8" and g.later_calls and g.tier == "core")
    assert len([*islice((g for g in called_again if not unusual(g.case()) and fails(g)), 3)]) == 3


@pytest.mark.parametrize("kind", ["float32", "int8"])
@pytest.mark.parametrize("op", ["PRELU", "ADD", "SUB", "MUL", "MAXIMUM", "MINIMUM"])
def test_a_vector_meets_a_tensor_whose_second_axis_has_its_length_too(op, kind):
    def is_ambiguous(golden):
        vector, whole = sorted((tensor.shape for tensor in golden.inputs), key=len)
        return len(vector) == 1 and len(whole) > 2 and whole[1] == whole[-1] == vector[0] > 1

    assert len([*ordinary(op, kind, is_ambiguous)]) >= 2


@pytest.mark.parametrize("kind", ["float32", "int8", "uint8", "int16"])
def test_strided_slice_steps_both_ways_along_each_axis_of_each_rank(kind):
    met = {
        (len(image(golden)), axis, step > 0)
        for golden in ordinary("STRIDED_SLICE", kind)
        if len(golden.outputs[0].shape) == len(image(golden)) == golden.inputs[3].size
        for axis, step in enumerate(golden.inputs[3].view().tolist())
        if abs(step) > 1 and golden.outputs[0].shape[axis] > 1
    }
    assert met >= {(rank, axis, forwards) for rank in range(1, 5) for axis in range(rank) for forwards in (True, False)}


@pytest.mark.parametrize("kind", ["int8", "uint8"])
@pytest.mark.parametrize("op", ["ADD", "SUB", "MUL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL", "EQUAL"])
def test_operands_of_one_scale_differ_in_their_zero_points_in_cases_of_one_call(op, kind):
    def has_one_scale(golden):
        x, y = (tensor.quant for tensor in golden.inputs)
        return x.scales == y.scales and x.zero_points != y.zero_points and not golden.later_calls

    assert len([*ordinary(op, kind, has_one_scale)]) >= 2
