"""What a command costs. Linux only."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

OPGOLD = str(Path(sys.executable).with_name("opgold"))


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    """Of the largest process."""


def measure(command: list) -> Cost:
    """Each process waits for those that it starts, so the kernel's figures include the workers."""
    # An installed package has its bytecode, so a checkout may keep its own too.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment)
    errors = process.stderr.read().decode()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    # Status 1 is a gate that does not hold, as LiteRT's does not without its baseline.
    if process.returncode not in (0, 1) or "Traceback" in errors:
        sys.exit(f"{command} exited with {process.returncode}\n{errors[-2000:]}")
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def medians(commands: dict[str, list], rounds: int) -> dict[str, Cost]:
    runs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds)]
    costs = {name: Cost(*map(statistics.median, zip(*(run[name] for run in runs)))) for name in commands}
    for name, (wall, cpu, megabytes) in costs.items():
        print(f"{name:22} {wall:6.2f} s wall {cpu:6.2f} s CPU {megabytes:5.0f} MB")
    return costs
