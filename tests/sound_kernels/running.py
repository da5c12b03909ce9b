"""Runs a case through those kernels. Ops that only move data, and plain integers, are left to the reference."""

import numpy as np
from msgspec.structs import replace

from opgold.conformance import Refused
from opgold.conformance.backends.reference import run as run_reference
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.operand import real_values
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from . import elementwise, layers, rows
from .arithmetic import Arithmetic

KERNELS = elementwise.KERNELS | layers.KERNELS | rows.KERNELS
ACTIVATIONS = {"NONE": (-np.inf, np.inf), "RELU": (0, np.inf), "RELU6": (0, 6), "RELU_N1_TO_1": (-1, 1)}
EXACT = Arithmetic(np.float64, np.float64, np.float64)

_ACCUMULATING = ("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED", "BATCH_MATMUL")


def _per_channel(tensor, numbers, dtype):
    shape = [-1 if axis == tensor.quant.axis and len(numbers) > 1 else 1 for axis in range(len(tensor.shape))]
    return np.array(numbers, dtype).reshape(shape)


def _centred(tensor, dtype):
    return (tensor.view() - _per_channel(tensor, tensor.quant.zero_points, np.int64)).astype(dtype)


def _dequantized(tensor, dtype):
    return _centred(tensor, dtype) * _per_channel(tensor, tensor.quant.scales, dtype)


def _activated(case, values):
    activation = case.attrs.get("fused_activation_function", "NONE")
    return values if activation == "NONE" else np.clip(values, *ACTIVATIONS[activation])


def _require_valid(case):
    if case.op not in spec_files():
        raise Refused("these kernels run one op at a time")
    if broken := Scope(load_spec(case.op), case).broken_rules(case.dialect):
        raise Refused(broken[0])


def _computes(case):
    return case.op in KERNELS and all(tensor.size for tensor in (*case.inputs, *case.outputs) if tensor)


def _stored(arithmetic, array):
    return array.astype(arithmetic.stored).astype(np.float32) if array.dtype == np.float32 else array


def _dequantize(arithmetic, tensor):
    if not arithmetic.distributes:
        return _dequantized(tensor, np.float32)
    scales = _per_channel(tensor, tensor.quant.scales, np.float32)
    origin = np.float32(tensor.element.low if arithmetic.counts_from_least_code else 0)
    return (tensor.view() - origin) * scales - (
        _per_channel(tensor, tensor.quant.zero_points, np.float32) - origin
    ) * scales


def _in_floats(tensor):
    """The weights of a hybrid layer, dequantized ahead of time."""
    if not tensor or tensor.element.bits > 8 or tensor.encoding == "plain":
        return tensor
    return Tensor(tensor.name, "FLOAT32", tensor.shape).holding(real_values(tensor))


@np.errstate(all="ignore")
def run_floats(arithmetic, case):
    """float32 results by that arithmetic."""
    _require_valid(case)
    inputs = (
        map(_in_floats, case.inputs) if case.op in _ACCUMULATING and case.outputs[0].kind == "float32" else case.inputs
    )
    inputs = tuple(t.holding(_stored(arithmetic, t.view())) if t and t.type == "FLOAT32" else t for t in inputs)
    output, kinds = case.outputs[0], {tensor.kind for tensor in inputs if tensor}
    if case.op == "DEQUANTIZE" and inputs[0].quant:
        result = _dequantize(arithmetic, inputs[0])
    elif case.op == "RANGE" and output.kind == "float32":
        start, _, delta = (tensor.view().astype(arithmetic.working) for tensor in inputs)
        result = start + (np.arange(output.size, dtype=np.float32) * delta).astype(arithmetic.working)
    elif _computes(case) and output.kind in ("float32", "complex64") and kinds & {"float32", "complex64"}:
        operands = [t and (t.view().astype(arithmetic.working) if t.type == "FLOAT32" else t.view()) for t in inputs]
        result = _activated(case, arithmetic.flushed(KERNELS[case.op](arithmetic, case.attrs, *operands)))
    else:
        return [_stored(arithmetic, array) for array in run_reference(replace(case, inputs=inputs))]
    return [_stored(arithmetic, np.asarray(result).astype(output.dtype)).reshape(output.shape)]


def _real_steps(case, dtype):
    """Dequantizes, computes in that type, and divides by the output's scale."""
    operands = [t and (_dequantized(t, dtype) if t.quant else t.view()) for t in case.inputs]
    reals = np.asarray(KERNELS[case.op](Arithmetic(dtype, dtype, dtype), case.attrs, *operands), dtype)
    output = case.outputs[0]
    return _activated(case, reals).reshape(output.shape) / _per_channel(output, output.quant.scales, dtype)


def _requantized_steps(case):
    """An exact integer sum, times a float32 multiplier."""
    output = case.outputs[0]
    sums = KERNELS[case.op](
        EXACT, case.attrs, *[t and (_centred(t, float) if t.quant else t.view()) for t in case.inputs]
    )
    first, second = [np.array(tensor.quant.scales, np.float32) for tensor in case.inputs if tensor and tensor.quant][:2]
    scale = np.float32(output.quant.scales[0])
    steps = sums.astype(np.float32) * (first * second / scale)
    return np.clip(steps, *np.divide(ACTIVATIONS[case.attrs.get("fused_activation_function", "NONE")], scale))


@np.errstate(all="ignore")
def run_quantized(case, dtype=np.float64, rounded=np.rint):
    """Quantized results from one rounding of a result in that type."""
    _require_valid(case)
    output = case.outputs[0]
    if not (_computes(case) and output.quant):
        return run_reference(case)
    steps = _requantized_steps(case) if dtype is np.float32 and case.op in _ACCUMULATING else _real_steps(case, dtype)
    codes = rounded(steps.astype(np.float64)).reshape(output.shape) + _per_channel(
        output, output.quant.zero_points, int
    )
    return [np.clip(codes, output.element.low, output.element.high).astype(output.dtype)]
