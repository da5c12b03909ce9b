"""TensorFlow's TFLite interpreter without the rest of TensorFlow, which takes seconds to import and starts threads."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

_PACKAGES = ("tensorflow", "tensorflow.python", "tensorflow.lite", "tensorflow.lite.python")


def _import_interpreter() -> ModuleType:
    """Empty packages stand in for those whose __init__ would load everything. Only workers import this module."""
    found = importlib.util.find_spec("tensorflow")
    assert found and found.origin
    for name in _PACKAGES:
        package = sys.modules[name] = ModuleType(name)
        package.__path__ = [str(Path(found.origin).parent.parent.joinpath(*name.split(".")))]
    return importlib.import_module("tensorflow.lite.python.interpreter")


_interpreter = _import_interpreter()
Interpreter = _interpreter.Interpreter
OpResolverType = _interpreter.OpResolverType
