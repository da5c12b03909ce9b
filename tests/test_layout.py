"""What each folder may import, and the generated docs."""

import ast
import runpy
import sys

import pytest
from commands import ROOT

MAY_IMPORT = {"spec": set(), "reference": set(), "generators": {"spec"}, "goldens": {"spec"}}


ORDER = [
    ["tflite"],
    ["semantics"],
    ["judging"],
    ["faults"],
    ["backends"],
    ["running", "offline"],
    ["corpus"],
    ["casefile"],
    ["diagnosis"],
    ["gating"],
    ["reports"],
    ["cli"],
]
"""The packages of conformance/. Each imports only from the rows above its own."""


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        package = ["opgold", *path.relative_to(ROOT).parts[:-1]]
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else []
                yield from ([*base, *filter(None, (node.module or "").split(".")), alias.name] for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_what_it_may(folder):
    assert {name[1] for name in imports(folder) if name[0] == "opgold"} <= {folder, *MAY_IMPORT[folder]}


def test_a_package_imports_only_from_those_before_it():
    packages = {path.parent.name for path in ROOT.glob("conformance/*/__init__.py")}
    assert packages == {package for row in ORDER for package in row}
    earlier = set()
    for row in ORDER:
        for package in row:
            used = {name[2] for name in imports(f"conformance/{package}") if name[:2] == ["opgold", "conformance"]}
            assert used <= {package, *earlier}, package
        earlier.update(row)


def test_only_the_commands_know_of_argparse():
    for package in {package for row in ORDER for package in row} - {"cli"}:
        assert "argparse" not in {name[0] for name in imports(f"conformance/{package}")}, package


def test_the_reference_needs_the_standard_library_alone():
    assert {name[0] for name in imports("reference")} <= {"opgold", *sys.stdlib_module_names}


def test_the_generated_pages_are_current():
    pages = runpy.run_path(str(ROOT / "docs/generate/reference_pages.py"))["pages"]()
    assert len(pages) > 10
    assert [path.name for path, text in pages.items() if path.read_text() != text] == [], "run `make docs`"
