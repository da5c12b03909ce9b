"""`lib:LIB`: a shared library that implements c/opgold.h."""

import ctypes
import mmap
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.tensor import MAX_RANK, Array

from ..judging.outcome import Outcome
from ..judging.verdict import BackendFailure, clipped
from . import c_abi
from .arena import GUARD_BYTES, Arena, Buffer
from .c_abi import Allocate, CAttr, CCall, CQuant, CTensor
from .description import require_released_encodings
from .fences import Fences, has_sanitizer
from .poison import POISONS, Written, run_poisoned, wrong
from .registry import Run
from .scratch import Scratch


def start(argument: str, options: Mapping[str, str]) -> Run:
    if Path(argument).is_file() and b"__asan_init" in Path(argument).read_bytes() and not has_sanitizer():
        raise InputError(f"{argument} was built with AddressSanitizer: add --backend-option sanitize=address")
    library = open_library(argument, ("opgold_abi_version", "opgold_run"))
    declared = library.opgold_abi_version()
    if not 1 <= (version := declared & ~c_abi.TAKES_CALLS) <= c_abi.ABI_VERSION:
        raise InputError(f"{argument} has ABI version {version}; this opgold has versions 1 to {c_abi.ABI_VERSION}")
    # What a kernel prints must be in the log when its case ends, or when it crashes.
    c_library = ctypes.CDLL(None)
    for name in ("stdout", "__stdoutp"):
        if hasattr(c_library, name):
            c_library.setbuf(ctypes.c_void_p.in_dll(c_library, name), None)

    def run(case: Case) -> list[Array]:
        return next(_answers(library.opgold_run, case))

    return _Loadable(library.opgold_run) if declared & c_abi.TAKES_CALLS else run


class _Loadable:
    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel

    def load(self, case: Case) -> Callable[[Sequence[Array]], list[Array]]:
        answers = _answers(self._kernel, case)
        return lambda feeds: next(answers)


def _answers(kernel: Any, case: Case) -> Iterator[list[Array]]:
    """Each call's outputs, up to the first failure.

    All calls are made over one poison before any over the next, since a kernel may keep its state in static memory.
    """
    require_released_encodings(case)
    calls = [case.during(call) for call in case.calls] if case.later_calls else [case]
    written: dict[int, list[list[Written]]] = {poison: [] for poison in POISONS}
    failure, reached = None, len(calls)
    for poison in POISONS:
        state = None
        try:
            for index, call in enumerate(calls[:reached]):
                outputs, state = _call(kernel, call, poison, (index, reached), state)
                written[poison].append(outputs)
        except (Refused, BackendFailure) as error:
            failure, reached = error, len(written[poison])
    for index, call in enumerate(calls[:reached]):
        yield run_poisoned(call, {poison: written[poison][index] for poison in POISONS}.__getitem__)
    if failure:
        raise failure


def open_library(path: str, functions: Sequence[str]) -> ctypes.CDLL:
    if not Path(path).is_file():
        raise InputError(f"there is no file {path!r}")
    try:
        # A bare name would be looked up among the system's libraries.
        library = ctypes.CDLL(str(Path(path).absolute()))
    except OSError as error:
        raise InputError(f"cannot load {error}") from None
    for name in functions:
        if not hasattr(library, name):
            raise InputError(f"{path} does not export {name}")
    return library


def _call(
    kernel: Any, case: Case, poison: int, place: tuple[int, int], state: int | None
) -> tuple[list[Written], int | None]:
    """`place` is the call's index and the count of calls. Also gives the state that the kernel leaves."""
    # The sanitizer sees a read just before a buffer only where that starts on a multiple of 8.
    aligned = has_sanitizer() and poison == POISONS[1]
    arena = Arena(case, [tensor for tensor in case.inputs if tensor], poison, aligned=aligned)
    with arena, Scratch(poison) as scratch, Fences() as fences:
        for buffer in (*arena.inputs, *arena.outputs):
            fences.around(buffer.tensor.name, arena.address(buffer), buffer.size, GUARD_BYTES)
        given = iter(arena.inputs)
        inputs = [_tensor(arena, next(given)) if tensor else CTensor(b"", c_abi.OMITTED) for tensor in case.inputs]
        outputs = _array(CTensor, [_tensor(arena, buffer) for buffer in arena.outputs])
        attrs = [_attr(name, value) for name, value in case.attrs.items()]
        call = CCall(
            case.id.encode(), case.op.encode(), len(attrs), len(inputs), len(outputs),
            _array(CAttr, attrs), _array(CTensor, inputs), outputs,
        )  # fmt: skip
        call.allocate = Allocate(lambda _, size: scratch.allocate(size, fences))
        (call.call_index, call.call_count), call.state = place, state
        if case.model:
            # A page is aligned enough for kernels that read weights in place.
            model = mmap.mmap(-1, len(case.model), flags=mmap.MAP_PRIVATE)
            model.write(case.model)
            call.model, call.model_bytes = ctypes.addressof(ctypes.c_char.from_buffer(model)), len(model)
        status = kernel(ctypes.byref(call))
    if status != c_abi.OK:
        message = (call.message or b"").decode(errors="replace")
        if status == c_abi.REFUSED:
            raise Refused(message)
        raise BackendFailure(Outcome("error", clipped(f"the kernel returned {status}: {message}".removesuffix(": "))))
    for output, declared in zip(outputs, case.outputs):
        if not 0 <= output.rank <= MAX_RANK:
            raise wrong(f"{declared.name} has the rank {output.rank}, expected {len(declared.shape)}")
    written = [Written(tuple(out.shape[: out.rank]), arena.read(at)) for out, at in zip(outputs, arena.outputs)]
    return written, call.state


def _array(element: Any, items: Sequence[Any]) -> Any:
    return (element * len(items))(*items)


def _attr(name: str, value: object) -> CAttr:
    numbers = c_abi.attr_numbers(value)
    text = value.encode() if isinstance(value, str) else None
    return CAttr(name.encode(), text, len(numbers), _array(ctypes.c_double, numbers))


def _tensor(arena: Arena, buffer: Buffer) -> CTensor:
    tensor, quant = buffer.tensor, CQuant()
    if tensor.quant:
        scales, zero_points = tensor.quant.scales, tensor.quant.zero_points
        quant = CQuant(
            len(scales), tensor.quant.axis, _array(ctypes.c_float, scales), _array(ctypes.c_int64, zero_points)
        )
    return CTensor(
        tensor.name.encode(), c_abi.TYPE_CODES[tensor.type], tensor.constant, len(tensor.shape), tensor.shape,
        quant, arena.address(buffer), buffer.size,
    )  # fmt: skip
