"""Forty faults that are in neither the catalogue nor the other sets. Each is a backend: `--backend third_set.py:NAME`.

The triggers, places and manners are model-labelled.
"""

import numpy as np
from planting import (
    Array,
    dims,
    kind,
    operand,
    out,
    planted,
    recomputed,
    reduced_axes,
    shifted,
    size,
    summed_depth,
    values,
    with_zero_point,
    zero_point,
)

from opgold.conformance import Case


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and dims(c)[3] == 3 and c.attrs["stride_h"] == 2,
    trigger="int8, an input depth of 3, and stride_h = 2",
    place="everywhere",
    manner="the input's channels are read in reverse order",
)
def conv_image_stem_reads_bgr(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case)[..., ::-1]})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and np.prod(dims(c, 1)[1:]) > 256,
    trigger="float32, and filter height * width * depth > 256",
    place="everywhere",
    manner="terms are missing: only the first 256 of each sum are added",
)
def conv_patch_cut_at_256_terms(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights.reshape(len(weights), -1)[:, 256:] = 0
    return recomputed(case, {1: weights})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and zero_point(operand(c, 1)) != 128 and dims(c, 1)[1:3] == (1, 1),
    trigger="uint8, a 1x1 filter, and a weight zero point other than 128",
    place="everywhere",
    manner="the weights' zero point is taken as 128",
)
def pointwise_assumes_centred_weights(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: with_zero_point(operand(case, 1), 128)})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and out(c)[1] * out(c)[2] > 32,
    trigger="int16, and output height * width > 32",
    place="pixel 32 of each image, in every channel",
    manner="another element's value: pixel 0",
)
def conv_patch_buffer_refilled_late(case: Case, y: Array) -> None:
    row, column = divmod(32, y.shape[2])
    y[:, row, column] = y[:, 0, 0]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and dims(c, 1)[2] > dims(c, 1)[1] > 1,
    trigger="float32, and filter width > filter height > 1",
    place="everywhere",
    manner="terms are missing: the filter is cut to a square of its height",
)
def depthwise_filter_taken_as_square(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, :, weights.shape[1] :] = 0
    return recomputed(case, {1: weights})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and out(c)[2] > 4 and out(c)[2] % 4 == 3,
    trigger="int8, and an output width > 4 that is 3 mod 4",
    place="the last two columns",
    manner="another element's value: the two columns change places",
)
def depthwise_three_leftover_columns_crossed(case: Case, y: Array) -> None:
    y[:, :, [-2, -1]] = y[:, :, [-1, -2]]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: dims(c)[0] > 1 and c.attrs["dilation_h_factor"] > 1,
    trigger="batch > 1 with dilation_h_factor > 1",
    place="the first row of each batch from the second",
    manner="another element's value: the last row of the batch before",
)
def dilated_depthwise_row_leaks_across_batches(case: Case, y: Array) -> None:
    y[1:, 0] = y[:-1, -1].copy()


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "float32" and len(c.inputs) > 3 and c.inputs[3] and dims(c, 1)[1] > c.attrs["stride_h"],
    trigger="float32, with a bias, and filter height > stride_h",
    place="everywhere",
    manner="the bias is added twice: off by a constant per channel",
)
def overlapping_transpose_conv_doubles_bias(case: Case, y: Array) -> Array | None:
    return recomputed(case, {3: values(case, 3) * 2})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and size(c) == out(c)[-1] and zero_point(operand(c)) < 0,
    trigger="int8, one row (batch 1), and a negative input zero point",
    place="everywhere",
    manner="the input's zero point is taken out twice, the first time with saturation",
)
def dense_vector_corrects_offset_twice(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: shifted(values(case), -zero_point(operand(case)))})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int16" and out(c)[-1] > 1 and out(c)[-1] % 2,
    trigger="int16, and an odd number of units > 1",
    place="the last unit",
    manner="only the bias: the products are missing",
)
def dense_unpaired_unit_keeps_bias(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[-1] = 0
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and c.attrs["fused_activation_function"] == "RELU" and dims(c, 1)[1] > 16,
    trigger="float32, fused RELU, and an input depth > 16",
    place="wherever the bias and the first 16 terms sum below 0",
    manner="too high: the partial sum of the first 16 terms is clamped too",
)
def dense_relu_on_partial_sum(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, 16:] = 0
    partial = recomputed(case, {1: weights}, fused_activation_function="NONE")
    whole = recomputed(case, fused_activation_function="NONE")
    return None if partial is None or whole is None else np.maximum(whole - np.minimum(partial, 0), 0)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and c.attrs["adj_y"] and summed_depth(c) > 4 and summed_depth(c) % 4 == 2,
    trigger="float32, adj_y, and a summed depth > 4 that is 2 mod 4",
    place="everywhere",
    manner="the last two terms of each sum take each other's second factor",
)
def matmul_leftover_pair_packed_backwards(case: Case, y: Array) -> Array | None:
    right = values(case, 1)
    right[..., [-2, -1]] = right[..., [-1, -2]]
    return recomputed(case, {1: right})


@planted(
    "BATCH_MATMUL",
    lambda c: min(out(c)[-2:]) > 8,
    trigger="output rows > 8 and output columns > 8",
    place="rows from 8 in columns from 8",
    manner="another element's value: 8 columns to the left",
)
def matmul_inner_tiles_lose_column_offset(case: Case, y: Array) -> None:
    y[..., 8:, 8:] = y[..., 8:, :-8].copy()


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "int16" and c.attrs["filter_width"] != c.attrs["filter_height"],
    trigger="int16, and filter_width != filter_height",
    place="everywhere",
    manner="scaled by a constant: filter_height / filter_width",
)
def average_divides_by_width_squared(case: Case, y: Array) -> Array:
    scaled = y.astype(np.float64) * case.attrs["filter_height"] / case.attrs["filter_width"]
    return np.clip(np.rint(scaled), -32768, 32767)


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "float32" and c.attrs["padding"] == "VALID" and c.attrs["filter_width"] > 3,
    trigger="float32, VALID padding, and filter_width > 3",
    place="wherever the greatest value is past the window's third column",
    manner="too low: only the window's first 3 columns are read",
)
def max_pool_window_unrolled_to_three(case: Case, y: Array) -> Array | None:
    narrow = recomputed(case, filter_width=3)
    return None if narrow is None else narrow[:, :, : y.shape[2]]


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and operand(c, 1).size == 1 < size(c) and zero_point(operand(c, 1)),
    trigger="int8, a second operand of one element with a zero point other than 0, and more output elements",
    place="everywhere",
    manner="off by a constant: the second operand's zero point is not taken out",
)
def add_scalar_keeps_zero_point(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: with_zero_point(operand(case, 1), 0)})


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and dims(c) == dims(c, 1) and size(c) > 16 and size(c) % 16,
    trigger="float32, equal shapes, and an element count > 16 that is no multiple of 16",
    place="the elements that the last 16 share with the last whole block of 16",
    manner="the second operand is added twice",
)
def add_in_place_tail_overlaps(case: Case, y: Array) -> None:
    shared = slice(y.size - 16, y.size - y.size % 16)
    if (twice := recomputed(case, {0: y})) is not None:
        y.reshape(-1)[shared] = twice.reshape(-1)[shared]


@planted(
    "SUB",
    lambda c: kind(c) == "int32" and dims(c) != dims(c, 1) and len(out(c)) > 4,
    trigger="int32, operands of different shapes, and output rank > 4",
    place="wherever the second operand is not 0",
    manner="adds instead of subtracting",
)
def sub_high_rank_broadcast_adds(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: -values(case, 1)})


@planted(
    "MUL",
    lambda c: (
        kind(c) == "uint8"
        and len(dims(c, 1)) > 0
        and operand(c, 1).size == dims(c, 1)[-1]
        and 1 < operand(c, 1).size < size(c)
    ),
    trigger="uint8, and the second operand is one row of several elements, broadcast over the other axes",
    place="every row but the first",
    manner="the second operand is read one element further on",
)
def mul_channel_vector_rewinds_short(case: Case, y: Array) -> None:
    if (late := recomputed(case, {1: np.roll(values(case, 1), -1)})) is not None:
        y.reshape(-1)[y.shape[-1] :] = late.reshape(-1)[y.shape[-1] :]


@planted(
    "MINIMUM",
    lambda c: kind(c) == "int16" and size(c) > 128,
    trigger="int16, and more than 128 output elements",
    place="from flat offset 128, wherever the operands differ",
    manner="the greater operand instead of the smaller",
)
def minimum_second_loop_takes_maximum(case: Case, y: Array) -> None:
    y.reshape(-1)[128:] = np.maximum(values(case), values(case, 1)).reshape(-1)[128:]


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and out(c)[-1] > 4 and out(c)[-1] % 4 and len(out(c)) > 2,
    trigger="float32, rank > 2, and a last dim > 4 that is no multiple of 4",
    place="everywhere",
    manner="scaled by a factor per row: the sum includes zeros that pad the row to a multiple of 4",
)
def softmax_sums_padding_lanes(case: Case, y: Array) -> Array | None:
    padded = np.pad(values(case), [(0, 0)] * (y.ndim - 1) + [(0, -y.shape[-1] % 4)])
    wide = recomputed(case, {0: padded})
    return None if wide is None else wide[..., : y.shape[-1]]


@planted(
    "LOGISTIC",
    lambda c: kind(c) == "uint8" and zero_point(operand(c)) > 127,
    trigger="uint8, and an input zero point > 127",
    place="everywhere",
    manner="the input's zero point is taken as 127",
)
def logistic_zero_point_clamped_to_int8(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: with_zero_point(operand(case), 127)})


@planted(
    "LEAKY_RELU",
    lambda c: kind(c) == "float32" and size(c) > 32,
    trigger="float32, and more than 32 elements",
    place="negative inputs at flat offsets that are 7 mod 8",
    manner="0: the slope is missing",
)
def leaky_relu_last_lane_has_no_slope(case: Case, y: Array) -> None:
    y.reshape(-1)[7::8] = np.maximum(values(case).reshape(-1)[7::8], 0)


@planted(
    "MEAN",
    lambda c: kind(c) == "int8" and len(dims(c)) == 4 and reduced_axes(c) == {1, 2} and c.attrs["keep_dims"],
    trigger="int8, rank 4, axes 1 and 2, and keep_dims",
    place="everywhere",
    manner="off by a constant: the output's zero point is not added",
)
def spatial_mean_omits_output_zero_point(case: Case, y: Array) -> Array:
    return shifted(y, -zero_point(case.outputs[0]))


@planted(
    "SUM",
    lambda c: kind(c) == "float32" and len(dims(c)) > 1 and reduced_axes(c) == {0},
    trigger="float32, rank > 1, and axis 0 alone is reduced",
    place="everywhere",
    manner="the first slice is summed twice",
)
def outer_sum_seeded_with_first_slice(case: Case, y: Array) -> Array:
    return y + values(case)[0].reshape(y.shape)


@planted(
    "REDUCE_MIN",
    lambda c: kind(c) in ("int8", "uint8") and operand(c).size > 64 * size(c),
    trigger="int8 or uint8, and more than 64 elements reduced into each output",
    place="everywhere",
    manner="saturated: the type's least code",
)
def reduce_min_second_pass_reads_blank_scratch(case: Case, y: Array) -> Array:
    return np.full_like(y, np.iinfo(y.dtype).min)


@planted(
    "ARG_MIN",
    lambda c: dims(c) and reduced_axes(c) != {len(dims(c)) - 1} and kind(c) == "float32",
    trigger="float32, and an axis other than the last",
    place="wherever the index is not 0",
    manner="scaled by a constant: the index times the axis's stride",
)
def arg_min_returns_element_offset(case: Case, y: Array) -> Array:
    return y * np.prod(dims(case)[min(reduced_axes(case)) + 1 :])


@planted(
    "CONCATENATION",
    lambda c: kind(c) == "float32" and len(out(c)) == 4 and c.attrs["axis"] in (3, -1) and dims(c)[3] % 4,
    trigger="float32, rank 4, the last axis, and a first input whose depth is no multiple of 4",
    place="channels from the first input's depth up to the next multiple of 4",
    manner="0: the first input's padding lanes overwrite them",
)
def concatenation_padding_lanes_overwrite(case: Case, y: Array) -> None:
    depth = dims(case)[3]
    y[..., depth : depth + -depth % 4] = 0


@planted(
    "PAD",
    lambda c: kind(c) == "int8" and len(dims(c)) > 1 and values(c, 1)[-2:].min() > 0,
    trigger="int8, and padding on both sides of each of the last two axes",
    place="the corner after both of the last two axes",
    manner="unwritten: the byte 0xCD",
)
def pad_far_corner_skipped(case: Case, y: Array) -> None:
    rows, columns = values(case, 1)[-2:, 1]
    y.view(np.uint8)[..., -rows:, -columns:] = 0xCD


@planted(
    "TRANSPOSE",
    lambda c: kind(c) == "uint8" and len(out(c)) > 1 and out(c)[-1] > 16,
    trigger="uint8, rank > 1, and a last output dim > 16",
    place="positions 8 to 15 on the last axis",
    manner="another element's value: the two groups of 4 change places",
)
def transpose_shuffle_crosses_words(case: Case, y: Array) -> None:
    y[..., 8:16] = np.roll(y[..., 8:16], 4, axis=-1)


@planted(
    "STRIDED_SLICE",
    lambda c: kind(c) == "int32" and c.attrs["shrink_axis_mask"] and size(c) > 1,
    trigger="int32, a shrink_axis_mask, and more than one output element",
    place="all but the first element",
    manner="another element's value: the first element",
)
def shrunk_slice_taken_as_scalar(case: Case, y: Array) -> Array:
    return np.full_like(y, y.flat[0])


@planted(
    "RESHAPE",
    lambda c: kind(c) in ("int16", "int32") and size(c) * operand(c).element.width > 256,
    trigger="int16 or int32, and more than 256 bytes",
    place="the second half of the elements",
    manner="unwritten: 0",
)
def reshape_bulk_copy_stops_halfway(case: Case, y: Array) -> None:
    y.flat[y.size // 2 :] = 0


@planted(
    "RESIZE_BILINEAR",
    lambda c: c.attrs["align_corners"] and out(c)[2] < dims(c)[2],
    trigger="align_corners, and the width shrinks",
    place="everywhere but each image's first pixel",
    manner="align_corners is ignored",
)
def bilinear_downscale_drops_alignment(case: Case, y: Array) -> Array | None:
    return recomputed(case, align_corners=False)


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: kind(c) == "int8" and dims(c)[0] > 1 and dims(c)[3] > 1,
    trigger="int8, batch > 1, and depth > 1",
    place="batches from the second",
    manner="another element's value: the batch's offset into the input leaves out the depth",
)
def nearest_batch_stride_omits_depth(case: Case, y: Array) -> Array | None:
    x = values(case)
    offsets = np.arange(len(x))[:, None] * x.shape[1] * x.shape[2] + np.arange(x[0].size)
    return recomputed(case, {0: x.reshape(-1)[offsets].reshape(x.shape)})


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "int16" and c.outputs[0].kind == "int8" and size(c) > 16,
    trigger="int16 to int8, and more than 16 elements",
    place="flat offsets 4 to 11 of each whole block of 16",
    manner="another element's value: the two groups of 4 change places",
)
def requantize_pack_not_permuted(case: Case, y: Array) -> None:
    blocks = y.reshape(-1)[: y.size - y.size % 16].reshape(-1, 4, 4)
    blocks[:, [1, 2]] = blocks[:, [2, 1]]


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "uint8" and operand(c).encoding == "per_tensor" and size(c) % 8,
    trigger="uint8 with one scale, and an element count that is no multiple of 8",
    place="the last (count mod 8) elements, where the code is below the zero point",
    manner="off by a constant: +256 steps, as the difference wraps",
)
def dequantize_tail_subtracts_unsigned(case: Case, y: Array) -> None:
    x, tail = operand(case), y.size % 8
    assert x.quant
    steps = (values(case).reshape(-1)[-tail:].astype(np.int64) - zero_point(x)) % 256
    y.reshape(-1)[-tail:] = steps * x.quant.scales[0]


@planted(
    "GATHER",
    lambda c: kind(c) == "float32" and len(dims(c, 1)) > 1 and min(dims(c, 1)[-2:]) > 1 and not c.attrs["batch_dims"],
    trigger="float32, no batch_dims, and indices whose last two dims are both > 1",
    place="all but the slices of each index matrix's first and last index",
    manner="another element's value: the indices are read by columns",
)
def gather_index_matrix_by_columns(case: Case, y: Array) -> Array | None:
    indices = values(case, 1)
    return recomputed(case, {1: indices.swapaxes(-1, -2).reshape(indices.shape)})


@planted(
    "PACK",
    lambda c: len(c.inputs) > 2 and c.attrs["axis"] in (-1, len(out(c)) - 1) and len(out(c)) > 1,
    trigger="more than 2 inputs, of rank 1 or more, packed along the last axis",
    place="position 2 on the last axis",
    manner="another element's value: the second input",
)
def pack_interleave_reads_second_twice(case: Case, y: Array) -> None:
    y[..., 2] = y[..., 1]


@planted(
    "GREATER_EQUAL",
    lambda c: kind(c) == "int32" and operand(c, 1).size == 1 < size(c),
    trigger="int32, a second operand of one element, and more output elements",
    place="wherever the operands are equal",
    manner="false: the comparison is strict",
)
def greater_equal_scalar_is_strict(case: Case, y: Array) -> Array:
    return values(case) > values(case, 1)


@planted(
    "UNPACK",
    lambda c: kind(c) in ("int8", "uint8") and len(c.outputs) > 1 and size(c) > 1 and size(c) % 2,
    trigger="int8 or uint8, num > 1, and an odd element count > 1 in each output",
    place="the second output",
    manner="another element's value: shifted one element on, from an address aligned down",
    output=1,
)
def unpack_odd_offset_aligned_down(case: Case, y: Array) -> Array | None:
    first = recomputed(case)
    return None if first is None else np.append(first.flat[-1], y.flat[:-1]).reshape(y.shape)
