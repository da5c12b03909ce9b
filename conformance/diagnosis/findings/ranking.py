"""A report's findings: what fails the gate first, and then the most harmful."""

from collections.abc import Iterable

from ...judging.report import Finding, Report
from .cause import Cause, Failure
from .harm import Scales, harm_of, telling_first
from .merging import causes_of
from .wording import notes_of, summary_of


def findings_of(report: Report) -> list[Finding]:
    """It reads the report alone, so merged shards and an earlier release's reports have findings too."""
    scales, ranked = Scales(report), []
    for cause in causes_of(report):
        # A baseline may know a part of a cause. That changes neither what is merged nor its words.
        for gates in (True, False):
            own, followers = (
                [failure for failure in part if report.gates(failure.result) == gates]
                for part in (cause.failures, cause.followers)
            )
            if own or followers:
                rank = scales.rank([failure.result for failure in own or followers])
                ranked.append(((not gates, *rank), _finding(cause, own, followers, gates, scales)))
    return [finding for _, finding in sorted(ranked, key=lambda pair: (pair[0], pair[1].cases))]


def _finding(cause: Cause, own: list[Failure], followers: list[Failure], gates: bool, scales: Scales) -> Finding:
    order = scales.ops([failure.result for failure in own or followers])

    def best_first(failures: Iterable[Failure]) -> list[Failure]:
        return sorted(failures, key=lambda f: telling_first(f.result, bool(f.diagnosis.fault), order))

    own, followers = best_first(own), best_first(followers)
    every = [*own, *followers]
    return Finding(
        summary_of(cause, own or followers, order),
        tuple(dict.fromkeys([*order, *(failure.result.op for failure in followers)])),
        tuple(failure.result.id for failure in every),
        cause.text,
        harm_of(every[0].result),
        gates,
        tuple(notes_of(cause, own, followers)),
    )
