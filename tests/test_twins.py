"""Each numpy twin gives the pure reference's bits."""

import math
import tracemalloc
from functools import cache

import numpy as np
import pytest
from commands import stored_whole
from msgspec.structs import replace
from twin_layers import FLOAT_FILLS, LAYERS, PLAIN, WEIGHTED, layer

from opgold.conformance.corpus.drawn import try_draw
from opgold.conformance.semantics.reference_bridge import pure_real_outputs, run_pure_reference, run_reference
from opgold.conformance.semantics.twins import chunks, fixed_point, settling
from opgold.conformance.semantics.twins.ops import curves
from opgold.conformance.semantics.twins.registry import all_twins
from opgold.conformance.semantics.twins.running import run_twin, twin_reals
from opgold.generators.aim import Aim
from opgold.generators.sources import seeded
from opgold.reference import fixed_functions
from opgold.reference import fixed_point as scalar
from opgold.reference.fixed_point import rounding
from opgold.spec.loader import load_spec

OPS = sorted(all_twins())
OTHER_SCHEMES = ["single", "float", "truncate"]
FRESH_DRAWS = 8


@cache
def valid_goldens(op):
    return [golden for golden in stored_whole(op) if not golden.invalid]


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
    goldens, declined = valid_goldens(op), []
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
    cases = [golden.case() for golden in valid_goldens(op)]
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


@pytest.fixture
def small_chunks(monkeypatch):
    """So that a layer which the pure reference can do is cut as a real one is."""
    monkeypatch.setattr(chunks, "CHUNK_ELEMENTS", 50)


@pytest.mark.parametrize("fill", FLOAT_FILLS)
@pytest.mark.parametrize("op", LAYERS)
def test_a_twin_agrees_on_a_float_layer(op, fill, small_chunks):
    assert takes_and_agrees(layer(op, "float32", fill))


@pytest.mark.parametrize("kind", ["int8", "uint8", "int16"])
@pytest.mark.parametrize("op", WEIGHTED | PLAIN)
def test_a_twin_agrees_on_a_quantized_layer(op, kind, small_chunks):
    case = layer(op, kind)
    for scheme in ["double", *OTHER_SCHEMES]:
        with rounding(scheme):
            assert takes_and_agrees(case, wrap=True)


@pytest.mark.parametrize("op", [*WEIGHTED, "AVERAGE_POOL_2D", "ADD_N", "SUM", "MEAN"])
def test_the_reference_does_not_depend_on_how_python_sums_floats(op, monkeypatch):
    case, plain_sum = layer(op, "float32", "cancelling"), sum
    expected = run_pure_reference(case)

    def compensated_sum(terms, start=0):
        terms = [start, *terms]
        return math.fsum(terms) if any(isinstance(term, float) for term in terms) else plain_sum(terms[1:], start)

    monkeypatch.setattr("builtins.sum", compensated_sum)
    assert run_pure_reference(case) == expected


def test_cancelling_sums_would_differ_without_the_error_bound(monkeypatch):
    monkeypatch.setattr(settling, "differ", lambda low, high, out: np.zeros(low.shape, bool))
    cases = [layer(op, "float32", "cancelling") for op in WEIGHTED]
    assert any(run_twin(case) != run_pure_reference(case) for case in cases)


@pytest.mark.parametrize("op", [*WEIGHTED, "SOFTMAX", "LOG_SOFTMAX", "POW", "TANH"])
def test_floats_in_doubt_are_recomputed_as_the_reference_would(op, monkeypatch, small_chunks):
    monkeypatch.setattr(settling, "differ", lambda low, high, out: np.ones(low.shape, bool))
    assert takes_and_agrees(layer(op, "float32"))


def test_another_libm_in_numpy_gives_the_same_floats(monkeypatch):
    case = layer("EXP", "float32")
    # exp(2⁻²⁴) lies 2⁻⁴⁹ above a tie between two float32 values.
    case = replace(case, inputs=(case.inputs[0].holding([2.0**-24, 0.5]),))
    for error in (-(2.0**-48), 2.0**-48):
        monkeypatch.setitem(curves._CLOSE, "EXP", lambda x, error=error: np.exp(x) * (1 + error))
        assert takes_and_agrees(case)


@pytest.mark.parametrize("scheme", ["double", *OTHER_SCHEMES])
def test_requantizing_agrees_at_every_size(scheme):
    rng = np.random.default_rng(0)
    with rounding(scheme):
        for bits in (3, 16, 30, 31, 44, 46):
            values = np.append(rng.integers(-(2**bits), 2**bits, 40), [-(2**bits), 2**bits - 1, 0])
            for real in [*2.0 ** np.arange(-34, 14, 3), *2.0 ** rng.uniform(-34, 13, 12)]:
                multiplier = scalar.multiplier_of(real)
                for name in ("requantize", "requantize_wide"):
                    expected = [getattr(scalar, name)(value, multiplier) for value in values.tolist()]
                    assert getattr(fixed_point, name)(values, multiplier).tolist() == expected


def test_multipliers_agree_at_every_size():
    reals = [0.0, *(2.0**power * part for power in range(-40, 20) for part in (1, 1 - 2**-33, 1 + 2**-31, 1.7))]
    assert np.transpose(fixed_point.multipliers_of(reals)).tolist() == [list(scalar.multiplier_of(r)) for r in reals]


def test_reciprocals_agree_at_every_size():
    values = np.unique(
        [*np.geomspace(1, 2**45, 3000).astype(np.int64), *2 ** np.arange(45), *2 ** np.arange(1, 45) - 1]
    )
    found = np.transpose(fixed_point.reciprocal(values)).tolist()
    assert found == [list(fixed_functions.reciprocal(value)) for value in values.tolist()]


def test_a_result_past_its_type_wraps_only_when_asked_to():
    case = layer("SQUARED_DIFFERENCE", "float32")
    x, y = (replace(tensor, type="INT32").holding(tensor.view() * 50_000) for tensor in case.inputs)
    case = replace(case, inputs=(x, y), outputs=(x.described(),))
    assert takes_and_agrees(case, wrap=True)
    with pytest.raises(OverflowError, match="outside int32"):
        run_reference(case)


def test_a_convolution_does_not_hold_all_its_patches_at_once():
    case = layer("CONV_2D", "float32")
    x, weights = case.inputs[0].holding(np.ones((1, 64, 64, 16))), case.inputs[1].holding(np.ones((4, 9, 9, 16)))
    tracemalloc.start()
    try:
        assert run_twin(replace(case, inputs=(x, weights, None), attrs=case.attrs | {"stride_h": 1}))
        assert tracemalloc.get_traced_memory()[1] < 81 * len(x.data) / 3
    finally:
        tracemalloc.stop()
