"""Faults of TRANSPOSE."""

import math

from opgold.reference.layout.transpose import transpose
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start, permute

from ...fault import fault, unaffected


def _order(perm: Tensor) -> list[int]:
    return [from_start(axis, perm.size) for axis in perm.values]


@fault(
    "TRANSPOSE",
    mistake="Elements are moved by the inverse permutation.",
    fix="Output axis i is input axis perm[i], not the other way round.",
)
def inverse_permutation(x: Tensor, perm: Tensor) -> Tensor:
    inverse = [_order(perm).index(axis) for axis in range(x.rank)]
    return transpose(x, perm).with_values(permute(x, inverse).values)


@fault(
    "TRANSPOSE",
    mistake="A transpose that keeps the shape is taken for a copy.",
    fix="Equal dims that trade places still move their elements.",
)
def same_shape_is_copied(x: Tensor, perm: Tensor) -> Tensor:
    unaffected(transpose(x, perm).shape != x.shape)
    return x


@fault(
    "TRANSPOSE",
    mistake="Any permutation that ends with axis 0 takes the path for a 2-D transpose.",
    fix="That path needs the other axes to stay in order.",
)
def matrix_path_too_wide(x: Tensor, perm: Tensor) -> Tensor:
    unaffected(x.rank < 3 or _order(perm)[-1] != 0)
    matrix = x.like([x.shape[0], math.prod(x.shape[1:])], x.values)
    return transpose(x, perm).with_values(permute(matrix, [1, 0]).values)


@fault(
    "TRANSPOSE",
    mistake="A transpose that moves an axis of one element is taken for a reshape.",
    fix="It is one only if the longer axes all keep their order.",
)
def unit_axis_means_reshape(x: Tensor, perm: Tensor) -> Tensor:
    unaffected(not any(x.shape[axis] == 1 and axis != place for place, axis in enumerate(_order(perm))))
    return transpose(x, perm).with_values(x.values)


@fault(
    "TRANSPOSE",
    mistake="A matrix is transposed in 4 x 4 tiles, and the corner that no whole tile or strip covers is left out.",
    fix="Handle the rows and the columns that are left over together too.",
)
def tile_corner_dropped(x: Tensor, perm: Tensor) -> Tensor:
    unaffected(_order(perm) != [1, 0] or min(x.shape) < 4)
    rows, columns = x.shape
    corner = (
        x.zero if at // columns >= rows // 4 * 4 and at % columns >= columns // 4 * 4 else value
        for at, value in enumerate(x.values)
    )
    return transpose(x.with_values(corner), perm)
