"""From a backend's name to the code that starts it. Nothing here imports a runtime."""

import importlib
import importlib.util
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from opgold.spec.backend import Loaded
from opgold.spec.backend import Run as Run
from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused, Spared, suggestion

ENTRY_POINTS = "opgold.backends"

_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "TF_CPP_MIN_LOG_LEVEL": "2"}
# glibc then fills what malloc returns, so that memory which a runtime never writes is the same in every run.
_POISONED_HEAP = _ONE_THREAD | {"MALLOC_PERTURB_": "165"}


@dataclass(frozen=True)
class Backend:
    adapter: str
    """A module of this package with `start(argument, options) -> Run`."""
    argument: str = ""
    shared: str | None = None
    """A module that is safe to import before forking, which makes a restart cheap."""
    package: str | None = None
    """The top-level module that it needs, and `extra` the extra of opgold that brings it."""
    extra: str | None = None
    owns_device: bool = False
    takes_options: bool = False
    environment: Mapping[str, str] = field(default_factory=dict)
    """Defaults for the worker: the caller's own environment wins."""

    @property
    def is_tflite(self) -> bool:
        """Whether it runs the kernels that the specs' divergences are about."""
        return self.adapter == "interpreter"

    def worker_environment(self, options: Mapping[str, str]) -> dict[str, str]:
        own = {**self.environment, **os.environ}
        if self.adapter == "library":
            from .sanitizers import environment

            own |= environment(self.argument, options)
        return own

    def preload(self) -> None:
        if self.shared:
            importlib.import_module(self.shared)
            importlib.import_module(f"{__package__}.{self.adapter}")

    def start(self, options: Mapping[str, str]) -> Run:
        run: Run = importlib.import_module(f"{__package__}.{self.adapter}").start(self.argument, options)
        return run


@dataclass(frozen=True)
class Loader:
    """A built-in backend in the form that takes several calls."""

    load: Callable[[Case], Loaded]


def _interpreters(prefix: str, module: str, package: str, extra: str | None) -> dict[str, Backend]:
    base = Backend("interpreter", "", module, package, extra, environment=_ONE_THREAD)
    return {
        prefix: replace(base, argument=f"{module} optimized"),
        f"{prefix}-ref": replace(base, argument=f"{module} reference"),
        f"{prefix}-xnnpack": replace(base, argument=f"{module} xnnpack", owns_device=True),
    }


_COMPILED = Backend("compiled_model", shared=f"{__package__}.compiled_model", owns_device=True, environment=_ONE_THREAD)

NAMED = {
    "reference": Backend("reference", shared="numpy", environment=_ONE_THREAD),
    **_interpreters("litert", "ai_edge_litert.interpreter", "ai_edge_litert", None),
    **_interpreters("tflite", f"{__package__}.tensorflow_lite", "tensorflow", "oracle"),
    "litert-gpu": replace(_COMPILED, argument="gpu"),
    "litert-compiled": replace(_COMPILED, takes_options=True),
    "micro": Backend("micro", "", "tflite_micro", "tflite_micro", "micro", environment=_POISONED_HEAP),
    "onert": Backend("onert", "", "numpy", "onert", "onert", environment=_POISONED_HEAP),
    # The adapter switches telemetry off, so nothing else may import OpenVINO first.
    "openvino": Backend("openvino", "", f"{__package__}.openvino", "openvino", "openvino", environment=_POISONED_HEAP),
}

PREFIXED = {
    "lib": Backend("library", takes_options=True, environment=_ONE_THREAD),
    "cmd": Backend("command"),
    "delegate": Backend("delegate", owns_device=True, takes_options=True, environment=_ONE_THREAD),
}


def model_of(case: Case) -> bytes:
    if case.model is None:
        raise Spared("TFLite cannot express this case")
    return case.model


@contextmanager
def refusing(*errors: type[Exception]) -> Iterator[None]:
    """For a runtime whose binding raises these where it has no kernel."""
    try:
        yield
    except errors as error:
        raise Refused(" ".join(str(error).split())) from None


def require_fixed_shapes(case: Case, runtime: str) -> None:
    if len({tuple(tensor.shape for tensor in call.feeds) for call in case.calls}) > 1:
        raise Spared(f"opgold cannot resize a model's inputs on {runtime}")


def resolve(name: str) -> Backend:
    prefix, colon, argument = name.partition(":")
    if name in NAMED:
        backend = NAMED[name]
    elif colon and prefix in PREFIXED:
        backend = replace(PREFIXED[prefix], argument=argument)
    elif colon:
        backend = Backend("function", name)
    else:
        backend = Backend("function", _entry_point(name))
    if backend.package and not importlib.util.find_spec(backend.package):
        raise InputError(
            f"the backend {name} needs {backend.package}, which is not installed. Install opgold with its"
            f" `{backend.extra}` extra; in a checkout: pip install '.[{backend.extra}]'"
        )
    return backend


def _entry_point(name: str) -> str:
    from importlib.metadata import entry_points

    installed = {point.name: f"{point.module}:{point.attr}" for point in entry_points(group=ENTRY_POINTS)}
    if name in installed:
        return installed[name]
    known = [*NAMED, *installed]
    hint = f"; did you mean {name}:run?" if name.endswith(".py") else suggestion(name, known)
    forms = ", ".join([*known, "FILE.py:FUNCTION", "MODULE:FUNCTION", *(f"{prefix}:…" for prefix in PREFIXED)])
    raise InputError(f"there is no backend {name!r}{hint or '.'} Backends: {forms}")
