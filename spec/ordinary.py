"""Whether a converter could have written a case, and which types a backend needs for it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from .case import TFLITE, Case
from .errors import Refused
from .expression import ExpressionError
from .loader import load_spec, spec_files
from .nodes import layers_of
from .program_ops import RESOURCE, load_program_op, program_ops
from .schema import Input, Output, Spec
from .scope import Scope, by_name
from .tensor import Quant, Tensor
from .types import TYPES

MAX_ORDINARY_RANK = 5
_SCALE_ERROR = 1e-6
"""A few float32 roundings: converters differ in the precision in which they multiply scales."""


class _Operand(NamedTuple):
    name: str
    declared: Input | Output
    tensor: Tensor


def unusual(case: Case) -> str | None:
    """Why a converter could not have written the case; None where it could.

    A program is ordinary where each node is. Nothing is run, so outputs may still be infinite, and a node whose rules
    read a computed tensor's values does not count as ordinary.
    """
    if case.dialect != TFLITE:
        return f"it is in the dialect {case.dialect}"
    try:
        for call in case.calls:
            for layer in layers_of(case.during(call)):
                if why := _unusual_layer(layer):
                    return f"{layer.op}: {why}" if case.wiring else why
    except Refused as misfit:
        return str(misfit)
    return None


def data_types(case: Case) -> set[str]:
    """The types of data, weights and outputs, as specs write them; in a program, those of all its nodes.

    Biases, indices and parameters follow those, and so does a mask whose type the op fixes. ARG_MAX and LESS of int8
    are thus int8 alone, and QUANTIZE from float32 has both of its types. Without a definition, every tensor counts.
    """
    return {kind for layer in layers_of(case) for kind in _layer_types(layer)}


def _handed_over(case: Case) -> list[Tensor]:
    """The data of a node that runs subgraphs or keeps a resource."""
    tensors = (*case.inputs[load_program_op(case.op).selects :], *case.outputs)
    return [tensor for tensor in tensors if tensor and tensor.type != RESOURCE]


def _unusual_layer(case: Case) -> str | None:
    if case.op in program_ops():
        odd = (t for t in _handed_over(case) if len(t.shape) > MAX_ORDINARY_RANK or 0 in t.shape)
        return next((f"{tensor.name} is empty, or has a rank above {MAX_ORDINARY_RANK}" for tensor in odd), None)
    if case.op not in spec_files():
        return "the op has no definition"
    spec = load_spec(case.op)
    operands = _operands(spec, case)
    try:
        return (
            spec.ordinary.never
            or next(_odd_forms(spec, case, operands), None)
            or next(_odd_types(spec, operands), None)
            or next(_odd_quantization(spec, operands), None)
            or next(_odd_values(spec, case, operands), None)
            or next(_broken_conditions(Scope(spec, case)), None)
        )
    except ExpressionError:
        return "its rules cannot be checked on these operands"


def _layer_types(case: Case) -> set[str]:
    if case.op in program_ops():
        return {tensor.kind for tensor in _handed_over(case)}
    if case.op not in spec_files():
        return {tensor.kind for tensor in (*case.inputs, *case.outputs) if tensor}
    return {
        tensor.kind
        for _, declared, tensor in _operands(load_spec(case.op), case)
        if declared.part in ("data", "weights") and not _is_mask(declared)
    }


def _is_mask(declared: Input | Output) -> bool:
    return declared.type in TYPES and TYPES[declared.type].family in ("bool", "int")


def _operands(spec: Spec, case: Case) -> list[_Operand]:
    declared = spec.inputs | spec.outputs
    groups = by_name(spec.inputs, case.inputs) | by_name(spec.outputs, case.outputs)
    return [_Operand(name, declared[name], tensor) for name, group in groups.items() for tensor in group if tensor]


def _odd_forms(spec: Spec, case: Case, operands: list[_Operand]) -> Iterator[str]:
    for name, declared, tensor in operands:
        if len(tensor.shape) > MAX_ORDINARY_RANK:
            yield f"{name} has a rank above {MAX_ORDINARY_RANK}"
        if tensor.storage and tensor.encoding not in declared.encodings:
            yield f"{name} has the encoding {tensor.encoding}"
        if 0 in tensor.shape:
            yield f"{name} is empty"
        if declared.part in ("weights", "bias", "coefficients", "parameter") and not tensor.constant:
            yield f"{name} is not constant"
    # The converter folds a node of constants, unless it is random, or there to unpack one.
    given = [tensor for tensor in case.inputs if tensor]
    is_kept = spec.random or (given and all(tensor.storage for tensor in given))
    if all(tensor.constant for tensor in given) and not is_kept:
        yield "no input is fed at run time"


def _odd_types(spec: Spec, operands: list[_Operand]) -> Iterator[str]:
    for name, declared, tensor in operands:
        allowed = spec.ordinary.types.get(declared.type)
        coded = (tensor.quant is not None or tensor.encoding == "blockwise") and declared.part in ("data", "weights")
        if allowed != "any" and (coded if allowed is None else f"{'q' * coded}{tensor.kind}" not in allowed):
            form = "quantized " if coded else "plain " if tensor.element.family == "int" else ""
            yield f"{name} is {form}{tensor.kind}, which the converter does not give it"


def _odd_quantization(spec: Spec, operands: list[_Operand]) -> Iterator[str]:
    for name, declared, tensor in operands:
        if tensor.quant and declared.part in ("data", "weights"):
            symmetric = _is_symmetric(spec, declared, tensor)
            yield from (f"{name} {fault}" for fault in _odd_grid(tensor, tensor.quant, symmetric))
    data = next((each for each in operands if each.name == spec.data_name), None)
    if not data:
        return
    keeps_codes = spec.moves or any(output.quantized_as for output in spec.outputs.values())
    if keeps_codes and data.tensor.kind not in spec.ordinary.rescales:
        for name, declared, tensor in operands:
            if declared.type == data.declared.type and _grid(tensor) != _grid(data.tensor):
                yield f"{name} is not quantized as {data.name} is"
    parts = {each.declared.part: each for each in operands}
    # A recurrent op has several sums, and its definition says which one a bias joins.
    if "state" not in parts and "bias" in parts and "weights" in parts:
        name, _, bias = parts["bias"]
        if not _is_accumulator(bias.quant, data.tensor.quant, parts["weights"].tensor.quant):
            yield f"{name} does not have the scale of input × weights and a zero point of 0"


def _grid(tensor: Tensor) -> tuple[tuple[float, ...], tuple[int, ...]] | None:
    """With one scale, the axis means nothing."""
    return (tensor.quant.scales, tensor.quant.zero_points) if tensor.quant else None


def _is_symmetric(spec: Spec, declared: Input | Output, tensor: Tensor) -> bool:
    """Whether these are signed weights, which alone may have a scale per channel."""
    is_weights = declared.part == "weights" or (
        tensor.encoding == "per_channel" and declared.type in spec.ordinary.as_weights
    )
    return is_weights and spec.ordinary.symmetric_weights and tensor.element.low < 0


def _odd_grid(tensor: Tensor, quant: Quant, signed_weights: bool) -> Iterator[str]:
    element = tensor.element
    if element.family != "int" or element.bits > 16:
        yield f"is quantized {tensor.kind}"
    if len(quant.scales) > 1 and not signed_weights:
        yield "has a scale per channel"
    if not all(0 < scale < math.inf for scale in quant.scales):
        yield "has a scale that is not a positive number"
    if (signed_weights or element.bits == 16) and any(quant.zero_points):
        yield "has a zero point other than 0"
    if not element.low <= quant.zero_points[0] <= element.high:
        yield "has a zero point outside its type"


def _is_accumulator(bias: Quant | None, data: Quant | None, weights: Quant | None) -> bool:
    if not (bias and data and weights):
        return not (bias or data)
    return (
        len(bias.scales) == len(weights.scales)
        and not any(bias.zero_points)
        and all(
            math.isclose(own, data.scales[0] * scale, rel_tol=_SCALE_ERROR)
            for own, scale in zip(bias.scales, weights.scales)
        )
    )


def _odd_values(spec: Spec, case: Case, operands: list[_Operand]) -> Iterator[str]:
    import numpy as np

    for name, value in case.attrs.items():
        for number in value if isinstance(value, list) else [value]:
            if isinstance(number, float) and not math.isfinite(number):
                yield f"{name} is not finite"
    for name, declared, tensor in operands:
        if tensor.data is None:
            continue
        with np.errstate(invalid="ignore"):  # A signalling NaN in bfloat16 would warn.
            finite = not tensor.element.epsilon or np.isfinite(tensor.view()).all()
        if not finite:
            yield f"{name} is not finite"
        if tensor.kind == "int8" and tensor.quant and _is_symmetric(spec, declared, tensor) and -128 in tensor.view():
            yield f"{name} holds -128"


def _broken_conditions(scope: Scope) -> Iterator[str]:
    ordinary = scope.spec.ordinary
    if not scope.has_signature(TFLITE):
        yield "the definition does not have its types"
    for rule in scope.broken_rules(TFLITE):
        yield f"it breaks the rule {rule}"
    if precondition := scope.broken_precondition():
        yield f"it breaks the rule {precondition}"
    output = scope.case.outputs[0]
    if output.quant and ordinary.output_quant:
        fixed = scope.value(ordinary.output_quant)
        if _grid(output) != (fixed.scales, fixed.zero_points):
            yield f"the output does not have the scale {fixed.scales[0]:g} and the zero point {fixed.zero_points[0]}"
    for name, condition in ordinary.holds.items():
        if not scope.value(condition):
            yield f"it fails the converter's condition {name}"
