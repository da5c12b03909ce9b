"""What each folder may import, and the generated docs."""

import ast
import runpy
import sys

import pytest
from commands import ROOT

MAY_IMPORT = {"spec": set(), "reference": set(), "generators": {"spec"}, "goldens": {"spec"}}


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


def test_the_reference_needs_the_standard_library_alone():
    assert {name[0] for name in imports("reference")} <= {"opgold", *sys.stdlib_module_names}


def test_the_generated_pages_are_current():
    pages = runpy.run_path(str(ROOT / "docs/generate/reference_pages.py"))["pages"]()
    assert len(pages) > 10
    assert [path.name for path, text in pages.items() if path.read_text() != text] == [], "run `make docs`"
