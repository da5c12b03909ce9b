"""opgold check"""

import argparse
from contextlib import ExitStack
from itertools import chain

from opgold.goldens.reader import Entry
from opgold.goldens.selection import Selected, select
from opgold.spec.errors import InputError

from ..backends.registry import resolve
from ..diagnosis.experiments.access import Access
from ..gating.gate import Gate
from ..judging.outcome import FAILURES, Answers, Outcome
from ..reports.console import aside, progress
from ..running.runner import Runner
from ..running.session import run_selected
from . import options
from .concluding import backend_files, conclude, golden_files, report_files
from .signals import uninterrupted

MAX_ANNOUNCED = 20


def run(args: argparse.Namespace) -> int:
    has_own_cases = options.has_own_cases(args)
    if args.reduce and not args.model:
        raise InputError("--reduce needs --model")
    own = backend_files(args.backend, dict(args.backend_option).values())
    sources = filter(None, [args.model, args.case_file, *args.input])
    files = report_files(args, chain(own, golden_files(args.goldens), sources))
    is_tflite = resolve(args.backend).is_tflite
    with ExitStack() as stack:
        workers = stack.enter_context(ExitStack())
        runner = workers.enter_context(options.runner_of(args, args.jobs))
        gate = options.gate_of(args)
        if has_own_cases:
            from .own_cases import own_goldens

            goldens, cut = stack.enter_context(own_goldens(args, joined=True))
            notes, untested = cut.notes, cut.untested
        else:
            goldens, notes, untested = options.goldens_of(args), [], []
        gate.take(goldens, args.model, reported=bool(args.json or args.target))
        selected = select(goldens, gate.subject.selection, args.dialect)
        if is_tflite and not args.baseline and any(entry.divergences for entry in selected.entries):
            # Failures are certain, so what explains them loads while the worker starts, not after it has finished.
            from ..diagnosis import grouping  # noqa: F401
        answers = _watched(runner, selected, gate)
        if args.model and not answers.stopped:
            from .reducing import reduced

            notes += reduced(runner, cut, selected.entries, answers, args.reduce)
        with uninterrupted(lambda: answers.stop(KeyboardInterrupt())):
            workers.close()
            report = gate.report(selected, answers, notes, untested, partial=bool(args.layers))
        settings = options.settings_of(args)
        access = Access(lambda: options.runner_of(args, 1), settings, args.experiments, args.timeout, is_tflite)
        return conclude(args, gate, files, report, selected, answers, is_tflite, access if args.experiments else None)


def _watched(runner: Runner, selected: Selected, gate: Gate) -> Answers:
    """Runs the selection, and tells of each op's first failure of each kind as it comes."""
    announced: set[tuple[str, str]] = set()
    passed: set[str] = set()
    controls = {entry.id for entry in selected.controls}

    def observe(entry: Entry, outcome: Outcome) -> None:
        advance()
        if outcome.verdict == "pass":
            passed.add(entry.id)
        elif outcome.verdict in FAILURES and len(announced) < MAX_ANNOUNCED:
            # Its control may yet be refused.
            unsettled = entry.invalid and outcome.verdict == "accepted" and entry.invalid.control not in passed
            result = gate.control_result(entry, outcome) if entry.id in controls else gate.result(entry, outcome)
            if (
                result
                and result.gates(gate.policy.strict)
                and not (unsettled or (entry.op, result.verdict) in announced)
            ):
                announced.add((entry.op, result.verdict))
                aside(f"{entry.id} is {result.verdict}: {' '.join(result.detail.split())[:200]}")

    with progress(gate.subject.backend, len(selected.entries) + len(controls)) as advance:
        return run_selected(runner, selected, observe, gate.standings.listed if gate.standings else ())
