"""Whether a case lies inside a target."""

from typing import Any

from .case import GRAPH, Case
from .errors import Refused
from .functions.basic import f32
from .loader import load_spec, spec_files
from .nodes import layers_of
from .ordinary import data_types, unusual
from .scope import Scope, by_name
from .target import Limits, Range, Target, Value


def is_inside(target: Target, case: Case, *, ordinary: bool | None = None) -> bool:
    """`ordinary` is given where it is known; the case then needs no values."""
    if not target.takes_op(case.op):
        return False
    if not target.resizes and len({tuple(tensor.shape for tensor in call.feeds) for call in case.calls}) > 1:
        return False
    # A target that names only GRAPH takes graphs of any ops.
    any_op = target.ops == (GRAPH.lower(),)
    try:
        for layer in (layer for call in case.calls for layer in layers_of(case.during(call))):
            if not (any_op or target.takes_op(layer.op)):
                return False
            if not all(_is_within(limits, layer) for limits in target.limits_of(layer.op, data_types(layer))):
                return False
    except Refused:
        return False
    return not target.ordinary or (unusual(case) is None if ordinary is None else ordinary)


def _is_within(limits: Limits, layer: Case) -> bool:
    tensors = [tensor for tensor in (*layer.inputs, *layer.outputs) if tensor]
    if limits.max_rank is not None and any(len(tensor.shape) > limits.max_rank for tensor in tensors):
        return False
    if limits.types is not None and not data_types(layer) <= {*limits.types}:
        return False
    if limits.encodings is not None and not {tensor.encoding for tensor in tensors} <= {*limits.encodings}:
        return False
    if not limits.hybrid and is_hybrid(layer):
        return False
    if not all(_allows(allowed, layer.attrs[name]) for name, allowed in limits.options.items() if name in layer.attrs):
        return False
    needs_operands = limits.names or not (limits.broadcasts and limits.grouped)
    return not (needs_operands and layer.op in spec_files()) or _operands_fit(limits, layer)


def _allows(allowed: Value | tuple[Value, ...] | Range, given: Any) -> bool:
    if isinstance(given, list):
        return all(_allows(allowed, item) for item in given)
    if isinstance(allowed, Range):
        return (allowed.min is None or given >= allowed.min) and (allowed.max is None or given <= allowed.max)
    values = allowed if isinstance(allowed, tuple) else (allowed,)
    # A model holds its floats in float32.
    if isinstance(given, float):
        return any(not isinstance(value, str) and f32(value) == given for value in values)
    return (given.lower() if isinstance(given, str) else given) in values


def _operands_fit(limits: Limits, layer: Case) -> bool:
    spec = load_spec(layer.op)
    operands = by_name(spec.inputs, layer.inputs) | by_name(spec.outputs, layer.outputs)
    if any(tensor and not tensor.constant for name in limits.constant for tensor in operands.get(name, ())):
        return False
    present = {name: any(tensors) for name, tensors in operands.items()}
    if not all(present.get(name, True) for name in limits.given) or any(map(present.get, limits.omitted)):
        return False
    if not limits.grouped and is_grouped(layer):
        return False
    for name, most in limits.max_shape.items():
        for tensor in filter(None, operands.get(name, ())):
            if any(top is not None and dim > top for dim, top in zip(reversed(tensor.shape), reversed(most))):
                return False
    return limits.broadcasts or not broadcasts(layer)


def broadcasts(layer: Case) -> bool:
    may = any(rule.role == "broadcast" for rule in load_spec(layer.op).rules.values())
    return may and len({tensor.shape for tensor in layer.inputs if tensor}) > 1


def is_grouped(layer: Case) -> bool:
    spec = load_spec(layer.op)
    return "groups" in spec.let and Scope(spec, layer)["groups"] > 1


def is_hybrid(layer: Case) -> bool:
    """Whether it computes floats from quantized weights. An op such as DEQUANTIZE, fed only codes, just converts."""
    coded = {bool(tensor.quant) or tensor.encoding == "blockwise" for tensor in layer.inputs if tensor}
    return len(coded) > 1 and layer.op in spec_files() and any(tensor.element.epsilon for tensor in layer.outputs[:1])
