"""LiteRT's CompiledModel on one accelerator, with no fallback to the interpreter's own kernels."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import compiled_model as litert
from msgspec.structs import replace

from opgold.spec.backend import Loaded
from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused, Spared, suggestion
from opgold.spec.nodes import program_of
from opgold.spec.tensor import Array, Tensor

from ..judging.outcome import FailedAfterClaiming
from ..tflite.builder import build_model
from .library import open_library
from .poison import Written, run_poisoned
from .registry import Loader, Run, model_of, refusing, require_fixed_shapes

_VENDOR_LIBRARIES = {"compiler_plugin": "libLiteRtCompilerPlugin*.so", "dispatch_library": "libLiteRtDispatch*.so"}


def _probe() -> Case:
    x, y, total = (Tensor(name, "FLOAT32", (1, 4)) for name in ("x", "y", "output"))
    attrs = {"fused_activation_function": "NONE", "pot_scale_int16": True}
    case = Case("ADD", attrs, (x.holding(np.ones(x.shape)), y.holding(np.ones(y.shape))), (total,))
    return replace(case, model=build_model(program_of(case)))


_PROBE = _probe()


def start(argument: str, options: Mapping[str, str]) -> Run:
    """`argument` is the accelerator, where the backend's name settles it."""
    accelerator = argument or _accelerator(options)
    if accelerator == "npu":
        plugin, dispatch = (_vendor_folder(options, key) for key in _VENDOR_LIBRARIES)
        environment = litert.Environment.create(compiler_plugin_path=plugin, dispatch_library_path=dispatch)
    else:
        environment = litert.Environment.create()
    load = partial(_load, environment, accelerator)
    if accelerator == "gpu":
        _require_gpu(load)
    return Loader(load)


def _accelerator(options: Mapping[str, str]) -> str:
    known = ("accelerator", *_VENDOR_LIBRARIES)
    for key in options.keys() - known:
        raise InputError(f"it has no option {key}{suggestion(key, known) or ': ' + ', '.join(known)}")
    accelerator = options.get("accelerator", "").lower()
    if accelerator not in ("cpu", "gpu", "npu"):
        raise InputError("it needs --backend-option accelerator=cpu, gpu or npu")
    if accelerator != "npu" and len(options) > 1:
        raise InputError(f"{' and '.join(_VENDOR_LIBRARIES)} are for accelerator=npu")
    return accelerator


def _vendor_folder(options: Mapping[str, str], key: str) -> str:
    """LiteRT only logs a library that it cannot load, and every case would be refused as if for want of a kernel."""
    pattern = _VENDOR_LIBRARIES[key]
    if key not in options:
        raise InputError(f"accelerator=npu needs --backend-option {key}=DIR, the folder of the vendor's {pattern}")
    folder = Path(options[key]).expanduser().absolute()
    if not (libraries := sorted(folder.glob(pattern))):
        raise InputError(f"{key}: {options[key]} is no folder with a {pattern}")
    for library in libraries:
        open_library(str(library), ())
    return str(folder)


def _require_gpu(load: Callable[[Case], Loaded]) -> None:
    try:
        load(_PROBE)(_PROBE.feeds)
    except Refused as refusal:
        # Without a GPU every case would be refused, as if for want of a kernel.
        raise InputError(
            f"LiteRT cannot add two floats on a GPU here ({refusal}). On Linux it needs libvulkan1 and a Vulkan"
            " driver; for one in software, install conda-forge's mesa-lavapipe and point VK_ICD_FILENAMES at its"
            " lvp_icd file"
        ) from None


def _load(environment: Any, accelerator: str, case: Case) -> Loaded:
    require_fixed_shapes(case, "LiteRT's CompiledModel")
    in_float32 = litert.GpuOptions(enforce_f32=True) if accelerator == "gpu" else None
    options = litert.Options(litert.HardwareAccelerator[accelerator.upper()], gpu_options=in_float32)
    with refusing(RuntimeError, ValueError):
        model = litert.CompiledModel.from_buffer(model_of(case), environment=environment, options=options)
        if not model.is_fully_accelerated():
            raise Refused("the accelerator left a node to the CPU")
        inputs, outputs = model.create_input_buffers(0), model.create_output_buffers(0)

    def infer(feeds: list[Array], poison: int) -> list[Written]:
        with refusing(RuntimeError, ValueError):
            for buffer, feed in zip(inputs, feeds):
                _write(buffer, feed)
            for buffer, tensor in zip(outputs, case.outputs):
                _write(buffer, np.full(tensor.size * tensor.element.width, poison, np.uint8).view(tensor.dtype))
            try:
                model.run_by_index(0, inputs, outputs)
            except (RuntimeError, ValueError) as error:
                raise FailedAfterClaiming(" ".join(str(error).split())) from None
            return [
                Written(tuple(buffer.get_tensor_details()["shape"]), buffer.read(tensor.size, tensor.dtype).tobytes())
                for buffer, tensor in zip(outputs, case.outputs)
            ]

    return lambda feeds: run_poisoned(case, partial(infer, feeds))


def _write(buffer: Any, array: Array) -> None:
    try:
        buffer.write(array)
    except ValueError as error:
        raise Spared(f"LiteRT's Python binding cannot carry it ({error})") from None
