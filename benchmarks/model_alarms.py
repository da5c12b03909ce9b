"""False alarms of `check --model` on LiteRT. Usage: python benchmarks/model_alarms.py SEEDS MODEL..."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from opgold.conformance.corpus.cutting import ModelCutter
from opgold.conformance.judging.outcome import FAILURES
from opgold.conformance.running.protocol import Settings, Task
from opgold.conformance.running.runner import Runner

BACKENDS = ["litert", "litert-ref", "litert-xnnpack"]


def main(seeds: int, paths: list[Path]) -> None:
    with Runner(BACKENDS, Settings(), 1, 120) as runner:
        for path in paths:
            verdicts = Counter()
            for seed in range(seeds):
                goldens, cutter = [], ModelCutter(path, seed=seed)
                with tempfile.TemporaryDirectory() as folder:
                    cutter.with_parts(Path(folder))
                    notes = cutter.cut([], goldens.append, lambda: None).notes
                tasks = [Task.inline(golden, at) for golden in goldens for at in range(len(BACKENDS))]
                for position, outcome in runner.run(tasks):
                    golden, backend = tasks[position].golden, BACKENDS[tasks[position].backend]
                    verdicts[outcome.verdict] += 1
                    if outcome.verdict in FAILURES:
                        print(f"  seed {seed}, {backend}, {golden.op} {golden.origin[:60]}: {outcome.detail[-160:]}")
            print(path.name, dict(verdicts), *(note for note in notes if "not run" in note), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), [*map(Path, sys.argv[2:])])
