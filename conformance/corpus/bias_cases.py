"""Draws the cases that carry a bias check: one for each way through an op's requantization."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from opgold.generators.aim import Aim
from opgold.generators.sources import mostly_simplest, seeded
from opgold.spec.case import TFLITE
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.types import TYPES

from .drawn import Drawn, try_draw

ACTIVATION = "fused_activation_function"
ACTIVATIONS = ("NONE", "RELU", "RELU6", "RELU_N1_TO_1")

_LENGTHS = (24, 48, 150, 300, 420, 700, 1100)
_ATTEMPTS = 300
_HOPELESS = 25
"""Attempts after which a path that gave no inexact quantized output is taken to have none."""
_FIRST_ELEMENTS, _MORE_ELEMENTS = 1500, 60
"""What a case may weigh at first, and by how much that grows with each attempt."""


def bias_cases(spec: Spec, slots: Sequence[str], seed: int, present: Collection[str]) -> Iterator[Drawn]:
    """`present` has the origins of the cases that are stored already."""
    if not (spec.tolerance and spec.tolerance.quantized and spec.tolerance.quantized.bias and slots):
        return
    for name, pins in _paths(spec).items():
        origin = Origin("bias", name)
        if str(origin) not in present and (drawn := _bias_case(spec, slots, seed, origin, pins)):
            yield drawn


def _paths(spec: Spec) -> dict[str, dict[str, str]]:
    """Every combination of types without an activation, and each activation for each type of data and output."""
    data, output = spec.inputs[spec.data_name].type, next(iter(spec.outputs.values())).type
    paths = {}
    for row in spec.signatures(TFLITE):
        for kinds in product(*row.values()):
            pins = dict(zip(row, kinds))
            source, result = (TYPES[pins.get(written, written)] for written in (data, output))
            if result.family != "int" or min(source.bits, result.bits) > 16:
                continue
            if ACTIVATION in spec.attrs:
                paths[" ".join([*kinds, "NONE"])] = pins | {ACTIVATION: "NONE"}
            else:
                paths[" ".join([*kinds, "1"])] = pins
            ends = {written: pins[written] for written in (data, output) if written in pins}
            for activation in ACTIVATIONS[1:] if ACTIVATION in spec.attrs else ():
                paths[" ".join([*ends.values(), activation])] = ends | {ACTIVATION: activation}
            if pins.get(data) == "int8":
                paths["int8 plain"] = {data: "int8"}
    return paths


def _bias_case(spec: Spec, slots: Sequence[str], seed: int, origin: Origin, pins: dict[str, str]) -> Drawn | None:
    """A plain one is for backends that take only the op's simplest form: they must meet a bias case too."""
    choose, inexact, in_edge = seeded(seed, spec.op, str(origin)), False, None
    for attempt in range(_ATTEMPTS):
        if attempt > _HOPELESS and not inexact:
            break
        slot, length = slots[choose(0, len(slots) - 1)], _LENGTHS[choose(0, len(_LENGTHS) - 1)]
        aim = Aim(origin, {**pins, "pattern": "distinct", "style": "generic"}, slot, length, roomy=length < 100)
        drawn = try_draw(spec, aim, mostly_simplest(choose) if origin.name.endswith("plain") else choose)
        if not (drawn and drawn.answer[0].quant):
            continue
        tolerances = drawn.judged.tolerances
        inexact |= any(tolerance.standard for tolerance in tolerances)
        affordable = drawn.weight < (_FIRST_ELEMENTS + _MORE_ELEMENTS * attempt) * drawn.data.element.width
        if affordable and any(tolerance.bias for tolerance in tolerances):
            if drawn.tier == "core":
                return drawn
            in_edge = in_edge or drawn
    # Where TFLite itself gets a whole path wrong, its cases are all in the edge tier.
    return in_edge
