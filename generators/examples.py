"""A spec's examples as cases."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import SpecError
from opgold.spec.example_schema import Example
from opgold.spec.expression import Expr, Rejected, evaluate
from opgold.spec.functions import CONSTANTS, all_functions
from opgold.spec.operand import Operand
from opgold.spec.schema import Spec
from opgold.spec.scope import by_name
from opgold.spec.tensor import Tensor

from .drawing import filled, plain_option


class Worked(NamedTuple):
    label: str
    case: Case
    answer: list[Tensor] | None
    """What the example's author worked out; None for an invalid case."""
    rule: str | None
    control: str | None
    """The label of its control."""


def worked_examples(spec: Spec) -> Iterator[Worked]:
    """Each example with its other operands constant, then with them fed at run time, where that differs."""
    flexible = any(
        declared.constant in ("either", "mostly") for name, declared in spec.inputs.items() if name != spec.data_name
    )
    examples = spec.examples | {
        f"of {name}": entry.examples[spec.op] for name, entry in spec.divergences.items() if spec.op in entry.examples
    }
    for constant, suffix in [(True, ""), (False, " at run time")][: 1 + flexible]:
        for name, example in examples.items():
            types = _types(spec, example, name)
            source = spec.examples[example.control] if example.control else example
            answer = _outputs(spec, source, _types(spec, source, name), name)
            attrs = {key: attr.default for key, attr in spec.attrs_in(example.dialect).items()} | example.attrs
            if missing := [key for key, value in attrs.items() if value is None]:
                raise SpecError(f"{spec.op}: examples.{name}.attrs: {missing[0]} has no default, so it must be given")
            case = Case(
                spec.op,
                {key: plain_option(value) for key, value in attrs.items()},
                tuple(_inputs(spec, example, types, constant, name)),
                tuple(tensor.described() for tensor in answer),
                example.dialect,
            )
            control = example.control and f"example {example.control}{suffix}"
            yield Worked(f"example {name}{suffix}", case, None if example.breaks else answer, example.breaks, control)


def _value(expr: Expr) -> Any:
    return evaluate(expr, CONSTANTS, all_functions())


def _types(spec: Spec, example: Example, name: str) -> dict[str, str]:
    for row in spec.signatures(example.dialect):
        if all(kind in row[variable] for variable, kind in example.types.items()):
            return {variable: kinds[0] for variable, kinds in row.items()} | example.types
    raise SpecError(f"{spec.op}: examples.{name}.types: no row of `types` has them")


def _tensor(example: Example, key: str, blank: Tensor, values: Any, where: Expr, index: int = 0) -> Tensor:
    quant = _value(example.quant[key]) if key in example.quant else None
    shape = tuple(example.shapes.get(key, ()))
    blank = replace(blank, quant=quant[index] if isinstance(quant, list) else quant, shape=shape)
    if key in example.shapes and np.ndim(values) == 0:
        values = np.full(shape, values)
    try:
        return filled(blank, values, keep_shape=key in example.shapes, where=where)
    except Rejected:
        raise SpecError(f"{where.where}: a value does not fit in {blank.kind}") from None


def _inputs(spec: Spec, example: Example, types: dict[str, str], constant: bool, name: str) -> Iterator[Tensor | None]:
    for key, declared in spec.inputs.items():
        if key not in example.inputs:
            if not declared.optional:
                raise SpecError(f"{spec.op}: examples.{name}.inputs: {key} is missing")
            yield None
            continue
        fixed = declared.constant == "always" or (
            constant and declared.constant != "never" and key not in (spec.data_name, *example.fed)
        )
        values = _value(example.inputs[key])
        for index, item in enumerate(values if declared.count else [values]):
            kind = types.get(declared.type, declared.type).upper()
            blank = Tensor(f"{key}_{index}" if declared.count else key, kind, (), None, fixed)
            tensor = _tensor(example, key, blank, item, example.inputs[key], index)
            if key in example.storage:
                storage = evaluate(example.storage[key], {**CONSTANTS, "self": Operand(tensor)}, all_functions())
                tensor = replace(tensor, storage=storage, constant=True)
            yield tensor


def _outputs(spec: Spec, example: Example, types: dict[str, str], name: str) -> list[Tensor]:
    outputs = []
    for key, group in by_name(spec.outputs, example.outputs or []).items():
        declared = spec.outputs[key]
        if not group:
            raise SpecError(f"{spec.op}: examples.{name}.outputs: {key} is missing")
        for index, expr in enumerate(group):
            kind = types.get(declared.type, declared.type).upper()
            tensor = _tensor(
                example, key, Tensor(f"{key}_{index}" if declared.count else key, kind, ()), _value(expr), expr, index
            )
            # An output that shares an input's quantization need not repeat it.
            if tensor.quant is None and (shared := example.quant.get(declared.quantized_as or "")):
                tensor = replace(tensor, quant=_value(shared))
            outputs.append(tensor)
    return outputs
