"""A user's Python function or loadable object, as `path/to/file.py:run` or `package.module:run`."""

import importlib
import importlib.util
import sys
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from opgold.spec.errors import InputError, suggestion

from .registry import Run


def start(argument: str, options: Mapping[str, str]) -> Run:
    place, _, name = argument.rpartition(":")
    module = _from_file(Path(place)) if place.endswith(".py") else _from_name(place)
    try:
        run: Any = reduce(getattr, name.split("."), module)
    except AttributeError:
        raise InputError(f"{place} has no function {name!r}{suggestion(name, vars(module))}") from None
    if isinstance(run, type) and hasattr(run, "load"):
        raise InputError(f"{argument} is a class: name an instance of it")
    if not callable(getattr(run, "load", run)):
        raise InputError(f"{argument} is not a function, nor an object with a `load` method")
    return cast(Run, run)


def _from_name(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name and f"{name}.".startswith(f"{error.name}."):
            raise InputError(f"there is no module {name}") from None
        raise


def _from_file(path: Path) -> ModuleType:
    # Under its own name it can be pickled and imported by its neighbours, unless that name is taken.
    name = path.stem if path.stem not in sys.modules else f"opgold_backend_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path.resolve())
    if not (path.is_file() and spec):
        raise InputError(f"there is no file {path}")
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Not through the loader: its bytecode cache misses an edit that keeps the file's size within the same second.
    exec(compile(path.read_bytes(), path.resolve(), "exec", dont_inherit=True), vars(module))
    return module
