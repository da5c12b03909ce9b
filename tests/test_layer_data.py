"""The data that suites give to ops without weights."""

from random import Random

import numpy as np
import pytest

from opgold.conformance.corpus.suites import Layer
from opgold.spec.operand import real_values
from opgold.spec.origin import Origin
from opgold.spec.suite_schema import suites_of

TYPES = ["float32", "int8", "uint8", "int16"]


def layer(op, name, **traits):
    suite = next(suite for suite in suites_of(op) if suite.name == name)
    return Layer(suite, traits, Random(0).randint, Origin("suite", name))


@pytest.mark.parametrize("kind", TYPES)
@pytest.mark.parametrize(("activation", "bound"), [("RELU6", 6), ("RELU_N1_TO_1", 1)])
def test_an_upper_bound_clamps_some_maxima_and_not_most(kind, activation, bound):
    pooled = layer("MAX_POOL_2D", "wide", T=kind, activation=activation, bulk="deep", window="3x3").answer[0]
    assert real_values(pooled).max() == pytest.approx(bound, rel=0.02)
    assert 0.05 < np.mean(pooled.view() == pooled.view().max()) < 0.6


@pytest.mark.parametrize("kind", TYPES)
def test_a_lower_bound_clamps_some_maxima(kind):
    pooled = layer("MAX_POOL_2D", "lower_bounds", T=kind, activation="RELU", window="3x3", step="1x1").answer[0]
    assert 0.05 < np.mean(real_values(pooled) == 0) < 0.8


@pytest.mark.parametrize("op", ["REDUCE_MAX", "REDUCE_MIN"])
def test_the_extremes_of_thousands_of_codes_differ(op):
    extremes = layer(op, "long_axes", T="int8", letters="KRKK", length="4100").answer[0].view()
    assert len(np.unique(extremes)) > 3


def test_full_sums_stay_near_the_limit():
    codes = layer("AVERAGE_POOL_2D", "full_sums", T="uint8", end="high", window="17x17").case.inputs[0].view()
    assert (codes.max(), codes.min() > 170) == (255, True)
