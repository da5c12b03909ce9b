"""opgold check"""

import argparse

from opgold.goldens.selection import select

from ..running.session import run_selected
from . import options
from .gate import Gate


def run(args: argparse.Namespace) -> int:
    with options.runner_of(args, args.jobs) as runner:
        goldens = options.goldens_of(args)
        gate = Gate(args, args.backend, options.rerun_command(args, "check", "--backend", args.backend))
        selected = select(goldens, options.selection_of(args), args.dialect)
        outcomes, notes = run_selected(runner, selected, args.backend)
    return gate.conclude(goldens, selected, outcomes, notes)
