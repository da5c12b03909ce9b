import numpy as np
import pytest

from opgold.conformance.judging.elements import acceptable
from opgold.conformance.semantics.recipes import Stages
from opgold.goldens.reader import Entry, GoldenSet

GRAPHS = [entry for entry in GoldenSet().entries("GRAPH") if entry.recipe and entry.size < 20_000]
RECIPES = [golden for golden in map(Entry.load, GRAPHS[:: len(GRAPHS) // 30]) if golden.recipe.answers]


def admitted(golden, profile, size):
    for call in golden.calls():
        for output, tolerance in zip(call.outputs, call.tolerances):
            got = output.view() + (size if output.element.epsilon else np.array(size).astype(output.dtype))
            yield from acceptable(output, got.astype(output.dtype), getattr(tolerance, profile), tolerance.magnitudes)


def rms_limits(golden, profile):
    bounds = (getattr(tolerance, profile) for call in golden.calls() for tolerance in call.tolerances)
    return np.array([(bound and bound.rms) or np.nan for bound in bounds])


@pytest.mark.parametrize("profile", ["exact", "standard", "fp16"])
def test_an_early_stage_passes_nothing_that_the_golden_in_full_would_fail(profile):
    seen = 0
    for golden in RECIPES:
        *early, full = (stage for stage, _ in Stages(golden, profile, "double"))
        for size in 4.0 ** np.arange(-11, 2):
            # Bounds are rounded up to three digits.
            wide = np.array([*admitted(full, profile, size * 0.98 if size < 1 else size)])
            for stage in early:
                tight = np.array([*admitted(stage, profile, size)])
                assert not (tight & ~wide).any(), golden.id
                seen += (wide & ~tight).any()
        np.testing.assert_array_equal(rms_limits(early[-1], profile), rms_limits(full, profile))
    assert seen or profile == "exact"
