"""Suites whose layers are called several times."""

from functools import cache
from unittest.mock import patch

import pytest
from commands import check

from opgold.conformance.corpus import suites
from opgold.conformance.corpus.recipes import recomputed
from opgold.conformance.semantics.recipes import in_full
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.suite_schema import suites_of


@cache
def drawn(op, name):
    troubles = []
    with patch.object(suites, "suites_of", lambda op: [suite for suite in suites_of(op) if suite.name == name]):
        goldens = [*suites.further_recipes(op, [], 0, troubles)]
    assert goldens and not troubles
    return goldens


@pytest.mark.parametrize(("op", "name"), [("SOFTMAX", "calls"), ("TRANSPOSE", "calls_with_fed_orders")])
def test_a_recipe_of_several_calls_is_stored_answered_anew_and_run(tmp_path, op, name):
    goldens = drawn(op, name)
    write_op(tmp_path / "goldens", op, goldens, "")
    stored = GoldenSet(tmp_path / "goldens").goldens(op)
    assert all(golden.later_calls for golden in stored)
    for golden in stored:
        again = recomputed(load_spec(op), golden)
        assert (again.id, again.recipe, again.later_calls) == (golden.id, golden.recipe, golden.later_calls)
    assert {*check(tmp_path, "litert", "--goldens", tmp_path / "goldens").verdicts.values()} == {"pass"}


def test_fed_weights_change_and_come_back_under_the_same_scales():
    goldens = [in_full(g) for g in drawn("CONV_2D", "calls_with_fed_weights") if g.recipe.traits["story"] == "data"]
    assert any(g.inputs[1].encoding == "per_channel" for g in goldens) and any(g.dtype == "float32" for g in goldens)
    for golden in goldens:
        first, second, third = golden.calls()
        assert all(a.data != b.data and a.quant == b.quant for a, b in zip(first.inputs, second.inputs))
        assert (third.inputs, third.outputs) == (first.inputs, first.outputs)


def test_both_operands_broadcast_and_grow_and_a_resize_starts_a_broadcast():
    grows = starts = False
    for golden in drawn("SUB", "calls"):
        first, second = golden.case().calls[:2]
        both = all(feed.size < call.outputs[0].size for call in (first, second) for feed in call.feeds)
        grows |= both and len(first.feeds) == 2 and second.outputs[0].size > first.outputs[0].size
        starts |= [len({feed.shape for feed in call.feeds}) for call in (first, second)] == [1, 2]
    assert grows and starts


def test_the_story_of_other_data_keeps_every_shape():
    ops = [op for op in spec_files() if any("data" in suite.factors.get("story", ()) for suite in suites_of(op))]
    lines = (entry.load() for op in ops for entry in GoldenSet().entries(op) if entry.origin == "suite calls")
    told = [golden for golden in lines if golden.recipe.traits.get("story") == "data"]
    resized = {g.op for g in told if len({call.feeds[0].shape for call in g.case().calls}) > 1}
    assert len(told) > 100 and not resized
