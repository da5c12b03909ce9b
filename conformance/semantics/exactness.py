"""Where an op adds no error of its own, though its tolerance allows for some."""

import math

import numpy as np

from opgold.goldens.format import Tolerance
from opgold.spec.case import Case
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import ElementType

from .sums import grid_step

_RING_OPS = {"ADD", "ADD_N", "SUB", "MUL", "SQUARE", "SQUARED_DIFFERENCE", "DEQUANTIZE"}
"""They only add and multiply, as do the sums whose spec names their factors."""
_SELECTING_OPS = {
    *("RELU", "RELU6", "RELU_N1_TO_1", "RELU_0_TO_1"),
    *("MAXIMUM", "MINIMUM", "MAX_POOL_2D", "REDUCE_MAX", "REDUCE_MIN"),
}


def holds(element: ElementType, values: Array) -> bool:
    """Whether each is zero or a normal number of that type."""
    sizes = np.abs(values[values != 0])
    with np.errstate(over="ignore", invalid="ignore"):
        return bool((sizes >= element.tiny).all() and (sizes.astype(element.storage) == sizes).all())


def only_selects(case: Case) -> bool:
    """Whether each code of the result is an operand's or a limit, so that errors pass through and do not grow."""
    quants = {tensor.quant for tensor in (*case.inputs, *case.outputs) if tensor and tensor.quant}
    moves = case.op in spec_files() and load_spec(case.op).moves
    return len(quants) == 1 and (moves or case.op in _SELECTING_OPS)


def is_exact(case: Case, answer: Tensor, own: Tolerance, working: ElementType) -> bool:
    """Whether a kernel that computes in that type, in any order, rounds nothing on these very operands."""
    if answer.element.family != "float" or not holds(working, answer.view()):
        return False
    if not own.standard or case.op in _SELECTING_OPS:
        return True
    if case.op not in spec_files() or not _is_polynomial(case):
        return False
    numeric = [tensor for tensor in case.inputs if tensor and (tensor.quant or tensor.element.epsilon)]
    steps = [grid_step(np.array(t.quant.scales) if t.quant else t.view()) for t in numeric]
    # Finer than any product of two operands, or of one with itself.
    finest = sorted(min(1, step) for step in steps)
    step = math.prod(finest[:2]) ** (2 if case.op.startswith("SQUARE") else 1)
    sizes = [np.abs(tensor.view()) for tensor in (answer, *numeric) if not tensor.quant]
    sizes.append(np.frombuffer(own.magnitudes or b"", np.float32))
    return step >= working.tiny and all(float(each.max(initial=0)) <= 2 * step / working.epsilon for each in sizes)


def _is_polynomial(case: Case) -> bool:
    spec = load_spec(case.op)
    declared = spec.tolerance and spec.tolerance.floating
    if case.op in _RING_OPS or not (declared and declared.factors):
        return case.op in _RING_OPS
    is_hybrid = any(tensor and tensor.quant for tensor in case.inputs)
    return not (is_hybrid or declared.divisor or (declared.winograd and Scope(spec, case).value(declared.winograd)))
