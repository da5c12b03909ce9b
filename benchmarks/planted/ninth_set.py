"""Forty faults that are in neither the catalogue nor the other sets. Each is a backend: `--backend ninth_set.py:NAME`.

The triggers, places and manners are model-labelled.
"""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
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
    summed_depth,
    values,
    whole_blocks,
    with_zero_point,
    zero_point,
)

from opgold.conformance import Case
from opgold.spec.tensor import Tensor


def scales(tensor: Tensor) -> tuple[float, ...]:
    return tensor.quant.scales if tensor.quant else ()


def second_is_one_row(case: Case) -> bool:
    return dims(case) == out(case) and dims(case, 1)[-1:] == out(case)[-1:] == (operand(case, 1).size,)


def reduced_count(case: Case) -> int:
    return operand(case).size // size(case)


def window_columns(case: Case) -> tuple[Array, Array]:
    """Where each pooling window starts and ends, before it is clipped to the input."""
    width = case.attrs["filter_width"]
    starts = np.arange(out(case)[2]) * case.attrs["stride_w"]
    starts -= max(starts[-1] + width - dims(case)[2], 0) // 2
    return starts, starts + width


def overhangs_both_sides(case: Case) -> Array:
    starts, ends = window_columns(case)
    return (starts < 0) & (ends > dims(case)[2])


def kept_around_reduction(case: Case) -> tuple[int, int]:
    """The products of the dims before the first reduced axis and after the last."""
    axes = reduced_axes(case)
    return (math.prod(dims(case)[: min(axes)]), math.prod(dims(case)[max(axes) + 1 :])) if axes else (1, 1)


def gathered_axis(case: Case) -> int:
    return int(case.attrs["axis"]) % len(dims(case))


def scattered_slice_size(case: Case) -> int:
    return math.prod(out(case)[dims(case)[-1] :])


@planted(
    "CONV_2D",
    lambda c: (
        kind(c) == "int8"
        and c.attrs["padding"] == "VALID"
        and dims(c, 1)[1] > 1
        and c.attrs["stride_h"] > c.attrs["dilation_h_factor"]
    ),
    trigger="int8, VALID padding, filter height > 1, and stride_h > dilation_h_factor",
    place="everywhere",
    manner="the filter's rows are stride_h input rows apart; rows past the input add nothing",
)
def conv_tap_rows_step_by_the_stride(case: Case, y: Array) -> Array | None:
    stride = case.attrs["stride_h"]
    margin = [(0, 0), (0, stride * dims(case, 1)[1]), (0, 0), (0, 0)]
    padded = np.pad(values(case), margin, constant_values=zero_point(operand(case)))
    tall = recomputed(case, {0: padded}, dilation_h_factor=stride)
    return None if tall is None else tall[:, : y.shape[1]]


@planted(
    "CONV_2D",
    lambda c: kind(c) == "float32" and has_bias(c) and out(c)[3] > 8 and out(c)[3] % 8,
    trigger="float32 input, with a bias, and an output depth > 8 that is no multiple of 8",
    place="the last 8 channels",
    manner="off by a constant per channel before the activation: their biases start at the remainder's, then are 0",
)
def conv_last_panel_backs_up_without_its_bias(case: Case, y: Array) -> Array | None:
    bias = values(case, 2)
    tail = len(bias) % 8
    bias[-8:] = np.pad(bias[-tail:], (0, 8 - tail))
    return recomputed(case, {2: bias})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "uint8" and zero_point(operand(c, 1)) and (values(c, 1) == 0).any(),
    trigger="uint8, a weight zero point other than 0, and a weight whose code is 0",
    place="the channels whose filter holds a code 0",
    manner="terms are missing: those of the weights with code 0",
)
def conv_prunes_weights_by_raw_code(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[weights == 0] = zero_point(operand(case, 1))
    return recomputed(case, {1: weights})


@planted(
    "CONV_2D",
    lambda c: kind(c) == "int16" and len(scales(operand(c, 1))) == 1 and out(c)[3] > 4,
    trigger="int16, weights with one scale, and an output depth > 4",
    place="channels from 4",
    manner="0: their multiplier is never set",
)
def conv_single_multiplier_fills_one_register(case: Case, y: Array) -> None:
    y[..., 4:] = 0


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "float32" and activation(c) == "RELU6" and out(c)[3] > dims(c)[3],
    trigger="float32 input, fused RELU6, and more output channels than input channels",
    place="wherever the sum is below 0 or above 1",
    manner="clamped to [-1, 1] instead of [0, 6]",
)
def depthwise_multiplier_path_takes_neighbouring_activation(case: Case, y: Array) -> Array | None:
    return recomputed(case, fused_activation_function="RELU_N1_TO_1")


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "int8" and math.prod(dims(c)[:3]) > 256,
    trigger="int8, and input batch * height * width > 256",
    place="wherever the window covers an input pixel from number 256, counted across batches",
    manner="the input pixel's number is taken mod 256",
)
def depthwise_indirection_table_of_bytes(case: Case, y: Array) -> Array | None:
    pixels = values(case).reshape(-1, dims(case)[3])
    return recomputed(case, {0: pixels[np.arange(len(pixels)) % 256].reshape(dims(case))})


@planted(
    "DEPTHWISE_CONV_2D",
    lambda c: kind(c) == "uint8" and dims(c, 1)[1:3] == (3, 3) and out(c)[3] >= 8,
    trigger="uint8, a 3x3 filter, and an output depth of 8 or more",
    place="the channels in whole blocks of 8, wherever the window's last tap is inside the input",
    manner="the ninth tap takes the first tap's weight",
)
def depthwise_ninth_weight_has_no_register(case: Case, y: Array) -> Array | None:
    weights, blocked = values(case, 1), y.shape[3] // 8 * 8
    weights[0, 2, 2, :blocked] = weights[0, 0, 0, :blocked]
    return recomputed(case, {1: weights})


@planted(
    "TRANSPOSE_CONV",
    lambda c: kind(c, 2) == "int8" and c.attrs["stride_w"] > 2 and out(c)[2] > 2,
    trigger="int8, stride_w > 2, and an output width > 2",
    place="the columns that are 2 or more mod stride_w",
    manner="another element's value: the first or second column of the same stride, by parity",
)
def transpose_conv_phase_toggles_instead_of_counting(case: Case, y: Array) -> Array:
    columns = np.arange(y.shape[2])
    phases = columns % case.attrs["stride_w"]
    return y[:, :, columns - phases + phases % 2]


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "int8" and dims(c, 1)[1] > 32 and dims(c, 1)[1] % 2,
    trigger="int8, and an odd input depth > 32",
    place="everywhere",
    manner="a term is missing: the middle one of each sum",
)
def dense_sums_from_both_ends_never_meet(case: Case, y: Array) -> Array | None:
    weights = values(case, 1)
    weights[:, weights.shape[1] // 2] = zero_point(operand(case, 1))
    return recomputed(case, {1: weights})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == kind(c, 1) == "float32" and (values(c) == 0).any(),
    trigger="float32 input and weights, and an input element that is 0",
    place="the rows whose input holds a 0 before some other value",
    manner="terms are missing: all those after the row's first 0",
)
def dense_zero_skip_leaves_the_loop(case: Case, y: Array) -> Array | None:
    rows = values(case).reshape(-1, dims(case, 1)[1])
    rows[np.logical_or.accumulate(rows == 0, axis=1)] = 0
    return recomputed(case, {0: rows.reshape(dims(case))})


@planted(
    "FULLY_CONNECTED",
    lambda c: kind(c) == "uint8" and row_count(c) > 1 and out(c)[-1] % 4 == 3,
    trigger="uint8, more than one row, and a number of units that is 3 mod 4",
    place="the last unit",
    manner="unwritten: 0",
)
def dense_tail_stores_two_or_one_but_not_both(case: Case, y: Array) -> None:
    y[..., -1] = 0


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "float32" and c.attrs["adj_x"] and dims(c)[-1] == dims(c)[-2] > 1,
    trigger="a float32 first operand, adj_x, and square matrices larger than 1x1 in the first operand",
    place="everywhere",
    manner="adj_x is ignored",
)
def matmul_infers_adjoint_from_the_shape(case: Case, y: Array) -> Array | None:
    return recomputed(case, adj_x=False)


@planted(
    "BATCH_MATMUL",
    lambda c: kind(c) == "int8" and summed_depth(c) < 4 and zero_point(operand(c, 1)),
    trigger="int8, a summed depth < 4, and a second operand whose zero point is not 0",
    place="everywhere",
    manner="off by a constant per row: the second operand's zero point is not taken out",
)
def shallow_matmul_assumes_symmetric_weights(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: with_zero_point(operand(case, 1), 0)})


@planted(
    "AVERAGE_POOL_2D",
    lambda c: kind(c) == "float32" and overhangs_both_sides(c).any(),
    trigger="float32, and a window that overhangs the input on both left and right (SAME, filter_width >= width + 2)",
    place="the columns whose window overhangs both sides",
    manner="scaled towards 0 by a factor per column, before the activation: the divisor counts the right padding",
)
def average_clips_left_or_right_but_not_both(case: Case, y: Array) -> Array | None:
    averages = recomputed(case, fused_activation_function="NONE")
    if averages is None:
        return None
    factors = np.where(overhangs_both_sides(case), dims(case)[2] / window_columns(case)[1], 1)
    return recomputed(case, {0: averages * factors[:, None]}, filter_height=1, filter_width=1, stride_h=1, stride_w=1)


@planted(
    "MAX_POOL_2D",
    lambda c: c.attrs["padding"] == "VALID" and c.attrs["filter_height"] * c.attrs["filter_width"] > 9,
    trigger="VALID padding, and filter_height * filter_width > 9",
    place="wherever the window's tenth element, counted by rows, is alone the greatest",
    manner="too low: the window's second greatest value",
)
def max_pool_second_pass_gives_first_slot_to_result(case: Case, y: Array) -> Array | None:
    windows = sliding_window_view(values(case), (case.attrs["filter_height"], case.attrs["filter_width"]), (1, 2))
    taps = windows[:, :: case.attrs["stride_h"], :: case.attrs["stride_w"]].reshape(*y.shape, -1)
    greatest = np.delete(taps, 9, axis=-1).max(axis=-1)
    return recomputed(case, {0: greatest}, filter_height=1, filter_width=1, stride_h=1, stride_w=1)


@planted(
    "ADD",
    lambda c: kind(c) == "float32" and activation(c) != "NONE" and operand(c, 1).size < operand(c).size,
    trigger="float32, a fused activation, and a second operand with fewer elements than the first",
    place="wherever the first operand or the sum is outside the activation's range",
    manner="the activation clamps the first operand instead of the sum",
)
def add_lowered_to_bias_after_the_clamp(case: Case, y: Array) -> Array | None:
    clamped = recomputed(case, {1: np.zeros_like(values(case, 1))})
    return None if clamped is None else clamped + values(case, 1)


@planted(
    "ADD",
    lambda c: kind(c) == "int16" and dims(c) == dims(c, 1) and row_count(c) > 1 and row_count(c) % 2,
    trigger="int16, equal shapes, and an odd number of rows > 1 (the product of all dims but the last)",
    place="the last row",
    manner="the second operand is read from its first row",
)
def add_unpaired_row_takes_addend_from_base(case: Case, y: Array) -> Array | None:
    rows = values(case, 1).reshape(-1, y.shape[-1])
    rows[-1] = rows[0]
    return recomputed(case, {1: rows.reshape(y.shape)})


@planted(
    "ADD",
    lambda c: (
        kind(c) in ("int8", "uint8")
        and scales(operand(c)) == scales(operand(c, 1))
        and zero_point(operand(c)) != zero_point(operand(c, 1))
    ),
    trigger="int8 or uint8, and operands with equal scales and different zero points",
    place="everywhere",
    manner="off by a constant: the second operand takes the first one's zero point",
)
def add_equal_scales_imply_equal_offsets(case: Case, y: Array) -> Array | None:
    return recomputed(case, {1: with_zero_point(operand(case, 1), zero_point(operand(case)))})


@planted(
    "SUB",
    lambda c: kind(c) == "float32" and dims(c) == dims(c, 1) and size(c) >= 8,
    trigger="float32, equal shapes, and 8 elements or more",
    place="odd flat offsets in whole blocks of 8",
    manner="adds instead of subtracting",
)
def sub_uses_the_alternating_instruction(case: Case, y: Array) -> Array | None:
    second = values(case, 1)
    whole_blocks(second, 8)[:, 1::2] *= -1
    return recomputed(case, {1: second})


@planted(
    "MUL",
    lambda c: kind(c) == "int16" and activation(c) == "NONE" and size(c) >= 32,
    trigger="int16, no fused activation, and 32 output elements or more",
    place="the whole blocks of 32 elements",
    manner="scaled by a constant: 2, with saturation",
)
def mul_doubling_high_product_not_halved(case: Case, y: Array) -> None:
    blocks = whole_blocks(y, 32)
    blocks[:] = np.clip(blocks.astype(np.int32) * 2, -32768, 32767)


@planted(
    "DIV",
    lambda c: kind(c) == "float32" and second_is_one_row(c) and row_count(c) > 1,
    trigger="float32, and a divisor that is one whole row, broadcast over the dividend's several rows",
    place="the odd rows, counted over all axes but the last",
    manner="multiplies instead of dividing",
)
def div_inverts_its_divisor_in_place_each_row(case: Case, y: Array) -> None:
    if (products := recomputed(case, {1: 1 / values(case, 1)})) is not None:
        y.reshape(-1, y.shape[-1])[1::2] = products.reshape(-1, y.shape[-1])[1::2]


@planted(
    "SOFTMAX",
    lambda c: kind(c) == "int8" and len(dims(c)) == 4,
    trigger="int8, and rank 4",
    place="everywhere",
    manner="normalized along axis 1 instead of the last",
)
def image_softmax_runs_along_axis_one(case: Case, y: Array) -> Array | None:
    swapped = recomputed(case, {0: values(case).swapaxes(1, 3)})
    return None if swapped is None else swapped.swapaxes(1, 3).copy()


@planted(
    "RSQRT",
    lambda c: kind(c) == "float32" and size(c) > 4 and size(c) % 4,
    trigger="float32, and an element count > 4 that is no multiple of 4",
    place="the last (count mod 4) elements",
    manner="the square root instead of its reciprocal",
)
def rsqrt_tail_shared_with_sqrt(case: Case, y: Array) -> None:
    tail = y.size % 4
    y.reshape(-1)[-tail:] = np.sqrt(values(case).reshape(-1)[-tail:])


@planted(
    "PRELU",
    lambda c: len(dims(c, 1)) > 1 and 1 < dims(c, 1)[-1] < operand(c, 1).size,
    trigger="slopes whose last dim and some other dim are both > 1",
    place="negative inputs, but for those whose slope has one offset in both layouts, as the first and last do",
    manner="another element's slope: the slopes are read as if their last axis came first",
)
def prelu_slope_map_read_channels_first(case: Case, y: Array) -> Array | None:
    slopes = values(case, 1)
    return recomputed(case, {1: slopes.reshape(slopes.shape[-1], -1).T.reshape(slopes.shape)})


@planted(
    "MEAN",
    lambda c: kind(c) == "int16" and reduced_count(c) % 2 == 0 and reduced_count(c).bit_count() > 1,
    trigger="int16, and an even number of elements in each mean that is no power of 2",
    place="everywhere",
    manner="scaled by a constant, with saturation: the divisor is the greatest power of 2 below the count",
)
def mean_shifts_for_any_even_count(case: Case, y: Array) -> Array:
    count, zero = reduced_count(case), zero_point(case.outputs[0])
    scaled = (y.astype(np.float64) - zero) * count / (1 << count.bit_length() - 1)
    return np.clip(np.rint(scaled) + zero, -32768, 32767)


@planted(
    "SUM",
    lambda c: len(reduced_axes(c)) == 1 and min(kept_around_reduction(c)) > 1,
    trigger="one reduced axis, with a dim > 1 before it and a dim > 1 after it",
    place="all but the elements that a transposition leaves in place, as it does the first and last",
    manner="another element's value: the outer and inner kept positions are stored transposed",
)
def middle_sum_stores_inner_index_outermost(case: Case, y: Array) -> Array:
    return y.reshape(kept_around_reduction(case)).T.flatten().reshape(y.shape)


@planted(
    "REDUCE_ANY",
    lambda c: reduces_last_axis_alone(c) and size(c) > 1,
    trigger="the last axis alone is reduced, and more than one output element",
    place="the false elements after the first true one",
    manner="true: the flag is not cleared between rows",
)
def any_flag_survives_the_row(case: Case, y: Array) -> Array:
    return np.logical_or.accumulate(y.reshape(-1)).reshape(y.shape)


@planted(
    "ARG_MAX",
    lambda c: reduces_last_axis_alone(c) and dims(c)[-1] > 4,
    trigger="the last axis, with a length > 4",
    place="the rows whose greatest value comes again at an index that is lower mod 4 than its first",
    manner="a later index of the same value: the tie goes to the lowest index mod 4",
)
def arg_max_tie_goes_to_the_lowest_lane(case: Case, y: Array) -> Array:
    by_lane = np.argsort(np.arange(dims(case)[-1]) % 4, kind="stable")
    rows = values(case).reshape(y.size, -1)
    ties = rows == rows[np.arange(y.size), y.reshape(-1)][:, None]
    # A NaN equals nothing, so its row keeps the right index.
    return np.where(ties.any(axis=1), by_lane[ties[:, by_lane].argmax(axis=1)], y.reshape(-1)).reshape(y.shape)


@planted(
    "CONCATENATION",
    lambda c: kind(c) != "string" and len(c.inputs) > 4,
    trigger="more than 4 inputs, of any type but string",
    place="along the axis: the part of the inputs from the fifth, and as long a part at the start",
    manner="the inputs from the fifth are written from position 0; what they do not reach of their own part is 0",
)
def concatenation_second_dispatch_starts_at_zero(case: Case, y: Array) -> None:
    axis = case.attrs["axis"]
    along = np.moveaxis(y, axis, 0)
    start = sum(dims(case, position)[axis] for position in range(4))
    late = along[start:].copy()
    along[start:] = 0
    along[: len(late)] = late


@planted(
    "PAD",
    lambda c: len(dims(c)) == 4 and values(c, 1)[3, 0] > 0 and values(c, 1)[1:3].any(),
    trigger="rank 4, padding before the channels, and padding of the height or width",
    place="in the pixels that hold input, the channels where the data belongs and as many from channel 0",
    manner="another element's value: the data starts at channel 0, and all the channel padding follows it",
)
def spatial_pad_only_appends_channels(case: Case, y: Array) -> Array:
    return np.roll(y, -int(values(case, 1)[3, 0]), axis=3)


@planted(
    "TRANSPOSE",
    lambda c: (
        kind(c) == "float32"
        and len(out(c)) > 1
        and values(c, 1)[-1] % len(out(c)) != len(out(c)) - 1
        and min(out(c)[-2:]) >= 8
    ),
    trigger="float32, a permutation that moves the last axis, and the last two output dims both 8 or more",
    place="in the last two axes, the 4x4 tiles off the diagonal of the largest leading square of whole tiles",
    manner="another element's value: the same position in the tile across the diagonal",
)
def transpose_turns_tiles_but_not_their_grid(case: Case, y: Array) -> None:
    tiles = min(y.shape[-2:]) // 4
    square = y[..., : 4 * tiles, : 4 * tiles]
    square[:] = square.reshape(-1, tiles, 4, tiles, 4).swapaxes(1, 3).copy().reshape(square.shape)


@planted(
    "STRIDED_SLICE",
    lambda c: kind(c) in ("int16", "int32") and values(c, 3)[-1:].tolist() == [-1],
    trigger="int16 or int32, and a last entry of strides that is -1",
    place="everywhere",
    manner="the bytes of each element are in reverse order",
)
def backward_slice_reverses_bytes_not_elements(case: Case, y: Array) -> Array:
    return y.byteswap()


@planted(
    "RESIZE_BILINEAR",
    lambda c: kind(c) == "int8" and dims(c)[3] >= 4,
    trigger="int8, and a depth of 4 or more",
    place="the channels in whole blocks of 4, wherever codes of both signs are blended",
    manner="negative codes are blended as unsigned bytes",
)
def bilinear_words_unpacked_without_sign(case: Case, y: Array) -> None:
    # Flipping the top bit puts the codes in unsigned order, and back.
    top_bit, blocked = np.int8(-128), y.shape[3] // 4 * 4
    flipped = recomputed(case, {0: values(case) ^ top_bit})
    signs = recomputed(case, {0: np.where(values(case) < 0, -128, 127)})
    if flipped is not None and signs is not None:
        y[..., :blocked] = np.where(np.isin(signs, (-128, 127)), y, flipped ^ top_bit)[..., :blocked]


@planted(
    "RESIZE_NEAREST_NEIGHBOR",
    lambda c: dims(c)[0] > 1 and out(c)[1] > dims(c)[1],
    trigger="batch > 1, and the height grows",
    place="in batches from the second, the rows that have the same source row as the row above",
    manner="another element's value: the same position in the first batch",
)
def nearest_repeated_row_copied_from_first_image(case: Case, y: Array) -> None:
    row_parity = np.indices(dims(case))[1] % 2
    if (sources := recomputed(case, {0: row_parity})) is not None:
        repeated = 1 + np.flatnonzero(sources[0, 1:, 0, 0] == sources[0, :-1, 0, 0])
        y[1:, repeated] = y[:1, repeated]


@planted(
    "QUANTIZE",
    lambda c: kind(c) == "float32" and len(scales(c.outputs[0])) == 1 and zero_point(c.outputs[0]) and size(c) % 16,
    trigger="float32 input, one output scale, a zero point other than 0, and an element count no multiple of 16",
    place="the last (count mod 16) elements",
    manner="off by a constant, with saturation: the zero point is added before the division by the scale",
)
def quantize_tail_offsets_before_scaling(case: Case, y: Array) -> Array | None:
    x, output = values(case), case.outputs[0]
    x.reshape(-1)[-(x.size % 16) :] += zero_point(output) * (1 - scales(output)[0])
    return recomputed(case, {0: x})


@planted(
    "DEQUANTIZE",
    lambda c: kind(c) == "int8" and len(scales(operand(c))) == 1 and zero_point(operand(c)) and size(c) >= 16,
    trigger="int8 with one scale, a zero point other than 0, and 16 elements or more",
    place="the whole blocks of 16 elements",
    manner="off by a constant: the zero point is taken out after the scaling",
)
def dequantize_fused_addend_not_scaled(case: Case, y: Array) -> None:
    x = operand(case)
    whole_blocks(y, 16)[:] = whole_blocks(values(case), 16) * scales(x)[0] - zero_point(x)


@planted(
    "GATHER",
    lambda c: (
        kind(c) != "string"
        and not c.attrs["batch_dims"]
        and math.prod(dims(c)[: gathered_axis(c)]) > 1
        and operand(c, 1).size < dims(c)[gathered_axis(c)]
    ),
    trigger="any type but string, no batch_dims, a dim > 1 before the axis, and fewer indices than the axis is long",
    place="all but the first position of the axes before the gathered one",
    manner="another element's value: the input's outer stride counts the indices instead of the axis's length",
)
def gather_shares_one_outer_stride(case: Case, y: Array) -> Array:
    axis, indices = gathered_axis(case), values(case, 1).reshape(-1).astype(np.int64)
    slices = values(case).reshape(math.prod(dims(case)[: axis + 1]), -1)
    starts = np.arange(math.prod(dims(case)[:axis]))[:, None] * indices.size
    return slices[starts + indices].reshape(y.shape)


@planted(
    "SCATTER_ND",
    lambda c: kind(c, 1) == "float32" and 1 < scattered_slice_size(c) < operand(c, 1).size,
    trigger="float32 updates, slices of several elements, and more than one index",
    place="the slices that the indices from the second name",
    manner="another element's value: update n is read from flat offset n of the updates",
)
def scatter_update_pointer_moves_one_element(case: Case, y: Array) -> Array | None:
    updates, length = values(case, 1), scattered_slice_size(case)
    overlapping = sliding_window_view(updates.reshape(-1), length)[: updates.size // length]
    return recomputed(case, {1: overlapping.reshape(updates.shape)})


@planted(
    "LESS",
    lambda c: kind(c) == "float32" and size(c) > 32,
    trigger="float32, and more than 32 output elements",
    place="from flat offset 32, the false elements with a true one a multiple of 32 elements before",
    manner="true: the word of result bits is not cleared between blocks of 32",
)
def less_mask_word_never_cleared(case: Case, y: Array) -> Array:
    words = np.pad(y.reshape(-1), (0, -y.size % 32)).reshape(-1, 32)
    return np.logical_or.accumulate(words).reshape(-1)[: y.size].reshape(y.shape)


@planted(
    "CUMSUM",
    lambda c: (
        not (c.attrs["exclusive"] or c.attrs["reverse"] or reduces_last_axis_alone(c))
        and dims(c)[min(reduced_axes(c))] > 2
    ),
    trigger="neither exclusive nor reverse, and an axis other than the last with a length > 2",
    place="positions from 2 along the axis",
    manner="terms are missing: each sum holds only its own element and the one before",
)
def cumsum_adds_previous_input_row_not_output_row(case: Case, y: Array) -> None:
    axis = min(reduced_axes(case))
    rows = np.moveaxis(values(case), axis, 0)
    np.moveaxis(y, axis, 0)[2:] = rows[2:] + rows[1:-1]
