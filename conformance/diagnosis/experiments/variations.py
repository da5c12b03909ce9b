"""The ways to change one thing about a case. Whether a changed case is valid is the spec's to say."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.operand import Operand
from opgold.spec.schema import Spec
from opgold.spec.tensor import Array, Quant, Tensor

from ...tflite.options import enum_names
from .dims import NUMERIC_PARTS, Change, Given, dims_of, drawn_like, operands, resized, with_inputs
from .ranks import other_shapes

_OTHER_WIDTH = {"INT32": "INT64", "INT64": "INT32"}


class Dial(NamedTuple):
    """A whole number in a case that can be turned."""

    kind: Literal["dim", "option", "zero point", "magnitude"]
    value: int
    turned: Callable[[int], Change]

    @property
    def is_size(self) -> bool:
        return self.kind in ("dim", "option")


def dials(spec: Spec, case: Case) -> list[Dial]:
    found = [Dial("dim", dim.length, partial(resized, spec, case, dim)) for dim in dims_of(spec, case)]
    for name in spec.attrs:
        if type(case.attrs[name]) is int:
            found.append(Dial("option", case.attrs[name], partial(_with_option, spec, case, name)))
    if many := [given for given in operands(spec, case) if given.declared.variadic]:
        found.append(Dial("option", len(many), partial(_with_count, case, many)))
    for given in operands(spec, case):
        tensor = given.tensor
        if given.declared.variadic and given.at > many[0].at + 1:
            continue
        if given.is_parameter:
            entries = enumerate(tensor.view().ravel().tolist())
            found += [Dial("option", value, partial(_with_entry, case, given, entry)) for entry, value in entries]
        elif tensor.quant and given.declared.part in ("data", "weights"):
            found.append(Dial("zero point", tensor.quant.zero_points[0], partial(_with_zero_point, spec, case, tensor)))
        elif not tensor.quant and tensor.element.family in ("int", "float") and given.declared.part != "bias":
            found.append(Dial("magnitude", math.ceil(Operand(tensor).largest), partial(_clipped, case, given)))
    if (output := case.outputs[0]).quant:
        found.append(Dial("zero point", output.quant.zero_points[0], partial(_with_zero_point, spec, case, output)))
    return found


def switches(spec: Spec, case: Case, donors: Sequence[Case]) -> Iterator[Change]:
    """Each change that is not a matter of degree. `donors` are valid cases of other types."""
    yield from other_structures(spec, case)
    yield from (_retyped(spec, case, donor) for donor in donors)
    yield from other_values(spec, case)


def other_structures(spec: Spec, case: Case) -> Iterator[Change]:
    given = operands(spec, case)
    yield from _options(spec, case)
    for each in given:
        tensor = each.tensor
        if each.declared.optional:
            yield [with_inputs(case, {each.at: None})]
        if each.declared.constant in ("either", "mostly") and not tensor.storage:
            yield [with_inputs(case, {each.at: replace(tensor, constant=not tensor.constant)})]
        if each.declared.part in ("index", "parameter") and tensor.type in _OTHER_WIDTH:
            yield [with_inputs(case, {each.at: replace(tensor, type=_OTHER_WIDTH[tensor.type]).holding(tensor.view())})]
        if each.is_parameter:
            yield from ([with_inputs(case, {each.at: tensor.holding(other)})] for other in _rearranged(each, given))
    yield from other_shapes(spec, case)


def other_values(spec: Spec, case: Case) -> Iterator[Change]:
    given = operands(spec, case)
    for each in given:
        tensor = each.tensor
        if not (each.is_parameter or tensor.storage) and tensor.element.family in ("int", "float") and tensor.size:
            yield from ([with_inputs(case, {each.at: tensor.holding(other)})] for other in _tamed(tensor))
        if each.declared.part == "index" and tensor.element.family == "int":
            distinct = np.arange(tensor.size).reshape(tensor.shape)
            yield from ([with_inputs(case, {each.at: tensor.holding(own)})] for own in (distinct, np.flip(distinct)))
    yield from _scales(spec, case, given)


def redrawn(spec: Spec, case: Case, seed: int, like: Case | None = None) -> Change:
    """With other values, drawn from those of `like` or its own; failing that, with its own in another order."""
    given = [g for g in operands(spec, case) if g.declared.part in (*NUMERIC_PARTS, "index") and not g.tensor.storage]
    numeric = [g for g in given if g.declared.part in NUMERIC_PARTS]
    sources = {(g.at, g.tensor.type): g for g in (*given, *operands(spec, like or case)) if g.tensor.size}
    drawn = {g.at: drawn_like(sources.get((g.at, g.tensor.type), g), g.tensor.shape, seed) for g in given}
    # Other indices may be out of range or out of order.
    for chosen in (given, numeric)[len(given) == len(numeric) :]:
        yield with_inputs(case, {g.at: g.tensor.holding(drawn[g.at]) for g in chosen})
    mixed = {g.at: np.random.default_rng(seed).permutation(g.tensor.view().ravel()) for g in numeric}
    yield with_inputs(case, {g.at: g.tensor.holding(mixed[g.at].reshape(g.tensor.shape)) for g in numeric})


def transplanted(spec: Spec, case: Case, source: Case) -> Change:
    """With the source's very values, cut short or repeated. Those that a fault needs may be too rare to be drawn."""
    theirs = {(g.at, g.tensor.type): g.tensor for g in operands(spec, source) if g.tensor.size and not g.tensor.storage}
    changed: dict[int, Tensor | None] = {
        given.at: given.tensor.holding(np.resize(tensor.view(), given.tensor.shape))
        for given in operands(spec, case)
        if given.declared.part in NUMERIC_PARTS and (tensor := theirs.get((given.at, given.tensor.type)))
    }
    yield with_inputs(case, changed)


def _with_option(spec: Spec, case: Case, name: str, value: object) -> Change:
    yield (changed := replace(case, attrs=case.attrs | {name: value}))
    for given in operands(spec, case):
        if name == f"adj_{given.name}":
            yield with_inputs(changed, {given.at: given.tensor.holding(given.tensor.view().swapaxes(-1, -2))})
    # Such as a depth multiplier, which the number of filters must follow.
    old = case.attrs[name]
    if spec.attrs[name].default is None and isinstance(value, int) and value > 0 and old > 0:
        for dim in reversed(dims_of(spec, case)):
            if dim.length % old == 0:
                yield next(resized(spec, changed, dim, dim.length // old * value))


def _with_count(case: Case, many: Sequence[Given], count: int) -> Change:
    """Of an operand that may be given any number of times."""
    first, name = many[0].at, many[0].tensor.name
    added = (many[at % len(many)] for at in range(len(many), count))
    tensors = [given.tensor for given in many[:count]]
    for at, given in enumerate(added, len(many)):
        tensors.append(replace(given.tensor.holding(drawn_like(given, given.tensor.shape, at)), name=f"{name}_{at}"))
    changed = replace(case, inputs=(*case.inputs[:first], *tensors, *case.inputs[first + len(many) :]))
    yield changed
    counts = (name for name, value in case.attrs.items() if type(value) is int and value == len(many))
    yield from (replace(changed, attrs=case.attrs | {name: count}) for name in counts)


def _with_entry(case: Case, given: Given, entry: int, value: int) -> Change:
    values = given.tensor.view().copy()
    values.flat[entry] = value
    yield with_inputs(case, {given.at: given.tensor.holding(values)})


def _clipped(case: Case, given: Given, most: int) -> Change:
    tensor = given.tensor
    yield with_inputs(case, {given.at: tensor.holding(np.clip(tensor.view(), max(-most, tensor.element.low), most))})


def _regridded(spec: Spec, case: Case, target: Tensor, change: Callable[[Tensor], Tensor]) -> Change:
    """That tensor alone, then with all that share its quantization."""
    shared = spec.moves or any(output.quantized_as for output in spec.outputs.values())
    for together in (True,) if shared else (False, True):
        chosen = [
            t for t in (*case.inputs, *case.outputs) if t is target or (together and t and t.quant == target.quant)
        ]
        changed = {id(tensor): change(tensor) for tensor in chosen if tensor}
        inputs = tuple(changed.get(id(tensor), tensor) for tensor in case.inputs)
        yield replace(case, inputs=inputs, outputs=tuple(changed.get(id(tensor), tensor) for tensor in case.outputs))


def _with_zero_point(spec: Spec, case: Case, target: Tensor, value: int) -> Change:
    def moved(tensor: Tensor) -> Tensor:
        quant, element = tensor.quant, tensor.element
        assert quant
        if tensor.data is not None:
            # The codes move with it, so that the output stays in its range.
            codes = tensor.view().astype(np.int64) + (value - quant.zero_points[0]) // 2
            tensor = tensor.holding(np.clip(codes, element.low, element.high))
        return replace(tensor, quant=replace(quant, zero_points=(value,) * len(quant.scales)))

    # TFLite's kernels for 16 bits take no zero point.
    fits = target.element.low <= value <= target.element.high and (target.element.bits == 8 or not value)
    return _regridded(spec, case, target, moved) if fits else ()


def _options(spec: Spec, case: Case) -> Iterator[Change]:
    for name, attr in spec.attrs.items():
        value, others = case.attrs[name], list[object]()
        if isinstance(value, bool):
            others = [not value]
        elif attr.enum and attr.enum != "TensorType":
            others = [*enum_names(attr.enum).values()]
        elif isinstance(value, float):
            others = [0.5, 2.0, value / 2, -value, attr.default]
        elif isinstance(value, list):
            others = [attr.default]
        yield from (_with_option(spec, case, name, other) for other in others if other not in (None, value))


def _retyped(spec: Spec, case: Case, donor: Case) -> Change:
    """The case's shapes and options, with the donor's types, quantization and kind of values."""
    theirs = {given.name: given for given in operands(spec, donor)}
    changed: dict[int, Tensor | None] = {}
    for given in operands(spec, case):
        if given.declared.part not in NUMERIC_PARTS:
            continue
        shape, source = given.tensor.shape, theirs[given.name]
        quant = source.tensor.quant
        if quant and len(quant.scales) > 1:
            picks = [index % len(quant.scales) for index in range(shape[quant.axis])]
            quant = Quant(tuple(quant.scales[i] for i in picks), tuple(quant.zero_points[i] for i in picks), quant.axis)
        filled = source.tensor.holding(drawn_like(source, shape, 0))
        changed[given.at] = replace(filled, name=given.tensor.name, quant=quant, constant=given.tensor.constant)
    kinds = [donor.outputs[min(at, len(donor.outputs) - 1)] for at in range(len(case.outputs))]
    outputs = tuple(replace(own, type=kind.type, quant=kind.quant) for own, kind in zip(case.outputs, kinds))
    typed = {name: donor.attrs[name] for name, attr in spec.attrs.items() if attr.enum == "TensorType"}
    yield replace(with_inputs(case, changed), attrs=case.attrs | typed, outputs=outputs)


def _rearranged(parameter: Given, given: Sequence[Given]) -> Iterator[Array]:
    values = parameter.tensor.view()
    if parameter.declared.role == "axis":
        rank = max(len(each.tensor.shape) for each in given)
        yield from (np.where(values < 0, values + rank, values), np.where(values < 0, values, values - rank))
        if values.ndim == 1:
            yield from (np.delete(values, entry) for entry in range(len(values)))
            yield from (np.append(values, axis) for axis in range(rank) if axis not in values % rank)
    elif values.ndim:
        yield from (values[..., ::-1], np.roll(values, 1, 0), np.sort(values, 0), np.zeros_like(values))
        if values.shape[1:] == (2,):
            yield from (values * [1, 0], values * [0, 1], values[:, [0, 0]])


def _tamed(tensor: Tensor) -> Iterator[Array]:
    """Its values without one kind of them."""
    values, operand, element = tensor.view(), Operand(tensor), tensor.element
    if element.family == "float":
        with np.errstate(invalid="ignore"):
            kinds = [np.isnan(values), np.isinf(values), (values != 0) & (abs(values) < element.tiny), values == 0]
            tamed = [np.abs(values), *(np.where(kind, 1, values) for kind in kinds)]
    else:
        tamed = [np.maximum(values, floor) for floor in (operand.zero_point, element.low + 1)]
        tamed.append(np.minimum(values, element.high - 1))
        tamed.append(np.where(values == operand.zero_point, operand.zero_point ^ 1, values))
    yield from (other for other in tamed if other.astype(values.dtype).tobytes() != tensor.data)


def _scales(spec: Spec, case: Case, given: Sequence[Given]) -> Iterator[Change]:
    def with_scale(scale: float, tensor: Tensor) -> Tensor:
        assert tensor.quant
        return replace(tensor, quant=Quant((float(np.float32(scale)),), tensor.quant.zero_points[:1]))

    if per_channel := [g for g in given if g.tensor.quant and len(g.tensor.quant.scales) > 1]:
        yield [with_inputs(case, {g.at: with_scale(Operand(g.tensor).scales[0], g.tensor) for g in per_channel})]
    data = [each.tensor for each in given if each.declared.part == "data" and each.tensor.quant]
    # A bias's scale is bound to the first operand's.
    for tensor in (*data[any(each.declared.part == "bias" for each in given) :], case.outputs[0]):
        if tensor.quant:
            own = tensor.quant.scales[0]
            for scale in sorted(
                {own / 16, own / 4, own * 2, own * 4, own * 64, *(Operand(other).scales[0] for other in data)} - {own}
            ):
                yield _regridded(spec, case, tensor, partial(with_scale, scale))
