"""Reads an option or a tensor's values, as the type that they must have."""

import math
from typing import Any

import numpy as np

from opgold.spec.functions.basic import f32
from opgold.spec.schema import Attr
from opgold.spec.tensor import MAX_ELEMENTS, MAX_RANK, Tensor
from opgold.spec.types import TYPES, ElementType

from ..tflite.options import enum_names
from .written import Written


def option(written: Written, attr: Attr, like: Any, whole: ElementType) -> Any:
    """`like` is some value of the option's type, and `whole` the type of its integers."""
    if attr.enum:
        return written.one_of([*enum_names(attr.enum).values()], f"a value of {attr.enum}")
    if isinstance(like, list):
        return [option(item, attr, like[0] if like else 0, whole) for item in written.items]
    if isinstance(like, bool):
        return written.flag()
    if isinstance(like, str):
        return written.text()
    return f32(element(written, TYPES["float32"])) if isinstance(like, float) else element(written, whole)


def element(written: Written, kind: ElementType) -> Any:
    if kind.family == "string":
        return written.text().encode()
    if kind.family == "bool":
        return written.text() == "1" if written.text() in ("0", "1") else written.flag()
    if kind.family == "int":
        return written.integer(kind.low, kind.high)
    if kind.family == "complex" and "j" in written.text():
        try:
            return complex(written.text().replace(" ", ""))
        except ValueError:
            raise written.mistake(f"expected a number such as 1+2j, not {written.quoted()}") from None
    # Up to half a step past the greatest number rounds to it.
    if kind.high * (1 + kind.epsilon / 4) < abs(written.number()) < math.inf:
        raise written.mistake(f"{written.quoted()} is past the type's greatest number, {kind.high:g}")
    return written.number()


def shape(written: Written) -> tuple[int, ...]:
    dims = tuple(item.integer(0, MAX_ELEMENTS) for item in written.items)
    if len(dims) > MAX_RANK or math.prod(filter(None, dims)) > MAX_ELEMENTS:
        raise written.mistake(f"past the limit of rank {MAX_RANK} and {MAX_ELEMENTS:,} elements")
    return dims


def holding(tensor: Tensor, written: Written, *, has_shape: bool) -> Tensor:
    """With a shape, the values may also be one flat list, or one value for every element."""
    level, dims = [written], list[int]()
    while any(item.is_list for item in level):
        dims.append(len(level[0].items))
        if uneven := [item for item in level if not item.is_list or len(item.items) != dims[-1]]:
            raise uneven[0].mistake("its rows differ in length")
        level = [inner for item in level for inner in item.items]
    if len(dims) > MAX_RANK:
        raise written.mistake(f"past the limit of rank {MAX_RANK}")
    flat = tensor.holding([element(item, tensor.element) for item in level]).view()
    if not has_shape:
        return tensor.holding(flat.reshape(dims))
    if dims not in ([], [tensor.size], [*tensor.shape]):
        raise written.mistake(f"they have the shape {dims}, and `shape` is {list(tensor.shape)}")
    return tensor.holding(flat.reshape(tensor.shape) if dims else np.broadcast_to(flat[0], tensor.shape))


def bounds(written: Written, kind: ElementType) -> tuple[Any, Any]:
    if kind.family not in ("int", "float") or len(written.items) != 2:
        raise written.mistake("expected [least, greatest], for a tensor of integers or floats")
    low, high = (element(item, kind) for item in written.items)
    if not 0 <= high - low < math.inf:
        raise written.mistake("expected two finite numbers, the lesser first")
    return low, high


def scale(written: Written) -> float:
    single = TYPES["float32"]
    if not single.tiny <= written.number() <= single.high:
        raise written.mistake(f"a scale is a float32 above 0, not {written.quoted()}")
    return f32(written.number())
