"""What experiments hand to the grouping of failures."""

from typing import NamedTuple

from .samples import Sample


class Cause(NamedTuple):
    cases: frozenset[str]
    """The stored failures that meet the trigger. Without a trigger, the one that was looked into."""
    trigger: str
    smallest: str = ""
    samples: tuple[Sample, ...] = ()
    """Wrong outputs of trials."""
    passes: frozenset[str] = frozenset()
    """Stored cases that meet the trigger and pass."""
    mixed: frozenset[str] = frozenset()
    """Those of `cases` that meet another cause's trigger too."""
    checks: tuple[Sample, ...] = ()
    """More wrong outputs of trials, many of them too small to show a place. They can refute one."""
