"""Candidates from the generators."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from msgspec import structs

from opgold.generators.aim import Aim
from opgold.generators.drawing import Choose, Drawing
from opgold.generators.invalid import broken
from opgold.generators.sources import seeded
from opgold.generators.sweeps import common_slots, data_types
from opgold.spec.case import TFLITE, Case
from opgold.spec.expression import Expr, Rejected
from opgold.spec.loader import load_spec
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array

from ..semantics.reference_bridge import real_outputs
from ..semantics.validity import flaw_of
from .candidate import Candidate, NotAskable, too_slow
from .coverage import is_unpaired

_TRIES = 30


class Drawn(Candidate):
    """A valid candidate that remembers how it was drawn, so that it can be varied or broken."""

    def __init__(self, spec: Spec, aim: Aim, choose: Choose) -> None:
        def fitted_to(case: Case) -> list[Array]:
            scope = Scope(spec, case)
            # Its outputs have no quantization yet, so whether it is undefined can only be guessed.
            flaw = flaw_of(scope, ())
            if (flaw and flaw.kind in ("rule", "unchecked")) or too_slow(scope):
                raise Rejected
            try:
                return real_outputs(case)
            except (ArithmeticError, LookupError, ValueError):
                if flaw or any(tensor and not tensor.size for tensor in case.inputs):
                    raise Rejected from None
                raise

        self.drawing = Drawing(_with_constants(spec) if aim.ordinary else spec, aim, choose)
        super().__init__(spec, self.drawing.case(fitted_to), aim.origin, bounded=True)
        self.choices, self.stretched = tuple(self.drawing.choices), self.drawing.stretched

    def broken(self, rule: str, edit: Mapping[str, Expr], choose: Choose, origin: Origin) -> Candidate:
        invalid = Candidate(self.spec, broken(self.drawing, self.case, edit, choose), origin, self)
        if invalid.rule != rule:
            raise NotAskable(f"it breaks {invalid.rule}")
        return invalid


def _with_constants(spec: Spec) -> Spec:
    fixed = {name: each for name, each in spec.inputs.items() if each.part in ("weights", "bias", "parameter")}
    constant = {name: structs.replace(operand, constant="always") for name, operand in fixed.items()}
    return structs.replace(spec, inputs=spec.inputs | constant)


def try_draw(spec: Spec, aim: Aim, choose: Choose) -> Drawn | None:
    """None also for a dialect's draw that is just a TFLite case."""
    with suppress(Rejected):
        drawn = Drawn(spec, aim, choose)
        if aim.dialect == TFLITE or not drawn.holds_in(TFLITE):
            return drawn
    return None


def aimed(spec: Spec, aim: Aim, seed: int) -> Drawn | None:
    """The first draw that is telling and within the aim's share of bytes; failing that, the nearest to it."""
    choose = seeded(seed, spec.op, aim.label)
    found = []
    for attempt in range(_TRIES if aim.length < 1000 else _TRIES // 3):
        if (drawn := try_draw(spec, aim, choose)) and not (aim.origin.kind == "sweep" and is_unpaired(drawn)):
            width = max(drawn.data.element.width, 1) if drawn.data.type != "STRING" else 10
            share = (500 if aim.slot else 900) + aim.length * width * (
                7 if aim.length < 70 else 4 if aim.length < 900 else 2.2
            )
            # The long dim should reach the output too, unless the op reduces it.
            reached = max(tensor.size for tensor in drawn.answer) >= min(max(aim.length, 4), 16 if attempt > 4 else 1e9)
            # An all-false answer is also what a kernel that stops early leaves behind.
            reached &= not any(t.type == "BOOL" and t.size > 3 and not t.view().any() for t in drawn.answer)
            plain = drawn.tier == "core" or aim.pins.get("pattern") == "specials" or not 0 < aim.length <= 2048
            if drawn.weight <= share and (reached or attempt > 8) and plain and not drawn.divergences:
                return drawn
            found.append(
                (drawn.weight > 3 * share, not plain, drawn.weight > share, not reached, drawn.weight, attempt, drawn)
            )
        elif attempt > _TRIES // 2 and not found and aim.origin.kind == "sweep":
            break
    best = min(found, default=None)
    return best[-1] if best and (not best[0] or aim.origin.kind != "sweep") else None


@cache
def slots_of(op: str) -> list[str]:
    """The dims that the op's spec lets a sweep stretch."""
    spec, choose = load_spec(op), seeded(op, "slots")
    seen = []
    for _ in range(24):
        drawing = Drawing(spec, Aim(), choose)
        with suppress(Rejected):
            for name in spec.inputs:
                drawing[name]
        seen += drawing.slots
    return common_slots(seen)


def survey(spec: Spec) -> Iterator[Drawn]:
    """A fixed, varied sample of what the spec can draw. It decides which generic faults apply to the op."""
    choose, types = seeded(spec.op, "survey"), list(data_types(spec).values())
    aims = [Aim(pins=pins) for pins in islice(cycle(types), 60)]
    for pattern in ("specials", "specials", "specials", "extremes", "wide"):
        if pattern in (spec.patterns or [pattern]):
            aims += [Aim(pins={**pins, "pattern": pattern}) for pins in types]
    for slot in slots_of(spec.op):
        plain = Aim(pins={"pattern": "distinct"}, slot=slot)
        aims += [replace(plain, length=length) for length in (0, 19, 37, 37, 300)]
    return filter(None, (try_draw(spec, aim, choose) for aim in aims))
