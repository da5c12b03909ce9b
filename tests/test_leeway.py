import numpy as np
import pytest
from msgspec.structs import replace

from opgold.conformance.judging.compare import compare
from opgold.conformance.judging.verdict import judge
from opgold.conformance.semantics import expectation
from opgold.conformance.semantics.recipes import Stages, in_full, posed
from opgold.goldens.format import Bound
from opgold.goldens.reader import GoldenSet
from opgold.spec.errors import InputError


def with_leeway(op, count=25):
    entries = [entry for entry in GoldenSet().entries(op) if entry.recipe and entry.size < 60_000]
    goldens = [golden for golden in (e.load() for e in entries[:: len(entries) // 200 + 1]) if golden.recipe.leeway]
    return goldens[:: len(goldens) // count + 1]


def at_the_limit(answer, bound, way):
    """As many elements as the bound lets be off, all to one side or all away from zero."""
    values = answer.view().astype(np.float64).ravel()
    if bound:
        error = bound.absolute if answer.element.epsilon else np.floor(bound.absolute)
        count = values.size if bound.rms is None else int(values.size * min(1, bound.rms / max(error, 1e-30)) ** 2)
        zero = answer.quant.zero_points[0] if answer.quant else 0
        # Those in the middle are the ones that a bias check counts.
        chosen = np.argsort(abs(values - np.median(values)), kind="stable")[:count]
        values[chosen] += error * (way or np.sign(values[chosen] - zero)) * (0.9 if answer.element.epsilon else 1)
    limits = (-np.inf, np.inf) if answer.element.epsilon else (answer.element.low, answer.element.high)
    return np.clip(values, *limits).astype(answer.dtype).reshape(answer.shape)


@pytest.mark.parametrize("op", ["CONV_2D", "FULLY_CONNECTED", "MEAN", "ADD", "GRAPH"])
def test_what_the_leeway_passes_the_true_bounds_pass(op):
    passed = 0
    for golden in with_leeway(op):
        first, *_, full = (stage for stage, _ in Stages(golden, "standard", "double"))
        for early, whole in zip(first.calls(), full.calls()):
            for way in (1, -1, 0):
                got = [at_the_limit(*pair, way) for pair in zip(whole.outputs, golden.recipe.leeway)]
                if not compare(early, got):
                    assert not compare(whole, got), golden.id
                    passed += any((array != tensor.view()).any() for array, tensor in zip(got, whole.outputs))
    assert passed > 20


def biased_layer():
    goldens = (golden for golden in with_leeway("CONV_2D", 200) if golden.dtype == "int8" and not golden.later_calls)
    return next(golden for golden in goldens if in_full(golden).tolerances[0].bias)


def test_a_bias_gets_past_the_leeway_and_fails():
    golden = biased_layer()
    got = np.maximum(in_full(golden).outputs[0].view(), -127) - 1
    assert "biased downwards" in judge(posed(golden), [got], "standard", "double").detail


def test_inside_the_leeway_no_bound_is_derived_and_outside_it_the_true_one_judges(monkeypatch):
    golden = posed(biased_layer())
    got = in_full(golden).outputs[0].view().copy()
    got.flat[0] ^= 1
    narrowed = replace(golden, recipe=replace(golden.recipe, leeway=(Bound(absolute=0.5),)))
    assert judge(narrowed, [got], "standard", "double").verdict == "pass"
    assert judge(golden, [got], "exact", "double").verdict == "wrong"
    monkeypatch.delattr(expectation, "expectations")
    assert judge(golden, [got], "standard", "double").verdict == "pass"


def test_the_leeway_is_only_taken_around_the_witnessed_answer():
    golden = posed(biased_layer())
    got = in_full(golden).outputs[0].view()
    with pytest.raises(InputError, match="does not have the stored hash"):
        judge(replace(golden, recipe=replace(golden.recipe, answers=("0" * 32,))), [got], "standard", "double")
