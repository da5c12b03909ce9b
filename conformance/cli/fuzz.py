"""opgold fuzz"""

import argparse
import math
import random
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from opgold.generators.sweeps import data_types
from opgold.goldens.atomic import try_writing
from opgold.goldens.describe import describe_golden
from opgold.goldens.format import MANIFEST, Golden
from opgold.goldens.reader import SHIPPED, GoldenSet
from opgold.goldens.selection import matching_ops
from opgold.goldens.writer import write_op
from opgold.spec.case import GRAPH, TFLITE
from opgold.spec.errors import InputError
from opgold.spec.graph_patterns import TYPES
from opgold.spec.loader import load_spec
from opgold.spec.program_ops import known_ops, load_program_op, program_ops

from ..backends.registry import resolve
from ..corpus.fuzzing import Fuzzer, Tally, goldens_of
from ..corpus.graph_fuzzing import GraphFuzzer
from ..corpus.program_fuzzing import ProgramFuzzer
from ..gating.fuzzed import Search
from ..gating.gate import Subject
from ..gating.provenance import portable_name
from ..reports.console import progress, say
from ..reports.files import ReportFiles
from ..reports.summary import unrepeated_line
from ..reports.terminal import print_causes
from ..running.patience import Patience
from . import options
from .concluding import backend_files, golden_files, identify, publish
from .signals import uninterrupted

DEFAULT_SECONDS = 60


def run(args: argparse.Namespace) -> int:
    ops = [op for op in matching_ops(args.op, known_ops()) if _can_be_drawn(op, args)]
    if not ops:
        raise InputError("the selection is empty: none of these ops has that type")
    target = args.target and args.target.target
    if target and not (ops := [op for op in ops if target.takes_op(op)]):
        raise InputError("the selection is empty: none of these ops is inside the target")
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    left = args.seconds or (math.inf if args.cases else DEFAULT_SECONDS)
    _try_folder(args.out)
    files = ReportFiles(args.json)
    inputs = [*backend_files(args.backend, dict(args.backend_option).values()), *golden_files(args.out)]
    files.check([*inputs, *([Path(args.target.name)] if args.target else [])], None)
    say(f"Fuzzing {args.backend} with --seed {seed}")
    settings, is_tflite, patience = options.settings_of(args), resolve(args.backend).is_tflite, Patience()
    ran = findings = unrepeated = 0
    stopped_by: BaseException | None = None
    with options.runner_of(args, jobs=1) as runner, TemporaryDirectory(prefix="opgold-") as folder:
        search = Search(_subject(args), Path(folder))
        for op in ops:
            fuzzer = (
                GraphFuzzer(runner, args.dtype, patience, target)
                if op == GRAPH
                else ProgramFuzzer(op, runner, settings, args.dtype, is_tflite, patience, args.tier, target)
                if op in program_ops()
                else Fuzzer(load_spec(op), runner, settings, args.dtype, is_tflite, patience, args.tier, target)
            )
            tally = fuzzer.run(seed, time.monotonic() + left / len(ops), args.cases)
            with uninterrupted():
                if saved := goldens_of(tally.findings):
                    _save(args, op, saved)
                search.add(tally, saved)
            _print(args, op, tally)
            ran, findings, unrepeated = (
                ran + tally.ran,
                findings + len(tally.findings),
                unrepeated + len(tally.unrepeated),
            )
            if (stopped_by := tally.stopped_by) or patience.lost:
                break
        if stopped_by:
            search.answers.stop(stopped_by)
        search.answers.stopped = search.answers.stopped or patience.lost
        report = search.report(progress, is_tflite)
        stopped_by = search.answers.cause
    if args.target:
        identify(args, report, args.json)
    publish([report], files, None, lambda: print_causes(report))
    holds = ran > 0 and not (findings or unrepeated or stopped_by or patience.lost)
    line = f"{ran:,} cases ran; {findings} distinct failures"
    line += f"; {unrepeated:,} did not recur in a fresh process." if unrepeated else "."
    if stopped_by or patience.lost:
        line += f" The search is not complete{patience.lost and f': {patience.lost}'}."
    say(line, style="bold green" if holds else "bold red")
    if stopped_by:
        raise stopped_by
    return 0 if holds else 1


def _subject(args: argparse.Namespace) -> Subject:
    """A case is run again from where it was saved."""
    name = portable_name(args.backend, dict(args.backend_option))
    whole = argparse.Namespace(**vars(args), case=[], max_cases=None, shard=None)
    return options.subject_of(whole, args.backend, name, "check", "--backend", args.backend, "--goldens", str(args.out))


def _can_be_drawn(op: str, args: argparse.Namespace) -> bool:
    if op in program_ops():
        types = load_program_op(op).types
        return args.dialect == TFLITE and {*args.tier} != {"invalid"} and bool({*types} & {*(args.dtype or types)})
    if op == GRAPH and (args.dialect != TFLITE or "core" not in (args.tier or ["core"])):
        return False
    return not args.dtype or bool(
        {*(TYPES if op == GRAPH else data_types(load_spec(op), args.dialect))} & {*args.dtype}
    )


def _try_folder(folder: Path) -> None:
    try_writing(folder / MANIFEST)
    if (folder / MANIFEST).exists() and GoldenSet(folder).folder.samefile(SHIPPED):
        raise InputError(f"{folder} holds the shipped goldens: name another --out")


def _save(args: argparse.Namespace, op: str, found: Sequence[Golden]) -> None:
    """Beside whatever earlier runs saved."""
    saved = GoldenSet(args.out) if (args.out / MANIFEST).exists() else None
    earlier = saved.goldens(op) if saved and op in saved.ops else []
    write_op(args.out, op, {golden.id: golden for golden in (*found, *earlier)}.values(), oracle="")


def _print(args: argparse.Namespace, op: str, tally: Tally) -> None:
    counts = {"unsupported": tally.unsupported, **{f"diverge by {name}": n for name, n in tally.diverging.items()}}
    others = "".join(f", {count:,} {what}" for what, count in counts.items() if count)
    say(f"{op}: {tally.ran:,} ran{others}")
    rerun = options.rerun_command(args, "check", "--backend", args.backend, "--goldens", str(args.out))
    for finding in tally.findings:
        say(f"  {finding.candidate.id} is {finding.outcome.verdict}: {finding.outcome.detail}", style="red")
        for line in describe_golden(finding.candidate.judged):
            say(f"    {line}")
        say(f"    rerun: {rerun} --case {finding.candidate.id}")
    if tally.unrepeated:
        shortest = min(tally.unrepeated, key=lambda breakdown: len(breakdown.after))
        say(f"  {len(tally.unrepeated):,} did not recur in a fresh process. {unrepeated_line(shortest)}", style="red")
    if tally.unshrunk:
        say(f"  {tally.unshrunk} further failures were not shrunk, and may be of other kinds.")
