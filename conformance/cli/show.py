"""opgold show"""

import argparse
from collections.abc import Iterator

from opgold.goldens.describe import FEW, describe_golden
from opgold.goldens.format import Bound, Golden
from opgold.goldens.reader import GoldenSet
from opgold.spec.dialects import describes
from opgold.spec.errors import InputError, suggestion
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.ordinary import unusual
from opgold.spec.program_ops import load_program_op, program_ops

from ..reports.console import say
from ..semantics.recipes import in_full
from . import options


def run(args: argparse.Namespace) -> int:
    if not options.has_own_cases(args):
        return _show(args, options.goldens_of(args))
    from .own_cases import own_goldens

    with own_goldens(args, joined=True) as (goldens, _):
        return _show(args, goldens)


def _show(args: argparse.Namespace, goldens: GoldenSet) -> int:
    op = args.id.rpartition("-")[0]
    entries = {entry.id: entry for entry in goldens.entries(op)} if op in goldens.ops else {}
    if args.id not in entries:
        hint = suggestion(args.id, entries) if len(args.id) >= len(op) + 10 else ""
        source = args.model or args.case_file or goldens.folder
        raise InputError(f"there is no case {args.id} in {source}{hint or '; `opgold list -v` has the ids'}")
    golden = in_full(entries[args.id].load())
    say(f"{golden.id}: {golden.tier}, {golden.origin}, since revision {golden.revision}", style="bold")
    for line in describe_golden(golden, None if args.verbose else FEW):
        say(f"  {line}")
    for label, text in _facts(golden):
        if text:
            say(f"{label + ':':11} {' '.join(text.split())}")
    return 0


def _facts(golden: Golden) -> Iterator[tuple[str, str]]:
    spec = load_spec(golden.op) if golden.op in spec_files() else None
    rules = spec.rules_in(golden.dialects[0]) if spec else {}
    if golden.invalid and golden.invalid.rule in rules:
        yield "rule", rules[golden.invalid.rule].holds.source
    program_op = load_program_op(golden.op) if golden.op in program_ops() else None
    if golden.invalid and program_op:
        yield "rule", program_op.rules.get(golden.invalid.rule, "")
    for tensor, tolerance in zip(golden.outputs, golden.tolerances):
        bounds = "; ".join(f"{name} {_bound(getattr(tolerance, name))}" for name in options.PROFILES)
        yield (
            "tolerance",
            f"{tensor.name}: {bounds}" + (f"; bias under {tolerance.bias.limit}" if tolerance.bias else ""),
        )
    yield "compare", golden.compare if golden.compare != "elementwise" else ""
    yield (
        "ordinary",
        "no: it is invalid" if golden.invalid else f"no: {why}" if (why := unusual(golden.case())) else "yes",
    )
    yield (
        "traits",
        ", ".join(f"{name} {level}" for name, level in golden.recipe.traits.items()) if golden.recipe else "",
    )
    yield "dialects", ", ".join(name if describes(golden.op, name) else f"{name} (assumed)" for name in golden.dialects)
    yield "witnesses", ", ".join(golden.witnesses)
    yield "dissent", ", ".join(f"{name} ({verdict})" for name, verdict in golden.dissent.items())
    known = definition.divergences if (definition := spec or program_op) else {}
    for name in golden.divergences:
        yield "divergence", f"{name}. {known[name].why if name in known else ''}"
    yield "source", golden.source or ""
    yield "covers", ", ".join(golden.covers)
    yield "catches", ", ".join(golden.catches)


def _bound(bound: Bound | None) -> str:
    if bound is None:
        return "the same bits"
    terms = ((bound.absolute, ""), (bound.relative, " × |expected|"), (bound.per_magnitude, " × Σ|terms|"))
    on_average = f", and {bound.rms:g} in the root mean square" if bound.rms else ""
    return "± " + (" + ".join(f"{factor:g}{of}" for factor, of in terms if factor) or "0") + on_average
