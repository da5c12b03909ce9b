"""opgold's Python interface: `Case`, `Refused` and `evaluate`. Every other name in opgold is private."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opgold.spec.case import Case
    from opgold.spec.errors import Refused

    from .semantics.evaluation import evaluate

__all__ = ["Case", "Refused", "evaluate"]

_HOMES = {"Case": "opgold.spec.case", "Refused": "opgold.spec.errors", "evaluate": f"{__name__}.semantics.evaluation"}


def __getattr__(name: str) -> Any:
    # Every pytest run imports this package for its plugin, and must not pay for numpy or the specs.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_HOMES[name]), name)
