"""Which faults the goldens owe a catch, and in which types.

It is decided on a fixed sample of what the plan and the suites draw. The stored goldens have no say in it, or weak ones
would hide their own survivors.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, cycle, islice
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.generators.aim import Aim
from opgold.generators.drawing import patterns_of
from opgold.generators.sources import seeded
from opgold.spec.case import Case
from opgold.spec.expression import Rejected
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, by_name
from opgold.spec.suite_schema import suites_of

from ..faults.catalogue import catches, faults_of, possible_faults
from ..faults.fault import Fault
from ..faults.narrowing import HALF_COUNTS_TO, INDEX_VIA_HALF, has_indices
from .bounded_layers import BoundedLayer, typed_traits
from .candidate import Candidate
from .drawn import slots_of, survey
from .ordinary import COMMON_TYPES, ordinary_draws, ordinary_type, type_pins

_PLAIN_DRAWS = 6
_LAYERS, _LAYERS_OF_HEAVY_OPS = 2, 6
"""For each suite and type."""
_PURE_WORK, _PURE_ELEMENTS = 20_000, 2_500
"""An op's own faults are pure Python, and are tried on no recipe past either."""
_FAR = HALF_COUNTS_TO + 54
"""An axis whose last index is odd."""
_WEIGHT, _FAR_WEIGHT = 8_000, 36_000
"""Any draw from the plan may have to be stored whole, so heavier ones are left out."""


class Duty(NamedTuple):
    """A fault that an ordinary case of that type must catch; without a type, any case."""

    fault: Fault
    kind: str | None = None

    def __str__(self) -> str:
        return f"{self.fault.name} in ordinary {self.kind}" if self.kind else self.fault.name


def worth_trying(spec: Spec, fault: Fault, case: Case) -> bool:
    """On a layer. It is told from shapes alone, so a recipe need not be made for it."""
    if fault.reaches:
        return fault.reaches(case)
    if fault.generic:
        return not fault.skips_rule
    small = sum(tensor.size for tensor in (*case.inputs, *case.outputs) if tensor) <= _PURE_ELEMENTS
    return small and not (spec.work and Scope(spec, case).value(spec.work) > _PURE_WORK)


class Survey:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.drawn = spec, list(survey(spec))
        self.faults = faults_of(spec, self.drawn)
        """Those that a whole line lists in full."""
        self.ordinary: dict[str, list[Candidate]] = {kind: [] for kind in COMMON_TYPES}
        """From the plan, in the order in which they are best kept."""
        self._layers: dict[str | None, list[Candidate]] = {kind: [] for kind in (*COMMON_TYPES, None)}
        for kind in COMMON_TYPES:
            self.ordinary[kind] += _from_the_plan(spec, kind)
            for layer in _from_the_suites(spec, kind):
                self._layers[ordinary_type(spec, layer.case)].append(layer)
        for drawn in self.drawn:
            if counts_for := ordinary_type(spec, drawn.case):
                self.ordinary[counts_for].append(drawn)
        for sample in self.ordinary.values():
            sample[:] = [drawn for drawn in sample if drawn.weight <= _WEIGHT]
            sample.sort(key=lambda drawn: (drawn.tier != "core", bool(drawn.divergences), drawn.weight))
        for sample in self._layers.values():
            sample.sort(key=lambda layer: layer.weight)

    def duties(self) -> dict[Duty, Candidate]:
        """Each with a draw that meets it. Those that `faults` has without a type are left out."""
        found: dict[Duty, Candidate] = {}
        for fault in (fault for fault in possible_faults(self.spec) if not fault.skips_rule):
            own = {Duty(fault, kind): next(self.showing(fault, kind), None) for kind in COMMON_TYPES}
            if fault.reaches:
                own[Duty(fault)] = next(chain(filter(None, own.values()), self.showing(fault, None)), None)
            found |= {duty: witness for duty, witness in own.items() if witness}
        return found

    def showing(self, fault: Fault, kind: str | None, takes: Callable[[Case], bool] = bool) -> Iterator[Candidate]:
        small = self.ordinary[kind] if kind else self.drawn
        layers = (layer for layer in self._layers[kind] if worth_trying(self.spec, fault, layer.case))
        far = _with_far_indices(self.spec, kind) if fault.name == INDEX_VIA_HALF else ()
        # A recipe's line is shorter than that of a whole case that is large enough for a narrow fault.
        for drawn in chain(layers, small, far) if fault.reaches else chain(small, layers):
            reaches = (not fault.reaches or fault.reaches(drawn.case)) and takes(drawn.case)
            shows = reaches and catches(drawn.judged, drawn.case, fault)
            if shows and (not isinstance(drawn, BoundedLayer) or drawn.storable):
                yield drawn


def _from_the_plan(spec: Spec, kind: str) -> Iterator[Candidate]:
    choose, origin = seeded(spec.op, "survey", kind), Origin("sweep", f"ordinary {kind}")
    usual = {"pattern": "distinct", "style": "generic"}
    plain = list(islice(ordinary_draws(spec, kind, Aim(origin, usual), choose, 5 * _PLAIN_DRAWS), _PLAIN_DRAWS))
    if not plain:
        return
    aims = [Aim(origin, usual | {"pattern": name}) for name in ("ties", "extremes") if name in patterns_of(spec)]
    aims += [Aim(origin, usual, slot, 37) for slot in slots_of(spec.op)]
    aims += [Aim(origin, usual, slot, 300) for slot in slots_of(spec.op)[:1]]
    if kind != "float32" and not spec.moves:
        aims += [Aim(origin, usual | {"style": style}) for style in ("limits", "limits", "halves", "saturating")]
    yield from plain
    for aim in aims:
        yield from islice(ordinary_draws(spec, kind, aim, choose, tries=4), 1)
    if kind == "float32" and not (spec.tolerance and spec.tolerance.floating):
        yield from islice(_ordinary_with_negative_zeros(spec, plain), 2)


def _ordinary_with_negative_zeros(spec: Spec, plain: Sequence[Candidate]) -> Iterator[Candidate]:
    for drawn in sorted(plain, key=lambda drawn: -drawn.data.size):
        with suppress(Rejected):
            zeroed = Candidate(spec, _with_negative_zeros(spec, drawn.case), Origin("sweep", "ordinary float32 -0"))
            # The zeros may have left an output empty.
            if ordinary_type(spec, zeroed.judged.case()):
                yield zeroed


def _with_negative_zeros(spec: Spec, case: Case) -> Case:
    """The pattern that has them has NaN too, and so is never ordinary."""
    inputs = []
    for name, tensors in by_name(spec.inputs, case.inputs).items():
        for tensor in tensors:
            if tensor and tensor.kind == "float32" and spec.inputs[name].part in ("data", "weights"):
                values = tensor.view().copy()
                # A zero may be an element that a sparse tensor leaves out, and that has no sign.
                values.flat[np.flatnonzero(values)[::2] if tensor.storage else slice(None, None, 2)] = -0.0
                tensor = tensor.holding(values)
            inputs.append(tensor)
    return replace(case, inputs=tuple(inputs))


def _with_far_indices(spec: Spec, kind: str | None) -> Iterator[Candidate]:
    """For the types that run on hardware which has half precision."""
    if kind in ("float32", "int8") and has_indices(spec):
        choose, origin = seeded(spec.op, "far", kind), Origin("sweep", f"ordinary {kind} far index")
        for slot in slots_of(spec.op):
            draws = ordinary_draws(spec, kind, Aim(origin, {"pattern": "distinct"}, slot, _FAR), choose, tries=16)
            yield from (drawn for drawn in draws if drawn.weight <= _FAR_WEIGHT)


def _from_the_suites(spec: Spec, kind: str) -> Iterator[BoundedLayer]:
    if type_pins(spec, kind) is None:
        return
    wanted = _LAYERS_OF_HEAVY_OPS if spec.work else _LAYERS
    for suite in suites_of(spec.op):
        choose, found = seeded(spec.op, "survey", suite.name, kind), 0
        for traits in islice(cycle(typed_traits(suite, kind)), 4 * wanted):
            with suppress(Rejected):
                yield BoundedLayer(suite, traits, choose, Origin("suite", suite.name))
                found += 1
            if found == wanted:
                break
