"""The feeds of a drawn program's later calls, by the pattern's factor `calls`."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from opgold.spec.fill import Fill
from opgold.spec.tensor import Tensor

from .graph_operands import Operands

Shape: TypeAlias = tuple[int, ...]
Changes: TypeAlias = list[Shape | None]
"""For each input, its shape in one call with other data. None for the first call's data."""


def _again(shapes: Sequence[Shape], random: Random) -> list[Changes]:
    return [[*shapes]]


def _partly(shapes: Sequence[Shape], random: Random) -> list[Changes]:
    """The first input stays while the others change. The last call then takes those back."""
    return [[None, *shapes[1:]]]


def _with_length(shape: Shape, axis: int, length: int) -> Shape:
    return (*shape[:axis], length, *shape[axis + 1 :])


def _resized(shapes: Sequence[Shape], random: Random) -> list[Changes]:
    """Longer, then shorter, along an axis other than the channels. Inputs of that length follow."""
    model = shapes[0]
    axis = random.randrange(max(len(model) - 1, 1))
    follows = [len(shape) == len(model) and shape[axis] == model[axis] for shape in shapes]
    return [
        [_with_length(shape, axis, length) if own else shape for shape, own in zip(shapes, follows)]
        for length in (model[axis] + random.randint(1, 3), max(model[axis] - 1, 1))
    ]


def _turned(shapes: Sequence[Shape], random: Random) -> list[Changes]:
    """Height and width change places, which keeps every count of elements."""
    return [[(shape[0], shape[2], shape[1], shape[3]) if len(shape) == 4 else shape for shape in shapes]]


def _broadcast(shapes: Sequence[Shape], random: Random) -> list[Changes]:
    """An input of the first one's shape falls to a height of 1, and any other takes that shape."""
    model, *others = shapes
    return [[model, *(_with_length(model, 1, 1) if shape == model else model for shape in others)]]


_STORIES: dict[str, Callable[[Sequence[Shape], Random], list[Changes]]] = {
    "again": _again,
    "partly": _partly,
    "resized": _resized,
    "turned": _turned,
    "broadcast": _broadcast,
}


def later_feeds(operands: Operands, first: Sequence[Tensor], story: str) -> list[list[tuple[Tensor, Fill]]]:
    """Every story but `once` ends with the first call again."""
    if story == "once":
        return []
    random, same = operands.random, [(tensor, operands.fills[tensor.name][1]) for tensor in first]

    def feed(tensor: Tensor, fill: Fill, shape: Shape | None) -> tuple[Tensor, Fill]:
        if shape is None:
            return tensor, fill
        return replace(tensor, shape=shape), replace(fill, seed=random.getrandbits(21))

    calls = _STORIES[story]([tensor.shape for tensor in first], random)
    return [*([feed(*pair, shape) for pair, shape in zip(same, call)] for call in calls), same]
