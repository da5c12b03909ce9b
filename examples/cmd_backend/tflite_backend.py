"""A TFLite interpreter from another Python environment, behind the `cmd:` protocol. It needs only numpy.

opgold check --backend "cmd:other-env/bin/python tflite_backend.py"
opgold check --backend "cmd:python tflite_backend.py ai_edge_litert"
"""

import base64
import importlib
import json
import os
import struct
import sys
from itertools import accumulate
from typing import Any

import numpy as np

PACKAGE = sys.argv[1] if len(sys.argv) > 1 else "tflite_runtime"
NOT_IN_NUMPY = ("BFLOAT16", "INT2", "INT4", "UINT4")


def decode(tensor: dict[str, Any]) -> Any:
    data = base64.b64decode(tensor["data"])
    if tensor["type"] != "STRING":
        return np.frombuffer(data, tensor["type"].lower()).reshape(tensor["shape"])
    (count,) = struct.unpack_from("<i", data)
    offsets = struct.unpack_from(f"<{count + 1}i", data, 4)
    return np.array([data[offsets[i] : offsets[i + 1]] for i in range(count)], object).reshape(tensor["shape"])


def encode(array: Any) -> dict[str, Any]:
    if array.dtype.kind in "OS":
        strings = list(array.flat)
        offsets = accumulate(map(len, strings), initial=4 * (len(strings) + 2))
        kind, data = "STRING", struct.pack(f"<{len(strings) + 2}i", len(strings), *offsets) + b"".join(strings)
    else:
        kind, data = array.dtype.name.upper(), array.tobytes()
    return {"type": kind, "shape": array.shape, "data": base64.b64encode(data).decode()}


def output(interpreter: Any, details: dict[str, Any]) -> Any:
    # get_tensor raises for an empty tensor that was sized at run time.
    if 0 in details["shape"]:
        return np.empty(details["shape"], details["dtype"])
    return np.asarray(interpreter.get_tensor(details["index"]))


def answer(tflite: Any, case: dict[str, Any], loaded: dict[str, Any]) -> dict[str, Any]:
    """`loaded` keeps the interpreter for the case's later calls."""
    fed = [tensor for tensor in case["inputs"] if tensor and not tensor["constant"]]
    if case["model"] is None or any(tensor["type"] in NOT_IN_NUMPY for tensor in fed + case["outputs"]):
        return {"refused": "it has no model, or a type that numpy lacks"}
    try:
        if case["call_index"] == 0:
            loaded["interpreter"] = tflite.Interpreter(
                model_content=base64.b64decode(case["model"]),
                experimental_op_resolver_type=tflite.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
            )
        interpreter = loaded["interpreter"]
        shapes = [(details["index"], details["shape"].tolist()) for details in interpreter.get_input_details()]
        resized = [(at, tensor["shape"]) for (at, shape), tensor in zip(shapes, fed) if shape != tensor["shape"]]
        for at, shape in resized:
            interpreter.resize_tensor_input(at, shape)
        # Allocating again would reset the model's variables.
        if resized or case["call_index"] == 0:
            interpreter.allocate_tensors()
        for details, tensor in zip(interpreter.get_input_details(), fed):
            if 0 not in tensor["shape"] or tensor["type"] == "STRING":
                interpreter.set_tensor(details["index"], decode(tensor))
        interpreter.invoke()
    except (ValueError, RuntimeError) as error:
        return {"refused": str(error)}
    return {"outputs": [encode(output(interpreter, details)) for details in interpreter.get_output_details()]}


def main() -> None:
    # Replies get the real standard output. Whatever else is printed goes to standard error, which opgold keeps.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    tflite = importlib.import_module(f"{PACKAGE}.interpreter")
    sys.stdin.readline()
    print(json.dumps({"protocol": 1, "calls": True}), file=replies, flush=True)
    loaded: dict[str, Any] = {}
    for line in sys.stdin:
        case = json.loads(line)
        try:
            reply = answer(tflite, case, loaded)
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps({"id": case["id"], **reply}), file=replies, flush=True)


if __name__ == "__main__":
    main()
