"""Errors that a user can act on."""

from collections.abc import Iterable


class InputError(Exception):
    """The call or one of its inputs is wrong. Commands print the message and exit with 2."""


class SpecError(InputError):
    """A mistake in a spec, with its file, key and cause."""


class Refused(Exception):
    """A backend declines a case: it is invalid, or the backend has no kernel for it."""


class Spared(Refused):
    """The way in to a backend cannot carry a case. That says nothing of its kernels."""


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The end of a message about a mistyped name; empty when nothing is close."""
    import difflib

    by_folded = {name.lower(): name for name in known}
    close = difflib.get_close_matches(typed.lower(), by_folded, n=3)
    return f"; did you mean {' or '.join(by_folded[name] for name in close)}?" if close else ""
