"""Runs a case through its op's twin."""

import math
from collections.abc import Callable
from typing import cast

import numpy as np

from opgold.reference import registry
from opgold.reference import tensor as plain
from opgold.spec.case import Case
from opgold.spec.operand import real_values
from opgold.spec.tensor import Array, Tensor

from .dense import Dense
from .registry import Declined, all_twins, require

FEW_ELEMENTS = 200
"""Up to about here, numpy's cost per call outweighs Python's cost per element."""

_UNTWINNED_TYPES = {"STRING", "COMPLEX64", "COMPLEX128"}
_ONLY_MOVED_TYPES = {"BFLOAT16", "UINT64"}
_NO_VALUES = np.empty(0)
# What is wrong with a case that a twin trips over is for the reference to say.
_LEFT_TO_THE_REFERENCE = (Declined, ArithmeticError, LookupError, ValueError)


def is_worth_a_twin(case: Case) -> bool:
    found = all_twins().get(case.op)
    return bool(found and (found.moves or sum(t.size for t in (*case.inputs, *case.outputs) if t) > FEW_ELEMENTS))


def run_twin(case: Case, *, wrap: bool = False) -> list[Tensor] | None:
    """None where the twin declines."""
    try:
        with np.errstate(all="ignore"):
            results, moves = _call(case, _as_stored), all_twins()[case.op].moves
            return [_stored(result, output, wrap, moves) for result, output in zip(results, case.outputs, strict=True)]
    except _LEFT_TO_THE_REFERENCE:
        return None


def twin_reals(case: Case) -> list[Array] | None:
    """The op in float64 on what the quantized operands stand for; None where the twin declines."""
    try:
        with np.errstate(all="ignore"):
            return [result.astype(np.float64) for result in _call(case, _as_reals)]
    except _LEFT_TO_THE_REFERENCE:
        return None


def _call(case: Case, convert: Callable[[Tensor], Dense]) -> list[Array]:
    kernel, moves = all_twins()[case.op]
    tensors = [tensor for tensor in (*case.inputs, *case.outputs) if tensor]
    types = {tensor.type for tensor in tensors}
    require(types.isdisjoint(_UNTWINNED_TYPES) and (moves or types.isdisjoint(_ONLY_MOVED_TYPES)))
    operands = [convert(tensor) if tensor else None for tensor in case.inputs]
    for operand in filter(None, operands):
        # An empty list of axes or dims is ordinary, where empty data is not.
        require(operand.array.size or operand.type in ("int32", "int64"))
        require(moves or not operand.is_float or not np.isnan(operand.array).any())
    outs = [convert(tensor.described()) for tensor in case.outputs]
    results = registry.call(kernel, operands, {**case.attrs, "out": outs[0], "outs": outs, "dialect": case.dialect})
    arrays = [cast(Dense, result).array for result in results]
    require(all(array.size for array in arrays))
    return arrays


def _as_stored(tensor: Tensor) -> Dense:
    if tensor.encoding == "blockwise":
        # Ops read such codes only as the numbers that they stand for.
        return Dense("float32", real_values(tensor))
    quant = plain.Quant(tensor.quant.scales, tensor.quant.zero_points, tensor.quant.axis) if tensor.quant else None
    return Dense(tensor.kind, _NO_VALUES if tensor.data is None else tensor.view(), quant)


def _as_reals(tensor: Tensor) -> Dense:
    if tensor.encoding == "blockwise":
        return _as_stored(tensor)
    kind = "float32" if tensor.quant else tensor.kind
    if tensor.data is None:
        return Dense(kind, _NO_VALUES, rounded=False)
    return Dense(kind, real_values(tensor) if tensor.quant else tensor.view())


def _stored(result: Array, output: Tensor, wrap: bool, moves: bool) -> Tensor:
    element = output.element
    if element.family == "int" and (result.dtype != output.dtype or element.bits < 8):
        require(result.dtype.kind != "f")
        if result.min().item() < element.low or result.max().item() > element.high:
            require(wrap)
            result = (result.astype(np.int64) - element.low) % (1 << element.bits) + element.low
    elif element.family == "float" and not moves and (nans := np.isnan(result)).any():
        # A computed NaN's sign depends on the CPU, and goldens must not.
        result = np.where(nans, math.nan, result)
    return output.holding(result)
