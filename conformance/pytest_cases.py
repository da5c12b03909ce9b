"""What a test that takes `opgold_case` gets."""

import argparse
import shlex
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import NoReturn

import pytest

from opgold.goldens.describe import describe_question
from opgold.goldens.reader import Entry
from opgold.goldens.selection import select
from opgold.spec.errors import InputError

from .cli import options
from .judging.outcome import Outcome
from .judging.report import Result
from .reports.summary import unrepeated_line
from .running.patience import Patience, shuffled
from .running.protocol import Task
from .semantics.recipes import with_inputs


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def _parsed(marks: Sequence[list[str]]) -> argparse.Namespace:
    """A later mark's options win."""
    parser = _Parser(allow_abbrev=False, add_help=False)
    options.add_backend(parser)
    options.add_selection(parser)
    options.add_model(parser)
    options.add_baseline(parser)
    args = argparse.Namespace(goldens=None, update_baseline=False)
    for words in marks:
        outer, args.goldens = args.goldens, None
        parser.parse_args(words, args)
        args.goldens = args.goldens or outer
    return args


class _Suite:
    """One marked test's cases and its worker. The backend runs there, so its crashes do not take pytest down."""

    def __init__(self, args: argparse.Namespace, config: pytest.Config) -> None:
        self.runner, self.gate = options.runner_of(args, jobs=1), options.gate_of(args)
        self._stack = ExitStack()
        config.add_cleanup(self._stack.close)
        if options.has_own_cases(args):
            from .cli.own_cases import own_goldens

            goldens, cut = self._stack.enter_context(own_goldens(args, joined=True))
            self.gate.notes += [*cut.notes, *(f"Not tested: {each.layer}: {each.reason}." for each in cut.untested)]
        else:
            goldens = options.goldens_of(args)
        self.gate.take(goldens, args.model)
        selected = select(goldens, self.gate.subject.selection, args.dialect)
        self.entries = selected.entries
        self.by_id = {entry.id: entry for entry in (*selected.entries, *selected.controls)}
        self._outcomes: dict[str, Outcome] = {}
        self._patience = Patience(self.gate.standings.listed if self.gate.standings else ())
        self._started = self._pass_is_settled = False
        self._unusable = ""

    def outcome(self, case: str) -> Outcome:
        self._ask(self.by_id[case])
        if self._patience.hangs and not self._patience.computes:
            # The op at hand alone may be at fault, so the others get their chance.
            for entry in shuffled(self.entries):
                if not self._patience.computes:
                    self._ask(entry)
        if case not in self._outcomes:
            pytest.fail(self._unusable, pytrace=False)
        invalid = self.by_id[case].invalid
        return self._outcomes[case].given(self.outcome(invalid.control)) if invalid else self._outcomes[case]

    def _ask(self, entry: Entry) -> None:
        if entry.id in self._outcomes or self._unusable:
            return
        try:
            # Not before the first test: the process that only collects, under xdist, needs no worker.
            if not self._started:
                self._stack.enter_context(self.runner)
                self._started = True
            ((_, self._outcomes[entry.id]),) = self.runner.run([Task.stored(entry)])
        except InputError as error:
            self._unusable = str(error)
        else:
            self._patience.hear(entry.id, not entry.invalid, self._outcomes[entry.id])
            self._unusable = self._patience.lost

    def troubles(self, result: Result) -> Iterator[str]:
        """What fails the gate and is no one case's result. Each is told once, by the test at hand."""
        if result.verdict != "pass" and not self._pass_is_settled:
            # Under xdist or -k, this process may never get to the tests that pass, so it looks for one itself.
            self._pass_is_settled = True
            if not any(self.outcome(entry.id).verdict == "pass" for entry in shuffled(self.entries)):
                yield "No case of this selection passes, so the gate fails."
        self._pass_is_settled = True
        yield from self.breakdowns()

    def breakdowns(self) -> Iterator[str]:
        for breakdown in self.runner.take_unrepeated():
            if self.gate.standings:
                self.gate.standings.allow(breakdown)
            if not breakdown.known:
                said = f"This {breakdown.verdict} did not recur in a fresh process. {unrepeated_line(breakdown)}"
                yield f"{said}\n{breakdown.log}".strip()


@dataclass(frozen=True, repr=False)
class GoldenTest:
    _suite: _Suite
    _entry: Entry

    def __repr__(self) -> str:
        return self._entry.id

    def check(self) -> None:
        """Fails as the gate would. An unsupported case is skipped, and a known failure is an expected one."""
        suite, entry = self._suite, self._entry
        result = suite.gate.result(entry, suite.outcome(entry.id))
        said = f"{result.verdict}: {result.detail}"
        if result.gates(suite.gate.policy.strict):
            _fail(*self._described(said, result), *suite.breakdowns())
        if entry.invalid:
            name = entry.invalid.control
            control = suite.gate.control_result(suite.by_id[name], suite.outcome(name))
            if control and control.gates(suite.gate.policy.strict):
                _fail(*self._described(f"its control {name} is {control.verdict}: {control.detail}", control))
        if troubles := [*suite.troubles(result)]:
            _fail(*troubles, "" if result.verdict == "pass" else f"This one is {said}")
        if result.verdict == "unsupported":
            pytest.skip(said)
        if result.verdict != "pass":
            pytest.xfail(f"{result.standing}: {result.reason or said}")

    def _described(self, said: str, result: Result) -> list[str]:
        subject = self._suite.gate.subject
        question = describe_question(with_inputs(self._suite.by_id[result.id].load()).case(subject.dialect))
        return [said, *question, result.log, f"rerun: {subject.rerun} --case {result.id}"]


def _fail(*lines: str) -> NoReturn:
    pytest.fail("\n".join(filter(None, lines)), pytrace=False)


def parametrize(metafunc: pytest.Metafunc) -> None:
    # The marker nearest to the test comes last, so that its options win.
    markers = list(metafunc.definition.iter_markers("opgold"))[::-1]
    try:
        if not markers or any(marker.kwargs for marker in markers):
            raise InputError('a test that takes opgold_case needs a mark such as @pytest.mark.opgold("--backend B")')
        marks = [[word for text in marker.args for word in shlex.split(text)] for marker in markers]
        suite = _Suite(_parsed(marks), metafunc.config)
    except InputError as error:
        raise pytest.fail.Exception(f"opgold: {error}", pytrace=False) from None
    for note in suite.gate.notes:
        warnings.warn(pytest.PytestWarning(note), stacklevel=1)
    metafunc.parametrize("opgold_case", [GoldenTest(suite, entry) for entry in suite.entries], ids=repr)
