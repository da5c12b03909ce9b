"""The backend litert-compiled. No NPU is at hand, so of that only the start and the refusals are tried."""

import subprocess

import pytest
from commands import check, example

from opgold.conformance.backends.compiled_model import start
from opgold.conformance.gating.provenance import portable_name
from opgold.spec.errors import InputError

ADDITION, GATHERING = example("ADD", "nan_stays"), example("GATHER", "rows")


def verdicts(folder, **options):
    words = [word for option in options.items() for word in ("--backend-option", "{}={}".format(*option))]
    ran = check(folder, "litert-compiled", *words, "--case", ADDITION.id, "--case", GATHERING.id)
    return ran.status, ran.verdicts[ADDITION.id], ran.verdicts[GATHERING.id]


def test_what_the_accelerator_does_not_take_is_unsupported(tmp_path):
    # XNNPACK has no GATHER, which the interpreter's own kernel would pass.
    assert verdicts(tmp_path, accelerator="CPU") == (0, "pass", "unsupported")


def test_a_plugin_that_compiles_nothing_passes_nothing(tmp_path):
    for name in ("libLiteRtCompilerPlugin_Idle.so", "libLiteRtDispatch_Idle.so"):
        subprocess.run(["cc", "-shared", "-xc", "-", "-o", tmp_path / name], input=b"int idle;", check=True)
    found = verdicts(tmp_path, accelerator="npu", compiler_plugin=tmp_path, dispatch_library=tmp_path)
    assert found == (1, "unsupported", "unsupported")
    assert "libLiteRtCompilerPlugin_Idle.so" in (tmp_path / "report.json").read_text()


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({}, "needs --backend-option accelerator=cpu, gpu or npu"),
        ({"acelerator": "cpu"}, "did you mean accelerator"),
        ({"accelerator": "cpu", "compiler_plugin": "."}, "are for accelerator=npu"),
        ({"accelerator": "npu"}, "needs --backend-option compiler_plugin=DIR"),
        ({"accelerator": "npu", "compiler_plugin": "absent"}, "absent is no folder with a libLiteRtCompilerPlugin"),
        ({"accelerator": "npu", "compiler_plugin": "."}, "cannot load .*libLiteRtCompilerPlugin_Cut.so"),
    ],
)
def test_bad_options_stop_the_run(tmp_path, monkeypatch, options, told):
    (tmp_path / "libLiteRtCompilerPlugin_Cut.so").write_bytes(b"cut short")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=told):
        start("", options)


def test_a_baseline_tells_the_accelerators_apart():
    options = {"accelerator": "npu", "compiler_plugin": "/opt/vendor/compiler/"}
    assert portable_name("litert-compiled", options) == "litert-compiled accelerator=npu compiler_plugin=compiler"
