"""The stored goldens have the conditions under which kernels in the field have gone wrong, on one op and one call."""

import math

import numpy as np
import pytest
from ordinary_goldens import ordinary
from test_wrong_kernels import image, is_3x3, margins, strides, window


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
