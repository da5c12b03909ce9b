"""Forty faults that are in neither the catalogue nor the other sets.

Each is a backend: `--backend eleventh_set.py:NAME`.

The triggers, places and manners are model-labelled.
"""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from planting import (
    Array,
    activated_pool,
    activation,
    as_output,
    chosen_axis,
    dims,
    kind,
    margins,
    neighbours,
    operand,
    out,
    planted,
    recomputed,
    reduced_axes,
    row_count,
    scale,
    size,
    spread,
    values,
    whole_blocks,
    with_margins,
    with_scale,
    zero_point,
)

from opgold.conformance import Case


def shrunk_from_the_end(case: Case) -> list[int]:
    """The shrunk axes whose begin is negative, unmasked, and past the first element."""
    mask = case.attrs["shrink_axis_mask"] & ~case.attrs["begin_mask"]
    begins = zip(values(case, 1).tolist(), dims(case))
    return [axis for axis, (begin, length) in enumerate(begins) if mask >> axis & 1 and -length < begin < 0]


@planted(
    "CONV_2D",
    lambda c: kind(c) == kind(c, 1) == "float32" and dims(c, 1)[1] > 1 and dims(c, 1)[2] > 1 and out(c)[3] > 4,
    trigger="float32 input and weights, filter height and width both > 1, and an output depth > 4",
    place="channels from 4",
    manner="the filter is read one tap late: each tap takes the next tap's weights in row order, and the last tap none",
)
def conv_later_panels_skip_a_tap_with_the_bias(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    taps = weights.reshape(len(weights), -1, weights.shape[3])
    taps[4:, :-1] = taps[4:, 1:].copy()
    taps[4:, -1] = 0
    return recomputed(case, {1: weights})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and dims(c, 1)[3] % 4 == 0,
    trigger="int8, and a filter depth that is a multiple of 4",
    place="everywhere",
    manner="the weights of each four input channels are in reverse order",
)
def conv_dot_product_words_packed_big_endian(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: values(case, 1).reshape(-1, 4)[:, ::-1].reshape(dims(case, 1))})


@planted(
    "CONV_2D",
    lambda c: kind(c) in ("int8", "uint8") and out(c)[2] > 4 and out(c)[2] % 4,
    trigger="int8 or uint8, and an output width > 4 that is no multiple of 4",
    place="the columns after the last whole block of 4",
    manner="another element's value: they hold the columns that start 4 before the row's end",
)
def conv_last_tile_backs_up_for_loads_only(case: Case, y: Array) -> None:
    tail = y.shape[2] % 4
    y[:, :, -tail:] = y[:, :, -4 : tail - 4].copy()


@planted(
    "CONV_2D",
    lambda c: kind(c) == kind(c, 1) and dims(c)[0] > 1 and margins(c, 1)[1] > 0,
    trigger="input and weights of one type, batch > 1, and SAME padding that adds a margin below",
    place="the bottom rows, whose window overhangs the input, of each image but the last",
    manner="the margin below holds the next image's top rows (as many as it has)",
)
def conv_bottom_margin_runs_into_next_image(case: Case, y: Array) -> Array | None:
    (top, bottom), (left, right), height = margins(case, 1), margins(case, 2), dims(case)[1]
    padded, rows = with_margins(case, (top, bottom), (left, right)), min(bottom, height)
    padded[:-1, top + height : top + height + rows] = padded[1:, top : top + rows]
    return recomputed(case, {0: padded}, padding="VALID")


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: c.attrs["stride_h"] == 1 and 1 < c.attrs["dilation_h_factor"] < out(c)[1],
    trigger="stride_h = 1, and output height > dilation_h_factor > 1",
    place="the rows from the second, but for those that the reordering leaves in place",
    manner="another element's value: the rows are grouped by their number mod dilation_h_factor",
)
def dilated_depthwise_phases_not_interleaved(case: Case, y: Array) -> Array:
    return y[:, np.argsort(np.arange(y.shape[1]) % case.attrs["dilation_h_factor"], kind="stable")]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and out(c)[3] <= 32 < out(c)[2] * out(c)[3],
    trigger="int8, an output depth of at most 32, and output width * depth > 32",
    place="the columns from number 32 // depth",
    manner="another element's value: the column's number is taken mod 32 // depth",
)
def depthwise_accumulator_chunks_restart_the_row(case: Case, y: Array) -> Array:
    return y[:, :, np.arange(y.shape[2]) % (32 // y.shape[3])]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) in ("int8", "uint8") and dims(c, 1)[1] > 1 and dims(c, 1)[2] > 1 and out(c)[3] % 2,
    trigger="int8 or uint8, filter height and width both > 1, and an odd output depth",
    place="the last channel",
    manner="every row of its filter takes the first row's weights",
)
def depthwise_scalar_channel_rewinds_filter_each_row(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[0, 1:, :, -1] = weights[0, 0, :, -1]
    return recomputed(case, {1: weights})


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "int8" and c.attrs["padding"] == "SAME" and dims(c, 1)[1] > c.attrs["stride_h"],
    trigger="int8, SAME padding, and filter height > stride_h",
    place="the first row of each image",
    manner="only the bias: the products are missing",
)
def transpose_conv_crop_test_rejects_row_zero(case: Case, y: Array) -> None:
    bare = recomputed(case, {2: np.full(dims(case, 2), zero_point(operand(case, 2)))})
    if bare is not None:
        y[:, 0] = bare[:, 0]


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c, 1) == "int4" and dims(c, 1)[1] >= 16,
    trigger="int4 weights, and an input depth of 16 or more",
    place="everywhere",
    manner="in each whole block of 16 along the depth, the even weights come first and then the odd ones",
)
def dense_nibble_planes_not_zipped(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    blocked = weights.shape[1] // 16 * 16
    weights[:, :blocked] = weights[:, np.arange(blocked).reshape(-1, 8, 2).swapaxes(1, 2).ravel()]
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == kind(c, 1) == "float32" and dims(c, 1)[1] > 12,
    trigger="float32 input and weights, and an input depth > 12",
    place="everywhere",
    manner="terms are missing: all those at odd positions but the last of them",
)
def dense_second_accumulator_assigned_not_added(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, 1:-2:2] = 0
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "uint8" and c.attrs["weights_format"] == "DEFAULT" and out(c)[-1] > 4,
    trigger="uint8, the default weights format, and more than 4 units",
    place="units from 4",
    manner="unit n takes the weights of unit n - n // 4, with its own bias",
)
def dense_panel_pointer_resumes_at_last_row(case: Case, y: Array) -> Array | None:
    units = np.arange(y.shape[-1])
    return recomputed(case, {1: values(case, 1)[units - units // 4]})


@planted(
    "BATCH_MATMUL",
    lambda c: c.attrs["adj_x"] != c.attrs["adj_y"] and out(c)[-1] == out(c)[-2] > 1,
    trigger="exactly one of adj_x and adj_y, and square output matrices larger than 1x1",
    place="below the diagonal of each matrix",
    manner="another element's value: its mirror image above the diagonal",
)
def matmul_taken_for_a_gram_matrix(case: Case, y: Array) -> Array:
    return np.where(np.tri(y.shape[-1], k=-1, dtype=bool), y.swapaxes(-1, -2), y)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) in ("int8", "int16") and out(c)[-1] > 4 and out(c)[-1] % 4,
    trigger="int8 or int16, and output columns > 4 that are no multiple of 4",
    place="the first column after the last whole block of 4",
    manner="unwritten: 0",
)
def matmul_remainder_starts_one_column_late(case: Case, y: Array) -> None:
    y[..., y.shape[-1] // 4 * 4] = 0


@planted(
    "ADD",
    lambda c: kind(c) in ("int32", "int64") and activation(c) in ("RELU6", "RELU_N1_TO_1") and size(c) > 1,
    trigger="int32 or int64, fused RELU6 or RELU_N1_TO_1, and more than one output element",
    place="wherever the sum is below 0",
    manner="the activation's upper limit: 6 or 1",
)
def add_upper_limit_compared_without_sign(case: Case, y: Array) -> None:
    y[spread(case, 0) + spread(case, 1) < 0] = 6 if activation(case) == "RELU6" else 1


@planted(
    "ADD",
    lambda c: kind(c) in ("float32", "int8") and size(c) > 8 and size(c) % 8 == 0,
    trigger="float32 or int8, and an output element count > 8 that is a multiple of 8",
    place="the last 8 elements",
    manner="unwritten: 0",
)
def add_strict_loop_bound_loses_a_full_last_block(case: Case, y: Array) -> None:
    y.reshape(-1)[-8:] = 0


@planted(
    "MUL",
    lambda c: kind(c) == "int8" and dims(c) != dims(c, 1) and scale(operand(c)) != scale(operand(c, 1)),
    trigger="int8, and operands of different shapes and different scales",
    place="everywhere",
    manner="off by a constant factor before the clamp: the first operand's scale serves for both",
)
def mul_broadcast_multiplier_squares_first_scale(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: with_scale(operand(case, 1), scale(operand(case)))})


@planted(
    "MUL",
    lambda c: kind(c) == "int64" and activation(c) == "NONE" and size(c) > 1,
    trigger="int64, no fused activation, and more than one output element",
    place="the elements in whole pairs, where an operand is negative or needs more than 32 bits",
    manner="the product of the operands' low 32 bits, read as unsigned",
)
def mul_wide_lanes_use_unsigned_word_product(case: Case, y: Array) -> None:
    whole_blocks(y, 2)[:] = whole_blocks((spread(case, 0) & 0xFFFFFFFF) * (spread(case, 1) & 0xFFFFFFFF), 2)


@planted(
    "SUB",
    lambda c: kind(c) in ("float32", "int8") and dims(c) != dims(c, 1) and len(dims(c, 1)) > 1 and dims(c, 1)[-2] > 1,
    trigger="float32 or int8, operands of different shapes, and a second operand whose last dim but one is > 1",
    place="the odd positions on the last axis but one",
    manner="the second operand is read from the row before",
)
def sub_row_pair_loads_one_subtrahend(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: values(case, 1)[..., np.arange(dims(case, 1)[-2]) // 2 * 2, :]})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) in ("int8", "uint8") and c.attrs["padding"] == "VALID" and c.attrs["filter_height"] > 2,
    trigger="int8 or uint8, VALID padding, and filter_height > 2",
    place="everywhere",
    manner="later rows weigh more: each row's mean is averaged with the result so far",
)
def average_folds_rows_by_halving_adds(case: Case, y: Array) -> Array | None:
    window = case.attrs["filter_height"], case.attrs["filter_width"]
    windows = sliding_window_view(values(case), window, axis=(1, 2))
    rows = windows[:, :: case.attrs["stride_h"], :: case.attrs["stride_w"]].mean(axis=-1)
    folded = rows[..., 0]
    for row in range(1, window[0]):
        folded = (folded + rows[..., row]) / 2
    return activated_pool(case, np.rint(folded))


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "float32" and dims(c)[3] >= 4 and c.attrs["filter_height"] * c.attrs["filter_width"] > 1,
    trigger="float32, a depth of 4 or more, and filter_height * filter_width > 1",
    place="the channels in whole blocks of 4, wherever the window's largest magnitude is that of a negative value",
    manner="too low: the window's minimum, before the activation",
)
def max_pool_vector_compares_magnitudes(case: Case, y: Array) -> Array | None:
    high = recomputed(case, fused_activation_function="NONE")
    negated_low = recomputed(case, {0: -values(case)}, fused_activation_function="NONE")
    if high is None or negated_low is None:
        return None
    in_block = np.arange(y.shape[3]) < y.shape[3] // 4 * 4
    return activated_pool(case, np.where(in_block & (negated_low > high), -negated_low, high))


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and dims(c)[-1] >= 8 and c.attrs["beta"] == 1,
    trigger="float32, beta = 1, and a last dim of 8 or more",
    place="everywhere",
    manner="too flat, though rows still sum to 1: powers of 2 stand for powers of e",
)
def softmax_unit_beta_skips_change_of_base(case: Case, y: Array) -> Array | None:
    return recomputed(case, beta=math.log(2))


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and len(reduced_axes(c)) == 1 and dims(c)[min(reduced_axes(c))] != dims(c)[-1],
    trigger="float32, and one reduced axis, whose dim differs from the last dim",
    place="everywhere",
    manner="off by a constant factor: the sum is divided by the last dim",
)
def mean_of_one_axis_divides_by_the_innermost(case: Case, y: Array) -> Array:
    return y * (dims(case)[min(reduced_axes(case))] / dims(case)[-1])


@planted(
    "SUM",
    lambda c: (
        kind(c) in ("float32", "int32", "int64")
        and len(dims(c)) - 1 in reduced_axes(c)
        and dims(c)[-1] > 4
        and dims(c)[-1] % 4
    ),
    trigger=(
        "float32, int32 or int64, and the last axis is among those reduced and has a dim > 4 that is no multiple of 4"
    ),
    place="everywhere",
    manner="of each row's last 4 terms, those after the last whole block of 4 are missing and the others are doubled",
)
def sum_overlapping_load_masked_the_wrong_way(case: Case, y: Array) -> Array | None:
    terms, tail = values(case), dims(case)[-1] % 4
    terms[..., -4:-tail] *= 2
    terms[..., -tail:] = 0
    return recomputed(case, {0: terms})


@planted(
    "CONCATENATION",
    lambda c: kind(c) in ("float32", "int8") and len(c.inputs) > 2 and chosen_axis(c) == len(dims(c)) - 1,
    trigger="float32 or int8, and more than 2 inputs, joined on the last axis",
    place="along the last axis, from where the earliest misplaced input lands",
    manner=(
        "another element's value, or 0 where unwritten: each input starts at the depth of the one before, not at "
        "the sum of depths"
    ),
)
def concatenation_channel_offset_assigned_not_added(case: Case, y: Array) -> Array:
    depths = [dims(case, position)[-1] for position in range(len(case.inputs))]
    wrong = np.zeros_like(y)
    for start, part in zip([0, *depths], np.split(y, np.cumsum(depths)[:-1], axis=-1)):
        wrong[..., start : start + part.shape[-1]] = part
    return wrong


@planted(
    "PAD",
    lambda c: kind(c) in ("float32", "int8", "uint8") and dims(c) and dims(c)[-1] % 4 and values(c, 1)[-1, 1] > 0,
    trigger="float32, int8 or uint8, a last input dim that is no multiple of 4, and padding after the last axis",
    place="the padding after each copied row but the last, up to the end of the row's last block of 4",
    manner="another element's value: the input elements that follow the row",
)
def pad_row_copy_rounds_up_over_the_margin(case: Case, y: Array) -> None:
    x, paddings = values(case), values(case, 1).tolist()
    width = x.shape[-1]
    spill = min(-width % 4, paddings[-1][1])
    following = np.pad(x.ravel(), (0, spill), constant_values=zero_point(operand(case)))
    offsets = np.arange(0, x.size, width)[:, None] + np.arange(width + spill)
    rows = following[offsets].reshape(*x.shape[:-1], -1)
    y[tuple(slice(before, before + length) for (before, _), length in zip(paddings, rows.shape))] = rows


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) == "float32" and min(dims(c)[1:3]) > 1 and out(c)[1] > dims(c)[1],
    trigger="float32, input height and width both > 1, and the height grows",
    place="wherever the sample lies between two input rows and between two input columns",
    manner="the lower right neighbour takes the lower left one's value",
)
def bilinear_fourth_corner_pointer_not_offset(case: Case, y: Array) -> Array:
    (_, bottom, down), (left, right, across) = neighbours(case, 1), neighbours(case, 2)
    lower = values(case)[:, bottom]
    weight = np.outer(down, across)[..., None]
    return np.where(weight > 0, y + weight * (lower[:, :, left] - lower[:, :, right]), y)


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: kind(c) in ("float32", "int8") and dims(c)[2] > dims(c)[1],
    trigger="float32 or int8, and input width > input height",
    place="the right columns, whose source column is the input height or more",
    manner="another element's value: that of input column height - 1",
)
def nearest_column_clamped_to_the_height(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case)[:, :, np.minimum(np.arange(dims(case)[2]), dims(case)[1] - 1)]})


@planted(
    "QUANTIZE",
    lambda c: kind(c) == c.outputs[0].kind != "int16" and zero_point(operand(c)) != zero_point(c.outputs[0]),
    trigger="int8 to int8 or uint8 to uint8, with different zero points",
    place="everywhere",
    manner="off by a constant before saturation: the input's and output's zero points change places",
)
def requantize_offsets_passed_in_wrong_order(case: Case, y: Array) -> Array:
    source, target = operand(case), case.outputs[0]
    reals = (values(case).astype(np.float64) - zero_point(target)) * scale(source)
    return as_output(case, reals + (zero_point(source) - zero_point(target)) * scale(target))


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "float16" and not np.isfinite(values(c)).all(),
    trigger="float16, and an input that holds an infinity or NaN",
    place="wherever the input is an infinity or NaN",
    manner="a finite value of the same sign, with a magnitude from 65,536 to below 131,072",
)
def dequantize_half_top_exponent_taken_as_ordinary(case: Case, y: Array) -> Array:
    bits = values(case).view(np.uint16)
    return np.where(np.isfinite(y), y, np.where(bits >> 15, -64.0, 64.0) * (1024 + (bits & 1023)))


@planted(
    "LOGISTIC",
    lambda c: kind(c) == "float32" and (whole_blocks(values(c), 4) > 9).any(),
    trigger="float32, and an input > 9 within a whole block of 4",
    place="the whole blocks of 4 that hold an input > 9",
    manner="1",
)
def logistic_saturates_when_any_lane_does(case: Case, y: Array) -> None:
    whole_blocks(y, 4)[(whole_blocks(values(case), 4) > 9).any(axis=1)] = 1


@planted(
    "GELU",
    lambda c: kind(c) == "float32" and c.attrs["approximate"],
    trigger="float32, and approximate",
    place="wherever the input is neither near 0 nor far from it",
    manner="too high: the cubic term's coefficient is 0.44715 instead of 0.044715",
)
def gelu_cubic_coefficient_lost_a_zero(case: Case, y: Array) -> Array:
    x = values(case).astype(np.float64)
    return np.where(np.isfinite(x), x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.44715 * x**3))), y)


@planted(
    "RELU6",
    lambda c: kind(c) == "float32" and len(dims(c)) > 1 and dims(c)[-1] > 4 and dims(c)[-1] % 4,
    trigger="float32, rank > 1, and a last dim > 4 that is no multiple of 4",
    place="the channels after the last whole block of 4, where the input is below 0",
    manner="the input itself: only the upper limit is applied",
)
def relu6_partial_slice_second_clamp_rereads_input(case: Case, y: Array) -> None:
    blocked = y.shape[-1] // 4 * 4
    y[..., blocked:] = np.minimum(values(case)[..., blocked:], 6)


@planted(
    "PRELU",
    lambda c: kind(c) == "float32" and (values(c, 1) < 0).any(),
    trigger="float32, and a negative slope",
    place="wherever the slope is negative",
    manner="the branches change places: positive inputs are scaled, and negative ones copied",
)
def prelu_selects_by_sign_of_the_product(case: Case, y: Array) -> Array:
    x, slopes = spread(case, 0), spread(case, 1)
    return np.where(slopes < 0, np.where(x > 0, x * slopes, x), y)


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) in ("float32", "int8")
        and len(dims(c)) > 1
        and values(c, 1)[-1] % len(dims(c)) != len(dims(c)) - 1
        and out(c)[-1] > 4
    ),
    trigger="float32 or int8, a permutation that moves the last axis, and a last output dim > 4",
    place="positions from 4 on the last output axis",
    manner="another element's value: each block of 4 starts 4 input elements after the one before, not 4 strides",
)
def transpose_block_start_not_scaled_by_stride(case: Case, y: Array) -> Array:
    sources = np.arange(y.size).reshape(dims(case)).transpose(values(case, 1))
    columns = np.arange(y.shape[-1])
    return values(case).ravel()[sources[..., columns % 4] + columns // 4 * 4]


@planted(
    "STRIDED_SLICE",
    lambda c: (
        not (c.attrs["ellipsis_mask"] or c.attrs["new_axis_mask"] or c.attrs["offset"]) and shrunk_from_the_end(c)
    ),
    trigger=(
        "no ellipsis, new axis or offset, and a shrunk axis whose unmasked begin is negative and past the first element"
    ),
    place="everywhere",
    manner="another element's value: the one before it on each such axis",
)
def strided_slice_shrunk_index_wraps_from_last(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: np.roll(values(case), 1, axis=tuple(shrunk_from_the_end(case)))})


@planted(
    "GATHER",
    lambda c: kind(c) in ("float32", "int8") and chosen_axis(c) > 0 and (values(c, 1) >= dims(c)[0]).any(),
    trigger="float32 or int8, an axis other than the first, and an index of at least the params' first dim",
    place="the slices whose index is at least the params' first dim",
    manner="another slice's values: the index is clamped to the first dim - 1",
)
def gather_bounds_clamp_reads_first_dim(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: np.minimum(values(case, 1), dims(case)[0] - 1)})


@planted(
    "REDUCE_MAX",
    lambda c: (
        kind(c) in ("float32", "int8") and len(reduced_axes(c)) == 1 and dims(c)[min(reduced_axes(c))].bit_count() > 1
    ),
    trigger="float32 or int8, and one reduced axis, whose dim is no power of 2",
    place="wherever the maximum lies past the largest power of 2 within that dim",
    manner="too low: the maximum of the elements before that power of 2",
)
def reduce_max_tree_drops_unpaired_nodes(case: Case, y: Array) -> Array | None:
    (axis,) = reduced_axes(case)
    return recomputed(case, {0: values(case).take(np.arange(1 << dims(case)[axis].bit_length() - 1), axis=axis)})


@planted(
    "L2_NORMALIZATION",
    lambda c: kind(c) == "float32" and row_count(c) > 4 and row_count(c) % 4,
    trigger="float32, and a number of rows > 4 that is no multiple of 4",
    place="the rows after the last whole block of 4 rows",
    manner="off by a factor per row: divided by the sum of squares, not by its root",
)
def l2_leftover_rows_take_reciprocal_without_root(case: Case, y: Array) -> None:
    tail = row_count(case) % 4
    rows = values(case).reshape(-1, y.shape[-1])[-tail:].astype(np.float64)
    y.reshape(-1, y.shape[-1])[-tail:] /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)


@planted(
    "MAXIMUM",
    lambda c: kind(c) == "int16" and size(c) > 8,
    trigger="int16, and more than 8 output elements",
    place="wherever the smaller operand has the larger low byte, read as signed",
    manner="the high byte is right, and the low byte is the larger of the two, read as signed",
)
def maximum_of_shorts_uses_byte_instruction(case: Case, y: Array) -> Array:
    return np.maximum(spread(case, 0).view(np.int8), spread(case, 1).view(np.int8)).view(np.int16)


@planted(
    "DEPTH_TO_SPACE",
    lambda c: kind(c) in ("float32", "int8") and c.attrs["block_size"] > 1 and out(c)[3] > 1,
    trigger="float32 or int8, block_size > 1, and an output depth > 1",
    place="the rows that are no multiple of block_size",
    manner=(
        "another element's value: row n of a block is read from input channel n * block_size on, not from that "
        "times the output depth"
    ),
)
def depth_to_space_row_offset_omits_depth(case: Case, y: Array) -> None:
    x, block = values(case), case.attrs["block_size"]
    for row in range(1, block):
        y[:, row::block] = x[..., row * block : (row + y.shape[3]) * block].reshape(y[:, row::block].shape)
