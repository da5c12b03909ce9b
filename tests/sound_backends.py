"""Correct backends, which must pass the core tier: `opgold check --backend tests/sound_backends.py:pairwise`.

Those named half_* need `--profile fp16`.
"""

from functools import partial

import numpy as np
from sound_kernels import winograd
from sound_kernels.arithmetic import Arithmetic
from sound_kernels.running import run_floats, run_quantized


def _floats(*types, **choices):
    return partial(run_floats, Arithmetic(*types, **choices))


pairwise = _floats(pairwise=True)
rearranged = _floats(reciprocals=True, flushes=True, distributes=True)
from_least_code = _floats(pairwise=True, reciprocals=True, distributes=True, counts_from_least_code=True)
winograd_2 = _floats(pairwise=True, winograd_points=winograd.F2)
winograd_4 = _floats(winograd_points=winograd.F4)
winograd_6 = _floats(winograd_points=winograd.F6)

ideal_quantization = run_quantized
float_requantization = partial(run_quantized, dtype=np.float32)

half_storage = _floats(np.float16, pairwise=True)
half_with_float32_sums = _floats(np.float16, np.float16, np.float32, pairwise=True)
half_throughout = _floats(np.float16, np.float16, np.float16)
half_rearranged = _floats(np.float16, np.float16, np.float16, pairwise=True, reciprocals=True, distributes=True)
half_winograd_2 = _floats(np.float16, np.float16, np.float16, winograd_points=winograd.F2)
half_winograd_4 = _floats(np.float16, np.float16, np.float16, winograd_points=winograd.F4_BALANCED)

FLOAT = {
    "standard": ["pairwise", "rearranged", "from_least_code", "winograd_2", "winograd_4", "winograd_6"],
    "fp16": [name for name in dir() if name.startswith("half_")],
}
QUANTIZED = ["ideal_quantization", "float_requantization"]
