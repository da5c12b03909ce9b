"""Forty faults that are in neither the catalogue nor the other sets. Each is a backend: `--backend fifth_set.py:NAME`.

The triggers, places and manners are model-labelled.
"""

import math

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
    row_count,
    size,
    values,
    whole_blocks,
    with_operands_swapped,
    zero_point,
)

from opgold.conformance import Case
from opgold.spec.tensor import Tensor


def is_activated(case: Case) -> bool:
    return bool(case.attrs["fused_activation_function"] != "NONE")


def named_axes(case: Case) -> set[int]:
    return {int(axis) % len(dims(case)) for axis in values(case, 1).flat} if dims(case) else set()


def permutation(case: Case) -> list[int]:
    return [int(axis) % len(dims(case)) for axis in values(case, 1).flat]


def output_axis(case: Case) -> int:
    return int(case.attrs["axis"]) % len(out(case))


def with_scales_in_pairs(tensor: Tensor) -> Tensor:
    assert tensor.quant
    scales = tensor.quant.scales
    return replace(tensor, quant=replace(tensor.quant, scales=tuple(scales[at - at % 2] for at in range(len(scales)))))


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and c.attrs["padding"] == "VALID" and c.attrs["stride_w"] > 2 and out(c)[2] > 1,
    trigger="float32, VALID padding, stride_w > 2, and output width > 1",
    place="columns from the second",
    manner="stride_w is taken as 2",
)
def conv_any_long_stride_is_two(case: Case, y: Array) -> Array | None:
    wide = recomputed(case, stride_w=2)
    return None if wide is None else wide[:, :, : y.shape[2]]


@planted(
    "CONV_2D",
    lambda c: (
        kind(c) == "int8"
        and c.attrs["padding"] == "SAME"
        and dims(c, 1)[2] == 3
        and c.attrs["stride_w"] == c.attrs["dilation_w_factor"] == 1
        and dims(c)[1] > 1
    ),
    trigger="int8, SAME padding, filter width 3, stride_w = 1, dilation_w_factor = 1, and input height > 1",
    place="the first column",
    manner="the left padding of each input row but the first is read as the last pixel of the row above",
)
def conv_left_padding_reads_row_above(case: Case, y: Array) -> Array | None:
    x = values(case)
    margin = np.full_like(x[:, :, :1], zero_point(operand(case)))
    margin[:, 1:] = x[:, :-1, -1:]
    wide = recomputed(case, {0: np.concatenate([margin, x], axis=2)})
    return None if wide is None else wide[:, :, 1:]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and dims(c)[3] == 1 and out(c)[3] > 1 and math.prod(dims(c, 1)[1:3]) > 1,
    trigger="uint8, an input depth of 1, output channels > 1, and filter height * width > 1",
    place="everywhere",
    manner="the weights are read with the output channel innermost, as a depthwise filter is laid out",
)
def grey_conv_sent_to_depthwise_unpacked(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    return recomputed(case, {1: weights.reshape(-1, len(weights)).T.reshape(weights.shape)})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and is_activated(c) and out(c)[2] > 1 and out(c)[2] % 2,
    trigger="int16, a fused activation, and an odd output width > 1",
    place="the last column, wherever the activation clamps",
    manner="the activation is skipped",
)
def conv_unpaired_column_not_clamped(case: Case, y: Array) -> None:
    if (unclamped := recomputed(case, fused_activation_function="NONE")) is not None:
        y[:, :, -1] = unclamped[:, :, -1]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and out(c)[3] > 4 and out(c)[3] % 4 and math.prod(dims(c, 1)[1:3]) > 1,
    trigger="float32, output channels > 4 that are no multiple of 4, and filter height * width > 1",
    place="the last (channels mod 4) channels",
    manner="every tap takes the first tap's weight",
)
def depthwise_tail_weight_pointer_stands_still(case: Case, y: Array) -> Array | None:
    weights, tail = values(case, 1), y.shape[3] % 4
    weights[..., -tail:] = weights[:, :1, :1, -tail:].copy()
    return recomputed(case, {1: weights})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and operand(c, 1).encoding == "per_channel" and out(c)[3] > 8,
    trigger="int8, weights with a scale per channel, and output channels > 8",
    place="odd channels",
    manner="scaled by a factor per channel: the sum is requantized with the scale of the channel before",
)
def depthwise_multipliers_loaded_in_pairs(case: Case, y: Array) -> Array | None:
    scaled = (1, 2) if has_bias(case) and operand(case, 2).quant else (1,)
    return recomputed(case, {at: with_scales_in_pairs(operand(case, at)) for at in scaled})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "uint8" and dims(c, 1)[1] > c.attrs["stride_h"] > 1 and out(c)[1] > 1,
    trigger="uint8, filter height > stride_h > 1, and output height > 1",
    place="rows from the second",
    manner="terms are missing: those of the filter's first row",
)
def depthwise_shared_input_row_not_reloaded(case: Case, y: Array) -> None:
    weights = values(case, 1)
    weights[:, 0] = zero_point(operand(case, 1))
    if (short := recomputed(case, {1: weights})) is not None:
        y[:, 1:] = short[:, 1:]


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "float32" and dims(c, 2)[2] > 1 and dims(c, 2)[2] % 2,
    trigger="float32, and an odd input width > 1",
    place="the columns that the last input column reaches, at the right",
    manner="terms are missing: those of the last input column",
)
def transpose_conv_scatters_columns_in_pairs(case: Case, y: Array) -> Array | None:
    x = values(case, 2)
    x[:, :, -1] = 0
    return recomputed(case, {2: x})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and has_bias(c) and zero_point(operand(c)) and row_count(c) > 1 and out(c)[-1] > 1,
    trigger="int8, with a bias, an input zero point other than 0, more than one row (batch), and more than one unit",
    place="every unit but the first",
    manner="off by a constant per unit: the input's zero point is corrected with the first unit's sum of weights",
)
def dense_first_weight_sum_serves_all(case: Case, y: Array) -> Array | None:
    sums = values(case, 1).sum(axis=1, dtype=np.int64)
    return recomputed(case, {2: values(case, 2) + zero_point(operand(case)) * (sums - sums[0])})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int16" and row_count(c) % 4 == 3,
    trigger="int16, and a number of rows (batch) that is 3 mod 4",
    place="the last row",
    manner="another element's value: the row two before",
)
def dense_third_leftover_row_aliases_first(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])
    rows[-1] = rows[-3]


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and has_bias(c) and not is_activated(c) and row_count(c) > out(c)[-1] > 1,
    trigger="float32, with a bias, no fused activation, and rows (batch) > units > 1",
    place="wherever the unit is not the row's index mod the number of units",
    manner="off by a constant per row and unit: the bias is indexed by the row, mod the number of units",
)
def tall_dense_takes_bias_by_row(case: Case, y: Array) -> Array | None:
    bias = values(case, 2)
    products = recomputed(case, {2: np.zeros_like(bias)})
    return None if products is None else products + np.resize(bias, (*y.shape[:-1], 1))


@planted(
    "BATCH_MATMUL",
    lambda c: c.attrs["adj_x"] and dims(c)[-2] > 1 and math.prod(dims(c)[:-2]) > 1 == math.prod(dims(c, 1)[:-2]),
    trigger="adj_x, a summed depth > 1, several matrices in the first operand, and one in the second",
    place="everywhere",
    manner="the first operand is read as one matrix of depth by (batch * rows)",
)
def matmul_folds_batch_despite_adjoint(case: Case, y: Array) -> Array | None:
    x = values(case)
    depth, rows = x.shape[-2:]
    return recomputed(case, {0: x.reshape(depth, -1, rows).swapaxes(0, 1).reshape(x.shape)})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) in ("int8", "int16") and not c.attrs["adj_x"] and out(c)[-2] > 4,
    trigger="int8 or int16, no adj_x, and output rows > 4",
    place="rows from 4 of each matrix",
    manner="terms are missing: the first of each sum",
)
def matmul_later_tiles_skip_peeled_term(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[..., 4:, 0] = zero_point(operand(case))
    return recomputed(case, {0: x})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "uint8" and out(c)[3] > 16,
    trigger="uint8, and channels > 16",
    place="channels from 16",
    manner="too high: the right code of the channel 16 before is added, with saturation",
)
def average_tranche_starts_from_last_result(case: Case, y: Array) -> None:
    y[..., 16:] = np.minimum(y[..., 16:].astype(np.int64) + y[..., :-16], 255)


@planted(
    "MAX_POOL_2D",
    lambda c: (
        kind(c) == "int8"
        and all(c.attrs[name] == 2 for name in ("filter_height", "filter_width", "stride_h", "stride_w"))
    ),
    trigger="int8, a 2x2 filter, and both strides 2",
    place="wherever the greatest value is at the window's bottom right alone",
    manner="too low: the window's bottom right element is not read",
)
def max_pool_two_by_two_reads_three(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, 1::2, 1::2] = -128
    return recomputed(case, {0: x})


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and size(c) > 32,
    trigger="int8, equal shapes, and more than 32 elements",
    place="flat offsets 8 to 15 of each whole block of 16",
    manner="the second operand is read 8 elements back",
)
def add_widens_low_half_twice(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    blocks = whole_blocks(second, 16)
    blocks[:, 8:] = blocks[:, :8]
    return recomputed(case, {1: second})


@planted(
    "ADD",
    lambda c: (
        kind(c) == "float32" and len(dims(c, 1)) == len(out(c)) > 2 and dims(c, 1)[0] > 1 and dims(c, 1) != out(c)
    ),
    trigger="float32, and a second operand of the output's rank > 2, with a first dim > 1, broadcast on another axis",
    place="all but the first index of axis 0",
    manner="the second operand is read one index back on axis 0",
)
def add_broadcast_batch_advances_late(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    return recomputed(case, {1: np.concatenate([second[:1], second[:-1]])})


@planted(
    "SUB",
    lambda c: kind(c) == "float32" and c.attrs["fused_activation_function"] == "RELU" and operand(c).size < size(c),
    trigger="float32, fused RELU, and a first operand that is broadcast",
    place="wherever the operands differ",
    manner="too low: positive differences become 0 and negative ones are kept",
)
def reversed_sub_clamps_before_negating(case: Case, y: Array) -> Array | None:
    swapped = with_operands_swapped(case)
    return None if swapped is None else -swapped


@planted(
    "MUL",
    lambda c: (
        kind(c) == "int8" and operand(c, 1).size == 1 < size(c) and values(c, 1).item() < zero_point(operand(c, 1))
    ),
    trigger="int8, a second operand of one element that is below its zero point, and more output elements",
    place="wherever the right code is not the output's zero point",
    manner="the sign is flipped, about the output's zero point, with saturation",
)
def mul_scalar_folded_without_sign(case: Case, y: Array) -> Array:
    return np.clip(2 * zero_point(case.outputs[0]) - y.astype(np.int64), -128, 127)


@planted(
    "SQUARED_DIFFERENCE",
    lambda c: kind(c) == "float32" and dims(c) != dims(c, 1) and out(c)[-1] > 4 and out(c)[-1] % 4,
    trigger="float32, operands of different shapes, and a last output dim > 4 that is no multiple of 4",
    place="the last (dim mod 4) positions on the last axis",
    manner="the difference itself, not squared",
)
def squared_difference_row_tail_not_squared(case: Case, y: Array) -> None:
    tail = y.shape[-1] % 4
    y[..., -tail:] = (values(case) - values(case, 1))[..., -tail:]


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and row_count(c) > 1 and 1 < out(c)[-1] <= 8,
    trigger="float32, more than one row, and a last dim from 2 to 8",
    place="odd rows, counted over all axes but the last",
    manner="scaled by a factor per row: divided by the sum of the row before",
)
def softmax_short_rows_share_a_reciprocal(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])
    # A row's greatest term is exp(0), so its greatest result is the reciprocal of its sum.
    reciprocals = rows.max(axis=1, keepdims=True)
    rows[1::2] *= reciprocals[:-1:2] / reciprocals[1::2]


@planted(
    "TANH",
    lambda c: kind(c) == "int16" and size(c) > 16,
    trigger="int16, and more than 16 elements",
    place="negative inputs at odd flat offsets",
    manner="the sign is flipped (-32768 becomes 32767)",
)
def tanh_restores_sign_of_low_halves_only(case: Case, y: Array) -> None:
    odd = y.reshape(-1)[1::2]
    odd[:] = np.minimum(np.abs(odd.astype(np.int64)), 32767)


@planted(
    "ELU",
    lambda c: kind(c) == "float32" and size(c) > 64 and size(c) // 2 % 16,
    trigger="float32, and an element count > 64 whose half, rounded down, is no multiple of 16",
    place="negative inputs from the multiple of 16 below half the element count up to that half",
    manner="too high: ELU is applied twice",
)
def elu_in_place_shares_overlap(case: Case, y: Array) -> None:
    half = y.size // 2
    shared = y.reshape(-1)[half - half % 16 : half]
    shared[:] = np.where(shared < 0, np.expm1(shared), shared)


@planted(
    "MEAN",
    lambda c: (
        kind(c) == "int8"
        and len(dims(c)) == 4
        and named_axes(c) == {1, 2}
        and math.prod(dims(c)[1:3]) > 7
        and math.prod(dims(c)[1:3]) % 7
    ),
    trigger="int8, rank 4, axes 1 and 2, and height * width > 7 that is no multiple of 7",
    place="everywhere",
    manner="terms are missing: the last (height * width mod 7) pixels, though the divisor counts them",
)
def spatial_mean_lacks_its_last_pass(case: Case, y: Array) -> Array | None:
    x = values(case)
    pixels = x.reshape(len(x), -1, x.shape[3])
    pixels[:, -(pixels.shape[1] % 7) :] = zero_point(operand(case))
    return recomputed(case, {0: x})


@planted(
    "SUM",
    lambda c: kind(c) == "float32" and len(dims(c)) - 1 in named_axes(c) and dims(c)[-1] >= 8,
    trigger="float32, and the last axis is among those reduced and has a dim of 8 or more",
    place="everywhere",
    manner="in each whole block of 4 on the last axis, the second term is summed twice and the fourth is missing",
)
def sum_final_shuffle_repeats_a_lane(case: Case, y: Array) -> Array | None:
    x = values(case)
    whole = x.shape[-1] - x.shape[-1] % 4
    x[..., 3:whole:4] = x[..., 1:whole:4]
    return recomputed(case, {0: x})


@planted(
    "REDUCE_MAX",
    lambda c: kind(c) in ("int8", "uint8") and len(dims(c)) > 2 and named_axes(c) == {1} and min(dims(c)[:2]) > 1,
    trigger="int8 or uint8, rank > 2, axis 1 alone is reduced, and the first two dims are > 1",
    place="all but the first index of axis 0",
    manner="the greatest of other elements: the input's stride on axis 0 is the output's",
)
def reduce_max_outer_stride_from_output(case: Case, y: Array) -> Array | None:
    x = values(case)
    offsets = np.arange(len(x))[:, None] * x[0, 0].size + np.arange(x[0].size)
    return recomputed(case, {0: x.reshape(-1)[offsets].reshape(x.shape)})


@planted(
    "ARG_MAX",
    lambda c: kind(c) == "float32" and named_axes(c) == {len(dims(c)) - 1} and dims(c)[-1] > 4 and dims(c)[-1] % 4,
    trigger="float32, the last axis, and a last dim > 4 that is no multiple of 4",
    place="wherever the greatest value is among the last (dim mod 4)",
    manner="too low by a constant: the index counts from the end of the whole blocks of 4",
)
def arg_max_tail_counts_from_zero(case: Case, y: Array) -> Array:
    whole = dims(case)[-1] - dims(case)[-1] % 4
    return np.where(y >= whole, y - whole, y)


@planted(
    "CONCATENATION",
    lambda c: (
        kind(c) in ("int8", "uint8")
        and len(c.inputs) > 1
        and row_count(c) > 1
        and output_axis(c) == len(out(c)) - 1
        and dims(c, len(c.inputs) - 1)[-1] == 1
    ),
    trigger="int8 or uint8, several inputs joined on the last axis, more than one row, and a last input of depth 1",
    place="the last position on the last axis, in every row but the first",
    manner="another element's value: that of the first row",
)
def concatenation_thin_input_taken_as_constant(case: Case, y: Array) -> None:
    rows = y.reshape(-1, y.shape[-1])
    rows[1:, -1] = rows[0, -1]


@planted(
    "PAD",
    lambda c: kind(c) in ("int8", "uint8") and len(dims(c)) == 4 and values(c, 1)[1, 1] > 0 and zero_point(operand(c)),
    trigger="int8 or uint8, rank 4, padding after axis 1, and a zero point other than 0",
    place="the padding after axis 1",
    manner="the code 0 instead of the zero point",
)
def pad_bottom_rows_cleared_to_code_zero(case: Case, y: Array) -> None:
    y[:, -values(case, 1)[1, 1] :] = 0


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) == "int16"
        and permutation(c) != sorted(permutation(c))
        and permutation(c)[-1] == len(out(c)) - 1
        and out(c)[-1] > 1
        and out(c)[-1] % 2
    ),
    trigger="int16, a permutation that keeps the last axis and moves others, and an odd last dim > 1",
    place="the last position on the last axis",
    manner="unwritten: the byte 0xCD",
)
def transpose_runs_copied_in_whole_words(case: Case, y: Array) -> None:
    y.view(np.uint16)[..., -1] = 0xCDCD


@planted(
    "STRIDED_SLICE",
    lambda c: (
        kind(c) == "float32"
        and not (c.attrs["ellipsis_mask"] or c.attrs["new_axis_mask"] or c.attrs["shrink_axis_mask"])
        and len(out(c)) > 1
        and out(c)[0] > 1
        and (values(c, 3)[:1] > 1).any()
    ),
    trigger="float32, no ellipsis, new or shrunk axis, rank > 1, a stride > 1 on axis 0, and a first output dim > 1",
    place="all but the first index of axis 0",
    manner="another element's value: the stride on axis 0 is taken as 1",
)
def strided_slice_outer_loop_steps_by_one(case: Case, y: Array) -> Array | None:
    strides = values(case, 3)
    strides[0] = 1
    dense = recomputed(case, {3: strides})
    return None if dense is None else dense[: len(y)]


@planted(
    "REVERSE_V2",
    lambda c: kind(c) in ("int16", "int32") and len(dims(c)) - 1 in named_axes(c) and dims(c)[-1] > 8,
    trigger="int16 or int32, and the last axis is reversed and has a dim > 8",
    place="the whole blocks of 4 on the last axis",
    manner="another element's value: the two pairs of each block change places",
)
def reverse_leaves_register_halves_in_order(case: Case, y: Array) -> None:
    whole = y.shape[-1] - y.shape[-1] % 4
    y[..., :whole] = y[..., np.arange(whole) ^ 2]


@planted(
    "RESIZE_BILINEAR",
    lambda c: dims(c)[0] > 1 and out(c)[1] > dims(c)[1],
    trigger="batch > 1, and the height grows",
    place="the top rows, which draw on the first input row, of each batch from the second",
    manner="the first input row is replaced by the last input row of the batch before",
)
def bilinear_row_cache_outlives_the_image(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[1:, 0] = x[:-1, -1].copy()
    return recomputed(case, {0: x})


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: kind(c) == "int8" and not c.attrs["align_corners"] and out(c)[2] == 2 * dims(c)[2] and dims(c)[3] > 1,
    trigger="int8, no align_corners, the width exactly doubles, and depth > 1",
    place="all but the first channel of even columns and the last channel of odd columns",
    manner="another element's value: each element of a row is doubled instead of each pixel",
)
def nearest_doubles_bytes_not_pixels(case: Case, y: Array) -> Array:
    return np.repeat(y[:, :, ::2], 2, axis=3).reshape(y.shape)


@planted(
    "QUANTIZE",
    lambda c: (
        kind(c) == "float32"
        and c.outputs[0].kind == "int8"
        and c.outputs[0].encoding == "per_tensor"
        and size(c) > 16
        and size(c) % 16
    ),
    trigger="float32 to int8 with one scale, and an element count > 16 that is no multiple of 16",
    place="the last (count mod 16) elements",
    manner="scaled by a constant about the zero point: multiplied by the scale instead of divided",
)
def quantize_tail_takes_scale_for_reciprocal(case: Case, y: Array) -> None:
    output, tail = case.outputs[0], y.size % 16
    assert output.quant
    steps = np.rint(values(case).reshape(-1)[-tail:].astype(np.float64) * output.quant.scales[0])
    y.reshape(-1)[-tail:] = np.clip(steps + zero_point(output), -128, 127)


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "int8" and operand(c).encoding == "per_tensor" and zero_point(operand(c)) and size(c) > 24,
    trigger="int8 with one scale, a zero point other than 0, and more than 24 elements",
    place="flat offsets 4 to 7 of each whole block of 8",
    manner="off by a constant: the zero point is added instead of subtracted",
)
def dequantize_high_half_adds_zero_point(case: Case, y: Array) -> None:
    x = operand(case)
    assert x.quant
    codes = whole_blocks(values(case), 8)[:, 4:].astype(np.int64)
    whole_blocks(y, 8)[:, 4:] = (codes + zero_point(x)) * x.quant.scales[0]


@planted(
    "GATHER",
    lambda c: (
        kind(c) == "float32"
        and c.attrs["axis"] == c.attrs["batch_dims"] == 0
        and (np.diff(values(c, 1).reshape(-1)) == 0).any()
    ),
    trigger="float32, axis = 0, no batch_dims, and an index equal to the one before it in flat order",
    place="the slice of each index that equals the one before it",
    manner="unwritten: 0",
)
def gather_skips_copy_of_repeated_index(case: Case, y: Array) -> None:
    indices = values(case, 1).reshape(-1)
    y.reshape(indices.size, -1)[1:][indices[1:] == indices[:-1]] = 0


@planted(
    "PACK",
    lambda c: len(c.inputs) > 1 and 0 < output_axis(c) < len(out(c)) - 1 and out(c)[0] > 1,
    trigger="more than one input, packed along an axis that is neither the first nor the last, and a first dim > 1",
    place="the last input's part of the output, at the last index of all axes before the packed one",
    manner="unwritten: 0",
)
def pack_bounds_check_drops_final_copy(case: Case, y: Array) -> None:
    y[(-1,) * (output_axis(case) + 1)] = 0


@planted(
    "GREATER",
    lambda c: kind(c) == "int32" and dims(c) == dims(c, 1) and size(c) > 16,
    trigger="int32, equal shapes, and more than 16 elements",
    place="the whole blocks of 8",
    manner="another element's value: each block of 8 is reversed",
)
def greater_mask_unpacked_from_top_bit(case: Case, y: Array) -> None:
    blocks = whole_blocks(y, 8)
    blocks[:] = blocks[:, ::-1].copy()


@planted(
    "SPLIT",
    lambda c: kind(c, 1) == "float32" and len(c.outputs) > 1 and row_count(c) > 1 and out(c)[-1] < dims(c, 1)[-1],
    trigger="float32, num_splits > 1, the last axis, and more than one row",
    place="the second output, in every row but the first",
    manner="another element's value: the input's rows are taken to be as long as the output's",
    output=1,
)
def split_second_part_steps_by_its_own_width(case: Case, y: Array) -> Array:
    width = y.shape[-1]
    return values(case, 1).reshape(-1)[width : width + y.size].reshape(y.shape)
