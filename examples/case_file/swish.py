"""A custom op, x × sigmoid(beta × x): its definition, and a kernel to test against it."""

import numpy as np

from opgold.conformance import Case, Refused


def answer(case: Case) -> list[np.ndarray]:
    x, output = case.inputs[0], case.outputs[0]
    reals = x.array.astype(np.float64)
    if x.quant:
        reals = (reals - x.quant.zero_points[0]) * x.quant.scales[0]
    result = reals / (1 + np.exp(-case.attrs["beta"] * reals))
    if output.quant:
        codes = np.round(result / output.quant.scales[0]) + output.quant.zero_points[0]
        result = codes.clip(np.iinfo(output.dtype).min, np.iinfo(output.dtype).max)
    return [result]


def kernel(case: Case) -> list[np.ndarray]:
    if case.op != "SCALEDSWISH" or case.inputs[0].type != "FLOAT32":
        raise Refused("float ScaledSwish only")
    half = case.inputs[0].array / 2
    return [half + half * np.tanh(case.attrs["beta"] * half)]
