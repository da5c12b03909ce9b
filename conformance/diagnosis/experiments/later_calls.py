"""The trigger of calls that fail after others, and pass alone. The run itself has made that experiment."""

from collections.abc import Mapping, Sequence

from opgold.goldens.format import Golden

from ...judging.outcome import Outcome

MIN_PASSES = 2


def failed_call(outcome: Outcome) -> int:
    return next((number for number, call in enumerate(outcome.calls) if call.verdict != "pass"), 0)


def needs_earlier_call(outcome: Outcome) -> bool:
    return "that call passes on a fresh load" in outcome.detail


def trigger_of(failures: Sequence[Golden], passes: Sequence[Golden], outcomes: Mapping[str, Outcome]) -> str:
    def shapes(golden: Golden) -> list[list[tuple[int, ...]]]:
        return [[tensor.shape for tensor in (*call.feeds, *call.outputs)] for call in golden.case().calls]

    # Each later call that passed, with the one before it.
    passed = [own[at] != own[at - 1] for own in map(shapes, passes) for at in range(1, len(own))]
    failed = []
    for golden in failures:
        own, number = shapes(golden), failed_call(outcomes[golden.id])
        passed += [own[at] != own[at - 1] for at in range(1, number)]
        failed.append(own[number] != own[number - 1])
    is_resizing = all(failed) and passed.count(False) >= MIN_PASSES
    return f"fails when a call follows {'one of other shapes' if is_resizing else 'another'}; passes on a fresh load"
