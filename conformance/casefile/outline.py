"""The operands and options that an entry of a case file may name: an op's from its spec, a custom op's as written."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count, takewhile
from typing import Any, TypeVar

from opgold.spec.loader import load_spec
from opgold.spec.schema import Attr, Input, Output, Spec

from ..semantics.custom_ops import CustomOp
from ..tflite.options import sample_option
from .written import Written

Declared = TypeVar("Declared", Input, Output)


@dataclass(frozen=True)
class Outline:
    op: str
    definition: Spec | CustomOp
    inputs: dict[str, Input]
    """By the names of their tensors: those of a list are numbered, as in `inputs_0`."""
    outputs: dict[str, Output]
    """Of a list, only those that the entry names: the options say how long it is."""
    options: dict[str, Attr]

    def sample(self, option: str) -> Any:
        """Some value of the option's type."""
        if isinstance(self.definition, CustomOp):
            return self.definition.options[option]
        return _sample_option(self.op, option)


@cache
def _sample_option(op: str, option: str) -> Any:
    return sample_option(load_spec(op), option)


def outline_of(op: str | CustomOp, fields: Mapping[str, Written]) -> Outline:
    inputs, outputs = (fields[side].fields() if side in fields else {} for side in ("inputs", "outputs"))
    if isinstance(op, CustomOp):
        if not inputs:
            raise fields["inputs"].mistake(f"{op.code} needs at least one input")
        options = {name: Attr(default=default) for name, default in op.options.items()}
        results = dict.fromkeys(outputs or ["output"], Output(type="T"))
        return Outline(op.op, op, dict.fromkeys(inputs, Input(type="T")), results, options)
    spec = load_spec(op)
    given = {name.lower() for name in (*inputs, *outputs)}
    return Outline(op, spec, dict(_numbered(spec.inputs, given)), dict(_numbered(spec.outputs, given)), spec.attrs)


def _numbered(declared: Mapping[str, Declared], given: set[str]) -> Iterator[tuple[str, Declared]]:
    for name, operand in declared.items():
        yield from ((each, operand) for each in _names(name, operand, given))


def _names(name: str, operand: Input | Output, given: set[str]) -> list[str]:
    if not operand.count:
        return [name]
    if isinstance(operand, Input):
        return [f"{name}_0", *takewhile(given.__contains__, (f"{name}_{number}" for number in count(1)))]
    return sorted({f"{name}_0", *(each for each in given if re.fullmatch(rf"{name}_\d+", each))})
