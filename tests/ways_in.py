"""What the tests of backends and exports share."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest
from commands import stored_whole

from opgold.conformance.cli.main import main
from opgold.conformance.judging.verdict import attempt
from opgold.conformance.running.protocol import Settings, Task
from opgold.conformance.running.runner import Runner

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
C_TESTS = ROOT / "tests" / "c"
INCLUDE = ROOT / "conformance" / "c"
STRICT_C = ("-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror")


@cache
def goldens(op):
    return stored_whole(op)


def example(op, name):
    return next(golden for golden in goldens(op) if golden.origin == f"example {name}")


def cc(output, *arguments):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    subprocess.run(["cc", *STRICT_C, f"-I{INCLUDE}", *map(str, arguments), "-o", output], check=True)
    return output


def shared_library(output, *arguments):
    return cc(output, "-shared", "-fPIC", *arguments)


def outcome(run, golden, profile="standard", rounding="double"):
    return attempt(run, golden, golden.dialects[0], profile, rounding)


def in_worker(backend, cases, timeout=60, **options):
    with Runner([backend], Settings(options=options), jobs=1, timeout=timeout) as runner:
        outcomes = dict(runner.run([Task.inline(golden) for golden in cases]))
    return [outcomes[position] for position in range(len(cases))]


def opgold(*words):
    return main([*map(str, words)])


def selecting(*cases):
    return [word for golden in cases for word in ("--case", golden.id)]


def verdicts(report):
    from opgold.conformance.judging.report import read_report

    return {result.id: result.verdict for result in read_report(report).results}
