"""Says in one sentence what a group of failures has in common."""

from collections.abc import Sequence

from opgold.goldens.format import Golden
from opgold.spec.schema import Spec

from ..faults.separation import separator, words


def pattern_of(spec: Spec, group: Sequence[Golden], passing: Sequence[frozenset[str]], refused: bool) -> str:
    """One sentence, or none where too few cases would make any pattern fit."""
    count = len(group)
    subject = f"all {count} {'refused cases' if refused else 'failures'}"
    if group[0].invalid:
        return f"{subject if count > 1 else 'it'} break{'s' * (count == 1)} the rule {group[0].invalid.rule}"
    if not passing:
        return "no valid case passes"
    failing = [words(spec, golden) for golden in group]
    found = separator(failing, passing)
    if found and count >= 2 ** len(found):
        return f"{subject} have {' and '.join(_spelt(spec, word) for word in found)}; no passing case does"
    shared = {word: sum(word in case for case in passing) for word in sorted(frozenset.intersection(*failing))}
    word = min(shared, key=shared.__getitem__, default=None)
    # By chance, all of them would share a word that a fraction p of the passes have with the probability p^count.
    if word and shared[word] < 0.4 * len(passing) and ((shared[word] + 1) / len(passing)) ** count < 1e-4:
        return f"{subject} have {_spelt(spec, word)}; only {shared[word]} of {len(passing)} passing cases do"
    return ""


def _spelt(spec: Spec, word: str) -> str:
    source = " ".join(spec.cover[word].source.split()) if word in spec.cover else ""
    return f"{word} ({source})" if 0 < len(source) <= 60 else word
