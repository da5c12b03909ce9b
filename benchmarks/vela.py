"""How many of the ordinary int8 goldens Arm's Vela compiler takes without raising or crashing.

A case counts where it is valid and ordinary, and its data, weights and outputs are all int8: the cases of a target with
`types: [int8]` and `ordinary: true`. Vela may leave an op to the CPU; nothing is run. It pins its own dependencies:

    python -m venv vela-env && vela-env/bin/pip install ethos-u-vela
    python benchmarks/vela.py vela-env/bin/python
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from opgold.conformance.semantics.recipes import posed
from opgold.goldens.reader import SHIPPED, Entry, GoldenSet
from opgold.spec.case import Case
from opgold.spec.ordinary import data_types, unusual

COMPILER = Path(__file__).with_name("vela_compiler.py")


def ordinary_int8(entries: list[Entry]) -> Iterator[Case]:
    for entry in entries:
        if entry.tier != "invalid":
            case = posed(entry.load()).case()
            if data_types(case) == {"int8"} and case.model and not unusual(case):
                yield case


def compiled(cases: Iterator[Case], python: Path, options: list[str]) -> Iterator[tuple[Case, str | None]]:
    """Each case, and what Vela raised on it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen([python, COMPILER, *options], **pipes) as vela:
        model = Path(folder, "case.tflite")
        for case in cases:
            model.write_bytes(case.model)
            print(model, file=vela.stdin, flush=True)
            if not (answer := vela.stdout.readline()):
                sys.exit(f"{python} could not run Vela")
            yield case, json.loads(answer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", type=Path, help="an interpreter that has ethos-u-vela")
    parser.add_argument("--goldens", type=Path, default=SHIPPED, metavar="DIR", help="instead of the shipped ones")
    parser.add_argument("--op", action="append", help="repeatable (default: all)")
    parser.add_argument("--sample", type=int, metavar="N", help="a seeded sample of the cases")
    parser.add_argument("--accelerator", default="ethos-u55-256", help="(default: %(default)s, which is Vela's)")
    parser.add_argument("--legacy-core", action="store_true", help="Vela's Python compiler, for Ethos-U55 and U65")
    parser.add_argument("--verbose", "-v", action="store_true", help="name every case that fails")
    args = parser.parse_args()
    goldens = GoldenSet(args.goldens)
    if unknown := set(args.op or ()) - set(goldens.ops):
        parser.error(f"there are no goldens of {', '.join(sorted(unknown))}")
    entries = [entry for op in args.op or goldens.ops for entry in goldens.entries(op)]
    random.Random(0).shuffle(entries)
    cases = islice(ordinary_int8(entries), args.sample)

    options = [f"--accelerator-config={args.accelerator}", *["--debug-force-legacy-core"] * args.legacy_core]
    taken, failures = 0, defaultdict(list)
    for case, message in compiled(cases, args.python, options):
        if message is None:
            taken += 1
        else:
            failures[case.op, re.sub(r"\b\d+\b", "N", message)[:160]].append(case.id)
    for (op, message), ids in sorted(failures.items()):
        print(f"{len(ids):4} {op}: {message}\n     {' '.join(sorted(ids)[: None if args.verbose else 1])}")
    if not (total := taken + sum(map(len, failures.values()))):
        sys.exit("there is no ordinary int8 case among these goldens")
    print(f"Vela takes {taken} of {total} ordinary int8 cases, {taken / total:.1%}, with {' '.join(options)}")


if __name__ == "__main__":
    main()
