"""What is said of a failure in a later call: whether it passes afresh, and whether TFLite does the same."""

import numpy as np
import pytest
from commands import shipped
from ways_in import outcome

from opgold.conformance import evaluate
from opgold.conformance.backends.registry import Loader
from opgold.conformance.faults.excuses import same_as_tflite
from opgold.conformance.faults.instead import deeds
from opgold.conformance.judging.compare import compare
from opgold.conformance.judging.outcome import Outcome
from opgold.conformance.semantics.recipes import in_full
from opgold.conformance.tflite.reader import ModelFile
from opgold.spec.loader import load_spec

AS_BYTES = "signed_codes_read_as_bytes"


def called(op, wanted):
    return in_full(next(golden for golden in shipped(op) if golden.later_calls and wanted(golden)))


def answering(answers):
    return Loader(lambda case: lambda feeds, rest=iter(answers): next(rest))  # noqa: B008


def right(call):
    return [tensor.view() for tensor in call.outputs]


def as_tflite(call):
    spec = load_spec("SUM")
    (outputs,) = deeds(spec, spec.divergences[AS_BYTES], "summed_as_bytes", call.case(), list(call.outputs))
    return [output.values for output in outputs]


def otherwise(call):
    return [np.invert(array) for array in right(call)]


@pytest.mark.parametrize(
    ("ways", "excuses"),
    [
        ((as_tflite, as_tflite, as_tflite), (AS_BYTES,)),
        ((right, as_tflite, right), (AS_BYTES,)),
        ((right, otherwise, right), ()),
        ((as_tflite, as_tflite, otherwise), ()),
    ],
)
def test_each_call_must_be_right_or_as_tflites(ways, excuses):
    golden = called("SUM", lambda g: g.dtype == "int8" and g.divergences and len(g.later_calls) == 2)
    assert all(compare(call, as_tflite(call)) for call in golden.calls())
    found = outcome(answering([way(call) for way, call in zip(ways, golden.calls())]), golden)
    assert found.verdict == "wrong" and same_as_tflite(golden, found) == excuses


def test_a_crash_is_not_excused_by_a_divergence_of_values():
    assert same_as_tflite(called("SUM", lambda golden: golden.divergences), Outcome("crash")) == ()


@pytest.mark.parametrize("origin", ["graph called_again", "graph resized"])
def test_a_graphs_later_call_is_tried_on_a_model_of_its_own_shapes(origin):
    golden, models = called("GRAPH", lambda golden: golden.origin == origin), []

    def load(case):
        models.append(ModelFile(case.model).program.graphs[0])
        return lambda feeds: evaluate(case.model, case.feeds)

    detail = outcome(Loader(load), golden).detail
    assert detail.startswith("call 2 of") and detail.endswith("that call passes on a fresh load")
    fresh, second = models[1], golden.later_calls[0]
    assert not fresh.resizable and [fresh.tensors[at].shape for at in fresh.outputs] == [
        t.shape for t in second.outputs
    ]


def test_a_call_that_depends_on_state_is_not_tried_afresh():
    forgetful = Loader(lambda case: lambda feeds: evaluate(case.model, feeds))
    detail = outcome(forgetful, called("RNN", lambda golden: golden.recipe)).detail
    assert detail.startswith("call 2 of") and "fresh load" not in detail
