"""Faults of BITCAST."""

from opgold.reference.shape.bitcast import bitcast, width_of
from opgold.reference.tensor import NaN, Tensor

from ...fault import fault, unaffected


def _rows_reversed(x: Tensor) -> Tensor:
    return x.with_values(value for row in x.rows() for value in row[::-1])


@fault("BITCAST", mistake="The parts of a wider element run from high to low.", fix="The low part comes first.")
def high_part_first(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(width_of(x.type) == width_of(out.type))
    if width_of(x.type) < width_of(out.type):
        return bitcast(_rows_reversed(x), out=out)
    return _rows_reversed(bitcast(x, out=out))


@fault("BITCAST", mistake="Integers are converted to floats by value.", fix="Copy the bytes.")
def converts_by_value(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected("int" not in x.type or not out.is_float or width_of(x.type) != width_of(out.type))
    return out.like(x.shape, map(float, x.values))


@fault("BITCAST", mistake="Narrowing lengthens the last axis.", fix="Add an axis for the parts.")
def last_axis_lengthened(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(width_of(x.type) <= width_of(out.type) or x.rank == 0)
    right = bitcast(x, out=out)
    return out.like((*x.shape[:-1], x.shape[-1] * right.shape[-1]), right.values)


@fault("BITCAST", mistake="Widening leaves a last axis of 1.", fix="Drop the axis.")
def last_axis_left_behind(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(width_of(x.type) >= width_of(out.type))
    return out.like((*x.shape[:-1], 1), bitcast(x, out=out).values)


@fault("BITCAST", mistake="A NaN passes through arithmetic and loses its bits.", fix="Move floats as integers.")
def nan_bits_lost(x: Tensor, *, out: Tensor) -> Tensor:
    return bitcast(x.with_values(float("nan") if isinstance(value, NaN) else value for value in x.values), out=out)


@fault("BITCAST", mistake="Signed parts are sign-extended as they are joined.", fix="Mask each part to its width.")
def parts_sign_extended(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.type.startswith("int") or width_of(x.type) >= width_of(out.type))
    smeared = [-1 if min(row[:at], default=0) < 0 else part for row in x.rows() for at, part in enumerate(row)]
    return bitcast(x.with_values(smeared), out=out)
