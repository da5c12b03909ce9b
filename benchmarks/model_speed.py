"""`evaluate` and `check --model` against LiteRT's reference kernels. Usage: python benchmarks/model_speed.py MODEL"""

import os
import statistics
import sys
import time
from pathlib import Path

from cost import OPGOLD, medians

ROUNDS = 3


def main(path: Path) -> None:
    # First, since a child's peak memory starts at its parent's.
    (checking,) = medians({"check --model": [OPGOLD, "check", "--model", path, "--jobs", "1"]}, ROUNDS).values()

    import numpy as np
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    from opgold.conformance import evaluate

    model = path.read_bytes()
    (details,) = Interpreter(model_content=model).get_input_details()
    feed = np.random.default_rng(0).integers(0, 128, details["shape"]).astype(details["dtype"])

    def litert() -> np.ndarray:
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
        interpreter.allocate_tensors()
        interpreter.set_tensor(details["index"], feed)
        interpreter.invoke()
        return interpreter.get_tensor(interpreter.get_output_details()[0]["index"])

    times, outputs = {"LiteRT": [], "evaluate": []}, {}
    for _ in range(ROUNDS):
        for name, run in (("LiteRT", litert), ("evaluate", lambda: evaluate(model, [feed])[0])):
            began = time.process_time()
            outputs[name] = run().tobytes()
            times[name].append(time.process_time() - began)
    base = statistics.median(times["LiteRT"])
    print(f"LiteRT's reference kernels {base:.2f} s CPU; the same bits: {outputs['LiteRT'] == outputs['evaluate']}")
    print(f"evaluate, first call       {times['evaluate'][0] / base:.1f}")
    print(f"evaluate, median           {statistics.median(times['evaluate']) / base:.1f}")
    print(f"check --model              {checking.cpu / base:.1f}")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    main(Path(sys.argv[1]))
