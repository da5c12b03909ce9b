"""The recurrent ops: bounds admit sound kernels in float32 and in half, over several calls, and no blank answer."""

import numpy as np
import pytest
from commands import shipped
from test_hybrid import asymmetric, symmetric

from opgold.conformance.corpus.drawn import try_draw
from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.recipes import in_full
from opgold.conformance.semantics.tolerance import judges_nothing
from opgold.generators.aim import Aim
from opgold.generators.sources import seeded
from opgold.spec.loader import load_spec
from opgold.spec.operand import real_values

CURVES = {
    "NONE": lambda x: x,
    "TANH": np.tanh,
    "RELU": lambda x: x.clip(0, None),
    "RELU6": lambda x: x.clip(0, 6),
    "RELU_N1_TO_1": lambda x: x.clip(-1, 1),
}


def products(quantized):
    """Each partial sum is rounded to the working type."""

    def product(x, weights):
        if weights.ndim == 1:
            return x * weights
        return np.cumsum(quantized(x).astype(x.dtype)[:, None] * weights, -1, x.dtype)[..., -1]

    return product


def rnn_step(t, attrs, x, product):
    total = product(x, t["weights"]) + product(t["state"], t["recurrent_weights"]) + t["bias"]
    t["state"] = CURVES[attrs["fused_activation_function"]](total)
    return t["state"]


def svdf_step(t, attrs, x, product):
    older = t["state"].reshape(len(x), *t["time_weights"].shape)[..., 1:]
    t["state"] = np.concatenate([older, product(x, t["feature_weights"])[..., None]], -1)
    terms = (t["state"] * t["time_weights"]).reshape(len(x), len(t["time_weights"]) // attrs["rank"], -1)
    return CURVES[attrs["fused_activation_function"]](np.cumsum(terms, -1, x.dtype)[..., -1] + t.get("bias", 0))


def lstm_step(t, attrs, x, product):
    def total(gate):
        sums = product(x, t[f"input_to_{gate}"]) + product(t["output_state"], t[f"recurrent_to_{gate}"])
        sums += t.get(f"cell_to_{gate}", 0) * t["cell_state"]
        if f"{gate}_norm" in t:
            gaps = sums - sums.mean(-1, keepdims=True)
            sums = gaps / np.sqrt(gaps.astype(np.float32).var(-1, keepdims=True) + 1e-8).astype(x.dtype)
            sums *= t[f"{gate}_norm"]
        return sums + t[f"{gate}_bias"]

    def share(gate):
        with np.errstate(over="ignore"):
            return 1 / (1 + np.exp(-total(gate)))

    def clipped(values, limit):
        return values.clip(-limit, limit) if limit else values

    curve, kept = CURVES[attrs["fused_activation_function"]], share("forget")
    admitted = share("input") if "input_bias" in t else 1 - kept
    t["cell_state"] = clipped(kept * t["cell_state"] + admitted * curve(total("cell")), attrs["cell_clip"])
    shown = share("output") * curve(t["cell_state"])
    if "projection" in t:
        shown = clipped(product(shown, t["projection"]) + t.get("projection_bias", 0), attrs["proj_clip"])
    t["output_state"] = shown
    return shown


STEPS = {"UNIDIRECTIONAL_SEQUENCE_RNN": rnn_step, "SVDF": svdf_step, "UNIDIRECTIONAL_SEQUENCE_LSTM": lstm_step}
STEPS |= {"RNN": rnn_step, "LSTM": lstm_step}


def answers(case, working, quantized=np.asarray):
    tensors = {tensor.name: real_values(tensor).astype(working) for tensor in case.inputs if tensor}
    time = 0 if case.attrs.get("time_major") else 1
    for call in case.calls:
        x = call.feeds[0].view().astype(working)
        rows = [x] if x.ndim == 2 else np.moveaxis(x, time, 0)
        outputs = [STEPS[case.op](tensors, case.attrs, row, products(quantized)) for row in rows]
        yield (outputs[0] if x.ndim == 2 else np.stack(outputs, time)).astype(np.float32)


@pytest.mark.parametrize("weights", ["float32", "int8"])
@pytest.mark.parametrize("op", [*STEPS][:3])
def test_sound_kernels_pass_and_zeros_do_not(op, weights):
    spec, choose = load_spec(op), seeded(op, "sound")
    drawn = [*filter(None, (try_draw(spec, Aim(pins={"T": "float32", "W": weights}), choose) for _ in range(60)))]
    ways = [np.asarray, symmetric, asymmetric] if weights == "int8" else [np.asarray]
    assert len(drawn) > 40
    for candidate in drawn:
        calls = candidate.judged.calls()
        for working, profile in ((np.float32, "standard"), (np.float16, "fp16")):
            for way in ways:
                for call, output in zip(calls, answers(candidate.case, working, way), strict=True):
                    assert not compare(call, [output], profile), (candidate.id, profile, way)
        assert not any(judges_nothing(call.outputs, call.tolerances, "standard") for call in calls)


@pytest.mark.parametrize("op", STEPS)
def test_stored_hybrid_cases_show_a_tenth_of_a_step_in_each_product(op):
    goldens = [in_full(g) for g in shipped(op) if g.tier == "core" and g.dtype == "float32" and g.inputs[2].quant]

    def catches(golden, width):
        def wrong(rows):
            return rows * (1 + 0.1 / 255 * (rows.shape[-1] == width))

        outputs = answers(golden.case(), np.float32, wrong)
        return any(compare(call, [output]) for call, output in zip(golden.calls(), outputs))

    # The depth of a row tells the input's product from the state's.
    depths = [(golden, golden.inputs[0].shape[-1], golden.outputs[0].shape[-1]) for golden in goldens]
    assert any(catches(golden, fed) for golden, fed, kept in depths if kept != fed > 16)
    assert op == "SVDF" or any(catches(golden, kept) for golden, fed, kept in depths if fed != kept > 8)
