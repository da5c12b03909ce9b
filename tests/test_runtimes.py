"""Third-party runtimes. Their faults were seen on x86-64, in the versions named here.

tflite-runtime needs an environment of its own: name its python in TFLITE_RUNTIME_PYTHON.
"""

import importlib.metadata
import importlib.util
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest
import yaml
from commands import ROOT, shipped
from ways_in import EXAMPLES, example, goldens, in_worker, opgold, selecting

from opgold.conformance.backends.registry import ENTRY_POINTS, resolve
from opgold.spec.errors import InputError

VERSIONS = {"onert": ("onert", "0.1.0"), "openvino": ("openvino", "2026.5"), "litert-gpu": ("ai-edge-litert", "2.4.1")}
UNGATED = yaml.safe_load((ROOT / "docs" / "generate" / "ungated_faults.yaml").read_text())


def installed(name):
    try:
        resolve(name)
    except InputError as error:
        pytest.skip(str(error))
    return name


def faulty(name):
    if platform.machine() != "x86_64":
        pytest.skip("its faults were seen on x86-64")
    if name == "tflite-runtime":
        python = os.environ.get("TFLITE_RUNTIME_PYTHON") or pytest.skip("TFLITE_RUNTIME_PYTHON is not set")
        return "cmd:" + shlex.join([python, str(EXAMPLES / "cmd_backend" / "tflite_backend.py")])
    if name == "litert-gpu" and "VK_ICD_FILENAMES" not in os.environ:
        pytest.skip("VK_ICD_FILENAMES names no Vulkan driver")
    package, version = VERSIONS[installed(name)]
    if not importlib.metadata.version(package).startswith(version):
        pytest.skip(f"its faults were seen in {package} {version}")
    return name


@pytest.mark.parametrize("name", ["onert", "openvino", "tflite-runtime", "litert-gpu"])
def test_the_goldens_expose_known_faults(name):
    backend, rows = faulty(name), [row for row in UNGATED if row["runtime"].split()[0] == name]
    assert rows and in_worker(backend, [example("GATHER", "rows")])[0].verdict == "pass"
    for row in rows:
        case = next(golden for golden in shipped(row["case"].rpartition("-")[0]) if golden.id == row["case"])
        (outcome,) = in_worker(backend, [case], timeout=1 if row["verdict"] == "timeout" else 60)
        assert outcome.verdict == row["verdict"] and row.get("detail", "") in outcome.detail, (row, outcome)


@pytest.mark.parametrize("path", sorted(ROOT.glob(".ci/baselines/*/*.yaml")), ids=lambda path: path.stem)
def test_cis_baselines_can_be_reviewed(path):
    lines = path.read_text().splitlines()
    assert len(lines) <= 1000 and max(map(len, lines)) <= 160


def test_openvinos_own_refusals_come_through():
    if len(os.sched_getaffinity(0) if sys.platform == "linux" else ()) < 2:
        pytest.skip("on one core OpenVINO drops them")
    broken = [golden for golden in goldens("SPLIT") if golden.invalid and golden.invalid.rule == "parts_are_equal"]
    uneven = next(golden for golden in broken if not golden.inputs[0].constant and not golden.inputs[0].shape)
    (found,) = in_worker(faulty("openvino"), [uneven])
    assert (found.verdict, "evenly divisible" in found.detail) == ("pass", True)


def test_openvino_answers_an_output_that_is_listed_twice():
    twice = next(
        g for g in shipped("GRAPH") if g.dtype == "float32" and g.recipe and g.recipe.traits.get("also") == "output"
    )
    assert in_worker(faulty("openvino"), [twice])[0].verdict == "pass"


def test_programs_expose_openvinos_faults_between_layers():
    # A pool into LOG_SOFTMAX, a pool into TILE, and a PAD into a convolution with dynamic dims.
    ids = {"GRAPH-1ba9018ca26a", "GRAPH-e86e50ff8be3", "GRAPH-13e96bc7f307"}
    found = in_worker(faulty("openvino"), [golden for golden in shipped("GRAPH") if golden.id in ids])
    assert [outcome.verdict for outcome in found] == ["wrong"] * 3


def test_micro_runs_what_it_has_and_refuses_the_rest():
    cases = [golden for golden in goldens("ADD") if golden.dtype == "int8" and golden.tier == "core"][:5]
    *added, refused = in_worker(installed("micro"), [*cases, example("TOPK_V2", "one_of_three")])
    assert [outcome.verdict for outcome in added] == ["pass"] * 5
    assert (refused.verdict, "TOPK_V2" in refused.log) == ("unsupported", True)


def test_micros_packed_outputs_are_unpacked():
    cases = [g for g in goldens("RESHAPE") if g.dtype == "int4" and g.tier == "core" and g.inputs[0].constant]
    assert {outcome.verdict for outcome in in_worker(installed("micro"), cases)} - {"unsupported"} == {"pass"}


def test_micro_gives_bfloat16_in_a_fresh_process():
    case = next(g for g in goldens("RESHAPE") if g.dtype == "bfloat16" and not g.invalid and g.inputs[0].constant)
    assert in_worker(installed("micro"), [case])[0].verdict == "pass"


@pytest.mark.parametrize("name", ["micro", "onert", "openvino"])
def test_a_missing_runtime_says_how_to_install_it(name, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=rf"pip install '\.\[{name}\]'"):
        resolve(name)


def test_no_gpu_is_not_a_run_of_refusals(monkeypatch, tmp_path, capsys):
    if sys.platform != "linux":
        pytest.skip("only Vulkan can be hidden this way")
    for name in ("VK_ICD_FILENAMES", "VK_DRIVER_FILES"):
        monkeypatch.setenv(name, str(tmp_path / "absent.json"))
    assert opgold("check", "--backend", "litert-gpu", *selecting(example("ADD", "nan_stays"))) == 2
    assert "litert-gpu could not start" in capsys.readouterr().err


def test_telemetry_is_off_before_openvino_is_imported(tmp_path):
    (tmp_path / "openvino.py").write_text("import os; print(os.environ['OPENVINO_TELEMETRY_OPTOUT'])")
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "OPENVINO_TELEMETRY_OPTOUT": "0"}
    script = "from opgold.conformance.backends.registry import resolve; resolve('openvino').preload()"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment) == b"1\n"


def test_an_installed_package_adds_a_backend(tmp_path, monkeypatch):
    project = tomllib.loads((EXAMPLES / "entry_point" / "pyproject.toml").read_text())["project"]
    ((name, target),) = project["entry-points"][ENTRY_POINTS].items()
    # What an installer leaves behind.
    shutil.copy(EXAMPLES / "entry_point" / "numpy_split.py", tmp_path)
    (record := tmp_path / "numpy_split-1.0.dist-info").mkdir()
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(f"[{ENTRY_POINTS}]\n{name} = {target}\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert opgold("check", "--backend", name, *selecting(example("SPLIT", "columns"), example("SPLIT", "uneven"))) == 0


@pytest.mark.parametrize("name", ["litert", "micro", "onert", "openvino"])
def test_a_reshape_by_its_operand_is_written_as_the_converter_writes_it(name):
    """With an empty `new_shape` beside the operand, OpenVINO and onert would reshape to a scalar."""
    by_operand = (g for g in goldens("RESHAPE") if g.origin == "example inferred_dim")
    case = next(golden for golden in by_operand if golden.inputs[1].constant and not golden.inputs[0].constant)
    assert in_worker(installed(name), [case])[0].verdict == "pass"
