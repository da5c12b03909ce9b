"""Faults of WHILE."""

from functools import cached_property

from opgold.spec.program import Graph, Node
from opgold.spec.tensor import Tensor

from ...semantics.control import Tensors
from ...semantics.evaluator import Evaluator, Frame
from . import Faulty, in_shape, unwritten


class _Loop(Faulty):
    ops = ("WHILE",)

    def body(self, node: Node) -> Graph:
        return self.program.graphs[int(node.attrs["body_subgraph_index"])]

    @cached_property
    def memory(self) -> dict[int, Tensors]:
        """By body."""
        return {}


class _DoWhile(_Loop, name="body_runs_at_least_once"):
    """The condition is first asked after one iteration."""

    fix = "Ask the condition before the first iteration."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        return super().loop(node, self.iterate(node, values))


class _Unwritten(_Loop, name="no_iteration_writes_nothing"):
    """Only the body writes the outputs, so a loop that never runs leaves them as they were."""

    fix = "Copy the inputs to the outputs before the loop."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        return super().loop(node, values) if self.goes_on(node, values) else [*map(unwritten, values)]


class _Late(_Loop, name="condition_sees_the_previous_iteration"):
    """The condition is given the body's inputs, not its outputs, so the loop runs once too often."""

    fix = "Hand the body's outputs to the condition."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        return self.iterate(node, super().loop(node, values)) if self.goes_on(node, values) else values


class _Limited(_Loop):
    most: int

    def loop(self, node: Node, values: Tensors) -> Tensors:
        for _ in range(self.most):
            if not self.goes_on(node, values):
                break
            values = self.iterate(node, values)
        return values


class _Once(_Limited, name="body_runs_at_most_once"):
    """The loop is treated as a branch."""

    fix, most = "Go back to the condition after the body.", 1


class _Unrolled(_Limited, name="stops_after_255_iterations"):
    """The loop is unrolled, or counted, up to a fixed limit."""

    fix, most = "Run until the condition is false, or refuse the loop.", 255


class _PingPong(_Loop, name="result_from_the_wrong_buffer"):
    """Two buffers take turns, and the result is read from the same one whatever the number of iterations."""

    fix = "Read the buffer that was written last."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        history = [values]
        while len(history) < self.max_iterations and self.goes_on(node, history[-1]):
            history.append(self.iterate(node, history[-1]))
        return history[max(0, len(history) // 2 * 2 - 1)]


class _Clobbered(_Loop, name="inputs_copied_after_the_condition"):
    """The loop's inputs are read after the condition has run, and its tensors have taken their memory."""

    fix, types = "Copy the inputs before running the condition, or keep them alive until then.", ("float32",)

    def loop(self, node: Node, values: Tensors) -> Tensors:
        made: list[Tensor] = []

        class Watching(Evaluator):
            def step(self, frame: Frame, step: int) -> Tensors:
                made.extend(results := super().step(frame, step))
                return results

        Watching(self.program).run(node.attrs["cond_subgraph_index"], values)
        scratch = {(t.type, t.shape): t for t in made if t.type != "BOOL"}
        clobbered = [scratch.get((t.type, t.shape), t) if t.type == "FLOAT32" else t for t in values]
        return super().loop(node, self.iterate(node, clobbered)) if self.goes_on(node, values) else clobbered


class _InOrder(_Loop, name="variables_updated_one_by_one"):
    """The body's outputs are copied onto its inputs in order, so a variable that moves to a later place is lost."""

    fix = "Copy through a second set of buffers."

    def iterate(self, node: Node, values: Tensors) -> Tensors:
        body, results = self.body(node), [*super().iterate(node, values)]
        for place, at in enumerate(body.outputs):
            if at in body.inputs[:place]:
                results[place] = results[body.inputs.index(at)]
        return results


class _Stay(_Loop, name="moved_variable_stays"):
    """A body output that is one of its inputs is taken for unchanged, though it is in another place."""

    fix = "Skip a copy only where input and output are in the same place."

    def iterate(self, node: Node, values: Tensors) -> Tensors:
        body, results = self.body(node), super().iterate(node, values)
        return [old if at in body.inputs else new for at, old, new in zip(body.outputs, values, results)]


class _PassedLost(_Loop, name="unchanged_variable_not_returned"):
    """A variable that the body passes through is never written to the loop's output."""

    fix = "Copy every input to its output."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        body, results = self.body(node), super().loop(node, values)
        return [unwritten(t) if given == taken else t for given, taken, t in zip(body.inputs, body.outputs, results)]


class _Static(_Loop, name="variables_keep_their_first_shape"):
    """A variable that grows or shrinks in the body is copied into a buffer of the shape that it had before."""

    fix = "Resize the loop's tensors after each iteration, or refuse the loop."

    def iterate(self, node: Node, values: Tensors) -> Tensors:
        results = super().iterate(node, values)
        return [new if new.shape == old.shape else in_shape(new, old.shape) for old, new in zip(values, results)]


class _Carried(_Loop, name="starts_from_the_last_result"):
    """The initial values that are constants are loaded once, and the loop writes over them."""

    fix = "Copy the initial values into the loop's own buffers each time that it starts."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        last = self.memory.get(body := node.attrs["body_subgraph_index"], values)
        self.memory[body] = super().loop(node, [old if new.constant else new for old, new in zip(last, values)])
        return self.memory[body]


class _Counted(_Loop, name="trip_count_cached"):
    """The number of iterations is worked out when the loop first runs, and then kept."""

    fix = "Ask the condition each time."

    def loop(self, node: Node, values: Tensors) -> Tensors:
        if (body := node.attrs["body_subgraph_index"]) in self.memory:
            for _ in self.memory[body]:
                values = self.iterate(node, values)
            return values
        turns: list[Tensor] = []
        while len(turns) < self.max_iterations and self.goes_on(node, values):
            values = self.iterate(node, values)
            turns.append(values[0])
        self.memory[body] = turns
        return values


class _NotReentrant(_Loop, name="inner_loop_ends_the_outer"):
    """All loops share one flag, so the end of an inner loop ends the one around it."""

    fix, ended = "Keep a loop's state with its node.", False

    def loop(self, node: Node, values: Tensors) -> Tensors:
        self.ended = False
        results = super().loop(node, values)
        self.ended = True
        return results

    def goes_on(self, node: Node, values: Tensors) -> bool:
        return not self.ended and super().goes_on(node, values)
