"""Faults of TILE."""

from opgold.reference.layout.tile import tile
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take

from ...fault import fault, unaffected


@fault("TILE", mistake="Each element is repeated in place: a a b b.", fix="Repeat the whole axis: a b a b.")
def repeats_elements(x: Tensor, multiples: Tensor) -> Tensor:
    return take(x, [sorted(list(range(dim)) * times) for dim, times in zip(x.shape, multiples.values, strict=True)])


@fault("TILE", mistake="The whole buffer is repeated, as if only the first axis were tiled.", fix="Tile each axis.")
def repeats_buffer(x: Tensor, multiples: Tensor) -> Tensor:
    right = tile(x, multiples)
    return right.with_values(x.values[at % x.size] for at in range(right.size))


@fault("TILE", mistake="A multiple of 0 leaves one copy.", fix="It makes the axis empty.")
def zero_multiple_keeps_one(x: Tensor, multiples: Tensor) -> Tensor:
    return tile(x, multiples.with_values(times or 1 for times in multiples.values))


@fault(
    "TILE",
    mistake="Rows are tiled by doubling, and the copies past the last power of two are never written.",
    fix="Finish with a shorter copy.",
)
def doubling_stops_short(x: Tensor, multiples: Tensor) -> Tensor:
    right = tile(x, multiples)
    unaffected(x.rank == 0 or right.size == 0)
    written = x.shape[-1] << multiples.values[-1].bit_length() - 1
    return right.with_values(value if at < written else x.zero for row in right.rows() for at, value in enumerate(row))
