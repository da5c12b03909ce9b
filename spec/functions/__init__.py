"""The pure functions that any spec expression may call. Each module here adds its own with `@function`."""

import importlib
import math
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

CONSTANTS = {"inf": math.inf, "nan": math.nan, "pi": math.pi}

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    callee.__name__: callee
    for callee in (
        *(abs, bool, complex, float, int, len, list, round, sorted, tuple),
        *(math.ceil, math.copysign, math.exp, math.floor, math.gcd, math.isfinite, math.isinf, math.isnan),
        *(math.log, math.log2, math.prod, math.sqrt),
    )
}


def function(callee: F) -> F:
    """Makes it callable from specs. A trailing underscore, which spares a Python builtin, is dropped."""
    name = callee.__name__.rstrip("_")
    if name in _FUNCTIONS:
        raise ValueError(f"the spec function {name} is defined twice")
    _FUNCTIONS[name] = callee
    return callee


@cache
def all_functions() -> dict[str, Callable[..., Any]]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _FUNCTIONS
