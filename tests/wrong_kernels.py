"""Kernels with one mistake each, built on the sound ones. They share nothing with the fault catalogue.

Each takes the op's sound kernel, its options, and its operands as real numbers.
"""

import numpy as np
from sound_kernels.running import ACTIVATIONS, EXACT, KERNELS


def _window(attrs, operands):
    return operands[1].shape[1:3] if len(operands) > 1 else (attrs["filter_height"], attrs["filter_width"])


def margins(attrs, sizes, window):
    """SAME padding's total, for height and width."""
    spans = [(taps - 1) * attrs.get(f"dilation_{axis}_factor", 1) + 1 for taps, axis in zip(window, "hw")]
    strides = attrs["stride_h"], attrs["stride_w"]
    totals = [max((-(-size // step) - 1) * step + span - size, 0) for size, step, span in zip(sizes, strides, spans)]
    return totals if attrs["padding"] == "SAME" else [0, 0]


def _max_pool(arithmetic, attrs, x):
    window, (down, across) = _window(attrs, [x]), (attrs["stride_h"], attrs["stride_w"])
    sides = [(total // 2, total - total // 2) for total in margins(attrs, x.shape[1:3], window)]
    padded = np.pad(x, [(0, 0), *sides, (0, 0)], constant_values=-np.inf)
    return np.lib.stride_tricks.sliding_window_view(padded, window, (1, 2))[:, ::down, ::across].max((-1, -2))


def _real(tensor):
    if not tensor.quant:
        return tensor.view().astype(float) if tensor.kind == "float32" else tensor.view()
    shape = [-1 if axis == tensor.quant.axis else 1 for axis in range(len(tensor.shape))]
    return (tensor.view().astype(float) - tensor.quant.zero_points[0]) * np.reshape(tensor.quant.scales, shape)


def run(case, kernel, rounded=np.rint, narrowed=np.clip):
    def sound(attrs, *operands):
        result = (KERNELS | {"MAX_POOL_2D": _max_pool})[case.op](EXACT, attrs, *operands)
        return result[..., 0] if case.op == "AVERAGE_POOL_2D" else result

    output = case.outputs[0]
    reals = kernel(sound, case.attrs, *[tensor and _real(tensor) for tensor in case.inputs])
    reals = np.clip(reals, *ACTIVATIONS[case.attrs.get("fused_activation_function", "NONE")]).reshape(output.shape)
    if output.quant:
        codes = rounded(reals / output.quant.scales[0]).astype(np.int64) + output.quant.zero_points[0]
        reals = narrowed(codes, output.element.low, output.element.high)
    return [reals.astype(output.dtype)]


def right(sound, attrs, *operands):
    return sound(attrs, *operands)


def wrapped(codes, low, high):
    return (codes - low) % (high - low + 1) + low


def upside_down(sound, attrs, x, weights, *bias):
    return sound(attrs, x, weights[:, ::-1], *bias)


def pads_the_wrong_side(sound, attrs, x, *others):
    """Turning image and kernel half round moves the odd row and column of padding to the front."""
    turned = [others[0][:, ::-1, ::-1], *others[1:]] if others else []
    return sound(attrs, x[:, ::-1, ::-1], *turned)[:, ::-1, ::-1]


def last_column_unwritten(sound, attrs, *operands):
    result = sound(attrs, *operands)
    result[:, :, -1] = 0
    return result


def first_batch_twice(sound, attrs, x, *others):
    return sound(attrs, np.broadcast_to(x[:1], x.shape), *others)


def multiplier_as_outer_index(sound, attrs, x, weights, *bias):
    return sound(attrs, np.tile(x, weights.shape[-1] // x.shape[-1]), weights, *bias)


def ragged_tile_skipped(sound, attrs, *operands):
    """Tiles of 6 × 24, a size that the catalogue does not have."""
    result = np.array(sound(attrs, *operands), order="C")
    rows = result.reshape(-1, result.shape[-1])
    rows[len(rows) // 6 * 6 :, rows.shape[1] // 24 * 24 :] = 0
    return result


def channels_past_64_repeat(sound, attrs, *operands):
    result = sound(attrs, *operands)
    return result[..., np.arange(result.shape[-1]) % 64]


def cut_at_row_32(sound, attrs, x, *others):
    halves = np.split(x, [32 * attrs["stride_h"]], axis=1)
    return np.concatenate([sound(attrs, half, *others) for half in halves], axis=1)


def three_threads_round_down(sound, attrs, *operands):
    result = sound(attrs, *operands)
    result[:, result.shape[1] // 3 * 3 :] = 0
    return result


def first_terms(count):
    def of_weights(sound, attrs, x, weights, *bias):
        kept = np.arange(weights[0].size).reshape(weights.shape[1:]) < count
        return sound(attrs, x, weights * kept, *bias)

    def of_matrices(sound, attrs, x, y):
        x = x.swapaxes(-1, -2) if attrs["adj_x"] else x
        return sound(attrs | {"adj_x": False}, x * (np.arange(x.shape[-1]) < count), y)

    def of_a_mean(sound, attrs, x, axis):
        shape = [size if at in axis % x.ndim else 1 for at, size in enumerate(x.shape)]
        return sound(attrs, x * (np.arange(np.prod(shape)).reshape(shape) < count), axis)

    return {"CONV_2D": of_weights, "FULLY_CONNECTED": of_weights, "BATCH_MATMUL": of_matrices, "MEAN": of_a_mean}
