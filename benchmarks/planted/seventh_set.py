"""Forty faults that are in neither the catalogue nor the other sets.

Each is a backend: `--backend seventh_set.py:NAME`. The triggers, places and manners are model-labelled.
"""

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
    size,
    values,
    with_zero_point,
    zero_point,
)

from opgold.conformance import Case


def taps(case: Case) -> int:
    return dims(case, 1)[1] * dims(case, 1)[2]


def last_stride(case: Case) -> int | None:
    """None unless each axis of the input has a plain term of its own."""
    reshapes = any(case.attrs[mask] for mask in ("ellipsis_mask", "new_axis_mask", "shrink_axis_mask"))
    strides = values(case, 3)
    return int(strides[-1]) if 0 < strides.size == len(dims(case)) and not reshapes else None


def split_axis(case: Case) -> int:
    return int(values(case).flat[0]) % len(out(case))


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and c.attrs["padding"] == "VALID" and c.attrs["stride_w"] == 2 and out(c)[2] > 1,
    trigger="float32, VALID padding, stride_w = 2, and output width > 1",
    place="the odd columns",
    manner="the window starts one input column early",
)
def conv_column_pair_steps_by_one(case: Case, y: Array) -> None:
    if (early := recomputed(case, {0: np.roll(values(case), 1, axis=2)})) is not None:
        y[:, :, 1::2] = early[:, :, 1::2]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int8" and taps(c) == 1 and has_bias(c),
    trigger="int8, a 1x1 filter, and a bias",
    place="the channels whose bias does not fit in 16 bits",
    manner="off by a constant per channel: the bias is saturated to 16 bits",
)
def pointwise_packs_bias_in_16_bits(case: Case, y: Array) -> Array | None:
    return recomputed(case, {2: np.clip(values(case, 2), -32768, 32767)})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and out(c)[3] % 4 == 3,
    trigger="uint8, and output channels that are 3 mod 4",
    place="the last channel",
    manner="another element's value: the channel two before",
)
def conv_last_byte_stored_without_shift(case: Case, y: Array) -> None:
    y[..., -1] = y[..., -3]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and taps(c) > 1 and taps(c) % 2,
    trigger="int16, and an odd filter height * width > 1",
    place="wherever the filter's last tap lies inside the input",
    manner="terms are missing: those of the filter's last tap",
)
def conv_taps_only_in_pairs(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, -1, -1] = 0
    return recomputed(case, {1: weights})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and activation(c) == "RELU6" and out(c)[3] > 4,
    trigger="float32, fused RELU6, and output channels > 4",
    place="channels that are 4 to 7 mod 8, where the sum is above 6",
    manner="too high: the upper limit is not applied",
)
def depthwise_second_register_not_capped(case: Case, y: Array) -> None:
    second = np.arange(y.shape[3]) % 8 > 3
    if (uncapped := recomputed(case, fused_activation_function="RELU")) is not None:
        y[..., second] = uncapped[..., second]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and dims(c, 1)[1] == 3 and c.attrs["stride_h"] == 1 and out(c)[1] > 2,
    trigger="int8, a filter height of 3, stride_h = 1, and output height > 2",
    place="rows that are 2 mod 3",
    manner="the filter's rows are rotated down by one",
)
def depthwise_row_ring_out_of_phase(case: Case, y: Array) -> None:
    if (rotated := recomputed(case, {1: np.roll(values(case, 1), 1, axis=1)})) is not None:
        y[:, 2::3] = rotated[:, 2::3]


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: dims(c)[0] > 1 and c.attrs["stride_w"] > 1 and dims(c)[3] > 1,
    trigger="batch > 1, stride_w > 1, and an input depth > 1",
    place="batches from the second",
    manner="the input is read one element early in flat order",
)
def strided_depthwise_batch_pointer_one_short(case: Case, y: Array) -> None:
    if (early := recomputed(case, {0: np.roll(values(case), 1)})) is not None:
        y[1:] = early[1:]


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "int8" and dims(c, 1)[2] > c.attrs["stride_w"] and dims(c, 1)[2] % c.attrs["stride_w"],
    trigger="int8, and a filter width > stride_w that is no multiple of stride_w",
    place="the columns that the filter's last (width mod stride_w) columns reach",
    manner="terms are missing: those of the filter's last (width mod stride_w) columns",
)
def transpose_conv_taps_per_phase_rounded_down(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, :, -(weights.shape[2] % case.attrs["stride_w"]) :] = 0
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and size(c) == out(c)[-1] and dims(c, 1)[1] >= 16,
    trigger="int8, one row (batch 1), and an input depth of 16 or more",
    place="everywhere",
    manner="in each whole block of 16, the even inputs are read first and then the odd, against weights in order",
)
def dense_vector_widened_by_parity(case: Case, y: Array) -> Array | None:
    x = values(case).reshape(-1)
    whole = x.size - x.size % 16
    x[:whole] = x[:whole].reshape(-1, 8, 2).swapaxes(1, 2).flatten()
    return recomputed(case, {0: x.reshape(dims(case))})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "float32" and has_bias(c) and out(c)[-1] > 8 and size(c) > out(c)[-1],
    trigger="float32, with a bias, more than one row (batch), and more than 8 units",
    place="units from 8",
    manner="off by a constant per unit: the bias is that of the unit before",
)
def dense_bias_pointer_advances_by_seven(case: Case, y: Array) -> Array | None:
    bias = values(case, 2)
    bias.flat[8:] = bias.flatten()[7:-1]
    return recomputed(case, {2: bias})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int16" and dims(c, 1)[1] > 4 and dims(c, 1)[1] % 4,
    trigger="int16, and an input depth > 4 that is no multiple of 4",
    place="everywhere",
    manner="the last (depth mod 4) inputs of each row are narrowed to a signed byte, with wrapping",
)
def dense_depth_tail_held_in_bytes(case: Case, y: Array) -> Array | None:
    depth = dims(case, 1)[1]
    rows = values(case).reshape(-1, depth)
    rows[:, -(depth % 4) :] = rows[:, -(depth % 4) :].astype(np.int8)
    return recomputed(case, {0: rows.reshape(dims(case))})


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and len(out(c)) > 3 and min(out(c)[-4:-2]) > 1,
    trigger="float32, output rank > 3, and last two batch dims of the output that are both > 1",
    place="the matrices that move when those two axes are exchanged: never the first or the last",
    manner="another element's value: the matrices are stored with those two axes exchanged",
)
def matmul_batch_loops_nested_backwards(case: Case, y: Array) -> Array:
    return y.swapaxes(-4, -3).reshape(y.shape)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and out(c)[-1] < 4 and zero_point(operand(c)) != zero_point(operand(c, 1)),
    trigger="int8, output columns < 4, and operands with different zero points",
    place="everywhere",
    manner="the two operands' zero points are exchanged",
)
def narrow_matmul_crosses_zero_points(case: Case, y: Array) -> Array | None:
    left, right = operand(case), operand(case, 1)
    return recomputed(case, {0: with_zero_point(left, zero_point(right)), 1: with_zero_point(right, zero_point(left))})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "float32" and activation(c) == "RELU" and c.attrs["filter_width"] > 1,
    trigger="float32, fused RELU, and filter_width > 1",
    place="wherever the window holds both a negative and a positive value",
    manner="too high: each input is clamped before it is averaged",
)
def average_clamps_as_it_loads(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: np.maximum(values(case), 0)})


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "int8" and c.attrs["padding"] == "VALID" and c.attrs["filter_height"] > 2,
    trigger="int8, VALID padding, and filter_height > 2",
    place="wherever the greatest value is in the window's first row alone",
    manner="too low: the window's first row is not read",
)
def max_pool_second_row_overwrites_first(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case)[:, 1:]}, filter_height=case.attrs["filter_height"] - 1)


@planted(
    "ADD",
    lambda c: kind(c) == "int8" and dims(c) == dims(c, 1) and size(c) > 8 and size(c) % 8,
    trigger="int8, equal shapes, and an element count > 8 that is no multiple of 8",
    place="the last (count mod 8) elements",
    manner="off by 128 steps, up or down: the top bit is flipped, as for uint8",
)
def add_tail_keeps_unsigned_bias(case: Case, y: Array) -> None:
    y.reshape(-1)[-(y.size % 8) :] ^= np.int8(-128)


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and dims(c) != dims(c, 1) and size(c) > 2 and out(c)[-1] == 2,
    trigger="float32, operands of different shapes, a last output dim of 2, and more than one row",
    place="the odd rows",
    manner="another element's value: the row's two elements change places",
)
def add_two_rows_per_register_high_pair_crossed(case: Case, y: Array) -> Array:
    rows = y.reshape(-1, 2)
    rows[1::2] = rows[1::2, ::-1].copy()
    return rows.reshape(y.shape)


@planted(
    "SUB",
    lambda c: kind(c) == "float32" and activation(c) == "NONE" and operand(c, 1).size == 1 and size(c) >= 8,
    trigger="float32, no fused activation, a second operand of one element, and 8 output elements or more",
    place="the whole blocks of 8, where the difference is negative",
    manner="0: clamped as by RELU",
)
def sub_scalar_lower_limit_left_at_zero(case: Case, y: Array) -> None:
    blocks = y.reshape(-1)[: y.size - y.size % 8]
    blocks[blocks < 0] = 0


@planted(
    "MUL",
    lambda c: kind(c) == "int32" and activation(c) == "NONE" and dims(c) == dims(c, 1) and size(c) >= 4,
    trigger="int32, no fused activation, equal shapes, and 4 elements or more",
    place="the odd flat offsets in the whole blocks of 4",
    manner="the high 32 bits of the product before it: 0 or -1 where that product fits in 32 bits",
)
def mul_widening_products_stored_whole(case: Case, y: Array) -> None:
    whole = y.size - y.size % 4
    products = values(case).astype(np.int64) * values(case, 1)
    y.reshape(-1)[1:whole:2] = products.reshape(-1)[:whole:2] >> 32


@planted(
    "MAXIMUM",
    lambda c: kind(c) == "uint8" and dims(c) == dims(c, 1) and size(c) > 48,
    trigger="uint8, equal shapes, and more than 48 elements",
    place="from flat offset 48",
    manner="the second operand is read at the offset mod 48",
)
def maximum_second_operand_staged_once(case: Case, y: Array) -> Array:
    return np.maximum(values(case), np.resize(values(case, 1).flat[:48], y.shape))


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "float32" and c.attrs["beta"] != 1 and out(c)[-1] > 4 and out(c)[-1] % 4,
    trigger="float32, beta other than 1, and a last dim > 4 that is no multiple of 4",
    place="everywhere",
    manner="beta is taken as 1 in the last (dim mod 4) positions, and the sum scales the rest by a factor per row",
)
def softmax_tail_lacks_beta(case: Case, y: Array) -> Array:
    x = values(case).astype(np.float64)
    gaps = x - x.max(axis=-1, keepdims=True)
    gaps[..., : -(y.shape[-1] % 4)] *= case.attrs["beta"]
    powers = np.exp(gaps)
    return powers / powers.sum(axis=-1, keepdims=True)


@planted(
    "TANH",
    lambda c: kind(c) == "uint8" and size(c) > 32,
    trigger="uint8, and more than 32 elements",
    place="wherever bit 3 of the input's code is set",
    manner="too low: the answer for the code 8 below",
)
def tanh_table_shuffle_masks_three_bits(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: values(case) & 0xF7})


@planted(
    "PRELU",
    lambda c: kind(c) == "float32" and size(c) > 4 and size(c) % 4,
    trigger="float32, and an output element count > 4 that is no multiple of 4",
    place="the last (count mod 4) elements, where the input is positive",
    manner="scaled by the slope, as a negative input is",
)
def prelu_tail_always_takes_slope(case: Case, y: Array) -> None:
    tail = y.size % 4
    y.reshape(-1)[-tail:] = (values(case) * values(case, 1)).reshape(-1)[-tail:]


@planted(
    "MEAN",
    lambda c: kind(c) == "int8" and len(dims(c)) == 4 and reduced_axes(c) == {1, 2} and min(dims(c)[1:3]) > 1,
    trigger="int8, rank 4, axes 1 and 2, and height and width both > 1",
    place="everywhere",
    manner="the mean of the first row alone: it is read for every row",
)
def spatial_mean_row_pointer_stands_still(case: Case, y: Array) -> Array | None:
    x = values(case)
    return recomputed(case, {0: np.repeat(x[:, :1], x.shape[1], axis=1)})


@planted(
    "SUM",
    lambda c: kind(c) == "float32" and size(c) == 1 and operand(c).size > 16,
    trigger="float32, one output element, and more than 16 input elements",
    place="the one element",
    manner="terms are missing: those at flat offsets that are 12 to 15 mod 16",
)
def total_leaves_out_fourth_accumulator(case: Case, y: Array) -> Array | None:
    x = values(case)
    return recomputed(case, {0: np.where(np.arange(x.size).reshape(x.shape) % 16 < 12, x, 0)})


@planted(
    "REDUCE_MAX",
    lambda c: kind(c) == "float32" and size(c) > 1 and reduced_axes(c) == {len(dims(c)) - 1} and dims(c)[-1] % 2,
    trigger="float32, the last axis alone is reduced, its dim is odd, and there is more than one row",
    place="each row but the last, where the next row's first element is greater than all of its own",
    manner="too high: the next row's first element",
)
def reduce_max_last_pair_crosses_rows(case: Case, y: Array) -> None:
    firsts = values(case)[..., 0].reshape(-1)
    y.reshape(-1)[:-1] = np.fmax(y.reshape(-1)[:-1], firsts[1:])


@planted(
    "ARG_MAX",
    lambda c: kind(c) in ("int8", "uint8") and dims(c) and reduced_axes(c) != {len(dims(c)) - 1},
    trigger="int8 or uint8, and an axis other than the last",
    place="wherever an element after the greatest is greater than the first",
    manner="too high: the last index whose element is greater than the first",
)
def strided_arg_max_never_updates_best(case: Case, y: Array) -> Array:
    lines = np.moveaxis(values(case), min(reduced_axes(case)), -1)
    return ((lines > lines[..., :1]) * np.arange(lines.shape[-1])).max(axis=-1).reshape(y.shape)


@planted(
    "CONCATENATION",
    lambda c: kind(c) == "float32" and c.attrs["axis"] % len(out(c)) == 1 and dims(c) != out(c),
    trigger="float32, joined on axis 1, and a first input that does not fill the output",
    place="on axis 1, from the first input's last index to the end",
    manner="another element's value: the later inputs land one index early, and the last index is left 0",
)
def concatenation_offset_is_last_index(case: Case, y: Array) -> None:
    seam = dims(case)[1]
    y[:, seam - 1 : -1] = y[:, seam:].copy()
    y[:, -1] = 0


@planted(
    "PAD",
    lambda c: kind(c) == "float32" and len(dims(c)) > 1 and values(c, 1)[-1, 1] > 0 and dims(c)[-1] % 2,
    trigger="float32, rank > 1, an odd last input dim, and padding after the last axis",
    place="the first position of the padding after each input row but the last",
    manner="another element's value: the first of the next input row",
)
def pad_rows_copied_in_pairs(case: Case, y: Array) -> None:
    x, before = values(case), values(case, 1)[:, 0]
    following = np.append(x[..., 0].flat[1:], 0).reshape(x.shape[:-1])
    rows = [slice(start, start + dim) for start, dim in zip(before[:-1], x.shape[:-1], strict=True)]
    y[(*rows, before[-1] + x.shape[-1])] = following


@planted(
    "TRANSPOSE",
    lambda c: kind(c) == "int8" and len(out(c)) > 2 and values(c, 1)[-1] % len(out(c)) == 0 and out(c)[-1] > 2,
    trigger="int8, rank > 2, a permutation that moves axis 0 last, and a last output dim > 2",
    place="positions from 2 on the last axis",
    manner="another element's value: position mod 2",
)
def transpose_plane_pointers_not_advanced(case: Case, y: Array) -> Array:
    return y[..., np.arange(y.shape[-1]) % 2]


@planted(
    "STRIDED_SLICE",
    lambda c: kind(c) in ("int8", "uint8") and last_stride(c) == 2 and out(c)[-1] > 1,
    trigger="int8 or uint8, no ellipsis, new or shrunk axis, a stride of 2 on the last axis, and a last output dim > 1",
    place="all but the last position on the last axis",
    manner="another element's value: the input element after the right one",
)
def strided_slice_unzips_odd_lanes(case: Case, y: Array) -> None:
    if (late := recomputed(case, {0: np.roll(values(case), -1, axis=-1)})) is not None:
        y[..., :-1] = late[..., :-1]


@planted(
    "TILE",
    lambda c: kind(c) in ("float32", "int32") and len(dims(c)) > 1 and dims(c)[-2] > 1 and out(c)[-1] > dims(c)[-1],
    trigger="float32 or int32, rank > 1, a last input dim but one > 1, and a last multiple > 1",
    place="the copies from the second along the last axis, in rows that do not come from a matrix's first",
    manner="another element's value: the same position of the matrix's first row",
)
def tile_repeats_from_matrix_start(case: Case, y: Array) -> None:
    width = dims(case)[-1]
    y[..., width:] = y[..., :1, width:].copy()


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) == "float32" and out(c)[2] > dims(c)[2] > 2,
    trigger="float32, an input width > 2, and the width grows",
    place="the right-hand columns, which draw on the last input column",
    manner="the last input column is replaced by the one before it",
)
def bilinear_right_neighbour_clamped_early(case: Case, y: Array) -> Array | None:
    x = values(case)
    x[:, :, -1] = x[:, :, -2]
    return recomputed(case, {0: x})


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: kind(c) in ("int8", "uint8") and dims(c)[3] > 4 and out(c)[2] > 1,
    trigger="int8 or uint8, depth > 4, and output width > 1",
    place="channels from 4, in columns from the second that have another source than the column before",
    manner="another element's value: the column before it",
)
def nearest_upper_channels_lag_a_pixel(case: Case, y: Array) -> None:
    y[:, :, 1:, 4:] = y[:, :, :-1, 4:].copy()


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and c.outputs[0].kind == "int8" and size(c) > 24,
    trigger="float32 to int8, and more than 24 elements",
    place="flat offsets that are 16 to 23 mod 32, where the code is negative",
    manner="too high: the code 0, as that register is packed with unsigned saturation",
)
def quantize_third_register_packed_unsigned(case: Case, y: Array) -> Array:
    third = np.arange(y.size).reshape(y.shape) % 32 // 8 == 2
    return np.where(third, np.maximum(y, 0), y)


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "float16" and size(c) > 8 and size(c) % 8,
    trigger="float16, and an element count > 8 that is no multiple of 8",
    place="the last (count mod 8) elements, where the input is negative",
    manner="the sign is lost",
)
def dequantize_half_tail_drops_sign(case: Case, y: Array) -> None:
    tail = y.size % 8
    y.reshape(-1)[-tail:] = np.abs(y.reshape(-1)[-tail:])


@planted(
    "GATHER",
    lambda c: kind(c) in ("int8", "uint8") and operand(c, 1).size > 3 and not c.attrs["batch_dims"],
    trigger="int8 or uint8, no batch_dims, and more than 3 indices",
    place="the slices of the indices at flat offsets that are 3 mod 4",
    manner="another element's value: the slice of the index before",
)
def gather_unrolled_loop_reuses_third_index(case: Case, y: Array) -> Array | None:
    indices = values(case, 1).reshape(-1)
    indices[3::4] = indices[2:-1:4]
    return recomputed(case, {1: indices.reshape(dims(case, 1))})


@planted(
    "PACK",
    lambda c: kind(c) in ("int8", "uint8") and c.attrs["axis"] in (0, -len(out(c))) and operand(c).size % 4,
    trigger="int8 or uint8, packed along axis 0, and inputs whose element count is no multiple of 4",
    place="everything after the first input",
    manner="another element's value: each input starts at a multiple of 4, with 0 in the gaps",
)
def pack_aligns_each_input_to_a_word(case: Case, y: Array) -> Array:
    parts = y.reshape(len(y), -1)
    return np.pad(parts, [(0, 0), (0, -parts.shape[1] % 4)]).flat[: y.size].reshape(y.shape)


@planted(
    "EQUAL",
    lambda c: kind(c) == "int32" and dims(c) == dims(c, 1) and size(c) > 8,
    trigger="int32, equal shapes, and more than 8 elements",
    place="the equal element of each aligned pair whose other element is unequal",
    manner="false: pairs are compared as 64 bits",
)
def equal_compares_pairs(case: Case, y: Array) -> None:
    pairs = y.reshape(-1)[: y.size - y.size % 2].reshape(-1, 2)
    pairs[:] = pairs.all(axis=1, keepdims=True)


@planted(
    "SPLIT",
    lambda c: kind(c, 1) in ("int8", "int16") and len(c.outputs) > 1 and split_axis(c) > 0 and out(c)[0] > 1,
    trigger="int8 or int16, num_splits > 1, an axis other than the first, and a first dim > 1",
    place="the second output, at the last index of axis 0",
    manner="another element's value: the same place in the first output",
    output=1,
)
def split_peeled_last_pass_lacks_offset(case: Case, y: Array) -> None:
    if (first := recomputed(case)) is not None:
        y[-1] = first[-1]
