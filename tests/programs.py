"""Small programs that need what format 1 lacks."""

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from opgold.spec.case import Call, Case
from opgold.spec.encoding import Blockwise, Level, Sparse
from opgold.spec.program import Graph, Node, Program
from opgold.spec.tensor import Tensor

ADD = {"fused_activation_function": "NONE", "pot_scale_int16": True}
DENSE = {
    "fused_activation_function": "NONE",
    "weights_format": "DEFAULT",
    "keep_num_dims": False,
    "asymmetric_quantize_inputs": False,
    "quantized_bias_type": "FLOAT32",
}


def tensor(name, values, kind="FLOAT32", **fields):
    return Tensor(name, kind, (), **fields).holding(values)


def blank(name, shape, kind="FLOAT32"):
    return Tensor(name, kind, tuple(shape))


def on_litert(model, *calls, kernels="BUILTIN_REF"):
    """Each call's outputs."""
    interpreter = Interpreter(model_content=model, experimental_op_resolver_type=OpResolverType[kernels])
    interpreter.allocate_tensors()
    answers = []
    for feeds in calls:
        for details, feed in zip(interpreter.get_input_details(), feeds, strict=True):
            interpreter.set_tensor(details["index"], feed)
        interpreter.invoke()
        answers.append([interpreter.get_tensor(details["index"]) for details in interpreter.get_output_details()])
    return answers


def add_called(*shapes):
    """x + y, called once for each pair of shapes."""
    calls = [
        Call(
            (tensor("x", np.arange(np.prod(x)).reshape(x) + at), tensor("y", np.arange(np.prod(y)).reshape(y) * 100)),
            (blank("output", np.broadcast_shapes(x, y)),),
        )
        for at, (x, y) in enumerate(shapes)
    ]
    return Case("ADD", ADD, calls[0].feeds, calls[0].outputs, later_calls=tuple(calls[1:]))


def doubling_loop():
    """while x < 100: x += x"""
    x, more = blank("x", [1]), blank("more", [1], "BOOL")
    loop = Node("WHILE", {"cond_subgraph_index": 1, "body_subgraph_index": 2}, (0,), (1,))
    limit = tensor("limit", [100], constant=True)
    return Program((
        Graph((x, blank("y", [1])), (loop,), (0,), (1,)),
        Graph((x, limit, more), (Node("LESS", {}, (0, 1), (2,)),), (0,), (2,)),
        Graph((x, blank("twice", [1])), (Node("ADD", ADD, (0, 0), (1,)),), (0,), (1,)),
    ))  # fmt: skip


def running_total():
    """A variable that starts at 7, and to which each call adds x."""
    handle = blank("handle", [], "RESOURCE")

    def named(at):
        return Node("VAR_HANDLE", {"container": "", "shared_name": "total"}, (), (at,))

    nodes = (
        Node("CALL_ONCE", {"init_subgraph_index": 1}, (), ()),
        named(1),
        Node("READ_VARIABLE", {}, (1,), (2,)),
        Node("ADD", ADD, (0, 2), (3,)),
        Node("ASSIGN_VARIABLE", {}, (1, 3), ()),
    )
    start = Graph(
        (handle, tensor("start", [7], constant=True)), (named(0), Node("ASSIGN_VARIABLE", {}, (0, 1), ())), (), ()
    )
    return Program((Graph((blank("x", [1]), handle, blank("old", [1]), blank("new", [1])), nodes, (0,), (3,)), start))


def dense_layer(weights):
    x = tensor("input", np.ones((1, weights.shape[1])))
    return Case("FULLY_CONNECTED", DENSE, (x, weights, None), (blank("output", [1, weights.shape[0]]),))


def blockwise_layer():
    """Two units of two blocks, twice over. Every code is 1 but the last, and the blocks' scales are 1, 2, 4 and 8."""
    codes = np.ones((4, 64))
    codes[1::2, -1] = -3
    storage = Blockwise(32, np.array([1, 2, 4, 8] * 2, np.float16).tobytes())
    return dense_layer(tensor("weights", codes, "INT4", constant=True, storage=storage))


def sparse_layer():
    """Two units, stored in blocks of 1 × 4."""
    weights = [[0, 0, 0, 0, 1, 2, 3, 4], [5, 0, 7, 8, 0, 0, 0, 0]]
    storage = Sparse((0, 1, 2), (1,), (Level(2), Level(0, (0, 1, 2), (1, 0)), Level(4)))
    return dense_layer(tensor("weights", weights, constant=True, storage=storage))
