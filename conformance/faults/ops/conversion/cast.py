"""Faults of CAST."""

import math
import struct
from collections.abc import Callable

from opgold.reference.conversion.cast import cast, nearest_float32
from opgold.reference.numbers import saturate, wrap
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _cast_changed(change: Callable[[float], float], x: Tensor, out: Tensor, dialect: str) -> Tensor:
    return cast(x.with_values(map(change, x.values)), out=out, dialect=dialect)


@fault("CAST", mistake="A float is rounded to the nearest integer.", fix="Drop its fraction.")
def rounds_to_nearest(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected(not x.is_float or "int" not in out.type)
    return _cast_changed(round, x, out, dialect)


@fault("CAST", mistake="A negative float is rounded down.", fix="Round towards zero.")
def rounds_down(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected(not x.is_float or "int" not in out.type)
    return _cast_changed(math.floor, x, out, dialect)


@fault("CAST", mistake="A float reaches a wide integer by way of int32.", fix="Convert to the output type directly.")
def float_through_int32(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected(not x.is_float or out.type not in ("uint32", "int64"))
    return _cast_changed(lambda number: saturate(int(number), "int32"), x, out, dialect)


@fault("CAST", mistake="An integer that does not fit saturates.", fix="Keep its low bits.")
def integers_saturate(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected("int" not in x.type or "int" not in out.type)
    return out.like(x.shape, [saturate(number, out.type) for number in x.values])


@fault("CAST", mistake="An unsigned integer is read as signed.", fix="Extend it with zeros.")
def unsigned_read_as_signed(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected("uint" not in x.type)
    return _cast_changed(lambda number: wrap(int(number), x.type.removeprefix("u")), x, out, dialect)


@fault("CAST", mistake="A narrow signed integer is read as unsigned.", fix="Extend its sign.")
def sign_not_extended(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected(x.type not in ("int4", "int8", "int16"))
    return _cast_changed(lambda number: wrap(int(number), f"u{x.type}"), x, out, dialect)


@fault("CAST", mistake="A boolean is made by a cast to a byte, so 0.5 and 256 are false.", fix="Compare with zero.")
def bool_from_low_byte(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.type != "bool")
    return out.like(x.shape, [abs(value.real) % 256 >= 1 for value in x.values])


@fault("CAST", mistake="Only positive elements are true.", fix="Anything but zero is true.")
def negatives_are_false(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.type != "bool")
    return out.like(x.shape, [value.real > 0 for value in x.values])


def _bfloat16(number: float, carry: int) -> float:
    bits = struct.unpack("<I", struct.pack("<f", nearest_float32(number)))[0] + carry
    return float(struct.unpack("<f", struct.pack("<I", bits & 0xFFFF0000))[0])


@fault("CAST", mistake="A bfloat16 is the top half of the float32.", fix="Round to the nearest, ties to even.")
def bfloat16_truncated(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.type != "bfloat16")
    return out.like(x.shape, [_bfloat16(value.real, 0) for value in x.values])


@fault("CAST", mistake="A tie between two bfloat16 values goes away from zero.", fix="Send it to the even one.")
def bfloat16_ties_away(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.type != "bfloat16")
    return out.like(x.shape, [_bfloat16(value.real, 0x8000) for value in x.values])


@fault("CAST", mistake="An int64 is rounded to float64 and then to float32.", fix="Convert it in one step.")
def int64_rounded_twice(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected(x.type != "int64" or out.type not in ("float32", "complex64"))
    return _cast_changed(float, x, out, dialect)


@fault("CAST", mistake="A quantized input is dequantized.", fix="Convert the stored integers; that is all CAST does.")
def dequantizes(x: Tensor, *, out: Tensor, dialect: str) -> Tensor:
    unaffected(not x.quant or not out.is_float)
    return _cast_changed(lambda code: x.scale * (code - x.zero_point), x, out, dialect)
