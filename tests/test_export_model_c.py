"""A user's model as C data, judged on the device as on the host."""

import numpy as np
import pytest
from test_export_c import host_runner, leave_answer
from test_model_parts import shared, written
from ways_in import C_TESTS, opgold

from opgold.conformance.judging.compare import compare
from opgold.goldens.reader import GoldenSet


def exported(folder, *words):
    assert opgold("export", folder / "c", "--format", "c", "--model", *words) == 0
    kept = GoldenSet(folder / "c" / "goldens")
    return [golden for op in kept.ops for golden in kept.goldens(op)], host_runner(folder / "c", C_TESTS / "replay.c")


def off_by(golden, share):
    """Every element, by that share of what it is allowed alone."""
    (output,), (tolerance,) = golden.outputs, golden.tolerances
    bound, values = tolerance.standard, output.view().astype(float)
    sizes = np.frombuffer(tolerance.magnitudes, np.float32).reshape(output.shape) if tolerance.magnitudes else 0
    errors = share * (bound.absolute + bound.per_magnitude * sizes)
    return output.holding(values + (np.where(values < 0, 1, -1) * min(int(errors), 100) if output.quant else errors))


@pytest.mark.parametrize("model", ["person_detect", "tiny_resnet_f32"])
def test_the_device_judges_a_window_by_its_mean_square(tmp_path, monkeypatch, model):
    goldens, device = exported(tmp_path, shared(f"models/{model}.tflite"), "--layers", "1:3", "--op", "GRAPH")
    (window,) = (golden for golden in goldens if golden.op == "GRAPH")
    monkeypatch.setenv("ANSWERS", str(tmp_path))
    said = set()
    for share in (0, 0.01, 0.05, 0.1, 0.2, 0.4, 0.9):
        leave_answer(tmp_path, window.id, [answer := off_by(window, share)])
        mismatch, found = compare(window, [answer.view()]), device()[window.id]
        assert found.verdict == ("wrong" if mismatch else "pass")
        assert ("mean square" in found.detail) == bool(mismatch and "mean square" in mismatch.message)
        said.add("mean square" if "mean square" in found.detail else found.verdict)
    assert said >= {"pass", "mean square"}


def test_layers_windows_and_the_whole_reach_the_device(tmp_path, monkeypatch):
    nodes = [
        ("TANH", {}, (0,)),
        ("NEG", {}, (2,)),
        ("MUL", {"fused_activation_function": "NONE"}, (2, 3)),
        ("EXP", {}, (4,)),
    ]
    goldens, device = exported(tmp_path, written(tmp_path, nodes))
    monkeypatch.setenv("ANSWERS", str(tmp_path))
    for golden in goldens:
        leave_answer(tmp_path, golden.id, golden.outputs)
    found = device()
    assert {golden.op for golden in goldens} == {"TANH", "NEG", "MUL", "EXP", "GRAPH"}
    assert all(found[g.id].verdict == ("unsupported" if g.later_calls else "pass") for g in goldens)
