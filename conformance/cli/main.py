"""Parses the command line. Each command's module is imported only when it runs, which keeps start-up short."""

import argparse
import atexit
import gc
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from opgold.spec.errors import InputError

from ..running.streams import open_standard_streams
from . import options
from .signals import interruptible


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any) -> None:
        from importlib.metadata import version

        print(f"opgold {version('opgold')}")
        parser.exit()


class _IncludeDir(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any) -> None:
        print(Path(__file__).parents[1] / "c")
        parser.exit()


def _seconds_or_zero(text: str) -> float:
    return float(text) and options.seconds(text)


def build_parser() -> argparse.ArgumentParser:
    # An abbreviation that works today would break when a later release adds an option.
    parser = argparse.ArgumentParser(
        prog="opgold",
        allow_abbrev=False,
        description="Tells you whether your TFLite kernels are right, and if not, why.",
        epilog="Exit status: 0, the gate holds; 1, it does not; 2, the call or its input was wrong.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    parser.add_argument("--include-dir", action=_IncludeDir, nargs=0, help="print the folder of opgold.h")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    check = command("check", "run the goldens on a backend")
    options.add_jobs(options.add_backend(check), "every core; 1 for a backend that may own a device")
    options.add_selection(check)
    options.add_model(check)
    check.add_argument("--reduce", type=Path, metavar="DIR", help="write the model's smallest failing parts there")
    check.add_argument(
        "--experiments",
        type=_seconds_or_zero,
        default=30,
        metavar="S",
        help="seconds in all for varying failed cases, to find what sets them off (default: 30; 0 for none)",
    )
    options.add_gate(check)

    target = command("target", "print a target, drafted from what a backend refuses")
    options.add_jobs(options.add_backend(target), "every core; 1 for a backend that may own a device")
    options.add_selection(target)

    export = command("export", "write cases for a device that opgold cannot reach")
    export.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument(
        "--format",
        default="files",
        type=options.one_of("a format", ("files", "c")),
        help="files (default): a folder for each case; c: constant data and a runner that judges on the device",
    )
    options.add_selection(export)
    options.add_model(export)
    export.add_argument(
        "--fresh", type=options.positive, metavar="N", help="draw N new cases of each op, in place of the stored ones"
    )
    export.add_argument("--seed", type=int, help="for --fresh (default: a random one, which is printed)")
    export.add_argument("--calls", action="store_true", help="also write cases of several calls as files")
    for_c = export.add_argument_group("with --format c")
    for_c.add_argument("--max-bytes", type=options.positive, metavar="N", help="flash that the cases may take")
    for_c.add_argument("--max-ram", type=options.positive, metavar="N", help="bytes of RAM that their buffers may take")
    options.add_judging(for_c)
    export.set_defaults(profile=None, rounding=None)

    verify = command("verify", "judge a device's answers to an export")
    verify.add_argument("folder", type=Path, metavar="DIR")
    verify.add_argument("--log", action=options.Once, type=Path, metavar="FILE", help="the serial log of a C export")
    options.add_judging(verify)
    options.add_selection(verify)
    options.add_gate(verify)
    verify.set_defaults(dialect=None, profile=None, rounding=None)

    listing = command("list", "the ops and their coverage")
    options.add_selection(listing)
    listing.add_argument("--verbose", "-v", action="store_true", help="also list every case")

    show = command("show", "one case, readable")
    show.add_argument("id", type=options.case_id, metavar="ID")
    options.add_goldens(show)
    options.add_model(show)
    show.add_argument("--verbose", "-v", action="store_true", help="print every element")

    report = command("report", "merge the --json reports of shards, and set backends side by side")
    report.add_argument("reports", nargs="+", type=Path, metavar="REPORT.json")
    options.add_gate(report)

    fuzz = command("fuzz", "run fresh cases on a backend, and shrink those that fail")
    options.add_backend(fuzz)
    options.add_ops(fuzz)
    options.add_dtypes(fuzz)
    options.add_tiers(fuzz)
    options.add_target(fuzz)
    options.add_dialect(fuzz)
    fuzz.add_argument("--seconds", type=options.seconds, metavar="S", help="time to search, over all ops (default: 60)")
    fuzz.add_argument("--cases", type=options.positive, metavar="N", help="stop each op after N cases that ran")
    fuzz.add_argument("--seed", type=int, help="default: a random one, which is printed")
    fuzz.add_argument(
        "--out",
        type=Path,
        default=Path("opgold-failures"),
        metavar="DIR",
        help="where failures are saved as goldens (default: opgold-failures)",
    )
    fuzz.add_argument("--json", type=Path, metavar="FILE", help="write the findings and results, as a report")

    generate = command("generate", "recompute the goldens, have TFLite witness them, and add what is uncovered")
    options.add_ops(generate)
    generate.add_argument(
        "--out", type=Path, metavar="DIR", help="the folder to write (default: a checkout's goldens/)"
    )
    generate.add_argument("--check", action="store_true", help="draw and write nothing; fail on a change or a gap")
    generate.add_argument("--fresh", action="store_true", help="draw anew instead of keeping the stored inputs")
    generate.add_argument("--seed", type=int, default=0, help="default: 0")
    options.add_jobs(generate)
    options.add_model(generate)

    strength = command("strength", "which catalogued faults the goldens catch")
    options.add_selection(strength)
    strength.set_defaults(dialect=None)
    options.add_jobs(strength)
    strength.add_argument("--verbose", "-v", action="store_true", help="list every fault, with a case that catches it")

    diff = command("diff", "cases added, removed and changed between two sets of goldens")
    diff.add_argument("old", type=Path, metavar="OLD")
    diff.add_argument("new", type=Path, metavar="NEW")
    options.add_ops(diff)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    open_standard_streams()
    sys.stdout, sys.stderr = (stream or Path(os.devnull).open("w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    args = build_parser().parse_args(argv)
    # A run keeps most of what it allocates, and by default the collector walks all of that again and again.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    with interruptible():
        return _run(args)


def _run(args: argparse.Namespace) -> int:
    from ..reports.console import aside

    # Arrows and dots must not end a run whose output goes to an ASCII pipe.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        return int(importlib.import_module(f"{__package__}.{args.command}").run(args))
    except InputError as error:
        aside(f"opgold: {error}")
        return 2
    except KeyboardInterrupt:
        aside("opgold: interrupted")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        aside(f"opgold: {error}")
        return 2
