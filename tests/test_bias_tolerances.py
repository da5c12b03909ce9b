"""A kernel that truncates fails for each op, type and activation, though it is within a step everywhere."""

from collections import defaultdict

import numpy as np
import pytest
from commands import shipped
from msgspec.structs import replace
from random_layers import golden_of, layer, quantized
from sound_kernels.running import run_quantized

from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.reference_bridge import run_reference
from opgold.conformance.semantics.tolerance import MAX_BIAS_OUTPUTS
from opgold.goldens.format import Bound
from opgold.spec.loader import load_spec, spec_files

# A maximum rounds nothing, and a recurrent op rounds at many places whose errors feed each other.
NO_ONE_ROUNDING = {"MAX_POOL_2D", "LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM", "SVDF"}
REQUANTIZING = [
    op
    for op in spec_files()
    if (tolerance := load_spec(op).tolerance) and tolerance.quantized and op not in NO_ONE_ROUNDING
]
# Each spec's tolerance gives the reason.
CANNOT_SEPARATE = {("LOGISTIC", "int16"), ("TANH", "int16"), ("SQRT", "int8"), ("SQRT", "int16")}
ACTIVATION = "fused_activation_function"


def shows_truncation(golden):
    """By its bias alone."""
    golden = replace(golden, tolerances=(replace(golden.tolerances[0], standard=Bound(absolute=np.inf)),))
    mismatches = (compare(golden, run_quantized(golden.case(), rounded=how)) for how in (np.floor, np.trunc))
    return all(mismatch and "biased" in mismatch.message for mismatch in mismatches)


@pytest.mark.parametrize("op", REQUANTIZING)
def test_truncation_fails_on_each_path_of_the_stored_goldens(op):
    paths = defaultdict(list)
    for golden in shipped(op):
        if golden.tolerances and golden.outputs[0].quant and "tflite" in golden.dialects:
            paths[golden.dtype, golden.outputs[0].kind, golden.attrs.get(ACTIVATION)].append(golden)
    blind = {
        path
        for path, goldens in paths.items()
        if not any(g.tolerances[0].bias and shows_truncation(g) for g in goldens)
    }
    assert paths
    assert blind == {path for path in paths if (op, path[0]) in CANNOT_SEPARATE}


@pytest.mark.parametrize("activation", ["NONE", "RELU", "RELU6", "RELU_N1_TO_1"])
@pytest.mark.parametrize("kind", ["int8", "uint8", "int16"])
@pytest.mark.parametrize(
    ("op", "shape", "weights", "attrs"),
    [
        ("CONV_2D", (1, 28, 28, 16), (24, 3, 3, 16), {}),
        ("DEPTHWISE_CONV_2D", (1, 28, 28, 24), (1, 3, 3, 24), {"depth_multiplier": 1}),
        ("FULLY_CONNECTED", (64, 128), (300, 128), {}),
        ("AVERAGE_POOL_2D", (1, 28, 28, 24), None, {"filter_height": 2, "filter_width": 2}),
    ],
)
def test_a_calibrated_layer_gets_the_check_once_the_limit_is_lifted(op, shape, weights, attrs, kind, activation):
    case = quantized(layer(op, "real", shape, weights, **attrs, **{ACTIVATION: activation}), kind)
    answer = run_reference(case)
    assert answer[0].size > MAX_BIAS_OUTPUTS and not golden_of(case, answer).tolerances[0].bias
    golden = golden_of(case, answer, max_bias_outputs=None)
    assert shows_truncation(golden)
    assert compare(golden, run_quantized(case)) is None
