"""How often diagnosis names the right fault first. Usage: python benchmarks/diagnosis.py [OP ...]

Each catalogued fault is served as a backend over the op's goldens, in this process, and judged and diagnosed as `check`
would. So is noise, which must be given no name.
"""

import sys
from collections.abc import Callable

import numpy as np

from opgold.conformance import Case, Refused
from opgold.conformance.corpus.drawn import survey
from opgold.conformance.diagnosis.grouping import diagnose
from opgold.conformance.faults.catalogue import behaviour, faults_of
from opgold.conformance.faults.fault import Fault
from opgold.conformance.judging.verdict import attempt
from opgold.conformance.running.session import settled
from opgold.goldens.format import Golden
from opgold.goldens.reader import GoldenSet
from opgold.spec.loader import load_spec

FIRST_FIVE = ["TOPK_V2", "HASHTABLE_LOOKUP", "SPLIT", "SPLIT_V", "GATHER"]


def faulty(fault: Fault, golden: Golden) -> list[np.ndarray]:
    if golden.invalid and golden.invalid.rule != fault.skips_rule:
        raise Refused("invalid")
    if golden.invalid:
        return [np.zeros(tensor.shape, tensor.dtype) for tensor in golden.outputs]
    return [tensor.view() for tensor in behaviour(fault, golden.case(), list(golden.outputs)) or golden.outputs]


def noise(golden: Golden) -> list[np.ndarray]:
    rng = np.random.default_rng(int(golden.id[-8:], 16))
    drawn = [rng.integers(0, 2 if tensor.type == "BOOL" else 100, tensor.shape) for tensor in golden.outputs]
    return [
        t.holding(values.astype("S3") if t.type == "STRING" else values).view()
        for t, values in zip(golden.outputs, drawn)
    ]


def main(ops: list[str]) -> None:
    runs = first = noisy = 0
    for op in ops:
        entries = GoldenSet().entries(op)
        goldens = {entry.id: entry.load() for entry in entries}

        def named(
            answer: Callable[[Golden], list[np.ndarray]], profile: str, entries=entries, goldens=goldens
        ) -> list[str]:
            def run(case: Case) -> list[np.ndarray]:
                return answer(goldens[case.id])

            outcomes = {id: attempt(run, golden, "tflite", profile, "double") for id, golden in goldens.items()}
            return [found.fault for found in diagnose(entries, settled(entries, outcomes), profile) if found.fault]

        spec = load_spec(op)
        for fault in faults_of(spec, survey(spec)):
            names = named(lambda golden, fault=fault: faulty(fault, golden), fault.profile)
            runs, first = runs + 1, first + (names[:1] == [fault.name])
            if names[:1] != [fault.name]:
                print(f"{op}: {fault.name} is named {names or 'nothing'}")
        if names := named(noise, "standard"):
            noisy += 1
            print(f"{op}: noise is named {names}")
    print(f"named first in {first} of {runs} runs ({first / runs:.1%}); noise named in {noisy} of {len(ops)} runs")


if __name__ == "__main__":
    main([op.upper() for op in sys.argv[1:]] or FIRST_FIVE)
