"""Makes the guards around a kernel's buffers unaddressable, where AddressSanitizer is in the process."""

import ctypes
import os
from contextlib import AbstractContextManager
from functools import cache
from typing import NamedTuple


class _Fence(NamedTuple):
    name: str
    start: int
    end: int
    guard: int


_standing: list[_Fence] = []


def _after_report(report: bytes) -> None:
    """The sanitizer knows the address, and not whose buffer it is beside."""
    runtime = _runtime()
    assert runtime
    first = runtime["__asan_get_report_address"]() or 0
    for name, start, end, guard in _standing:
        if start - guard <= first < start:
            os.write(2, f"opgold: that is before the start of {name}, at byte {first - start}\n".encode())
        elif start <= first < end + guard:
            os.write(2, f"opgold: that is past the end of {name}, at byte {first - start} of {end - start}\n".encode())


_CALLBACK = ctypes.CFUNCTYPE(None, ctypes.c_char_p)(_after_report)


@cache
def _runtime() -> dict[str, "ctypes._NamedFuncPointer"] | None:
    process = ctypes.CDLL(None)
    if not hasattr(process, "__asan_init"):
        return None
    names = ("poison_memory_region", "unpoison_memory_region", "get_report_address", "set_error_report_callback")
    functions = {f"__asan_{name}": process[f"__asan_{name}"] for name in names}
    functions["__asan_get_report_address"].restype = ctypes.c_void_p
    functions["__asan_set_error_report_callback"](_CALLBACK)
    return functions


def has_sanitizer() -> bool:
    return bool(_runtime())


def _mark(how: str, fence: _Fence) -> None:
    if runtime := _runtime():
        for start in (fence.start - fence.guard, fence.end):
            runtime[f"__asan_{how}_memory_region"](ctypes.c_void_p(start), ctypes.c_size_t(fence.guard))


class Fences(AbstractContextManager["Fences", None]):
    """They stand until it is left, so that opgold can then read the guards."""

    def around(self, name: str, address: int, size: int, guard: int) -> None:
        if has_sanitizer():
            _standing.append(_Fence(name, address, address + size, guard))
            _mark("poison", _standing[-1])

    def __exit__(self, *_: object) -> None:
        while _standing:
            name, start, end, guard = _standing.pop()
            # The sanitizer works in steps of 8 bytes, and lifts only whole ones.
            _mark("unpoison", _Fence(name, start, end, guard + 8))
