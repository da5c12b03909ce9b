"""`delegate:LIB`: an external delegate in LiteRT's interpreter."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ai_edge_litert.interpreter import Interpreter, OpResolverType, load_delegate

from opgold.spec.errors import InputError

from .interpreter import interpret
from .library import open_library
from .registry import Loader, Run


def start(argument: str, options: Mapping[str, str]) -> Run:
    open_library(argument, ("tflite_plugin_create_delegate", "tflite_plugin_destroy_delegate"))
    path = str(Path(argument).absolute())
    try:
        load_delegate(path, options)
    except ValueError as error:
        raise InputError(str(error)) from None

    def load(model: bytes) -> Any:
        # Many delegates can serve one interpreter only.
        try:
            delegate = load_delegate(path, options)
        except ValueError as error:
            # As a ValueError it would count as a refusal.
            raise OSError(error) from None
        return Interpreter(
            model_content=model,
            experimental_delegates=[delegate],
            experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
        )

    return Loader(lambda case: interpret(case, load, delegated=True))
