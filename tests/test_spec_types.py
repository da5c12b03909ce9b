"""The specs against the interpreter: a type that a TFLite kernel takes is in the spec, or excluded with a reason."""

import numpy as np
import pytest
from msgspec.structs import replace

from opgold.conformance.running.protocol import Settings, Task
from opgold.conformance.running.runner import Runner
from opgold.conformance.tflite.builder import build_model
from opgold.goldens.reader import GoldenSet
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.nodes import program_of
from opgold.spec.scope import Scope
from opgold.spec.tensor import Quant
from opgold.spec.types import TYPES


@pytest.fixture(scope="module")
def interpreter():
    with Runner(["litert"], Settings(), jobs=1, timeout=20) as runner:
        yield runner


def retyped(tensor, kind, quantized):
    quant = Quant((1 / 128,), (0,)) if quantized else None
    tensor, before = replace(tensor, type=kind.upper(), quant=quant), tensor
    if before.data is None:
        return tensor
    if kind == "string" or before.kind == "string":
        return tensor.holding(np.full(tensor.shape, b"a" if kind == "string" else 1))
    with np.errstate(all="ignore"):
        values = np.clip(
            np.nan_to_num(before.view().real.astype(float)), max(-100, TYPES[kind].low), min(100, TYPES[kind].high)
        )
    return tensor.holding(values.astype(tensor.dtype))


def probes(spec):
    """A small stored case with one type variable set to each type that no row gives it."""
    entries = [entry for entry in GoldenSet().entries(spec.op) if entry.tier == "core" and "tflite" in entry.dialects]
    first = next(iter(spec.types[0].values()), [None])[0]
    entries.sort(key=lambda entry: (entry.dtype != first, entry.length))
    golden = next(g for g in (entry.load() for entry in entries) if g.origin.startswith(("sweep", "example")))
    for variable in spec.types[0]:
        # Variables that the first row ties to one type change together: MUL and PRELU would just misread the bytes.
        own = spec.types[0][variable]
        tied = {variable} | {other for other, kinds in spec.types[0].items() if kinds == own and len(own) == 1}
        typed = Scope(spec, golden.case()).typed
        members = {tensor.name for written, tensor in typed if written in tied}
        for kind in TYPES.keys() - {kind for row in spec.types for kind in row[variable]}:
            for quantized in {False, TYPES[kind].family == "int" and TYPES[kind].bits <= 16}:
                inputs, outputs = (
                    tuple(retyped(t, kind, quantized) if t and t.name in members else t for t in group)
                    for group in (golden.inputs, golden.outputs)
                )
                probe = replace(golden, inputs=inputs, outputs=outputs, tolerances=())
                if any(written == variable for written, _ in typed):
                    yield variable, kind, replace(probe, model=build_model(program_of(probe.case())))


@pytest.mark.parametrize("op", spec_files())
def test_every_type_that_the_kernel_takes_is_accounted_for(op, interpreter):
    spec = load_spec(op)
    asked = list(probes(spec))
    # The probe keeps the old answer, so `wrong` values still mean that the kernel ran. Another type or shape does not.
    taken = {
        asked[at][:2]
        for at, outcome in interpreter.run([Task.inline(golden) for _, _, golden in asked])
        if outcome.verdict == "pass" or (outcome.verdict == "wrong" and outcome.differences)
    }
    assert sorted((variable, kind) for variable, kind in taken if kind not in spec.excluded) == []
    assert all(reason.strip() for reason in spec.excluded.values())
