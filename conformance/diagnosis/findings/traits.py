"""What can be said of a valid case of any op, each phrase fit to follow "when"."""

from collections.abc import Iterator

import numpy as np

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.nodes import layers_of
from opgold.spec.operand import Operand
from opgold.spec.ordinary import data_types
from opgold.spec.schema import Spec
from opgold.spec.scope import by_name
from opgold.spec.tensor import Tensor

OF_TYPE, HOLDS = "the type is ", "it holds "

_LENGTHS = (1, 4, 8, 16, 32, 64, 128, 256, 1024, 4096, 65_536)


def holding(op: str, dtype: str) -> str:
    return f"{HOLDS}{op} on {dtype}"


def traits_of(golden: Golden) -> frozenset[str]:
    """Of a golden as it is stored, so a recipe's say nothing of its values."""
    case = golden.case()
    if case.wiring:
        layers = (holding(layer.op, kind) for layer in layers_of(case) for kind in data_types(layer))
        return frozenset([OF_TYPE + golden.dtype, *layers])
    if case.op not in spec_files():
        return frozenset([OF_TYPE + golden.dtype])
    spec = load_spec(case.op)
    operands = by_name(spec.inputs, case.inputs)
    data = [t for name, group in operands.items() for t in group if t and spec.inputs[name].part == "data"]
    given = [tensor for tensor in case.inputs if tensor]
    found = [OF_TYPE + golden.dtype, *_options(spec, case), *_values([*given, *golden.outputs])]
    for name, tensors in (("input", data or given), ("output", golden.outputs)):
        found += _shape(name, tensors[0].shape, tensors[0].size) if tensors else ()
    found += [f"it meets the cover point {point}" for point in golden.covers if point in spec.cover]
    found += [f"it meets the condition of the divergence {name}" for name in golden.divergences]
    found += [f"the output is {tensor.kind}" for tensor in golden.outputs[:1]]
    found += ["a tensor is empty"] * any(not tensor.size for tensor in (*given, *golden.outputs))
    found += ["there are several outputs"] * (len(golden.outputs) > 1)
    found += ["the inputs differ in shape"] * (len({tensor.shape for tensor in data}) > 1)
    found += ["a data operand is constant"] * any(tensor.constant for tensor in data)
    found += [f"an operand is {tensor.encoding}" for tensor in given if tensor.storage]
    found += [f"{name} is omitted" for name, group in operands.items() if not any(group)]
    found += [
        f"{name} is {tensor.kind}"
        for name, group in operands.items()
        for tensor in filter(None, group)
        if spec.inputs[name].part != "data" and tensor.kind != golden.dtype
    ]
    found += ["scales are per channel"] * any(t.quant and len(t.quant.scales) > 1 for t in given)
    return frozenset([*found, *_quantization([*data, *golden.outputs[:1]])])


def _shape(name: str, shape: tuple[int, ...], size: int) -> Iterator[str]:
    yield f"the {name} has rank {len(shape)}"
    yield from (f"the {name}'s rank is above {rank}" for rank in range(1, min(6, len(shape))))
    if len(shape) > 1 and shape[0] > 1:
        yield f"the {name}'s first dim is above 1"
    for what, length in (("last dim", shape[-1] if shape else 1), ("size", size)):
        yield from (f"the {name}'s {what} is above {least:,}" for least in _LENGTHS if length > least)
        yield from (f"the {name}'s {what} is no multiple of {lanes}" for lanes in (2, 4, 8, 16) if length % lanes)


def _options(spec: Spec, case: Case) -> Iterator[str]:
    # Another release's goldens may have other options.
    for name in case.attrs.keys() & spec.attrs.keys():
        value, attr = case.attrs[name], spec.attrs[name]
        if isinstance(value, bool | str):
            yield f"{name} is {value}"
        if attr.default not in (None, value) and not isinstance(value, bool):
            yield f"{name} is not {attr.default}"
        if attr.role == "axis" and (np.asarray(value) < 0).any():
            yield "an axis is negative"
    for name, group in by_name(spec.inputs, case.inputs).items():
        declared = spec.inputs[name]
        for tensor in filter(None, group):
            if declared.part != "data" and not tensor.constant:
                yield f"{'a parameter' if declared.part == 'parameter' else name} is given at run time"
            if declared.role == "axis" and tensor.data and (tensor.view() < 0).any():
                yield "an axis is negative"


def _quantization(tensors: list[Tensor]) -> Iterator[str]:
    if grids := [tensor.quant for tensor in tensors if tensor.quant]:
        yield "the data is quantized"
        if any(any(grid.zero_points) for grid in grids):
            yield "a zero point is not 0"
        if len({(grid.scales, grid.zero_points) for grid in grids}) > 1:
            yield "the operands are quantized differently"


def _values(tensors: list[Tensor]) -> Iterator[str]:
    for tensor in tensors:
        if not tensor.data:
            continue
        if tensor.element.family == "float":
            values = Operand(tensor)
            with np.errstate(invalid="ignore"):
                special = {"NaN": values.has_nan, "infinite": values.has_inf, "subnormal": values.has_subnormal}
            yield from (f"a value is {word}" for word, present in special.items() if present)
            if values.has_nan or values.has_inf:
                yield "a value is not finite"
        elif tensor.element.family == "int" and tensor.element.bits > 16:
            reach = max(int(tensor.view().max()), -1 - int(tensor.view().min()))
            yield from (f"an integer needs more than {bits} bits" for bits in (16, 24, 32) if reach >> (bits - 1))
