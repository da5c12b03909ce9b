"""Shows the smallest case on which TFLite and the reference part without a stated reason."""

from collections.abc import Sequence

from opgold.goldens.describe import describe_golden
from opgold.goldens.format import Golden
from opgold.spec.loader import load_spec, spec_files

from ..semantics.recipes import in_full
from .candidate import Candidate, restored
from .oracle import KERNEL_SETS, Oracle, unexplained
from .shrinking import shrunk

MAX_SHOWN = 4


def explain_disagreement(oracle: Oracle, goldens: Sequence[Golden]) -> list[str]:
    """One message per kind of disagreement. `goldens` are what the oracle was last asked."""
    kinds: dict[object, list[Golden]] = {}
    for golden in filter(unexplained, goldens):
        kind = golden.invalid.rule if golden.invalid else golden.dtype, str(golden.dissent)
        kinds.setdefault(kind, []).append(golden)
    testimony = dict(oracle.outcomes)
    messages = []
    for alike in list(kinds.values())[:MAX_SHOWN]:
        smallest = min(alike, key=lambda golden: sum(tensor.size for tensor in golden.inputs if tensor))
        if not smallest.invalid and smallest.op in spec_files():
            smallest = _shrink(oracle, smallest)
            testimony |= oracle.outcomes
        lines = [
            f"TFLite disagrees on {len(alike)} cases like this one ({smallest.origin})",
            *describe_golden(in_full(smallest)),
        ]
        for index, name in enumerate(KERNEL_SETS):
            outcome = testimony[smallest.id, index]
            lines.append(f"{name}: {outcome.verdict}. {outcome.detail or outcome.log[-300:]}".rstrip())
        messages.append("\n    ".join(lines))
    if rest := [alike[0] for alike in kinds.values()][MAX_SHOWN:]:
        messages.append("and on " + "; ".join(f"{g.invalid.rule if g.invalid else g.dtype} {g.dissent}" for g in rest))
    return [*messages, "its goldens are left as they were. Mend the reference, or say in a divergence what TFLite does"]


def _shrink(oracle: Oracle, golden: Golden) -> Golden:
    def disagrees(candidate: Candidate) -> bool:
        (witnessed,) = oracle.witnessed([candidate.golden()])
        return bool(unexplained(witnessed)) and witnessed.dissent == golden.dissent

    smallest = shrunk(restored(load_spec(golden.op), golden, {}), disagrees)
    return oracle.witnessed([smallest.golden()])[0]
