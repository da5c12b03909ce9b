"""How many lines of CMSIS-NN's plain C the goldens reach through examples/cmsis_nn. Needs make, gcc, GNU ld and gcov.

The lines are those that gcov counts at -O0 under Source/, in the functions that the linker keeps when it starts from
the adapter's entry point (--gc-sections). Nothing is left out by hand, so argument checks that a wrapper has already
made count as not reached. The inline helpers of Include/ are not counted, as gcov cannot tell which the linker keeps.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).parents[1]
INCLUDE = ROOT / "conformance" / "c"
OPS = (
    "CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED", "BATCH_MATMUL", "AVERAGE_POOL_2D",
    "MAX_POOL_2D", "SOFTMAX", "ADD", "MUL", "MAXIMUM", "MINIMUM", "PAD", "PADV2", "TRANSPOSE",
    "UNIDIRECTIONAL_SEQUENCE_LSTM", "SVDF",
)  # fmt: skip

Reached = dict[Path, dict[int, bool]]
"""For each source file, whether each of its lines ran."""


def build(checkout: Path, folder: Path) -> set[tuple[str, str]]:
    """Builds the library with counters. Gives the object and the name of each function that the linker dropped."""
    dump = shlex.join(["-fPIC", f"-I{INCLUDE}", str(Path(__file__).with_name("cmsis_coverage_dump.c"))])
    settings = {
        "CC": "gcc",
        "CMSIS_NN": checkout,
        "BUILD": folder,
        "OPGOLD_INCLUDE": INCLUDE,
        "CPPFLAGS": "-Dopgold_run=adapter_run",
        "CFLAGS": "-O0 --coverage",
        "LDFLAGS": f"-Wl,--print-gc-sections {dump}",
        "LDLIBS": "-lgcov",
    }
    words = ["make", "-sf", ROOT / "examples/cmsis_nn/Makefile", *(f"{key}={value}" for key, value in settings.items())]
    made = subprocess.run(words, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
    if made.returncode:
        sys.exit(made.stderr)
    dropped = re.findall(r"removing unused section '\.text\.(\w+)' in file '(.+)'", made.stderr)
    return {(Path(path).stem, function) for function, path in dropped}


def run_goldens(folder: Path, goldens: Path | None, ops: list[str]) -> Counter[str]:
    report = folder / "report.json"
    words = [Path(sys.executable).with_name("opgold"), "check", "--backend", f"lib:{folder}/libcmsis_nn.so"]
    words += ["--jobs", "1", "--timeout", "300", "--dtype", "int8", "--dtype", "int16", "--json", report]
    words += [f"--op={op}" for op in ops] + ([f"--goldens={goldens}"] if goldens else [])
    checked = subprocess.run(words, capture_output=True, text=True)
    if not report.exists():
        sys.exit(checked.stderr)
    return Counter(result["verdict"] for result in json.loads(report.read_text())["results"])


def lines_reached(folder: Path, dropped: set[tuple[str, str]]) -> Reached:
    notes = sorted(folder.glob("arm_*.gcno"))
    gcov = subprocess.run(["gcov", "--json-format", "--stdout", *notes], capture_output=True, text=True, check=True)
    reached: Reached = defaultdict(dict)
    for unit in map(json.loads, gcov.stdout.splitlines()):
        for file in unit["files"]:
            source = Path(file["file"])
            for line in file["lines"] if source.suffix == ".c" else ():
                if (source.stem, line["function_name"]) not in dropped:
                    number = line["line_number"]
                    reached[source][number] = reached[source].get(number, False) or line["count"] > 0
    return reached


def gaps(lines: dict[int, bool]) -> list[str]:
    runs = [list(numbers) for ran, numbers in groupby(sorted(lines), lines.get) if not ran]
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def row(name: str, ran: list[bool]) -> str:
    return f"{name:52} {sum(ran):5} of {len(ran):5} {sum(ran) / len(ran):7.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of CMSIS-NN")
    parser.add_argument("--goldens", type=Path, metavar="DIR", help="goldens to use instead of the shipped ones")
    parser.add_argument("--op", action="append", help="run only this op's goldens; every op's lines still count")
    parser.add_argument("--verbose", "-v", action="store_true", help="list the lines not reached")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        dropped = build(args.checkout.absolute(), folder)
        verdicts = run_goldens(folder, args.goldens, args.op or list(OPS))
        reached = lines_reached(folder, dropped)
    for source, lines in sorted(reached.items()):
        print(row(source.name, list(lines.values())))
        if args.verbose and (missed := gaps(lines)):
            print("    not reached:", ", ".join(missed))
    print(row("in all", [ran for lines in reached.values() for ran in lines.values()]))
    print("cases:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))


if __name__ == "__main__":
    main()
