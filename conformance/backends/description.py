"""A case as JSON, for the `cmd:` protocol and for exports. Every key is always there, and no answer is."""

from typing import Any

from opgold.spec.case import Case
from opgold.spec.encoding import RELEASED_ENCODINGS
from opgold.spec.errors import Spared
from opgold.spec.tensor import Tensor


def require_released_encodings(case: Case) -> None:
    """Version 1 of the C header, the protocol and exports would show any other as a plain tensor."""
    for tensor in (*case.inputs, *case.outputs):
        if tensor and tensor.encoding not in RELEASED_ENCODINGS:
            raise Spared(f"{tensor.name} is {tensor.encoding}, which this interface cannot describe")


def describe(case: Case) -> dict[str, Any]:
    """Without the inputs' values or the model, which each format adds in its own way."""
    require_released_encodings(case)
    return {
        "id": case.id,
        "op": case.op,
        "attrs": case.attrs,
        "inputs": [tensor and _tensor(tensor) | {"constant": tensor.constant} for tensor in case.inputs],
        "outputs": [_tensor(tensor) for tensor in case.outputs],
    }


def _tensor(tensor: Tensor) -> dict[str, Any]:
    return {"name": tensor.name, "type": tensor.type, "shape": tensor.shape, "quant": tensor.quant}
