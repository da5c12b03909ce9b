"""Forty faults that are not in the catalogue. Each is a backend: `--backend first_set.py:NAME`."""

import numpy as np
from msgspec.structs import replace
from planting import (
    Array,
    dims,
    kind,
    operand,
    out,
    planted,
    recomputed,
    shifted,
    size,
    values,
    with_operands_swapped,
    zero_point,
)

from opgold.conformance import Case


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and out(c)[1] > 24,
    trigger="int8, and output height > 24",
    place="output rows from 24",
    manner="unwritten: 0",
)
def conv_line_buffer_of_24_rows(case: Case, y: Array) -> None:
    y[:, 24:] = 0


@planted(
    "CONV_2D",
    lambda c: c.attrs["stride_w"] == 2 and c.attrs["padding"] == "SAME" and out(c)[2] > 1,
    trigger="stride_w = 2 with SAME padding, and output width > 1",
    place="the last column",
    manner="another element's value: the column before it",
)
def conv_right_border_repeats(case: Case, y: Array) -> None:
    y[:, :, -1] = y[:, :, -2]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and dims(c)[3] > 1 and dims(c)[3] % 2,
    trigger="float32, and an odd input depth > 1",
    place="everywhere",
    manner="the last input channel is summed twice",
)
def conv_odd_channel_twice(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[..., -1] *= 2
    return recomputed(case, {0: x})


@planted(
    "CONV_2D",
    lambda c: dims(c)[0] > 1 and c.inputs[2],
    trigger="batch > 1, with a bias",
    place="batches from the second",
    manner="the bias is missing: off by a constant per channel",
)
def conv_bias_in_first_batch_only(case: Case, y: Array) -> None:
    if (bare := recomputed(case, {2: np.zeros(dims(case, 2))})) is not None:
        y[1:] = bare[1:]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: out(c)[3] > dims(c)[3] and c.attrs["stride_h"] > 1,
    trigger="depth multiplier > 1 with stride_h > 1",
    place="odd output channels",
    manner="another element's value: the channel before it",
)
def depthwise_strided_multiplier_repeats(case: Case, y: Array) -> None:
    y[..., 1::2] = y[..., :-1:2]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and out(c)[3] > 48,
    trigger="int8, and output channels > 48",
    place="channels from 48",
    manner="off by a constant: +5 steps",
)
def depthwise_late_channels_offset(case: Case, y: Array) -> None:
    y[..., 48:] = shifted(y[..., 48:], 5)


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: dims(c, 1)[1:3] == (5, 5) and c.attrs["padding"] == "SAME",
    trigger="a 5x5 filter with SAME padding",
    place="the first row",
    manner="the output's zero point (0 for floats)",
)
def depthwise_5x5_top_row_blank(case: Case, y: Array) -> None:
    y[:, 0] = zero_point(case.outputs[0])


@planted(
    "TRANSPOSE_CONV",
    lambda c: c.attrs["stride_w"] > c.attrs["stride_h"],
    trigger="stride_w > stride_h",
    place="every column but the first",
    manner="another element's value: shifted one column to the right",
)
def transpose_conv_shifted_right(case: Case, y: Array) -> None:
    y[:, :, 1:] = y[:, :, :-1].copy()


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and size(c) // out(c)[-1] > 6,
    trigger="int8, and more than 6 rows (batch)",
    place="rows from 6",
    manner="another element's value: row 5",
)
def dense_rows_past_six_repeat(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])
    rows[6:] = rows[5]


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and out(c)[-1] > 12 and out(c)[-1] % 12,
    trigger="float32, and units > 12 that are no multiple of 12",
    place="the last (units mod 12) units",
    manner="twice the right value",
)
def dense_remainder_panel_added_twice(case: Case, y: Array) -> None:
    y[..., -(y.shape[-1] % 12) :] *= 2


@planted(
    "FULLY_CONNECTED",
    lambda c: c.attrs["keep_num_dims"] and len(out(c)) > 2 and out(c)[0] > 1,
    trigger="keep_num_dims, rank > 2, and a first dim > 1",
    place="all but the first index of axis 0",
    manner="unwritten: 0",
)
def dense_kept_dims_first_slice_only(case: Case, y: Array) -> None:
    y[1:] = 0


@planted(
    "BATCH_MATMUL",
    lambda c: c.attrs["adj_x"] and c.attrs["adj_y"],
    trigger="adj_x and adj_y together",
    place="everywhere but each matrix's first and last element",
    manner="another element's value: each matrix is stored transposed",
)
def matmul_both_adjoint_transposed(case: Case, y: Array) -> Array:
    return y.swapaxes(-1, -2).reshape(y.shape)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and dims(c)[-2 if c.attrs["adj_x"] else -1] > 96,
    trigger="int8, and a summed depth > 96",
    place="everywhere",
    manner="saturated: -128 or 127 by the sign of the sum",
)
def matmul_deep_sum_saturates(case: Case, y: Array) -> Array:
    limits = np.iinfo(y.dtype)
    return np.where(y < zero_point(case.outputs[0]), limits.min, limits.max)


@planted(
    "AVERAGE_POOL_2D",
    lambda c: c.attrs["filter_height"] * c.attrs["filter_width"] > 36,
    trigger="filter_height * filter_width > 36",
    place="everywhere",
    manner="scaled: half the right value, about the zero point",
)
def average_large_window_halved(case: Case, y: Array) -> Array:
    zero = zero_point(case.outputs[0])
    return (y.astype(np.float64) - zero) / 2 + zero


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) in ("int8", "uint8") and c.attrs["padding"] == "SAME" and c.attrs["filter_height"] > 1,
    trigger="int8 or uint8, SAME padding, and filter_height > 1",
    place="the last row",
    manner="saturated: the type's greatest code",
)
def max_pool_bottom_padding_wins(case: Case, y: Array) -> None:
    y[:, -1] = np.iinfo(y.dtype).max


@planted(
    "ADD",
    lambda c: operand(c).quant and operand(c, 1).quant and operand(c).size < operand(c, 1).size,
    trigger="quantized, and the first operand has fewer elements than the second (it is broadcast)",
    place="everywhere",
    manner="each operand is read with the other's scale and zero point",
)
def add_swaps_data_but_not_quantization(case: Case, y: Array) -> Array | None:
    a, b = operand(case), operand(case, 1)
    return recomputed(case, {0: replace(a, quant=b.quant), 1: replace(b, quant=a.quant)})


@planted(
    "SUB",
    lambda c: operand(c).size == 1 < size(c),
    trigger="the first operand has one element, and the second more",
    place="everywhere",
    manner="operands swapped",
)
def sub_scalar_first_swapped(case: Case, y: Array) -> Array | None:
    return with_operands_swapped(case)


@planted(
    "DIV",
    lambda c: kind(c) == "float32" and operand(c, 1).constant,
    trigger="float32, and a constant divisor",
    place="everywhere",
    manner="multiplies instead of dividing",
)
def div_constant_not_inverted(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: 1 / values(case, 1)})


@planted(
    "MUL",
    lambda c: kind(c) == "int16" and size(c) > 768,
    trigger="int16, and more than 768 output elements",
    place="from flat offset 768",
    manner="saturated: 32767",
)
def mul_past_768_saturated(case: Case, y: Array) -> None:
    y.reshape(-1)[768:] = 32767


@planted(
    "MUL",
    lambda c: len(dims(c, 1)) > 1 and dims(c, 1)[-1] == 1 < out(c)[-1] and operand(c, 1).size > 1,
    trigger="the second operand is broadcast along the last axis, and is no scalar",
    place="all but the rows that use the second operand's first element",
    manner="the second operand's first element serves for all",
)
def mul_column_taken_as_scalar(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: np.full(dims(case, 1), values(case, 1).flat[0])})


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and out(c)[-1] > 100,
    trigger="float32, and a last dim > 100",
    place="positions from 100 on the last axis",
    manner="not divided by the row's sum: scaled by a factor per row",
)
def softmax_tail_not_normalized(case: Case, y: Array) -> None:
    y[..., 100:] /= y.max(axis=-1, keepdims=True)


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "int8" and (rows := size(c) // out(c)[-1]) > 1 and rows % 2,
    trigger="int8, and an odd number of rows > 1",
    place="the last row",
    manner="unwritten: the byte 0x55",
)
def softmax_rows_in_pairs(case: Case, y: Array) -> None:
    y.reshape(-1, y.shape[-1])[-1].view(np.uint8)[:] = 0x55


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and not c.attrs["keep_dims"] and len(dims(c)) - len(out(c)) > 1,
    trigger="float32, keep_dims false, and two or more axes",
    place="everywhere",
    manner="scaled by a constant: divided by the count plus one",
)
def mean_count_one_too_many(case: Case, y: Array) -> Array:
    count = operand(case).size / y.size
    return y * count / (count + 1)


@planted(
    "SUM",
    lambda c: kind(c) == "int32" and size(c) > 1,
    trigger="int32, and more than one output element",
    place="all but the first element",
    manner="the sum before it is added",
)
def sum_adds_its_neighbour(case: Case, y: Array) -> None:
    flat = y.reshape(-1)
    flat[1:] += flat[:-1].copy()


@planted(
    "CONCATENATION",
    lambda c: len(c.inputs) > 3,
    trigger="more than 3 inputs",
    place="the last two inputs' part of the output",
    manner="another element's value: the last two inputs change places",
)
def concatenation_last_two_swapped(case: Case, y: Array) -> Array | None:
    last = len(case.inputs) - 1
    return recomputed(case, {last - 1: operand(case, last), last: operand(case, last - 1)})


@planted(
    "PAD",
    lambda c: len(dims(c)) == 4 and values(c, 1)[3, 1] > 0 and kind(c) != "string",
    trigger="rank 4, with padding after the last axis",
    place="the last channel",
    manner="a constant: 1",
)
def pad_last_channel_is_one(case: Case, y: Array) -> None:
    y[..., -1] = 1


@planted(
    "TRANSPOSE",
    lambda c: kind(c) == "int16" and len(dims(c)) > 2,
    trigger="int16, and rank > 2",
    place="everywhere",
    manner="each element's two bytes are swapped",
)
def transpose_swaps_bytes(case: Case, y: Array) -> Array:
    return y.byteswap()


@planted(
    "STRIDED_SLICE",
    lambda c: out(c) and out(c)[-1] > 1 and values(c, 3).size and values(c, 3)[-1] < -1,
    trigger="a last stride below -1, and a last output dim > 1",
    place="everywhere but the middle of the last axis",
    manner="another element's value: the last axis is reversed",
)
def strided_slice_long_backward_step(case: Case, y: Array) -> Array:
    return y[..., ::-1]


@planted(
    "RESIZE_BILINEAR",
    lambda c: c.attrs["half_pixel_centers"] and out(c)[1] > dims(c)[1],
    trigger="half_pixel_centers, and the height grows",
    place="the first row",
    manner="another element's value: the last row (index -1 wraps)",
)
def bilinear_top_row_wraps(case: Case, y: Array) -> None:
    y[:, 0] = y[:, -1]


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: out(c)[2] > 40,
    trigger="output width > 40",
    place="columns from 40",
    manner="another element's value: column mod 40",
)
def nearest_column_table_of_40(case: Case, y: Array) -> Array:
    return y[:, :, np.arange(y.shape[2]) % 40]


@planted(
    "TANH",
    lambda c: kind(c) == "float32" and size(c) % 8 == 1 and size(c) > 8,
    trigger="float32, and an element count > 8 that is 1 mod 8",
    place="the last element",
    manner="the input, unchanged",
)
def tanh_single_leftover_copied(case: Case, y: Array) -> None:
    y.flat[-1] = values(case).flat[-1]


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and zero_point(c.outputs[0]) < 0,
    trigger="float32 input, and a negative output zero point",
    place="everywhere",
    manner="off by a constant: +3 steps",
)
def quantize_negative_zero_point_offset(case: Case, y: Array) -> Array:
    return shifted(y, 3) if case.outputs[0].element.bits >= 8 else np.minimum(y + 3, case.outputs[0].element.high)


@planted(
    "DEQUANTIZE",
    lambda c: size(c) > 3000,
    trigger="more than 3,000 elements",
    place="from flat offset 3,000",
    manner="unwritten: NaN",
)
def dequantize_transfer_cut_short(case: Case, y: Array) -> None:
    y.reshape(-1)[3000:] = np.nan


@planted(
    "GATHER",
    lambda c: kind(c, 1) == "int64" and c.attrs["axis"] != 0 and operand(c, 1).size > 1,
    trigger="int64 indices, more than one of them, and axis != 0",
    place="the slice of the last index",
    manner="another element's value: the slice of index 0",
)
def gather_last_wide_index_lost(case: Case, y: Array) -> Array | None:
    indices = values(case, 1)
    indices.flat[-1] = 0
    return recomputed(case, {1: indices})


@planted(
    "ARG_MAX",
    lambda c: kind(c) == "uint8" and c.outputs[0].kind == "int64",
    trigger="uint8 input with int64 output",
    place="everywhere",
    manner="off by a constant: +1",
)
def arg_max_counts_from_one(case: Case, y: Array) -> Array:
    return y + 1


@planted(
    "LESS",
    lambda c: len(dims(c)) < len(dims(c, 1)),
    trigger="the first operand has a lower rank than the second",
    place="wherever the operands differ",
    manner="operands swapped",
)
def less_lower_rank_first_swapped(case: Case, y: Array) -> Array | None:
    return with_operands_swapped(case)


@planted(
    "MAXIMUM",
    lambda c: dims(c) != out(c) and dims(c, 1) != out(c),
    trigger="both operands are broadcast",
    place="wherever the second operand is the greater",
    manner="the first operand, unchanged",
)
def maximum_two_sided_broadcast_copies(case: Case, y: Array) -> Array:
    return np.broadcast_to(values(case), y.shape)


@planted(
    "PRELU",
    lambda c: len(out(c)) == 4 and out(c)[0] > 1,
    trigger="rank 4, and batch > 1",
    place="the second batch only",
    manner="another element's value: the first batch",
)
def prelu_second_batch_stale(case: Case, y: Array) -> None:
    y[1] = y[0]


@planted(
    "CUMSUM",
    lambda c: c.attrs["exclusive"] and c.attrs["reverse"],
    trigger="exclusive and reverse together",
    place="everywhere",
    manner="exclusive is ignored: off by the input",
)
def cumsum_reverse_forgets_exclusive(case: Case, y: Array) -> Array | None:
    return recomputed(case, exclusive=False)


@planted(
    "SPLIT",
    lambda c: len(c.outputs) > 2,
    trigger="num_splits > 2",
    place="the last output",
    manner="another element's value: the first output",
    output=-1,
)
def split_last_part_is_the_first(case: Case, y: Array) -> Array | None:
    return recomputed(case)
