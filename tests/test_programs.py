"""Cases of several calls, subgraphs, state and other encodings."""

import importlib.util
import sys

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from commands import ROOT, SHARED, backend, check, opgold
from flatbuffers import Builder
from msgspec.structs import replace
from programs import (
    add_called,
    blockwise_layer,
    dense_layer,
    doubling_loop,
    on_litert,
    running_total,
    sparse_layer,
    tensor,
)
from ways_in import shared_library

from opgold.conformance import Refused, evaluate
from opgold.conformance.corpus.graphs import program_golden
from opgold.conformance.semantics.evaluator import Evaluator
from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.reader import ModelFile
from opgold.goldens.format import Golden
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.case import question_id
from opgold.spec.nodes import program_of
from opgold.spec.origin import Origin

SAME, RESIZED = add_called(*[((2, 3), (2, 3))] * 3), add_called(((2, 3), (2, 3)), ((4, 1), (1, 5)), ((1, 2), (1, 2)))
RELEASED = ROOT / "tests/format_1/programs"


def stored(folder, *cases):
    write_op(folder / "goldens", "ADD", [program_golden(case, Origin("other"), "float32") for case in cases], "")
    return "--goldens", folder / "goldens"


def loadable(folder, body):
    source = f"""
    class Mine:
        def load(self, case):
            seen = []
            def call(feeds):
                seen.append(feeds)
                {body}
            return call
    run = Mine()
    """
    return backend(folder, source)


def test_later_calls_have_their_own_answers_and_change_the_id(tmp_path):
    _, folder = stored(tmp_path, RESIZED)
    (golden,) = GoldenSet(folder).goldens("ADD")
    assert golden.calls()[2].outputs[0].view().tolist() == [[2, 103]]
    assert golden.id != question_id(replace(RESIZED, later_calls=())) and not [*folder.glob("*.jsonl")]


@pytest.mark.parametrize(
    ("name", "resizes"),
    [
        ("reference", True),
        ("litert", True),
        ("litert-xnnpack", True),
        ("openvino", True),
        ("micro", False),
        ("onert", False),
    ],
)
def test_the_built_in_runtimes_take_several_calls(tmp_path, name, resizes):
    package = {"micro": "tflite_micro", "onert": "onert", "openvino": "openvino"}.get(name)
    if package and not importlib.util.find_spec(package):
        pytest.skip(f"{name} is not installed")
    verdicts = check(tmp_path, name, *stored(tmp_path, SAME, RESIZED)).verdicts
    assert verdicts == {question_id(SAME): "pass", question_id(RESIZED): "pass" if resizes else "unsupported"}


def test_an_object_with_load_gets_every_case_and_may_reuse_its_buffers(tmp_path):
    name = loadable(tmp_path, "seen[0][0][...] = feeds[0] + feeds[1]; return [seen[0][0]]")
    ran = check(tmp_path, name, *stored(tmp_path, SAME, replace(SAME, later_calls=())))
    assert list(ran.verdicts.values()) == ["pass", "pass"]


@pytest.mark.parametrize(
    ("body", "verdict", "said"),
    [
        ("return evaluate(case.model, seen[0])", "wrong", "call 2 of 3: output has the shape [2, 3], expected [4, 5]"),
        ("return evaluate(case.model, feeds) if len(seen) < 3 else 1 / 0", "error", "call 3 of 3: ZeroDivisionError"),
        ("return evaluate(case.model, feeds[: 3 - len(seen)])", "unsupported", "call 2 of 3: the model has 2 inputs"),
    ],
)
def test_a_failure_names_its_call(tmp_path, body, verdict, said):
    (row,) = check(tmp_path, loadable(tmp_path, body), *stored(tmp_path, RESIZED)).report["results"]
    assert row["verdict"] == verdict and said in row["detail"]


def released_ways_in(folder):
    library = shared_library(folder / "libreleased.so", RELEASED / "kernel.c")
    return f"lib:{library}", f"cmd:{sys.executable} {RELEASED / 'tflite_backend.py'} ai_edge_litert"


def test_a_released_way_in_is_never_handed_several_calls(tmp_path):
    for name in (backend(tmp_path, "def run(case): os.abort()"), *released_ways_in(tmp_path)):
        (row,) = check(tmp_path, name, *stored(tmp_path, SAME)).report["results"]
        assert row["verdict"] == "unsupported" and "3 calls" in row["detail"]


def test_a_released_library_or_program_is_spared_a_new_encoding(tmp_path):
    case = sparse_layer()
    golden = Golden(
        id=question_id(case), op=case.op, dtype="float32", tier="core", dialects=("tflite",), revision=1, origin="",
        attrs=case.attrs, inputs=case.inputs, outputs=(tensor("output", [[10, 20]]),),
        model=build_model(program_of(case)),
    )  # fmt: skip
    write_op(tmp_path / "goldens", case.op, [golden], "")
    for name in released_ways_in(tmp_path):
        (row,) = check(tmp_path, name, "--goldens", tmp_path / "goldens").report["results"]
        assert row["verdict"] == "unsupported" and "weights is sparse" in row["detail"]
    assert check(tmp_path, "litert", "--goldens", tmp_path / "goldens").status == 0


def test_a_new_model_has_a_signature():
    runner = Interpreter(model_content=build_model(program_of(SAME))).get_signature_runner()
    assert runner(x=np.ones((2, 3), "f"), y=np.ones((2, 3), "f"))["output"].tolist() == [[2] * 3] * 2


def test_a_loop_runs_as_in_litert_and_one_without_an_end_is_refused():
    model = build_model(doubling_loop())
    for start, end in ((3, 192), (500, 500)):
        feeds = [np.array([start], "f")]
        assert evaluate(model, feeds)[0].tolist() == on_litert(model, feeds)[0][0].tolist() == [end]
    with pytest.raises(Refused, match="limit of 10,000 iterations"):
        evaluate(model, [np.zeros(1, "f")])


def test_a_variable_lives_from_call_to_call():
    calls, evaluator = [[np.array([x], "f")] for x in (1, 20, 300)], Evaluator(running_total())
    ours = [evaluator.run(0, evaluator.fed(feeds))[0].view().item() for feeds in calls]
    assert ours == [outputs[0].item() for outputs in on_litert(build_model(running_total()), *calls)] == [8, 28, 328]


@pytest.mark.parametrize(("case", "answer"), [(blockwise_layer(), [[96, 352] * 2]), (sparse_layer(), [[10, 20]])])
def test_litert_reads_an_encoding_as_it_is_meant_and_so_does_the_reader(case, answer):
    model = build_model(program_of(case))
    (outputs,) = on_litert(model, case.feeds, kernels="BUILTIN_WITHOUT_DEFAULT_DELEGATES")
    np.testing.assert_allclose(outputs[0], answer, rtol=1e-5)
    assert ModelFile(model).whole().graphs[0].tensors[1] == case.inputs[1]


def test_an_lstm_keeps_its_state_and_intermediates_through_the_reader_and_builder():
    path = SHARED / "models/trained_lstm_int8.tflite"
    if not path.exists():
        pytest.skip("the models are not beside the checkout")
    program = ModelFile(path.read_bytes()).whole()
    feeds = [np.random.default_rng(0).integers(-128, 128, program.graphs[0].tensors[0].shape, np.int8)]
    rebuilt, original = (on_litert(model, feeds, feeds) for model in (build_model(program), path.read_bytes()))
    assert len(program.graphs[0].state) == 2 and np.array_equal(rebuilt, original)


def edited(change):
    case = dense_layer(tensor("weights", np.ones((4, 16)), constant=True))
    model = schema.ModelT.InitFromPackedBuf(build_model(program_of(case)), 0)
    change(model.subgraphs[0])
    builder = Builder(0)
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def shuffled(graph):
    graph.operators[0].builtinOptions.weightsFormat = schema.FullyConnectedOptionsWeightsFormat.SHUFFLED4x16INT8


def external(graph):
    graph.tensors[1].buffer, graph.tensors[1].externalBuffer = 0, 1


def without_values(graph):
    graph.tensors[1].buffer = 0


def custom_quantization(graph):
    quantization = graph.tensors[1].quantization = schema.QuantizationParametersT()
    quantization.detailsType, quantization.details = 1, schema.CustomQuantizationT()


def input_per_channel(graph):
    quantization = graph.tensors[0].quantization = schema.QuantizationParametersT()
    quantization.scale, quantization.quantizedDimension = [*range(1, 17)], 1


def unmodelled_option(graph):
    graph.operators[0].builtinOptions.quantSpec = [1]


@pytest.mark.parametrize(
    ("model", "said"),
    [
        (edited(shuffled), "shuffled"),
        (edited(external), "values in an external file"),
        (edited(without_values), "weights has no value"),
        (edited(custom_quantization), "CustomQuantization"),
        (edited(input_per_channel), "its input, which has a per_channel encoding"),
        (edited(unmodelled_option), "its option quant_spec"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_understood_is_refused_and_never_read_as_something_else(tmp_path, model, said):
    with pytest.raises(Refused, match=said):
        evaluate(model, [np.ones((1, 16), "f")])
    (tmp_path / "model.tflite").write_bytes(model)
    ran = opgold("check", "--model", tmp_path / "model.tflite")
    assert ran.status == 2 and said in ran.err
