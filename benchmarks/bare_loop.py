"""The least that checking takes: load, invoke and compare each golden in one process, without opgold.

Usage: bare_loop.py GOLDENS MADE [--skip-crashes]
MADE has the cases of format 2 as pickles, ready to run: making them is not timed. A case that is known to crash LiteRT
runs in a fork, or is skipped.
"""

import base64
import json
import os
import pickle
import resource
import sys
from collections import Counter
from collections.abc import Iterator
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


def agrees(model: bytes, calls: list[tuple[list[np.ndarray], list[np.ndarray]]]) -> bool:
    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver)
    # The native index lists: get_input_details would slow this loop down, and flatter opgold.
    inputs, outputs = interpreter._interpreter.InputIndices(), interpreter._interpreter.OutputIndices()
    pairs = []
    for number, (feeds, wanted) in enumerate(calls):
        for index, feed in zip(inputs, feeds) if number else ():
            interpreter.resize_tensor_input(index, feed.shape)
        interpreter.allocate_tensors()
        for index, feed in zip(inputs, feeds):
            # The binding takes a scalar string only as raw bytes.
            scalar_text = feed.dtype == object and not feed.ndim
            interpreter.set_tensor(index, np.ndarray((), f"S{len(feed.item())}", feed.item()) if scalar_text else feed)
        interpreter.invoke()
        pairs += zip(map(interpreter.get_tensor, outputs), wanted)
    return all(
        np.array_equal(got, want) or np.allclose(got, want, 1e-3, 1e-3 if got.dtype.kind in "fc" else 1)
        for got, want in pairs
    )


def cases(folder: Path, made: Path) -> Iterator[tuple]:
    """Each with whether it crashes LiteRT."""
    for path in sorted(folder.glob("*.jsonl")):
        with path.open("rb") as lines:
            for golden in map(json.loads, lines):
                if golden["dialects"][0] == "tflite":
                    feeds = [array(tensor) for tensor in golden["inputs"] if tensor and not tensor.get("constant")]
                    wanted = [array(tensor) for tensor in golden["outputs"] if "data" in tensor]
                    crashes = golden.get("dissent", {}).get("tflite") == "crash"
                    yield crashes, base64.b64decode(golden["model"]), [(feeds, wanted)]
    with made.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


def verdict(*case: object) -> bool | str:
    try:
        return agrees(*case)
    except (ValueError, RuntimeError, TypeError):
        return "refused"


def in_a_fork(*case: object) -> str:
    if not (child := os.fork()):
        verdict(*case)
        os._exit(0)
    return "crashed" if os.waitpid(child, 0)[1] else "survived"


def main(folder: str, made: str, *flags: str) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    results = Counter()
    for crashes, *case in cases(Path(folder), Path(made)):
        if not (crashes and "--skip-crashes" in flags):
            results[in_a_fork(*case) if crashes else verdict(*case)] += 1
    print(results)


if __name__ == "__main__":
    main(*sys.argv[1:])
