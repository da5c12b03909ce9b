"""Stands in for a device: answers each case of an export with LiteRT, by files alone.

opgold export cases --op SPLIT && python device.py cases && opgold verify cases
"""

import json
import sys
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

PLAIN_TYPES = ("FLOAT32", "INT8", "UINT8", "INT16", "INT32", "INT64", "BOOL")


def answer(folder: Path) -> None:
    case = json.loads((folder / "case.json").read_text())
    fed = [tensor for tensor in case["inputs"] if tensor and not tensor["constant"]]
    if not case["model"] or any(tensor["type"] not in PLAIN_TYPES for tensor in fed + case["outputs"]):
        raise ValueError("it has no model, or a type that this device lacks")
    interpreter = Interpreter(str(folder / case["model"]), experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    interpreter.allocate_tensors()
    for details, tensor in zip(interpreter.get_input_details(), fed):
        values = np.fromfile(folder / tensor["file"], details["dtype"]).reshape(tensor["shape"])
        if values.size:
            interpreter.set_tensor(details["index"], values)
    interpreter.invoke()
    for details, tensor in zip(interpreter.get_output_details(), case["outputs"]):
        path, shape = folder / tensor["file"], details["shape"].tolist()
        path.write_bytes(b"" if 0 in shape else interpreter.get_tensor(details["index"]).tobytes())
        path.with_suffix(".shape").write_text(str(shape))


if __name__ == "__main__":
    export = Path(sys.argv[1])
    for name in json.loads((export / "export.json").read_text())["cases"]:
        try:
            answer(export / name)
        except (ValueError, RuntimeError) as error:
            (export / name / "result.txt").write_text(f"refused: {error}")
