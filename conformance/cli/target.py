"""opgold target"""

import argparse
import sys
import textwrap
from collections.abc import Mapping

from opgold.goldens.selection import select
from opgold.spec.errors import InputError
from opgold.spec.target import Target
from opgold.spec.target_file import target_text

from ..gating.drafting import Draft, draft_target
from ..judging.outcome import Outcome
from ..reports.console import aside, printable, progress
from ..running.session import run_selected, settled
from . import options

MAX_NAMED = 10


def run(args: argparse.Namespace) -> int:
    selection = options.selection_of(args)
    with options.runner_of(args, args.jobs) as runner:
        selected = select(options.goldens_of(args), selection, args.dialect)
        with progress(args.backend, len(selected.entries) + len(selected.controls)) as advance:
            answers = run_selected(runner, selected, lambda *_: advance())
    if answers.stopped:
        raise answers.cause or InputError(f"no target is drafted, since the run is not complete: {answers.stopped}")
    outcomes = answers.outcomes | settled(selected.entries, answers.outcomes)
    base = selection.target or Target(types=selection.dtype or None)
    if not (draft := draft_target([*selected.entries, *selected.controls], outcomes, base)):
        aside(f"opgold: {args.backend} took none of the valid cases, so there is no target to draft")
        return 1
    sys.stdout.write(_comment(args.backend, draft, outcomes) + target_text(draft.target))
    aside(
        f"The target holds {draft.taken:,} cases that {args.backend} took, and {len(draft.refused):,} that it refused."
    )
    return 0


def _comment(backend: str, draft: Draft, outcomes: Mapping[str, Outcome]) -> str:
    lines = [
        f"Drafted from what {backend} refused. Of the valid cases that it took, {draft.taken:,} are inside and"
        f" {draft.left_out:,} outside. A limit may be a coincidence of these cases: review each."
    ]
    if draft.refused:
        lines.append(f"No key shuts out {len(draft.refused):,} more that it refused, which will fail the gate:")
        first_of_op = {case.rpartition("-")[0]: case for case in reversed(draft.refused)}
        lines += [f"{case}: {outcomes[case].detail}"[:110] for case in sorted(first_of_op.values())[:MAX_NAMED]]
    return "".join(f"# {part}\n" for line in lines for part in textwrap.wrap(printable(" ".join(line.split())), 116))
