"""LiteRT's GPU accelerator, with no fallback to the CPU."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from ai_edge_litert import compiled_model as litert
from msgspec.structs import replace

from opgold.spec.backend import Loaded
from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.nodes import program_of
from opgold.spec.tensor import Array, Tensor

from ..judging.outcome import FailedAfterClaiming
from ..tflite.builder import build_model
from .poison import Written, run_poisoned
from .registry import Loader, Run, model_of, refusing, require_fixed_shapes


def _probe() -> Case:
    x, y, total = (Tensor(name, "FLOAT32", (1, 4)) for name in ("x", "y", "output"))
    attrs = {"fused_activation_function": "NONE", "pot_scale_int16": True}
    case = Case("ADD", attrs, (x.holding(np.ones(x.shape)), y.holding(np.ones(y.shape))), (total,))
    return replace(case, model=build_model(program_of(case)))


_PROBE = _probe()


def start(argument: str, options: Mapping[str, str]) -> Run:
    environment = litert.Environment.create()
    try:
        _load(environment, _PROBE)(_PROBE.feeds)
    except Refused as refusal:
        # Without a GPU every case would be refused, as if for want of a kernel.
        raise InputError(
            f"LiteRT cannot add two floats on a GPU here ({refusal}). On Linux it needs libvulkan1 and a Vulkan"
            " driver; for one in software, install conda-forge's mesa-lavapipe and point VK_ICD_FILENAMES at its"
            " lvp_icd file"
        ) from None
    return Loader(lambda case: _load(environment, case))


def _load(environment: Any, case: Case) -> Loaded:
    require_fixed_shapes(case, "litert-gpu")
    options = litert.Options(litert.HardwareAccelerator.GPU, gpu_options=litert.GpuOptions(enforce_f32=True))
    with refusing(RuntimeError, ValueError):
        model = litert.CompiledModel.from_buffer(model_of(case), environment=environment, options=options)
        if not model.is_fully_accelerated():
            raise Refused("the accelerator left a node to the CPU")
        inputs, outputs = model.create_input_buffers(0), model.create_output_buffers(0)

    def infer(feeds: list[Array], poison: int) -> list[Written]:
        with refusing(RuntimeError, ValueError):
            for buffer, feed in zip(inputs, feeds):
                buffer.write(feed)
            for buffer, tensor in zip(outputs, case.outputs):
                buffer.write(np.full(tensor.size * tensor.element.width, poison, np.uint8).view(tensor.dtype))
            try:
                model.run_by_index(0, inputs, outputs)
            except (RuntimeError, ValueError) as error:
                raise FailedAfterClaiming(" ".join(str(error).split())) from None
            return [
                Written(tuple(buffer.get_tensor_details()["shape"]), buffer.read(tensor.size, tensor.dtype).tobytes())
                for buffer, tensor in zip(outputs, case.outputs)
            ]

    return lambda feeds: run_poisoned(case, partial(infer, feeds))
