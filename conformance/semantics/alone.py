"""A later call of a case, asked as the only call of a model that is built for its shapes."""

from collections.abc import Sequence

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.loader import load_spec
from opgold.spec.nodes import program_of
from opgold.spec.program import Program
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from ..tflite.builder import build_model
from .evaluator import Evaluator, Frame


class _Measuring(Evaluator):
    """Notes the shapes that the first graph's tensors take."""

    def __init__(self, case: Case) -> None:
        super().__init__(program_of(case))
        self.shapes = dict(enumerate(tensor.shape for tensor in case.inputs if tensor))

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        results = super().step(frame, step)
        if not frame.number:
            self.shapes.update(zip(frame.graph.nodes[step].outputs, (tensor.shape for tensor in results)))
        return results


def call_alone(golden: Golden, number: int) -> Golden | None:
    """Of a golden in full. None where that call's answer depends on the state that those before it left."""
    alone = replace(golden.calls()[number], recipe=None)
    run = _Measuring(case := alone.case())
    try:
        if [tensor.data for tensor in run.run(0, case.calls[0].feeds)] != [tensor.data for tensor in alone.outputs]:
            return None
    except Refused:
        return None
    if not case.wiring:
        return replace(alone, model=build_model(program_of(case, Scope(load_spec(case.op), case).version())))
    main, *others = case.wiring.graphs
    tensors = tuple(replace(tensor, shape=run.shapes.get(at, tensor.shape)) for at, tensor in enumerate(main.tensors))
    alone = replace(alone, wiring=Program((replace(main, tensors=tensors, resizable={}), *others)))
    return replace(alone, model=build_model(program_of(alone.case())))
