"""Layers of real size with seeded data, as goldens."""

import math

import numpy as np
from msgspec.structs import replace
from sound_kernels.running import EXACT, KERNELS, run_floats

from opgold.conformance.semantics.tolerance import tolerances
from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Quant, Tensor


def _tensor(name, values, kind="float32"):
    return Tensor(name, kind.upper(), ()).holding(values)


def _data(style, rng, shape, depth):
    """Inputs are as after a RELU, half of them zero."""
    if style == "whole":
        return rng.integers(1, 4, shape) * (rng.random(shape) < min(0.5, 300 / depth)) / 4
    if style == "pruned":
        return rng.integers(-3, 4, shape)
    values = np.maximum(rng.normal(size=shape), 0)
    return np.round(values * 64) / 64 if style == "short" else values


def _weights(style, rng, shape, depth):
    if style == "whole":
        return rng.integers(-3, 4, shape) / 8
    if style == "pruned":
        return rng.integers(-3, 4, shape) * (rng.random(shape) < 480 / depth) / 8
    return (np.round(rng.normal(size=shape) * 64) / 4096) if style == "short" else rng.normal(size=shape) / depth**0.5


def layer(op, style, shape, weights=None, **attrs):
    """`style` is `whole` or `pruned` (exact in half, by sparse inputs or weights), `short` (in float32) or `real`."""
    rng = np.random.default_rng(0)
    if op in ("MEAN", "SUM", "AVERAGE_POOL_2D"):
        inputs = [_tensor("input", _data(style, rng, shape, math.prod(shape[1:3])))]
        inputs += [] if op == "AVERAGE_POOL_2D" else [_tensor("axis", [1, 2], "int32")]
        attrs = {"filter_height": shape[1], "filter_width": shape[2], "padding": "VALID"} | attrs
    else:
        units = weights[-1 if op in ("DEPTHWISE_CONV_2D", "BATCH_MATMUL") else 0]
        depth = math.prod(weights) // units
        inputs = [
            _tensor("input", _data(style, rng, shape, depth)),
            _tensor("weights", _weights(style, rng, weights, depth)),
        ]
        inputs += [] if op == "BATCH_MATMUL" else [_tensor("bias", _weights(style, rng, [units], depth))]
    given = {"padding": "SAME", "stride_h": 1, "stride_w": 1} | attrs
    attrs = {name: given.get(name, attr.default) for name, attr in load_spec(op).attrs.items()}
    size = KERNELS[op](EXACT, attrs, *(tensor.view() for tensor in inputs)).shape
    return Case(op, attrs, tuple(inputs), (Tensor("output", "FLOAT32", size[:4]),))


def quantized(case, kind):
    """The float layer with scales and zero points fitted to its ranges, as a converter's calibration leaves it."""

    def fitted(tensor, values, kind, symmetric):
        element = replace(tensor, type=kind.upper()).element
        low, high = min(values.min(), 0), max(values.max(), 0)
        scale = float(np.float32(max(high, -low) / element.high if symmetric else (high - low) / 255))
        quant = Quant((scale,), (0 if symmetric else element.low - round(low / scale),))
        return coded(tensor, values, kind, quant)

    def coded(tensor, values, kind, quant):
        tensor = replace(tensor, type=kind.upper(), quant=quant)
        codes = np.round(values.astype(float) / quant.scales[0]) + quant.zero_points[0]
        return tensor.holding(np.clip(codes, tensor.element.low, tensor.element.high))

    x, *others = case.inputs
    inputs = [fitted(x, x.view(), kind, kind == "int16")]
    for tensor in others:
        if tensor.name == "weights":
            own = "int8" if kind == "int16" and case.op != "BATCH_MATMUL" else kind
            tensor = fitted(tensor, tensor.view(), own, kind != "uint8")
        elif tensor.name == "bias":
            scale = float(np.float32(inputs[0].quant.scales[0] * inputs[1].quant.scales[0]))
            tensor = coded(tensor, tensor.view(), "int64" if kind == "int16" else "int32", Quant((scale,), (0,)))
        inputs.append(tensor)
    output = fitted(case.outputs[0], run_floats(EXACT, case)[0], kind, kind == "int16").described()
    if case.op == "AVERAGE_POOL_2D":
        output = replace(output, quant=inputs[0].quant)
    return replace(case, inputs=tuple(inputs), outputs=(output,))


def golden_of(case, answer, **options):
    return Golden(
        id=case.id,
        op=case.op,
        dtype=case.inputs[0].kind,
        tier="core",
        dialects=(case.dialect,),
        revision=1,
        origin="layer",
        attrs=case.attrs,
        inputs=case.inputs,
        outputs=tuple(answer),
        tolerances=tolerances(Scope(load_spec(case.op), case, answer), answer, **options),
        model=None,
    )
