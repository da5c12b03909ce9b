"""The report of a search: every case that passed, and the failures that were shrunk and saved."""

from collections.abc import Sequence
from pathlib import Path

from opgold.goldens.format import Golden
from opgold.goldens.selection import Selected
from opgold.goldens.spool import Spool
from opgold.spec.errors import InputError

from ..corpus.fuzzing import Tally
from ..judging.outcome import Answers
from ..judging.report import Report, Result
from .explaining import Progress, explain
from .gate import Gate, Policy, Subject


class Search:
    """Gathers it op by op. Failures that were not shrunk are evidence for the diagnosis, and get no row."""

    def __init__(self, subject: Subject, folder: Path) -> None:
        self._gate, self._spool = Gate(subject, Policy()), Spool(folder)
        self._gate.take(self._spool)
        self.answers = Answers()
        self._passes: list[Result] = []
        self._saved: set[str] = set()
        self._asked: set[str] = set()

    def add(self, tally: Tally, saved: Sequence[Golden]) -> None:
        """`saved` has the goldens of the tally's findings, and their controls."""
        self._passes += tally.passes
        self.answers.unrepeated += tally.unrepeated
        evidence = [candidate.judged for candidate in tally.sample] if saved else []
        for golden in (*evidence, *saved):
            self._spool.add(golden)
            self.answers.outcomes[golden.id] = tally.outcomes[golden.id]
        self._saved |= {finding.candidate.id for finding in tally.findings}
        self._asked |= {golden.id for golden in evidence}

    def report(self, progress: Progress, is_tflite: bool) -> Report:
        asked, entries = self._asked | self._saved, self._spool.by_id.values()
        selected = Selected([e for e in entries if e.id in asked], [e for e in entries if e.id not in asked])
        report = self._gate.report(selected, self.answers, partial=True)
        try:
            if not self.answers.stopped:
                outcomes = self.answers.outcomes
                explain(report, selected, outcomes, progress, everything=True, rounding=False, is_tflite=is_tflite)
        except (KeyboardInterrupt, InputError) as cause:
            self.answers.stop(cause)
        report.stopped = self.answers.stopped
        failures = [result for result in report.results if result.id in self._saved]
        report.results, report.controls = sorted([*failures, *self._passes], key=lambda row: (row.op, row.id)), []
        for diagnosis in report.diagnoses:
            diagnosis.cases = tuple(case for case in diagnosis.cases if case in self._saved)
        report.diagnoses = [diagnosis for diagnosis in report.diagnoses if diagnosis.cases]
        return report
