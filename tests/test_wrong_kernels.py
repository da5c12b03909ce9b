"""Each kind of mistake that backends make in one op fails on ordinary stored cases alone, in each type."""

import math
from itertools import islice

import numpy as np
import pytest
import wrong_kernels as wrong
from commands import shipped
from msgspec.structs import replace
from ordinary_goldens import made, ordinary

from opgold.conformance.backends.reference import run as reference
from opgold.conformance.judging.compare import compare
from opgold.spec.loader import load_spec, spec_files

CODED = ("int8", "uint8", "int16")
TYPES = ("float32", *CODED)
CONVOLUTIONS = ("CONV_2D", "DEPTHWISE_CONV_2D")
WINDOWS = (*CONVOLUTIONS, "AVERAGE_POOL_2D", "MAX_POOL_2D")
PRODUCTS = (*CONVOLUTIONS, "TRANSPOSE_CONV", "FULLY_CONNECTED", "BATCH_MATMUL")
TRIED = 40


def each(ops, kinds=TYPES):
    pairs = [(op, kind) for op in ops for kind in kinds if (op, kind) != ("BATCH_MATMUL", "uint8")]
    return pytest.mark.parametrize(("op", "kind"), pairs)


def assert_caught(goldens, kernel=wrong.right, profile="standard", **mistakes):
    """By a core case that the same kernel passes without its mistake."""
    tried = 0
    for golden in made(islice((golden for golden in goldens if golden.tier == "core"), TRIED)):
        tried, case = tried + 1, golden.case()
        if compare(golden, wrong.run(case, kernel, **mistakes), profile):
            assert compare(golden, wrong.run(case, wrong.right), profile) is None, golden.id
            return
    pytest.fail(f"it passes all {tried} cases that reach the mistake")


def image(golden):
    return golden.inputs[0].shape


def window(golden):
    attrs = golden.attrs
    return golden.inputs[1].shape[1:3] if golden.inputs[1:] else (attrs["filter_height"], attrs["filter_width"])


def strides(golden):
    return golden.attrs["stride_h"], golden.attrs["stride_w"]


def margins(golden):
    return wrong.margins(golden.attrs, image(golden)[1:3], window(golden))


def is_3x3(golden, stride):
    undilated = all(value == 1 for name, value in golden.attrs.items() if name.startswith("dilation"))
    return window(golden) == (3, 3) and strides(golden) == (stride, stride) and undilated


def depth(golden):
    x, weights = golden.inputs[:2]
    if golden.op == "MEAN":
        return x.size // golden.outputs[0].size
    return x.shape[-1 - golden.attrs["adj_x"]] if golden.op == "BATCH_MATMUL" else math.prod(weights.shape[1:])


def rows_and_columns(golden):
    *rows, columns = golden.outputs[0].shape
    return math.prod(rows), columns


@each(CONVOLUTIONS)
@pytest.mark.parametrize("stride", [1, 2])
def test_a_3x3_kernel_upside_down(op, kind, stride):
    assert_caught(ordinary(op, kind, lambda g: is_3x3(g, stride)), wrong.upside_down)


@each(WINDOWS)
def test_padding_on_the_wrong_side_of_a_3x3_at_stride_2(op, kind):
    assert_caught(ordinary(op, kind, lambda g: is_3x3(g, 2) and margins(g) == [1, 1]), wrong.pads_the_wrong_side)


@each(["CONV_2D"])
def test_a_path_for_one_row_that_stops_short(op, kind):
    def taken(golden):
        return image(golden)[1] == window(golden)[0] == 1 < window(golden)[1] and image(golden)[3] % 4 == 0

    assert_caught(ordinary(op, kind, taken), wrong.last_column_unwritten)


@each(["CONV_2D"])
@pytest.mark.parametrize("stride", [1, 2])
def test_a_pointwise_path_for_one_batch(op, kind, stride):
    def taken(golden):
        return window(golden) == (1, 1) and strides(golden) == (stride, stride) and image(golden)[0] > 1

    assert_caught(ordinary(op, kind, taken), wrong.first_batch_twice)


@each(["DEPTHWISE_CONV_2D"])
def test_a_path_for_multipliers_of_4_that_mixes_the_channels(op, kind):
    def taken(golden):
        return image(golden)[3] > 1 and golden.outputs[0].shape[3] // image(golden)[3] % 4 == 0

    assert_caught(ordinary(op, kind, taken), wrong.multiplier_as_outer_index)


@each(PRODUCTS)
def test_a_ragged_tile_after_full_ones(op, kind):
    def taken(golden):
        rows, columns = rows_and_columns(golden)
        deep = op == "DEPTHWISE_CONV_2D" or (golden.inputs[1].shape[-1] if "CONV" in op else depth(golden)) >= 16
        return deep and rows > 12 and rows % 6 and columns > 24 and columns % 24

    assert_caught(ordinary(op, kind, taken), wrong.ragged_tile_skipped)


@each([*PRODUCTS, *WINDOWS[2:]])
def test_a_second_panel_of_64_channels(op, kind):
    def taken(golden):
        rows, columns = rows_and_columns(golden)
        return rows >= 8 and columns > 64

    assert_caught(ordinary(op, kind, taken), wrong.channels_past_64_repeat)


@each(WINDOWS)
def test_stripes_of_32_rows(op, kind):
    def taken(golden):
        overlapping = golden.attrs["padding"] == "SAME" and window(golden)[0] > strides(golden)[0]
        return overlapping and golden.outputs[0].shape[1] > 32 and image(golden)[3] >= 8

    assert_caught(ordinary(op, kind, taken), wrong.cut_at_row_32)


@each(WINDOWS)
def test_rows_that_three_threads_leave_over(op, kind):
    def taken(golden):
        output = golden.outputs[0]
        return output.size * math.prod(window(golden)) >= 100_000 and output.shape[1] > 3 and output.shape[1] % 3

    assert_caught(ordinary(op, kind, taken), wrong.three_threads_round_down)


@each(PRODUCTS, CODED)
def test_results_that_wrap(op, kind):
    assert_caught(ordinary(op, kind, lambda golden: golden.outputs[0].size > 30), narrowed=wrong.wrapped)


@each([*PRODUCTS, "ADD", "MUL", "MEAN"], ["int8"])
def test_an_input_zero_point_of_minus_128_read_as_minus_127(op, kind):
    at = 2 if op == "TRANSPOSE_CONV" else 0
    for golden in made(islice(ordinary(op, kind, lambda g: g.inputs[at].quant.zero_points == (-128,)), 5 * TRIED)):
        case = golden.case()
        x = case.inputs[at]
        misread = replace(x, quant=replace(x.quant, zero_points=(-127,)))
        if compare(golden, reference(replace(case, inputs=(*case.inputs[:at], misread, *case.inputs[at + 1 :])))):
            return
    pytest.fail("it passes")


@each([*PRODUCTS, "AVERAGE_POOL_2D", "ADD", "MUL"], CODED)
@pytest.mark.parametrize("fused", [False, True])
def test_truncation(op, kind, fused):
    def taken(golden):
        activation = golden.attrs.get("fused_activation_function", "NONE")
        quantized = golden.outputs[0].quant and golden.outputs[0].size >= 300
        return quantized and (op == "BATCH_MATMUL" or (activation != "NONE") == fused)

    assert_caught(ordinary(op, kind, taken), rounded=np.floor)


@each(["CONV_2D", "FULLY_CONNECTED", "BATCH_MATMUL", "MEAN"])
@pytest.mark.parametrize("terms", [256, 1024])
def test_a_long_sum_cut_short_even_under_fp16(op, kind, terms):
    assert_caught(ordinary(op, kind, lambda g: depth(g) > terms), wrong.first_terms(terms)[op], "fp16")


def through(dtype, tensor):
    return tensor.holding(tensor.view().astype(dtype))


@pytest.mark.parametrize("op", ["GATHER", "GATHER_ND", "EMBEDDING_LOOKUP", "ONE_HOT", "SCATTER_ND"])
def test_an_index_read_through_half(op):
    at = [operand.part for operand in load_spec(op).inputs.values()].index("index")

    def fails(golden):
        inputs = list(golden.inputs)
        indices = inputs[at].view()
        # Towards zero, so that every index stays valid.
        inputs[at] = inputs[at].holding(np.where(indices > 2048, indices & ~1, indices))
        return compare(golden, reference(replace(golden.case(), inputs=tuple(inputs))), "fp16")

    def has_long_axis(golden):
        return any(size > 2048 for tensor in (*golden.inputs, *golden.outputs) for size in tensor.shape)

    assert any(map(fails, made(ordinary(op, "float32", has_long_axis))))


@pytest.mark.parametrize("op", ["ARG_MAX", "ARG_MIN", "TOPK_V2"])
def test_an_index_written_through_half(op):
    def fails(golden):
        *values, indices = golden.outputs
        return compare(golden, [tensor.view() for tensor in (*values, through(np.float16, indices))], "fp16")

    assert any(map(fails, made(ordinary(op, "float32", lambda g: 2048 < max(image(g), default=0) < 65504))))


@pytest.mark.parametrize(
    "op",
    [
        op
        for op in spec_files()
        for each in load_spec(op).inputs.values()
        if each.part == "index" and each.type in ("I", "L")
    ],
)
def test_an_int64_index_read_by_its_low_half(op):
    """The narrowed index is in range, so such a kernel answers where it must refuse, or gives another answer."""
    at = [operand.part for operand in load_spec(op).inputs.values()].index("index")

    def fails(golden):
        inputs = list(golden.inputs)
        inputs[at] = through(np.int32, inputs[at])
        answer = reference(replace(golden.case(), inputs=tuple(inputs)))
        return golden.invalid or compare(golden, answer)

    def past_32_bits(index):
        return index.kind == "int64" and index.data and ((index.view() >> 32) == 1).any()

    assert any(fails(golden) for golden in shipped(op) if past_32_bits(golden.inputs[at]))


@pytest.mark.parametrize("op", [op for op in spec_files() if load_spec(op).moves])
def test_floats_moved_by_adding_them_to_zero(op):
    goldens = list(ordinary(op, "float32", lambda golden: not golden.recipe and golden.outputs[0].kind == "float32"))
    if not goldens:
        pytest.skip("the op has no ordinary float32 form")
    assert any(compare(g, [t.view() + t.dtype.type(0) for t in g.outputs]) for g in goldens)
