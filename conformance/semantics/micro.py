"""--rounding micro: a golden with the bits of TFLite Micro's reference kernels. They are computed, and not stored."""

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.reference.fixed_point import as_micro

OPS = frozenset(
    {
        "ADD",
        "SUB",
        "FULLY_CONNECTED",
        "TRANSPOSE_CONV",
        "LOGISTIC",
        "TANH",
        "RSQRT",
        "SOFTMAX",
        "UNIDIRECTIONAL_SEQUENCE_LSTM",
    }
)
"""Where its quantized kernels are not TFLite's. docs/requantization.md says how."""


def may_differ(golden: Golden) -> bool:
    if golden.invalid:
        return False
    if not golden.wiring:
        return golden.op in OPS and bool(golden.outputs[0].quant)
    from opgold.spec.loader import spec_files
    from opgold.spec.program_ops import program_ops

    nodes = [(graph, node) for graph in golden.wiring.graphs for node in graph.nodes]
    # A user's custom op can be answered only where its case file is at hand.
    if not all(node.op in spec_files() or node.op in program_ops() for _, node in nodes):
        return False
    return any(node.op in OPS and graph.tensors[node.outputs[0]].quant for graph, node in nodes)


def with_micro_answers(golden: Golden) -> Golden:
    """Of a golden in full. Its tolerances then lie around these answers."""
    if not may_differ(golden):
        return golden
    from .expectation import answers

    with as_micro():
        first, *later = answers(golden.case())
    calls = tuple(replace(call, outputs=outputs) for call, outputs in zip(golden.later_calls, later))
    recipe = golden.recipe and replace(golden.recipe, answers=())
    return replace(golden, outputs=first, later_calls=calls, recipe=recipe)
