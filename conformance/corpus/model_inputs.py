"""Data for a user's model: from their files, or seeded."""

import math
from pathlib import Path
from tokenize import TokenError

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.tensor import MAX_ELEMENTS, Array, Tensor
from opgold.spec.types import TYPES


def load_input(path: Path) -> Array:
    try:
        with path.open("rb") as file:
            return np.asarray(np.lib.format.read_array(file, allow_pickle=False))
    except (OSError, ValueError, TypeError, EOFError, MemoryError, SyntaxError, TokenError) as error:
        raise InputError(f"--input {path} is not a readable .npy file: {error}") from None


def seeded(tensor: Tensor, rng: np.random.Generator) -> Tensor:
    """Plain integers are 0 or 1, since they may be indices."""
    if tensor.kind not in TYPES or math.prod(filter(None, tensor.shape)) > MAX_ELEMENTS:
        raise Refused(f"{tensor.name}, which is {tensor.kind} {list(tensor.shape)}, is too large or of an unknown type")
    element = tensor.element
    if element.epsilon:
        return tensor.holding(rng.uniform(-1, 1, tensor.shape))
    if tensor.quant or (element.family == "int" and element.bits == 8):
        return tensor.holding(rng.integers(element.low, element.high, tensor.shape, endpoint=True))
    bits = rng.integers(0, 2, tensor.shape)
    return tensor.holding(bits.astype("S1") if element.family == "string" else bits)


def thinned(case: Case, share: float, rng: np.random.Generator) -> Case:
    """With seeded data for its run-time floats and codes, of which about that share is not zero."""

    def other(tensor: Tensor) -> Tensor:
        if tensor.constant or not (tensor.quant or tensor.element.epsilon):
            return tensor
        zero = tensor.quant.zero_points[0] if tensor.quant else 0
        return tensor.holding(np.where(rng.random(tensor.shape) < share, seeded(tensor, rng).view(), zero))

    return replace(case, inputs=tuple(tensor and other(tensor) for tensor in case.inputs))
