"""The one walk over a program: for goldens, for `evaluate` and for a user's model."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import TFLITE, Case
from opgold.spec.encoding import Unknown
from opgold.spec.errors import Refused
from opgold.spec.nodes import intermediates_of, node_case, state_operands
from opgold.spec.program import OMITTED, Node, Program
from opgold.spec.tensor import MAX_ELEMENTS, Tensor
from opgold.spec.types import TYPES

from .answering import answer
from .control import CONTROL_OPS, Control
from .custom_ops import custom_op_of
from .generator_state import is_random, resumed
from .state import advanced

MAX_DEPTH = 32
"""Of graphs that run graphs."""


class Frame(dict[int, Tensor]):
    """The live tensors of one run of one graph."""

    def __init__(self, evaluator: "Evaluator", number: int) -> None:
        super().__init__()
        self.number, self.graph, self._evaluator = number, evaluator.program.graphs[number], evaluator

    def __missing__(self, position: int) -> Tensor:
        self[position] = self._evaluator.source(self, position)
        return self[position]

    def case(self, node: Node, dialect: str = TFLITE) -> Case:
        operands = [None if at == OMITTED else self[at] for at in node.inputs]
        results = [self.graph.tensors[at] for at in node.outputs]
        if custom := custom_op_of(node):
            return custom.case(node, operands, results)
        case = node_case(node, operands, results, intermediates_of(self.graph, node))
        if any(node.inputs[at] not in self.graph.state for at in state_operands(node.op)):
            raise Refused(f"{node.op} needs variable tensors for its state")
        return replace(case, dialect=dialect)


class Evaluator:
    """A loaded program, with its state. It raises Refused on what is invalid, or what it does not understand.

    A subclass may watch or replace a `step`, how a node is solved, and the `source` of what no node has computed.
    """

    def __init__(self, program: Program, dialect: str = TFLITE) -> None:
        self.program, self.dialect = program, dialect
        self.state: dict[tuple[int, int], Tensor] = {}
        """By graph and position."""
        self._last_draws: dict[tuple[int, int], Case] = {}
        """Of each random op, by graph and step."""
        self.control, self._depth = Control(program, self.run), 0

    def fed(self, feeds: Sequence[Any]) -> list[Tensor]:
        """A user's arrays as the program's inputs."""
        graph, inputs = self.program.graphs[0], []
        if len(feeds) != len(graph.inputs):
            raise Refused(f"the model has {len(graph.inputs)} inputs, and {len(feeds)} were given")
        for at, feed in zip(graph.inputs, feeds):
            tensor, array = graph.tensors[at], np.asarray(feed)
            if tensor.kind not in TYPES:
                raise Refused(f"the input {tensor.name} is of the type {tensor.type}, which opgold does not have")
            is_text = tensor.type == "STRING" and array.dtype.kind in "OSU"
            if not graph.takes(at, array.shape) or not (is_text or array.dtype == tensor.dtype):
                declared, given = f"{tensor.kind} {list(tensor.shape)}", f"{array.dtype} {list(array.shape)}"
                raise Refused(f"the input {tensor.name} is {declared}, not {given}")
            inputs.append(replace(tensor.holding(array), constant=False))
        return inputs

    def run(self, number: int, inputs: Sequence[Tensor]) -> list[Tensor]:
        """A call is a run of graph 0."""
        if not 0 <= number < len(self.program.graphs) or self._depth == MAX_DEPTH:
            raise Refused(f"there is no subgraph {number}, or it is nested past the limit of {MAX_DEPTH}")
        frame = Frame(self, number)
        frame.update(zip(frame.graph.inputs, inputs))
        last_use = {at: step for step, node in enumerate(frame.graph.nodes) for at in (*node.inputs, *node.outputs)}
        self._depth += 1
        try:
            for step, node in enumerate(frame.graph.nodes):
                frame.update(zip(node.outputs, self.step(frame, step)))
                # Memory then stays in proportion to the largest layer.
                for at in (*node.inputs, *node.outputs):
                    if last_use[at] == step and at not in frame.graph.outputs:
                        frame.pop(at, None)
        finally:
            self._depth -= 1
        return self.results(frame)

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        node = frame.graph.nodes[step]
        if node.op in CONTROL_OPS:
            described = [frame.graph.tensors[at] for at in node.outputs]
            return self.control.step(node, [frame[at] for at in node.inputs if at != OMITTED], described)
        case = resumed(frame.case(node, self.dialect), self._last_draws.get((frame.number, step)))
        outputs = self.solve(case)
        if is_random(node.op):
            self._last_draws[frame.number, step] = case
        if state_operands(node.op):
            for operand, tensor in advanced(case)[1].items():
                frame[node.inputs[operand]] = self.state[frame.number, node.inputs[operand]] = tensor
        return outputs

    def solve(self, case: Case) -> list[Tensor]:
        return answer(case)

    def results(self, frame: Frame) -> list[Tensor]:
        return [frame[at] for at in frame.graph.outputs]

    def source(self, frame: Frame, position: int) -> Tensor:
        tensor = frame.graph.tensors[position]
        if tensor.constant:
            return tensor
        if isinstance(tensor.storage, Unknown):
            raise Refused(f"{tensor.name} has {tensor.storage.what}, which opgold cannot read")
        if position not in frame.graph.state or tensor.kind not in TYPES or tensor.size > MAX_ELEMENTS:
            raise Refused(f"{tensor.name} has no value")
        return self.state.setdefault((frame.number, position), replace(tensor, constant=True).at_rest())
