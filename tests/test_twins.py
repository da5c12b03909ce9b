"""Each numpy twin gives the pure reference's bits."""

import numpy as np
import pytest

from opgold.conformance.corpus.drawn import try_draw
from opgold.conformance.semantics.reference_bridge import pure_real_outputs, run_pure_reference
from opgold.conformance.semantics.twins.registry import all_twins
from opgold.conformance.semantics.twins.running import run_twin, twin_reals
from opgold.generators.aim import Aim
from opgold.generators.sources import seeded
from opgold.goldens.reader import GoldenSet
from opgold.reference.fixed_point import rounding
from opgold.spec.loader import load_spec

OPS = sorted(all_twins())
OTHER_SCHEMES = ["single", "float", "truncate"]
FRESH_DRAWS = 12


def is_quantized(case):
    return any(tensor and tensor.quant for tensor in (*case.inputs, *case.outputs))


def is_plain(case):
    """What a twin has no excuse to decline."""
    tensors = [tensor for tensor in (*case.inputs, *case.outputs) if tensor]
    usual = {"FLOAT32", "INT4", "INT8", "UINT8", "INT16", "INT32", "BOOL"}
    if not all(
        tensor.size and (tensor.type in usual or (tensor.quant and tensor.type == "INT64")) for tensor in tensors
    ):
        return False
    return all(np.isfinite(tensor.view()).all() for tensor in case.inputs if tensor)


def takes_and_agrees(case, wrap=False):
    outputs = run_twin(case, wrap=wrap)
    assert outputs is None or outputs == run_pure_reference(case, wrap=wrap), case.id
    return outputs is not None


def assert_same_reals(case):
    for twin, pure in zip(twin_reals(case) or (), pure_real_outputs(case)):
        scale = np.abs(pure[np.isfinite(pure)]).max(initial=1)
        np.testing.assert_allclose(twin, pure, rtol=1e-12, atol=1e-12 * scale, err_msg=case.id, strict=True)


@pytest.mark.parametrize("op", OPS)
def test_a_twin_gives_the_stored_answers(op):
    goldens = [golden for golden in GoldenSet().goldens(op) if not golden.invalid]
    declined = []
    for golden in goldens:
        outputs = run_twin(golden.case())
        if outputs is None:
            declined.append(golden.case())
        else:
            assert outputs == list(golden.outputs), golden.id
    assert len(declined) < len(goldens) / 2
    assert sum(map(is_plain, declined)) <= len(goldens) / 20, [case.id for case in declined if is_plain(case)]


@pytest.mark.parametrize("op", [op for op in OPS if not all_twins()[op].moves])
def test_a_twin_rounds_by_every_scheme(op):
    cases = [golden.case() for golden in GoldenSet().goldens(op) if not golden.invalid]
    small = [case for case in cases if is_quantized(case) and sum(t.size for t in case.inputs if t) < 600]
    for scheme in OTHER_SCHEMES:
        with rounding(scheme):
            assert sum(takes_and_agrees(case, wrap=True) for case in small) >= len(small) / 2
    for case in filter(is_plain, small[::4]):
        assert_same_reals(case)


@pytest.mark.parametrize("op", OPS)
def test_a_twin_agrees_on_fresh_draws(op):
    spec, choose = load_spec(op), seeded(op, "twins")
    drawn = [found.case for _ in range(FRESH_DRAWS) if (found := try_draw(spec, Aim(), choose))]
    assert sum(map(takes_and_agrees, drawn))
    for scheme in OTHER_SCHEMES:
        with rounding(scheme):
            for case in filter(is_quantized, drawn):
                takes_and_agrees(case, wrap=True)
