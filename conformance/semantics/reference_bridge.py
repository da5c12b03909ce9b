"""Runs cases through the reference, which has a tensor type of its own, or through a numpy twin of it."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opgold.reference import numbers, registry
from opgold.reference import tensor as plain
from opgold.spec.case import Case
from opgold.spec.encoding import Blockwise
from opgold.spec.errors import SpecError
from opgold.spec.loader import family_of
from opgold.spec.operand import real_values
from opgold.spec.tensor import Array, Tensor

from .custom_ops import custom_op_named
from .generator_state import blocks_drawn, is_random
from .twins.running import is_worth_a_twin, run_twin, twin_reals


def reference_kernel(op: str) -> registry.Kernel:
    kernel = registry.kernel_of(op, family_of(op))
    if kernel is None:
        raise SpecError(f"{op} has a spec but no function marked @op in reference/{family_of(op)}/")
    return kernel


def run_reference(case: Case, *, wrap: bool = False) -> list[Tensor]:
    """The reference's answer, by the quicker way to it."""
    if custom := custom_op_named(case.op):
        return custom.answer(case)
    return (is_worth_a_twin(case) and run_twin(case, wrap=wrap)) or run_pure_reference(case, wrap=wrap)


def run_pure_reference(case: Case, *, wrap: bool = False) -> list[Tensor]:
    return run_kernel(reference_kernel(case.op), case, wrap=wrap)


def run_kernel(kernel: registry.Kernel, case: Case, *, wrap: bool = False) -> list[Tensor]:
    """`wrap` lets integers that do not fit their type wrap, as a faulty kernel's would."""
    results = _call(kernel, case, _to_plain)
    if len(results) != len(case.outputs):
        raise ValueError(f"{len(results)} outputs for {len(case.outputs)}")
    return [_from_plain(result, output, wrap) for result, output in zip(results, case.outputs)]


def real_outputs(case: Case) -> list[Array]:
    """The op in float64 on what the quantized operands stand for. The last bits may depend on the machine."""
    return (is_worth_a_twin(case) and twin_reals(case)) or pure_real_outputs(case)


def pure_real_outputs(case: Case) -> list[Array]:
    def dequantized(tensor: Tensor) -> plain.Tensor:
        if not (tensor.quant or tensor.encoding == "blockwise"):
            return _to_plain(tensor)
        return plain.Tensor(
            "float32", tensor.shape, [] if tensor.data is None else real_values(tensor).ravel().tolist()
        )

    results = _call(reference_kernel(case.op), case, dequantized)
    return [np.array(result.values, np.float64).reshape(result.shape) for result in results]


def _call(kernel: registry.Kernel, case: Case, convert: Callable[[Tensor], plain.Tensor]) -> list[plain.Tensor]:
    outs = [convert(tensor) for tensor in case.outputs]
    operands = [convert(tensor) if tensor else None for tensor in case.inputs]
    given: dict[str, Any] = {"out": outs[0], "outs": outs, "dialect": case.dialect}
    if is_random(case.op):
        given["blocks_drawn"] = blocks_drawn(case)
    return registry.call(kernel, operands, case.attrs | given)


def _to_plain(tensor: Tensor) -> plain.Tensor:
    quant = plain.Quant(tensor.quant.scales, tensor.quant.zero_points, tensor.quant.axis) if tensor.quant else None
    values: list[Any] = []
    if tensor.data is not None:
        flat = tensor.view().ravel()
        if tensor.element.family == "float":
            with np.errstate(invalid="ignore"):
                floats = flat.astype(np.float64)
            values = floats.tolist()
            for index in np.flatnonzero(floats != floats).tolist():
                values[index] = nan = plain.NaN(math.nan)
                nan.bits = int(flat.view(f"u{flat.itemsize}")[index])
        else:
            values = flat.tolist()
    return plain.Tensor(tensor.kind, tensor.shape, values, quant, _blocks(tensor))


def _blocks(tensor: Tensor) -> plain.Blocks | None:
    if not isinstance(tensor.storage, Blockwise):
        return None
    return plain.Blocks(tensor.storage.block_size, tuple(np.frombuffer(tensor.storage.scales, "<f2").tolist()))


def _from_plain(result: plain.Tensor, output: Tensor, wrap: bool) -> Tensor:
    values, element = result.values, output.element
    if element.family == "int" and values and not element.low <= min(values) <= max(values) <= element.high:
        if not wrap:
            raise OverflowError(f"{output.name} has values from {min(values)} to {max(values)}, outside {output.kind}")
        values = [numbers.wrap(int(value), output.kind) for value in values]
    with np.errstate(over="ignore", invalid="ignore"):
        array = np.array(values, output.dtype)
        if element.family == "float":
            for index in np.flatnonzero(array != array).tolist():
                # A computed NaN's sign depends on the CPU, and goldens must not.
                array[index] = math.nan
                if isinstance(values[index], plain.NaN):
                    _restore_bits(array, index, values[index].bits)
    return output.holding(array.reshape(result.shape))


def _restore_bits(array: Array, index: int, bits: int) -> None:
    """Unless they came from a float of another width, where they would not spell a NaN."""
    if bits >> 8 * array.itemsize == 0:
        candidate = np.array(bits, f"u{array.itemsize}").view(array.dtype)
        if candidate != candidate:
            array.view(f"u{array.itemsize}")[index] = bits
