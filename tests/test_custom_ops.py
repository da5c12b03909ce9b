"""Custom ops in a model, written and read."""

import random

import pytest
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.custom import custom_op_name, decode_custom
from opgold.conformance.tflite.reader import ModelFile
from opgold.spec.program import Custom, Graph, Node, Program
from opgold.spec.tensor import Tensor

OPTIONS = {"count": 3, "gain": 0.25, "fast": True, "mode": "édge", "dims": [1, -2, 2**40], "none": []}


def model_of(*nodes):
    tensors = tuple(Tensor(f"t{at}", "FLOAT32", (2,)) for at in range(len(nodes) + 1))
    wired = tuple(Node(op, attrs, (at,), (at + 1,), custom=custom) for at, (op, attrs, custom) in enumerate(nodes))
    return build_model(Program((Graph(tensors, wired, (0,), (len(nodes),)),)))


def nodes_of(model):
    return ModelFile(model).program.graphs[0].nodes


def test_attrs_are_written_as_a_flexbuffer_map_and_read_back():
    model = model_of(("MY_OP", OPTIONS, Custom("My.Op")))
    tree = schema.ModelT.InitFromPackedBuf(model, 0)
    assert (tree.operatorCodes[0].builtinCode, tree.operatorCodes[0].customCode) == (32, b"My.Op")
    assert flexbuffers.Loads(bytes(tree.subgraphs[0].operators[0].customOptions)) == OPTIONS
    [node] = nodes_of(model)
    assert (node.op, node.attrs, node.custom.code) == ("custom op My.Op", OPTIONS, "My.Op")
    assert custom_op_name(node.custom.code) == "MY_OP"


def test_a_custom_op_is_not_taken_for_the_builtin_of_its_name():
    model = model_of(("SIN", {}, Custom("Sin")), ("SIN", {}, None), ("SIN", {}, Custom("SIN")))
    assert [node.op for node in nodes_of(model)] == ["custom op Sin", "SIN", "custom op SIN"]


@pytest.mark.parametrize("options", [b"", b"\x01", b"no flexbuffer", bytes(flexbuffers.Dumps([1])), bytes(99_999)])
def test_options_of_any_form_survive_a_round_trip(options):
    model = model_of(("X", {}, Custom("x", options)))
    [node] = nodes_of(model)
    assert (node.attrs, node.custom) == ({}, Custom("x", options))
    assert build_model(ModelFile(model).whole()) == model


def test_damaged_options_are_kept_as_bytes():
    chance, whole = random.Random(0), flexbuffers.Dumps(OPTIONS)
    for _ in range(2000):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] = chance.randrange(256)
        assert decode_custom("x", bytes(damaged))[2] == Custom("x", bytes(damaged))
