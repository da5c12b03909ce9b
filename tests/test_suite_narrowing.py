"""A suite's `only` and `edge`."""

from dataclasses import replace
from random import Random

import pytest

from opgold.conformance.corpus.candidate import NotAskable
from opgold.conformance.corpus.suites import Layer
from opgold.spec import suite_schema
from opgold.spec.errors import SpecError
from opgold.spec.origin import Origin

FILE = """
ops: [RELU]
factors: {{size: [[2, 3], [4, 5], [6, 7]], rows: [1, 2]}}
inputs: {{input: {{shape: size, fill: activations()}}}}
suites: {{some: {{why: A test., only: {only}}}}}
"""


@pytest.fixture
def factors_with(tmp_path, monkeypatch):
    def read(only):
        (tmp_path / "suites").mkdir()
        (tmp_path / "suites" / "relu.yaml").write_text(FILE.format(only=only))
        monkeypatch.setattr(suite_schema, "ROOT", tmp_path)
        return suite_schema.suites_of.__wrapped__("RELU")[0].factors

    return read


def test_only_keeps_the_named_levels_and_leaves_other_factors_whole(factors_with):
    factors = factors_with("{size: [[6, 7], [2, 3]]}")
    assert factors["size"] == {"6x7": {"size": [6, 7]}, "2x3": {"size": [2, 3]}}
    assert [*factors["rows"]] == ["1", "2"]


@pytest.mark.parametrize(
    ("only", "cause"), [("{sizes: [1]}", "sizes is no factor"), ("{rows: [3]}", "rows has no level 3")]
)
def test_only_names_what_it_cannot_find(factors_with, only, cause):
    with pytest.raises(SpecError, match=f"suites.some.only: {cause}"):
        factors_with(only)


def test_an_edge_case_is_stored_only_by_a_suite_that_asks_for_that_tier():
    no_bias = next(suite for suite in suite_schema.suites_of("DEPTHWISE_CONV_2D") if suite.name == "no_bias")

    def recipe(suite):
        return Layer(suite, {"form": "int4"}, Random(0).randint, Origin("suite", suite.name)).recipe()

    assert recipe(no_bias).tier == "edge"
    with pytest.raises(NotAskable, match="edge case"):
        recipe(replace(no_bias, edge=False))
