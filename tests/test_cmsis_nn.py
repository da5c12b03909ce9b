"""examples/cmsis_nn, on the real library."""

import runpy
import shutil
import subprocess

import pytest
from commands import ROOT, SHARED, check

CHECKOUT = SHARED / "cmsis-nn"
COVERAGE = runpy.run_path(str(ROOT / "benchmarks/cmsis_coverage.py"))


def make(*settings):
    if not (shutil.which("make") and shutil.which("cc")):
        pytest.skip("there is no make or no C compiler")
    words = ["make", "-sf", ROOT / "examples/cmsis_nn/Makefile", f"OPGOLD_INCLUDE={ROOT}/conformance/c", *settings]
    return subprocess.run(words, capture_output=True, text=True)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    if not CHECKOUT.is_dir():
        pytest.skip("there is no ../shared/cmsis-nn")
    folder = tmp_path_factory.mktemp("cmsis_nn")
    made = make(f"CMSIS_NN={CHECKOUT}", f"BUILD={folder}", "CFLAGS=-O0 -Werror")
    assert made.returncode == 0, made.stderr
    return f"lib:{folder}/libcmsis_nn.so"


def ops_of(rows):
    return {row["id"].partition("-")[0] for row in rows}


def test_cases_of_each_op_pass(library, tmp_path):
    ops = [f"--op={op}" for op in COVERAGE["OPS"]]
    ran = check(tmp_path, library, *ops, "--dtype", "int8", "--tier", "core", "--max-cases", 25)
    assert ops_of(ran.rows("pass")) == set(COVERAGE["OPS"])
    assert not ops_of(ran.rows("wrong", "error", "crash")) & {"ADD", "MUL", "PAD", "PADV2"}


def test_invalid_cases_are_refused(library, tmp_path):
    ran = check(tmp_path, library, *(f"--op={op}" for op in COVERAGE["OPS"]), "--tier", "invalid")
    assert set(ran.verdicts.values()) == {"pass", "unsupported"}


def test_the_overruns_of_transpose_conv_are_found(library, tmp_path):
    ran = check(tmp_path, library, "--op", "TRANSPOSE_CONV", "--dtype", "int8")
    details = {row["detail"] for row in ran.rows("wrong", "error")}
    assert "the kernel wrote past the end of output" in details
    assert any("of its scratch" in detail for detail in details)


def test_a_folder_that_is_no_checkout_is_named(tmp_path):
    made = make(f"CMSIS_NN={tmp_path}", f"BUILD={tmp_path}")
    assert made.returncode != 0
    assert f"there is no {tmp_path}/Include/arm_nnfunctions.h" in made.stderr


def test_gaps_in_coverage_run_over_lines_without_code():
    assert COVERAGE["gaps"]({1: True, 3: False, 7: False, 8: True, 9: False}) == ["3-7", "9"]
