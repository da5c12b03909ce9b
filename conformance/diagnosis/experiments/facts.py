"""What can be measured of a case, each under the name by which a trigger speaks of it."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from opgold.spec.case import Case
from opgold.spec.operand import Operand
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope

from .dims import MAX_RANK, Given, axis_names, broadcasting, names_of, operands

PLAIN, DERIVED, REMOTE = 6, 8, 11
"""In bits: the more remote a fact is from what a kernel's author sees, the more evidence it takes."""


class Fact(NamedTuple):
    name: str
    """For a flag, the words for its being true."""
    cost: float = PLAIN
    kind: Literal["length", "volume", "number", "choice", "flag"] = "length"
    """Only a length has multiples and remainders, and so has a volume, which is a product of lengths."""
    opposite: str = ""
    """The words for a flag's being false, where that may be a trigger."""
    neutral: int | str | None = None
    is_of_values: bool = False
    is_in_bytes: bool = False
    is_magnitude: bool = False
    parts: tuple["Fact", ...] = ()
    of: Callable[[Any, Any], Any] | None = None
    """For a compound: its value, from those of its parts."""


Value: TypeAlias = int | str
Facts: TypeAlias = dict[Fact, Value]
"""A case lacks those that do not apply to it."""
Found: TypeAlias = Iterator[tuple[Fact, Value]]

TYPE = Fact("the type", PLAIN - 1, "choice")
RANK = Fact("the rank", PLAIN, "number")
_LAST = "the last input"
_PAIRS = (
    ("stride_h", "stride_w"),
    ("dilation_h_factor", "dilation_w_factor"),
    ("filter_height", "filter_width"),
    ("kernel_height", "kernel_width"),
    ("height", "width"),
    ("in_channel", "out_channel"),
    ("row", "column"),
    ("row", "depth"),
    ("column", "depth"),
    ("unit", "depth"),
)


def measure(fact: Fact, facts: Facts) -> Value | None:
    if not fact.of:
        return facts.get(fact)
    one, other = map(facts.get, fact.parts)
    return None if one is None or other is None else int(fact.of(one, other))


def flag(name: str, opposite: str = "", cost: float = DERIVED) -> Fact:
    return Fact(name, cost, "flag", opposite)


def facts_of(spec: Spec, case: Case) -> Facts:
    """Of a valid case of one call, whose inputs have values and whose outputs have shapes."""
    given = operands(spec, case)
    data = next(each for each in given if each.name == spec.data_name)
    main = [each for each in given if each.declared.part == "data"]
    # One name for the only data operand of any op, so that like causes read alike.
    alone = len({each.name for each in main}) <= 1
    label = "the first input" if data.declared.variadic else "the input"
    labelled = {(label if alone and each.name == data.name else each.name): each for each in reversed(given)}
    labelled = dict(reversed(labelled.items()))
    if data.declared.variadic:
        labelled[_LAST] = main[-1]
    found = [*_types(spec, case, data, labelled), *_lengths(spec, case, data, labelled), *_options(spec, case)]
    found += [*_parameters(spec, case, data, given), *_windows(spec, case), *_broadcasts(broadcasting(spec, given))]
    found += [*_quantization(case, data, labelled), *_values(labelled)]
    first: dict[str, tuple[Fact, Value]] = {}
    for fact, value in found:
        first.setdefault(fact.name, (fact, value))
    return dict([*first.values(), *_relations({name: v for name, (_, v) in first.items() if isinstance(v, int)})])


def _types(spec: Spec, case: Case, data: Given, labelled: dict[str, Given]) -> Found:
    yield TYPE, data.tensor.kind
    # A kernel is chosen by type, so a list of types comes first where it fits as well.
    yield flag("the data is quantized", "the data is not quantized", REMOTE + 1), bool(data.tensor.quant)
    yield Fact("the size of an element in bytes", DERIVED, "choice"), data.tensor.element.width
    yield Fact("the type of the output", DERIVED, "choice"), case.outputs[0].kind
    for label, given in labelled.items():
        if given.declared.type != data.declared.type:
            # A bias's type follows from the data's.
            cost = 2 * PLAIN if given.declared.part == "bias" else DERIVED
            yield Fact(f"the type of {label}", cost, "choice"), given.tensor.kind
        yield (
            Fact(f"the storage of {label}", DERIVED, "choice"),
            given.tensor.encoding if given.tensor.storage else "dense",
        )
        if given.declared.constant in ("either", "mostly"):
            yield flag(f"{label} is constant", f"{label} is given at run time"), given.tensor.constant
    yield flag("an operand is empty"), any(not g.tensor.size for g in labelled.values() if g.declared.part == "data")
    present = [given.name for given in operands(spec, case)]
    if many := [given.tensor for given in operands(spec, case) if given.declared.variadic]:
        yield flag("only some inputs are constant"), len({tensor.constant for tensor in many}) > 1
        yield flag("the inputs differ in shape", "the inputs have one shape"), len({t.shape for t in many}) > 1
        yield flag("an input is not quantized as the output"), any(t.quant != case.outputs[0].quant for t in many)
    for name, declared in spec.inputs.items():
        if declared.optional:
            yield flag(f"there is a {name}", f"there is no {name}", PLAIN), name in present
        if declared.variadic:
            yield Fact("the number of inputs"), present.count(name)


def _lengths(spec: Spec, case: Case, data: Given, labelled: dict[str, Given]) -> Found:
    yield RANK, len(data.tensor.shape)
    output = case.outputs[0]
    sides = [(label, names_of(g, case), g.tensor) for label, g in labelled.items() if g.declared.part != "parameter"]
    sides.append(("the output", axis_names(next(iter(spec.outputs.values())).layout, len(output.shape)), output))
    for label, names, tensor in sides:
        is_main = label in labelled and labelled[label] is data and label != _LAST
        shape, lesser = tensor.shape, (not is_main) / 2 + (tensor is output) / 2
        for axis, name in enumerate(names):
            if name:
                yield Fact(name, PLAIN + lesser), shape[axis]
                continue
            back = len(shape) - axis
            yield Fact(f"{_from_the_end(back)} of {label}", PLAIN + lesser + (back > 1)), shape[axis]
            if axis < 3:
                yield Fact(f"dim {axis} of {label}", PLAIN + lesser + 1.2), shape[axis]
        # A missing axis counts as one of length 1, or a condition on it would stand in for the rank.
        if not (names and all(names)):
            for back in range(len(shape) + 1, MAX_RANK + 1):
                yield Fact(f"{_from_the_end(back)} of {label}", PLAIN + lesser + (back > 1)), 1
            for axis in range(len(shape), 3):
                yield Fact(f"dim {axis} of {label}", PLAIN + lesser + 1.2), 1
        if label == "the output" or labelled[label].declared.part != "bias":
            yield Fact(f"the number of elements in {label}", DERIVED + lesser, "volume"), tensor.size
            in_bytes = Fact(f"the number of bytes in {label}", REMOTE + lesser, "volume", is_in_bytes=True)
            yield in_bytes, tensor.size * tensor.element.width
            yield Fact(f"the number of rows in {label}", DERIVED + 1 + lesser, "volume"), math.prod(shape[:-1])
            yield Fact(f"the number of matrices in {label}", REMOTE + lesser, "volume"), math.prod(shape[:-2])
            if not is_main:
                yield Fact(f"the rank of {label}", DERIVED, "number"), len(shape)
        if {"height", "out_height", "new_height"} & {*names} and len(shape) == 4:
            yield Fact(f"{names[1]} × {names[2]}", REMOTE, "volume"), shape[1] * shape[2]
            yield Fact(f"{names[2]} × {names[3]}", REMOTE, "volume"), shape[2] * shape[3]
    if case.op in ("GATHER_ND", "SCATTER_ND"):
        slices, moved = math.prod(labelled["indices"].tensor.shape[:-1]), output if "GATHER" in case.op else data.tensor
        yield Fact("the number of elements in a slice", DERIVED), moved.size // max(1, slices)
    if len(case.outputs) > 1:
        yield Fact("the number of outputs", DERIVED), len(case.outputs)
        yield flag("the outputs differ in size"), len({each.size for each in case.outputs}) > 1
        yield flag("output 1 is larger than output 0", cost=REMOTE), case.outputs[1].size > output.size
        yield flag("output 1 is smaller than output 0", cost=REMOTE), case.outputs[1].size < output.size
        for at, each in enumerate(case.outputs[1:3], 1):
            yield Fact(f"the number of elements in output {at}", DERIVED + 1, "volume"), each.size
        yield Fact("the number of elements in the last output", DERIVED + 1, "volume"), case.outputs[-1].size


def _from_the_end(back: int) -> str:
    return "the last dim" if back == 1 else f"dim -{back}"


def _options(spec: Spec, case: Case) -> Found:
    for name, attr in spec.attrs.items():
        value = case.attrs[name]
        if isinstance(value, bool):
            yield flag(f"{name} is true", f"{name} is false", PLAIN), value
        elif isinstance(value, int):
            if attr.role != "axis":
                yield Fact(name, PLAIN, "choice" if name.endswith("_mask") else "length", neutral=attr.default), value
        else:
            neutral = None if attr.default is None else _spelt(attr.default)
            yield Fact(name, PLAIN, "choice", neutral=neutral), _spelt(value)
            if isinstance(value, float):
                yield flag(f"{name} > 1", f"{name} ≤ 1"), value > 1
                yield flag(f"{name} < 1", f"{name} ≥ 1"), value < 1
                yield flag(f"{name} < 0"), value < 0


def _spelt(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _parameters(spec: Spec, case: Case, data: Given, given: list[Given]) -> Found:
    for name, attr in spec.attrs.items():
        if attr.role == "axis":
            yield from _axes(np.ravel(case.attrs[name]).tolist(), data, case)
    for each in given:
        if not each.is_parameter:
            continue
        values, name = each.tensor.view(), each.name
        if each.declared.role == "axis":
            yield from _axes(values.ravel().tolist(), data, case)
        elif values.size:
            if values.size == 1 and not each.declared.layout:
                yield Fact(name), int(values.item())
            yield Fact(name, REMOTE, "choice"), str(values.tolist())
            yield Fact(f"the largest of {name}", DERIVED, "number"), int(values.max())
            yield Fact(f"the least of {name}", DERIVED, "number"), int(values.min())
            for row in (*range(min(3, len(values))), *range(-min(3, len(values)), 0)) if values.ndim else ():
                for column, value in enumerate(np.ravel(values[row]).tolist()):
                    entry = f"{name}[{row}]" + f"[{column}]" * (values.ndim > 1)
                    yield Fact(entry, DERIVED + 1 + (row not in (0, -1)) / 2, neutral=0), value
            if values.shape[1:] == (2,):
                before, after = values.T
                yield flag(f"{name} has some before the data"), bool(before.any())
                yield flag(f"{name} has some after the data"), bool(after.any())
                yield flag(f"{name} differs before and after"), bool((before != after).any())
                for words, row in (("first", 0), ("last", -1)):
                    on = f"on the {words} axis"
                    yield flag(f"{name} has more before than after {on}", cost=REMOTE), bool(before[row] > after[row])
                    yield flag(f"{name} has more after than before {on}", cost=REMOTE), bool(after[row] > before[row])
                yield flag(f"{name} has some on the last axis"), bool(values[-1].any())
                yield flag(f"{name} has some on the first axis"), bool(values[0].any())
            if name == "perm":
                for back in range(1, min(3, len(values) + 1)):
                    source = Fact(f"axis -{back} of the output", DERIVED + 1, "choice")
                    yield source, f"axis {values[-back] % len(values) - len(values)} of the input"
                moved = values[-1] % len(values) != len(values) - 1
                yield flag("perm moves the last axis", "perm keeps the last axis"), bool(moved)
                yield flag("perm moves an axis"), bool((values % len(values) != np.arange(len(values))).any())
                yield flag("perm moves the first axis", "perm keeps the first axis"), bool(values[0] % len(values))


def _axes(written: list[int], data: Given, case: Case) -> Found:
    shape = data.tensor.shape
    rank = max(len(shape), len(case.outputs[0].shape) if case.op in ("PACK", "ONE_HOT", "EXPAND_DIMS") else 1)
    axes = sorted({axis % rank for axis in written})
    yield flag("an axis is negative", "no axis is negative", PLAIN), any(axis < 0 for axis in written)
    yield flag("it works along the last axis", "it does not work along the last axis", PLAIN), rank - 1 in axes
    yield flag("it works along the first axis", "it does not work along the first axis", PLAIN + 1), 0 in axes
    yield flag("it works along the last axis alone", "it works along another axis than the last"), axes == [rank - 1]
    yield flag("an axis is repeated"), len(axes) < len(written)
    yield Fact("the number of axes", DERIVED, "number"), len(axes)
    yield Fact("the axis", DERIVED + 1, "choice"), " and ".join(map(str, axes)) or "none"
    if axes and rank == len(shape):
        yield flag("the axes are not adjacent", cost=REMOTE), axes[-1] - axes[0] >= len(axes)
        yield Fact("the length along the axes it works on", PLAIN + 1), math.prod(shape[axis] for axis in axes)
        yield Fact("the number of elements after the axis", REMOTE), math.prod(shape[axes[-1] + 1 :])
        yield Fact("the number of elements before the axis", REMOTE), math.prod(shape[: axes[0]])


def _windows(spec: Spec, case: Case) -> Found:
    scope = Scope(spec, case)
    if "overhangs" in spec.let:
        overhangs = [max(0, overhang) for overhang in scope["overhangs"]]
        yield flag("a window reaches into the padding", "no window reaches into the padding"), any(overhangs)
        yield flag("the padding is uneven"), any(overhang % 2 for overhang in overhangs)
        for axis, overhang in zip(("width", "height"), reversed(overhangs)):
            yield flag(f"the {axis} is padded", cost=REMOTE), overhang > 0
            yield flag(f"the {axis} is padded unevenly", cost=REMOTE), overhang % 2 == 1
        margins = dict(zip(("left", "top"), (overhang // 2 for overhang in reversed(overhangs))))
        for side, margin in margins.items():
            yield flag(f"there is padding at the {side}", cost=REMOTE), margin > 0
        yield flag("the paddings at the top and the left differ", cost=REMOTE), len({*margins.values()}) > 1
        sizes, spans, strides = scope["sizes"], scope["spans"], scope["strides"]
        yield flag("a stride is longer than the window", cost=REMOTE), any(map(int.__gt__, strides, spans))
        for axis, stride, span in zip(("width", "height"), reversed(strides), reversed(spans)):
            yield flag(f"windows overlap along the {axis}", cost=REMOTE), stride < span
            yield flag(f"windows leave gaps along the {axis}", cost=REMOTE), stride > span
        side = "out_" * ("output_shape" in spec.inputs)
        for axis, size, stride in zip(("width", "height"), reversed(sizes), reversed(strides)):
            yield flag(f"{side}{axis} is no multiple of its stride", cost=REMOTE), size % stride > 0
        yield flag("windows overlap", "no windows overlap", REMOTE), any(map(int.__lt__, strides, spans))
        yield flag("the window is larger than the image", cost=REMOTE), any(map(int.__gt__, spans, sizes))
        yield flag("the last rows or columns are in no window", cost=REMOTE), min(scope["overhangs"]) < 0
        for name, sides in (("the window", scope["kernel"]), ("the stride", strides)):
            yield Fact(name, DERIVED + 0.5, "choice"), "×".join(map(str, sides))
        yield Fact("the window's area", DERIVED + 1), math.prod(scope["kernel"])
    if "depth" in spec.let and "weights" in spec.inputs:
        yield Fact("the number of terms in a sum", DERIVED + 1), scope["depth"]
    if "groups" in spec.let:
        yield Fact("the number of groups", DERIVED), scope["groups"]


def _broadcasts(main: list[Given]) -> Found:
    if not main:
        return
    # The last two axes of a matrix product do not broadcast.
    shapes = [each.tensor.shape[: -2 if each.declared.layout else None] for each in main]
    whole = np.broadcast_shapes(*shapes)
    yield flag("an operand is broadcast", "no operand is broadcast", PLAIN), any(map(_smaller(whole), shapes))
    yield flag("the shapes differ", "the shapes are the same"), len({*shapes}) > 1
    yield flag("the ranks differ"), len({*map(len, shapes)}) > 1
    yield flag("both operands are broadcast"), all(map(_smaller(whole), shapes))
    for each, shape in zip(main, shapes):
        yield flag(f"{each.name} is broadcast", cost=PLAIN + 1), _smaller(whole)(shape)
        yield flag(f"{each.name} has the lower rank"), len(shape) < len(whole)
        yield flag(f"{each.name} has fewer elements than the other"), math.prod(shape) < max(map(math.prod, shapes))
        yield flag(f"{each.name} is one element, broadcast"), math.prod(shape) == 1 < math.prod(whole)
        yield flag(f"{each.name} is broadcast along the last axis"), (1, *shape)[-1] < (1, *whole)[-1]


def _smaller(whole: tuple[int, ...]) -> Callable[[tuple[int, ...]], bool]:
    return lambda shape: math.prod(shape) < math.prod(whole)


def _quantization(case: Case, data: Given, labelled: dict[str, Given]) -> Found:
    tensors = {label: g.tensor for label, g in labelled.items() if g.declared.part in ("data", "weights")}
    grids = {label: t.quant for label, t in (tensors | {"the output": case.outputs[0]}).items() if t.quant}
    for label, quant in grids.items():
        zero = quant.zero_points[0]
        yield Fact(f"the zero point of {label}", PLAIN, "number", neutral=0, is_of_values=True), zero
        if data.tensor.kind == "uint8":
            yield flag(f"the zero point of {label} is not 128"), zero != 128
        yield flag(f"the scales of {label} are per channel", f"there is one scale for {label}"), len(quant.scales) > 1
    if scales := [max(quant.scales) for label, quant in grids.items() if label in labelled]:
        yield flag("an input's scale is 1 or more", cost=REMOTE), max(scales) >= 1
    weights = [label for label in grids if label in labelled and labelled[label].declared.part == "weights"]
    for (one, first), (other, second) in combinations([item for item in grids.items() if item[0] not in weights], 2):
        both = f"of {one} and {other}"
        yield flag(f"the scales {both} differ", f"the scales {both} are equal"), first.scales != second.scales
        yield flag(f"{one} is not quantized as {other}", cost=DERIVED + 1), first != second
        for words, ratio in ((f"{one} to that of {other}", 1), (f"{other} to that of {one}", -1)):
            whole = math.ceil((first.scales[0] / second.scales[0]) ** ratio)
            yield Fact(f"the ratio of the scale of {words}", REMOTE + 1, "number", is_of_values=True), whole
        yield (
            flag(f"the zero points {both} differ", f"the zero points {both} are equal"),
            first.zero_points != second.zero_points,
        )
        yield flag(f"the scale of {one} is above that of {other}", cost=REMOTE), first.scales[0] > second.scales[0]
        yield flag(f"the scale of {one} is below that of {other}", cost=REMOTE), first.scales[0] < second.scales[0]
    if weights and data.tensor.quant and "the output" in grids:
        multiplier = data.tensor.quant.scales[0] * max(grids[weights[0]].scales) / grids["the output"].scales[0]
        yield flag("the requantization multiplier is 1 or more"), multiplier >= 1


def _values(labelled: dict[str, Given]) -> Found:
    for label, given in labelled.items():
        tensor, element = given.tensor, given.tensor.element
        if given.is_parameter or element.family not in ("int", "float") or not tensor.size:
            continue
        values, operand = tensor.view(), Operand(tensor)
        with np.errstate(invalid="ignore"):
            # A kernel that reads the sign bit takes -0 for one.
            is_negative = (values < operand.zero_point).any() or (
                element.family == "float" and operand.has_negative_zero
            )
        yield flag(f"{label} has a negative value", cost=REMOTE), bool(is_negative)
        if given.declared.part == "index":
            yield flag(f"{label} has a repeated value", cost=REMOTE), len(np.unique(values)) < values.size
        yield flag(f"{label} has a zero", cost=REMOTE + 1), bool((values == operand.zero_point).any())
        if element.family == "float":
            yield flag(f"{label} has a NaN"), operand.has_nan
            yield flag(f"{label} has an infinity"), operand.has_inf
            yield flag(f"{label} has a subnormal", cost=REMOTE), operand.has_subnormal
        else:
            yield flag(f"{label} has its type's lowest value", cost=REMOTE), bool(values.min() == element.low)
            yield flag(f"{label} has its type's highest value", cost=REMOTE), bool(values.max() == element.high)
        if not tensor.quant:
            largest = Fact(
                f"the largest magnitude in {label}", REMOTE + 2, "number", is_of_values=True, is_magnitude=True
            )
            yield largest, math.ceil(operand.largest)


def _relations(known: dict[str, int]) -> Found:
    for first, second in _PAIRS:
        if first in known and second in known:
            yield flag(f"{first} ≠ {second}", f"{first} = {second}"), known[first] != known[second]
            yield flag(f"{first} > {second}", cost=REMOTE), known[first] > known[second]
            yield flag(f"{first} < {second}", cost=REMOTE), known[first] < known[second]
            yield Fact(f"the larger of {first} and {second}", DERIVED), max(known[first], known[second])
            yield Fact(f"the smaller of {first} and {second}", DERIVED + 0.5), min(known[first], known[second])
    if "depth_multiplier" in known and known.get("in_channel") and known["out_channel"] % known["in_channel"] == 0:
        yield Fact("out_channel / in_channel", DERIVED), known["out_channel"] // known["in_channel"]
    for side in ("height", "width"):
        if side in known and f"new_{side}" in known:
            old, new = known[side], known[f"new_{side}"]
            yield flag(f"new_{side} > {side}"), new > old
            yield flag(f"new_{side} < {side}"), new < old
            yield flag(f"new_{side} ≠ {side}", f"new_{side} = {side}"), new != old
            yield flag(f"new_{side} = 2 × {side}", cost=REMOTE), new == 2 * old
            yield flag(f"{side} = 2 × new_{side}", cost=REMOTE), old == 2 * new
            yield flag(f"new_{side} is no multiple of {side}", cost=REMOTE), bool(old and new % old)
