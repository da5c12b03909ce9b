"""Faults of FILL and ZEROS_LIKE."""

from opgold.reference.shape.bitcast import from_bytes, to_bytes, width_of
from opgold.reference.shape.fill import fill
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("FILL", mistake="The output is set byte by byte, as memset does.", fix="Store whole elements.")
def filled_with_the_low_byte(dims: Tensor, value: Tensor) -> Tensor:
    unaffected(value.type in ("string", "bool"))
    repeated = to_bytes(value.item, value.type)[:1] * width_of(value.type)
    return fill(dims, value.with_values([from_bytes(repeated, value.type)]))


@fault("FILL", mistake="A value equal to 0 takes a path that clears the output.", fix="Compare bits: -0 is not 0.")
def negative_zero_cleared(dims: Tensor, value: Tensor) -> Tensor:
    unaffected(not value.is_float or value.item != 0)
    return fill(dims, value.with_values([0.0]))


@fault("FILL", mistake="int64 dims are read as int32.", fix="Read dims in their own type.")
def dims_read_as_int32(dims: Tensor, value: Tensor) -> Tensor:
    unaffected(dims.type != "int64")
    return fill(dims.with_values([half for dim in dims.values for half in (dim, 0)][: dims.size]), value)


@fault("FILL", mistake="Empty dims give an empty vector.", fix="Give a scalar.")
def no_dims_give_no_elements(dims: Tensor, value: Tensor) -> Tensor:
    unaffected(dims.size > 0)
    return value.like([0], [])


@fault("ZEROS_LIKE", mistake="The input is multiplied by 0.", fix="Write zeros without reading the input.")
def multiplied_by_zero(x: Tensor) -> Tensor:
    return x.with_values(value * 0 for value in x.values)


@fault("ZEROS_LIKE", mistake="The input is subtracted from itself.", fix="Write zeros without reading the input.")
def subtracted_from_itself(x: Tensor) -> Tensor:
    return x.with_values(value - value for value in x.values)


@fault("ZEROS_LIKE", mistake="In place, a count of elements is cleared as bytes.", fix="Multiply by the element size.")
def count_cleared_as_bytes(x: Tensor) -> Tensor:
    cleared = x.size // width_of(x.type)
    return x.with_values([0] * cleared + x.values[cleared:])


@fault("ZEROS_LIKE", mistake="In place, four bytes are cleared per element.", fix="Use the element's own size.")
def four_bytes_cleared_per_element(x: Tensor) -> Tensor:
    unaffected(x.type != "int64")
    return x.with_values([0] * (x.size // 2) + x.values[x.size // 2 :])


@fault("ZEROS_LIKE", mistake="In place, 16 elements are cleared at a time.", fix="Clear the remainder too.")
def tail_not_cleared(x: Tensor) -> Tensor:
    unaffected(x.size < 16)
    cleared = x.size - x.size % 16
    return x.with_values([0] * cleared + x.values[cleared:])
