"""Follows how far sound kernels drift from the reference, op by op. docs/tolerances.md has the method."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Tolerance
from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES

from .exactness import holds, is_exact, only_selects
from .noise import Allowed, allowed_errors, as_numbers, moved, noise, signs
from .reference_bridge import run_reference
from .work import work_of

PROFILES = ("exact", "standard", "fp16")
MOST_SAMPLES, FEWEST_SAMPLES = 16, 2
_WORK_PER_OP = 12_000_000
"""What an op's samples may cost together. A large op has few, and many elements to learn from."""
_HALF = TYPES["float16"]


class Unstable(Refused):
    """Errors that a sound kernel may make change a shape, a branch or whether there is an answer at all."""


@dataclass
class Drift:
    """What becomes of one tensor under one profile."""

    answer: Tensor
    own: Tolerance
    profile: str
    seed: int
    inherited: Sequence[Tensor] = ()
    """The exact answers to operands that have drifted. Empty where those cannot."""
    is_coarse: bool = False
    """Some op on the way had too few samples to tell one element from another."""
    steps: float | None = None
    """A proven bound on the codes, where there is one."""

    @cached_property
    def allowed(self) -> Allowed:
        return allowed_errors(self.answer, self.own, self.profile)

    def deviation(self, sample: int) -> Array:
        """What the operands' errors do to it. Past the computed samples, channels of those change their signs."""
        got, want = as_numbers(self.inherited[sample % len(self.inherited)]), as_numbers(self.answer)
        with np.errstate(invalid="ignore"):
            apart = got - want
            if self.answer.element.epsilon:
                apart = np.where((got == want) | ((got != got) & (want != want)), 0, apart)
            return apart if sample < len(self.inherited) else apart * signs(want.shape[-1:], self.seed, sample, 2)

    def sample(self, number: int) -> Tensor:
        """With the op's own error too."""
        tensor = self.answer
        if self.inherited:
            is_computed = number < len(self.inherited) or not (tensor.quant or tensor.element.epsilon)
            tensor = (
                self.inherited[number % len(self.inherited)] if is_computed else moved(tensor, self.deviation(number))
            )
        if getattr(self.own, self.profile) and not (self.inherited and self.steps):
            tensor = moved(tensor, noise(self.answer, self.allowed, number, self.seed))
        return tensor


class Followed(bytes):
    """A tensor's data. It takes its drift along through variables, state and subgraphs, and frees it when it dies."""

    own: Tolerance
    drifts: dict[str, Drift]
    """Without the profiles under which it is exact."""


def drift_of(tensor: Tensor | None, profile: str) -> Drift | None:
    return tensor.data.drifts.get(profile) if tensor and isinstance(tensor.data, Followed) else None


def unfollowed(tensor: Tensor) -> Tensor:
    return replace(tensor, data=bytes(memoryview(tensor.data))) if isinstance(tensor.data, Followed) else tensor


def require_steady(conditions: Sequence[Tensor]) -> None:
    if any(drift_of(tensor, profile) for tensor in conditions for profile in PROFILES):
        raise Unstable("rounding may change the condition of an IF or a WHILE, an index or a key")


class Follower:
    """For one run of one program. Its results depend only on the ops that it is shown, and their order."""

    def __init__(self, profiles: Sequence[str] = PROFILES) -> None:
        self.profiles, self._outputs = profiles, 0

    def follow(self, case: Case, answer: Sequence[Tensor], own: Sequence[Tolerance]) -> list[Tensor]:
        """The answer of one op, with its drift. `own` is what the op alone is allowed."""
        solved: dict[tuple[bytes | None, ...], Sequence[Tensor]] = {}
        samples = {profile: self._samples(case, answer, profile, solved) for profile in self.profiles}
        followed = []
        for at, (tensor, tolerance) in enumerate(zip(answer, own or [Tolerance()] * len(answer))):
            self._outputs += 1
            data = Followed(tensor.data or b"")
            data.own, data.drifts = tolerance, {}
            for profile, runs in samples.items():
                drift = Drift(tensor, tolerance, profile, self._outputs, [run[at] for run in runs])
                if _settled(drift, case):
                    data.drifts[profile] = drift
            followed.append(replace(tensor, data=data))
        return followed

    def _samples(
        self,
        case: Case,
        answer: Sequence[Tensor],
        profile: str,
        solved: dict[tuple[bytes | None, ...], Sequence[Tensor]],
    ) -> list[Sequence[Tensor]]:
        drifts = [drift_of(tensor, profile) for tensor in case.inputs]
        given = [_in_half(t) if profile == "fp16" and t and not drift else t for t, drift in zip(case.inputs, drifts)]
        if not any(drifts) and all(a is b for a, b in zip(given, case.inputs)):
            return []
        affordable = _WORK_PER_OP // max(1, work_of(replace(case, outputs=tuple(answer)))) // 2 * 2
        runs = []
        for number in range(min(MOST_SAMPLES, max(FEWEST_SAMPLES, affordable))):
            inputs = tuple(
                replace(tensor, data=drift.sample(number).data) if tensor and drift else tensor
                for tensor, drift in zip(given, drifts)
            )
            key = tuple(tensor.data if tensor else None for tensor in inputs)
            if key not in solved:
                solved[key] = _solved(replace(case, inputs=inputs), answer)
            runs.append(solved[key])
        return runs


def _in_half(tensor: Tensor) -> Tensor:
    if tensor.type not in ("FLOAT32", "FLOAT64") or holds(_HALF, tensor.view()):
        return tensor
    with np.errstate(over="ignore", invalid="ignore"):
        return tensor.holding(tensor.view().astype(np.float16))


def _solved(case: Case, answer: Sequence[Tensor]) -> list[Tensor]:
    try:
        outputs = run_reference(case, wrap=True)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise Unstable(f"rounding may leave {case.op} without an answer ({error})") from None
    if any(a.shape != b.shape or (a.type == "STRING" and a.data != b.data) for a, b in zip(outputs, answer)):
        raise Unstable(f"rounding may change the shape or the text of what {case.op} returns")
    return outputs


def _settled(drift: Drift, case: Case) -> bool:
    """Completes it from the op's operands, and says whether there is any."""
    answer, own = drift.answer, getattr(drift.own, drift.profile)
    upstream = [(t, each) for t in case.inputs if t and (each := drift_of(t, drift.profile))]
    drift.is_coarse = any(each.is_coarse for _, each in upstream) or 0 < len(drift.inherited) < MOST_SAMPLES
    if answer.quant and upstream and all(each.steps for _, each in upstream) and only_selects(case):
        drift.steps = max(each.steps or 0 for _, each in upstream)
        return True
    # Codes that no sample has changed may yet be changed by another.
    if not (upstream and answer.quant) and all(run.data == answer.data for run in drift.inherited):
        drift.inherited = ()
    if drift.inherited:
        return True
    if own and answer.quant:
        drift.steps = own.absolute
    working = _HALF if drift.profile == "fp16" else TYPES["float32"]
    return bool(own) and not is_exact(case, answer, drift.own, working)
