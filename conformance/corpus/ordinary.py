"""The cases that most backends take: ordinary, of rank 4 or less, and of one common type."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from opgold.generators.aim import Aim
from opgold.generators.drawing import Choose
from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.ordinary import data_types, unusual
from opgold.spec.schema import Spec

from .drawn import Drawn, try_draw

COMMON_TYPES = ("float32", "int8", "uint8", "int16")
MAX_RANK = 4


def ordinary_type(spec: Spec, case: Case, *, known_ordinary: bool = False) -> str | None:
    """The common type that a valid case counts for, if any."""
    if any(len(tensor.shape) > MAX_RANK for tensor in (*case.inputs, *case.outputs) if tensor):
        return None
    kinds = data_types(case)
    # The weights of an int16 layer are int8 by the quantization rules.
    if kinds == {"int16", "int8"} and _has_bias(spec):
        kinds = {"int16"} if case.outputs[0].kind == "int16" else kinds
    kind = kinds.pop() if len(kinds) == 1 else None
    return kind if kind in COMMON_TYPES and (known_ordinary or unusual(case) is None) else None


def _has_bias(spec: Spec) -> bool:
    return any(operand.part == "bias" for operand in spec.inputs.values())


def stored_type(spec: Spec, golden: Golden) -> str | None:
    if golden.invalid or (golden.recipe and not golden.recipe.ordinary):
        return None
    return ordinary_type(spec, golden.case(), known_ordinary=golden.recipe is not None)


def type_pins(spec: Spec, kind: str) -> dict[str, Any] | None:
    """What steers a draw to that type; None where the op does not have it."""
    operands = [each for each in (spec.inputs | spec.outputs).values() if each.part in ("data", "weights")]
    of_weights = "int8" if kind == "int16" and _has_bias(spec) else kind
    for row in spec.types:
        pins = {each.type: of_weights if each.part == "weights" else kind for each in operands if each.type in row}
        if kind in pins.values() and all(pin in row[name] for name, pin in pins.items()):
            return pins
    return {} if any(each.type == kind for each in operands) else None


def ordinary_draws(spec: Spec, kind: str, aim: Aim, choose: Choose, tries: int) -> Iterator[Drawn]:
    """Those of so many draws that count for the type."""
    if (pins := type_pins(spec, kind)) is not None:
        steered = replace(aim, pins={**aim.pins, **pins}, ordinary=True)
        for _ in range(tries):
            if (drawn := try_draw(spec, steered, choose)) and ordinary_type(spec, drawn.case) == kind:
                yield drawn
