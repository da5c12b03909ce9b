"""The golden of a custom op that a user has defined."""

from collections.abc import Sequence

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import Case, question_id
from opgold.spec.origin import Origin
from opgold.spec.program import OMITTED, Custom, Graph, Node, Program
from opgold.spec.tensor import Tensor

from ..semantics.custom_ops import CustomOp
from ..tflite.builder import build_model
from .candidate import DIALECTS


def custom_golden(
    op: CustomOp, case: Case, answer: Sequence[Tensor], origin: Origin, spelling: Custom | None = None
) -> Golden:
    """`spelling` has the options as a user's model holds them."""
    given = [tensor for tensor in case.inputs if tensor]
    positions = iter(range(len(given)))
    operands = tuple(next(positions) if tensor else OMITTED for tensor in case.inputs)
    outputs = tuple(range(len(given), len(given) + len(answer)))
    node = Node(op.op, case.attrs, operands, outputs, custom=spelling or Custom(op.code))
    fed = tuple(at for at, tensor in enumerate(given) if not tensor.constant)
    described = tuple(tensor.described() for tensor in answer)
    return Golden(
        id=question_id(replace(case, outputs=described)),
        op=op.op,
        dtype=given[0].kind,
        tier="core",
        dialects=DIALECTS,
        revision=1,
        origin=str(origin),
        attrs=case.attrs,
        inputs=case.inputs,
        outputs=tuple(answer),
        tolerances=op.tolerances(answer),
        model=build_model(Program((Graph((*given, *described), (node,), fed, outputs),))),
    )
