"""Layers from an op's suites that are small enough to be drawn by the dozen."""

import math
from collections.abc import Iterator
from functools import cached_property

from opgold.generators.covering import Traits
from opgold.generators.drawing import Choose
from opgold.generators.layer_drawing import LayerDrawing
from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.expression import Rejected
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope
from opgold.spec.suite_schema import LayerInput, Suite
from opgold.spec.tensor import Array, Tensor

from ..semantics.reference_bridge import real_outputs
from .candidate import Candidate
from .suites import Layer

MAX_LAYER_ELEMENTS = 40_000
MAX_LAYER_WORK = 4_000_000


class _BoundedDrawing(LayerDrawing):
    def _filled(self, tensor: Tensor, own: LayerInput, index: int) -> Tensor:
        if tensor.size > MAX_LAYER_ELEMENTS:
            raise Rejected
        return super()._filled(tensor, own, index)


class BoundedLayer(Layer):
    """Raises Rejected for a large one, before any work is spent on it."""

    def __init__(self, suite: Suite, traits: Traits, choose: Choose, origin: Origin) -> None:
        self.drawing = _BoundedDrawing(suite, traits, choose, origin)

        def fitted_to(case: Case) -> list[Array]:
            return real_outputs(_bounded(suite.spec, case))

        self._later_feeds = []  # Faults are tried on one call.
        Candidate.__init__(self, suite.spec, _bounded(suite.spec, self.drawing.case(fitted_to)), origin)

    @cached_property
    def storable(self) -> Golden | None:
        """Its recipe, unless a suite would turn it down."""
        try:
            return self.recipe()
        except Rejected:
            return None


def _bounded(spec: Spec, case: Case) -> Case:
    scope = Scope(spec, case)
    outputs = (math.prod(shape) for shape in scope.output_shapes() if shape)
    if (spec.work and scope.value(spec.work) > MAX_LAYER_WORK) or sum(outputs) > 2 * MAX_LAYER_ELEMENTS:
        raise Rejected
    return case


def typed_traits(suite: Suite, kind: str) -> Iterator[Traits]:
    """Each level that gives the data that type. Where no factor sets the type, nothing needs to be fixed."""
    variable = suite.spec.inputs[suite.spec.data_name].type
    levels = [(name, label, pins) for name, own in suite.factors.items() for label, pins in own.items()]
    typed = [(name, label, pins[variable]) for name, label, pins in levels if variable in pins]
    yield from ({name: label} for name, label, given in typed if given == kind) if typed else [{}]
