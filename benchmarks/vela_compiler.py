"""Run by vela.py in Vela's own environment: compiles each .tflite file named on standard input, and answers in JSON.

Each compilation is a fork, since Vela takes longer to import than to run, and its C++ core may crash.
"""

import json
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from ethosu.vela import vela

SECONDS = 120


def compile_and_exit(model: str, options: list[str], folder: Path) -> NoReturn:
    signal.alarm(SECONDS)
    log = os.open(folder / "log", os.O_WRONLY | os.O_CREAT)
    os.dup2(log, sys.stdout.fileno())
    os.dup2(log, sys.stderr.fileno())
    try:
        status = vela.main([model, "--output-dir", str(folder), *options])
    except (Exception, SystemExit) as error:
        print(f"\n{type(error).__name__}: {' '.join(str(error).split())}")
        status = 1
    sys.stdout.flush()
    os._exit(status)


def failure(model: str, options: list[str]) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        if not (child := os.fork()):
            compile_and_exit(model, options, Path(folder))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status < 0:
            return f"killed by {signal.Signals(-status).name}"
        if status:
            return Path(folder, "log").read_text(errors="replace").strip().rpartition("\n")[2]
        return None


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(failure(line.removesuffix("\n"), sys.argv[1:])), flush=True)
