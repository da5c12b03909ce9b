"""Kernels written from the definitions raise no false alarm on the core tier."""

from itertools import islice

import pytest
import sound_backends
from commands import ROOT, check, shipped
from random_layers import golden_of, layer, quantized

from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.recipes import in_full
from opgold.conformance.semantics.reference_bridge import run_reference
from opgold.spec.loader import load_spec, spec_files

COMPUTING = [op for op in spec_files() if load_spec(op).tolerance]
MAX_ELEMENTS = 6000
RECIPES = 20
"""Of each op. The backends can be run on all of them by hand, which takes too long for a test."""


def quick_goldens(op):
    small = [
        golden
        for golden in shipped(op)
        if golden.tier == "core"
        and not golden.later_calls
        and sum(tensor.size for tensor in (*golden.inputs, *golden.outputs) if tensor) <= MAX_ELEMENTS
    ]
    recipes = [golden for golden in small if golden.recipe]
    yield from (golden for golden in small if not golden.recipe)
    yield from map(in_full, islice(recipes, 0, None, 1 + len(recipes) // RECIPES))


def backends_for(golden):
    """Those that differ from the reference on it, each with its profile."""
    output = golden.outputs[0]
    if output.quant:
        yield from ((backend, "standard") for backend in sound_backends.QUANTIZED)
        yield from [("half_storage", "fp16")] * (golden.dtype == "float32")
    elif output.kind in ("float32", "complex64"):
        for profile, backends in sound_backends.FLOAT.items():
            yield from ((name, profile) for name in backends if "winograd" not in name or "CONV" in golden.op)


@pytest.mark.parametrize("op", COMPUTING)
def test_no_false_alarm_on_the_stored_goldens(op):
    runs = [(golden, backend, profile) for golden in quick_goldens(op) for backend, profile in backends_for(golden)]
    alarms = [
        f"{backend}: {golden.id}: {mismatch.message}"
        for golden, backend, profile in runs
        if (mismatch := compare(golden, getattr(sound_backends, backend)(golden.case()), profile))
    ]
    assert runs or op == "NON_MAX_SUPPRESSION_V5"
    assert alarms == []


@pytest.mark.parametrize("kind", ["int8", "uint8", "int16"])
def test_no_false_alarm_on_a_quantized_layer(kind):
    case = quantized(layer("CONV_2D", "real", (1, 28, 28, 32), (32, 3, 3, 32), fused_activation_function="RELU6"), kind)
    golden = golden_of(case, run_reference(case), max_bias_outputs=None)
    assert golden.tolerances[0].bias
    for backend in sound_backends.QUANTIZED:
        assert compare(golden, getattr(sound_backends, backend)(case)) is None, backend


def test_a_sound_backend_runs_from_the_command_line(tmp_path):
    words = f"{ROOT}/tests/sound_backends.py:half_throughout", "--op", "SQUARE", "--tier", "core", "--dtype", "float32"
    ran = check(tmp_path, *words, "--profile", "fp16")
    assert ran.status == 0 and set(ran.verdicts.values()) == {"pass"}
    assert check(tmp_path, *words).status == 1
