"""Draws the cases that carry a bias check."""

from collections.abc import Collection, Iterator, Sequence

from opgold.generators.aim import Aim
from opgold.generators.sources import mostly_simplest, seeded
from opgold.generators.sweeps import data_types
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.types import TYPES

from .drawn import Drawn, try_draw

_LENGTHS = (24, 48, 150, 300, 420)


def bias_cases(spec: Spec, slots: Sequence[str], seed: int, present: Collection[str]) -> Iterator[Drawn]:
    """`present` has the origins of the cases that are stored already."""
    if not (spec.tolerance and spec.tolerance.quantized and spec.tolerance.quantized.bias and slots):
        return
    for kind, pins in data_types(spec).items():
        for copy in ("1", "2", "plain") if kind == "int8" else ("1",):
            origin = Origin("bias", f"{kind} {copy}")
            wanted = TYPES[kind].family != "bool" and str(origin) not in present
            if wanted and (drawn := _bias_case(spec, slots, seed, origin, pins, simplest=copy == "plain")):
                yield drawn


def _bias_case(
    spec: Spec, slots: Sequence[str], seed: int, origin: Origin, pins: dict[str, str], *, simplest: bool
) -> Drawn | None:
    """`simplest` is for backends that take only the op's simplest form: they must meet a bias case too."""
    choose = seeded(seed, spec.op, str(origin))
    for attempt in range(100):
        slot, length = slots[choose(0, len(slots) - 1)], _LENGTHS[choose(0, len(_LENGTHS) - 1)]
        aim = Aim(origin, {**pins, "pattern": "distinct", "style": "generic"}, slot, length, roomy=length < 100)
        if drawn := try_draw(spec, aim, mostly_simplest(choose) if simplest else choose):
            if not any(t.quant for t in drawn.answer) and not drawn.data.quant and attempt > 12:
                return None
            if drawn.weight < 12_000 and drawn.tier == "core" and any(t.bias for t in drawn.judged.tolerances):
                return drawn
    return None
