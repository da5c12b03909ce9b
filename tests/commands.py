"""Runs the opgold command as a user would."""

import json
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
OPGOLD = str(Path(sys.executable).with_name("opgold"))

PRELUDE = """
import os, signal, sys, time
import numpy as np
from opgold.conformance import Refused, evaluate
from opgold.conformance.backends.reference import run as right
"""


@dataclass
class Ran:
    status: int
    out: str
    err: str
    report: dict | None = None

    @property
    def verdicts(self):
        return {row["id"]: row["verdict"] for row in self.report["results"]}

    def rows(self, *verdicts):
        return [row for row in self.report["results"] if row["verdict"] in verdicts]


def opgold(*words, **options):
    # Only the tests of experiments spend time on them.
    if words[:1] == ("check",) and "--experiments" not in words:
        words = ("check", "--experiments", 0, *words[1:])
    done = subprocess.run([OPGOLD, *map(str, words)], capture_output=True, text=True, timeout=900, **options)
    assert "Traceback" not in done.stderr or "could not start" in done.stderr, done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)


def backend(folder, source, name="mine"):
    """A Python backend's name. Its source can call `right(case)`, the reference."""
    path = folder / f"{name}.py"
    path.write_text(PRELUDE + textwrap.dedent(source))
    return f"{path}:run"


def check(folder, name, *words):
    path = folder / "report.json"
    path.unlink(missing_ok=True)
    jobs = () if "--jobs" in words else ("--jobs", 1)
    ran = opgold("check", "--backend", name, "--json", path, *jobs, *words)
    ran.report = json.loads(path.read_text()) if path.exists() else None
    return ran


def listed(baseline):
    """Each case's verdict and reason, in a baseline that is short enough to name them all."""
    return {
        case: (verdict, group["reason"])
        for group in yaml.safe_load(baseline.read_text())["known"]
        for verdict in group.keys() - {"reason"}
        for case in group[verdict]
    }


@cache
def shipped(op):
    return GoldenSet().goldens(op)


def stored_whole(op):
    """Those that hold their own values, as a recipe does not."""
    return [golden for golden in shipped(op) if not golden.recipe]


def example(op, name):
    return next(golden for golden in shipped(op) if golden.origin == f"example {name}")


def examples_folder(folder, *ops):
    """A small set of goldens: those ops' examples."""
    for op in ops:
        write_op(folder, op, [golden for golden in shipped(op) if golden.origin.startswith("example")], "none")
    return folder
