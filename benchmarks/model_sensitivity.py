"""How small a fault between two layers a window shows. Usage: python benchmarks/model_sensitivity.py MODEL..."""

import math
import sys
import tempfile
from pathlib import Path

from opgold.conformance.corpus.cutting import ModelCutter
from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.evaluator import Evaluator
from opgold.conformance.semantics.noise import as_numbers, moved
from opgold.spec.nodes import program_of

GAINS = [2.0**-power for power in range(16, -1, -1)]


class Amplifying(Evaluator):
    """The first layer hands on values that are too large by that share."""

    def __init__(self, program, gain):
        super().__init__(program)
        self.gain = gain

    def step(self, frame, step):
        first, *others = super().step(frame, step)
        if not step:
            by = (as_numbers(first) - (first.quant.zero_points[0] if first.quant else 0)) * self.gain
            first = moved(first, by.round() if first.quant else by)
        return [first, *others]


def least_gain(golden) -> float:
    program, feeds = program_of(case := golden.case()), case.calls[0].feeds
    seen = (g for g in GAINS if compare(golden, [t.view() for t in Amplifying(program, g).run(0, feeds)]))
    return next(seen, math.inf)


for path in map(Path, sys.argv[1:]):
    goldens, cutter = [], ModelCutter(path)
    with tempfile.TemporaryDirectory() as folder:
        cutter.with_parts(Path(folder))
        cutter.cut([], goldens.append, lambda: None)
    gains = sorted(least_gain(golden) for golden in goldens if golden.wiring and "the model" not in golden.origin)
    wholes = [least_gain(golden) for golden in goldens if golden.origin.endswith("(the model)")]
    print(f"{path.name}: {len(gains)} windows, median {gains[len(gains) // 2]}, worst {gains[-1]}; whole {wholes}")
