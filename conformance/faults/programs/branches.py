"""Faults of IF and STABLEHLO_CASE."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from msgspec.structs import replace

from opgold.spec.program import Node
from opgold.spec.subgraphs import called_by
from opgold.spec.tensor import Tensor

from ...semantics.control import Tensors
from . import Faulty, in_shape, unwritten


class _Choosing(Faulty):
    ops: ClassVar[Sequence[str]] = ("IF", "STABLEHLO_CASE")


class _Cached(_Choosing, name="choice_cached"):
    """The branch that was taken first is taken ever after."""

    fix = "Read the first operand each time."

    @cached_property
    def first(self) -> dict[tuple[int, ...], Tensor]:
        return {}

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        if node.op in self.ops:
            operands = [self.first.setdefault((*called_by(node),), operands[0]), *operands[1:]]
        return super().step(node, operands, outputs)


class _Speculating(_Choosing, name="every_branch_runs"):
    """All branches run and one's outputs are selected, so the others still change variables."""

    fix = "Run only the branch that is chosen."

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        before, changed = dict(self.variables), dict[bytes | None, Tensor]()
        for number in called_by(node) if node.op in self.ops else ():
            self.call(number, operands[1:])
            changed |= {name: value for name, value in self.variables.items() if before.get(name) != value}
            self.variables = dict(before)
        results = super().step(node, operands, outputs)
        self.variables |= changed
        return results


class _Pruned(_Choosing, name="dropped_without_outputs"):
    """A node that has no outputs is removed as dead, though its branches change variables."""

    ops, fix = ("IF",), "Keep every node that reaches a resource."

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        return [] if node.op in self.ops and not outputs else super().step(node, operands, outputs)


class _Sized(_Choosing, name="outputs_keep_their_first_shape"):
    """The outputs are sized once, though the branches give different shapes."""

    fix = "Resize the outputs after the branch has run."

    def step(self, node: Node, operands: Tensors, outputs: Tensors) -> list[Tensor]:
        results = super().step(node, operands, outputs)
        return [in_shape(t, own.shape) for t, own in zip(results, outputs)] if node.op in self.ops else results


class _Calling(Faulty):
    ops = ("IF", "STABLEHLO_CASE", "STABLEHLO_COMPOSITE")


class _Uncopied(_Calling, name="input_as_output_not_copied"):
    """A subgraph writes straight into the node's outputs, so one that is also its input is never written."""

    fix = "Copy an output that no node of the subgraph makes."

    def call(self, number: int, values: Tensors) -> list[Tensor]:
        graph, results = self.program.graphs[number], super().call(number, values)
        return [unwritten(t) if at in graph.inputs else t for at, t in zip(graph.outputs, results)]


class _ConstantLost(_Calling, name="constant_as_output_not_copied"):
    """A subgraph writes straight into the node's outputs, so one that is a constant is never written."""

    fix = "Copy an output that no node of the subgraph makes."

    def call(self, number: int, values: Tensors) -> list[Tensor]:
        graph, results = self.program.graphs[number], super().call(number, values)
        return [unwritten(t) if graph.tensors[at].constant else t for at, t in zip(graph.outputs, results)]


class _Sorted(_Calling, name="outputs_in_tensor_order"):
    """A subgraph's outputs are taken in the order of its tensors, not of its list of outputs."""

    fix = "Follow the subgraph's list of outputs."

    def call(self, number: int, values: Tensors) -> list[Tensor]:
        graph, results = self.program.graphs[number], super().call(number, values)
        return [results[place] for place in sorted(range(len(results)), key=graph.outputs.__getitem__)]


class _Compacted(_Calling, name="unused_input_shifts_the_rest"):
    """A subgraph's unused inputs are removed, and the node's operands are not."""

    fix = "Match operands with inputs by their original positions."

    def call(self, number: int, values: Tensors) -> list[Tensor]:
        graph, given = self.program.graphs[number], iter(values)
        used = {*graph.outputs, *(at for node in graph.nodes for at in node.inputs)}
        return super().call(number, [next(given) if at in used else own for at, own in zip(graph.inputs, values)])


class _Exchanged(Faulty, name="branches_exchanged"):
    """The condition is taken as an index into the branches, so true picks the second."""

    ops, fix = ("IF",), "Run the `then` subgraph where the condition is true."

    def branch(self, node: Node, operands: Tensors) -> Tensors:
        return super().branch(node, [operands[0].holding(~operands[0].view()), *operands[1:]])


class _Ordered(_Choosing, name="branches_in_subgraph_order"):
    """The branches are taken to follow each other in the model, whatever the options say."""

    fix = "Read each branch's index from the options."

    def branch(self, node: Node, operands: Tensors) -> Tensors:
        first, second = sorted(called_by(node))
        attrs = {"then_subgraph_index": first, "else_subgraph_index": second}
        return super().branch(replace(node, attrs=attrs), operands)

    def switch(self, node: Node, operands: Tensors) -> Tensors:
        return super().switch(replace(node, attrs={"branch_subgraph_indices": sorted(called_by(node))}), operands)


class _Indexing(Faulty):
    ops = ("STABLEHLO_CASE",)

    def misread(self, index: int, count: int) -> int:
        raise NotImplementedError

    def switch(self, node: Node, operands: Tensors) -> Tensors:
        index = self.misread(operands[0].view().item(), len([*called_by(node)]))
        return super().switch(node, [operands[0].holding(index), *operands[1:]])


class _Clamped(_Indexing, name="negative_index_takes_the_first"):
    """The index is clamped, so a negative one takes the first branch."""

    fix = "Take the last branch for any index out of range."

    def misread(self, index: int, count: int) -> int:
        return max(index, 0)


class _Wrapped(_Indexing, name="index_wraps"):
    """An index out of range is taken modulo the number of branches."""

    fix = "Take the last branch for any index out of range."

    def misread(self, index: int, count: int) -> int:
        return index % count


class _Byte(_Indexing, name="index_read_as_a_byte"):
    """Only the lowest byte of the index is read, as for IF's condition."""

    fix = "Read the index as an int32."

    def misread(self, index: int, count: int) -> int:
        return index & 0xFF
