"""Goldens of programs: the graphs that spec/graphs declares, and any case of several ops or calls."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from opgold.generators.graphs import declared_graph
from opgold.goldens.format import Golden, LaterCall
from opgold.reference.fixed_point import rounding
from opgold.spec.case import Case, question_id
from opgold.spec.errors import Refused, SpecError
from opgold.spec.graph_schema import load_graphs
from opgold.spec.nodes import program_of
from opgold.spec.origin import Origin

from ..semantics.answering import answer
from ..semantics.drift import PROFILES
from ..semantics.expectation import answers, expectations
from ..semantics.reference_bridge import real_outputs
from ..tflite.builder import build_model
from .candidate import DIALECTS


def program_golden(
    case: Case, origin: Origin, dtype: str, version: int = 1, profiles: Sequence[str] = PROFILES
) -> Golden:
    """Of a valid case. `version` is the op's, where it is one op."""
    with rounding("single"):
        singles = answers(case)
    first, *later = (
        LaterCall(call.feeds, *expected, single if single != expected.outputs else ())
        for call, expected, single in zip(case.calls, expectations(case, profiles), singles)
    )
    return Golden(
        id=case.id or question_id(case),
        op=case.op,
        dtype=dtype,
        tier="core",
        dialects=DIALECTS,
        revision=1,
        origin=str(origin),
        attrs=case.attrs,
        wiring=case.wiring,
        inputs=case.inputs,
        outputs=first.outputs,
        tolerances=first.tolerances,
        single_rounding_outputs=first.single_rounding_outputs,
        later_calls=tuple(later),
        model=build_model(program_of(case, version)),
    )


def graph_goldens() -> Iterator[Golden]:
    for name, spec in load_graphs().items():
        for kind in spec.types:
            try:
                case = declared_graph(spec, kind, answer, real_outputs)
            except (Refused, SpecError) as reason:
                raise SpecError(f"the graph {name}: {reason}") from None
            yield replace(program_golden(case, Origin("graph", name), kind), covers=(name,))
