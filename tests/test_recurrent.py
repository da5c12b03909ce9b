"""The recurrent ops: state from call to call, real models, and what interfaces of one call see."""

import math
from pathlib import Path

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from commands import check, shipped, stored_whole
from msgspec.structs import replace
from programs import on_litert

from opgold.conformance.corpus.cutting import ModelCutter
from opgold.conformance.semantics.evaluator import Evaluator
from opgold.conformance.semantics.state import each_call
from opgold.conformance.tflite.reader import ModelFile
from opgold.generators.examples import worked_examples
from opgold.reference.recurrent import gate_functions
from opgold.spec.case import Call
from opgold.spec.errors import Refused
from opgold.spec.loader import load_spec
from opgold.spec.nodes import program_of
from opgold.spec.tensor import Quant

MODELS = Path(__file__).parents[2] / "shared" / "models"
INTEGER_LSTMS = ["trained_lstm_int8", "tflm_dtln_int8"]


def example(op, name):
    return next(worked.case for worked in worked_examples(load_spec(op)) if worked.label == f"example {name}")


def model_path(name):
    path = MODELS / f"{name}.tflite"
    if not path.exists():
        pytest.skip(f"{path.name} is not at hand")
    return path


@pytest.mark.parametrize("name", INTEGER_LSTMS)
def test_an_integer_lstm_model_gives_litert_s_bits_over_ten_calls(name):
    content, rng = model_path(name).read_bytes(), np.random.default_rng(0)
    evaluator = Evaluator(ModelFile(content).whole())
    litert = Interpreter(
        model_content=content,
        experimental_op_resolver_type=OpResolverType.BUILTIN_REF,
        experimental_preserve_all_tensors=True,
    )
    litert.allocate_tensors()
    (fed,), (result,) = litert.get_input_details(), litert.get_output_details()
    for _ in range(10):
        feed = rng.integers(-128, rng.choice([-120, -60, 128]), fed["shape"]).astype(np.int8)
        litert.set_tensor(fed["index"], feed)
        litert.invoke()
        (output,) = evaluator.run(0, evaluator.fed([feed]))
        np.testing.assert_array_equal(output.view(), litert.get_tensor(result["index"]))
        assert len(evaluator.state) >= 2
        for (_, position), state in evaluator.state.items():
            np.testing.assert_array_equal(state.view(), litert.get_tensor(position))


@pytest.mark.parametrize("name", INTEGER_LSTMS)
def test_every_layer_of_an_integer_lstm_model_is_cut(name):
    goldens = []
    cut = ModelCutter(model_path(name)).cut([], goldens.append, lambda: None)
    assert cut.untested == []
    assert "UNIDIRECTIONAL_SEQUENCE_LSTM" in {golden.op for golden in goldens}


def test_gate_functions_are_near_the_real_ones():
    for code in range(-32768, 32768, 37):
        assert abs(gate_functions.logistic(code) - 32768 / (1 + math.exp(-code / 4096))) < 8
        for bits in range(7):
            assert abs(gate_functions.tanh(code, bits) - 32768 * math.tanh(code / 2 ** (15 - bits))) < 16


def test_svdf_remembers_the_last_calls_only():
    case = example("SVDF", "rank_of_two")
    silence = Call((case.inputs[0].holding([[0, 0]]),), case.outputs)
    case = replace(case, later_calls=(silence, silence))
    evaluator = Evaluator(program_of(case))
    # The second call weighs the first one's 21 and 3 by 7 and 9.
    expected = [342.5, 174.5, 0.5]
    assert [evaluator.run(0, call.feeds)[0].view().item() for call in case.calls] == expected
    assert [outputs[0].view().item() for _, outputs in each_call(case)] == expected


def test_state_and_intermediates_are_no_inputs_of_the_model():
    case = example("UNIDIRECTIONAL_SEQUENCE_LSTM", "integer_steps")
    (graph,) = program_of(case).graphs
    (node,) = graph.nodes
    assert [graph.tensors[at].name for at in graph.inputs] == ["input"] and len(case.feeds) == 1
    assert graph.state == node.inputs[18:20] and not any(graph.tensors[at].constant for at in graph.state)
    assert len(node.inputs) == 24
    assert [bool(graph.tensors[at].quant) for at in node.intermediates] == [False] * 4 + [True]


def test_a_state_that_is_no_variable_is_refused():
    case = example("RNN", "first_call")
    program = program_of(case)
    (graph,) = program.graphs
    fed_state = replace(program, graphs=(replace(graph, state=(), inputs=(0, 4)),))
    with pytest.raises(Refused, match="needs variable tensors"):
        Evaluator(fed_state).run(0, [case.inputs[0], case.inputs[4]])


def test_tflite_micro_gives_the_bits_of_the_svdf_cases_that_tflite_cannot_witness(tmp_path):
    pytest.importorskip("tflite_micro")
    # Its kernel reads a missing bias.
    asked = [g for g in shipped("SVDF") if not (g.witnesses or g.invalid) and g.inputs[3]]
    assert sum(golden.inputs[4].kind == "int8" for golden in asked) > 10
    ran = check(tmp_path, "micro", "--profile", "exact", *(f"--case={golden.id}" for golden in asked))
    assert ran.verdicts == {golden.id: "pass" for golden in asked}


def test_litert_repeats_a_time_major_hybrid_sequence_once_for_each_step():
    (golden,) = (g for g in shipped("BIDIRECTIONAL_SEQUENCE_RNN") if g.origin == "example of hybrid_sequence_repeated")
    case = golden.case()
    _, (_, second_run) = each_call(replace(case, later_calls=case.calls))
    for got, expected in zip(on_litert(golden.model, case.feeds)[0], second_run, strict=True):
        np.testing.assert_allclose(got, expected.view(), rtol=1e-6)


@pytest.mark.parametrize("op", ["RNN", "LSTM", "SVDF"])
def test_a_hybrid_layer_with_a_scale_per_channel_is_refused(op):
    golden = next(
        g
        for g in stored_whole(op)
        if g.dtype == "float32" and (t := g.inputs[2]).quant and t.constant and t.shape[0] > 1
    )
    case, units = golden.case(), golden.inputs[2].shape[0]
    weights = replace(case.inputs[2], quant=Quant(tuple(range(1, units + 1)), (0,) * units))
    program = program_of(replace(case, inputs=(*case.inputs[:2], weights, *case.inputs[3:])))
    with pytest.raises(Refused, match="channel"):
        Evaluator(program).run(0, case.calls[0].feeds)
