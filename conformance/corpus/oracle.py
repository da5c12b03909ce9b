"""Asks tensorflow-cpu's three kernel sets whether they reproduce the reference."""

import re
from collections.abc import Sequence
from importlib import metadata
from types import TracebackType

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import TFLITE
from opgold.spec.divergence_schema import BUILTIN_KERNEL_SETS, KernelSet
from opgold.spec.errors import InputError
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope

from ..faults.excuses import same_as
from ..judging.compare import compare
from ..judging.outcome import Outcome
from ..running.protocol import Settings, Task
from ..running.runner import Runner
from ..semantics.expectation import answers
from ..semantics.recipes import in_full
from ..semantics.reference_bridge import run_reference

DELEGATE = "tflite-xnnpack"
_PROFILES = {"tflite-ref": "exact", "tflite": "standard", DELEGATE: "standard"}
KERNEL_SETS = tuple(_PROFILES)

_UNEXPLAINED = ", unexplained"
"""Ends a dissent that no divergence accounts for. Such a golden is never stored."""
_NO_KERNEL = re.compile(r"Didn't find op for builtin opcode|[Tt]ype.*\b(not (\w+ )?supported|unsupported)")


def oracle_version() -> str:
    for package in ("tensorflow-cpu", "tensorflow"):
        try:
            return f"{package} {metadata.version(package)}"
        except metadata.PackageNotFoundError:
            continue
    raise InputError("generate asks TensorFlow's interpreter, which is not installed: install opgold's `oracle` extra")


class Oracle:
    def __init__(self) -> None:
        self.version = oracle_version()
        self.outcomes: dict[tuple[str, int], Outcome] = {}
        """Of the last question, by id and kernel set. Goldens keep only the verdict: details vary from run to run."""
        # Any failure is repeated in a fresh process: an accepted invalid case may have damaged the last one.
        self._runner = Runner(KERNEL_SETS, Settings(), jobs=1, timeout=60, confirm_failures=True)

    def __enter__(self) -> "Oracle":
        self._runner.__enter__()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._runner.__exit__(kind, error, trace)

    def witnessed(self, goldens: Sequence[Golden]) -> list[Golden]:
        """With witnesses and dissent filled in. The controls of invalid cases must be among them."""
        asked = [golden for golden in goldens if golden.dialects[0] == TFLITE]
        questions = [(golden, index) for golden in asked for index in range(len(KERNEL_SETS))]
        tasks = [Task.inline(golden, index, _PROFILES[KERNEL_SETS[index]]) for golden, index in questions]
        outcomes = {(questions[at][0].id, questions[at][1]): outcome for at, outcome in self._runner.run(tasks)}
        self.outcomes = outcomes
        return [_with_testimony(golden, outcomes) if golden.dialects[0] == TFLITE else golden for golden in goldens]


def _with_testimony(golden: Golden, outcomes: dict[tuple[str, int], Outcome]) -> Golden:
    witnesses, dissent = [], dict[str, str]()
    for index, name in enumerate(KERNEL_SETS):
        outcome = outcomes[golden.id, index]
        if golden.invalid and outcomes[golden.invalid.control, index].verdict == "unsupported":
            continue
        if outcome.verdict == "pass":
            witnesses.append(name)
        elif outcome.verdict != "unsupported" or not (name == DELEGATE or _NO_KERNEL.search(outcome.detail)):
            dissent[name] = "refused" if outcome.verdict == "unsupported" else outcome.verdict
            if name in BUILTIN_KERNEL_SETS and not _is_declared(name, golden, outcome):
                dissent[name] += _UNEXPLAINED
    return replace(golden, witnesses=tuple(witnesses), dissent=dissent)


def _is_declared(kernel_set: KernelSet, golden: Golden, outcome: Outcome) -> bool:
    golden = in_full(golden)
    refuses_on_purpose = outcome.verdict == "unsupported" and _is_declined(golden)
    if not (refuses_on_purpose or same_as(kernel_set, golden, outcome, _PROFILES[kernel_set], is_tflite=True)):
        return False
    # A divergence is a departure from the reference's answer. It vouches for no other that a golden may hold.
    if golden.invalid:
        return True
    answer = answers(golden.case())[0] if golden.wiring else run_reference(golden.case())
    return not compare(golden, [tensor.view() for tensor in answer], "exact")


def _is_declined(golden: Golden) -> bool:
    if golden.op not in spec_files():
        return False
    spec = load_spec(golden.op)
    scope = Scope(spec, golden.case(), golden.outputs)
    return any(scope.value(entry.when) for entry in spec.declined.values())


def unexplained(golden: Golden) -> list[str]:
    """The builtin kernel sets that stand against a witnessed golden, and did not do what a divergence says they do."""
    if golden.dialects[0] != TFLITE:
        return []
    # Without a witness, a case needs a dissent that is accounted for, and cannot be core.
    if not golden.witnesses and (golden.dissent.keys() <= {DELEGATE} or golden.tier == "core"):
        return list(KERNEL_SETS[:2])
    return [name for name, verdict in golden.dissent.items() if verdict.endswith(_UNEXPLAINED)]
