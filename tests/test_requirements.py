"""What pyproject.toml asks pip for."""

import tomllib

from commands import ROOT
from packaging.requirements import Requirement

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_flatbuffers_is_at_least_2():
    (wanted,) = (each for each in map(Requirement, PROJECT["dependencies"]) if each.name == "flatbuffers")
    assert "1.12" not in wanted.specifier and "2.0" in wanted.specifier


def test_onert_is_asked_for_only_where_it_has_a_wheel():
    marker = Requirement(*PROJECT["optional-dependencies"]["onert"]).marker
    assert [marker.evaluate({"sys_platform": "linux", "python_version": v}) for v in ("3.12", "3.13")] == [True, False]
