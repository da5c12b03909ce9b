"""Forty faults that are in neither the catalogue nor the other sets. Each is a backend: `--backend tenth_set.py:NAME`.

The triggers, places and manners are model-labelled.
"""

import math

import numpy as np
from planting import (
    Array,
    activated_pool,
    activation,
    as_output,
    chosen_axis,
    dims,
    has_bias,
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
    summed_depth,
    values,
    whole_blocks,
    with_margins,
    with_scale,
    with_zero_point,
    zero_point,
)

from opgold.conformance import Case


def pool_left_margin(case: Case) -> int:
    return int(max((out(case)[2] - 1) * case.attrs["stride_w"] + case.attrs["filter_width"] - dims(case)[2], 0) // 2)


def long_reduced_axes(case: Case) -> list[int]:
    return sorted(axis for axis in reduced_axes(case) if dims(case)[axis] > 1)


def searched_axis(case: Case) -> int:
    return int(values(case, 1).flat[0])


def channel_run(case: Case) -> int:
    """How many consecutive elements share a channel's scale."""
    quant = operand(case).quant
    assert quant
    return math.prod(dims(case)[quant.axis + 1 :])


def repeats_a_code(case: Case) -> bool:
    rows = np.sort(values(case), axis=-1)
    return bool((rows[..., 1:] == rows[..., :-1]).any())


@planted(
    "CONV_2D",
    lambda c: has_bias(c) and dims(c)[3] > dims(c, 1)[3],
    trigger="with a bias, and more than one group (input depth > filter depth)",
    place="the channels of every group but the first",
    manner="off by a constant per channel before the activation: they take the first group's biases",
)
def conv_groups_share_their_bias(case: Case, y: Array) -> Array | None:
    bias, groups = values(case, 2), dims(case)[3] // dims(case, 1)[3]
    return recomputed(case, {2: np.tile(bias[: len(bias) // groups], groups)})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and c.attrs["stride_w"] > 1 and zero_point(operand(c)) > 0,
    trigger="uint8, stride_w > 1, and an input zero point > 0",
    place="wherever the window covers an input below the zero point",
    manner="terms are missing: those of the negative inputs",
)
def conv_patch_copy_subtracts_offset_with_saturation(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: np.maximum(values(case), zero_point(operand(case)))})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and has_bias(c) and kind(c, 2) == "int64" and out(c)[3] > 1,
    trigger="int16, an int64 bias, and an output depth > 1",
    place="channels from 1",
    manner="off by a constant per channel before the activation: channel n takes the nth 32-bit word of the bias",
)
def conv_walks_wide_bias_in_words(case: Case, y: Array) -> Array | None:
    bias = values(case, 2)
    bias[1:] = bias.view(np.int32)[1 : len(bias)].copy()
    return recomputed(case, {2: bias})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and c.attrs["dilation_h_factor"] == 1 and margins(c, 1)[0] > 0,
    trigger="float32 input, dilation_h_factor = 1, and SAME padding that adds a margin above",
    place="the top rows, whose window starts above the input",
    manner="the input rows that remain meet the filter's first rows instead of its later ones",
)
def conv_clipped_window_keeps_first_filter_row(case: Case, y: Array) -> None:
    weights = values(case, 1)
    for row, skipped in zip(range(y.shape[1]), range(margins(case, 1)[0], 0, -case.attrs["stride_h"])):
        if (wrong := recomputed(case, {1: np.roll(weights, skipped, axis=1)})) is not None:
            y[:, row] = wrong[:, row]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == kind(c, 1) == "float32" and dims(c, 1)[2] > 1 and dims(c, 1)[2] % 2,
    trigger="float32 input and weights, and an odd filter width > 1",
    place="everywhere",
    manner="terms are doubled: those of the filter's middle column",
)
def depthwise_paired_taps_count_the_middle_twice(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, :, weights.shape[2] // 2] *= 2
    return recomputed(case, {1: weights})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) in ("int8", "int16") and margins(c, 1)[0] < margins(c, 2)[0],
    trigger="int8 or int16, and SAME padding whose left margin is larger than its top margin",
    place="everywhere",
    manner="the windows are shifted right: the left margin is the size of the top margin",
)
def depthwise_has_one_margin_for_both_axes(case: Case, y: Array) -> Array | None:
    rows = margins(case, 1)
    padded = with_margins(case, rows, (rows[0], sum(margins(case, 2)) - rows[0]))
    return recomputed(case, {0: padded}, padding="VALID")


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "uint8" and out(c)[1] > 1 and out(c)[2] < dims(c)[2],
    trigger="uint8, output height > 1, and an output narrower than the input",
    place="each image's rows from the second",
    manner=(
        "another element's value, or 0 in the gaps: rows are stored an input width apart, and cut at the image's end"
    ),
)
def depthwise_stores_rows_at_the_input_pitch(case: Case, y: Array) -> Array:
    wide = np.pad(y, [(0, 0), (0, 0), (0, dims(case)[2] - y.shape[2]), (0, 0)])
    return wide.reshape(len(y), -1)[:, : y[0].size].reshape(y.shape)


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "float32" and dims(c, 2)[1] > 1 and dims(c, 2)[2] > 1,
    trigger="float32 input, and input height and width both > 1",
    place="everywhere but where only pixels that keep their place contribute, such as the first and last",
    manner="the input's pixels are scattered as if they were stored column by column",
)
def transpose_conv_splits_pixel_number_by_height(case: Case, y: Array) -> Array | None:
    batch, height, width, depth = dims(case, 2)
    return recomputed(case, {2: values(case, 2).reshape(batch, width, height, depth).swapaxes(1, 2)})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and kind(c, 1) != "float32" and dims(c, 1)[1] > 4,
    trigger="float32 input with weights of another type (hybrid), and an input depth > 4",
    place="the rows whose largest input magnitude is not among their first 4",
    manner="each input row is clipped to the largest magnitude of its first 4 elements",
)
def hybrid_dense_range_from_first_register(case: Case, y: Array) -> Array | None:
    rows = values(case).reshape(-1, dims(case, 1)[1])
    limit = np.abs(rows[:, :4]).max(axis=1, keepdims=True)
    return recomputed(case, {0: np.clip(rows, -limit, limit).reshape(dims(case))})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) in ("float32", "int8") and len(dims(c)) == 3 and min(dims(c)[:2]) > 1,
    trigger="float32 or int8 input of rank 3, whose first two dims are both > 1",
    place="everywhere but the rows that keep their place, such as the first and last",
    manner="the input is read with its first two axes exchanged",
)
def dense_takes_sequences_as_time_major(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case).swapaxes(0, 1).reshape(dims(case))})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and has_bias(c) and row_count(c) > 1 and (values(c, 2) < 0).any(),
    trigger="int8, more than one row (batch), and a bias with a negative element",
    place="the units whose bias is negative",
    manner="too high by a constant per unit before the activation: the bias is taken as 0",
)
def dense_bias_passes_through_unsigned_saturation(case: Case, y: Array) -> Array | None:
    return recomputed(case, {2: np.maximum(values(case, 2), 0)})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and math.prod(dims(c)[:-2]) > 1 and out(c)[-1] < summed_depth(c),
    trigger="a float32 first operand of several matrices, and output columns < the summed depth",
    place="every matrix but those made from the first operand's first",
    manner="the first operand's matrices are read an output matrix's size apart",
)
def matmul_steps_first_operand_by_output_size(case: Case, y: Array) -> Array | None:
    starts = np.arange(math.prod(dims(case)[:-2])) * math.prod(y.shape[-2:])
    offsets = starts[:, None] + np.arange(math.prod(dims(case)[-2:]))
    return recomputed(case, {0: values(case).ravel()[offsets].reshape(dims(case))})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and summed_depth(c) > 8,
    trigger="int8, and a summed depth > 8",
    place="everywhere",
    manner="the terms from number 8 take the second operand's value from 8 terms earlier",
)
def matmul_preloaded_register_lags_a_step(case: Case, y: Array) -> Array | None:
    terms = np.arange(summed_depth(case))
    terms[8:] -= 8
    return recomputed(case, {1: values(case, 1).take(terms, axis=-1 if case.attrs["adj_y"] else -2)})


@planted(
    "ADD",
    lambda c: (
        kind(c) in ("int8", "uint8")
        and operand(c, 1).constant
        and zero_point(operand(c, 1)) != zero_point(c.outputs[0])
    ),
    trigger="int8 or uint8, and a constant second operand whose zero point differs from the output's",
    place="everywhere",
    manner="off by a constant before the clamp: the second operand takes the output's zero point",
)
def add_prepares_constant_with_output_offset(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: with_zero_point(operand(case, 1), zero_point(case.outputs[0]))})


@planted(
    "ADD",
    lambda c: (
        kind(c) in ("float32", "float16")
        and dims(c) != dims(c, 1)
        and dims(c, 1)
        and dims(c, 1)[-1] > 4
        and dims(c, 1)[-1] % 4
    ),
    trigger=(
        "float32 or float16, operands of different shapes, and a second operand whose last dim is > 4 and no "
        "multiple of 4"
    ),
    place="the elements of each row after its last whole block of 4",
    manner="the second operand is read from the start of its row",
)
def add_row_tail_indexes_addend_from_zero(case: Case, y: Array) -> Array | None:
    addend = values(case, 1)
    tail = addend.shape[-1] % 4
    addend[..., -tail:] = addend[..., :tail]
    return recomputed(case, {1: addend})


@planted(
    "MUL",
    lambda c: kind(c) == "uint8" and size(c) >= 16 and zero_point(operand(c)) > 0,
    trigger="uint8, 16 output elements or more, and a first zero point > 0",
    place="wherever the first operand is below its zero point",
    manner="the product has the opposite sign before the clamp",
)
def mul_removes_offset_by_absolute_difference(case: Case, y: Array) -> Array | None:
    # Mirroring the second operand about its zero point negates the product.
    mirrored = with_zero_point(operand(case, 1), 255 - zero_point(operand(case, 1))).holding(255 - values(case, 1))
    negated = recomputed(case, {1: mirrored})
    return None if negated is None else np.where(spread(case, 0) < zero_point(operand(case)), negated, y)


@planted(
    "MUL",
    lambda c: kind(c) == "float32" and activation(c) == "NONE" and size(c) > 8 and size(c) % 8,
    trigger="float32, no fused activation, and an output element count > 8 that is no multiple of 8",
    place="the elements after the last whole block of 8",
    manner="the first operand is added to the product",
)
def mul_tail_accumulates_into_its_source(case: Case, y: Array) -> None:
    tail = y.size % 8
    y.reshape(-1)[-tail:] += spread(case, 0).ravel()[-tail:]


@planted(
    "SUB",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and (values(c, 1) == -128).any(),
    trigger="int8, equal shapes, and a second operand that holds the code -128",
    place="wherever the second operand is -128",
    manner="too low: that code is taken as 127",
)
def sub_negates_lowest_code_onto_itself(case: Case, y: Array) -> Array | None:
    codes = values(case, 1)
    return recomputed(case, {1: np.where(codes == -128, 127, codes)})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: (
        kind(c) == "float32"
        and c.attrs["padding"] == "VALID"
        and c.attrs["filter_height"] > 1
        and c.attrs["filter_width"] < dims(c)[2]
    ),
    trigger="float32, VALID padding, filter_height > 1, and filter_width < the input width",
    place="everywhere",
    manner="the window is one run of filter_height * filter_width consecutive pixels from its corner",
)
def average_window_pointer_never_jumps_a_row(case: Case, y: Array) -> Array | None:
    batch, _, width, depth = dims(case)
    tops = np.arange(y.shape[1]) * case.attrs["stride_h"] * width
    corners = tops[:, None] + np.arange(y.shape[2]) * case.attrs["stride_w"]
    runs = corners[..., None] + np.arange(case.attrs["filter_height"] * case.attrs["filter_width"])
    return activated_pool(case, values(case).reshape(batch, -1, depth)[:, runs].mean(axis=3))


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) in ("int8", "uint8") and pool_left_margin(c) > 0,
    trigger="int8 or uint8, and SAME padding that adds a margin on the left",
    place="the first columns, whose window starts left of the input",
    manner="too high: the window is moved inside the input at its full width instead of being clipped",
)
def max_pool_window_end_follows_clamped_start(case: Case, y: Array) -> None:
    widest = values(case)[:, :, : case.attrs["filter_width"]].max(axis=2, keepdims=True)
    if (column := recomputed(case, {0: widest}, filter_width=1, stride_w=1)) is not None:
        y[:, :, : math.ceil(pool_left_margin(case) / case.attrs["stride_w"])] = column


@planted(
    "SOFTMAX",
    lambda c: kind(c) in ("int8", "uint8") and dims(c)[-1] > 8 and repeats_a_code(c),
    trigger="int8 or uint8, a last dim > 8, and a row that holds some code twice",
    place="the rows that hold some code twice",
    manner="too high by a factor per row: the sum counts each distinct code once",
)
def softmax_histogram_marks_instead_of_counting(case: Case, y: Array) -> None:
    step = scale(operand(case)) * case.attrs["beta"]
    for codes, row in zip(values(case).reshape(-1, y.shape[-1]), y.reshape(-1, y.shape[-1])):
        distinct = np.unique(codes, return_index=True)[1]
        if len(distinct) < len(codes):
            logits = codes.astype(np.float64) * step
            powers = np.exp(logits - logits.max())
            row[:] = as_output(case, powers / powers[distinct].sum())


@planted(
    "MEAN",
    lambda c: (
        kind(c) in ("int8", "uint8") and len(long_reduced_axes(c)) > 1 and scale(operand(c)) != scale(c.outputs[0])
    ),
    trigger="int8 or uint8, at least two reduced axes that are longer than 1, and different input and output scales",
    place="everywhere",
    manner="off by a constant factor before saturation: the ratio of the scales is applied twice",
)
def mean_rescales_in_both_passes(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: with_scale(operand(case), scale(operand(case)) ** 2 / scale(case.outputs[0]))})


@planted(
    "SUM",
    lambda c: kind(c) in ("float32", "int32") and len(long_reduced_axes(c)) > 1,
    trigger="float32 or int32, and at least two reduced axes that are longer than 1",
    place="everywhere",
    manner="terms are missing: of the outermost such axis only the last slice is summed",
)
def sum_cleared_inside_its_outer_loop(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case).take([-1], axis=long_reduced_axes(case)[0])})


@planted(
    "CONCATENATION",
    lambda c: kind(c) in ("int16", "float16") and len(c.inputs) > 1 and chosen_axis(c) == 0,
    trigger="int16 or float16, and several inputs joined on axis 0",
    place="the second half, rounded up, of each input's elements",
    manner="unwritten: 0",
)
def concatenation_bulk_copy_counts_elements_as_bytes(case: Case, y: Array) -> None:
    start = 0
    for position in range(len(case.inputs)):
        count = operand(case, position).size
        y.reshape(-1)[start + count // 2 : start + count] = 0
        start += count


@planted(
    "PAD",
    lambda c: (
        kind(c) in ("float32", "int8", "uint8")
        and len(dims(c)) > 1
        and values(c, 1)[-2, 0] > 0
        and out(c)[-1] > dims(c)[-1]
    ),
    trigger="float32, int8 or uint8, padding before the last axis but one, and any padding of the last axis",
    place="the copied elements and the padding just before them",
    manner="each matrix is shifted earlier in flat order, by the rows above * the last axis's total padding",
)
def pad_top_margin_measured_in_input_rows(case: Case, y: Array) -> Array:
    shortfall = int(values(case, 1)[-2, 0]) * (y.shape[-1] - dims(case)[-1])
    return np.roll(y.reshape(-1, y.shape[-2] * y.shape[-1]), -shortfall, axis=1).reshape(y.shape)


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) in ("int8", "uint8") and 1 < dims(c)[2] < out(c)[2],
    trigger="int8 or uint8, an input width > 1, and the width grows",
    place="the odd columns",
    manner="their own neighbours are blended with the horizontal weight of the column before",
)
def bilinear_column_pair_shares_one_weight(case: Case, y: Array) -> None:
    (top, bottom, down), (left, right, across) = neighbours(case, 1), neighbours(case, 2)
    x = values(case).astype(np.float64)
    rows = x[:, top] + down[:, None, None] * (x[:, bottom] - x[:, top])
    blended = rows[:, :, left] + np.roll(across, 1)[:, None] * (rows[:, :, right] - rows[:, :, left])
    y[:, :, 1::2] = np.rint(blended[:, :, 1::2])


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: not c.attrs["half_pixel_centers"] and 1 < out(c)[2] < dims(c)[2],
    trigger="no half_pixel_centers, and the width shrinks to more than 1",
    place="the columns whose source column is past their own number",
    manner="another element's value: output column n reads input column n",
)
def nearest_error_term_steps_at_most_once(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case)[:, :, : y.shape[2]]})


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and c.outputs[0].kind == "int16" and size(c) % 8,
    trigger="float32 to int16, and an element count that is no multiple of 8",
    place="the elements after the last whole block of 8, where the code is outside [-128, 127]",
    manner="clamped to [-128, 127]",
)
def quantize_wide_tail_keeps_byte_limits(case: Case, y: Array) -> None:
    tail = y.reshape(-1)[y.size // 8 * 8 :]
    tail[:] = np.clip(tail, -128, 127)


@planted(
    "DEQUANTIZE",
    lambda c: operand(c).encoding == "per_channel" and channel_run(c) > 1,
    trigger="a scale per channel, and a dim > 1 after the quantized axis",
    place="the first element of each run that shares a channel, but for element 0",
    manner="off by a factor: it takes the scale of the run before",
)
def dequantize_scale_reloaded_after_first_use(case: Case, y: Array) -> None:
    quant, run = operand(case).quant, channel_run(case)
    assert quant
    scales = np.resize(quant.scales, y.size // run)
    y.reshape(-1)[run::run] *= scales[:-1] / scales[1:]


@planted(
    "TANH",
    lambda c: kind(c) == "float32" and size(c) >= 16,
    trigger="float32, and 16 elements or more",
    place="the elements in whole blocks of 16",
    manner="too near 0: tanh(x / 2)",
)
def tanh_from_logistic_forgets_to_double(case: Case, y: Array) -> None:
    whole_blocks(y, 16)[:] = np.tanh(whole_blocks(values(case), 16) / 2)


@planted(
    "HARD_SWISH",
    lambda c: kind(c) == "float32" and len(dims(c)) > 2,
    trigger="float32, and rank > 2",
    place="wherever the input is above -3",
    manner="the gate, relu6(x + 3) / 6, times itself instead of times x",
)
def hard_swish_in_place_gate_overwrites_input(case: Case, y: Array) -> Array:
    return (np.clip(values(case) + 3, 0, 6) / 6) ** 2


@planted(
    "RELU",
    lambda c: kind(c) == "int16" and scale(operand(c)) > scale(c.outputs[0]),
    trigger="int16, and an input scale > the output scale",
    place="wherever the input times 2 ** n overflows 16 bits, for the least n with 2 ** n > the ratio of the scales",
    manner="the input loses its top n bits, and takes the sign of the next",
)
def relu_left_shift_overflows_its_lane(case: Case, y: Array) -> Array | None:
    shift = math.frexp(scale(operand(case)) / scale(case.outputs[0]))[1]
    return recomputed(case, {0: (values(case).astype(np.int64) << shift).astype(np.int16) >> shift})


@planted(
    "LEAKY_RELU",
    lambda c: kind(c) == "float32" and 0 < c.attrs["alpha"] < 1,
    trigger="float32, and 0 < alpha < 1",
    place="wherever the input is above 0",
    manner="too high by a constant factor: (1 + alpha) * x",
)
def leaky_relu_adds_slope_term_on_both_sides(case: Case, y: Array) -> Array:
    return np.where(y > 0, y * (1 + case.attrs["alpha"]), y)


@planted(
    "TRANSPOSE",
    lambda c: kind(c) in ("float32", "int8") and len(dims(c)) > 3 and min(out(c)[1:3]) > 1,
    trigger="float32 or int8, rank > 3, and output dims 1 and 2 both > 1",
    place="everywhere but the positions on axes 1 and 2 that keep their place, such as the first and last",
    manner=(
        "another element's value: axes 1 and 2 are walked in the opposite nesting while the output is written in order"
    ),
)
def transpose_middle_loops_interchanged(case: Case, y: Array) -> Array:
    return y.swapaxes(1, 2).reshape(y.shape)


@planted(
    "SLICE",
    lambda c: kind(c) != "string" and len(dims(c)) > 2 and values(c, 1)[1] > 0 and out(c)[0] > 1,
    trigger="any type but string, rank > 2, a begin > 0 on axis 1, and a first output dim > 1",
    place="positions from 1 on axis 0",
    manner="another element's value: axis 1 is read from 0 instead of from its begin",
)
def slice_counter_carries_to_zero_not_to_begin(case: Case, y: Array) -> None:
    begins = values(case, 1).tolist()
    begins[1] = 0
    y[1:] = values(case)[tuple(slice(begin, begin + length) for begin, length in zip(begins, y.shape))][1:]


@planted(
    "GATHER",
    lambda c: (
        kind(c) in ("float32", "int8") and not c.attrs["batch_dims"] and chosen_axis(c) == 0 and operand(c, 1).size > 4
    ),
    trigger="float32 or int8, axis = 0, no batch_dims, and more than 4 indices",
    place="the slices whose index is out of place in ascending order",
    manner="another slice's values: the slices come in the order of ascending index",
)
def gather_sorts_for_locality_and_never_unsorts(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: np.sort(values(case, 1), axis=None).reshape(dims(case, 1))})


@planted(
    "ARG_MAX",
    lambda c: kind(c) == "float32" and dims(c)[searched_axis(c)] > 2 and size(c) > 1,
    trigger="float32, an axis longer than 2, and more than one output element",
    place="wherever the values rise again after the maximum",
    manner="too high: the last position whose value exceeds the one before it, or 0 if none does",
)
def arg_max_best_value_updated_unconditionally(case: Case, y: Array) -> Array:
    rows = np.moveaxis(values(case), searched_axis(case), -1)
    return ((rows[..., 1:] > rows[..., :-1]) * np.arange(1, rows.shape[-1])).max(axis=-1).reshape(y.shape)


@planted(
    "LOG_SOFTMAX",
    lambda c: kind(c) == "float32" and dims(c)[-1] > 1 and row_count(c) >= 4,
    trigger="float32, a last dim > 1, and 4 rows or more",
    place="the rows in whole blocks of 4 rows",
    manner="too low by a constant per row: the logarithm of the sum is to base 2",
)
def log_softmax_vector_log_left_in_base_two(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])[: row_count(case) // 4 * 4]
    # A row's largest output is minus the natural logarithm of its sum.
    rows += rows.max(axis=1, keepdims=True) * (1 / math.log(2) - 1)


@planted(
    "SQUARED_DIFFERENCE",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and size(c) > 8,
    trigger="int8, equal shapes, and more than 8 elements",
    place="wherever the first operand's real value is below the second's",
    manner="the output's zero point",
)
def squared_difference_subtracts_with_unsigned_saturation(case: Case, y: Array) -> None:
    first, second = operand(case), operand(case, 1)
    reals = [(tensor.view().astype(np.float64) - zero_point(tensor)) * scale(tensor) for tensor in (first, second)]
    y[reals[0] < reals[1]] = zero_point(case.outputs[0])


@planted(
    "MIRROR_PAD",
    lambda c: kind(c) in ("float32", "int8") and len(dims(c)) > 1 and values(c, 1)[-2, 0] > 0 and out(c)[-1] > 1,
    trigger="float32 or int8, padding before the last axis but one, and a last output dim > 1",
    place="the padding before the last axis but one",
    manner="another element's value: the last axis is reversed too",
)
def mirror_pad_reverses_elements_not_pixels(case: Case, y: Array) -> None:
    margin = int(values(case, 1)[-2, 0])
    y[..., :margin, :] = y[..., :margin, ::-1].copy()
