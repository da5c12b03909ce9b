"""Forty faults that are in neither the catalogue nor the other sets.

Each is a backend: `--backend thirteenth_set.py:NAME`. The triggers, places and manners are model-labelled.
"""

import math

import numpy as np
from planting import (
    Array,
    activation,
    dims,
    has_bias,
    kind,
    operand,
    out,
    planted,
    recomputed,
    reduced_axes,
    reduces_last_axis_alone,
    row_count,
    size,
    spread,
    summed_depth,
    values,
    whole_blocks,
    zero_point,
)

from opgold.conformance import Case

BYTES = ("int8", "uint8")


def reduces_height_and_width(case: Case) -> bool:
    return len(dims(case)) == 4 and reduced_axes(case) == {1, 2}


def same_shapes(case: Case) -> bool:
    return dims(case) == dims(case, 1)


def scale_count(case: Case) -> int:
    quant = operand(case).quant
    return len(quant.scales) if quant else 0


@planted(
    "CONV_2D",
    lambda c: (
        kind(c) == "float32"
        and dims(c, 1)[1:3] == (1, 1)
        and dims(c, 1)[3] > 1
        and out(c)[3] > 1
        and dims(c)[:3] == out(c)[:3]
        and dims(c)[3] == dims(c, 1)[3]
    ),
    trigger="float32, a 1x1 filter without groups, input and output depths > 1, and an output of the "
    "input's height and width",
    place="every channel but the first",
    manner="computed with output channel 0 in place of input channel 0, which it has overwritten",
)
def conv_pointwise_runs_in_place(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[..., 0] = y[..., 0]
    wrong = recomputed(case, {0: x})
    return None if wrong is None else np.concatenate([y[..., :1], wrong[..., 1:]], -1)


@planted(
    "CONV_2D",
    lambda c: kind(c) in BYTES and c.attrs["stride_w"] == 2 and dims(c, 1)[2] > 1,
    trigger="int8 or uint8, stride_w = 2, and filter width > 1",
    place="everywhere",
    manner="the weights of filter columns 0 and 1 change places",
)
def conv_even_and_odd_columns_unzipped_backwards(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, :, [0, 1]] = weights[:, :, [1, 0]]
    return recomputed(case, {1: weights})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and kind(c, 1) == "int8" and dims(c, 1)[3] >= 8,
    trigger="int8 input and weights, and a filter depth of 8 or more",
    place="everywhere",
    manner="slightly off: each weight loses its lowest bit",
)
def conv_halves_weights_to_avoid_saturation(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: values(case, 1) & np.int8(-2)})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and has_bias(c) and dims(c, 1)[3] > 16,
    trigger="float32, with a bias, and a filter depth > 16",
    place="everywhere",
    manner="the bias is added once for each started block of 16 input channels",
)
def conv_split_depth_parts_each_add_bias(case: Case, y: Array) -> Array | None:
    return recomputed(case, {2: values(case, 2) * math.ceil(dims(case, 1)[3] / 16)})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[2] == 3 and c.attrs["stride_w"] == 1 and out(c)[2] > 1,
    trigger="float32, filter width 3, stride_w = 1, and output width > 1",
    place="every column but the first",
    manner="the left tap of each filter row reads the middle tap's input",
)
def depthwise_sliding_registers_rotate_one_short(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, :, 1] += weights[:, :, 0]
    weights[:, :, 0] = 0
    wrong = recomputed(case, {1: weights})
    return None if wrong is None else np.concatenate([y[:, :, :1], wrong[:, :, 1:]], 2)


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int16" and has_bias(c) and out(c)[3] >= 4,
    trigger="int16, with a bias, and 4 or more output channels",
    place="the odd channels of each whole block of 4",
    manner="the bias is missing",
)
def depthwise_odd_lanes_lack_bias(case: Case, y: Array) -> Array | None:
    bias = values(case, 2)
    whole_blocks(bias, 4)[:, 1::2] = 0
    return recomputed(case, {2: bias})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and c.attrs["padding"] == "SAME" and dims(c, 1)[1] > 2 and out(c)[1] > 1,
    trigger="int8, SAME padding, filter height > 2, and output height > 1",
    place="the last row",
    manner="terms are missing: the filter's top row is skipped",
)
def depthwise_last_row_reuses_top_border_kernel(case: Case, y: Array) -> None:
    weights = values(case, 1)
    weights[:, 0] = 0
    wrong = recomputed(case, {1: weights})
    if wrong is not None:
        y[:, -1] = wrong[:, -1]


@planted(
    "TRANSPOSE_CONV",
    lambda c: dims(c, 2)[2] > 1 and dims(c, 2)[2] % 2 and c.attrs["stride_w"] > 1,
    trigger="an odd input width > 1, and stride_w > 1",
    place="the right-hand columns that the last input column reaches",
    manner="terms are missing: those of the last input column",
)
def transpose_conv_last_input_column_not_scattered(case: Case, y: Array) -> Array | None:
    x = values(case, 2)
    x[:, :, -1] = zero_point(operand(case, 2))
    return recomputed(case, {2: x})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and dims(c, 1)[1] >= 4 and row_count(c) >= 4,
    trigger="float32, an input depth of 4 or more, and 4 or more rows",
    place="rows 3 mod 4",
    manner="in each whole group of 4 terms, the fourth weight multiplies the third input",
)
def dense_lane_index_repeats_in_unrolled_loop(case: Case, y: Array) -> Array | None:
    x = values(case).reshape(-1, dims(case, 1)[1])
    x[3::4, 3::4] = x[3::4, 2:-1:4]
    return recomputed(case, {0: x.reshape(dims(case))})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "uint8" and operand(c, 1).size > 16 and operand(c, 1).size % 16,
    trigger="uint8, and a weight count > 16 that is no multiple of 16",
    place="the last units: those that own the weights past the last whole block of 16",
    manner="those weights have their top bit flipped",
)
def dense_unsigned_weights_flipped_in_whole_registers_only(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights.reshape(-1)[-(weights.size % 16) :] ^= 128
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and row_count(c) > 1 and out(c)[-1] > 8,
    trigger="int8, more than one row, and more than 8 units",
    place="from flat element 8 on",
    manner="another element's value: panels of 8 units are stored one after another, each with all its rows",
)
def dense_row_tile_stored_at_panel_pitch(case: Case, y: Array) -> Array:
    rows = y.reshape(-1, y.shape[-1])
    panels = [rows[:, at : at + 8].ravel() for at in range(0, y.shape[-1], 8)]
    return np.concatenate(panels).reshape(y.shape)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and c.attrs["adj_y"] and summed_depth(c) > out(c)[-1],
    trigger="float32, adj_y, and a summed depth greater than the output's columns",
    place="everywhere",
    manner="terms are missing: only as many are added as the output has columns",
)
def matmul_depth_loop_bounded_by_columns(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    second[..., y.shape[-1] :] = 0
    return recomputed(case, {1: second})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "int8" and out(c)[3] > 4 and out(c)[3] % 4,
    trigger="int8, and a depth > 4 that is no multiple of 4",
    place="the channels past the last whole block of 4, in windows that hold a negative code",
    manner="too high: negative codes are loaded as 0",
)
def average_masked_channels_lose_their_sign(case: Case, y: Array) -> Array | None:
    x = values(case)
    tail = x[..., -(x.shape[3] % 4) :]
    tail[tail < 0] = 0
    return recomputed(case, {0: x})


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "float32" and c.attrs["stride_h"] == 2 and c.attrs["filter_height"] > 1 and dims(c)[1] > 1,
    trigger="float32, stride_h = 2, filter height > 1, and input height > 1",
    place="windows that hold an odd input row",
    manner="each odd input row is read as the row above it",
)
def max_pool_vertical_pass_reads_even_rows(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, 1::2] = x[:, :-1:2]
    return recomputed(case, {0: x})


@planted(
    "ADD",
    lambda c: len(dims(c, 1)) == len(out(c)) >= 3 and dims(c, 1)[0] > 1 and dims(c, 1)[1] == 1 < out(c)[1],
    trigger="a second operand of the output's rank, 3 or more, that is longer than 1 on axis 0 and "
    "broadcast along axis 1",
    place="every position but the first on axis 0",
    manner="the second operand is taken from its position 0 on that axis",
)
def add_middle_broadcast_keeps_first_outer_slice(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    second[1:] = second[0]
    return recomputed(case, {1: second})


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and activation(c) == "RELU6",
    trigger="float32, and fused RELU6",
    place="where the first operand is below 0 or above 6",
    manner="the first operand is clamped to [0, 6] before the sum as well",
)
def add_clamps_first_operand_too(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: np.clip(values(case), 0, 6)})


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and same_shapes(c) and size(c) >= 32,
    trigger="int8, operands of one shape, and 32 or more elements",
    place="flat positions 8 to 15 of each whole block of 16 but the last",
    manner="the second operand is read 16 elements further on",
)
def add_second_operand_upper_half_reloaded_early(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    blocks = whole_blocks(second, 16)
    blocks[:-1, 8:] = blocks[1:, 8:].copy()
    return recomputed(case, {1: second})


@planted(
    "MUL",
    lambda c: kind(c) in BYTES and zero_point(operand(c, 1)) != 0,
    trigger="int8 or uint8, and a second operand whose zero point is not 0",
    place="where the second operand's code is 0",
    manner="the product is taken as zero",
)
def mul_zero_shortcut_tests_raw_code(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    second[second == 0] = zero_point(operand(case, 1))
    return recomputed(case, {1: second})


@planted(
    "MUL",
    lambda c: len(out(c)) > 1 and dims(c, 1)[-1:] == (operand(c, 1).size,) and 4 < operand(c, 1).size < size(c),
    trigger="a second operand that is one row of more than 4 elements, broadcast over several rows",
    place="the first 4 positions of the last axis",
    manner="the second operand's last 4 elements are used, left in the register",
)
def mul_factor_register_left_by_preload(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    second[..., :4] = second[..., -4:].copy()
    return recomputed(case, {1: second})


@planted(
    "SUB",
    lambda c: kind(c) == "int64" and size(c) > 1 and activation(c) == "NONE",
    trigger="int64, more than one element, and no activation",
    place="where the first operand's low 32 bits, unsigned, are below the second's",
    manner="too high by 2**32: the borrow is lost",
)
def sub_borrow_ignored_in_wide_integers(case: Case, y: Array) -> Array:
    borrows = (spread(case, 0) & 0xFFFFFFFF) < (spread(case, 1) & 0xFFFFFFFF)
    return y + (borrows.astype(np.int64) << 32)


@planted(
    "DIV",
    lambda c: kind(c) == "float32" and not same_shapes(c),
    trigger="float32, and operands of different shapes",
    place="where the divisor is below 1e-6, so at every negative divisor",
    manner="the divisor is raised to 1e-6",
)
def div_guards_divisor_with_a_floor(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: np.maximum(values(case, 1), np.float32(1e-6))})


@planted(
    "SOFTMAX",
    lambda c: kind(c) in BYTES and out(c)[-1] > 16,
    trigger="int8 or uint8, and a last axis longer than 16",
    place="everywhere in a row",
    manner="each odd logit from position 17 on is read as the one before it",
)
def softmax_pairs_share_one_exponential(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[..., 17::2] = x[..., 16:-1:2]
    return recomputed(case, {0: x})


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and out(c)[-1] == 2,
    trigger="float32, and a last axis of 2",
    place="everywhere",
    manner="the second logit is taken as 0",
)
def softmax_two_classes_sigmoid_of_first_logit(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[..., 1] = 0
    return recomputed(case, {0: x})


@planted(
    "LOGISTIC",
    lambda c: kind(c) == "int16" and size(c) >= 8,
    trigger="int16, and 8 or more elements",
    place="the whole blocks of 8 flat elements",
    manner="slightly off: the low 8 bits of the input code are inverted",
)
def logistic_wide_table_interpolates_backwards(case: Case, y: Array) -> Array | None:
    x = values(case)
    whole_blocks(x, 8)[:] ^= 255
    return recomputed(case, {0: x})


@planted(
    "TANH",
    lambda c: kind(c) == "float32" and size(c) > 8 and size(c) % 8,
    trigger="float32, and an element count > 8 that is no multiple of 8",
    place="the flat elements past the last whole block of 8",
    manner="the input clamped to [-1, 1]",
)
def tanh_scalar_tail_is_the_hard_variant(case: Case, y: Array) -> None:
    tail = y.size % 8
    y.flat[-tail:] = np.clip(values(case).ravel()[-tail:], -1, 1)


@planted(
    "HARD_SWISH",
    lambda c: kind(c) == "float32" and len(out(c)) == 4,
    trigger="float32, and rank 4",
    place="where the input is below -3",
    manner="positive instead of 0: x * (x + 3) / 6",
)
def hard_swish_gate_has_no_floor(case: Case, y: Array) -> Array:
    x = values(case)
    return np.where(x < -3, x * (x + 3) / 6, y)


@planted(
    "PRELU",
    lambda c: kind(c) == "float32" and operand(c, 1).size > 1 and not same_shapes(c),
    trigger="float32, and more than one slope, in another shape than the input's",
    place="where both the input and its slope are negative",
    manner="the sign is flipped: the input's sign bit is put back on the product",
)
def prelu_slope_magnitude_only(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: np.abs(values(case, 1))})


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and reduces_height_and_width(c) and dims(c)[0] > 1,
    trigger="float32, rank 4, reduced over axes 1 and 2, and batch > 1",
    place="every batch but the first",
    manner="the sum starts from the output of the batch before, so is off by that over height * width",
)
def spatial_mean_runs_on_across_images(case: Case, y: Array) -> None:
    for image in range(1, len(y)):
        y[image] += y[image - 1] / (dims(case)[1] * dims(case)[2])


@planted(
    "SUM",
    lambda c: kind(c) == "float32" and len(dims(c)) - 1 in reduced_axes(c) and dims(c)[-1] > 1 and dims(c)[-1] % 4,
    trigger="float32, and the last axis among those reduced, with a length > 1 that is no multiple of 4",
    place="everywhere",
    manner="each row's last element is added again for each lane that the last block of 4 lacks",
)
def sum_clamped_loads_repeat_last_element(case: Case, y: Array) -> Array:
    return y + (-dims(case)[-1] % 4) * values(case)[..., -1:].sum(tuple(reduced_axes(case))).reshape(y.shape)


@planted(
    "REDUCE_MAX",
    lambda c: len(dims(c)) - 1 in reduced_axes(c) and dims(c)[-1] > 4,
    trigger="the last axis among those reduced, and longer than 4",
    place="outputs whose maximum lies before the last started block of 4 on that axis",
    manner="too low: only that last block of each row counts",
)
def reduce_max_each_block_overwrites_the_result(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[..., : (x.shape[-1] - 1) // 4 * 4] = x[..., -1:]
    return recomputed(case, {0: x})


@planted(
    "ARG_MAX",
    lambda c: kind(c) in BYTES and reduces_last_axis_alone(c) and dims(c)[-1] > 4,
    trigger="int8 or uint8, along the last axis, which is longer than 4",
    place="everywhere",
    manner="the index is counted from the end",
)
def arg_max_packed_key_leaves_index_inverted(case: Case, y: Array) -> Array:
    return dims(case)[-1] - 1 - y


@planted(
    "CONCATENATION",
    lambda c: (
        len(c.inputs) > 1
        and len(out(c)) > 1
        and c.attrs["axis"] % len(out(c)) == len(out(c)) - 1
        and row_count(c) > 1
        and dims(c, 1)[-1]
    ),
    trigger="two or more inputs, joined along the last axis, with more than one row and a second input that "
    "is not empty",
    place="the second input's columns, in every row but the first",
    manner="another element's value: that input's rows are read at the output's pitch, wrapping at its end",
)
def concatenation_second_input_read_at_output_pitch(case: Case, y: Array) -> None:
    start, width = dims(case)[-1], dims(case, 1)[-1]
    part = y[..., start : start + width]
    offsets = np.arange(row_count(case))[:, None] * y.shape[-1] + np.arange(width)
    part[...] = part.ravel()[offsets % part.size].reshape(part.shape)


@planted(
    "PAD",
    lambda c: len(dims(c)) == 4 and dims(c)[0] > 1 and values(c, 1)[1, 0] > 0,
    trigger="rank 4, input batch > 1, and padding before axis 1",
    place="the padding row just above each input image but the first",
    manner="another element's value: the last input row of the image before, with its margins",
)
def pad_last_image_top_margin_holds_row_before(case: Case, y: Array) -> None:
    first, top = values(case, 1)[:2, 0]
    images = y[first : first + dims(case)[0]]
    images[1:, top - 1] = images[:-1, top + dims(case)[1] - 1]


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) in (*BYTES, "int16")
        and len(out(c)) > 1
        and values(c, 1)[-1] % len(out(c)) != len(out(c)) - 1
        and out(c)[-1] >= 4
    ),
    trigger="int8, uint8 or int16, a permutation that moves the last axis, and an output last axis of 4 or more",
    place="positions 2 and 3 of each whole block of 4 on the last axis",
    manner="another element's value: positions 0 and 1 of that block",
)
def transpose_short_lanes_unzipped_in_halves(case: Case, y: Array) -> None:
    end = y.shape[-1] // 4 * 4
    y[..., 2:end:4] = y[..., 0:end:4]
    y[..., 3:end:4] = y[..., 1:end:4]


@planted(
    "STRIDED_SLICE",
    lambda c: len(out(c)) > 0 and out(c)[-1] > 2 and values(c, 3).size == len(dims(c)) > 0 and values(c, 3)[-1] > 1,
    trigger="a stride for each input axis, the last > 1, and an output last axis longer than 2",
    place="every position but the first and the last on the last axis",
    manner="another element's value: position i holds position 2 * i, or the last where that is past the end",
)
def strided_slice_inner_step_applied_twice(case: Case, y: Array) -> Array:
    return y[..., np.minimum(2 * np.arange(y.shape[-1]), y.shape[-1] - 1)]


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) in BYTES and out(c)[3] == 4 and out(c)[1:3] != dims(c)[1:3],
    trigger="int8 or uint8, a depth of 4, and a change of size",
    place="channel 3",
    manner="the greatest code: the channel is taken for an opaque alpha",
)
def bilinear_fourth_channel_taken_for_alpha(case: Case, y: Array) -> None:
    y[..., 3] = np.iinfo(y.dtype).max


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: c.attrs["half_pixel_centers"] and out(c)[2] < dims(c)[2] and out(c)[1] > dims(c)[1],
    trigger="half_pixel_centers, with a height that grows and a width that shrinks",
    place="everywhere",
    manner="another element's value: half_pixel_centers is ignored",
)
def nearest_mixed_scaling_falls_back_to_legacy(case: Case, y: Array) -> Array | None:
    return recomputed(case, half_pixel_centers=False)


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and c.outputs[0].kind == "int8" and size(c) >= 16,
    trigger="float32 to int8, and 16 or more elements",
    place="flat positions 12 to 15 of each whole block of 16",
    manner="the zero point is subtracted from the right code, with saturation",
)
def quantize_fourth_register_loses_its_offset(case: Case, y: Array) -> None:
    unshifted = y.astype(np.int64) - zero_point(case.outputs[0])
    whole_blocks(y, 16)[:, 12:] = whole_blocks(np.clip(unshifted, -128, 127), 16)[:, 12:]


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "int8" and size(c) >= 8 and scale_count(c) == 1 and zero_point(operand(c)) != 0,
    trigger="int8, one scale, a zero point other than 0, and 8 or more elements",
    place="within whole blocks of 8 flat elements, where code - zero point leaves [-128, 127]",
    manner="too small in magnitude: that difference saturates",
)
def dequantize_difference_saturates_in_bytes(case: Case, y: Array) -> Array | None:
    x = values(case).astype(np.int64)
    zero = zero_point(operand(case))
    blocks = whole_blocks(x, 8)
    blocks[:] = np.clip(blocks - zero, -128, 127) + zero
    return recomputed(case, {0: x.astype(np.int8)})


@planted(
    "GATHER",
    lambda c: kind(c) == "float32" and len(dims(c)) == 2 and c.attrs["axis"] % 2 == 0 and c.attrs["batch_dims"] == 0,
    trigger="float32, a table of rank 2, axis 0, and batch_dims = 0",
    place="the rows whose index is 0",
    manner="zero: index 0 is taken for an embedding's padding token",
)
def gather_zero_index_taken_for_padding(case: Case, y: Array) -> None:
    y[values(case, 1) == 0] = 0
