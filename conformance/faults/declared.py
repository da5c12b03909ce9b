"""Generic faults that follow from what a spec declares: its options, rules, axes and operands."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import TFLITE, Case
from opgold.spec.errors import Refused
from opgold.spec.schema import Spec
from opgold.spec.tensor import Tensor

from .fault import Behaviour, Fault
from .tampering import if_visible, on_operand, rerun


def _with_attrs(spec: Spec, change: Callable[[dict[str, Any]], dict[str, Any]]) -> Behaviour:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        attrs = case.attrs | change(case.attrs)
        return rerun(spec, case, attrs=attrs) if attrs != case.attrs else None

    return behaviour


def _height_and_width_swapped(attrs: dict[str, Any]) -> dict[str, Any]:
    swapped: dict[str, Any] = {}
    for name in attrs:
        for height, width in (("_height", "_width"), ("_h", "_w")):
            if height in name and (other := name.replace(height, width)) in attrs:
                swapped |= {name: attrs[other], other: attrs[name]}
    return swapped


def _on_axis(spec: Spec, name: str, misread: Callable[[Any], Any]) -> Behaviour:
    if name in spec.attrs:
        return _with_attrs(spec, lambda attrs: {name: np.asarray(misread(np.asarray(attrs[name]))).tolist()})

    def change(tensor: Tensor) -> Tensor | None:
        changed = tensor.holding(misread(tensor.view()))
        return changed if changed != tensor else None

    return on_operand(spec, name, change)


def _ignored(spec: Spec, name: str) -> Behaviour:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        inputs = tuple(None if tensor and tensor.name == name else tensor for tensor in case.inputs)
        return rerun(spec, case, inputs=inputs) if inputs != case.inputs else None

    return behaviour


def _refused_at_run_time(name: str) -> Behaviour:
    def behaviour(case: Case, right: list[Tensor]) -> None:
        if any(tensor and tensor.name == name and not tensor.constant for tensor in case.inputs):
            raise Refused(f"{name} is not constant")

    return behaviour


def faults(spec: Spec) -> Iterator[Fault]:
    for name, attr in spec.attrs.items():
        if attr.default is not None:
            yield Fault(
                f"ignores_{name}",
                f"The option {name} is ignored: the kernel acts as if it were {attr.default}.",
                f"Implement {name}, or refuse other values.",
                _with_attrs(spec, lambda _, neutral={name: attr.default}: neutral),  # type: ignore[misc]
            )
    yield Fault(
        "swaps_height_and_width",
        "The options for height and width are exchanged.",
        "Read each option by its name: TFLite's tables list width first.",
        _with_attrs(spec, _height_and_width_swapped),
    )
    for name in dict.fromkeys(name for dialect in (TFLITE, *spec.dialects) for name in spec.rules_in(dialect)):
        yield Fault(
            f"skips_{name}",
            f"The rule {name} is not checked, or its error is dropped, so invalid input gets an answer.",
            "Check it, and return the error to the caller.",
            lambda case, right: None,
            skips_rule=name,
        )
    for name in [name for name, entry in (spec.attrs | spec.inputs).items() if entry.role == "axis"]:
        fix = f"Add the rank to a negative {name}."
        yield Fault(
            f"negative_{name}_as_last",
            f"Any negative {name} is taken for the last axis.",
            fix,
            _on_axis(spec, name, lambda axis: np.maximum(axis, -1)),
        )
        yield Fault(
            f"negative_{name}_as_first",
            f"A negative {name} is clamped to 0.",
            fix,
            _on_axis(spec, name, lambda axis: np.maximum(axis, 0)),
        )
    for name, operand in spec.inputs.items():
        if operand.optional:
            yield Fault(
                f"ignores_{name}_operand",
                f"The optional {name} is ignored.",
                "Read it when the node has it.",
                _ignored(spec, name),
            )
        if operand.constant in ("either", "mostly") and name != spec.data_name and not operand.count:
            fix = f"Read {name} when the op runs, not when it is prepared."
            yield Fault(
                f"runtime_{name}_as_zero",
                f"{name} is read at prepare time, when one that is fed at run time still holds zeros.",
                fix,
                on_operand(spec, name, _zeroed_unless_constant),
            )
            yield Fault(
                f"refuses_runtime_{name}", f"{name} is refused unless it is constant.", fix, _refused_at_run_time(name)
            )
    yield from _between_operands(spec)


def _zeroed_unless_constant(tensor: Tensor) -> Tensor | None:
    if tensor.constant or tensor.type == "STRING" or not any(tensor.data or b""):
        return None
    return replace(tensor, data=bytes(len(tensor.data or b"")))


def _between_operands(spec: Spec) -> Iterator[Fault]:
    def swapped(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        first, second = case.inputs
        if not (first and second) or first.type != second.type or first.size >= second.size or first.quant:
            return None
        outputs = rerun(spec, case, inputs=(second, first))
        return (
            outputs if outputs and not np.allclose(outputs[0].view(), right[0].view(), 0.01, equal_nan=True) else None
        )

    def by_modulo(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        shape = right[0].shape
        if not right[0].size or all(tensor and tensor.size in (1, right[0].size) for tensor in case.inputs):
            return None
        return rerun(spec, case, inputs=tuple(t and t.holding(np.resize(t.view(), shape)) for t in case.inputs))

    def aligned_left(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        rank = len(right[0].shape)
        if all(not tensor or len(tensor.shape) == rank or tensor.size == 1 for tensor in case.inputs):
            return None
        padded = tuple(t and replace(t, shape=t.shape + (1,) * (rank - len(t.shape))) for t in case.inputs)
        return rerun(spec, case, inputs=padded)

    if any(rule.role == "broadcast" for rule in spec.rules.values()):
        yield Fault(
            "broadcast_by_modulo",
            "The smaller operand is repeated whole, which is right only when it matches the trailing axes.",
            "Give each broadcast axis a stride of 0.",
            by_modulo,
        )
        yield Fault(
            "broadcast_aligned_left",
            "An operand of lower rank is padded with dims of 1 at its end.",
            "Align shapes at their last axis.",
            aligned_left,
        )
        yield Fault(
            "broadcast_swaps_operands",
            "To put the larger operand first, the two are exchanged, though the op is not commutative.",
            "Exchange them back in the inner loop.",
            if_visible(swapped),
        )
