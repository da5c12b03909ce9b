"""The goldens as tests inside a backend's own pytest suite: a test that takes `opgold_case` runs once per case.

    @pytest.mark.opgold("--backend my_kernels:run --op GATHER --baseline known.yaml")
    def test_conformance(opgold_case):
        opgold_case.check()

Every pytest run loads this module, so the work is in pytest_cases, which only such a test imports.
"""

import pytest


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "opgold(options): the options of `opgold check` for a test that takes opgold_case"
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "opgold_case" in metafunc.fixturenames:
        from .pytest_cases import parametrize

        parametrize(metafunc)
