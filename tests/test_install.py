"""opgold as users get it: outside the checkout, and without TensorFlow."""

import os
import shutil
import subprocess
import sys

import pytest
from commands import ROOT

pytestmark = pytest.mark.skipif(
    not os.environ.get("OPGOLD_TEST_INSTALL"), reason="installs packages: set OPGOLD_TEST_INSTALL=1"
)


def run(*words, cwd):
    return subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, text=True)


def test_a_wheel_and_a_git_url_install_and_check(tmp_path):
    for words in (
        ["git", "clone", "-q", ROOT, "clone"],
        [sys.executable, "-m", "build", "--wheel", "-o", "dist", "clone"],
        [sys.executable, "-m", "venv", "env"],
    ):
        assert run(*words, cwd=tmp_path).returncode == 0
    (wheel,) = (tmp_path / "dist").iterdir()
    assert wheel.stat().st_size < 25e6
    pip, opgold = tmp_path / "env/bin/pip", tmp_path / "env/bin/opgold"
    for source in (wheel, f"git+{(tmp_path / 'clone').as_uri()}"):
        run(pip, "uninstall", "-qy", "opgold", cwd=tmp_path)
        installed = run(pip, "install", "-q", "-c", ROOT / "constraints.txt", source, cwd=tmp_path)
        assert installed.returncode == 0, installed.stderr
        checked = run(
            opgold, "check", "--op", "GATHER", "--op", "CONV_2D", "--tier", "core", "--html", "r.html", cwd=tmp_path
        )
        assert checked.returncode == 0, checked.stdout + checked.stderr
    assert run(opgold, "strength", "--op", "SPLIT", cwd=tmp_path).returncode == 0
    assert run(opgold, "export", "--format", "c", "--op", "SPLIT", "--max-cases", 3, "c", cwd=tmp_path).returncode == 0
    for example in ("convolution.yaml", "custom_op.yaml", "swish.py"):
        shutil.copy(ROOT / "examples/case_file" / example, tmp_path)
    for file, backend, passes in (("convolution.yaml", "litert", 12), ("custom_op.yaml", "swish.py:kernel", 4)):
        assert len((tmp_path / file).read_text().splitlines()) <= 10
        own = run(opgold, "check", "--case-file", file, "--backend", backend, cwd=tmp_path)
        assert own.returncode == 0 and f" {passes} pass" in own.stdout, own.stdout + own.stderr
        assert run(opgold, "generate", "--case-file", file, "--out", "own", cwd=tmp_path).returncode == 0
    without_oracle = run(opgold, "check", "--backend", "tflite", cwd=tmp_path)
    assert without_oracle.returncode == 2 and "`oracle` extra" in without_oracle.stderr
    without_out = run(opgold, "generate", cwd=tmp_path)
    assert without_out.returncode == 2 and "--out" in without_out.stderr
