"""Generic faults that hold an offset or an index in too narrow a type."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.scope import by_name, data_operand
from opgold.spec.tensor import Tensor

from .fault import Fault, narrow_fault
from .tampering import rerun

INDEX_VIA_HALF = "index_via_float16"
HALF_COUNTS_TO = 2048


def has_indices(spec: Spec) -> bool:
    return any(operand.part == "index" for operand in (spec.inputs | spec.outputs).values())


def _via_half(tensor: Tensor) -> Tensor:
    """What half cannot reach at all is left alone, so that the fault must be caught by precision."""
    values = tensor.view()
    within = np.abs(values.astype(float)) < 65504
    return tensor.holding(np.where(within, (values * within).astype(np.float16).astype(values.dtype), values))


def faults(spec: Spec) -> Iterator[Fault]:
    def after_a_relu(case: Case) -> bool:
        data = data_operand(spec, case)
        rescales = any(t and t.quant != data.quant and (t.quant or t.element.epsilon) for t in case.outputs)
        return bool(rescales and data.kind == "int8" and data.quant and data.quant.zero_points == (-128,))

    def offset_wraps(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        data = data_operand(spec, case)
        assert data.quant
        wrapped = replace(data, quant=replace(data.quant, zero_points=(128,)))
        return rerun(spec, case, inputs=tuple(wrapped if tensor is data else tensor for tensor in case.inputs))

    def has_long_axis(case: Case) -> bool:
        return any(max(t.shape, default=0) > HALF_COUNTS_TO for t in (*case.inputs, *case.outputs) if t)

    def indices_via_half(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        operands = by_name(spec.inputs, case.inputs) | by_name(spec.outputs, right)
        declared = spec.inputs | spec.outputs
        indices = {t.name for name, group in operands.items() for t in group if t and declared[name].part == "index"}
        inputs = tuple(_via_half(t) if t and t.name in indices else t for t in case.inputs)
        outputs = right if inputs == case.inputs else rerun(spec, case, inputs=inputs)
        return outputs and [_via_half(t) if t.name in indices else t for t in outputs]

    if not spec.moves:
        yield narrow_fault(
            "input_offset_of_128_wraps",
            "The input's offset, which is minus its zero point, is held in int8. For a zero point of -128 it wraps.",
            "Hold offsets in 16 bits or more.",
            after_a_relu,
            offset_wraps,
        )
    if has_indices(spec):
        yield narrow_fault(
            INDEX_VIA_HALF,
            "Indices are held in half precision, which lacks the odd numbers past 2,048.",
            "Keep indices in an integer type, whatever the precision of the data.",
            has_long_axis,
            indices_via_half,
        )
