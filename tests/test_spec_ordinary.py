"""Which cases a converter could have written, and which types they ask of a backend."""

import numpy as np
import pytest
from commands import SHARED, stored_whole
from msgspec.structs import replace

from opgold.conformance.tflite.reader import ModelFile
from opgold.spec.case import GRAPH, Call, Case
from opgold.spec.loader import load_spec
from opgold.spec.nodes import node_case
from opgold.spec.ordinary import data_types, unusual
from opgold.spec.program import OMITTED, Graph, Node, Program
from opgold.spec.tensor import Quant, Tensor

MODELS = SHARED / "models"


def grid(scales, zero_point=0, axis=0):
    scales = tuple(np.atleast_1d(np.float32(scales)).tolist())
    return Quant(scales, (zero_point,) * len(scales), axis)


def fed(kind, values, quant=None):
    return Tensor("", kind.upper(), (), quant).holding(values)


def fixed(kind, values, quant=None):
    return replace(fed(kind, values, quant), constant=True)


def case(op, inputs, kind, shape, quant=None, **attrs):
    defaults = {name: attr.default for name, attr in load_spec(op).attrs.items()}
    return Case(op, defaults | attrs, tuple(inputs), (Tensor("", kind.upper(), shape, quant),))


def conv(**changed):
    operands = {
        "input": fed("int8", [[[[1, 2]]]], grid(0.1, -3)),
        "weights": fixed("int8", [[[[1, -127]]], [[[3, 127]]]], grid([0.3, 0.7])),
        "bias": fixed("int32", [5, 6], grid([0.03, 0.07])),
    }
    attrs = {name: changed.pop(name) for name in list(changed) if name not in operands}
    inputs = [replace(tensor, **changed.get(name, {})) for name, tensor in operands.items()]
    return case("CONV_2D", inputs, "int8", (1, 1, 1, 2), grid(0.5, 9), **attrs)


def unary(op, kind, quant=None, out=None, values=(1, 2), **attrs):
    return case(op, [fed(kind, values, quant)], kind, np.shape(values), out, **attrs)


def binary(op, kind, x=None, y=None, out=None, result=None):
    return case(op, [fed(kind, [1, 2], x), fixed(kind, [3, 4], y)], result or kind, (2,), out)


def concatenation(kind, second):
    return case("CONCATENATION", [fed(kind, [1], grid(1)), fed(kind, [2], second)], kind, (2,), grid(1))


def gather(params, indices):
    return case("GATHER", [params("int8", [1, 2], grid(1)), indices("int64", [1])], "int8", (1,), grid(1))


def transpose(perm):
    return case("TRANSPOSE", [fed("float32", [[1, 2]]), perm], "float32", (2, 1))


ARG_MAX = case("ARG_MAX", [fed("int8", [1, 2], grid(1)), fixed("int32", 0)], "int64", (), output_type="INT64")
LESS = binary("LESS", "int8", grid(1), grid(2), result="bool")
QUANTIZE = case("QUANTIZE", [fed("float32", [1])], "int8", (1,), grid(1))
RANK_5 = np.ones((2, 1, 1, 1, 2))


@pytest.mark.parametrize(
    "ordinary",
    [
        conv(),
        conv(weights={"quant": grid(0.3)}, bias={"quant": grid(0.03)}),
        binary("ADD", "int16"),
        binary("ADD", "int8", grid(1, 4), grid(2), grid(3, -128)),
        binary("PRELU", "int8", grid(1), grid(2, -128), grid(3)),
        unary("SOFTMAX", "int8", grid(0.1), grid(1 / 256, -128)),
        unary("TANH", "uint8", grid(0.1), grid(1 / 128, 128)),
        unary("LOGISTIC", "int16", grid(0.001), grid(2**-15)),
        unary("RELU", "float32", values=RANK_5),
        concatenation("uint8", grid(2)),
        gather(fixed, fed),
        transpose(fixed("int32", [1, 0])),
        ARG_MAX,
        LESS,
        QUANTIZE,
    ],
    ids=lambda ordinary: ordinary.op,
)
def test_what_a_converter_writes_is_ordinary(ordinary):
    assert unusual(ordinary) is None


@pytest.mark.parametrize(
    ("odd", "why"),
    [
        (conv(weights={"constant": False}), "weights is not constant"),
        (conv(bias={"constant": False}), "bias is not constant"),
        (conv(input={"constant": True}), "no input is fed at run time"),
        (conv(weights={"data": bytes([1, 2, 3, 128])}), "weights holds -128"),
        (conv(weights={"quant": grid([0.3, 0.7], 1)}), "weights has a zero point other than 0"),
        (conv(weights={"quant": grid([0.3, 0.7], axis=3)}), "scale_per_output_channel"),
        (conv(bias={"quant": grid([0.03, 0.0701])}), "bias does not have the scale of input × weights"),
        (conv(bias={"quant": grid(0.03)}), "bias does not have the scale"),
        (conv(bias={"quant": None}), "bias does not have the scale"),
        (conv(bias={"type": "INT64", "data": bytes(16)}), "does not have its types"),
        (conv(input={"quant": None}), "input is plain int8"),
        (conv(input={"quant": grid([0.1, 0.1], axis=3)}), "input has a scale per channel"),
        (conv(input={"quant": grid(0.1, 128)}), "input has a zero point outside its type"),
        (conv(input={"quant": grid(0)}), "input has a scale that is not a positive number"),
        (conv(stride_h=0), "breaks the rule strides_positive"),
        (replace(conv(), dialect="nnapi"), "dialect nnapi"),
        (replace(conv(), op="GRAPH"), "no definition"),
        (binary("ADD", "int16", grid(1, 1), grid(1), grid(1)), "x has a zero point other than 0"),
        (binary("MAXIMUM", "int8", grid(1), grid(2), grid(1)), "y is not quantized as x is"),
        (binary("FLOOR_DIV", "int8", grid(1), grid(1), grid(1)), "x is quantized int8"),
        (binary("BITWISE_XOR", "int8", grid(1), grid(1), grid(1)), "x is quantized int8"),
        (concatenation("int8", grid(2)), "is not quantized as"),
        (unary("LOGISTIC", "int8", grid(0.1), grid(1 / 256)), "the scale 0.00390625 and the zero point -128"),
        (unary("TANH", "int8", grid(0.1), grid(1 / 100)), "the scale 0.0078125 and the zero point 0"),
        (unary("RELU6", "int16", grid(1), grid(1)), "input is quantized int16"),
        (unary("FLOOR", "bfloat16"), "input is bfloat16"),
        (unary("RELU", "float32", values=[1, np.inf]), "input is not finite"),
        (unary("RELU", "float32", values=[np.nan]), "input is not finite"),
        (unary("LEAKY_RELU", "float32", alpha=np.inf), "alpha is not finite"),
        (unary("RELU", "float32", values=[]), "input is empty"),
        (unary("RELU", "float32", values=[RANK_5]), "rank above 5"),
        (case("POW", [fed("float32", RANK_5), fed("float32", 2)], "float32", RANK_5.shape), "up_to_rank_4"),
        (gather(fixed, fixed), "no input is fed at run time"),
        (transpose(fed("int32", [1, 0])), "perm is not constant"),
        (replace(unary("RELU", "float32"), op="L2_POOL_2D"), "the converter has no such op"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else value.op,
)
def test_an_unusual_case_says_why(odd, why):
    assert why in unusual(odd)


@pytest.mark.parametrize("op", ["CONV_2D", "FULLY_CONNECTED", "GATHER", "PAD", "SPLIT_V", "STRIDED_SLICE", "DIV"])
def test_no_invalid_golden_is_ordinary_and_some_valid_one_is(op):
    tiers = {golden.tier for golden in stored_whole(op) if not unusual(golden.case())}
    assert "core" in tiers and "invalid" not in tiers


@pytest.mark.skipif(not MODELS.is_dir(), reason="needs the converted models")
@pytest.mark.parametrize("name", ["coral_mnv2_i8", "micro_speech_quantized", "person_detect", "tiny_resnet_f32"])
def test_every_layer_of_a_converted_model_is_ordinary(name):
    [graph] = ModelFile((MODELS / f"{name}.tflite").read_bytes()).whole().graphs
    tensors = {OMITTED: None} | dict(enumerate(graph.tensors))
    layers = [node_case(n, [tensors[at] for at in n.inputs], [tensors[at] for at in n.outputs]) for n in graph.nodes]
    assert {unusual(layer) for layer in layers} == {None}


def through(kind, quant, first, second):
    """Two nodes from float32 to float32, with a tensor of that type between them."""
    ends, between = Tensor("", "FLOAT32", (1,)), Tensor("", kind.upper(), (1,), quant)
    nodes = (Node(first, {}, (0,), (1,)), Node(second, {}, (1,), (2,)))
    wiring = Program((Graph((ends, between, ends), nodes, (0,), (2,)),))
    return Case(GRAPH, {}, (fed("float32", [1]),), (ends,), wiring=wiring)


def test_a_program_is_judged_node_by_node():
    assert unusual(through("int8", grid(1), "QUANTIZE", "DEQUANTIZE")) is None
    assert unusual(through("int16", grid(1, 3), "QUANTIZE", "DEQUANTIZE")).startswith("QUANTIZE: output has a zero")
    assert unusual(through("float32", None, "RELU", "MY_OP")) == "MY_OP: the op has no definition"
    assert data_types(through("int8", grid(1), "QUANTIZE", "DEQUANTIZE")) == {"float32", "int8"}


def test_every_call_counts():
    once = unary("RELU", "float32")
    later = Call((fed("float32", [1, np.nan]),), once.outputs)
    assert unusual(once) is None and unusual(replace(once, later_calls=(later,))) == "input is not finite"


@pytest.mark.parametrize(
    ("asked", "types"),
    [
        (conv(), {"int8"}),
        (conv(weights={"type": "INT4"}), {"int8", "int4"}),
        (gather(fixed, fed), {"int8"}),
        (transpose(fixed("int32", [1, 0])), {"float32"}),
        (ARG_MAX, {"int8"}),
        (LESS, {"int8"}),
        (binary("LOGICAL_AND", "bool"), {"bool"}),
        (QUANTIZE, {"float32", "int8"}),
        (case("DEQUANTIZE", [fed("int8", [1], grid(1))], "float32", (1,)), {"float32", "int8"}),
        (case("SELECT", [fed("bool", [1]), fed("int8", [1]), fed("int8", [2])], "int8", (1,)), {"int8"}),
        (replace(QUANTIZE, op="GRAPH"), {"float32", "int8"}),
    ],
    ids=lambda value: getattr(value, "op", ""),
)
def test_biases_indices_parameters_and_masks_follow_the_data(asked, types):
    assert data_types(asked) == types
