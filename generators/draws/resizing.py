"""Shapes for the later calls of a layer."""

from collections.abc import Sequence

from opgold.spec.expression import Rejected

from ..layer_drawing import LayerDrawing
from . import draw


@draw
def resized(
    d: LayerDrawing, shape: Sequence[int], axes: Sequence[int], step: str, least: Sequence[int] | None = None
) -> list[int]:
    """The shape after a `step` of spec/suites/fragments/repeated.yaml along those axes. `least` is per axis."""
    dims, floor = [*shape], least or [1] * len(shape)
    for axis, following in zip(axes, [*axes[1:], *axes[:1]]):
        if step == "up":
            # Mostly past twice the size, where the slack of an allocator or of a vector's width hides nothing.
            dims[axis] += d.pick([1, shape[axis] + d.between(1, 3)], [1, 2])
        elif step == "down":
            dims[axis] = d.between(floor[axis], shape[axis] - 1)
        elif step == "turned":
            dims[axis] = shape[following]
    if step == "turned" and (dims == [*shape] or any(dim < low for dim, low in zip(dims, floor))):
        raise Rejected("no other shape has as many elements")
    return dims
