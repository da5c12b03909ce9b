"""A backend in Python. Without installing it: opgold check --backend numpy_split.py:run --op SPLIT"""

import numpy as np

from opgold.conformance import Case, Refused


def run(case: Case) -> list[np.ndarray]:
    if case.op != "SPLIT":
        raise Refused("SPLIT only")
    axis, values = (tensor.array for tensor in case.inputs if tensor)
    try:
        return np.split(values, case.attrs["num_splits"], axis.item())
    except (ValueError, IndexError) as error:
        raise Refused(str(error)) from None
