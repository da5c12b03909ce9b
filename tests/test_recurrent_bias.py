"""An integer recurrent op that truncates its output fails by its bias, though it is within its steps everywhere."""

import pytest
from commands import stored_whole

from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.reference_bridge import run_pure_reference
from opgold.reference.fixed_point import rounding
from opgold.reference.recurrent import lstm, svdf


def truncating(function):
    def wrapped(*arguments):
        with rounding("truncate"):
            return function(*arguments)

    return wrapped


@pytest.mark.parametrize("op", ["LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM", "SVDF"])
def test_truncation_fails_on_each_path(op, monkeypatch):
    parts = lstm.IN_INTEGERS
    monkeypatch.setattr(lstm, "IN_INTEGERS", parts._replace(new_output=truncating(parts.new_output)))
    monkeypatch.setattr(svdf, "recalled", truncating(svdf.recalled))
    messages = {}
    for golden in (g for g in stored_whole(op) if g.dtype == "int8" and not g.invalid):
        path = golden.inputs[4].kind if op == "SVDF" else "projected" if golden.inputs[16] else "plain"
        mismatch = compare(golden, [tensor.view() for tensor in run_pure_reference(golden.case())])
        messages.setdefault(path, []).extend([mismatch.message] if mismatch else [])
    assert len(messages) == 2
    # A projection adds up truncated values, which then shows in single elements.
    assert all(any(path == "projected" or "biased" in each for each in own) for path, own in messages.items())
