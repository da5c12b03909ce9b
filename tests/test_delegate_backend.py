import pytest
from ways_in import EXAMPLES, example, in_worker, opgold, selecting, shared_library

from opgold.conformance.backends.registry import resolve


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    path = shared_library(tmp_path_factory.mktemp("c") / "delegate.so", EXAMPLES / "delegate" / "delegate.c")
    return f"delegate:{path}"


def test_only_a_node_that_it_takes_can_pass(backend):
    taken, left = in_worker(backend, [example("ADD", "nan_stays"), example("ADD", "row_and_column")])
    assert (taken.verdict, left.verdict, left.detail) == ("pass", "unsupported", "the delegate left ADD to the CPU")


def test_options_reach_it(backend, capsys):
    check = ("check", "--backend", backend, *selecting(example("ADD", "nan_stays")), "--backend-option")
    assert opgold(*check, "fault=subtract") == 1
    assert "1 wrong" in capsys.readouterr().out
    assert opgold(*check, "colour=red") == 2
    assert "the only option is fault=subtract" in capsys.readouterr().err


def test_a_library_that_is_no_delegate(tmp_path, capsys):
    kernel = shared_library(tmp_path / "kernel.so", EXAMPLES / "c_kernel" / "kernel.c")
    assert opgold("check", "--backend", f"delegate:{kernel}", "--op", "ADD") == 2
    assert "does not export tflite_plugin_create_delegate" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["delegate:any.so", "litert-gpu"])
def test_it_may_own_a_device(name):
    assert resolve(name).owns_device
