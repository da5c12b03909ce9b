"""The least that checking takes: load, invoke and compare each core golden in one process, without opgold."""

import base64
import json
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

DTYPES = {"BFLOAT16": ml_dtypes.bfloat16, "INT4": "int8", "INT2": "int8", "UINT4": "uint8"}


def array(tensor: dict) -> np.ndarray:
    data = base64.b64decode(tensor["data"])
    if tensor["type"] == "STRING":
        offsets = np.frombuffer(data, "<i4", int.from_bytes(data[:4], "little") + 1, 4)
        return np.array([data[start:end] for start, end in zip(offsets, offsets[1:])], object).reshape(tensor["shape"])  # noqa: RUF007
    return np.frombuffer(data, DTYPES.get(tensor["type"], tensor["type"].lower())).reshape(tensor["shape"])


def agrees(golden: dict) -> bool:
    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(model_content=base64.b64decode(golden["model"]), experimental_op_resolver_type=resolver)
    interpreter.allocate_tensors()
    # The native index lists: get_input_details would slow this loop down, and flatter opgold.
    feeds = [array(tensor) for tensor in golden["inputs"] if tensor and not tensor.get("constant")]
    for index, feed in zip(interpreter._interpreter.InputIndices(), feeds):
        # The binding takes a scalar string only as raw bytes.
        scalar_text = feed.dtype == object and not feed.ndim
        interpreter.set_tensor(index, np.ndarray((), f"S{len(feed.item())}", feed.item()) if scalar_text else feed)
    interpreter.invoke()
    pairs = zip(map(interpreter.get_tensor, interpreter._interpreter.OutputIndices()), map(array, golden["outputs"]))
    return all(
        np.array_equal(got, want) or np.allclose(got, want, 1e-3, 1e-3 if got.dtype.kind in "fc" else 1)
        for got, want in pairs
    )


def main(folder: Path) -> None:
    results = []
    for path in sorted(folder.glob("*.jsonl")):
        with path.open("rb") as lines:
            goldens = (json.loads(line) for line in lines if b'"tier":"core","dialects":["tflite"' in line[:200])
            results += map(agrees, goldens)
    print(f"{sum(results)} of {len(results)} agree")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
