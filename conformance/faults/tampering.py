"""The few ways in which generic faults are built: by changing what goes into the reference, or what comes out."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, data_operand
from opgold.spec.tensor import Array, Tensor

from ..semantics.reference_bridge import run_reference
from .fault import Behaviour

Change: TypeAlias = Callable[[Tensor], Tensor | None]
"""None for a tensor that the fault has nothing to do with."""


def rerun(spec: Spec, case: Case, **changes: Any) -> list[Tensor] | None:
    """None where the change makes the case invalid: a real kernel would then read who knows what."""
    changed = replace(case, **changes)
    return None if Scope(spec, changed).broken_rules(case.dialect) else run_reference(changed, wrap=True)


def with_operands(case: Case, *misread: Tensor) -> list[Tensor]:
    """The answer where these stand in for the operands of their names."""
    named = {tensor.name: tensor for tensor in misread}
    return run_reference(replace(case, inputs=tuple(t and named.get(t.name, t) for t in case.inputs)), wrap=True)


def zeroed(tensor: Tensor, where: Array) -> Tensor:
    """With a real zero in those places."""
    return tensor.holding(np.where(where, tensor.quant.zero_points[0] if tensor.quant else 0, tensor.view()))


def on_inputs(spec: Spec, change: Change, wanted: Callable[[Case, Tensor], bool] = lambda *_: True) -> Behaviour:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        changed = [change(tensor) if tensor and wanted(case, tensor) else None for tensor in case.inputs]
        inputs = tuple(new or old for new, old in zip(changed, case.inputs))
        return None if not any(changed) else right if inputs == case.inputs else rerun(spec, case, inputs=inputs)

    return behaviour


def on_data(spec: Spec, change: Change) -> Behaviour:
    return on_inputs(spec, change, lambda case, tensor: tensor is data_operand(spec, case))


def on_operand(spec: Spec, name: str, change: Change) -> Behaviour:
    return on_inputs(spec, change, lambda _, tensor: tensor.name == name)


def on_outputs(change: Change) -> Behaviour:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        changed = list(map(change, right))
        return [new or old for new, old in zip(changed, right)] if any(changed) else None

    return behaviour


def if_visible(inner: Behaviour) -> Behaviour:
    """For a fault that is none for many ops by their mathematics, as swapping the operands of ADD."""

    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        outputs = inner(case, right)
        return outputs if outputs and [t.data for t in outputs] != [t.data for t in right] else None

    return behaviour
