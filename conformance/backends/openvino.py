"""OpenVINO's CPU plugin, through its TFLite front end."""

import importlib
import os
from collections.abc import Mapping
from typing import Any

from opgold.spec.backend import Loaded
from opgold.spec.case import Case
from opgold.spec.errors import Refused, Spared
from opgold.spec.tensor import Array
from opgold.spec.types import numpy_dtype

from .model_file import model_file
from .registry import Loader, Run, model_of

# Importing OpenVINO sends telemetry unless this is set.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
openvino = importlib.import_module("openvino")

# With one thread OpenVINO drops the errors of run-time shape inference, which it reports by default.
_CONFIG = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 2}
_SUB_BYTE = ("INT2", "INT4", "UINT4")


def start(argument: str, options: Mapping[str, str]) -> Run:
    core = openvino.Core()
    front_end = importlib.import_module("openvino.frontend").FrontEndManager().load_by_framework("tflite")
    # Loads the plugin now, so that the first case is not charged for it.
    core.get_versions("CPU")
    return Loader(lambda case: _load(core, front_end, case))


def _load(core: Any, front_end: Any, case: Case) -> Loaded:
    for tensor in (*case.calls[0].feeds, *case.outputs):
        if tensor.type in (*_SUB_BYTE, "STRING"):
            raise Spared(f"opgold does not pass {tensor.kind} tensors to or from OpenVINO")
    try:
        with model_file(model_of(case)) as path:
            loaded = front_end.load(path)
        request = core.compile_model(front_end.convert(loaded), "CPU", _CONFIG).create_infer_request()
    except Refused:
        raise
    except Exception as error:
        # The front end's exceptions share no base but this.
        raise Refused(_reason(error)) from None
    # OpenVINO has one port for a tensor, however often the model lists it as an output.
    listed = case.wiring.graphs[0].outputs if case.wiring else ()
    ports = [[*dict.fromkeys(listed)].index(at) for at in listed]

    def call(feeds: list[Array]) -> list[Array]:
        for position, feed in enumerate(feeds):
            _fill(request.get_input_tensor(position), feed)
        try:
            request.infer()
        except RuntimeError as error:
            raise Refused(_reason(error)) from None
        arrays = [_array(tensor) for tensor in request.output_tensors]
        return [arrays[port] for port in ports] if len(arrays) == len({*listed}) else arrays

    return call


def _fill(target: Any, feed: Array) -> None:
    target.shape = feed.shape
    if feed.size:
        target.data.view(feed.dtype)[...] = feed


def _array(tensor: Any) -> Array:
    """The binding spells bfloat16 as float16."""
    array: Array = tensor.data.copy()
    return array.view(numpy_dtype("bfloat16")) if tensor.element_type == openvino.Type.bf16 else array


def _reason(error: Exception) -> str:
    """Without the lines that only name a source file."""
    return " ".join(line.strip() for line in str(error).splitlines() if line and not line.startswith("Exception from"))
