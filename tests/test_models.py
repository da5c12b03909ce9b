"""A user's own model, layer by layer, and the goldens of small graphs."""

import functools
import platform
import subprocess
import sys

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from commands import SHARED, backend, check, example, opgold, shipped
from flatbuffers import Builder
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from opgold.conformance import Refused, evaluate
from opgold.conformance.corpus.cutting import ModelCutter
from opgold.goldens.format import Golden
from opgold.goldens.reader import GoldenSet
from opgold.spec.errors import InputError

KERAS = """
import sys, numpy as np, tensorflow as tf
from keras import Input, Model, layers, utils
utils.set_random_seed(0)
x = Input((12, 10, 3))
a = layers.Conv2D(6, 3, strides=2, padding="same", activation="relu6", bias_initializer="random_normal")(x)
b = layers.DepthwiseConv2D(3, padding="same", dilation_rate=1)(a)
y = layers.Conv2D(4, 1, activation="relu")(layers.MaxPool2D()(layers.Add()([a, b])))
y = layers.Dense(5, activation="softmax")(layers.Flatten()(y))
for name in ("float", "int8"):
    converter = tf.lite.TFLiteConverter.from_keras_model(Model(x, y))
    if name == "int8":
        samples = np.random.uniform(-1, 1, (9, 1, 12, 10, 3)).astype("f")
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        converter.representative_dataset = lambda: ([x] for x in samples)
        converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
    open(f"{sys.argv[1]}/{name}.tflite", "wb").write(converter.convert())
"""


@pytest.fixture(scope="module")
def keras(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keras models")
    subprocess.run([sys.executable, "-c", KERAS, folder], check=True, capture_output=True)
    return folder


@functools.cache
def declared_graphs():
    return [golden for golden in shipped("GRAPH") if not golden.recipe]


def graph(name):
    return next(golden for golden in declared_graphs() if golden.origin == f"graph {name}")


def edited(folder, change, source="conv_into_relu6"):
    model = schema.ModelT.InitFromPackedBuf(graph(source).model, 0)
    change(model)
    builder = Builder(0)
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    (folder / "model.tflite").write_bytes(builder.Output())
    return folder / "model.tflite"


@pytest.mark.parametrize(
    ("name", "tested", "untested"),
    [
        ("hello_world_float", 3, 0),
        ("micro_speech_quantized", 4, 0),
        ("person_detect", 31, 0),
        ("trained_lstm_int8", 4, 0),
    ],
)
def test_every_layer_of_a_real_model_passes(tmp_path, name, tested, untested):
    path = SHARED / "models" / f"{name}.tflite"
    if not path.exists():
        pytest.skip("the models are not beside the checkout")
    ran = check(tmp_path, "litert-ref", "--model", path, "--profile", "exact")
    layers = [case for case in ran.verdicts if not case.startswith("GRAPH")]
    assert (ran.status, len(layers), ran.out.count("Not tested")) == (0, tested, untested)
    assert set(ran.verdicts.values()) == {"pass"}


@pytest.mark.xdist_group("keras")
@pytest.mark.parametrize("name", ["float", "int8"])
def test_a_converted_model_passes_and_a_planted_fault_gets_exactly_its_layers_named(tmp_path, keras, name):
    model = "--model", keras / f"{name}.tflite"
    sound = check(tmp_path, "litert-ref", *model)
    assert set(sound.verdicts.values()) == {"pass"} and "Not tested" not in sound.out
    source = """
    def run(case):
        outputs = right(case)
        return [np.roll(outputs[0], 1, axis=2)] if case.op == "CONV_2D" and case.attrs["stride_w"] == 2 else outputs
    """
    faulty = check(tmp_path, backend(tmp_path, source), *model)
    (row,) = (row for row in faulty.rows("wrong") if row["op"] != "GRAPH")
    assert (
        row["layer"].startswith("layer 0" if name == "float" else "layer 1")
        and f"{row['layer']}: CONV_2D is wrong" in faulty.out
    )
    assert sum(row["op"] == "CONV_2D" for row in faulty.rows("pass")) == 1


@pytest.mark.xdist_group("keras")
@pytest.mark.parametrize("name", ["float", "int8"])
def test_evaluate_runs_a_whole_graph(keras, name):
    content, x = (
        (keras / f"{name}.tflite").read_bytes(),
        np.random.default_rng(1).uniform(-1, 1, (1, 12, 10, 3)).astype("f"),
    )
    interpreter = Interpreter(model_content=content, experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    interpreter.allocate_tensors()
    interpreter.set_tensor(interpreter.get_input_details()[0]["index"], x)
    interpreter.invoke()
    np.testing.assert_allclose(
        evaluate(content, [x])[0], interpreter.get_tensor(interpreter.get_output_details()[0]["index"]), atol=1e-6
    )


@pytest.mark.xdist_group("keras")
def test_generate_stores_the_layers_for_a_given_input_as_witnessed_goldens(tmp_path, keras):
    x = np.random.default_rng(2).uniform(-1, 1, (1, 12, 10, 3)).astype("f")
    np.save(tmp_path / "x.npy", x)
    model = "--model", keras / "float.tflite", "--input", tmp_path / "x.npy"
    assert opgold("generate", *model, "--out", tmp_path / "layers").status == 0
    first = next(g for g in GoldenSet(tmp_path / "layers").goldens("CONV_2D") if g.origin.startswith("layer 0"))
    assert "tflite" in first.witnesses and (first.inputs[0].view() == x).all()
    assert check(tmp_path, "litert", "--goldens", tmp_path / "layers").status == 0
    assert opgold("generate", "--check", "--out", tmp_path / "layers").status == 0
    np.save(tmp_path / "x.npy", x[0])
    wrong_shape = opgold("check", *model)
    assert wrong_shape.status == 2 and "[1, 12, 10, 3], not float32 [12, 10, 3]" in wrong_shape.err


def make_custom(model):
    code = model.operatorCodes[0]
    code.builtinCode = code.deprecatedBuiltinCode = schema.BuiltinOperator.CUSTOM
    code.customCode = b"MyConv"


def make_dynamic(model):
    model.subgraphs[0].tensors[0].shapeSignature = [-1, 4, 4, 2]


def make_huge(model):
    model.subgraphs[0].tensors[0].shape = [1, 80000, 80000, 2]


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        (make_custom, 0, "Not tested: layer 0 (sums): custom op MyConv has no spec"),
        (make_dynamic, 0, "dynamic shapes"),
        (lambda model: model.subgraphs.append(model.subgraphs[0]), 0, "has 2 subgraphs"),
        (make_huge, 2, "too large for the reference"),
    ],
)
def test_an_unusual_model_gets_a_clear_answer(tmp_path, change, status, said):
    ran = opgold("check", "--model", edited(tmp_path, change))
    assert ran.status == status and said in ran.out + ran.err


@pytest.mark.parametrize(
    ("cut", "said"),
    [(slice(0), "not a TFLite model"), (slice(8, None), "not a TFLite model"), (slice(300), "truncated")],
)
def test_a_file_that_is_no_model_is_refused(tmp_path, cut, said):
    (tmp_path / "model.tflite").write_bytes(graph("pad_into_conv").model[cut])
    ran = opgold("check", "--model", tmp_path / "model.tflite")
    assert ran.status == 2 and said in ran.err


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.data())
def test_a_damaged_model_is_cut_or_refused(tmp_path, data):
    content = bytearray(data.draw(st.sampled_from(declared_graphs())).model)
    for _ in range(data.draw(st.integers(1, 3))):
        content[data.draw(st.integers(0, len(content) // 4 - 1)) * 4 + data.draw(st.sampled_from([0, 3]))] = data.draw(
            st.integers(0, 255)
        )
    (tmp_path / "model.tflite").write_bytes(content)
    try:
        cutter = ModelCutter(tmp_path / "model.tflite")
        cutter.with_parts(tmp_path)
        cutter.cut([], Golden.validate, lambda: None)
    except InputError as error:
        assert "model.tflite" in str(error)


def test_evaluate_names_the_rule_or_the_op(tmp_path):
    invalid = example("GATHER", "index_past_the_end").case()
    with pytest.raises(Refused, match="index_in_range"):
        evaluate(invalid.model, invalid.feeds)
    with pytest.raises(Refused, match="MyConv has no spec"):
        evaluate(edited(tmp_path, make_custom).read_bytes(), graph("conv_into_relu6").case().feeds)


@pytest.mark.parametrize("name", ["reference", "litert-ref"])
def test_the_graph_goldens_pass(tmp_path, name):
    ran = check(tmp_path, name, "--op", "GRAPH", "--profile", "exact", "--max-cases", 200)
    assert set(ran.verdicts.values()) == {"pass"} and len(ran.verdicts) > 25


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the fault is known on x86-64")
def test_the_graph_goldens_expose_xnnpacks_fused_transpose(tmp_path):
    golden = graph("transpose_into_both_sides_of_matmul")
    assert golden.outputs[0].view().ravel()[:4].tolist() == [8, 12, 24, 44]
    (row,) = check(tmp_path, "litert-xnnpack", "--case", golden.id).rows("wrong")
    assert "is 16.0, expected 8.0" in row["detail"]
