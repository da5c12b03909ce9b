"""A case's dims by name, and the same case with one of them longer or shorter."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Input, Spec
from opgold.spec.scope import Scope, by_name
from opgold.spec.tensor import Array, Quant, Tensor

Place: TypeAlias = tuple[int, int]
"""An input's position, and one of its axes."""
Change: TypeAlias = Iterable[Case]
"""Ways to make one change. The first that is valid is taken."""

NUMERIC_PARTS = ("data", "weights", "bias", "coefficients")
MAX_RANK = 6
MAX_PARAMETER_SIZE = 16
MAX_OUTPUTS = 130


class Given(NamedTuple):
    at: int
    name: str
    declared: Input
    tensor: Tensor

    @property
    def is_parameter(self) -> bool:
        """A few whole numbers that shape the op's work."""
        small = self.tensor.size <= MAX_PARAMETER_SIZE
        return self.declared.part == "parameter" and self.tensor.element.family == "int" and small


class Dim(NamedTuple):
    """Axes that are one and the same dim."""

    places: tuple[Place, ...]
    length: int


def operands(spec: Spec, case: Case) -> list[Given]:
    """Those that are present."""
    names = [name for name, group in by_name(spec.inputs, case.inputs).items() for _ in group]
    return [Given(at, name, spec.inputs[name], t) for at, (name, t) in enumerate(zip(names, case.inputs)) if t]


def broadcasting(spec: Spec, given: Sequence[Given]) -> list[Given]:
    """The operands that are broadcast against each other, if any are."""
    sides = [each for each in given if each.declared.part in ("data", "weights")]
    return sides if len(sides) > 1 and any(rule.role == "broadcast" for rule in spec.rules.values()) else []


def axis_names(layout: Sequence[str] | None, rank: int) -> list[str]:
    """Empty for an axis that the layout does not name."""
    names = [*(layout or ["..."])]
    if "..." in names:
        gap = names.index("...")
        names[gap : gap + 1] = [""] * (rank - len(names) + 1)
    return names if len(names) == rank else [""] * rank


def names_of(given: Given, case: Case) -> list[str]:
    names = axis_names(given.declared.layout, len(given.tensor.shape))
    # A layout is that of an operand which is not transposed.
    return [*names[:-2], *names[:-3:-1]] if case.attrs.get(f"adj_{given.name}") else names


def dims_of(spec: Spec, case: Case) -> list[Dim]:
    """Axes of one length are one dim if they have one name, or else one place from the end, as in broadcasting."""
    found: dict[tuple[str | int, int], list[Place]] = {}
    last_named: dict[int, str] = {}
    shaped = [given for given in operands(spec, case) if given.declared.part != "parameter"]
    for given in sorted(shaped, key=lambda given: not given.declared.layout):
        shape = given.tensor.shape
        for axis, name in enumerate(names_of(given, case)):
            name, is_last = name.replace("channel_in_group", "in_channel"), axis == len(shape) - 1
            if is_last and given.declared.part == "weights" and name:
                last_named.setdefault(shape[axis], name)
            name = name or (last_named.get(shape[axis], "") if is_last else "")
            found.setdefault((name or axis - len(shape), shape[axis]), []).append((given.at, axis))
    return [Dim(tuple(places), length) for (_, length), places in found.items() if length]


def with_inputs(case: Case, changed: dict[int, Tensor | None]) -> Case:
    return replace(case, inputs=tuple(changed.get(at, tensor) for at, tensor in enumerate(case.inputs)))


def resized(spec: Spec, case: Case, dim: Dim, length: int) -> Iterator[Case]:
    """The plain change, then ways to make the other operands follow it. The spec says which is valid."""
    plain = _stretched(spec, case, dim, length)
    yield plain
    for other in dims_of(spec, case):
        if other != dim and other.length % dim.length == 0 and not {*dict(other.places)} & {*dict(dim.places)}:
            yield _stretched(spec, plain, other, other.length // dim.length * length)
    for name, value in case.attrs.items():
        if type(value) is int and value == dim.length and spec.attrs[name].default is None:
            yield replace(plain, attrs=case.attrs | {name: length})
    axis = dim.places[0][1]
    for given in operands(spec, plain):
        values = given.tensor.view()
        if given.is_parameter and values.size:
            fitted = [np.where(values == dim.length, length, values), np.minimum(values, length)]
            for entry in sorted(range(values.size), key=lambda entry: entry != axis):
                old = int(values.flat[entry])
                for new in (old + length - dim.length, old * length // dim.length):
                    fitted.append(values.copy())
                    fitted[-1].flat[entry] = new
            yield from (with_inputs(plain, {given.at: given.tensor.holding(each)}) for each in fitted)
        elif given.declared.part == "index" and given.tensor.element.family == "int":
            yield with_inputs(plain, {given.at: given.tensor.holding(values % length)})


def with_fitting_output_shape(spec: Spec, case: Case) -> Iterator[Case]:
    """A transposed convolution is told its output's shape, which must follow every other change."""
    if "output_shape" not in spec.inputs or "spans" not in spec.let:
        return
    scope = Scope(spec, case)
    windows = zip(scope["input"].shape[1:-1], scope["strides"], scope["spans"])
    same = case.attrs["padding"] == "SAME"
    sizes = [count * stride if same else (count - 1) * stride + span for count, stride, span in windows]
    told = next(given for given in operands(spec, case) if given.name == "output_shape")
    yield with_inputs(case, {told.at: told.tensor.holding([scope["input"].shape[0], *sizes, scope["units"]])})


def with_fitting_outputs(spec: Spec, case: Case) -> Case:
    """As many as the spec now gives, for an op with any number of them."""
    if len(spec.outputs) > 1 or not (count := next(iter(spec.outputs.values())).count):
        return case
    first, wanted = case.outputs[0], Scope(spec, case).value(count)
    added = (replace(first, name=f"{first.name}_{at}") for at in range(len(case.outputs), min(wanted, MAX_OUTPUTS)))
    return replace(case, outputs=(*case.outputs[:wanted], *added))


def drawn_like(given: Given, shape: Sequence[int], seed: int) -> Array:
    """Random, since values that repeat would hide a kernel that reads from the wrong row."""
    tensor, rng = given.tensor, np.random.default_rng([seed, given.at])
    pool, element = tensor.view().ravel(), tensor.element
    if given.declared.part in NUMERIC_PARTS and element.family in ("int", "float") and len({*pool[:64].tolist()}) < 4:
        low, high = (max(element.low + 1, -100), min(element.high, 100)) if element.family == "int" else (-2, 2)
        pool = np.concatenate([pool[:4], rng.uniform(low, high, 28).astype(pool.dtype)])
    return np.asarray(pool[rng.integers(len(pool), size=shape)], pool.dtype)


def _stretched(spec: Spec, case: Case, dim: Dim, length: int) -> Case:
    for at, axis in dim.places:
        given = next(given for given in operands(spec, case) if given.at == at)
        tensor, quant = given.tensor, given.tensor.quant
        if tensor.storage:
            raise ValueError("a storage is made for one shape")
        added = [*tensor.shape[:axis], max(0, length - dim.length), *tensor.shape[axis + 1 :]]
        kept = np.take(tensor.view(), range(min(length, dim.length)), axis)
        values = np.concatenate([kept, drawn_like(given, added, length)], axis)
        if quant and len(quant.scales) > 1 and quant.axis == axis:
            # The same for each operand, so that a bias keeps the scales of its weights.
            picks = [*range(dim.length), *np.random.default_rng(0).integers(dim.length, size=added[axis])][:length]
            quant = Quant(tuple(quant.scales[i] for i in picks), tuple(quant.zero_points[i] for i in picks), axis)
        case = with_inputs(case, {at: replace(tensor.holding(values), quant=quant)})
    return case
