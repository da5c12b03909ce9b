"""Spec expressions say the same of a large tensor, which numpy walks, as of a small one, which is a list."""

import math
from contextlib import suppress

import numpy as np
import pytest
from commands import stored_whole
from msgspec.structs import replace

from opgold.conformance.corpus.candidate import Candidate, NotAskable
from opgold.spec import elements, expression
from opgold.spec.elements import Elements
from opgold.spec.expression import Expr, evaluate
from opgold.spec.functions import CONSTANTS, all_functions
from opgold.spec.loader import load_spec
from opgold.spec.operand import Operand
from opgold.spec.origin import Origin
from opgold.spec.scope import Scope, data_operand
from opgold.spec.tensor import Tensor

VALUES = {
    "FLOAT32": [0.1, -0.0, 0.0, math.nan, 2.5, math.nan, -math.inf, 2.5],
    "FLOAT16": [math.nan, 1, -3, 0.5],
    "BFLOAT16": [1.5, -2, 0, 1.5],
    "INT8": [-128, 127, 127, 0],
    "INT64": [2**63 - 1, 2**53 + 1, 2**63 - 1, -1],
    "UINT64": [2**64 - 1, 1, 2**53 + 1, 0],
    "BOOL": [True, False, True, True],
}
QUESTIONS = [
    *(f"{fold}(x.values)" for fold in ("min", "max", "any", "all", "sum", "len", "list")),
    *(f"x.values.count({value})" for value in ("0", "0.1", "2.5", "300", "x.high", "2**53", "2.0**53", "-inf")),
    *("x.distinct", "x.saturated", "x.item", "x.values[1:3]", "x.rows[1]", "len(set(x.values))", "x.low in x.values"),
    *("max(x.values + [0]) + 0.0", "min([-5] + x.values) + 0.0", "max(x.values + x.values)", "min(x.reals)"),
]
FEW_STEPS = 3000
OPS = ["ADD_N", "ARG_MAX", "CAST", "CONV_2D", "MEAN", "MUL", "QUANTIZE", "REDUCE_ANY", "ROUND", "RSQRT", "SOFTMAX"]


def value_of(source, **names):
    expr = Expr(source)
    expr.parse()
    return evaluate(expr, CONSTANTS | names, all_functions())


@pytest.mark.parametrize("kind", VALUES)
def test_elements_answer_as_a_list_does(kind, monkeypatch):
    tensor = Tensor("x", kind, ()).holding(np.array(VALUES[kind], object).reshape(2, -1).tolist())
    as_list = {source: repr(value_of(source, x=Operand(tensor))) for source in QUESTIONS}
    monkeypatch.setattr(elements, "LONGEST_LIST", 0)
    assert isinstance(Operand(tensor).values, Elements)
    assert {source: repr(value_of(source, x=Operand(tensor))) for source in QUESTIONS} == as_list


def test_wide_integers_differ_from_the_floats_that_they_round_to():
    whole = np.array([1, 2**53 + 1])
    assert Elements(whole) != Elements(whole.astype(float))
    assert Elements(whole - 1) == Elements((whole - 1).astype(float))


@pytest.mark.parametrize("op", OPS)
def test_stored_covers_hold_when_numpy_walks_every_operand(op, monkeypatch):
    monkeypatch.setattr(elements, "LONGEST_LIST", 0)
    spec = load_spec(op)
    for golden in stored_whole(op)[::3]:
        if not golden.invalid:
            scope = Scope(spec, golden.case(), golden.outputs)
            assert scope.holding(spec.cover) == [name for name in golden.covers if name in spec.cover], golden.id


def stacked(case, data):
    """The case with its data, and what has that shape, repeated along the first axis."""
    times = 1 + 2 * FEW_STEPS // data.size
    alike = [tensor and tensor.shape == data.shape for tensor in case.inputs]
    inputs = [t.holding(np.concatenate([t.view()] * times)) if same else t for t, same in zip(case.inputs, alike)]
    return replace(case, inputs=tuple(inputs))


@pytest.mark.parametrize("op", [*OPS, "DIV", "LESS", "MAX_POOL_2D", "REDUCE_MAX", "REDUCE_PROD", "SUM"])
def test_judging_takes_no_step_per_element(op, monkeypatch):
    monkeypatch.setattr(expression, "MAX_STEPS", FEW_STEPS)
    spec, judged = load_spec(op), 0
    for golden in stored_whole(op)[::5]:
        data = data_operand(spec, golden.case())
        if golden.tier == "core" and data.shape and 4 < data.size < 100 and data.encoding != "per_channel":
            with suppress(NotAskable):
                Candidate(spec, stacked(golden.case(), data), Origin("layer", "0")).golden()
                judged += 1
    assert judged
