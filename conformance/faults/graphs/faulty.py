"""What a fault between layers is made of."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from ..fault import Fault
from .run import Run

CLAMPS = {"RELU", "RELU6", "RELU_N1_TO_1"}
BINARY = {"ADD", "SUB", "MUL", "DIV", "MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE"}
LAYERS = {"CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED"}
IN_PLACE = CLAMPS | BINARY | {"LOGISTIC", "TANH", "HARD_SWISH", "LEAKY_RELU", "ABS", "NEG"}


class Habitat(NamedTuple):
    """The types in which a fault can occur, and whether it can in what a converter writes."""

    types: tuple[str, ...] = ("float32", "int8")
    ordinary: bool = True


REGISTERED: list[tuple[Fault, Habitat]] = []


class Faulty(Run):
    """Goes wrong at each node that it `strikes`. A subclass with a `name` is a fault: its docstring is the mistake."""

    fix: ClassVar[str]
    habitat: ClassVar[Habitat] = Habitat()

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.makers = {at: node for node in self.graph.nodes for at in node.outputs}
        self.readers = Counter(at for node in self.graph.nodes for at in {*node.inputs})

    def __init_subclass__(cls, name: str = "") -> None:
        def reaches(case: Case) -> bool:
            run = cls(case)
            return any(map(run.strikes, run.graph.nodes))

        def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
            return cls(case).run(0, case.calls[0].feeds) if reaches(case) else None

        if name:
            fault = Fault(name, str(cls.__doc__), cls.fix, behaviour, generic=False, reaches=reaches)
            REGISTERED.append((fault, cls.habitat))

    def strikes(self, node: Node) -> bool:
        raise NotImplementedError

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        raise NotImplementedError

    def outputs_of(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.wrongly(node, frame) if self.strikes(node) else self.rightly(node, frame)

    def rightly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return super().outputs_of(node, frame)

    def given(self, node: Node, frame: Frame, position: int, tensor: Tensor) -> Sequence[Tensor]:
        """The node's outputs with another tensor as that operand."""
        case = frame.case(node)
        return self.solve(replace(case, inputs=(*case.inputs[:position], tensor, *case.inputs[position + 1 :])))

    def maker(self, node: Node, position: int = 0) -> Node:
        """Of an operand. What no node made comes from a node without an op."""
        return self.makers.get(node.inputs[position], Node("", {}, (), ()))

    def is_read_after(self, node: Node, at: int) -> bool:
        return any(at in later.inputs for later in self.graph.nodes[self.graph.nodes.index(node) + 1 :])


def zeros(tensor: Tensor) -> Tensor:
    return tensor.holding(np.zeros(tensor.shape))
