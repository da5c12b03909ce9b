"""A backend with one kernel, in numpy."""

import numpy as np

from opgold.conformance import Case, Refused


def run(case: Case) -> list[np.ndarray]:
    if case.op != "SPLIT":
        raise Refused(f"no kernel for {case.op}")
    axis, x = (tensor.array for tensor in case.inputs if tensor)
    parts = case.attrs["num_splits"]
    if not -x.ndim <= axis.item() < x.ndim or x.shape[axis.item()] % parts:
        raise Refused("the axis is out of range, or does not divide evenly")
    return np.split(x, parts, axis.item())
