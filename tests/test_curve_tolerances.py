"""Where the reference follows TFLite's tables and fixed point, a kernel that rounds the true function must pass too."""

import numpy as np
import pytest

from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.recipes import in_full
from opgold.conformance.semantics.tolerance import unrounded_codes
from opgold.goldens.reader import GoldenSet

OPS = ["ELU", "GELU", "HARD_SWISH", "L2_NORMALIZATION", "LOGISTIC", "LOG_SOFTMAX", "RSQRT", "SOFTMAX", "TANH"]


@pytest.mark.parametrize("op", OPS)
def test_the_rounded_true_function_passes_the_standard_profile(op):
    goldens = [golden for golden in GoldenSet().goldens(op) if not golden.invalid and golden.outputs[0].quant]
    assert goldens
    for golden in (in_full(each) for each in goldens if not each.recipe or each.recipe.size < 20_000):
        (output,) = golden.outputs
        codes = np.clip(np.round(unrounded_codes(golden.case())), output.element.low, output.element.high)
        assert compare(golden, [codes.astype(output.dtype).reshape(output.shape)]) is None, golden.id
