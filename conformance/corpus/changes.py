"""How a recomputed golden differs from the stored one."""

import numpy as np

from opgold.goldens.format import Golden

from ..judging.compare import compare


def same_answer(old: Golden, new: Golden) -> bool:
    return old.outputs == new.outputs and (old.invalid and old.invalid.rule) == (new.invalid and new.invalid.rule)


def changed_expectation(old: Golden, new: Golden) -> str | None:
    """What a backend would be held to differently. Another libm's last bit is no such change."""
    if not same_answer(old, new):
        if old.invalid or new.invalid:
            return "the rule that it breaks"
        if not _last_bits_only(old, new):
            mismatch = compare(old, [tensor.view() for tensor in new.outputs], "exact")
            return f"its answer: {mismatch.message}" if mismatch else "its answer"
        return None
    for what in ("tier", "dialects", "compare", "covers", "divergences", "single_rounding_outputs", "model"):
        if getattr(old, what) != getattr(new, what):
            return f"its {what}"
    bounds = [[(t.exact, t.standard, t.fp16, t.bias and t.bias.limit) for t in g.tolerances] for g in (old, new)]
    return "its tolerance" if bounds[0] != bounds[1] else None


def _last_bits_only(old: Golden, new: Golden) -> bool:
    for was, now, tolerance in zip(old.outputs, new.outputs, old.tolerances):
        if was == now:
            continue
        if was.shape != now.shape or not was.element.epsilon or not tolerance.exact:
            return False
        # float64 has no bits to spare for rounding, so there another libm shows in more than the last one.
        slack = was.element.epsilon * (1 if was.element.epsilon > 1e-10 else 4)
        if not np.allclose(now.view(), was.view(), rtol=slack, atol=was.element.tiny, equal_nan=True):
            return False
    return len(old.tolerances) == len(old.outputs) == len(new.outputs)
