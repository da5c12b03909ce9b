"""What `check` says of each planted fault, next to the truth. Usage: python diagnose.py SET [FAULT ...]

SET is the name of a file here, such as first_set. The scores beside this file are a model's reading of this output.
"""

import importlib
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from planting import Planted

SECONDS = 300
"""So ample that a busy machine says what an idle one does."""


def said(module: str, fault: Planted) -> str:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        command = [Path(sys.executable).with_name("opgold"), "check", "--op", fault.op, "--jobs", "1"]
        command += ["--backend", f"{Path(__file__).with_name(module)}.py:{fault.name}"]
        subprocess.run([*command, "--experiments", str(SECONDS), "--json", report], capture_output=True, check=False)
        found = json.loads(report.read_text())
    failed = {row["id"] for row in found["results"] if row["verdict"] not in ("pass", "unsupported")}
    lines = [f"{fault.name} ({fault.op})", f"  truth: {fault.trigger} | {fault.place} | {fault.manner}"]
    for diagnosis in found["diagnoses"]:
        if diagnosis["cases"][0] in failed:
            words = (diagnosis.get(key, "-") for key in ("trigger", "where", "how", "fault"))
            lines.append(f"  {len(diagnosis['cases']):5}: {' | '.join(words)}")
    return "\n".join(lines)


def main(module: str, *names: str) -> None:
    faults = [each for each in vars(importlib.import_module(module)).values() if isinstance(each, Planted)]
    with ThreadPoolExecutor(2) as pool:
        for text in pool.map(lambda fault: said(module, fault), [f for f in faults if f.name in names or not names]):
            print(text, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
