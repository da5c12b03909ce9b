"""The options that commands share, and what they mean."""

import argparse
import math
import os
import shlex
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from opgold.spec.errors import InputError, suggestion
from opgold.spec.types import TYPES

from ..reports.console import printable

if TYPE_CHECKING:
    from opgold.goldens.reader import GoldenSet
    from opgold.goldens.selection import Selection
    from opgold.spec.target import Target

    from ..gating.gate import Gate, Policy, Subject
    from ..running.protocol import Settings
    from ..running.runner import Runner

PROFILES = ("exact", "standard", "fp16")
TIERS = ("core", "edge", "invalid")
DIALECTS = ("tflite", "nnapi", "nnacl")


class Once(argparse.Action):
    """For a source of cases or answers, where a second would drop the first in silence."""

    def __call__(self, parser: argparse.ArgumentParser, args: argparse.Namespace, value: Any, *_: Any) -> None:
        if getattr(args, self.dest) not in (None, value):
            raise argparse.ArgumentError(self, "it is given twice, and a run takes only one")
        setattr(args, self.dest, value)


def one_of(what: str, names: Iterable[str]) -> Callable[[str], str]:
    known = list(names)

    def parse(text: str) -> str:
        if text.lower() not in known:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not {what}{suggestion(text, known) or ': ' + ', '.join(known)}"
            )
        return text.lower()

    return parse


def positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time above 0")
    return float(text)


def shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N, such as 2/4")
    return int(index), int(count)


def layers(text: str) -> slice:
    first, colon, end = text.partition(":")
    if not colon or not all(bound.isdecimal() for bound in (first, end) if bound):
        raise argparse.ArgumentTypeError(f"{text!r} is not A:B, such as 10:20, 10: or :20")
    return slice(int(first) if first else None, int(end) if end else None)


class NamedTarget(NamedTuple):
    name: str
    target: "Target"


def target(text: str) -> NamedTarget:
    from opgold.spec.target_file import read_target

    try:
        return NamedTarget(text, read_target(text))
    except InputError as error:
        raise argparse.ArgumentTypeError(printable(str(error))) from None


def case_id(text: str) -> str:
    op, dash, digest = text.strip().rpartition("-")
    return f"{op.upper()}{dash}{digest.lower()}"


def key_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (key and equals):
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key, value


def add_ops(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--op", action="append", default=[], type=str.upper, metavar="NAME", help="an op, or a glob; repeatable"
    )


def add_dtypes(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--dtype",
        action="append",
        default=[],
        type=one_of("a type", TYPES),
        metavar="TYPE",
        help="the data operand's type; repeatable",
    )


def add_tiers(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--tier", action="append", default=[], type=one_of("a tier", TIERS), help="core, edge or invalid; repeatable"
    )


def add_dialect(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--dialect", default="tflite", type=one_of("a dialect", DIALECTS), help="tflite (default), nnapi or nnacl"
    )


def add_target(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--target",
        action=Once,
        type=target,
        metavar="FILE",
        help="what the backend supports; or ordinary, int8-npu, float16-gpu or microcontroller",
    )


def add_goldens(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--goldens", action=Once, type=Path, metavar="DIR", help="goldens to use instead of the shipped ones"
    )


def add_selection(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("which cases")
    add_ops(group)
    add_dtypes(group)
    add_tiers(group)
    group.add_argument("--case", action="append", default=[], type=case_id, metavar="ID", help="one case; repeatable")
    add_target(group)
    add_dialect(group)
    group.add_argument("--shard", type=shard, metavar="I/N", help="the I-th of N parts, from 1")
    group.add_argument("--max-cases", type=positive, metavar="N", help="each op's N strongest cases")
    add_goldens(group)


def add_model(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("your own cases")
    group.add_argument(
        "--case-file",
        action=Once,
        type=Path,
        metavar="FILE",
        help="take the cases, and custom ops, from this YAML file",
    )
    group.add_argument(
        "--model", action=Once, type=Path, metavar="FILE", help="take the cases from this .tflite file's layers"
    )
    group.add_argument(
        "--input",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a .npy file for each of the model's inputs, in order (default: seeded data)",
    )
    group.add_argument(
        "--layers", action=Once, type=layers, metavar="A:B", help="only its layers from A, counted from 0, to before B"
    )


def add_judging(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--profile", default="standard", type=one_of("a profile", PROFILES), help="exact, standard (default) or fp16"
    )
    parser.add_argument(
        "--rounding",
        default="double",
        type=one_of("a rounding", ("double", "single", "micro")),
        help="how the expected bits are requantized: double (default), single, or micro for those of TFLite Micro",
    )


def add_jobs(parser: argparse._ActionsContainer, default: str = "every core") -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help=f"processes to use (default: {default})")


def add_backend(parser: argparse.ArgumentParser) -> argparse._ActionsContainer:
    group = parser.add_argument_group("the backend")
    group.add_argument(
        "--backend",
        default="litert",
        metavar="B",
        help="a name (default: litert), FILE.py:FUNCTION, MODULE:FUNCTION, lib:LIB, cmd:COMMAND or delegate:LIB",
    )
    group.add_argument(
        "--backend-option",
        action="append",
        default=[],
        type=key_value,
        metavar="KEY=VALUE",
        help="for a delegate or litert-compiled, or sanitize=address,undefined for lib:; repeatable",
    )
    group.add_argument(
        "--timeout", type=seconds, default=30, metavar="S", help="seconds per case, start-up aside (default: 30)"
    )
    add_judging(group)
    return group


def add_report_files(parser: argparse._ActionsContainer) -> None:
    for name, what in (
        ("json", "every result"),
        ("junit", "JUnit XML"),
        ("html", "one self-contained page"),
        ("markdown", "a summary for CI pages"),
    ):
        parser.add_argument(f"--{name}", type=Path, metavar="FILE", help=f"write {what}")
    parser.add_argument("--verbose", "-v", action="store_true", help="print every failure")


def add_baseline(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="known failures and unsupported cases")
    parser.add_argument(
        "--strict",
        action="store_true",
        help="also gate on cases added since the baseline, known failures that now crash, and untested layers",
    )


def add_gate(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the gate and its reports")
    add_baseline(group)
    group.add_argument("--update-baseline", action="store_true", help="write this run's results into the baseline")
    add_report_files(group)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def selection_of(args: argparse.Namespace) -> "Selection":
    from opgold.goldens.selection import Selection

    op, dtype, tier, case = (tuple(sorted({*given})) for given in (args.op, args.dtype, args.tier, args.case))
    return Selection(op, dtype, tier, case, args.max_cases, args.shard, args.target and args.target.target)


def has_own_cases(args: argparse.Namespace) -> bool:
    if (args.input or args.layers) and not args.model:
        raise InputError("--input and --layers need --model")
    return bool(args.model or args.case_file)


def goldens_of(args: argparse.Namespace) -> "GoldenSet":
    from opgold.goldens.reader import SHIPPED, GoldenSet

    return GoldenSet((args.goldens or SHIPPED).absolute())


def settings_of(args: argparse.Namespace) -> "Settings":
    from ..running.protocol import Settings

    return Settings(args.profile, args.rounding, args.dialect, dict(args.backend_option))


def runner_of(args: argparse.Namespace, jobs: int | None) -> "Runner":
    from ..backends.registry import resolve
    from ..running.runner import Runner

    backend = resolve(args.backend)
    if args.backend_option and not backend.takes_options:
        raise InputError(f"the backend {args.backend} takes no --backend-option")
    return Runner([args.backend], settings_of(args), jobs or (1 if backend.owns_device else cores()), args.timeout)


def subject_of(args: argparse.Namespace, backend: str, backend_name: str, *command: str) -> "Subject":
    from ..gating.gate import Subject

    return Subject(
        backend=backend,
        backend_name=backend_name,
        profile=args.profile,
        rounding=args.rounding,
        dialect=args.dialect,
        selection=selection_of(args),
        rerun=rerun_command(args, *command),
    )


def policy_of(args: argparse.Namespace) -> "Policy":
    from ..gating.gate import Policy

    return Policy(args.baseline, args.strict, args.update_baseline)


def gate_of(args: argparse.Namespace) -> "Gate":
    """For a live backend."""
    from ..gating.gate import Gate
    from ..gating.provenance import portable_name

    name = portable_name(args.backend, dict(args.backend_option))
    return Gate(subject_of(args, args.backend, name, "check", "--backend", args.backend), policy_of(args))


def rerun_command(args: argparse.Namespace, *command: str) -> str:
    """The command with the options that bear on a case's verdict."""
    words = ["opgold", *command]
    for key, value in getattr(args, "backend_option", []):
        words += ["--backend-option", f"{key}={value}"]
    for file in getattr(args, "input", []):
        words += ["--input", str(file)]
    if part := getattr(args, "layers", None):
        words += ["--layers", f"{part.start or ''}:{part.stop or ''}"]
    if (named := getattr(args, "target", None)) and named.name:
        words += ["--target", named.name]
    defaults = {
        "profile": "standard",
        "rounding": "double",
        "dialect": "tflite",
        "timeout": 30,
        "goldens": None,
        "model": None,
        "case_file": None,
    }
    for name, default in defaults.items():
        if (value := getattr(args, name, default)) != default:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)
