"""The stored goldens have the wirings and the calls under which runtimes in the field have gone wrong."""

from functools import cache
from itertools import pairwise

import pytest
from commands import SHARED, shipped

from opgold.conformance.semantics.recipes import with_inputs
from opgold.conformance.tflite.reader import ModelFile
from opgold.spec.graph_patterns import TYPES
from opgold.spec.nodes import program_of

BINARY = {"ADD", "SUB", "MUL", "MAXIMUM", "MINIMUM"}
SIDES = (0, 1)


def binaries(program):
    """Each binary node with its graph and its operands' makers."""
    graph = program.graphs[0]
    makers = {at: node for node in graph.nodes for at in node.outputs}
    return [(graph, node, [makers.get(at) for at in node.inputs]) for node in graph.nodes if node.op in BINARY]


def broadcasts_past_the_other_operand(program):
    return {
        (node.op, side)
        for graph, node, makers in binaries(program)
        for side in SIDES
        if makers[side] and makers[side].op == "BROADCAST_TO"
        if max(graph.tensors[at].size for at in (makers[side].inputs[0], node.inputs[1 - side]))
        < graph.tensors[node.outputs[0]].size
    }


def parts_beside_a_whole_input(program):
    return {
        side
        for graph, node, makers in binaries(program)
        for side in SIDES
        if makers[side] and makers[side].op == "SPLIT" and node.inputs[1 - side] in graph.inputs
    }


def one_tensor_as_both_operands(program):
    return {(node.op, bool(makers[0])) for _, node, makers in binaries(program) if node.inputs[0] == node.inputs[1]}


def outputs_that_are_read(program):
    return {
        node.op
        for graph, node, _ in binaries(program)
        if node.outputs[0] in graph.outputs and any(node.outputs[0] in reader.inputs for reader in graph.nodes)
        if not any(graph.tensors[at].constant for at in node.inputs)
    }


def condition_needs_memory_of_its_own(program):
    loops = [node for graph in program.graphs for node in graph.nodes if node.op == "WHILE"]
    return any(len(program.graphs[node.attrs["cond_subgraph_index"]].nodes) > 1 for node in loops)


def weights_come_at_run_time(program):
    graph = program.graphs[0]
    return any(node.op.endswith(("CONV_2D", "CONNECTED")) and node.inputs[1] in graph.inputs for node in graph.nodes)


def both_operands_broadcast(program):
    return any(
        all(graph.tensors[at].size < graph.tensors[node.outputs[0]].size for at in node.inputs)
        for graph, node, _ in binaries(program)
    )


def keeps_state(program):
    return bool(program.graphs[0].state)


WIRINGS = {
    "xnn_broadcast_elided": (
        broadcasts_past_the_other_operand,
        {(op, s) for op in ("ADD", "SUB", "MUL") for s in SIDES},
    ),
    "vela_split_then_add": (parts_beside_a_whole_input, {*SIDES}),
    "vela_same_tensor_twice": (one_tensor_as_both_operands, {(op, made) for op in BINARY for made in (False, True)}),
    "gpu_consumed_output_aliased": (outputs_that_are_read, BINARY),
}
OTHERS = {
    "micro_while_inputs_clobbered": condition_needs_memory_of_its_own,
    "tf_conv_weights_cached": weights_come_at_run_time,
    "et_output_not_resized": both_operands_broadcast,
    "cmsis_lstm_state_wiped": keeps_state,
}


@cache
def everyday_programs(dtype):
    """Those that any backend of that type is given."""
    drawn = (golden for golden in shipped("GRAPH") if golden.recipe and golden.recipe.ordinary)
    return [program_of(golden.case()) for golden in drawn if golden.dtype == dtype and not golden.later_calls]


def called(op, dtype, trigger):
    """The calls of each core case that has several, and that trigger."""
    goldens = (g for g in shipped(op) if g.later_calls and (g.dtype, g.tier) == (dtype, "core"))
    return [with_inputs(golden).case().calls for golden in goldens if trigger(program_of(golden.case()))]


@pytest.mark.parametrize(("name", "trigger"), [*((n, own[0]) for n, own in WIRINGS.items()), *OTHERS.items()])
def test_a_trigger_is_that_of_its_own_bug_and_of_no_other(name, trigger):
    if not (SHARED / "field-bugs").exists():
        pytest.skip("the field bugs are not beside the checkout")
    models = {bug: (SHARED / "field-bugs" / f"{bug}.tflite").read_bytes() for bug in (*WIRINGS, *OTHERS)}
    assert [bug for bug, model in models.items() if trigger(ModelFile(model).program)] == [name]


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("name", WIRINGS)
def test_a_wiring_is_stored_for_every_op_and_side(name, dtype):
    trigger, wanted = WIRINGS[name]
    assert {met for program in everyday_programs(dtype) for met in trigger(program)} >= wanted


def test_a_loops_condition_needs_memory_of_its_own():
    assert sum(condition_needs_memory_of_its_own(g.wiring) for g in shipped("WHILE") if g.tier == "core") >= 3


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("op", ["CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED"])
def test_run_time_weights_change_while_their_shape_stays(op, dtype):
    weights = [[call.feeds[1] for call in calls] for calls in called(op, dtype, weights_come_at_run_time)]
    assert any(first.shape == second.shape and first.data != second.data for first, second, *_ in weights)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("op", sorted(BINARY))
def test_both_operands_broadcast_into_an_output_that_grows(op, dtype):
    pairs = [pair for calls in called(op, dtype, both_operands_broadcast) for pair in pairwise(calls)]
    assert any(before.outputs[0].size < after.outputs[0].size for before, after in pairs)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("op", ["UNIDIRECTIONAL_SEQUENCE_LSTM", "LSTM", "SVDF"])
def test_a_layer_with_state_is_called_again(op, dtype):
    assert len(called(op, dtype, keeps_state)) >= 3
