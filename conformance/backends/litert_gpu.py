"""LiteRT's GPU accelerator, with no fallback to the CPU."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from ai_edge_litert import compiled_model as litert
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.tensor import Array, Tensor

from ..tflite.builder import one_op_model
from .poison import Written, run_twice
from .registry import Run, model_of


def _probe() -> Case:
    x, y, total = (Tensor(name, "FLOAT32", (1, 4)) for name in ("x", "y", "output"))
    attrs = {"fused_activation_function": "NONE", "pot_scale_int16": True}
    case = Case("ADD", attrs, (x.holding(np.ones(x.shape)), y.holding(np.ones(y.shape))), (total,))
    return replace(case, model=one_op_model(case, version=1))


_PROBE = _probe()


def start(argument: str, options: Mapping[str, str]) -> Run:
    environment = litert.Environment.create()
    try:
        _run(environment, _PROBE)
    except Refused as refusal:
        # Without a GPU every case would be refused, as if for want of a kernel.
        raise InputError(
            f"LiteRT cannot add two floats on a GPU here ({refusal}). On Linux it needs libvulkan1 and a Vulkan"
            " driver; for one in software, install conda-forge's mesa-lavapipe and point VK_ICD_FILENAMES at its"
            " lvp_icd file"
        ) from None
    return lambda case: _run(environment, case)


def _run(environment: Any, case: Case) -> list[Array]:
    options = litert.Options(litert.HardwareAccelerator.GPU, gpu_options=litert.GpuOptions(enforce_f32=True))
    try:
        model = litert.CompiledModel.from_buffer(model_of(case), environment=environment, options=options)
        if not model.is_fully_accelerated():
            raise Refused("the accelerator left a node to the CPU")
        inputs, outputs = model.create_input_buffers(0), model.create_output_buffers(0)

        def infer(poison: int) -> list[Written]:
            for buffer, feed in zip(inputs, case.feeds):
                buffer.write(feed)
            for buffer, tensor in zip(outputs, case.outputs):
                buffer.write(np.full(tensor.size * tensor.element.width, poison, np.uint8).view(tensor.dtype))
            model.run_by_index(0, inputs, outputs)
            return [
                Written(tuple(buffer.get_tensor_details()["shape"]), buffer.read(tensor.size, tensor.dtype).tobytes())
                for buffer, tensor in zip(outputs, case.outputs)
            ]

        return run_twice(case, infer)
    except (RuntimeError, ValueError) as error:
        raise Refused(" ".join(str(error).split())) from None
