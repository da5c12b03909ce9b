"""Forty faults that are in neither the catalogue nor the other sets.

Each is a backend: `--backend twelfth_set.py:NAME`.

The triggers, places and manners are model-labelled.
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
    row_count,
    shifted,
    size,
    summed_depth,
    values,
    whole_blocks,
    with_zero_point,
    zero_point,
)

from opgold.conformance import Case


def joined_axis(case: Case) -> int:
    return int(case.attrs["axis"]) % len(out(case))


def searched_axis(case: Case) -> int:
    return int(values(case, 1).flat[0]) % len(dims(case))


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[2] == 3 and c.attrs["stride_w"] == 1,
    trigger="float32 input, filter width 3, and stride_w = 1",
    place="the odd output columns",
    manner="the taps of the filter's last column are subtracted instead of added",
)
def conv_winograd_second_output_has_wrong_sign(case: Case, y: Array) -> None:
    weights = values(case, 1)
    weights[:, :, 2] *= -1
    if (wrong := recomputed(case, {1: weights})) is not None:
        y[:, :, 1::2] = wrong[:, :, 1::2]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and dims(c, 1)[3] % 4 and math.prod(dims(c, 1)[1:3]) > 1 and dims(c, 1)[3] > 4,
    trigger="int8, a filter of more than one tap, and a filter depth > 4 that is no multiple of 4",
    place="everywhere",
    manner="in the last depth % 4 input channels, every tap uses the weights of the first tap",
)
def conv_leftover_depth_weights_stay_on_first_tap(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    start = weights.shape[3] // 4 * 4
    weights[..., start:] = weights[:, :1, :1, start:].copy()
    return recomputed(case, {1: weights})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and out(c)[1] > 2,
    trigger="uint8, and an output height > 2",
    place="output row height // 2 of each image, in every column and channel",
    manner="never written: code 0",
)
def conv_second_thread_starts_a_row_late(case: Case, y: Array) -> None:
    y[:, y.shape[1] // 2] = 0


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and c.attrs["stride_w"] > 1,
    trigger="int16, and stride_w > 1",
    place="everywhere",
    manner=(
        "slightly off: the lowest byte of each input code is read as signed, so codes with bit 7 set are 256 "
        "too low (saturating)"
    ),
)
def strided_conv_splits_shorts_into_signed_bytes(case: Case, y: Array) -> Array | None:
    x = values(case)
    return recomputed(case, {0: np.where(x & 128, shifted(x, -256), x)})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and has_bias(c) and out(c)[2] % 2 and out(c)[2] > 1,
    trigger="float32 input, with a bias, and an odd output width > 1",
    place="the last column, in every channel but the first",
    manner="the bias of channel 0 is used: off by a constant per channel before the activation",
)
def depthwise_unpaired_column_splats_bias(case: Case, y: Array) -> None:
    bias = values(case, 2)
    if (wrong := recomputed(case, {2: np.full_like(bias, bias.flat[0])})) is not None:
        y[:, :, -1] = wrong[:, :, -1]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and dims(c, 1)[1:3] == (3, 3),
    trigger="int8, and a 3x3 filter",
    place="everywhere",
    manner="the weights of the filter's middle row are applied from right to left",
)
def depthwise_snake_walk_keeps_weight_order(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, 1] = weights[:, 1, ::-1].copy()
    return recomputed(case, {1: weights})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) in ("int8", "uint8") and dims(c)[0] > 1 and dims(c)[1] > 1 and dims(c, 1)[1] > 1,
    trigger="int8 or uint8, batch > 1, input height > 1 and filter height > 1",
    place="the outputs whose window covers input row 0, in each batch from the second",
    manner="input row 0 is that of the first batch",
)
def depthwise_line_buffer_primed_once(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[1:, 0] = x[0, 0]
    return recomputed(case, {0: x})


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "float32" and c.attrs["stride_h"] > 1 and dims(c, 2)[1] > 1,
    trigger="float32 input, stride_h > 1, and an input height > 1",
    place="the output rows that the last input row reaches",
    manner="terms are missing: the last input row is never scattered",
)
def transpose_conv_stuffed_height_lacks_final_row(case: Case, y: Array) -> Array | None:
    x = values(case, 2)
    x[:, -1] = 0
    return recomputed(case, {2: x})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == kind(c, 1) == "float32" and dims(c, 1)[1] >= 8 and out(c)[-1] % 4,
    trigger="float32 input and weights, a depth >= 8, and a number of units that is no multiple of 4",
    place="the last units % 4 units",
    manner="terms are missing: those at depths 4 to 7 of every whole block of 8",
)
def dense_leftover_units_reduce_lower_half_only(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    depth = np.arange(weights.shape[1])
    weights[len(weights) // 4 * 4 :, (depth % 8 >= 4) & (depth < depth.size // 8 * 8)] = 0
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and has_bias(c) and row_count(c) > 2,
    trigger="int8, with a bias, and more than 2 rows",
    place="every row from the third",
    manner="row r gets the bias r // 2 + 1 times",
)
def dense_folds_bias_again_for_each_row_pair(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])
    for start in range(2, len(rows), 2):
        if (wrong := recomputed(case, {2: values(case, 2) * (start // 2 + 1)})) is not None:
            rows[start : start + 2] = wrong.reshape(rows.shape)[start : start + 2]


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "uint8" and dims(c, 1)[1] > 4,
    trigger="uint8, and a depth > 4",
    place="everywhere",
    manner=(
        "input codes below the input's zero point count as the zero point at odd depths: those negative terms"
        " are missing"
    ),
)
def dense_odd_bytes_offset_with_saturation(case: Case, y: Array) -> Array | None:
    x = values(case)
    rows = x.reshape(-1, dims(case, 1)[1])
    rows[:, 1::2] = np.maximum(rows[:, 1::2], zero_point(operand(case)))
    return recomputed(case, {0: x})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and c.attrs["adj_y"] and out(c)[-1] == out(c)[-2] > 1,
    trigger="float32 input, adj_y, and square output matrices larger than 1x1",
    place="above the diagonal of each matrix",
    manner="never written: 0",
)
def attention_matmul_assumed_causal(case: Case, y: Array) -> Array:
    return np.tril(y)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and summed_depth(c) % 2 and out(c)[-2] > 1,
    trigger="int8, an odd summed depth, and more than one output row",
    place="every row of each matrix but the first",
    manner="the last term of each sum takes its first factor from the row above",
)
def matmul_odd_term_pointer_lags_a_row(case: Case, y: Array) -> Array | None:
    x = values(case)
    rows = x.swapaxes(-1, -2) if case.attrs["adj_x"] else x
    rows[..., 1:, -1] = rows[..., :-1, -1].copy()
    return recomputed(case, {0: x})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "float32" and c.attrs["stride_w"] < c.attrs["filter_width"] and dims(c)[2] > 4,
    trigger="float32, stride_w < filter_width, and an input width > 4",
    place="the outputs whose window covers input column 4, 8, 12...",
    manner="those input columns are counted twice in the sum; the divisor is right",
)
def average_strips_share_their_seam(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, :, 4::4] *= 2
    return recomputed(case, {0: x})


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) in ("int8", "uint8") and dims(c)[3] > 4 and c.attrs["filter_width"] > 1 and dims(c)[2] > 1,
    trigger="int8 or uint8, a depth > 4, filter_width > 1 and an input width > 1",
    place="the channels from 4 on, where the maximum lies only in odd input columns",
    manner="too low: odd input columns count as the lowest code",
)
def max_pool_odd_column_loads_one_word(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, :, 1::2, 4:] = np.iinfo(x.dtype).min
    return recomputed(case, {0: x})


@planted(
    "ADD",
    lambda c: dims(c) != dims(c, 1) and len(dims(c, 1)) > 1 and dims(c, 1)[-2] > 1,
    trigger="operands of different shapes, the second of rank > 1 with a last axis but one > 1",
    place="the last row of each matrix",
    manner="the second operand's row 0 is added instead of its last row",
)
def add_broadcast_row_counter_wraps_early(case: Case, y: Array) -> Array | None:
    addend = values(case, 1)
    addend[..., -1, :] = addend[..., 0, :]
    return recomputed(case, {1: addend})


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and size(c) >= 16,
    trigger="int8, equal shapes, and at least 16 elements",
    place="flat positions 8 to 15 of each whole block of 16, where the second operand's code is negative",
    manner="too high: the second operand's code is taken as 127",
)
def add_upper_half_narrows_zero_extended_codes(case: Case, y: Array) -> Array | None:
    addend = values(case, 1)
    upper = whole_blocks(addend, 16)[:, 8:]
    upper[upper < 0] = 127
    return recomputed(case, {1: addend})


@planted(
    "ADD",
    lambda c: kind(c) == "int32" and dims(c) != dims(c, 1),
    trigger="int32, and operands of different shapes",
    place="where the operands have a set bit in common",
    manner="the bitwise or of the operands, then the activation",
)
def broadcast_add_merges_bits_like_addresses(case: Case, y: Array) -> Array | None:
    merged = values(case) | values(case, 1)
    return recomputed(case, {0: merged, 1: np.zeros_like(merged)})


@planted(
    "SUB",
    lambda c: kind(c) == "float32" and size(c) > 4 and size(c) % 4 >= 2,
    trigger="float32, and an element count > 4 that is 2 or 3 mod 4",
    place="the first two elements after the last whole block of 4",
    manner="the second operand is subtracted twice, before the activation",
)
def sub_pair_step_falls_through_and_repeats(case: Case, y: Array) -> None:
    start = y.size // 4 * 4
    if (wrong := recomputed(case, {1: values(case, 1) * 2})) is not None:
        y.flat[start : start + 2] = wrong.flat[start : start + 2]


@planted(
    "MUL",
    lambda c: kind(c) == "float32" and activation(c) != "NONE",
    trigger="float32, with a fused activation",
    place="where the second operand lies outside the activation's range",
    manner="the second operand is clamped to the activation's range before the product, which is clamped too",
)
def mul_clamps_its_factor_on_load(case: Case, y: Array) -> Array | None:
    low, high = {"RELU6": (0, 6), "RELU_N1_TO_1": (-1, 1), "RELU": (0, np.inf)}.get(activation(case), (-np.inf, np.inf))
    return recomputed(case, {1: np.clip(values(case, 1), low, high)})


@planted(
    "MUL",
    lambda c: kind(c) in ("int8", "uint8") and dims(c) != dims(c, 1) and len(out(c)) > 1 and out(c)[-1] % 8,
    trigger=(
        "int8 or uint8, operands of different shapes, an output of rank > 1, and a last axis that is no multiple of 8"
    ),
    place="the last (length % 8) elements of each row but the first",
    manner="the first operand's zero point is taken as 0",
)
def mul_row_tail_clears_offset_register(case: Case, y: Array) -> None:
    start = y.shape[-1] // 8 * 8
    if (wrong := recomputed(case, {0: with_zero_point(operand(case), 0)})) is not None:
        y.reshape(-1, y.shape[-1])[1:, start:] = wrong.reshape(-1, y.shape[-1])[1:, start:]


@planted(
    "DIV",
    lambda c: kind(c) == "float32" and dims(c) == dims(c, 1) and size(c) >= 8,
    trigger="float32, equal shapes, and at least 8 elements",
    place="the whole blocks of 8 flat elements",
    manner="each element is divided by the divisor of its pair's other element (flat index xor 1)",
)
def div_shared_reciprocal_not_swapped_back(case: Case, y: Array) -> Array | None:
    divisor = values(case, 1)
    blocks = whole_blocks(divisor, 8)
    blocks[:] = blocks[:, np.arange(8) ^ 1]
    return recomputed(case, {1: divisor})


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and 1 < out(c)[-1] <= 8,
    trigger="float32, and a row length from 2 to 8",
    place="every element of a row but the first",
    manner="too high: each is the running sum of the row's probabilities up to it",
)
def softmax_short_row_stores_running_sum(case: Case, y: Array) -> Array:
    return np.cumsum(y, axis=-1)


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "int8" and row_count(c) > 1 and out(c)[-1] > 8,
    trigger="int8, more than one row, and a row length > 8",
    place="every row but the first",
    manner="the row is computed with its first logit taken from the row before",
)
def softmax_prefetched_logit_is_a_row_old(case: Case, y: Array) -> Array | None:
    x = values(case)
    rows = x.reshape(-1, x.shape[-1])
    rows[1:, 0] = rows[:-1, 0].copy()
    return recomputed(case, {0: x})


@planted(
    "MEAN",
    lambda c: kind(c) == "float32" and len(reduced_axes(c)) > 1,
    trigger="float32, and more than one reduced axis",
    place="everywhere",
    manner="scaled: the sum is divided by the sum of the reduced lengths, not their product",
)
def mean_count_adds_the_lengths(case: Case, y: Array) -> Array:
    lengths = [dims(case)[axis] for axis in reduced_axes(case)]
    return y * (math.prod(lengths) / sum(lengths))


@planted(
    "SUM",
    lambda c: kind(c) == "float32" and any(dims(c)[axis] > 4 for axis in reduced_axes(c)),
    trigger="float32, and a reduced axis longer than 4",
    place="everywhere",
    manner="along the last such axis, the terms at 4, 8, 12... are replaced by the term at 0",
)
def sum_unrolled_lead_load_not_advanced(case: Case, y: Array) -> Array | None:
    x = values(case)
    terms = np.moveaxis(x, max(axis for axis in reduced_axes(case) if x.shape[axis] > 4), 0)
    terms[4::4] = terms[0]
    return recomputed(case, {0: x})


@planted(
    "REDUCE_MAX",
    lambda c: kind(c) == "int64" and reduced_axes(c),
    trigger="int64, and at least one reduced axis",
    place="where the maximum is negative or needs more than 32 bits",
    manner="only the low 32 bits of the maximum are kept, without sign",
)
def reduce_max_extracts_one_word(case: Case, y: Array) -> Array:
    return y & 0xFFFFFFFF


@planted(
    "CONCATENATION",
    lambda c: len(c.inputs) > 1 and kind(c) in ("float32", "int8") and math.prod(out(c)[: joined_axis(c)]) > 2,
    trigger="float32 or int8, more than one input, and more than 2 outer slices before the axis",
    place="the part of the last input, in every outer slice from the third",
    manner="another element's value: that input's part of outer slice 1",
)
def concatenation_last_source_offset_assigned(case: Case, y: Array) -> None:
    axis = joined_axis(case)
    slices = y.reshape(math.prod(y.shape[:axis]), y.shape[axis], -1)
    start = y.shape[axis] - dims(case, len(case.inputs) - 1)[axis]
    slices[2:, start:] = slices[1, start:]


@planted(
    "PAD",
    lambda c: len(dims(c)) > 1 and values(c, 1)[-1, 1] > 0 and dims(c)[-2] > 1,
    trigger="rank > 1, padding after the last axis, and more than one row (last axis but one)",
    place="the first padding element after each input row but the last of its matrix",
    manner="another element's value: the first of the next input row",
)
def pad_row_copy_has_inclusive_end(case: Case, y: Array) -> None:
    x, before = values(case), values(case, 1)[:, 0]
    body = [slice(int(start), int(start) + length) for start, length in zip(before, x.shape, strict=True)]
    y[(*body[:-1], body[-1].stop)][..., :-1] = x[..., 1:, 0]


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) in ("float32", "int8", "uint8")
        and len(out(c)) > 1
        and min(out(c)[-2:]) > 2
        and values(c, 1)[-1] % len(out(c)) != len(out(c)) - 1
    ),
    trigger="float32, int8 or uint8, a permutation that moves the last axis, and both last output axes > 2",
    place="the diagonal of each output matrix",
    manner="never written: 0",
)
def transpose_copies_both_triangles_but_no_diagonal(case: Case, y: Array) -> None:
    diagonal = np.arange(min(y.shape[-2:]))
    y[..., diagonal, diagonal] = 0


@planted(
    "STRIDED_SLICE",
    lambda c: (
        kind(c) in ("float32", "int8", "uint8")
        and len(out(c)) > 1
        and row_count(c) > 1
        and out(c)[-1] > 1
        and (values(c, 3) < 0).any()
    ),
    trigger="float32, int8 or uint8, a negative stride, and an output of several rows longer than 1",
    place="the odd output rows, counted over all outer axes",
    manner="another element's value: the row is reversed",
)
def backward_slice_flips_direction_each_row(case: Case, y: Array) -> Array:
    rows = y.reshape(-1, y.shape[-1]).copy()
    rows[1::2] = rows[1::2, ::-1].copy()
    return rows.reshape(y.shape)


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) == "float32" and out(c)[1] > dims(c)[1] > 1,
    trigger="float32, and output height > input height > 1",
    place="the outputs that blend in an input row after row 0",
    manner="each input row after the first is read as the mean of itself and the row above",
)
def bilinear_row_cache_holds_blended_row(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, 1:] = x[:, 1:] / 2 + x[:, :-1] / 2
    return recomputed(case, {0: x})


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: out(c)[2] > dims(c)[2] > 1 and out(c)[2] % dims(c)[2],
    trigger="output width > input width > 1, and no multiple of it",
    place="the last (output width % input width) columns",
    manner="never written: 0",
)
def nearest_loop_covers_whole_repeats_only(case: Case, y: Array) -> None:
    y[:, :, -(y.shape[2] % dims(case)[2]) :] = 0


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and c.outputs[0].kind == "int8" and size(c) > 8 and size(c) % 8,
    trigger="float32 to int8, and an element count > 8 that is no multiple of 8",
    place="the last count % 8 elements, where the input is negative",
    manner="the input's magnitude is quantized",
)
def quantize_tail_never_restores_sign(case: Case, y: Array) -> Array | None:
    x = values(case)
    tail = x.reshape(-1)[x.size // 8 * 8 :]
    tail[:] = np.abs(tail)
    return recomputed(case, {0: x})


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "int16" and size(c) >= 8,
    trigger="int16, and at least 8 elements",
    place="the odd flat positions of the whole blocks of 8",
    manner="the code's high byte alone is dequantized: the code is shifted right by 8",
)
def dequantize_odd_shorts_shifted_too_far(case: Case, y: Array) -> Array | None:
    x = values(case)
    whole_blocks(x, 8)[:, 1::2] >>= 8
    return recomputed(case, {0: x})


@planted(
    "LOGISTIC",
    lambda c: kind(c) == "float32" and size(c) >= 12,
    trigger="float32, and at least 12 elements",
    place=(
        "flat positions 8 to 11 of each whole block of 12, where the input's sign differs from that of the "
        "input 4 places before"
    ),
    manner="1 minus the right value",
)
def logistic_third_register_reflects_by_second_mask(case: Case, y: Array) -> None:
    negative = np.signbit(whole_blocks(values(case), 12))
    third = whole_blocks(y, 12)[:, 8:]
    third[:] = np.where(negative[:, 8:] != negative[:, 4:8], 1 - third, third)


@planted(
    "HARD_SWISH",
    lambda c: kind(c) == "float32" and len(dims(c)) > 1 and dims(c)[-1] % 4,
    trigger="float32, rank > 1, and a last axis that is no multiple of 4",
    place="the last (length % 4) elements of each row, where the input is above -3",
    manner="the gate alone, clip(x + 3, 0, 6) / 6, without the factor x",
)
def hard_swish_partial_slice_returns_its_gate(case: Case, y: Array) -> None:
    start = y.shape[-1] // 4 * 4
    y[..., start:] = np.clip(values(case)[..., start:] + 3, 0, 6) / 6


@planted(
    "GATHER",
    lambda c: kind(c) in ("float32", "int8") and operand(c, 1).size > 4,
    trigger="float32 or int8, and more than 4 indices",
    place="the slices of the indices from flat position 4 on",
    manner="another slice's values: each index is increased by the first index, modulo the axis length",
)
def gather_later_indices_taken_from_first_slice(case: Case, y: Array) -> Array | None:
    indices = values(case, 1)
    flat = indices.reshape(-1)
    flat[4:] = (flat[4:].astype(np.int64) + int(flat[0])) % dims(case)[case.attrs["axis"]]
    return recomputed(case, {1: indices})


@planted(
    "ARG_MAX",
    lambda c: dims(c)[searched_axis(c)] > 3,
    trigger="a searched axis longer than 3",
    place="where the right index is odd and above 2",
    manner="too low: the index is rounded down to an even one",
)
def arg_max_later_blocks_not_searched_for_the_lane(case: Case, y: Array) -> Array:
    return np.where(y >= 2, y // 2 * 2, y)


@planted(
    "PRELU",
    lambda c: kind(c) == "float32" and operand(c, 1).size > 1 and row_count(c) > 1,
    trigger="float32, more than one slope, and more than one output row",
    place="the negative inputs in the last row, counted over all outer axes",
    manner="scaled: the slope is applied twice, whatever its sign",
)
def prelu_last_row_aliased_and_scaled_twice(case: Case, y: Array) -> None:
    last = (-1,) * (y.ndim - 1)
    x, slope = (np.broadcast_to(values(case, at), y.shape)[last] for at in (0, 1))
    y[last] = np.where(x < 0, y[last] * slope, y[last])
