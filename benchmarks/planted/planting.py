"""A backend that answers as the reference does, but for one planted fault."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.conformance import Case, Refused
from opgold.conformance.semantics.answering import answer
from opgold.conformance.semantics.reference_bridge import run_reference
from opgold.spec.tensor import Tensor

Array = np.ndarray[Any, Any]
Spoil = Callable[[Case, Array], Array | None]
"""Changes the right output in place, or returns another."""


@dataclass(frozen=True)
class Planted:
    """`trigger`, `place` and `manner` are the truth in words. `when` is the trigger in code."""

    name: str
    op: str
    when: Callable[[Case], Any]
    trigger: str
    place: str
    manner: str
    spoil: Spoil
    output: int

    def __call__(self, case: Case) -> list[Array]:
        if case.op != self.op or case.wiring:
            raise Refused(f"{self.op} only")
        right = answer(case)
        outputs = [tensor.array for tensor in right]
        # The shapes that an invalid or shrunk case declares need not be those of its answer.
        case = replace(case, outputs=tuple(tensor.described() for tensor in right))
        if self.fires(case):
            with np.errstate(all="ignore"):
                spoilt = self.spoil(case, outputs[self.output])
            if spoilt is not None:
                outputs[self.output] = np.asarray(spoilt, outputs[self.output].dtype)
        return outputs

    def fires(self, case: Case) -> bool:
        """A case that fires may still pass, where the wrong values happen to be the right ones."""
        return all(tensor.size for tensor in (*case.inputs[:1], *case.outputs) if tensor) and bool(self.when(case))


def planted(
    op: str, when: Callable[[Case], Any], *, trigger: str, place: str, manner: str, output: int = 0
) -> Callable[[Spoil], Planted]:
    return lambda spoil: Planted(spoil.__name__, op, when, trigger, place, manner, spoil, output)


def operand(case: Case, position: int = 0) -> Tensor:
    tensor = case.inputs[position]
    assert tensor
    return tensor


def kind(case: Case, position: int = 0) -> str:
    return operand(case, position).kind


def dims(case: Case, position: int = 0) -> tuple[int, ...]:
    return operand(case, position).shape


def values(case: Case, position: int = 0) -> Array:
    return operand(case, position).view().copy()


def out(case: Case) -> tuple[int, ...]:
    return case.outputs[0].shape


def size(case: Case) -> int:
    return case.outputs[0].size


def has_bias(case: Case) -> bool:
    return len(case.inputs) > 2 and case.inputs[2] is not None


def activation(case: Case) -> str:
    return str(case.attrs["fused_activation_function"])


def row_count(case: Case) -> int:
    return math.prod(out(case)[:-1])


def summed_depth(case: Case) -> int:
    return dims(case)[-2 if case.attrs["adj_x"] else -1]


def reduced_axes(case: Case) -> set[int]:
    return {int(axis) % len(dims(case)) for axis in values(case, 1).flat} if dims(case) else set()


def reduces_last_axis_alone(case: Case) -> bool:
    return reduced_axes(case) == {len(dims(case)) - 1}


def with_zero_point(tensor: Tensor, zero: int) -> Tensor:
    assert tensor.quant
    return replace(tensor, quant=replace(tensor.quant, zero_points=(zero,) * len(tensor.quant.scales)))


def whole_blocks(array: Array, length: int) -> Array:
    """A view of the flat elements in rows of `length`, without the remainder."""
    return array.reshape(-1)[: array.size - array.size % length].reshape(-1, length)


def zero_point(tensor: Tensor) -> int:
    return tensor.quant.zero_points[0] if tensor.quant else 0


def shifted(codes: Array, steps: int) -> Array:
    limits = np.iinfo(codes.dtype)
    return np.clip(codes.astype(np.int64) + steps, limits.min, limits.max).astype(codes.dtype)


def recomputed(case: Case, operands: dict[int, Tensor | Array] | None = None, **attrs: Any) -> Array | None:
    """The first output with other operands or options; None where those have no answer."""
    inputs = list(case.inputs)
    for at, given in (operands or {}).items():
        inputs[at] = given if isinstance(given, Tensor) else operand(case, at).holding(given)
    try:
        return run_reference(replace(case, inputs=tuple(inputs), attrs=case.attrs | attrs), wrap=True)[0].array
    except (ArithmeticError, ValueError):
        return None


def with_operands_swapped(case: Case) -> Array | None:
    return recomputed(case, {0: operand(case, 1), 1: operand(case, 0)})


def scale(tensor: Tensor) -> float:
    return tensor.quant.scales[0] if tensor.quant else 1.0


def with_scale(tensor: Tensor, value: float) -> Tensor:
    assert tensor.quant
    return replace(tensor, quant=replace(tensor.quant, scales=(float(np.float32(value)),)))


def as_output(case: Case, reals: Array) -> Array:
    """Real numbers as the codes of a quantized output."""
    output = case.outputs[0]
    limits = np.iinfo(output.dtype)
    return np.clip(np.rint(reals / scale(output)) + zero_point(output), limits.min, limits.max)


def margins(case: Case, axis: int) -> tuple[int, int]:
    """A convolution's padding before and after axis 1 or 2."""
    side = "h" if axis == 1 else "w"
    span = (dims(case, 1)[axis] - 1) * case.attrs[f"dilation_{side}_factor"] + 1
    total = max((out(case)[axis] - 1) * case.attrs[f"stride_{side}"] + span - dims(case)[axis], 0)
    return total // 2, total - total // 2


def with_margins(case: Case, rows: tuple[int, int], columns: tuple[int, int]) -> Array:
    return np.pad(values(case), [(0, 0), rows, columns, (0, 0)], constant_values=zero_point(operand(case)))


def spread(case: Case, position: int) -> Array:
    return np.broadcast_to(values(case, position), out(case)).copy()


def activated_pool(case: Case, pooled: Array) -> Array | None:
    """A pool of single elements applies the activation and nothing else."""
    return recomputed(case, {0: pooled}, filter_height=1, filter_width=1, stride_h=1, stride_w=1)


def neighbours(case: Case, axis: int) -> tuple[Array, Array, Array]:
    """For each output position of a bilinear resize: the two input positions, and the second one's weight."""
    length, count = dims(case)[axis], out(case)[axis]
    ratio = (length - 1) / (count - 1) if case.attrs["align_corners"] and count > 1 else length / count
    half = 0.5 * case.attrs["half_pixel_centers"]
    source = np.clip((np.arange(count) + half) * ratio - half, 0, length - 1)
    first = source.astype(int)
    return first, np.minimum(first + 1, length - 1), source - first


def chosen_axis(case: Case) -> int:
    return int(case.attrs["axis"]) % len(dims(case))
