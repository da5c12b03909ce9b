"""Turns a valid case into an invalid one, as a rule's `breaks` says."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.expression import Expr, ExpressionError, Rejected
from opgold.spec.operand import Operand
from opgold.spec.scope import by_name
from opgold.spec.tensor import Tensor

from .drawing import MAX_DRAWN_ELEMENTS, Choose, Drawing, filled, plain_option


def broken(drawing: Drawing, control: Case, edit: Mapping[str, Expr], choose: Choose) -> Case:
    """The outputs keep the control's shapes. Of a list of operands, the last one is changed."""
    spec = drawing.spec
    drawing.continued(choose, "breaks")
    for name, tensors in by_name(spec.outputs, control.outputs).items():
        operands = [Operand(tensor) for tensor in tensors]
        drawing[name] = operands if spec.outputs[name].count else operands[0]
    if "when" in edit and not drawing.value(edit["when"]):
        raise Rejected
    try:
        attrs = control.attrs | {
            name: plain_option(drawing.value(expr)) for name, expr in edit.items() if name in control.attrs
        }
        inputs: dict[str, list[Any]] = by_name(spec.inputs, control.inputs)
        outputs = by_name(spec.outputs, control.outputs)
        for name, group in (inputs | outputs).items():
            parts = {key.partition(".")[2]: expr for key, expr in edit.items() if key.startswith(f"{name}.")}
            if parts:
                # A storage is made for one shape and its values.
                if not group or group[-1] is None or group[-1].storage:
                    raise Rejected
                group[-1] = _edited(drawing, group[-1], parts, len(group) - 1)
    except ExpressionError as error:
        # The edit reaches for an axis or element that this control lacks.
        if isinstance(error.__cause__, IndexError | ZeroDivisionError):
            raise Rejected from None
        raise
    return Case(
        control.op,
        attrs,
        tuple(tensor for group in inputs.values() for tensor in group),
        tuple(tensor for group in outputs.values() for tensor in group),
        control.dialect,
    )


def _edited(drawing: Drawing, original: Tensor, parts: Mapping[str, Expr], index: int) -> Tensor:
    def part(name: str) -> Any:
        return drawing.about(tensor, parts[name], index)

    tensor = original
    if "type" in parts:
        tensor = replace(tensor, type=part("type").upper())
    if "quant" in parts:
        tensor = replace(tensor, quant=part("quant"))
    if "shape" in parts:
        tensor = replace(tensor, shape=tuple(map(int, part("shape"))))
        if min(tensor.shape, default=0) < 0 or tensor.size > MAX_DRAWN_ELEMENTS:
            raise Rejected
    if original.data is None:
        return tensor
    if "value" not in parts:
        return tensor.holding(np.resize(original.view(), tensor.shape))
    values = part("value")
    # A flat list of the right length keeps the operand's shape.
    keep_shape = "shape" in parts or (np.ndim(values) <= 1 and np.size(values) == tensor.size)
    return filled(tensor, values, keep_shape=keep_shape, where=parts["value"])
