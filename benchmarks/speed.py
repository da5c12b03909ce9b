"""Speed and memory, as ratios within one run. Linux only. Usage: python benchmarks/speed.py [ROUNDS]"""

import hashlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from opgold.goldens.reader import SHIPPED, GoldenSet
from opgold.goldens.writer import write_op

OPGOLD = str(Path(sys.executable).with_name("opgold"))
CORE = [OPGOLD, "check", "--backend", "litert", "--tier", "core", "--jobs"]
COMMANDS = {
    "import": [sys.executable, "-c", "import ai_edge_litert.interpreter"],
    "help": [OPGOLD, "--help"],
    "one op": [OPGOLD, "check", "--op", "GATHER", "--tier", "core"],
    "one op with failures": [OPGOLD, "check", "--op", "GATHER"],
    "bare": [sys.executable, str(Path(__file__).with_name("bare_loop.py")), str(SHIPPED)],
    "one job": [*CORE, "1"],
    "two jobs": [*CORE, "2"],
}


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    """Of the largest process."""


def measure(command: list[str]) -> Cost:
    """Each process waits for those that it starts, so the kernel's figures include the workers."""
    # An installed package has its bytecode, so a checkout may keep its own too.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != (command == COMMANDS["one op with failures"]):
        sys.exit(f"{' '.join(command)} exited with {process.returncode}")
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def tenfold(folder: Path) -> None:
    """Each golden ten times, under other ids."""

    def renamed(case: str, copy: int) -> str:
        return case[:-12] + hashlib.sha256(f"{case}{copy}".encode()).hexdigest()[:12]

    shipped = GoldenSet()
    for op in shipped.ops:
        copies = [
            replace(
                g,
                id=renamed(g.id, copy),
                invalid=g.invalid and replace(g.invalid, control=renamed(g.invalid.control, copy)),
            )
            for g in shipped.goldens(op)
            for copy in range(10)
        ]
        write_op(folder, op, copies, "")


def main(rounds: int) -> None:
    measure(COMMANDS["one op with failures"])
    runs = [{name: measure(command) for name, command in COMMANDS.items()} for _ in range(rounds)]
    cost = {name: Cost(*map(statistics.median, zip(*(run[name] for run in runs)))) for name in COMMANDS}
    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own: a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, __file__, "--tenfold", folder], check=True)
        # A shared machine's speed drifts over the minute that this takes, so it is held against runs on either side.
        os.sync()
        before, cost["tenfold"], after = (measure([*CORE, "1", *more]) for more in ([], ["--goldens", folder], []))
    for name, (wall, cpu, megabytes) in cost.items():
        print(f"{name:22} {wall:6.2f} s wall {cpu:6.2f} s CPU {megabytes:5.0f} MB")
    print(f"core tier, CPU over the bare loop's  {cost['one job'].cpu / cost['bare'].cpu:.2f}")
    print(f"two jobs' speed over one's           {cost['one job'].wall / cost['two jobs'].wall:.2f}")
    for name in ("help", "one op", "one op with failures"):
        print(f"{name + ', over the import':36} {cost[name].wall / cost['import'].wall:.2f}")
    print(f"ten times the corpus, over once      {2 * cost['tenfold'].wall / (before.wall + after.wall):.2f}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--tenfold"]:
        tenfold(Path(sys.argv[2]))
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 3)
