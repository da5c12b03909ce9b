"""The speed and memory of `check`, as ratios within one run.

Usage: python benchmarks/speed.py [--rounds N] [--release path/to/the/first/release's/opgold]
"""

import argparse
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

from cost import OPGOLD, medians

CHECK = ["check", "--backend", "litert", "--jobs"]
MADE = "made.pickle"


def make(path: Path) -> None:
    """The cases of format 2, for the bare loop."""
    from opgold.conformance.semantics.expectation import answers
    from opgold.conformance.semantics.recipes import posed
    from opgold.goldens.reader import GoldenSet

    shipped = GoldenSet()
    with path.open("wb") as file:
        for stored in (golden for op in shipped.ops for golden in shipped.goldens(op)):
            if stored.format == 2:
                case = posed(stored).case()
                answered = [()] * len(case.calls) if stored.invalid else answers(case)
                wanted = ([tensor.view() for tensor in outputs] for outputs in answered)
                feeds = ([tensor.array for tensor in call.feeds] for call in case.calls)
                pickle.dump((stored.dissent.get("tflite") == "crash", case.model, [*zip(feeds, wanted)]), file)


def copy_less_crashes(folder: Path) -> None:
    from opgold.goldens.reader import GoldenSet
    from opgold.goldens.writer import write_op

    shipped = GoldenSet()
    for op in shipped.ops:
        write_op(folder, op, (g for g in shipped.goldens(op) if g.dissent.get("tflite") != "crash"), "none")


def main(rounds: int, release: str | None) -> None:
    from opgold.goldens.reader import SHIPPED

    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own: a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, __file__, "--make", folder], check=True)
        bare = [sys.executable, Path(__file__).with_name("bare_loop.py"), SHIPPED, Path(folder, MADE)]
        commands = {
            "import": [sys.executable, "-c", "import ai_edge_litert.interpreter"],
            "help": [OPGOLD, "--help"],
            "one op": [OPGOLD, "check", "--op", "GATHER"],
            "bare": bare,
            "one job": [OPGOLD, *CHECK, "1"],
            "bare, no crashes": [*bare, "--skip-crashes"],
            "one job, no crashes": [OPGOLD, *CHECK, "1", "--goldens", folder],
            "two jobs": [OPGOLD, *CHECK, "2"],
        }
        cost = medians(commands | ({"release": [release, *CHECK, "1"]} if release else {}), rounds)
    for name in filter(cost.get, ("bare", "bare, no crashes", "release")):
        print(f"{'one job, CPU over ' + name:40} {cost['one job'].cpu / cost[name].cpu:.2f}")
    spared = cost["one job, no crashes"].cpu / cost["bare, no crashes"].cpu
    print(f"{'no crashes in either, CPU over bare':40} {spared:.2f}")
    print(f"{'two jobs, speed over one':40} {cost['one job'].wall / cost['two jobs'].wall:.2f}")
    for name in ("help", "one op"):
        print(f"{name + ', over the import':40} {cost[name].wall / cost['import'].wall:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--release")
    parser.add_argument("--make", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.make:
        make(args.make / MADE)
        copy_less_crashes(args.make)
    else:
        main(args.rounds, args.release)
