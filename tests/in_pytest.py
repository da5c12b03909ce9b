"""Runs someone else's pytest suite."""

import subprocess
import sys


def run_pytest(folder, *words):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)


def suite(folder, **marks):
    """A test of each name, with that mark."""
    tests = (
        f"@pytest.mark.opgold({mark!r})\ndef test_{name}(opgold_case): opgold_case.check()"
        for name, mark in marks.items()
    )
    (folder / "test_mine.py").write_text("\n".join(["import pytest", *tests]))
    return folder
