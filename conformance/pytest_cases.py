"""What a test that takes `opgold_case` gets."""

import argparse
import shlex
from contextlib import ExitStack
from dataclasses import dataclass
from typing import NoReturn

import pytest

from opgold.goldens.describe import describe_question
from opgold.goldens.reader import Entry
from opgold.goldens.selection import select
from opgold.spec.errors import InputError

from .cli import options
from .gating.baseline import open_baseline
from .gating.standing import standing
from .judging.outcome import Outcome
from .judging.report import result_of
from .running.protocol import Task
from .running.runner import Runner


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


class _Suite:
    """One marked test's cases and its worker. The backend runs there, so its crashes do not take pytest down."""

    def __init__(self, words: list[str], config: pytest.Config) -> None:
        parser = _Parser(allow_abbrev=False, add_help=False)
        options.add_backend(parser)
        options.add_selection(parser)
        options.add_baseline(parser)
        self.args = args = parser.parse_args(words)
        self.runner: Runner = options.runner_of(args, jobs=1)
        selected = select(options.goldens_of(args), options.selection_of(args), args.dialect)
        self.entries = selected.entries
        self.baseline = args.baseline and open_baseline(args.baseline, args.profile, args.rounding, args.dialect, False)
        self.listed = self.baseline.listed() if self.baseline else {}
        self._by_id = {entry.id: entry for entry in (*selected.entries, *selected.controls)}
        self._outcomes: dict[str, Outcome] = {}
        self._started, self._unusable = False, ""
        self._stack = ExitStack()
        config.add_cleanup(self._stack.close)

    def outcome(self, case: str) -> Outcome:
        if case not in self._outcomes and not self._unusable:
            # Not before the first test: the process that only collects, under xdist, needs no worker.
            if not self._started:
                self._stack.enter_context(self.runner)
                self._started = True
            try:
                ((_, self._outcomes[case]),) = self.runner.run([Task.stored(self._by_id[case])])
            except InputError as error:
                self._unusable = str(error)
        if self._unusable:
            pytest.fail(self._unusable, pytrace=False)
        invalid = self._by_id[case].invalid
        return self._outcomes[case].given(self.outcome(invalid.control)) if invalid else self._outcomes[case]


@dataclass(frozen=True, repr=False)
class GoldenTest:
    _suite: _Suite
    _entry: Entry

    def __repr__(self) -> str:
        return self._entry.id

    def check(self) -> None:
        """Fails as the gate would. An unsupported case is skipped, and a known failure is an expected one."""
        suite, args = self._suite, self._suite.args
        result = result_of(self._entry, suite.outcome(self._entry.id))
        verdict, reason = suite.listed.get(result.id, (None, ""))
        if suite.baseline:
            runs = [run for run in suite.baseline.runs if run.selection.takes_op(result.op)]
            result.standing = standing(result, verdict, runs, suite.baseline)
        said = f"{result.verdict}: {result.detail}"
        if result.gates(args.strict):
            rerun = f"rerun: {options.rerun_command(args, 'check', '--backend', args.backend)} --case {result.id}"
            question = describe_question(self._entry.load().case(args.dialect))
            pytest.fail("\n".join(filter(None, [said, *question, result.log, rerun])), pytrace=False)
        if result.verdict == "unsupported":
            pytest.skip(said)
        if result.verdict != "pass":
            pytest.xfail(f"{result.standing}: {reason or said}")


def parametrize(metafunc: pytest.Metafunc) -> None:
    # The marker nearest to the test comes last, so that its options win.
    markers = list(metafunc.definition.iter_markers("opgold"))[::-1]
    try:
        if not markers or any(marker.kwargs for marker in markers):
            raise InputError('a test that takes opgold_case needs a mark such as @pytest.mark.opgold("--backend B")')
        suite = _Suite([word for m in markers for text in m.args for word in shlex.split(text)], metafunc.config)
    except InputError as error:
        raise pytest.fail.Exception(f"opgold: {error}", pytrace=False) from None
    metafunc.parametrize("opgold_case", [GoldenTest(suite, entry) for entry in suite.entries], ids=repr)
