"""The structs of c/opgold.h, for ctypes."""

from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_float, c_int32, c_int64, c_size_t, c_void_p
from typing import Any

from opgold.spec.tensor import MAX_RANK

ABI_VERSION = 2
"""Each version only adds fields at the end of a call, which an older library never reads."""
TAKES_CALLS = 0x100
OK, REFUSED, ERROR = range(3)
OMITTED = -1
TYPE_CODES = {
    "FLOAT32": 0, "FLOAT16": 1, "INT32": 2, "UINT8": 3, "INT64": 4, "STRING": 5, "BOOL": 6, "INT16": 7,
    "COMPLEX64": 8, "INT8": 9, "FLOAT64": 10, "COMPLEX128": 11, "UINT64": 12, "UINT32": 15, "UINT16": 16,
    "INT4": 17, "BFLOAT16": 18, "INT2": 19, "UINT4": 20,
}  # fmt: skip


class CQuant(Structure):
    _fields_ = (
        ("count", c_int32),
        ("axis", c_int32),
        ("scales", POINTER(c_float)),
        ("zero_points", POINTER(c_int64)),
    )


class CTensor(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("type", c_int32),
        ("constant", c_int32),
        ("rank", c_int32),
        ("shape", c_int32 * MAX_RANK),
        ("quant", CQuant),
        ("data", c_void_p),
        ("bytes", c_size_t),
    )


class CAttr(Structure):
    _fields_ = (("name", c_char_p), ("text", c_char_p), ("count", c_int32), ("numbers", POINTER(c_double)))


Allocate = CFUNCTYPE(c_void_p, c_void_p, c_size_t)


class CCall(Structure):
    _fields_ = (
        ("id", c_char_p),
        ("op", c_char_p),
        ("attr_count", c_int32),
        ("input_count", c_int32),
        ("output_count", c_int32),
        ("attrs", POINTER(CAttr)),
        ("inputs", POINTER(CTensor)),
        ("outputs", POINTER(CTensor)),
        ("model", c_void_p),
        ("model_bytes", c_size_t),
        ("message", c_char_p),
        ("allocate", Allocate),
        ("call_index", c_int32),
        ("call_count", c_int32),
        ("state", c_void_p),
    )


def attr_numbers(value: Any) -> list[float]:
    """An option's `numbers`: none for an enum."""
    return [] if isinstance(value, str) else [*map(float, value if isinstance(value, list) else [value])]
