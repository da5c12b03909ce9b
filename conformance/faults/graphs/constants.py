"""Constants that are packed, freed or folded for one reader, and wrong for another."""

from collections.abc import Sequence

from msgspec.structs import replace

from opgold.spec.program import OMITTED, Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from .faulty import BINARY, LAYERS, Faulty, Habitat, zeros


class _StaleBias(Faulty, name="packed_weights_keep_the_first_bias"):
    """Weights are packed once, with the bias of the first layer that reads them."""

    fix = "Key the cache by the bias and the scales too."

    def _first(self, node: Node) -> Node:
        return next(n for n in self.graph.nodes if n.op == node.op and n.inputs[1] == node.inputs[1])

    def strikes(self, node: Node) -> bool:
        return node.op in LAYERS and self._first(node).inputs[2:] not in (node.inputs[2:], (), (OMITTED,))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.given(node, frame, 2, frame[self._first(node).inputs[2]])


class _KeyedByBuffer(Faulty, name="packed_weights_keyed_by_their_buffer"):
    """Weights that share their bytes with an earlier layer's get that layer's scales too."""

    fix = _StaleBias.fix
    habitat = Habitat(("int8",))

    def _first(self, node: Node) -> int:
        same = (n.inputs[1] for n in self.graph.nodes if n.op == node.op)
        return next(at for at in same if self.graph.tensors[at].data == self.graph.tensors[node.inputs[1]].data)

    def strikes(self, node: Node) -> bool:
        return node.op in LAYERS and self.graph.tensors[node.inputs[1]].constant and self._first(node) != node.inputs[1]

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.given(node, frame, 1, frame[self._first(node)])


class _ConstantReleased(Faulty, name="constant_released_after_first_use"):
    """A constant that is data to two binary ops is released once the first has taken it."""

    fix = "Count a constant's readers before freeing or rewriting it."

    def _taken(self, node: Node) -> list[int]:
        earlier = self.graph.nodes[: self.graph.nodes.index(node)]
        constants = (position for position, at in enumerate(node.inputs) if self.graph.tensors[at].constant)
        return [position for position in constants if any(node.inputs[position] in n.inputs for n in earlier)]

    def strikes(self, node: Node) -> bool:
        return node.op in BINARY and bool(self._taken(node))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        position = self._taken(node)[0]
        return self.given(node, frame, position, zeros(frame[node.inputs[position]]))


class _FoldedOnOldGrid(Faulty, name="constant_folded_on_its_old_grid"):
    """A node of constants is folded, and its codes are then read with the operand's quantization."""

    fix = "Give the folded constant the quantization of the node's output."
    habitat = Habitat(("int8",), ordinary=False)

    def strikes(self, node: Node) -> bool:
        operands = [self.graph.tensors[at] for at in node.inputs if at != OMITTED]
        result = self.graph.tensors[node.outputs[0]]
        return (
            all(t.constant for t in operands) and operands[0].type == result.type and operands[0].quant != result.quant
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [replace(tensor, quant=frame[node.inputs[0]].quant) for tensor in self.rightly(node, frame)]
