"""Samsung ONE's runtime, through its C API: the Python wrapper rejects scalar, uint8 and empty inputs."""

import ctypes
import importlib.util
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from opgold.spec.backend import Loaded
from opgold.spec.case import Case
from opgold.spec.errors import Refused, Spared
from opgold.spec.tensor import Array, Tensor

from .arena import Arena
from .model_file import model_file
from .poison import Written, run_poisoned, wrong
from .registry import Loader, Run, model_of, require_fixed_shapes

_MAX_RANK = 6
_OUTPUT_TOO_SMALL = 5
_TYPES = ("FLOAT32", "INT32", "UINT8", "BOOL", "UINT8", "INT64", "INT8", "INT16")
"""By NNFW_TYPE."""


class _TensorInfo(ctypes.Structure):
    _fields_ = (("type", ctypes.c_int), ("rank", ctypes.c_int32), ("dims", ctypes.c_int32 * _MAX_RANK))


def start(argument: str, options: Mapping[str, str]) -> Run:
    package = importlib.util.find_spec("onert")
    assert package and package.origin
    library = ctypes.CDLL(str(Path(package.origin).parent / "native" / "libonert.so"))
    return Loader(lambda case: _load(library, case))


def _load(library: ctypes.CDLL, case: Case) -> Loaded:
    model, fed = model_of(case), case.calls[0].feeds
    require_fixed_shapes(case, "onert")
    if any(len(tensor.shape) > _MAX_RANK for tensor in (*fed, *case.outputs)):
        raise Spared(f"onert's API stops at rank {_MAX_RANK}")
    session = ctypes.c_void_p()

    def call(name: str, *arguments: Any) -> None:
        status = getattr(library, f"nnfw_{name}")(session, *arguments)
        if status == _OUTPUT_TOO_SMALL:
            raise wrong("onert computed an output that is larger than the expected one")
        if status:
            raise Refused(f"nnfw_{name} returned {status}")

    def described(side: str, position: int) -> _TensorInfo:
        info = _TensorInfo()
        call(f"{side}_tensorinfo", position, ctypes.byref(info))
        return info

    def shape_of(position: int, output: Tensor) -> tuple[int, ...]:
        info = described("output", position)
        if _TYPES[info.type] != output.type:
            raise wrong(f"{output.name} is {_TYPES[info.type].lower()}, expected {output.kind}")
        return tuple(info.dims[: info.rank])

    def infer(feeds: list[Array], poison: int) -> list[Written]:
        with Arena(case, [tensor.holding(feed) for tensor, feed in zip(fed, feeds)], poison, aligned=True) as arena:
            for side, buffers in (("input", arena.inputs), ("output", arena.outputs)):
                for at, buffer in enumerate(buffers):
                    place = ctypes.c_void_p(arena.address(buffer)), ctypes.c_size_t(buffer.size)
                    call(f"set_{side}", at, described(side, at).type, *place)
            call("run")
        return [Written(shape_of(at, buffer.tensor), arena.read(buffer)) for at, buffer in enumerate(arena.outputs)]

    calls_left = len(case.calls)

    @contextmanager
    def closing_at_the_end() -> Iterator[None]:
        """Within the case, so that a crash on closing is put down to it."""
        try:
            yield
        except BaseException:
            library.nnfw_close_session(session)
            raise
        if not calls_left:
            library.nnfw_close_session(session)

    def run(feeds: list[Array]) -> list[Array]:
        nonlocal calls_left
        calls_left -= 1
        with closing_at_the_end():
            return run_poisoned(case, partial(infer, feeds))

    if library.nnfw_create_session(ctypes.byref(session)):
        raise RuntimeError("nnfw_create_session failed")
    with closing_at_the_end():
        with model_file(model) as path:
            call("load_model_from_file", path.encode())
        call("prepare")
    return run
