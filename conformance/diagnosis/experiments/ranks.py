"""The same work on tensors with other axes: one more, one fewer, or broadcast otherwise."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.schema import Spec
from opgold.spec.tensor import Array, Tensor

from .dims import MAX_RANK, Change, Dim, Given, broadcasting, dims_of, drawn_like, operands, resized, with_inputs

Edit = Callable[[Given, int], Array]
"""An operand's new values, given one of its axes."""

_OFFSETS = ("begin", "paddings", "crops")
"""Parameters whose entry for an axis that is left alone is 0. For the others it is 1."""


def other_shapes(spec: Spec, case: Case) -> Iterator[Change]:
    def reshaped(shapes: dict[int, Sequence[int]]) -> Change:
        chosen = [given for given in data if given.at in shapes]
        yield with_inputs(case, {g.at: g.tensor.holding(drawn_like(g, shapes[g.at], 0)) for g in chosen})

    data = _data(spec, case)
    if not (data and all(map(_is_plain, data))):
        return
    shapes = {each.at: each.tensor.shape for each in data}
    if max(map(len, shapes.values())) < MAX_RANK:
        yield reshaped({at: (2, *shape) for at, shape in shapes.items()})
        yield _with_axis(spec, case, data, 0, 1, _doubled)
    yield _with_axis(spec, case, data, 0, -1, _dropped)
    yield from (reshaped({at: shape[cut:] for at, shape in shapes.items()}) for cut in (1, 2))
    if "groups" in spec.let:
        yield from (_in_groups(spec, case, groups) for groups in (2, 4))
    if broadcasting(spec, data):
        whole = case.outputs[0].shape
        yield reshaped(dict.fromkeys(shapes, whole))
        for at, shape in shapes.items():
            # Shapes can differ with no element repeated.
            if len(whole) < MAX_RANK:
                yield reshaped(dict.fromkeys(shapes, whole) | {at: (1, *whole)})
            ones = [(*shape[:axis], 1, *shape[axis + 1 :]) for axis in range(len(shape))]
            padded = (1,) * (len(whole) - len(shape)) + shape
            yield from (reshaped({at: other}) for other in (whole, (), shape[1:], padded, *ones) if other != shape)


def other_ranks(spec: Spec, case: Case) -> Iterator[Change]:
    """With an axis of length 1 put in, an axis taken out, or two made one. Each moves the other axes."""
    indices = [given for given in operands(spec, case) if given.declared.part == "index"]
    for chosen in (_data(spec, case), indices):
        if chosen and all(map(_is_plain, chosen)):
            rank, with_axis = max(len(each.tensor.shape) for each in chosen), partial(_with_axis, spec, case, chosen)
            yield from (with_axis(place, 1, _unit) for place in range(rank + 1 if rank < MAX_RANK else 0))
            yield from (with_axis(place, -1, _dropped) for place in range(rank))
            yield from (with_axis(place, -1, _merged) for place in range(rank - 1))


def _in_groups(spec: Spec, case: Case, groups: int) -> Change:
    """So many times the channels, on both sides of a convolution whose filters stay as deep."""
    image, weights = operands(spec, case)[:2]
    depth = Dim(((image.at, 3),), image.tensor.shape[3])
    filters = [dim for dim in dims_of(spec, case) if (weights.at, 0) in dim.places]
    for dim in (depth, *filters):
        case = next(resized(spec, case, dim, dim.length * groups))
    yield case


def _data(spec: Spec, case: Case) -> list[Given]:
    given = operands(spec, case)
    return broadcasting(spec, given) or [each for each in given if each.declared.part == "data"]


def _is_plain(given: Given) -> bool:
    return given.tensor.encoding in ("plain", "per_tensor")


def _unit(given: Given, axis: int) -> Array:
    return np.expand_dims(given.tensor.view(), axis)


def _doubled(given: Given, axis: int) -> Array:
    shape = given.tensor.shape
    return drawn_like(given, (*shape[: axis + 1], *shape[axis:]), 0)


def _dropped(given: Given, axis: int) -> Array:
    return np.asarray(np.take(given.tensor.view(), 0, axis), given.tensor.view().dtype)


def _merged(given: Given, axis: int) -> Array:
    shape = given.tensor.shape
    return given.tensor.view().reshape(*shape[:axis], -1, *shape[axis + 2 :])


def _with_axis(spec: Spec, case: Case, chosen: Sequence[Given], place: int, step: int, edit: Edit) -> Change:
    """The rank changes by `step` at that axis, and so does each parameter that names axes or has an entry for each."""

    def moved(written: Array) -> Array:
        axes = np.where(written < 0, written + rank, written)
        axes = np.maximum(0, axes + step * (axes >= place + (step < 0)))
        return np.asarray(np.where(written < 0, np.minimum(-1, axes - rank - step), axes))

    def followed(given: Given) -> Array:
        values = given.tensor.view()
        if given.name == "perm":
            return np.insert(moved(values), place, place) if step > 0 else moved(values[values % rank != place])
        if given.declared.role == "axis":
            return moved(values[values % rank != place] if step < 0 and values.size > 1 else values)
        if values.shape[:1] != (rank,):
            return values
        entry = values[place] if edit is _doubled else given.name not in _OFFSETS
        return np.insert(values, place, entry, 0) if step > 0 else np.delete(values, place, 0)

    rank, attrs = max(len(given.tensor.shape) for given in chosen), dict(case.attrs)
    # Axes are matched from the last, as in broadcasting.
    axes = [(given, place - rank + len(given.tensor.shape)) for given in chosen]
    changed: dict[int, Tensor | None] = {g.at: g.tensor.holding(edit(g, axis)) for g, axis in axes if axis >= 0}
    if chosen[0].declared.part != "index":
        changed |= {g.at: g.tensor.holding(followed(g)) for g in operands(spec, case) if g.is_parameter}
        attrs |= {name: moved(np.array(attrs[name])).tolist() for name, own in spec.attrs.items() if own.role == "axis"}
    yield replace(with_inputs(case, changed), attrs=attrs)
