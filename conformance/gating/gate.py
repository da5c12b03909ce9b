"""From a backend's answers to a report that stands against the baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from opgold.goldens.reader import Entry, GoldenSet
from opgold.goldens.selection import Selected, Selection
from opgold.spec.case import TFLITE
from opgold.spec.errors import InputError

from ..judging.outcome import BREAKDOWNS, Answers, Outcome
from ..judging.report import Report, Result, Untested, result_of
from ..running.session import settled
from .provenance import Holdings, holdings_of, reported_holdings

if TYPE_CHECKING:
    from .standing import Standings


@dataclass(frozen=True, kw_only=True)
class Subject:
    """What is checked, and how it is judged."""

    backend: str
    backend_name: str
    """The same on every machine."""
    profile: str
    rounding: str
    dialect: str
    selection: Selection
    rerun: str


@dataclass(frozen=True)
class Policy:
    baseline: Path | None = None
    strict: bool = False
    update: bool = False

    def __post_init__(self) -> None:
        if self.update and not self.baseline:
            raise InputError("--update-baseline needs --baseline FILE")


class Gate:
    """Made before the run, so that a bad baseline is found out at once."""

    def __init__(self, subject: Subject, policy: Policy) -> None:
        self.subject, self.policy = subject, policy
        self.notes: list[str] = []
        self.standings: Standings | None = None
        self._goldens: GoldenSet | None = None
        self._holdings: Holdings | None = None
        if policy.baseline:
            # Only now: YAML is slow to import.
            from . import baseline_file, standing

            known = baseline_file.open_baseline(
                policy.baseline, subject.profile, subject.rounding, subject.dialect, policy.update
            )
            self.standings = standing.Standings(known, subject.selection.target)
            recorded = known.header.backend
            if recorded and subject.backend_name and recorded.lower() != subject.backend_name.lower():
                self.notes.append(
                    f"{policy.baseline} was recorded for another backend: {recorded}, not {subject.backend_name}."
                )

    @staticmethod
    def over(report: Report, policy: Policy) -> "Gate":
        """For a run that is over, whose goldens may not be at hand."""
        subject = Subject(
            backend=report.backend,
            backend_name=report.backend_name,
            profile=report.profile,
            rounding=report.rounding,
            dialect=report.dialect,
            selection=report.selection,
            rerun=report.rerun,
        )
        gate = Gate(subject, policy)
        gate._admit(reported_holdings(report))
        return gate

    def take(self, goldens: GoldenSet, model: Path | None = None, reported: bool = False) -> None:
        """Refuses goldens that the baseline is not for. A report that will be `reported` as JSON names them too."""
        self._goldens = goldens
        if self.standings:
            self.standings.listed.look_in(goldens)
        if self.standings or reported:
            self._admit(holdings_of(goldens, model))

    def _admit(self, holdings: Holdings | None) -> None:
        self._holdings = holdings
        if self.standings and self.policy.baseline:
            self.standings.baseline.admit(holdings, self.policy.baseline, self.policy.update)

    def result(self, entry: Entry, outcome: Outcome) -> Result:
        result = self._within_target(entry, outcome)
        if self.standings:
            self.standings.place(result)
        return result

    def _within_target(self, entry: Entry, outcome: Outcome) -> Result:
        result, target = result_of(entry, outcome), self.subject.selection.target
        if target and outcome.verdict != "pass":
            result.promised = outcome.verdict == "unsupported" and not outcome.spared
            if target.matches_tflite and entry.divergences:
                from ..faults.excuses import same_as_tflite

                result.divergences = same_as_tflite(entry.load(), outcome, self.subject.profile, is_tflite=True)
                result.excused = bool(result.divergences)
        return result

    def control_result(self, control: Entry, outcome: Outcome) -> Result | None:
        """A control's values are judged where it is selected. Its breakdown counts wherever it happens."""
        mended = outcome.verdict == "pass" and self.standings and self.standings.lists_breakdown(control.id)
        return self.result(control, outcome) if outcome.verdict in BREAKDOWNS or mended else None

    def report(
        self,
        selected: Selected,
        answers: Answers,
        notes: Sequence[str] = (),
        untested: Sequence[Untested] = (),
        partial: bool = False,
    ) -> Report:
        """`partial` says that the selection takes cases which this run never had."""
        assert self._goldens
        subject, final = self.subject, settled(selected.entries, answers.outcomes)
        controls = [(entry, answers.outcomes[entry.id]) for entry in selected.controls if entry.id in answers.outcomes]
        report = Report(
            backend=subject.backend,
            backend_name=subject.backend_name,
            profile=subject.profile,
            rounding=subject.rounding,
            dialect=subject.dialect,
            revision=self._goldens.revision,
            goldens=self._holdings.provenance if self._holdings else None,
            digest=selected.digest,
            selection=subject.selection,
            rerun=subject.rerun,
            partial=partial,
            stopped=answers.stopped,
            notes=[*notes],
            untested=[*untested],
            unrepeated=answers.unrepeated,
            controls=[result for control in controls if (result := self.control_result(*control))],
            results=[self._within_target(entry, final[entry.id]) for entry in selected.entries],
        )
        if wrong := [entry.id for entry, outcome in controls if outcome.verdict == "wrong"]:
            report.notes.append(f"Controls outside the selection are wrong, which is not gated: {wrong[0]}, for one.")
        if subject.dialect != TFLITE:
            from opgold.spec.dialects import assumed_note

            report.notes += filter(None, [assumed_note({entry.op for entry in selected.entries}, subject.dialect)])
        if selected.faults:
            report.notes.append(_strength_note(selected, final, subject.selection))
        self.hold(report)
        return report

    def hold(self, report: Report) -> None:
        """Against the baseline."""
        report.strict |= self.policy.strict
        report.notes += [note for note in self.notes if note not in report.notes]
        if self.standings:
            report.baseline, report.stale = str(self.policy.baseline), self.standings.stale(report, self._goldens)
            self.standings.apply(report)
            if not self.policy.update and (idle := self.standings.idle_patterns(report)):
                note = f"{self.policy.baseline} has patterns that describe no case: `{idle[0]}`, for one."
                report.notes += [note] if note not in report.notes else []

    def record(self, report: Report, repeats: Sequence[Report] = ()) -> str:
        """Updates the baseline, and returns a line that says what changed."""
        from .updating import update_baseline

        assert self.policy.baseline
        if stopped := next((run.stopped for run in (report, *repeats) if run.stopped), None):
            return f"{self.policy.baseline} is left as it was, since the run is not complete: {stopped}."
        return update_baseline(self.policy.baseline, report, repeats, self._holdings)


def _strength_note(selected: Selected, outcomes: Mapping[str, Outcome], selection: Selection) -> str:
    """A case that was refused catches nothing."""
    assert selected.faults
    kept, total = selected.faults
    whole = f"{total:,} faults that all {'inside the target ' if selection.target else ''}do"
    taken = [entry for entry in selected.entries if outcomes[entry.id].verdict not in ("unsupported", "missing")]
    if len(taken) == len(selected.entries):
        return f"With --max-cases, these cases catch {kept:,} of the {whole}."
    caught = len({(entry.op, fault) for entry in taken for fault in entry.load().catches})
    cases = f"{len(taken):,} of {len(selected.entries):,} cases{' in this shard' if selection.shard else ''}"
    advice = "" if selection.target else " A --target keeps them to what it supports."
    return f"With --max-cases, the backend took {cases}, which catch {caught:,} of the {whole}.{advice}"
