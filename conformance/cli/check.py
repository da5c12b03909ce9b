"""opgold check"""

import argparse
from contextlib import ExitStack

from opgold.goldens.selection import select
from opgold.spec.errors import InputError

from ..backends.registry import resolve
from ..running.session import run_selected
from . import options
from .gate import Gate


def run(args: argparse.Namespace) -> int:
    if args.input and not args.model:
        raise InputError("--input needs --model")
    with ExitStack() as stack:
        runner = stack.enter_context(options.runner_of(args, args.jobs))
        gate = Gate(args, args.backend, options.rerun_command(args, "check", "--backend", args.backend))
        if args.model:
            from .model import model_as_goldens

            goldens, left_out, _ = stack.enter_context(model_as_goldens(args))
        else:
            goldens, left_out = options.goldens_of(args), []
        selected = select(goldens, options.selection_of(args), args.dialect)
        if resolve(args.backend).is_tflite and not args.baseline and any(e.divergences for e in selected.entries):
            # Failures are certain, so what explains them loads while the worker starts, not after it has finished.
            from ..diagnosis import grouping  # noqa: F401
        outcomes, notes = run_selected(runner, selected, args.backend)
        return gate.conclude(goldens, selected, outcomes, [*left_out, *notes])
