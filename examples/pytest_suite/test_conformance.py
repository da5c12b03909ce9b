"""Run with `pytest examples/pytest_suite`, or with `-n 2` under pytest-xdist."""

import pytest


@pytest.mark.opgold("--backend my_kernels:run --op SPLIT")
def test_conformance(opgold_case):
    opgold_case.check()
