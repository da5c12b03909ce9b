"""opgold generate"""

import argparse
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from opgold.goldens.format import Golden
from opgold.goldens.reader import SHIPPED, GoldenSet, read_manifest
from opgold.goldens.selection import matching_ops
from opgold.goldens.writer import next_revision, write_op
from opgold.spec.errors import InputError
from opgold.spec.program_ops import known_ops

from ..corpus.changes import changed_expectation, same_answer
from ..corpus.disagreement import explain_disagreement
from ..corpus.drafting import Draft, blank_draft, extend, recompute, with_layers
from ..corpus.oracle import DELEGATE, Oracle, unexplained
from ..reports.console import progress, say
from ..reports.summary import shortened
from . import options
from .parallel import in_order


def _drafts(args: argparse.Namespace, folder: Path, stack: ExitStack) -> tuple[int, Iterable[Draft]]:
    """How many there will be, and the drafts."""
    if args.model or args.case_file:
        from .own_cases import own_goldens

        layers, cut = stack.enter_context(own_goldens(args))
        for note in (*cut.notes, *(f"Not tested: {each.layer}: {each.reason}." for each in cut.untested)):
            say(note, style="yellow")
        ops, revision = matching_ops(args.op, layers.ops), next_revision(folder)
        return len(ops), (with_layers(blank_draft(op, [folder]), layers.entries(op), revision) for op in ops)
    known = sorted(known_ops())
    if args.check:
        # Another folder is held to the ops that it has, unless more are asked for.
        known = known if args.op or not args.out else [op for op in known if op in GoldenSet(folder).ops]
        work = partial(recompute, folder=folder)
    else:
        sources = [folder] if args.fresh else [folder, SHIPPED]
        revision = max(map(next_revision, sources))
        work = partial(extend, folders=sources, seed=args.seed, fresh=args.fresh, revision=revision)
    ops = matching_ops(args.op, known)
    return len(ops), in_order(work, ops, args.jobs or options.cores())


def run(args: argparse.Namespace) -> int:
    has_own_cases = options.has_own_cases(args)
    if args.check and (args.fresh or has_own_cases):
        raise InputError("--check makes no new cases, so it cannot be combined with --fresh, --model or --case-file")
    if has_own_cases and not args.out:
        raise InputError(f"{'--model' if args.model else '--case-file'} needs --out DIR")
    if args.case_file:
        return _write_unwitnessed(args)
    if not (args.out or args.check or (SHIPPED.parent / "pyproject.toml").is_file()):
        raise InputError("outside a checkout, generate needs --out DIR: it does not write into the installed package")
    folder, failed = args.out or SHIPPED, []
    with ExitStack() as stack:
        oracle = stack.enter_context(Oracle())
        if args.check and oracle.version != (recorded := read_manifest(folder).oracle):
            say(f"note: the goldens were witnessed by {recorded}, and this is {oracle.version}")
        count, drafts = _drafts(args, folder, stack)
        advance = stack.enter_context(progress("generate", count))
        for draft in drafts:
            goldens = oracle.witnessed(draft.goldens)
            problems = explain_disagreement(oracle, goldens) if any(map(unexplained, goldens)) else []
            if args.check:
                problems += _check(draft, goldens)
            elif not problems:
                _write(folder, draft, goldens, oracle.version)
            for problem in (*problems, *(f"gap: {gap}" for gap in draft.gaps)):
                say(f"{draft.op}: {problem}", style="red")
            if problems or draft.gaps:
                failed.append(draft.op)
            advance()
    if failed:
        say(f"Not clean: {shortened(failed)}.", style="bold red")
    else:
        say(f"Clean: {count} of {count} ops.", style="bold green")
    return 1 if failed else 0


def _write_unwitnessed(args: argparse.Namespace) -> int:
    """A case file's goldens need no TensorFlow, which could not run a custom op anyway."""
    with ExitStack() as stack:
        for draft in _drafts(args, args.out, stack)[1]:
            _write(args.out, draft, draft.goldens, "")
    return 0


def _write(folder: Path, draft: Draft, goldens: list[Golden], oracle: str) -> None:
    write_op(folder, draft.op, goldens, oracle, draft.scarce)
    tiers = Counter(golden.tier for golden in goldens)
    kept = [golden for golden in goldens if golden.id in draft.stored]
    counts = {
        "added": len(goldens) - len(kept),
        "removed": len(draft.stored) - len(kept),
        "changed": sum(changed_expectation(draft.stored[golden.id], golden) is not None for golden in kept),
        "where XNNPACK dissents": sum(DELEGATE in golden.dissent for golden in goldens),
    }
    size = sum(entry.length + 1 for entry in GoldenSet(folder).entries(draft.op))
    news = "".join(f"; {count} {what}" for what, count in counts.items() if count)
    say(f"{draft.op}: {tiers['core']} core, {tiers['edge']} edge, {tiers['invalid']} invalid, {size // 1000} KB{news}")
    for case, reason in draft.dropped.items():
        say(f"  removed {case}: {reason}")


def _check(draft: Draft, goldens: list[Golden]) -> list[str]:
    problems = [f"{case} is stored, but {reason}" for case, reason in draft.dropped.items()]
    last_bits, witnesses = [], []
    for golden in goldens:
        stored = draft.stored.get(golden.id)
        if stored is None:
            problems.append(f"a stored case has the wrong id: its question's is {golden.id}")
        elif change := changed_expectation(stored, golden):
            problems.append(f"{golden.id} has changed in {change}")
        elif not same_answer(stored, golden):
            last_bits.append(golden.id)
        elif (stored.witnesses, stored.dissent) != (golden.witnesses, golden.dissent):
            witnesses.append(golden.id)
    for what, cases in (("differ in a last bit", last_bits), ("have other witnesses here", witnesses)):
        if cases:
            say(f"note: {len(cases)} cases {what}: {shortened(cases, 3)}")
    return problems[:10] + ([f"and {len(problems) - 10} more"] if len(problems) > 10 else [])
