"""Forty faults written without sight of the diagnosis. Each is a backend: `--backend fourth_set.py:NAME`.

None is in the catalogue or the other sets. The triggers, places and manners are model-labelled.
"""

import numpy as np
from msgspec.structs import replace
from planting import (
    Array,
    dims,
    has_bias,
    kind,
    operand,
    out,
    planted,
    recomputed,
    reduced_axes,
    reduces_last_axis_alone,
    scale,
    shifted,
    size,
    summed_depth,
    values,
    zero_point,
)

from opgold.conformance import Case
from opgold.spec.tensor import Tensor


def with_quantization(tensor: Tensor, step: float, zero: int) -> Tensor:
    assert tensor.quant
    return replace(tensor, quant=replace(tensor.quant, scales=(step,), zero_points=(zero,)))


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[1:3] == (3, 3) and c.attrs["stride_w"] == 1 and out(c)[2] > 6,
    trigger="float32, a 3x3 filter, stride_w = 1, and output width > 6",
    place="columns that are 5 mod 6",
    manner="terms are missing: those of the filter's last column",
)
def conv_tile_of_six_loads_one_column_short(case: Case, y: Array) -> None:
    weights = values(case, 1)
    weights[:, :, -1] = 0
    if (short := recomputed(case, {1: weights})) is not None:
        y[:, :, 5::6] = short[:, :, 5::6]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and dims(c, 1)[3] > 8 and dims(c, 1)[3] % 8 == 4,
    trigger="int8, and a filter depth > 8 that is 4 mod 8",
    place="everywhere",
    manner="the last 4 input channels of each tap are multiplied by the weights of the first 4",
)
def conv_half_vector_rewinds_weights(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[..., -4:] = weights[..., :4]
    return recomputed(case, {1: weights})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and c.attrs["fused_activation_function"] == "RELU6" and c.attrs["stride_h"] > 1,
    trigger="uint8, fused RELU6, and stride_h > 1",
    place="wherever the right value is above 1",
    manner="too low: clamped at 1 instead of 6",
)
def strided_conv_takes_wrong_upper_limit(case: Case, y: Array) -> Array:
    output = case.outputs[0]
    return np.minimum(y, min(zero_point(output) + int(1 / scale(output) + 0.5), 255))


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and dims(c)[0] > 1 and out(c)[3] > 4,
    trigger="int16, batch > 1, and output channels > 4",
    place="channels from 4 in batches from the second",
    manner="another element's value: the same place in the first batch",
)
def conv_later_panels_lose_batch_offset(case: Case, y: Array) -> None:
    y[1:, ..., 4:] = y[0, ..., 4:]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and has_bias(c) and out(c)[3] > dims(c)[3],
    trigger="float32, with a bias, and depth multiplier > 1",
    place="every channel but the first",
    manner="off by a constant per channel: the bias is indexed by the input channel",
)
def depthwise_bias_by_input_channel(case: Case, y: Array) -> Array | None:
    multiplier = y.shape[3] // dims(case)[3]
    return recomputed(case, {2: values(case, 2).reshape(-1)[np.arange(y.shape[3]) // multiplier]})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and c.attrs["stride_w"] == 2 and out(c)[1] > 2 and out(c)[1] % 2,
    trigger="int8, stride_w = 2, and an odd output height > 2",
    place="the last row",
    manner="unwritten: the byte 0xA5",
)
def strided_depthwise_rows_only_in_pairs(case: Case, y: Array) -> None:
    y.view(np.uint8)[:, -1] = 0xA5


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and dims(c, 1)[1] * dims(c, 1)[2] > 9,
    trigger="int8, and filter height * width > 9",
    place="everywhere",
    manner="the tenth tap takes the first tap's weights",
)
def depthwise_second_pass_keeps_first_tap(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    taps = weights.reshape(-1, weights.shape[3])
    taps[9] = taps[0]
    return recomputed(case, {1: weights})


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "int8" and c.attrs["stride_h"] == 2 and c.attrs["stride_w"] == 2 and min(out(c)[1:3]) > 1,
    trigger="int8, both strides 2, and output height and width > 1",
    place="the top right and bottom left pixels of each whole 2x2 block",
    manner="another element's value: the two pixels change places",
)
def transpose_conv_subpixel_phases_crossed(case: Case, y: Array) -> None:
    top_right, bottom_left = y[:, :-1:2, 1::2], y[:, 1::2, :-1:2]
    top_right[...], bottom_left[...] = bottom_left.copy(), top_right.copy()


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and has_bias(c) and (rows := size(c) // out(c)[-1]) > 4 and rows % 4,
    trigger="int8, with a bias, and a number of rows (batch) > 4 that is no multiple of 4",
    place="the last (rows mod 4) rows",
    manner="off by a constant per unit: the bias is subtracted instead of added",
)
def dense_leftover_rows_subtract_bias(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])
    whole = len(rows) - len(rows) % 4
    if (negated := recomputed(case, {2: -values(case, 2)})) is not None:
        rows[whole:] = negated.reshape(rows.shape)[whole:]


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == kind(c, 1) == "float32" and out(c)[-1] > 1 and dims(c, 1)[1] > 8 and dims(c, 1)[1] % 2,
    trigger="float32 input and weights, more than one unit, and an odd input depth > 8",
    place="every unit but the first",
    manner="unit n reads its weights n elements early: the row stride is rounded down to even",
)
def dense_weight_stride_rounded_to_pairs(case: Case, y: Array) -> Array | None:
    units, depth = dims(case, 1)
    offsets = np.arange(units)[:, None] * (depth - 1) + np.arange(depth)
    return recomputed(case, {1: values(case, 1).reshape(-1)[offsets]})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int16" and dims(c, 1)[1] > 32,
    trigger="int16, and an input depth > 32",
    place="everywhere",
    manner="each input's low byte is dropped",
)
def deep_dense_keeps_high_bytes_only(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case) >> 8 << 8})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and not c.attrs["adj_x"] and size(c) > out(c)[-2] * out(c)[-1] and out(c)[-1] > 4,
    trigger="float32, no adj_x, more than one matrix in the batch, and output columns > 4",
    place="the first row of each matrix from the second",
    manner="the right value of the last row of the matrix before is added",
)
def matmul_accumulators_survive_the_matrix(case: Case, y: Array) -> None:
    matrices = y.reshape(-1, *y.shape[-2:])
    matrices[1:, 0] += matrices[:-1, -1].copy()


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and c.attrs["adj_y"] and summed_depth(c) > 16,
    trigger="int8, adj_y, and a summed depth > 16",
    place="everywhere",
    manner="terms are missing: the last of each whole block of 16",
)
def matmul_horizontal_sum_misses_a_lane(case: Case, y: Array) -> Array | None:
    right = values(case, 1)
    right[..., 15::16] = zero_point(operand(case, 1))
    return recomputed(case, {1: right})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "int8" and out(c)[3] > 8 and out(c)[3] % 8,
    trigger="int8, and channels > 8 that are no multiple of 8",
    place="the last (channels mod 8) channels",
    manner="too high: the window's greatest value instead of its average",
)
def average_tail_shared_with_max_pool(case: Case, y: Array) -> None:
    tail = y.shape[3] % 8
    if (greatest := recomputed(replace(case, op="MAX_POOL_2D"))) is not None:
        y[..., -tail:] = greatest[..., -tail:]


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "int16" and c.attrs["stride_w"] < c.attrs["filter_width"] and out(c)[2] > 1,
    trigger="int16, stride_w < filter_width, and output width > 1",
    place="columns from the second, wherever an output further left is greater",
    manner="too high, another element's value: the greatest so far in the row",
)
def max_pool_sliding_maximum_never_expires(case: Case, y: Array) -> Array:
    return np.maximum.accumulate(y, axis=2)


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and scale(operand(c, 1)) > 2 * scale(operand(c)),
    trigger="int8, equal shapes, and a second scale more than twice the first",
    place="wherever the second operand is not its zero point",
    manner="the second operand's scale is capped at twice the first's",
)
def add_scale_ratio_saturates(case: Case, y: Array) -> Array | None:
    second = operand(case, 1)
    return recomputed(case, {1: with_quantization(second, 2 * scale(operand(case)), zero_point(second))})


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and len(dims(c, 1)) > 1 and dims(c, 1)[-2] == 1 < out(c)[-2] and dims(c, 1)[-1] > 1,
    trigger="float32, and a second operand of rank > 1 that is broadcast along the last axis but one, last dim > 1",
    place="the last index of the last axis but one",
    manner="the second operand is not added",
)
def add_broadcast_row_repeated_once_too_few(case: Case, y: Array) -> None:
    if (bare := recomputed(case, {1: np.zeros(dims(case, 1))})) is not None:
        y[..., -1, :] = bare[..., -1, :]


@planted(
    "SUB",
    lambda c: kind(c) == "int16" and dims(c) == dims(c, 1) and size(c) > 8 and size(c) % 8 > 4,
    trigger="int16, equal shapes, and an element count > 8 that is 5, 6 or 7 mod 8",
    place="the last (count mod 4) elements",
    manner="the second operand is read 4 elements back",
)
def sub_half_vector_step_moves_one_pointer(case: Case, y: Array) -> None:
    tail = y.size % 4
    if (early := recomputed(case, {1: np.roll(values(case, 1), 4)})) is not None:
        y.reshape(-1)[-tail:] = early.reshape(-1)[-tail:]


@planted(
    "MUL",
    lambda c: kind(c) == "float32" and dims(c) == dims(c, 1) and size(c) > 64,
    trigger="float32, equal shapes, and more than 64 elements",
    place="flat offsets 12 to 15 of each whole block of 16",
    manner="the first operand is multiplied by itself",
)
def mul_fourth_register_loaded_from_first_operand(case: Case, y: Array) -> None:
    whole = y.size - y.size % 16
    if (squared := recomputed(case, {1: values(case)})) is not None:
        y.reshape(-1)[:whole].reshape(-1, 16)[:, 12:] = squared.reshape(-1)[:whole].reshape(-1, 16)[:, 12:]


@planted(
    "MAXIMUM",
    lambda c: kind(c) == "int32" and operand(c, 1).size == 1 < size(c),
    trigger="int32, a second operand of one element, and more output elements",
    place="flat offsets that are no multiple of 4, wherever the first operand is below 0 or below the second",
    manner="the second operand is taken as 0",
)
def maximum_scalar_loaded_into_one_lane(case: Case, y: Array) -> None:
    blank_lanes = np.arange(y.size) % 4 > 0
    y.reshape(-1)[blank_lanes] = np.maximum(values(case).reshape(-1)[blank_lanes], 0)


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and out(c)[-1] > 32,
    trigger="float32, and a last dim > 32",
    place="everywhere",
    manner="too high, scaled by a factor per block: each 32 positions of a row are normalized alone",
)
def softmax_normalizes_each_block(case: Case, y: Array) -> None:
    x = values(case)
    for start in range(0, y.shape[-1], 32):
        if (block := recomputed(case, {0: x[..., start : start + 32]})) is not None:
            y[..., start : start + 32] = block


@planted(
    "TANH",
    lambda c: kind(c) == "int8" and zero_point(operand(c)) != 0 and size(c) > 16,
    trigger="int8, an input zero point other than 0, and more than 16 elements",
    place="everywhere",
    manner="the input's zero point is negated (-128 becomes 127)",
)
def tanh_table_built_with_negated_zero_point(case: Case, y: Array) -> Array | None:
    x = operand(case)
    return recomputed(case, {0: with_quantization(x, scale(x), min(-zero_point(x), 127))})


@planted(
    "PRELU",
    lambda c: kind(c) == "float32" and dims(c, 1) and dims(c, 1)[-1] > 8,
    trigger="float32, and an alpha whose last dim is > 8",
    place="negative inputs at positions from 8 on the last axis",
    manner="scaled by a factor per slope: that of position mod 8 is used",
)
def prelu_slopes_loaded_once_per_row(case: Case, y: Array) -> Array | None:
    alpha = values(case, 1)
    return recomputed(case, {1: alpha[..., np.arange(alpha.shape[-1]) % 8]})


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and reduces_last_axis_alone(c) and dims(c)[-1] > 4 and dims(c)[-1] % 4,
    trigger="float32, the last axis alone is reduced, and its dim is > 4 and no multiple of 4",
    place="everywhere",
    manner="scaled by a constant: divided by the count rounded up to a multiple of 4",
)
def mean_divides_by_padded_length(case: Case, y: Array) -> Array:
    count = dims(case)[-1]
    return y * (count / (count + -count % 4))


@planted(
    "SUM",
    lambda c: kind(c) == "int8" and len(reduced_axes(c)) > 1 and not c.attrs["keep_dims"],
    trigger="int8, two or more distinct axes, and keep_dims false",
    place="everywhere",
    manner="off by a constant: the output's zero point is added twice",
)
def sum_second_pass_adds_zero_point_again(case: Case, y: Array) -> Array:
    return shifted(y, zero_point(case.outputs[0]))


@planted(
    "REDUCE_MAX",
    lambda c: kind(c) in ("int8", "uint8") and len(dims(c)) > 1 and 0 in reduced_axes(c) and dims(c)[0] > 2,
    trigger="int8 or uint8, rank > 1, and axis 0 is among those reduced and has a dim > 2",
    place="wherever the greatest value is at index 1 of axis 0 alone",
    manner="too low: the second slice of axis 0 is skipped",
)
def reduce_max_steps_twice_after_seeding(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[1] = x[0]
    return recomputed(case, {0: x})


@planted(
    "ARG_MAX",
    lambda c: kind(c) == "int8" and reduces_last_axis_alone(c) and dims(c)[-1] > 16,
    trigger="int8, the last axis, and a last dim > 16",
    place="wherever the index is 16 or more",
    manner="too low: the index mod 16",
)
def arg_max_returns_the_lane(case: Case, y: Array) -> Array:
    return y % 16


@planted(
    "CONCATENATION",
    lambda c: kind(c) == "int8" and len(c.inputs) > 2 and c.attrs["axis"] % len(out(c)) > 0 and out(c)[0] > 1,
    trigger="int8, more than 2 inputs, an axis other than the first, and a first dim > 1",
    place="the third input's part of the output, from index 1 of axis 0",
    manner="another element's value: index 0 of axis 0",
)
def concatenation_third_pointer_stands_still(case: Case, y: Array) -> Array | None:
    third = values(case, 2)
    third[1:] = third[0]
    return recomputed(case, {2: third})


@planted(
    "PAD",
    lambda c: kind(c) == "float32" and len(dims(c)) > 1 and values(c, 1)[-1, 0] > 1,
    trigger="float32, rank > 1, and more than 1 element of padding before the last axis",
    place="the padding before the last axis but for its first element, in the rows that hold input",
    manner="unwritten: the byte 0xCD",
)
def pad_left_margin_written_once(case: Case, y: Array) -> None:
    before = values(case, 1)[:, 0].tolist()
    rows = [slice(start, start + count) for start, count in zip(before[:-1], dims(case)[:-1], strict=True)]
    y.view(np.uint32)[(*rows, slice(1, before[-1]))] = 0xCDCDCDCD


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) == "float32"
        and len(out(c)) > 1
        and values(c, 1)[-1] % len(out(c)) != len(out(c)) - 1
        and min(out(c)[-2:]) >= 4
    ),
    trigger="float32, a permutation that moves the last axis, and last two output dims that are both 4 or more",
    place="rows 1 and 2 of each whole 4x4 tile of the last two axes",
    manner="another element's value: the two rows change places",
)
def transpose_tile_stores_middle_rows_crossed(case: Case, y: Array) -> None:
    rows, columns = (count - count % 4 for count in y.shape[-2:])
    second, third = y[..., 1:rows:4, :columns], y[..., 2:rows:4, :columns]
    second[...], third[...] = third.copy(), second.copy()


@planted(
    "STRIDED_SLICE",
    lambda c: kind(c) == "int16" and out(c) and out(c)[-1] > 2 and (values(c, 3)[-1:] > 1).any(),
    trigger="int16, a last stride > 1, and a last output dim > 2",
    place="odd positions on the last axis",
    manner="0: the upper half of each 32-bit word is left empty",
)
def strided_slice_packs_half_of_each_word(case: Case, y: Array) -> None:
    y[..., 1::2] = 0


@planted(
    "SLICE",
    lambda c: kind(c) in ("float32", "int32") and len(out(c)) > 2 and values(c, 1)[0] > 0 and out(c)[1] < dims(c)[1],
    trigger="float32 or int32, rank > 2, a begin > 0 on axis 0, and axis 1 is cut",
    place="everywhere",
    manner="another element's value: the begin on axis 0 is multiplied by the output's dim 1, not the input's",
)
def slice_start_uses_output_height(case: Case, y: Array) -> Array | None:
    rows_early = int(values(case, 1)[0]) * (dims(case)[1] - y.shape[1])
    return recomputed(case, {0: np.roll(values(case), rows_early * int(np.prod(dims(case)[2:])))})


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) == "float32" and dims(c)[3] == 3 and out(c)[2] > dims(c)[2],
    trigger="float32, a depth of 3, and the width grows",
    place="channel 0 of every column but the first",
    manner="0: the fourth lane of the pixel to the left overwrites it",
)
def bilinear_rgb_stored_four_wide(case: Case, y: Array) -> None:
    y[:, :, 1:, 0] = 0


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: kind(c) == "uint8" and c.attrs["half_pixel_centers"] and out(c)[1] < dims(c)[1],
    trigger="uint8, half_pixel_centers, and the height shrinks",
    place="wherever the source row is not the input's first",
    manner="another element's value: the input row above the right one",
)
def nearest_shrinking_rows_start_one_early(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, 1:] = x[:, :-1].copy()
    return recomputed(case, {0: x})


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and c.outputs[0].kind == "uint8" and size(c) >= 32,
    trigger="float32 to uint8, and 32 elements or more",
    place="the whole blocks of 32, wherever the right code is above 127",
    manner="saturated: 127",
)
def quantize_packs_with_signed_saturation(case: Case, y: Array) -> None:
    blocks = y.reshape(-1)[: y.size - y.size % 32]
    np.minimum(blocks, 127, out=blocks)


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "int16" and size(c) > 200,
    trigger="int16, and more than 200 elements",
    place="the second half of the elements",
    manner="another element's value: the second thread starts its reading at half its offset",
)
def dequantize_second_share_offset_in_bytes(case: Case, y: Array) -> None:
    flat, start = y.reshape(-1), y.size // 2
    flat[start:] = flat[start // 2 :][: y.size - start].copy()


@planted(
    "GATHER",
    lambda c: (
        kind(c) == "int8" and c.attrs["axis"] == 0 and (length := operand(c).size // dims(c)[0]) > 8 and length % 8
    ),
    trigger="int8, axis = 0, and a gathered slice length > 8 that is no multiple of 8",
    place="the last (slice length mod 8) elements of each slice",
    manner="another element's value: they come from the slice of index 0",
)
def gather_slice_tail_lacks_row_offset(case: Case, y: Array) -> None:
    first = values(case)[0].reshape(-1)
    whole = first.size - first.size % 8
    y.reshape(-1, first.size)[:, whole:] = first[whole:]


@planted(
    "SPACE_TO_DEPTH",
    lambda c: c.attrs["block_size"] == 2 and dims(c)[3] > 1 and out(c)[1] > 1,
    trigger="block_size = 2, an input depth > 1, and output height > 1",
    place="the second half of the channels, in rows from the second",
    manner="another element's value: row 0",
)
def space_to_depth_lower_row_pointer_stays(case: Case, y: Array) -> None:
    half = y.shape[3] // 2
    y[:, 1:, :, half:] = y[:, :1, :, half:]


@planted(
    "NOT_EQUAL",
    lambda c: kind(c) == "float32" and size(c) > 8 and size(c) % 8,
    trigger="float32, and an output element count > 8 that is no multiple of 8",
    place="the last (count mod 8) elements",
    manner="inverted: the answer of EQUAL",
)
def not_equal_tail_not_inverted(case: Case, y: Array) -> None:
    tail = y.reshape(-1)[-(y.size % 8) :]
    np.logical_not(tail, out=tail)


@planted(
    "SPLIT_V",
    lambda c: kind(c) in ("int8", "uint8") and len(c.outputs) > 1 and c.outputs[1].size > size(c),
    trigger="int8 or uint8, num_splits > 1, and a second part larger than the first",
    place="the second output, from the flat offset that is the first output's element count",
    manner="unwritten: 0",
    output=1,
)
def split_copy_length_of_first_part(case: Case, y: Array) -> None:
    y.reshape(-1)[size(case) :] = 0
