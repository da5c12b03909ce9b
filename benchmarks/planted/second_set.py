"""Twenty more faults, to score a diagnosis that has been changed in view of the first forty."""

import os

import numpy as np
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
    lambda c: dims(c, 1)[1:3] == (1, 1) and out(c)[3] > 8 and out(c)[3] % 8,
    trigger="a 1x1 filter, and output channels > 8 that are no multiple of 8",
    place="the last (channels mod 8) channels",
    manner="another element's value: the first channels",
)
def pointwise_remainder_from_first_panel(case: Case, y: Array) -> None:
    left = y.shape[3] % 8
    y[..., -left:] = y[..., :left]


@planted(
    "CONV_2D",
    lambda c: c.attrs["dilation_h_factor"] > 1 and c.attrs["fused_activation_function"] == "RELU",
    trigger="dilation_h_factor > 1 with RELU",
    place="wherever the right value is clamped to zero",
    manner="the activation is skipped",
)
def dilated_conv_skips_relu(case: Case, y: Array) -> Array | None:
    return recomputed(case, fused_activation_function="NONE")


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and dims(c)[2] > 20,
    trigger="int16, and input width > 20",
    place="no output",
    manner="the process aborts",
)
def wide_int16_conv_aborts(case: Case, y: Array) -> None:
    os.abort()


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "uint8" and zero_point(operand(c)) > 128,
    trigger="uint8, and an input zero point > 128",
    place="the first column",
    manner="saturated: 0",
)
def depthwise_left_border_high_zero_point(case: Case, y: Array) -> None:
    y[:, :, 0] = 0


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and not c.inputs[2],
    trigger="int8, without a bias",
    place="everywhere",
    manner="off by a constant: -7 steps",
)
def dense_absent_bias_is_garbage(case: Case, y: Array) -> Array:
    return shifted(y, -7)


@planted(
    "BATCH_MATMUL",
    lambda c: len(out(c)) > 2 and size(c) > 3 * out(c)[-1] * out(c)[-2],
    trigger="more than 3 matrices in the batch",
    place="the last matrix",
    manner="unwritten: 0",
)
def matmul_last_matrix_unwritten(case: Case, y: Array) -> None:
    y.reshape(-1, *y.shape[-2:])[-1] = 0


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "float32" and c.attrs["stride_h"] > c.attrs["filter_height"] and out(c)[1] > 1,
    trigger="float32, stride_h > filter_height, and output height > 1",
    place="rows from the second",
    manner="another element's value: the row before it",
)
def average_gapped_rows_lag(case: Case, y: Array) -> None:
    y[:, 1:] = y[:, :-1].copy()


@planted(
    "MAX_POOL_2D",
    lambda c: kind(c) == "float32" and dims(c)[3] > 20,
    trigger="float32, and channels > 20",
    place="channels from 20",
    manner="left at their starting value: the least float",
)
def max_pool_accumulators_for_20_channels(case: Case, y: Array) -> None:
    y[..., 20:] = np.finfo(y.dtype).min


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and dims(c) == dims(c, 1) and size(c) > 2048,
    trigger="float32, equal shapes, and more than 2,048 elements",
    place="one element in 2,048: flat offsets 2,048, 4,096 and so on",
    manner="the first operand, unchanged",
)
def add_seam_between_chunks(case: Case, y: Array) -> None:
    y.reshape(-1)[2048::2048] = values(case).reshape(-1)[2048::2048]


@planted(
    "POW",
    lambda c: kind(c) == "float32" and operand(c).constant and not operand(c, 1).constant,
    trigger="float32, with a constant base and a runtime exponent",
    place="everywhere",
    manner="operands swapped",
)
def pow_constant_moved_last(case: Case, y: Array) -> Array | None:
    return with_operands_swapped(case)


@planted(
    "SQUARED_DIFFERENCE",
    lambda c: kind(c) == "float32" and len(out(c)) > 3 and dims(c) != dims(c, 1),
    trigger="float32, broadcasting, and output rank > 3",
    place="everywhere",
    manner="the sign is flipped",
)
def squared_difference_negated(case: Case, y: Array) -> Array:
    return -y


@planted(
    "LOGISTIC",
    lambda c: kind(c) == "int8" and (values(c) == 127).any(),
    trigger="int8, and the input holds the code 127",
    place="wherever the input is 127",
    manner="saturated: -128 (the table is one entry short)",
)
def logistic_table_one_short(case: Case, y: Array) -> Array:
    return np.where(values(case) == 127, -128, y)


@planted(
    "HARD_SWISH",
    lambda c: kind(c) == "float32" and size(c) > 16 and size(c) % 16,
    trigger="float32, and an element count > 16 that is no multiple of 16",
    place="the last (count mod 16) elements",
    manner="scaled by a constant: 6 times the right value",
)
def hard_swish_tail_not_divided(case: Case, y: Array) -> None:
    y.reshape(-1)[-(y.size % 16) :] *= 6


@planted(
    "REDUCE_MAX",
    lambda c: c.attrs["keep_dims"] and (values(c, 1) < 0).any(),
    trigger="keep_dims with a negative axis",
    place="the output's shape",
    manner="the right values in the wrong shape: the reduced axes are dropped",
)
def reduce_max_negative_axis_not_kept(case: Case, y: Array) -> Array | None:
    return recomputed(case, keep_dims=False)


@planted(
    "SLICE",
    lambda c: kind(c) == "int8" and out(c) and values(c, 1)[-1] % 4,
    trigger="int8, and a begin on the last axis that is no multiple of 4",
    place="everywhere",
    manner="another element's value: begin is rounded down to a multiple of 4",
)
def slice_begin_aligned_down(case: Case, y: Array) -> Array | None:
    begin = values(case, 1)
    begin[-1] -= begin[-1] % 4
    return recomputed(case, {1: begin, 2: np.array(y.shape)})


@planted(
    "DEPTH_TO_SPACE",
    lambda c: c.attrs["block_size"] > 2,
    trigger="block_size > 2",
    place="the last column of each block",
    manner="unwritten: 0",
)
def depth_to_space_block_column_lost(case: Case, y: Array) -> None:
    block = case.attrs["block_size"]
    y[:, :, block - 1 :: block] = 0


@planted(
    "L2_NORMALIZATION",
    lambda c: kind(c) == "float32" and size(c) > out(c)[-1],
    trigger="float32, and more than one row",
    place="the first row",
    manner="the input, unchanged",
)
def l2_first_row_skipped(case: Case, y: Array) -> None:
    y.reshape(-1, y.shape[-1])[0] = values(case).reshape(-1, y.shape[-1])[0]


@planted(
    "TOPK_V2",
    lambda c: out(c)[-1] > 5,
    trigger="k > 5",
    place="the second output (indices), from position 5 on the last axis",
    manner="off by a constant: +1",
    output=1,
)
def top_k_late_indices_offset(case: Case, y: Array) -> None:
    y[..., 5:] += 1


@planted(
    "SELECT_V2",
    lambda c: operand(c, 2).size == 1 < size(c),
    trigger="the third operand (else) has one element, and the output more",
    place="wherever the two branches differ",
    manner="operands swapped: the condition is inverted",
)
def select_scalar_else_inverted(case: Case, y: Array) -> Array | None:
    return recomputed(case, {0: ~values(case)})


@planted(
    "TILE",
    lambda c: len(dims(c)) > 1 and values(c, 1)[0] > 2 and kind(c) != "string",
    trigger="rank > 1, and a first multiple > 2",
    place="the copies from the third on axis 0",
    manner="unwritten: 0",
)
def tile_doubles_once(case: Case, y: Array) -> None:
    y[2 * dims(case)[0] :] = 0
